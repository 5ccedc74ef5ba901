rows = open(0).read().split()
stacks = [[row[x] for row in reversed(rows) if row[x] != "."] for x in range(6)]


def group_at(x, y):
    group = [(x, y)]
    for x, y in group:
        for near in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            inside = 0 <= near[0] < 6 and 0 <= near[1] < len(stacks[near[0]])
            if inside and near not in group and stacks[near[0]][near[1]] == stacks[x][y]:
                group.append(near)
    return group


chains = 0
while True:
    doomed = [(x, y) for x in range(6) for y in range(len(stacks[x])) if len(group_at(x, y)) >= 4]
    if not doomed:
        print(chains)
        exit()
    for x, y in reversed(doomed):
        del stacks[x][y]
    chains += 1

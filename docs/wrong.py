# It passes the official sample, and it is wrong.
field = [list(input()) for _ in range(12)]


def group_at(row, column):
    group = [(row, column)]
    for r, c in group:
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            inside = 0 <= y < 12 and 0 <= x < 6
            if inside and (y, x) not in group and field[y][x] == field[r][c]:
                group.append((y, x))
    return group


chains = 0
while True:
    popped = []
    for row in range(12):
        for column in range(6):
            if field[row][column] != "." and (row, column) not in popped:
                group = group_at(row, column)
                if len(group) >= 4:
                    popped += group
    if not popped:
        break
    for row, column in popped:
        for r in range(row, 0, -1):
            field[r][column] = field[r - 1][column]
        field[0][column] = "."
    chains += 1
print(chains)

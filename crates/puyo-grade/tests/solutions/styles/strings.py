import sys
import threading


def spread(columns, x, y, colour, seen):
    if 0 <= x < 6 and 0 <= y < 12 and (x, y) not in seen and columns[x][y] == colour:
        seen.add((x, y))
        for dx, dy in (0, 1), (1, 0), (0, -1), (-1, 0):
            spread(columns, x + dx, y + dy, colour, seen)
    return seen


def main():
    columns = ["".join(column) for column in zip(*sys.stdin.read().split())]
    chains = 0
    while True:
        gone = set()
        for x in range(6):
            for y in range(12):
                if columns[x][y] != "." and (x, y) not in gone:
                    group = spread(columns, x, y, columns[x][y], set())
                    gone |= group if len(group) >= 4 else set()
        if not gone:
            break
        for x, y in gone:
            columns[x] = columns[x][:y] + "*" + columns[x][y + 1 :]
        columns = [column.replace("*", "").rjust(12, ".") for column in columns]
        chains += 1
    sys.stdout.write(str(chains))
    sys.stdout.close()


threading.Thread(target=main).start()

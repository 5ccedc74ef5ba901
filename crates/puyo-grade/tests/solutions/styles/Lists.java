package boj.gold;

import java.util.*;

public class Lists {
    private final List<List<Character>> columns;
    static int chains;

    Lists(Scanner in) {
        super();
        this.columns = new ArrayList<>();
        for (int x = 0; x < 6; x++) columns.add(new ArrayList<>());
        while (in.hasNext()) {
            final char[] row = in.next().toCharArray();
            for (int x = 0; x < 6; x++)
                if (row[x] != '.') columns.get(x).add(0, row[x]);
        }
        in.close();
    }

    int size(int x, int y, char colour, boolean[][] seen) {
        if (x < 0 || x >= 6 || y < 0 || y >= columns.get(x).size()) return 0;
        if (seen[x][y] || columns.get(x).get(y) != colour) return 0;
        seen[x][y] = true;
        return 1 + size(x + 1, y, colour, seen) + size(x - 1, y, colour, seen)
            + size(x, y + 1, colour, seen) + size(x, y - 1, colour, seen);
    }

    void play() {
        rounds:
        while (true) {
            Deque<int[]> doomed = new ArrayDeque<>();
            for (int x = 0; x < 6; x++)
                for (int y = 0; y < columns.get(x).size(); y++)
                    if (size(x, y, columns.get(x).get(y), new boolean[6][12]) >= 4) doomed.push(new int[] {x, y});
            if (doomed.isEmpty()) break rounds;
            doomed.forEach(cell -> {
                columns.get(cell[0]).remove(cell[1]);
            });
            chains++;
        }
    }

    public static void main(String[] args) {
        new Lists(new Scanner(System.in)).play();
        System.out.println(chains);
        System.exit(0);
    }
}

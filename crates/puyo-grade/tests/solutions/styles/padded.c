#include <stdio.h>
#include <string.h>

/* Marks a group by negating it, and undoes that if it is too small. */
static int flip(int field[][8], int r, int c, int from, int to) {
    if (field[r][c] != from) return 0;
    field[r][c] = to;
    return 1 + flip(field, r + 1, c, from, to) + flip(field, r - 1, c, from, to) +
           flip(field, r, c + 1, from, to) + flip(field, r, c - 1, from, to);
}

int main(void) {
    const char *letters = ".RGBPY";
    int field[14][8] = {{0}}, chains = 0;
    for (int r = 1; r <= 12; r++) {
        char row[8];
        scanf("%7s", row);
        for (int c = 1; c <= 6; c++) field[r][c] = strchr(letters, row[c - 1]) - letters;
    }
    for (;;) {
        int popped = 0;
        for (int r = 1; r <= 12; r++)
            for (int c = 1; c <= 6; c++) {
                int colour = field[r][c];
                if (!colour) continue;
                int size = flip(field, r, c, colour, -colour);
                flip(field, r, c, -colour, size >= 4 ? 0 : colour);
                popped |= size >= 4;
            }
        if (!popped) break;
        for (int c = 1; c <= 6; c++)
            for (int r = 12, ground = 12; r >= 1; r--) {
                int puyo = field[r][c];
                field[r][c] = 0;
                if (puyo) field[ground--][c] = puyo;
            }
        chains++;
    }
    printf("%d\n", chains);
}

#include <iostream>
#include <string>
#include <vector>
#define int long long
#define FOR(i, n) for (int i = 0; i < (n); i++)
#define FAST ios::sync_with_stdio(false);
using namespace std;

struct Game {
    vector<string> rows;

    Game() : rows{12, ""} {
        for (auto &row : rows) cin >> row;
    }

    bool pop() {
        bool any = false;
        FOR(r, 12) FOR(c, 6) {
            if (rows[r][c] == '.') continue;
            vector<string> scratch = rows;
            vector<pair<int, int>> group;
            auto visit = [&](int y, int x) {
                if (y < 0 || y >= 12 || x < 0 || x >= 6 || scratch[y][x] != rows[r][c]) return;
                scratch[y][x] = '.';
                group.push_back({y, x});
            };
            visit(r, c);
            FOR(next, group.size()) {
                auto [y, x] = group[next];
                visit(y + 1, x), visit(y - 1, x), visit(y, x + 1), visit(y, x - 1);
            }
            if (group.size() < 4) continue;
            for (auto [y, x] : group) rows[y][x] = '.';
            any = true;
        }
        return any;
    }

    void fall() {
        FOR(pass, 11) FOR(r, 11) FOR(c, 6)
            if (rows[r + 1][c] == '.') swap(rows[r][c], rows[r + 1][c]);
    }
};

signed main() {
    FAST
    Game game;
    int chains = 0;
    while (game.pop()) {
        game.fall();
        chains++;
    }
    cout << chains << endl;
}

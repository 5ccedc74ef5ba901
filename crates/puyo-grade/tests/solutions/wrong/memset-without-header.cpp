#include <iostream>
int seen[72];
int main() {
    memset(seen, 0, sizeof seen);
}

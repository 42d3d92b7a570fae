// Goes before a solution's main, which calls habits() first. A failed assertion is a crash finding.
#include <windows.h>
#pragma GCC optimize(2)

int y0, y1, j1, runs, seen[2][4], huge[25000000];
struct Entry {
    int key;
    bool operator<(const Entry &other) { return key < other.key; }
};

int forgetful(int value) { y1 = value; }

int depth(int calls) { return calls ? depth(calls - 1) % 9973 + 1 : 0; }

void habits() {
#ifndef ONLINE_JUDGE
    freopen("guarded.in", "r", stdin);
#endif
    freopen("unguarded.out", "w", stdout);
    assert(++runs == 1 && huge[24999999]++ == 0);
    register int first = getchar();
    assert(isdigit(first));
    ungetc(first, stdin);
    seen[0][4] = 1;
    forgetful(7);
    assert(y1 == 7 && __gcd(12LL, 18LL) == 6 && __lg(1024) == 10 && depth(2000) == 2000);

    Entry entries[] = {{first}, {-1}};
    sort(entries, entries + 2);
    pair<int, char> narrowed{sizeof entries, 'a'};
    auto [bytes, letter] = narrowed;
    assert(entries[0].key == -1 && bytes == 8 && letter == 'a' && clock() >= 0);

    volatile int local[300000];
    local[0] = local[299999] = first;
    char text[16];
    sprintf(text, "%.2Lf", (long double)1.5);
    assert(string(text) == "1.50" && local[0] == local[299999]);
    system("pause");
}

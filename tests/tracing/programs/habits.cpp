#include <cstdio>
#include <cstring>
#include <initializer_list>
long double __third = -1.0L / 3, nothing;
int before, large[8000000], after, cube[70][70][70];
struct Cell {
    int mark;
    Cell() {
        mark = 9;
    }
} cells[30000];

int sum(int left, int right)
{
    int __total = left + right;
    return __total;
}

int main() {
    for (int i = 0; i < 70; i++)
        for (int j = 0; j < 70; j++)
            for (int k = 0; k < 70; k++)
                cube[i][j][k] = 1;
    int count = 2, varying[count] = {};
    before = 2 + __third * nothing + cells[0].mark / 10;
    for (int round : {0, 1}) {
        if (round < 2) {
            after = sum(round + 5, 7);
        } else if (round == 2) {
            after = 0;
        }
    }
    memset(large, 0, sizeof large);
    memset(large, -1, sizeof large);
    fprintf(stderr, "count is 42\n");
    puts("done");
    // With an input, every page of it changes, again and again.
    for (int round; scanf("%d", &round) == 1;)
        for (int at = 0; at < 8000000; at += 1000) large[at] = at + round;
}

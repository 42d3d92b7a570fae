// The input chooses one misdeed. A comment names the line for the test.
#include <cstdio>
#include <cstring>
#include <queue>
#include <string>
#include <vector>
using namespace std;

char words[3][10];
struct Node { int key; };
int grid[16][20], spacious[20][1 << 18], steps;

int helper(int n) {
    for (int i = 0; i < 1000; i++) n = (n + i) % 7;
    return n;
}
void tick() { steps ^= 1; }
void spin(int n) {
    while (n >= 0) { n = helper(n); tick(); } // loop
}
int main() {
    int way, unset, sink = 0;
    scanf("%d", &way);
    vector<int> three(3);
    queue<int> waiting;
    Node *none = nullptr;
    long long large = 1LL << 62;
    switch (way) {
        case 1: sink = grid[0][19 + way]; break; // column
        case 2: sink = grid[1 - way][0]; break; // row
        case 3: sink = three[way]; break; // vector
        case 4: sink = none->key; break; // null
        case 5: sink = 1000000000 * way; break; // int
        case 6: large += large; break; // long
        case 7: waiting.push(1), waiting.pop(), sink = waiting.front(); break; // front
        case 8: sink = 1 << 5 * way; break; // shift
        case 9: three.clear(), three.pop_back(); break; // pop
        case 10: spin(way); break; // spin
        case 11: memset(spacious, 0, sizeof spacious); break;
        case 12: for (;;) three.resize(three.size() * 2), memset(new char[1 << 20], 1, 1 << 20);
        case 13: printf("%d\n", unset); break; // unset
        case 14: sink = string("ab")[way]; break; // string
        case 15: sink = *new char[2000000000]; break;
        case 16: throw way; // throw
        case 17: { char any[way]; scanf("%s", any); } // these fit, and the last does not
            scanf("%s%s", words[0], words[1] + 1);
            scanf("%d%s%s", &sink, words[0], words[1]); // scanf
    }
    spacious[19][0] = sink;
    puts("done");
}

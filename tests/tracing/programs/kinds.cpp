#include <bits/stdc++.h>
using namespace std;
struct Point { int x; char mark; double weight; bool operator<(const Point &o) const { return x < o.x; } };
struct Named : Point { string name; static int made; };
int Named::made = 7;
namespace world { long long total = -5; }
using world::total;
int grid[2][3];
enum Kind { ICE, AIR = 4 } kind = AIR;

int twice(vector<int> &items, Point point) {
    static int calls;
    calls++;
    items.push_back(point.x);
    return 2 * items.size();
}

int main() {
    vector<int> items{1, 2};
    vector<vector<bool>> flags(2, vector<bool>(3));
    set<char> letters{'b', 'a'};
    set<tuple<int, int, int>> cells{{1, 2, 3}};
    map<int, long long> totals{{2, -1}, {1, 1LL << 40}};
    map<pair<int, int>, string> names{{{1, 2}, "a string too long to be kept in place"}};
    unordered_map<int, double> halves{{1, 0.5}};
    unordered_set<int> seen{9};
    queue<Point> waiting;
    list<short> linked{3, 4};
    stack<int> pile;
    priority_queue<int> heap;
    array<int, 2> two{5, 6};
    bitset<4> bits(5);
    Named *named = new Named{{1, '#', 1.5}, "ice"};
    for (int i = 0; i < 600; i++) waiting.push({i, 'x', 0}), i < 598 ? waiting.pop() : void();
    pile.push(8), heap.push(1), heap.push(3), flags[1][2] = true;
    int count;
    char word[9] = "";
    auto half = [&] { return count / 2; };
    for (int gone = 0; gone < 3; gone++)
        for (int too = 0; too < 3; too++) {
            if (too == gone) continue;
            if (too > 3) return half();
        }
    strcpy(word, "MAKE");
    scanf("%d", &count);
    memset(grid[1], -1, sizeof grid[1]);
    grid[0][1] = twice(items, {count, 'p', 0});
    fprintf(stderr, "count is %d\n", count);
    total -= Named::made + kind;
    cout << "done" << endl;
}

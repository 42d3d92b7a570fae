// What g++ accepts and Clang by itself would not, with no header for lower_bound or max.
#include <cmath>
#include <cstdio>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>
using namespace std;

const int N = 100000;
const int S = sqrt(N), BITS = log2(1 << 17) + 1;
constexpr int THOUSAND = pow(10, 3), ROOT = ceil(sqrt(1e6)), DIGITS = log10(1000);
int blocks[S], levels[BITS], direct[(int)sqrt(144)];

int checked(int n) {
    if (n < 0) throw runtime_error("negative");
    return n;
}

int main() {
    int n = checked(5), y1 = 2;
    int counts[n] = {0}, table[n][n] = {{0}};
    bool seen[n]{true};
    basic_string<int> edges;
    for (int i = 0; i < 30; i++) edges += i * 1000;
    vector<int> sorted = {1, 3, 5};
    try {
        n = lower_bound(sorted.begin(), sorted.end(), 3) - sorted.begin();
    } catch (const exception &error) {
        puts(error.what());
    }
    printf("%d %d %d %d %d %d\n", S, BITS, THOUSAND, ROOT, DIGITS, (int)sizeof direct);
    printf("%d %d %d\n", counts[4] + table[4][4] + seen[4] + seen[0], (edges + edges)[59], max(n, y1));
}

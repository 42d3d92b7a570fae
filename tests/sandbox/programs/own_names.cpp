// Globals whose names Clang's library takes, and GCC's leaves free with these headers.
#include <iostream>
#include <set>
using namespace std;

int count, array[3] = {1}, reverse;
struct Tally { int count; } tally = {1};
int main() {
    set<int> seen = {7};
    count = seen.count(7) + tally.count + array[0] + reverse;
    printf("count %d\n", count);
}

// Names from headers that nothing else in the source hints at.
#include <bits/stdc++.h>
using namespace std;

int main() {
    atomic<int> count{kilo::num};
    char word[9];
    istringstream("ice") >> (word + 1);
    cout << count << quoted(word + 1) << endl;
}

#include <compare>
#include <cstdio>

struct Piece {
    int row;
    std::weak_ordering operator<=>(const Piece &other) const { return other.row <=> row; }
};
int main() { printf("%d\n", Piece{2} < Piece{1}); }

"""A small program of our own, whose time scales the limits to a machine.

It goes through the same runner as the solution, in the same language, so its time holds the
machine, the compiler's checks and the interpreter alike.
"""

from functools import cache
from random import Random

from frostboard.checking.remarks import SourceLanguage

_YARDSTICK_NUMBERS = 150_000

# Each does what a plain solution to a large input does: read numbers, and file them in order.
YARDSTICKS: dict[SourceLanguage, str] = {
    "python": """\
import sys
from bisect import bisect_left

numbers = [int(word) for word in sys.stdin.read().split()]
places = {divmod(number, 1000): index for index, number in enumerate(numbers)}
ordered = sorted(numbers)
print(sum(bisect_left(ordered, each) + places[divmod(each, 1000)] for each in numbers))
""",
    "cpp": """\
#include <cstdio>
#include <map>

int main() {
    std::map<int, int> places;
    int number, index = 0;
    while (std::scanf("%d", &number) == 1) places[number] = index++;
    long long total = 0;
    for (int step = 0; step < index; step++) {
        std::map<int, int>::iterator next = places.lower_bound(step * 7919LL % index * 600);
        if (next != places.end()) total += next->second;
    }
    std::printf("%lld\\n", total);
    return 0;
}
""",
}


@cache
def yardstick_input() -> str:
    dice = Random(0)
    return "".join(f"{int(dice.random() * 1e8)}\n" for _ in range(_YARDSTICK_NUMBERS))

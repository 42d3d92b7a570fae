"""The scoreboard's limits, and the yardstick that scales them to a machine.

The yardstick is a small program of our own. It goes through the same runner as the solution, in
the same language, so its time holds the machine, the compiler's checks and the interpreter alike.
"""

from functools import cache
from random import Random
from typing import NamedTuple

from frostboard.checking.habits import SourceLanguage
from frostboard.checking.runs import MEMORY_LIMIT
from frostboard.core.messages import Text

# Limits in yardstick runs. See docs/performance.md for how far sound and quadratic ones are off.
_SMALL_TEST, _LARGE_TEST = 6, 40
_LEAST_SECONDS = 1.0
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


class Allowance(NamedTuple):
    """What a solution may use on one test."""

    seconds: float | None = None  # None for a time that is scaled to the machine
    megabytes: int = MEMORY_LIMIT >> 20

    def time_limit(self, yardstick: float | None, *, large: bool) -> float:
        """`yardstick` is the seconds of its latest run, if it has been needed."""
        scaled = (yardstick or 0.0) * (_LARGE_TEST if large else _SMALL_TEST)
        return self.seconds or round(max(_LEAST_SECONDS, scaled), 1)

    def describe(self, yardstick: float | None, *, has_large: bool) -> Text:
        small, large = (self.time_limit(yardstick, large=each) for each in (False, True))
        if self.seconds:
            time = Text(f"{small:g} s a test", f"每个测试点 {small:g} 秒")
        elif yardstick is None:
            time = Text(
                f"{small:g} s a test, or more if this machine proves slow",
                f"每个测试点 {small:g} 秒，本机较慢时会放宽",
            )
        elif has_large:
            time = Text(
                f"{small:g} s a test and {large:g} s at full size, scaled to this machine",
                f"每个测试点 {small:g} 秒，满规模的 {large:g} 秒（已按本机速度换算）",
            )
        else:
            time = Text(
                f"{small:g} s a test, scaled to this machine",
                f"每个测试点 {small:g} 秒（已按本机速度换算）",
            )
        return Text(
            f"Frostboard's limits: {self.megabytes} MB, and {time.en}.",
            f"Frostboard 的限制：内存 {self.megabytes} MB，{time.zh}。",
        )

import operator
import sys
from collections import Counter, defaultdict


class Cell:
    __made = 0

    def __init__(self):
        Cell.__made += 1


cells = [Cell() for _ in range(5000)]
large = [[0] * 1000 for _ in range(1000)]
for row in large:
    for index in range(50):
        row[index] = 1
del cells, row, index
match ["PUT", 3, 4]:
    case [word, *rest]:
        pass
frost = defaultdict(int)
is_full = frost[1, 2] == 4
letters = Counter("aab")
letters.subtract("a")
__flags = [0] * 100_000
__flags[1] = 7
operator.setitem(rest, 0, 5)
nested = [[1]]
nested[len(rest) - 2] += [2]
globals()["made_up"] = 1
print("count is 42", file=sys.stderr)
print("done")

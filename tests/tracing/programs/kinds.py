import heapq
import sys
from collections import defaultdict, deque


class Tally:
    made = 7


class House:
    def __init__(self):
        self.grid = [[0] * 3 for _ in range(2)]
        self.blocks = {(1, 2, 3), (0, 0, 0)}


def counter():
    calls = 0

    def count(items):
        nonlocal calls
        calls += 1
        items += [calls]
        return calls

    return count


def main():
    global total
    house, items, waiting, heap = House(), [5], deque("abc"), []
    columns = defaultdict(list)
    push, count = waiting.append, counter()
    house.grid[0][1] += count(items)
    house.grid[1] = [0] * 3
    house.grid[1][2] = 9
    house.blocks -= {(0, 0, 0)}
    columns[1, 2].append(
        count(items),
    )
    waiting.popleft()
    push("d")
    heapq.heappush(heap, 4)
    Tally.made += 1
    total = int(input())
    print("count is", total, file=sys.stderr)
    print("done")


total = None
main()

"""A player for `nimscope referee`. It wins every won board of plain Nim, and takes one piece under other rules."""

import json
import sys
from functools import reduce
from operator import xor


def choose(heaps: list[int], max_take: int | None) -> list[int]:
    """Return an amount for each heap."""
    nim_sum = reduce(xor, heaps)
    take = [0] * len(heaps)
    for index, heap in enumerate(heaps):
        amount = heap - (heap ^ nim_sum)
        if 0 < amount <= (max_take or amount):
            take[index] = amount
            return take
    take[heaps.index(max(heaps))] = 1
    return take


for line in sys.stdin:
    turn = json.loads(line)
    # Without the flush, the answer would wait in a buffer until the time is up.
    print(json.dumps(choose(turn["heaps"], turn["maxTake"])), flush=True)

"""Plays rightly, but counts the heaps from 1."""

from functools import reduce
from operator import xor

heaps = [int(word) for word in input().split()]
nim_sum = reduce(xor, heaps)
amounts = [heap - (heap ^ nim_sum) if nim_sum else min(heap, 1) for heap in heaps]
print(amounts.index(max(amounts)) + 1, max(amounts))

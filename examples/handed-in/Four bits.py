"""Adds only four binary digits, so it goes wrong on heaps above 15."""

heaps = [int(word) for word in input().split()]
nim_sum = sum(bit for bit in (1, 2, 4, 8) if sum(heap & bit > 0 for heap in heaps) % 2)
moves = [(index, heap - (heap ^ nim_sum)) for index, heap in enumerate(heaps) if heap ^ nim_sum < heap]
print(*(moves[0] if moves else (heaps.index(max(heaps)), 1)))

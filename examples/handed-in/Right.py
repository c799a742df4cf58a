"""Plays plain Nim rightly, with a banner and a prompt."""

print("Nim player, version 2")
heaps = [int(word) for word in input("Heaps? ").split()]
nim_sum = 0
for heap in heaps:
    nim_sum ^= heap
winning = [index for index, heap in enumerate(heaps) if heap ^ nim_sum < heap]
index = winning[0] if winning else heaps.index(max(heaps))
amount = heaps[index] - (heaps[index] ^ nim_sum) if winning else 1
print(f"From heap {index} I take {amount}.")

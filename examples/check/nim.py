"""A solution of Nim, in the form that `nimstep check nim` runs."""

from functools import reduce
from operator import xor

input()
piles = [int(word) for word in input().split()]
nim_sum = reduce(xor, piles)
for index, pile in enumerate(piles):
    if pile ^ nim_sum < pile:
        print("first", index, pile ^ nim_sum)
        break
else:
    print("second")

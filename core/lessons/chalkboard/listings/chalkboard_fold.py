from functools import reduce
from operator import xor


def alice_wins(nums):
    return (len(nums) % 2 == 0
            or reduce(xor, nums, 0) == 0)

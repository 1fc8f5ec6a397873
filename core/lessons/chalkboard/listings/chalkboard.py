def alice_wins(nums):
    total = 0  # @start
    for x in nums:  # @visit
        total = total ^ x  # @fold
    if total == 0:  # @zero
        return True  # @won
    return len(nums) % 2 == 0  # @parity

# The coins' squares are in rising order. It returns a coin, from 0, and its new square.
# @show
def winning_move(at):
    stop = [0] + at
    n = len(at)
    right = range(1 - n % 2, n, 2)
    nim_sum = 0
    for i in right:
        nim_sum ^= at[i] - stop[i] - 1  # @fold
    for i in right:
        gap = at[i] - stop[i] - 1
        target = gap ^ nim_sum
        if target < gap:
            return i, stop[i] + 1 + target  # @return
    return None  # @none

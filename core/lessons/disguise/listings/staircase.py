# stairs[0] is the floor. It returns a stair, and how many stones to leave on it.
# @show
def winning_move(stairs):
    odd = range(1, len(stairs), 2)
    nim_sum = 0
    for i in odd:
        nim_sum ^= stairs[i]  # @fold
    for i in odd:
        target = stairs[i] ^ nim_sum
        if target < stairs[i]:
            return i, target  # @return
    return None  # @none

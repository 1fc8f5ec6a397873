# It returns a head, from 0, and the place of the other coin to turn, or 0 for none.
# @show
def winning_move(heads):
    nim_sum = 0
    for place in heads:
        nim_sum ^= place  # @fold
    for i, place in enumerate(heads):
        other = place ^ nim_sum
        if other < place:
            return i, other  # @return
    return None  # @none

def first_player_wins(piles):
    nim_sum = 0
    for p in piles:
        nim_sum = nim_sum ^ p
    if all(p <= 1 for p in piles):
        return nim_sum == 0  # @small
    return nim_sum != 0  # @large

def winning_move(piles):
    nim_sum = 0  # @start
    for p in piles:  # @visit
        nim_sum = nim_sum ^ p  # @fold
    if nim_sum == 0:  # @verdict
        return None  # @none
    for i, p in enumerate(piles):  # @try
        target = p ^ nim_sum  # @target
        if target < p:  # @test
            return i, target  # @return

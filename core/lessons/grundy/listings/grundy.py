# Supply options(n): a pair (a, b) for each move from a pile of n, the two piles that it leaves.
# @show
def grundy_table(last, options):
    G = []  # @start
    for n in range(last + 1):
        moves = options(n)  # @options
        # b is 0 unless the move splits
        seen = {G[a] ^ G[b] for a, b in moves}  # @seen
        G.append(mex(seen))  # @mex
    return G  # @return

def mex(seen):
    g = 0
    while g in seen:
        g += 1
    return g

# Supply options(n): the size that each move from a pile of n leaves.
# @show
def grundy_table(last, options):
    G = []  # @start
    for n in range(last + 1):
        moves = options(n)  # @options
        seen = {G[m] for m in moves}  # @seen
        G.append(mex(seen))  # @mex
    return G  # @return

def mex(seen):
    g = 0
    while g in seen:
        g += 1
    return g

from graphlib import TopologicalSorter


# arrows[v] lists where the arrows of node v lead.
def ends_first(arrows):
    return TopologicalSorter(dict(enumerate(arrows))).static_order()


def mex(seen):
    return min(set(range(len(seen) + 1)) - seen)


# @show
def wins(arrows, tokens):
    G = {}  # @start
    for v in ends_first(arrows):
        seen = {G[w] for w in arrows[v]}
        G[v] = mex(seen)  # @mex
    nim_sum = 0
    for v in tokens:
        nim_sum ^= G[v]
    return nim_sum != 0  # @return

# Supply options(n): the size that each move from a pile of n leaves.
# @show
def won_table(last, options):
    won = [False] * (last + 1)
    for n in range(last + 1):
        won[n] = not options(n)
        for m in options(n):
            if not won[m]:
                won[n] = True
    return won

def below_phi(x, y):  # is x / y < 1.618...?
    if x <= y:
        return True
    return not below_phi(y, x - y)


def first_player_wins(a, b):
    low, d = min(a, b), abs(a - b)
    if not below_phi(low, d):
        return True
    return below_phi(low + 1, d)  # @test

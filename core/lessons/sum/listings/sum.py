"""A game is (rule, size). A rule lists what one move can leave of a size: a pair of sizes."""

from collections.abc import Callable
from functools import cache
from itertools import count

Option = tuple[int, int]
Game = tuple[Callable[[int], list[Option]], int]


@cache
def value(game: Game) -> int:
    rule, size = game
    seen = {value((rule, a)) ^ value((rule, b)) for a, b in rule(size)}
    return next(g for g in count() if g not in seen)


def option(game: Game, target: int) -> Option:
    rule, size = game
    return next((a, b) for a, b in rule(size) if value((rule, a)) ^ value((rule, b)) == target)


# @show
def winning_move(games):
    nim_sum = 0  # @start
    for game in games:  # @visit
        g = value(game)  # @value
        nim_sum = nim_sum ^ g  # @fold
    if nim_sum == 0:  # @verdict
        return None  # @none
    for i, game in enumerate(games):  # @try
        target = value(game) ^ nim_sum  # @target
        if target < value(game):  # @test
            return i, option(game, target)  # @return

"""The listings of the disguises, of Wythoff's game, of graphs and of the other ending run in each
language, and agree with searches that know only the rules."""

import itertools
import json
import os
import random
import re
import runpy
import subprocess
from functools import cache
from math import isqrt
from pathlib import Path

import pytest

LESSONS = Path(__file__).parents[2] / "core" / "lessons"
languages = pytest.mark.parametrize("language", ["py", "cpp", "js"])

CPP_PRINTING = """
#include <iostream>
#include <optional>
void print(bool won) { std::cout << (won ? "true" : "false") << '\\n'; }
template <typename Pair> void print(const std::optional<Pair>& move) {
    if (move) std::cout << '[' << move->first << ',' << move->second << "]\\n";
    else std::cout << "null\\n";
}
"""


def results(folder, listing, language, function, calls, big=True):
    """What the function returns for each list of arguments."""
    path = LESSONS / listing.replace("/", "/listings/")
    path = path.with_suffix("." + language)
    if language == "py":
        run = runpy.run_path(str(path))[function]
        return json.loads(json.dumps([run(*json.loads(json.dumps(call))) for call in calls]))
    arguments = [json.dumps(call)[1:-1] for call in calls]
    if language == "js":
        calls = [re.sub(r"\d+", r"\g<0>n", each) if big else each for each in arguments]
        main = "".join(f"console.log(JSON.stringify({function}({call}), "
                       "(_, v) => typeof v === 'bigint' ? Number(v) : v));\n" for call in calls)
        output = subprocess.check_output(["node"], input=path.read_text() + main, text=True)
    else:
        calls = [re.sub(r"\d+", r"\g<0>UL", each).translate({91: "{", 93: "}"})
                 for each in arguments]
        main = "int main() {\n%s}" % "".join(f"print({function}({call}));\n" for call in calls)
        subprocess.run([os.environ.get("CXX", "c++"), "-std=c++20", "-Wall", "-Wextra", "-Werror",
                        "-xc++", "-", "-o", folder / "listing"],
                       input=path.read_text() + CPP_PRINTING + main, text=True, check=True)
        output = subprocess.check_output(folder / "listing", text=True)
    return [json.loads(line) for line in output.splitlines()]


def stair_moves(stairs):
    return {(i, left): stairs[:i - 1] + (stairs[i - 1] + stairs[i] - left, left) + stairs[i + 1:]
            for i in range(1, len(stairs)) for left in range(stairs[i])}


def slide_moves(at):
    return {(i, to): at[:i] + (to,) + at[i + 1:]
            for i in range(len(at)) for to in range(at[i - 1] + 1 if i else 1, at[i])}


def turning_moves(heads):
    return {(i, other): tuple(sorted(set(heads) ^ ({head, other} - {0})))
            for i, head in enumerate(heads) for other in range(head)}


@cache
def wins(moves, position):
    return not all(wins(moves, after) for after in moves(position).values())


STAIRS = [each for n in range(5) for each in itertools.product(range(3), repeat=n)]
PLACES = [each for n in range(8) for each in itertools.combinations(range(1, 8), n)]


@languages
@pytest.mark.parametrize("game, moves, positions", [
    ("staircase", stair_moves, STAIRS), ("slide", slide_moves, PLACES),
    ("coins", turning_moves, PLACES)])
def test_a_disguise_gives_a_move_that_wins(tmp_path, language, game, moves, positions):
    found = results(tmp_path, f"disguise/{game}", language, "winning_move",
                    [[each] for each in positions])
    for position, move in zip(positions, found, strict=True):
        assert (move is not None) == wins(moves, position)
        assert move is None or not wins(moves, moves(position)[tuple(move)])


def queen_moves(at):
    a, b = at
    return {to: to for k in range(1, max(at) + 1)
            for to in [(a - k, b), (a, b - k), (a - k, b - k)] if min(to) >= 0}


@languages
def test_wythoffs_is_exact(tmp_path, language):
    small = list(itertools.product(range(12), repeat=2))
    lost = [((d + isqrt(5 * d * d)) // 2, d) for d in (10**17 + 3, 2**62 + 1, 7 * 10**18)]
    large = [(a + off, a + d + off) for a, d in lost for off in (-1, 0, 1)]
    assert results(tmp_path, "wythoff/wythoff", language, "first_player_wins", small + large) == (
        [wins(queen_moves, at) for at in small] + [True, False, True] * 3)


@languages
def test_the_graphs_agrees_with_search(tmp_path, language):
    chance = random.Random(1)
    calls, expected = [], []
    for _ in range(60):
        order = chance.sample(range(6), 6)
        arrows = [[w for w in order[order.index(v) + 1:] if chance.random() < 0.4]
                  for v in range(6)]
        tokens = tuple(chance.choices(range(6), k=3))

        def moves(at, arrows=arrows):
            return {(i, w): at[:i] + (w,) + at[i + 1:] for i, v in enumerate(at) for w in arrows[v]}

        calls.append([arrows, tokens])
        expected.append(wins(moves, tokens))
    assert results(tmp_path, "graph/graph", language, "wins", calls, False) == expected


@languages
def test_in_the_game_of_21_the_lost_piles_are_one_over_a_multiple_of_4(tmp_path, language):
    path = LESSONS / "grundy" / "listings" / f"last_loses.{language}"
    if language == "py":
        table = runpy.run_path(str(path))["won_table"](21, lambda n: range(max(n - 3, 0), n))
        printed = "".join(str(int(won)) for won in table)
    elif language == "js":
        main = """const options = (n) => [n - 1, n - 2, n - 3].filter((m) => m >= 0);
            process.stdout.write(won_table(21, options).map(Number).join(""));"""
        printed = subprocess.check_output(["node"], input=path.read_text() + main, text=True)
    else:
        main = """#include <iostream>
            int main() {
                const auto options = [](size_t n) {
                    std::vector<size_t> left;
                    for (size_t k = 1; k <= 3 && k <= n; ++k) left.push_back(n - k);
                    return left;
                };
                for (bool won : won_table(21, options)) std::cout << won;
            }"""
        subprocess.run([os.environ.get("CXX", "c++"), "-std=c++20", "-xc++", "-", "-o",
                        tmp_path / "listing"], input=path.read_text() + main, text=True, check=True)
        printed = subprocess.check_output(tmp_path / "listing", text=True)
    assert printed == "".join("0" if n % 4 == 1 else "1" for n in range(22))

"""The other games, one's own rules and graphs, from the command line."""

import codecs
import itertools
import shutil
from functools import cache
from pathlib import Path

import pytest

RULES = Path(__file__).parents[2] / "examples" / "rules"
DIVISORS = ("--rule", f"file:{RULES}/divisors.lua")

ONE_FROM_EACH = """lua:function moves(p)
  local found = {}
  for set = 1, (1 << #p) - 1 do
    local after, legal = {}, true
    for i = 1, #p do
      after[i] = p[i] - (set >> (i - 1) & 1)
      legal = legal and after[i] >= 0
    end
    if legal then found[#found + 1] = after end
  end
  return found
end"""
TAKE_A_DIVISOR = """lua:function options(n)
  local found = {}
  for d = 1, n - 1 do if n % d == 0 then found[#found + 1] = n - d end end
  return found
end"""


def example(name):
    return "--rule", f"file:{RULES}/{name}.lua"


# The samples of these problems, with their published answers.
@pytest.mark.parametrize("source, arguments, wins", [
    ("CSES 1099", ("staircase", "0 2 1"), True),
    ("CSES 1099", ("staircase", "5 3"), True),
    ("POJ 1067", ("wythoff", "2 1"), False),
    ("POJ 1067", ("wythoff", "4 7"), False),
    ("hihoCoder 1172", ("coins", "HHTHTTHT"), False),
    ("POJ 1704", ("slide", "1 5 6 7 9 12 14 17"), True),
    ("POJ 2425", ("graph", "0 2", "--rule", "graph:0-1,0-2,2-3"), True),
    ("POJ 2425", ("graph", "1 1", "--rule", "graph:0-1,1-2"), False),
    ("CSES 2208", ("graph", "2 2", "--rule", ONE_FROM_EACH), False),
    ("CSES 2208", ("graph", "1 2 3", "--rule", ONE_FROM_EACH), True),
    ("CSES 2208", ("graph", "5 5 4 5", "--rule", ONE_FROM_EACH), True),
    ("Moore's Nim", ("graph", "5 5 5", *example("moore")), False),
    ("Moore's Nim", ("graph", "5 8 10", *example("moore")), True),
    ("HDU 2516", ("graph", "2", *example("fibonacci")), False),
    ("HDU 2516", ("graph", "13", *example("fibonacci")), False),
    ("Baekjoon 9473", ("graph", "3 1 0", *example("chomp")), True),
    ("Baekjoon 9473", ("graph", "3 3 3", *example("chomp")), True),
    ("Baekjoon 9473", ("graph", "3 2 0", *example("chomp")), False),
    ("HackerRank, Tower Breakers", ("sum", "2 2", *DIVISORS), False),
    ("HackerRank, Tower Breakers", ("sum", "4", *DIVISORS), True),
    ("HackerRank, Tower Breakers Revisited", ("sum", "1 2", *DIVISORS), True),
    ("HackerRank, Tower Breakers Revisited", ("sum", "1 2 3", *DIVISORS), False),
    ("LeetCode 1025", ("grundy", "2", "--rule", TAKE_A_DIVISOR), True),
    ("LeetCode 1025", ("grundy", "3", "--rule", TAKE_A_DIVISOR), False),
    ("The game of 21", ("grundy", "21", "--rule", "subtract:1..3", "--misere"), False)])
def test_a_published_case(run_json, source, arguments, wins):
    assert run_json("solve", *arguments)[0]["first_player_wins"] == wins


def test_all_gives_fergusons_three_moves(run, run_json):
    # Game Theory, part I, exercise 2.6.2.
    [solution] = run_json("solve", "nim", 13, 17, 19, 23, "--all")
    assert solution["moves"] == [{"index": i, "leaves": [n]} for i, n in [(1, 9), (2, 11), (3, 15)]]
    assert "3 moves win" in run("solve", "nim", 13, 17, 19, 23, "--all").stdout
    assert run_json("solve", "nim", 1, 2, 3, "--all")[0]["moves"] == []
    assert "limit" in run("solve", "grundy", "1e18", "--rule", "kayles", "--all", status=2).stderr


def test_a_move_gives_the_whole_position_after_it(run_json):
    [solution] = run_json("solve", "staircase", "0 2 5 4 3", "--all")
    assert [move["after"] for move in solution["moves"]] == [[0, 4, 3, 4, 3], [0, 2, 7, 2, 3]]
    assert run_json("solve", "wythoff", 4, 6)[0]["move"]["after"] == [3, 5]


def test_the_example_rules_have_their_known_lost_positions(run_json):
    def lost(name, positions):
        text = "\n".join(" ".join(map(str, each)) for each in positions)
        solved = run_json("solve", "graph", *example(name), "--input", "-", "--cases", "lines",
                          input=text)
        return [tuple(each["position"]) for each in solved if not each["first_player_wins"]]

    # Whinihan (1963): the Fibonacci numbers.
    assert lost("fibonacci", [(n,) for n in range(2, 35)]) == [
        (2,), (3,), (5,), (8,), (13,), (21,), (34,)]
    # Moore (1910): each binary column adds up to a multiple of 3.
    piles = list(itertools.combinations_with_replacement(range(4), 4))
    assert lost("moore", piles) == [
        each for each in piles if all(sum(p >> bit & 1 for p in each) % 3 == 0 for bit in (0, 1))]
    # Gale (1974): on two rows, the lower is one longer.
    rows = [(a, b) for a in range(1, 8) for b in range(a + 1)]
    assert lost("chomp", rows) == [(a, b) for a, b in rows if a == b + 1]


def test_a_guess_says_how_far_it_holds(run, run_json):
    @cache
    def wins(n):
        return not all(wins(n - k) for k in range(1, n // 2 + 1))

    [table] = run_json("values", *example("fraction"), "--upto", 70)
    assert [value != 0 for value in table["values"]] == [wins(n) for n in range(71)]
    assert table["period"] is None
    assert table["guesses"][0] == {
        "kind": "lost", "claim": "the lost piles are the powers of 2, less 1", "holds_up_to": 70}
    text = run("values", *example("fraction"), "--upto", 70).stdout
    assert "A guess that holds up to 70: " in text


@pytest.mark.parametrize("saved", [
    lambda text: text.encode(), lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
    lambda text: text.encode("utf-16")])
def test_a_rule_a_graph_and_a_row_read_the_same_however_they_were_saved(run_json, tmp_path, saved):
    (tmp_path / "r.lua").write_bytes(saved((RULES / "divisors.lua").read_text()))
    (tmp_path / "g.txt").write_bytes(saved("0 -> 1\n0 2\n2 3\n"))
    (tmp_path / "c.txt").write_bytes(saved("5\nHHTHT\n"))
    assert run_json("solve", "grundy", 12, "--rule", "file:r.lua")[0]["nim_sum"] == 3
    assert run_json("solve", "graph", 0, "--graph", "g.txt")[0]["nim_sum"] == 2
    assert run_json("solve", "coins", "--input", "c.txt")[0]["position"] == [1, 2, 4]


@pytest.mark.parametrize("arguments, words", [
    (("coins", "HHXT"), "coin 3"), (("coins", "4 HHT"), "said to have 4 coins"),
    (("nim", "--misere"), "the lesson misere"), (("sum", "1 2", "--misere"), "use grundy"),
    (("graph", "1 2", "--misere"), "one token"), (("graph", *DIVISORS), "moves(position)"),
    (("grundy", *example("chomp")), "lesson graph"), (("graph", *example("chomp")), "starts from"),
    (("grundy", "--rule", "file:gone.lua"), "cannot read gone.lua"),
    (("grundy", "--rule", "mine.lua"), "put file: before")])
def test_a_mistake_is_named(run, arguments, words):
    assert words in run("solve", *arguments, status=2).stderr


def test_a_deck_opens_without_the_files_that_it_was_made_from(run, tmp_path):
    shutil.copy(RULES / "chomp.lua", tmp_path)
    (tmp_path / "g.txt").write_text("10 20\n20 30\n")
    run("script", "graph", "2 2", "--rule", "file:chomp.lua", "-o", "chomp.toml")
    run("script", "graph", "20", "--graph", "g.txt", "-o", "path.toml")
    (tmp_path / "chomp.lua").unlink()
    (tmp_path / "g.txt").unlink()
    assert "(2, 1)" in run("chomp.toml").stdout
    assert "node 30" in run("path.toml").stdout


@pytest.mark.parametrize("lesson, nim_sum", [
    # The XOR of 1 to n is n where 4 divides n. The odd stairs hold 2, 4, 6 and so on.
    ("coins", 1_000_000), ("staircase", 1_000_000), ("slide", 0)])
def test_a_million_places_are_answered(run_json, lesson, nim_sum):
    places = "[%s]" % ",".join(map(str, range(1, 1_000_001)))
    assert run_json("solve", lesson, "--input", "-", input=places)[0]["nim_sum"] == nim_sum

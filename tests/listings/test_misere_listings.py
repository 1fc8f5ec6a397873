"""The misère listing runs in each language, and agrees with a search that knows only the rules."""

import itertools
import json
import os
import runpy
import subprocess
from functools import cache
from pathlib import Path

import pytest

LISTINGS = Path(__file__).parents[2] / "core" / "lessons" / "misere" / "listings"
POSITIONS = [piles for n in range(5) for piles in itertools.product(range(4), repeat=n)]

CPP_MAIN = """
#include <iostream>
int main() {
    for (const Piles& piles : std::vector<Piles>%s) std::cout << first_player_wins(piles);
}
""" % json.dumps(POSITIONS).replace("[", "{").replace("]", "}")

JS_MAIN = """
for (const piles of %s) process.stdout.write(first_player_wins(piles.map(BigInt)) ? "1" : "0");
""" % json.dumps(POSITIONS)


@cache
def search(piles):
    options = [piles[:i] + (left,) + piles[i + 1:]
               for i, p in enumerate(piles) for left in range(p)]
    return not options or not all(map(search, options))


def verdicts_of(*command):
    return [digit == "1" for digit in subprocess.check_output(command, text=True)]


def in_python(folder):
    return list(map(runpy.run_path(str(LISTINGS / "misere.py"))["first_player_wins"], POSITIONS))


def in_cpp(folder):
    compiler = [os.environ.get("CXX", "c++"), "-std=c++20", "-Wall", "-Wextra", "-Werror"]
    subprocess.run([*compiler, "-xc++", "-", "-o", folder / "misere"],
                   input=(LISTINGS / "misere.cpp").read_text() + CPP_MAIN, text=True, check=True)
    return verdicts_of(folder / "misere")


def in_javascript(folder):
    return verdicts_of("node", "-e", (LISTINGS / "misere.js").read_text() + JS_MAIN)


@pytest.mark.parametrize("verdicts", [in_python, in_cpp, in_javascript])
def test_each_listing_agrees_with_search(verdicts, tmp_path):
    assert verdicts(tmp_path) == list(map(search, POSITIONS))

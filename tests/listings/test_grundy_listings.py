"""The table by mex runs in each language, and does what the trace says."""

import json
import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

LISTINGS = Path(__file__).parents[2] / "core" / "lessons" / "grundy" / "listings"
LAST = 12

OPTIONS = {
    "subtract:1,3,4": lambda n: [(n - k, 0) for k in (1, 3, 4) if k <= n],
    "kayles": lambda n: [(n - k - b, b) for k in (1, 2) for b in range((n - k) // 2 + 1)],
    "grundy": lambda n: [(n - b, b) for b in range(1, (n + 1) // 2)],
}

# Berlekamp, Conway and Guy, Winning Ways, chapter 4.
PUBLISHED = {
    "subtract:1,3,4": [0, 1, 0, 1, 2, 3, 2, 0, 1, 0, 1, 2, 3],
    "kayles": [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4],
    "grundy": [0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1],
}

# The listing, its function, and the rules that it serves. Only `grundy` knows of splits.
TABLES = {
    "grundy": ("grundy_table", list(OPTIONS)),
    "plain": ("grundy_table", ["subtract:1,3,4"]),
    "outcomes": ("won_table", ["subtract:1,3,4"]),
}

CPP_MAIN = """
#include <iostream>
int main() {
    const std::vector<std::vector<%s>> rules = %s;
    for (const auto& moves : rules) {
        for (size_t g : %s(moves.size() - 1, [&](size_t n) { return moves[n]; }))
            std::cout << g << ' ';
        std::cout << '\\n';
    }
}
"""

JS_MAIN = """
for (const moves of %s) console.log(%s(moves.length - 1, n => moves[n]).map(Number).join(" "));
"""


def options_for(listing, rule):
    if listing == "grundy":
        return OPTIONS[rule]
    return lambda n: [left for left, _ in OPTIONS[rule](n)]


def moves_for(listing):
    return json.dumps([[options_for(listing, rule)(n) for n in range(LAST + 1)]
                       for rule in TABLES[listing][1]])


def tables_of(*command):
    lines = subprocess.check_output(command, text=True).splitlines()
    return [list(map(int, line.split())) for line in lines]


def python_listing(listing):
    return runpy.run_path(str(LISTINGS / f"{listing}.py"))[TABLES[listing][0]]


def in_python(listing, folder):
    return [python_listing(listing)(LAST, options_for(listing, rule))
            for rule in TABLES[listing][1]]


def in_cpp(listing, folder):
    moves = moves_for(listing).replace("[", "{").replace("]", "}")
    kind = "std::vector<size_t>" if listing == "outcomes" else "Moves"
    main = CPP_MAIN % (kind, moves, TABLES[listing][0])
    source = (LISTINGS / f"{listing}.cpp").read_text() + main
    compiler = [os.environ.get("CXX", "c++"), "-std=c++20", "-Wall", "-Wextra", "-Werror"]
    subprocess.run([*compiler, "-xc++", "-", "-o", folder / "grundy"],
                   input=source, text=True, check=True)
    return tables_of(folder / "grundy")


def in_javascript(listing, folder):
    main = JS_MAIN % (moves_for(listing), TABLES[listing][0])
    return tables_of("node", "-e", (LISTINGS / f"{listing}.js").read_text() + main)


@pytest.mark.parametrize("tables", [in_python, in_cpp, in_javascript])
@pytest.mark.parametrize("listing", TABLES)
def test_each_listing_gives_the_published_values(tables, listing, tmp_path):
    expected = [PUBLISHED[rule] for rule in TABLES[listing][1]]
    if listing == "outcomes":
        expected = [[value != 0 for value in table] for table in expected]
    assert tables(listing, tmp_path) == expected


def lines_run(rule):
    """Each line of grundy_table that runs, as the stage numbers it, with the numbers it leaves."""
    listing = "plain" if rule in TABLES["plain"][1] else "grundy"
    options = options_for(listing, rule)
    source = (LISTINGS / f"{listing}.py").read_text().splitlines()
    off_stage = source.index("# @show") + 1
    function = python_listing(listing)
    events = []

    def watch(frame, event, argument):
        if frame.f_code is not function.__code__:
            return None
        if event in ("line", "return"):
            numbers = {k: v for k, v in frame.f_locals.items() if isinstance(v, int)}
            events.append((frame.f_lineno, numbers))
        return watch

    sys.settrace(watch)
    try:
        function(LAST, options)
    finally:
        sys.settrace(None)
    # From Python 3.12 a comprehension runs in this frame, and so repeats its line.
    ran = [(line, after) for (line, _), (following, after) in zip(events, events[1:])
           if line != following]
    ran.append(events[-1])
    return [(line - off_stage, after) for line, after in ran
            if not source[line - 1].lstrip().startswith("for ")]


@pytest.mark.parametrize("rule", OPTIONS)
def test_python_passes_through_the_lines_and_values_of_the_trace(rule, run_json):
    steps = run_json("trace", "grundy", LAST, "--rule", rule)
    assert [(s["line"], s["vars"]) for s in steps if s["line"]] == lines_run(rule)
    said = [s["say"] for s in steps if s["id"].endswith("/mex")]
    for words, value in zip(said[1:], PUBLISHED[rule][1:], strict=True):
        assert f"missing is {value}." in words

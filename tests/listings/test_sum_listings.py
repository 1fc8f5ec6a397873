"""The listings of `sum` run, and do what the trace says."""

import itertools
import json
import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

LISTINGS = Path(__file__).parents[2] / "core" / "lessons" / "sum" / "listings"

# Pile i is under rule i. Options are listed with the smallest take first, as the solver tries them.
NAMES = ["subtract:1,3,4", "kayles", "nim"]
RULES = [
    lambda n: [(n - k, 0) for k in (1, 3, 4) if k <= n],
    lambda n: [(n - k - b, b) for k in (1, 2) for b in range((n - k) // 2 + 1)],
    lambda n: [(a, 0) for a in reversed(range(n))],
]
POSITIONS = [*map(list, itertools.product([0, 5, 6], [1, 4, 11], [0, 2, 7])), [7], [6, 7], [40, 70]]

CPP_MAIN = """
#include <iostream>
std::vector<Option> subtract(size_t n) {
    std::vector<Option> all;
    for (size_t k : {1, 3, 4}) if (k <= n) all.emplace_back(n - k, 0);
    return all;
}
std::vector<Option> kayles(size_t n) {
    std::vector<Option> all;
    for (size_t k : {1, 2}) for (size_t b = 0; 2 * b + k <= n; ++b) all.emplace_back(n - k - b, b);
    return all;
}
std::vector<Option> nim(size_t n) {
    std::vector<Option> all;
    while (n > 0) all.emplace_back(--n, 0);
    return all;
}
int main() {
    for (size_t count; std::cin >> count;) {
        Games games{{subtract, 0}, {kayles, 0}, {nim, 0}};
        games.resize(count);
        for (Game& game : games) std::cin >> game.size;
        if (const Answer move = winning_move(games)) {
            const auto [a, b] = move->leaves;
            std::cout << '[' << move->index << ",[" << a << ',' << b << "]]\\n";
        } else {
            std::cout << "null\\n";
        }
    }
}
"""

JS_MAIN = """
const range = (n) => Array.from({length: Math.max(n, 0)}, (_, i) => i);
const rules = [
    (n) => [1, 3, 4].filter((k) => k <= n).map((k) => [n - k, 0]),
    (n) => [1, 2].flatMap((k) => range(((n - k) >> 1) + 1).map((b) => [n - k - b, b])),
    (n) => range(n).reverse().map((a) => [a, 0]),
];
for (const line of require("fs").readFileSync(0, "utf8").split("\\n")) {
    const games = line.split(" ").slice(1).map((n, i) => ({rule: rules[i], size: Number(n)}));
    console.log(JSON.stringify(winning_move(games)));
}
"""


def rule_options(piles):
    return [word for name in NAMES[:len(piles)] for word in ("--rule", name)]


def answers_of(*command):
    lines = "\n".join(" ".join(map(str, [len(piles), *piles])) for piles in POSITIONS)
    output = subprocess.check_output(command, input=lines, text=True)
    return [json.loads(line) for line in output.splitlines()]


def python_listing():
    return runpy.run_path(str(LISTINGS / "sum.py"))["winning_move"]


def in_python(folder):
    moves = map(python_listing(), (list(zip(RULES, piles)) for piles in POSITIONS))
    return [move and [move[0], list(move[1])] for move in moves]


def in_cpp(folder):
    source = (LISTINGS / "sum.cpp").read_text() + CPP_MAIN
    compiler = [os.environ.get("CXX", "c++"), "-std=c++20", "-Wall", "-Wextra", "-Werror"]
    subprocess.run([*compiler, "-xc++", "-", "-o", folder / "sum"],
                   input=source, text=True, check=True)
    return answers_of(folder / "sum")


def in_javascript(folder):
    return answers_of("node", "-e", (LISTINGS / "sum.js").read_text() + JS_MAIN)


@pytest.mark.parametrize("answers", [in_python, in_cpp, in_javascript])
def test_each_listing_finds_the_solvers_move(answers, run_json, tmp_path):
    moves = [run_json("solve", "sum", p, *rule_options(p))[0]["move"] for p in POSITIONS]
    assert answers(tmp_path) == [m and [m["index"], [*m["leaves"], 0][:2]] for m in moves]


def lines_run(function, games):
    """Each line of the function that Python runs, with the numbers as that line leaves them."""
    events = []

    def watch(frame, event, argument):
        if frame.f_code is not function.__code__:
            return None
        if event in ("line", "return"):
            variables = {k: v for k, v in frame.f_locals.items() if isinstance(v, int)}
            events.append((frame.f_lineno - frame.f_code.co_firstlineno + 1, variables))
        return watch

    sys.settrace(watch)
    try:
        function(games)
    finally:
        sys.settrace(None)
    return [(line, after) for (line, _), (_, after) in zip(events, events[1:])]


def test_python_passes_through_the_lines_and_values_of_the_trace(run_json):
    for piles in POSITIONS:
        ran = lines_run(python_listing(), list(zip(RULES, piles)))
        # Python comes back to the `for` to find no games left, which is not worth a step.
        assert ran.pop(1 + 3 * len(piles))[0] == 3
        steps = run_json("trace", "sum", piles, *rule_options(piles))
        assert [(step["line"], step["vars"]) for step in steps if step["line"]] == ran, piles

"""The code on the stage is real: it runs, and it does what the trace says."""

import itertools
import json
import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

LISTINGS = Path(__file__).parents[2] / "core" / "lessons" / "nim" / "listings"

POSITIONS = [
    *(list(piles) for n in range(4) for piles in itertools.product(range(4), repeat=n)),
    [3, 4, 5], [5, 4, 3],
    [2, 5, 6],  # In C++ and JavaScript, ^ binds more loosely than <.
    [2**32], [2**32, 2**32 + 1],  # JavaScript's ^ cuts plain numbers to 32 bits.
    [2**53 + 1, 2**53], [1, 2**63], [2**64 - 1, 2**63, 5], [2**64 - 1, 2**64 - 1],
]

CPP_MAIN = """
#include <iostream>
int main() {
    for (size_t count; std::cin >> count;) {
        Piles piles(count);
        for (auto& pile : piles) std::cin >> pile;
        if (const Answer move = winning_move(piles)) {
            std::cout << '[' << move->index << ',' << move->leaves << "]\\n";
        } else {
            std::cout << "null\\n";
        }
    }
}
"""

JS_MAIN = """
for (const line of require("fs").readFileSync(0, "utf8").split("\\n")) {
    const move = winning_move(line.split(" ").slice(1).map(BigInt));
    console.log(move === null ? "null" : `[${move}]`);
}
"""


def answers_of(*command):
    lines = "\n".join(" ".join(map(str, [len(piles), *piles])) for piles in POSITIONS)
    output = subprocess.check_output(command, input=lines, text=True)
    return [json.loads(line) for line in output.splitlines()]


def python_listing():
    return runpy.run_path(str(LISTINGS / "nim.py"))["winning_move"]


def in_python(folder):
    return [move and list(move) for move in map(python_listing(), POSITIONS)]


def in_cpp(folder):
    source = (LISTINGS / "nim.cpp").read_text() + CPP_MAIN
    compiler = [os.environ.get("CXX", "c++"), "-std=c++20", "-Wall", "-Wextra", "-Werror"]
    subprocess.run([*compiler, "-xc++", "-", "-o", folder / "nim"],
                   input=source, text=True, check=True)
    return answers_of(folder / "nim")


def in_javascript(folder):
    return answers_of("node", "-e", (LISTINGS / "nim.js").read_text() + JS_MAIN)


@pytest.mark.parametrize("answers", [in_python, in_cpp, in_javascript])
def test_each_listing_finds_the_solvers_move(answers, run_json, tmp_path):
    moves = [run_json("solve", "nim", piles)[0]["move"] for piles in POSITIONS]
    assert answers(tmp_path) == [move and [move["index"], *move["leaves"]] for move in moves]


def lines_run(function, piles):
    """Each line that Python runs, with the variables as that line leaves them."""
    events = []

    def watch(frame, event, argument):
        if event in ("line", "return"):
            variables = {k: v for k, v in frame.f_locals.items() if k != "piles"}
            events.append((frame.f_lineno, variables))
        return watch

    sys.settrace(watch)
    try:
        function(piles)
    finally:
        sys.settrace(None)
    return [(line, after) for (line, _), (_, after) in zip(events, events[1:])]


def test_python_passes_through_the_lines_and_values_of_the_trace(run_json):
    for piles in POSITIONS:
        ran = lines_run(python_listing(), piles)
        # Python comes back to the `for` to find no piles left, which is not worth a step.
        assert ran.pop(1 + 2 * len(piles))[0] == 3
        steps = run_json("trace", "nim", piles)
        assert [(step["line"], step["vars"]) for step in steps if step["line"]] == ran, piles

"""Both forms of the chalkboard's algorithm run, in each language, and play by the rules."""

import itertools
import json
import os
import runpy
import subprocess
from functools import reduce
from operator import xor
from pathlib import Path

import pytest
from test_nim_listings import lines_run

LISTINGS = Path(__file__).parents[2] / "core" / "lessons" / "chalkboard" / "listings"

BOARDS = [
    *(list(nums) for n in range(4) for nums in itertools.product(range(4), repeat=n)),
    [1, 2, 4, 8], [7, 7, 7, 7, 7],
    [2**32], [2**32, 1, 1],  # A fold that keeps only 32 bits finds XOR 0 here.
    [2**53 + 1, 2**53, 0], [2**64 - 1, 2**63, 2**63 - 1],
]

CPP_MAIN = """
#include <iostream>
int main() {
    for (std::size_t count; std::cin >> count;) {
        Numbers nums(count);
        for (auto& x : nums) std::cin >> x;
        std::cout << std::boolalpha << alice_wins(nums) << '\\n';
    }
}
"""

JS_MAIN = """
for (const line of require("fs").readFileSync(0, "utf8").split("\\n")) {
    console.log(String(alice_wins(line.split(" ").slice(1).map(BigInt))));
}
"""


def mover_wins(nums):
    """By search, from the rules alone."""
    return reduce(xor, nums, 0) == 0 or any(
        not mover_wins(nums[:i] + nums[i + 1:]) for i in range(len(nums)))


def answers_of(*command):
    lines = "\n".join(" ".join(map(str, [len(nums), *nums])) for nums in BOARDS)
    output = subprocess.check_output(command, input=lines, text=True)
    return [json.loads(line) for line in output.splitlines()]


def python_listing(name):
    return runpy.run_path(str(LISTINGS / f"{name}.py"))["alice_wins"]


def in_python(name, folder):
    return list(map(python_listing(name), BOARDS))


def in_cpp(name, folder):
    source = (LISTINGS / f"{name}.cpp").read_text() + CPP_MAIN
    compiler = [os.environ.get("CXX", "c++"), "-std=c++20", "-Wall", "-Wextra", "-Werror"]
    subprocess.run([*compiler, "-xc++", "-", "-o", folder / name],
                   input=source, text=True, check=True)
    return answers_of(folder / name)


def in_javascript(name, folder):
    return answers_of("node", "-e", (LISTINGS / f"{name}.js").read_text() + JS_MAIN)


@pytest.mark.parametrize("name", ["chalkboard", "chalkboard_fold"])
@pytest.mark.parametrize("answers", [in_python, in_cpp, in_javascript])
def test_each_listing_agrees_with_a_search(answers, name, tmp_path):
    assert answers(name, tmp_path) == list(map(mover_wins, BOARDS))


def test_python_passes_through_the_lines_and_values_of_the_trace(run_json):
    for nums in BOARDS:
        ran = [(line, {name: value for name, value in variables.items() if name != "nums"})
               for line, variables in lines_run(python_listing("chalkboard"), nums)]
        # Python comes back to the `for` to find no numbers left, which is not worth a step.
        assert ran.pop(1 + 2 * len(nums))[0] == 3
        steps = run_json("trace", "chalkboard", nums)
        assert [(step["line"], step["vars"]) for step in steps if step["line"]] == ran, nums

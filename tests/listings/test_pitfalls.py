"""The real listings, with the mistakes of `pitfalls` put in, go wrong just as the lesson says."""

import os
import subprocess
from pathlib import Path

import pytest

LISTINGS = Path(__file__).parents[2] / "core" / "lessons" / "nim" / "listings"

NO_BRACKETS = ("if (target < p)", "if (p ^ nim_sum < p)")
PLAIN_NUMBERS = ("0n", "0")


def altered(name, *changes):
    source = (LISTINGS / name).read_text()
    for old, new in changes:
        assert old in source
        source = source.replace(old, new)
    return source


def in_cpp(folder, piles, *changes):
    main = """
    #include <iostream>
    int main() {
        const Answer move = winning_move({PILES});
        if (move) std::cout << move->index << ',' << move->leaves;
        else std::cout << "null";
    }""".replace("PILES", piles)
    subprocess.run([os.environ.get("CXX", "c++"), "-std=c++20", "-xc++", "-", "-o", folder / "nim"],
                   input=altered("nim.cpp", *changes) + main, text=True, check=True)
    return subprocess.check_output([folder / "nim"], text=True)


def in_javascript(piles, *changes):
    main = f"try {{ console.log(String(winning_move([{piles}]))); }}"
    main += "catch (error) { console.log(error.name); }"
    return subprocess.check_output(
        ["node", "-e", altered("nim.js", *changes) + main], text=True).strip()


@pytest.fixture
def said(run_json):
    return {step["id"]: step["say"] for step in run_json("trace", "pitfalls")}


def test_without_brackets_only_python_is_right(said, tmp_path):
    assert "Pile 0 passes, and is told to grow from 2 to 3" in said["brackets/run"]
    assert in_cpp(tmp_path, "2, 5, 6", NO_BRACKETS) == "0,3"
    assert in_javascript("2, 5, 6", NO_BRACKETS, PLAIN_NUMBERS) == "0,3"

    assert "TypeError" in said["brackets/cure"]
    assert in_javascript("2n, 5n, 6n", NO_BRACKETS) == "TypeError"

    python = {}
    exec(altered("nim.py", ("if target < p", "if p ^ nim_sum < p")), python)
    assert python["winning_move"]([2, 5, 6]) == (1, 4)


def test_in_32_bits_a_single_pile_seems_lost(said, tmp_path):
    assert "comes out as 0, so the first player loses" in said["width/run"]
    assert in_cpp(tmp_path, "4294967296", ("uint64_t nim_sum", "int nim_sum")) == "null"
    assert in_javascript("4294967296", PLAIN_NUMBERS) == "null"
    assert in_javascript("4294967296n") == "0,0"

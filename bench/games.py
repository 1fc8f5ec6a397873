"""A rule in Lua beside the same loop in Python, and large boards beside ones a tenth their size."""

import json
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from figure import Build, Figure

PYTHON_TABLE = """
G = []
for n in range(%d + 1):
    seen = {G[m] for m in options(n)}
    g = 0
    while g in seen:
        g += 1
    G.append(g)
print('{"values":', G, '}')
"""

# The name, the last pile, and the rule in each language. The first is all loop, and the second all
# options.
RULES = [
    ("divisors", 10_000,
     "for d = 1, n // 2 do if n % d == 0 then found[#found + 1] = d end end",
     "for d in range(1, n // 2 + 1):\n        if n % d == 0:\n            found.append(d)"),
    ("at most half", 6_000,
     "for k = 1, n // 2 do found[#found + 1] = n - k end",
     "for k in range(1, n // 2 + 1):\n        found.append(n - k)"),
]


def timed(*command: str | Path) -> tuple[float, bytes]:
    """The least of three runs, in milliseconds, and what it prints."""
    times = []
    for _ in range(3):
        start = time.perf_counter()
        output = subprocess.check_output(command)
        times.append((time.perf_counter() - start) * 1e3)
    return min(times), output


def scripts(build: Build) -> Iterator[Figure]:
    for name, last, lua, python in RULES:
        rule = f"lua:function options(n) local found = {{}} {lua} return found end"
        ours, table = timed(build.nimstep, "values", "--rule", rule, "--upto", str(last), "--json")
        loop = f"def options(n):\n    found = []\n    {python}\n    return found\n"
        theirs, same = timed(sys.executable, "-c", loop + PYTHON_TABLE % last)
        if json.loads(table)["values"] != json.loads(same)["values"]:
            sys.exit(f"the tables of {name} differ")
        yield Figure(f"{last} piles of {name}, in Lua", "ms", ours, "the same loop in Python",
                     theirs, at_most=theirs)


def board_text(lesson: str, size: int) -> str:
    if lesson != "graph":
        return str([3 * place + place % 2 for place in range(1, size + 1)])
    chance = random.Random(1)
    nodes = size // 4
    return "".join(f"{node} {chance.randint(node + 1, min(node + 50, nodes))}\n"
                   for node in range(nodes) for _ in range(4))


def boards(build: Build) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "board.txt")
        for lesson in ("staircase", "slide", "coins", "graph"):
            times = []
            for size in (10**6, 10**5):
                file.write_text(board_text(lesson, size))
                option = "--graph" if lesson == "graph" else "--input"
                times.append(timed(build.nimstep, "solve", lesson, option, file)[0])
            yield Figure(f"{lesson}, a million {'arrows' if lesson == 'graph' else 'places'}", "ms",
                         times[0], "a tenth of them", times[1], at_most=12 * times[1])

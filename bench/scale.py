"""How the cost grows with the number of piles."""

import os
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from figure import Build, Figure


def jumps(build: Build) -> Iterator[Figure]:
    few, many = (seconds * 1e6 for seconds in build.numbers_from("jumps"))
    yield Figure("Jump among a million piles", "µs", many, "a thousand", few, at_most=3 * few)


def run_once(command: list[str | Path]) -> tuple[float, float]:
    """Milliseconds, and peak resident megabytes."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), command)
    return (time.perf_counter() - start) * 1e3, usage.ru_maxrss * 1024 / 1e6


def trace_a_file(build: Build, piles: int, steps: str = "last..last") -> tuple[float, float]:
    dice = random.Random(1)
    with tempfile.NamedTemporaryFile("w", suffix=".txt") as file:
        file.writelines(f"{dice.randrange(10**9)}\n" for _ in range(piles))
        file.flush()
        arguments = ["trace", "nim", "--input", file.name, "--steps", steps]
        runs = [run_once([build.nimstep, *arguments]) for _ in range(5)]
    return statistics.median(ms for ms, _ in runs), max(mb for _, mb in runs)


def files(build: Build) -> Iterator[Figure]:
    small_ms, small_mb = trace_a_file(build, 200_000)
    ms, mb = trace_a_file(build, 2_000_000)
    yield Figure("2 million piles, time", "ms", ms, "200,000", small_ms, at_most=10 * small_ms)
    yield Figure("2 million piles, peak memory", "MB", mb, "200,000", small_mb, at_most=150)


def traces(build: Build) -> Iterator[Figure]:
    small_ms, small_mb = trace_a_file(build, 2000, "1..last")
    ms, mb = trace_a_file(build, 20_000, "1..last")
    name = "Every step of 20,000 piles"
    yield Figure(f"{name}, time", "ms", ms, "2,000", small_ms, at_most=12 * small_ms)
    yield Figure(f"{name}, peak memory", "MB", mb, "2,000", small_mb, at_most=1.5 * small_mb)


def shared_tables(build: Build) -> Iterator[Figure]:
    largest = 500_000
    rule = ["--rule", "grundy"]
    alone, _ = run_once([build.nimstep, "solve", "grundy", str(largest), *rule])
    with tempfile.TemporaryDirectory() as folder:
        deck, cases, picture = (Path(folder, name) for name in ("a.toml", "a.txt", "a.svg"))
        deck.write_text('format = 1\nrule = "grundy"\n' + "".join(
            f'[[scene]]\nlesson = "sum"\nposition = [{largest - 1000 * less}]\n'
            for less in reversed(range(30))))
        ms, _ = run_once([build.nimstep, "export", deck, "-o", picture])
        yield Figure("A picture of 30 scenes under grundy", "ms", ms, "the largest pile", alone,
                     at_most=2 * alone)
        cases.write_text("".join(f"{pile}\n" for pile in range(5, largest + 1, 5)))
        options: list[str | Path] = ["--cases", "lines", "--input", cases, *rule]
        ms, _ = run_once([build.nimstep, "solve", "grundy", *options])
        yield Figure("100,000 cases under grundy", "ms", ms, "the largest pile", alone)

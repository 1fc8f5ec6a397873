"""Drawing with no window, as an export does, and what the motion adds to a page."""

import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from figure import Build, Figure


def offscreen(build: Build) -> Iterator[Figure]:
    empty, moving = build.numbers_from("frames")
    yield Figure("Transitions into memory, 1080p", "fps", 1 / moving, "empty scene", 1 / empty)


def page(build: Build) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        def kilobytes(steps: str) -> float:
            path = Path(folder, f"{steps}.html")
            subprocess.run([build.nimstep, "export", "nim", "--steps", steps, "-o", path],
                           check=True)
            return path.stat().st_size / 1e3

        yield Figure("The walkthrough as a page", "KB", kilobytes("1..last"), "its first step",
                     kilobytes("1..1"), at_most=500)

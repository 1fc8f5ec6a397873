"""A spoken video: what an edit costs, and the memory of a long one."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from figure import Build, Figure
from video import FFMPEG, measure

COUNTING = ["--speak-with", "sh -c 'echo >> spoken; espeak-ng -s 165 --stdin -w $0' {out}"]


def speak(build: Build, folder: Path) -> tuple[int, float]:
    """The sentences that were spoken for the deck's captions, and the milliseconds for all."""
    log = folder / "spoken"
    log.write_text("")
    cost = measure([build.nimstep, "export", "d.toml", *COUNTING, "--force", "-o", "a.srt"], folder)
    return len(log.read_text()), cost.seconds * 1e3


def after_an_edit(build: Build, folder: Path) -> Iterator[Figure]:
    measure([build.nimstep, *"script nim 7 11 13 -o d.toml".split()], folder)
    every, first = speak(build, folder)
    deck = folder / "d.toml"
    deck.write_text(deck.read_text().replace("Two players take turns", "Two people take turns"))
    again, second = speak(build, folder)
    yield Figure("Spoken after an edit", "sentences", again, "at first", every, at_most=1)
    yield Figure("Speech after an edit, time", "ms", second, "at first", first)


def memory(build: Build, folder: Path) -> Iterator[Figure]:
    noise = "-f lavfi -i anoisesrc=d=180:c=pink -ac 2 music.flac"
    subprocess.run([*FFMPEG, *noise.split()], cwd=folder, check=True)
    piles = [str(3 + i) for i in range(100)]
    options = "--speak --music music.flac --draft --force -o a.mp4 --steps".split()
    short, long = (measure([build.nimstep, "export", "nim", *piles, *options, steps], folder)
                   for steps in ("1..3", "1..200"))
    probe = "ffprobe -v error -show_entries format=duration -of csv=p=0 a.mp4".split()
    minutes = float(subprocess.check_output(probe, cwd=folder)) / 60
    yield Figure(f"{minutes:.0f} spoken minutes with music, memory", "MB", long.megabytes,
                 "3 steps", short.megabytes, at_most=400)


def voice(build: Build) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        # What was spoken in an earlier run must not count.
        before = dict(os.environ)
        os.environ["XDG_CACHE_HOME"] = name
        try:
            yield from after_an_edit(build, Path(name))
            yield from memory(build, Path(name))
        finally:
            os.environ.clear()
            os.environ.update(before)

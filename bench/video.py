"""Exports of a 30 s walkthrough, beside Manim and beside the encoder alone."""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from figure import Build, Figure

STEPS = 15
SECONDS = 30
PICTURES = f"export nim 3 4 5 --steps 1..{STEPS}".split()
WALKTHROUGH = [*PICTURES, "--move", "0.5", "--hold", "1.5"]
MANIM_SCRIPT = Path(__file__).resolve().with_name("manim_walkthrough.py")
FFMPEG = "ffmpeg -nostdin -y -loglevel error".split()


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def peak_megabytes(process: int) -> float:
    """The sum of the resident peaks so far of a process and of those that it is running."""
    total = 0.0
    with suppress(OSError):
        folder = Path(f"/proc/{process}")
        if peak := re.search(r"VmHWM:\s*(\d+)", (folder / "status").read_text()):
            total += int(peak[1]) * 1024 / 1e6
        for children in folder.glob("task/*/children"):
            total += sum(peak_megabytes(int(child)) for child in children.read_text().split())
    return total


def measure(command: Sequence[str | Path], folder: Path) -> Cost:
    megabytes = 0.0
    start = time.perf_counter()
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            megabytes = max(megabytes, peak_megabytes(process.pid))
            time.sleep(0.01)
    if process.returncode != 0:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Cost(time.perf_counter() - start, megabytes)


def file_megabytes(path: Path) -> float:
    return path.stat().st_size / 1e6


def encoder_alone(folder: Path) -> Cost:
    """The picture is decoded and converted once, and then repeated."""
    repeat = f"format=yuv420p,loop=loop={SECONDS * 60 - 1}:size=1"
    options = f"-framerate 60 -i still.png -vf {repeat} -c:v libx264 -preset ultrafast floor.mp4"
    return measure([*FFMPEG, *options.split()], folder)


def psnr(folder: Path, video: str, second: float, picture: str) -> float:
    rgb = "scale=flags=accurate_rnd+full_chroma_int,format=gbrp,setpts=0"
    graph = f"[0:v]trim=end_frame=1,{rgb}[a];[1:v]{rgb}[b];[a][b]psnr"
    options = f"-loglevel info -ss {second} -i {video} -i {picture} -lavfi {graph} -f null -"
    log = subprocess.run(
        [*FFMPEG, *options.split()], cwd=folder, capture_output=True, text=True, check=True)
    return float(re.findall(r"average:(\S+)", log.stderr)[-1])


def held_frames(build: Build, folder: Path) -> Figure:
    measure([build.nimstep, *PICTURES, "-o", "%d.png"], folder)
    steps = range(1, STEPS + 1)
    ours = {step: psnr(folder, "a.mp4", 2 * step - 0.5, f"{step}.png") for step in steps}
    worst = min(ours, key=ours.__getitem__)
    measure([*FFMPEG, "-i", f"{worst}.png", "-pix_fmt", "yuv420p", "raw.y4m"], folder)
    best = psnr(folder, "raw.y4m", 0, f"{worst}.png")
    return Figure("MP4, worst held frame", "dB", ours[worst], "raw yuv420p", best, at_least=36)


def beside_manim(folder: Path, mp4: Cost, draft: Cost, png_seconds: float) -> Iterator[Figure]:
    manim = shutil.which(os.environ.get("MANIM", "manim"))
    if manim is None:
        print("Manim is left out: put it on the PATH, or name it in MANIM.", file=sys.stderr)
        return
    command = [os.path.abspath(manim), "-qh", "--disable_caching", "--progress_bar", "none"]
    movie = measure([*command, MANIM_SCRIPT, "Walkthrough"], folder)
    still = measure([*command, "-s", MANIM_SCRIPT, "Walkthrough"], folder)
    size = file_megabytes(next(folder.glob("media/videos/*/*/Walkthrough.mp4")))
    yield Figure("MP4, time", "s", mp4.seconds, "Manim", movie.seconds, at_most=movie.seconds / 5)
    yield Figure("Draft, time", "s", draft.seconds, "Manim", movie.seconds,
                 at_most=movie.seconds / 10)
    yield Figure("MP4, memory", "MB", mp4.megabytes, "Manim", movie.megabytes)
    yield Figure("MP4, size", "MB", file_megabytes(folder / "a.mp4"), "Manim", size)
    ms = still.seconds * 1e3
    yield Figure("PNG, time", "ms", png_seconds * 1e3, "Manim", ms, at_most=ms / 20)


def video(build: Build) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def export(*options: str) -> Cost:
            return measure([build.nimstep, *WALKTHROUGH, *options], folder)

        still = "export nim 3 4 5 --force -o still.png".split()
        png = statistics.median(measure([build.nimstep, *still], folder).seconds for _ in range(5))
        floor = encoder_alone(folder)
        mp4 = export("-o", "a.mp4")
        size = file_megabytes(folder / "a.mp4")
        alone = "x264 alone"
        yield Figure("MP4, time", "s", mp4.seconds, alone, floor.seconds, at_most=2 * floor.seconds)
        yield Figure("MP4, memory", "MB", mp4.megabytes, alone, floor.megabytes, at_most=400)
        yield Figure("MP4, size a minute", "MB", size * 60 / SECONDS, alone,
                     file_megabytes(folder / "floor.mp4") * 60 / SECONDS, at_most=10)
        yield held_frames(build, folder)

        gif = export("-o", "a.gif")
        yield Figure("GIF, time", "s", gif.seconds, "MP4", mp4.seconds)
        yield Figure("GIF, size", "MB", file_megabytes(folder / "a.gif"), "MP4", size, at_most=3)
        draft = export("--draft", "-o", "draft.mp4")
        yield Figure("Draft, time", "s", draft.seconds, "MP4", mp4.seconds)
        yield from beside_manim(folder, mp4, draft, png)


def transparent(build: Build, folder: Path) -> Iterator[Figure]:
    for kind in ("mov", "webm"):
        options = f"export nim 3 4 5 --steps 1..2 --speak --force -o a.{kind}".split()
        solid = measure([build.nimstep, *options], folder)
        clear = measure([build.nimstep, *options, "--transparent"], folder)
        yield Figure(f"Transparent .{kind}, memory", "MB", clear.megabytes, "solid",
                     solid.megabytes, at_most=400)


def long_video(build: Build) -> Iterator[Figure]:
    """Ten times the steps may take ten times as long, and no more memory."""
    piles = [str(3 + i % 5) for i in range(10 * STEPS)]
    with tempfile.TemporaryDirectory() as name:
        for kind in ("mp4", "webm"):
            options = f"--move 0.5 --hold 1.5 --force -o a.{kind} --steps".split()
            command = [str(build.nimstep), "export", "nim", *piles, *options]
            short, long = (measure([*command, f"1..{steps}"], Path(name))
                           for steps in (STEPS, 10 * STEPS))
            yield Figure(f"5 minutes as .{kind}, time", "s", long.seconds, "30 s",
                         short.seconds, at_most=12 * short.seconds)
            yield Figure(f"5 minutes as .{kind}, memory", "MB", long.megabytes, "30 s",
                         short.megabytes, at_most=400)
        yield from transparent(build, Path(name))

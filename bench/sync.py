"""How far the window's sound is from its picture, through virtual speakers."""

import array
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from figure import Build, Figure
from video import FFMPEG
from window import launched, press, running, virtual_display, watch_window
from Xlib import XK, X
from Xlib.display import Display

RATE = 48_000
FLASHES = 5
MINUTES = 5

# A step's voice begins so long after its picture.
LEAD = 0.1


def deck_text() -> str:
    """Flashes with beeps, five minutes of a lesson in motion, and the flashes again."""
    dark = "[[scene]]\ncard = 'Dark'\nmove = 0\nhold = 1\n"
    flash = "[[scene]]\ncard = 'Light'\ntheme = 'light'\nmove = 0\naudio = 'beep.wav'\n"
    lesson = (f"[[scene]]\nlesson = 'nim'\nposition = {list(range(1, 100))}\n"
              f"steps = '1..{30 * MINUTES}'\nmove = 1\nhold = 1\n")
    flashes = (dark + flash) * FLASHES + dark
    return f"format = 2\n{flashes}{lesson}{flashes}"


@contextmanager
def virtual_speakers(folder: Path) -> Iterator[str]:
    """The address of a sound server that has them."""
    socket = folder / "socket"
    command: list[str | Path] = [
        "pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no",
        "--load=module-null-sink sink_name=speakers norewinds=1 rate=48000",
        f"--load=module-native-protocol-unix auth-anonymous=1 socket={socket}"]
    own = {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
    with running(command, env=os.environ | own, stderr=subprocess.DEVNULL):
        while not socket.exists():
            time.sleep(0.05)
        yield f"unix:{socket}"


def listen(server: str, beeps: list[float]) -> None:
    options = f"-s {server} -d speakers.monitor --rate={RATE} --channels=1 --latency-msec=4"
    with subprocess.Popen(["parec", *options.split()], stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL) as recorder:
        assert recorder.stdout
        while data := os.read(recorder.stdout.fileno(), 1 << 16):
            now = time.perf_counter()
            samples = array.array("h", data)
            loud = next((i for i, sample in enumerate(samples) if abs(sample) > 500), None)
            if loud is not None and (not beeps or now - beeps[-1] > 1):
                beeps.append(now - (len(samples) - loud) / RATE)


def watch_flashes(display: Display) -> list[float]:
    flashes: list[float] = []
    was_light = False
    while len(flashes) < FLASHES:
        pixel = display.screen().root.get_image(8, 600, 1, 1, X.ZPixmap, 0xFFFFFF).data
        is_light = min(pixel.encode("latin-1")[:3] if isinstance(pixel, str) else pixel[:3]) > 128
        if is_light and not was_light:
            flashes.append(time.perf_counter())
        was_light = is_light
        time.sleep(0.001)
    return flashes


def sync(build: Build) -> Iterator[Figure]:
    beeps: list[float] = []
    with tempfile.TemporaryDirectory() as name, virtual_display() as display:
        folder = Path(name)
        deck = folder / "d.toml"
        deck.write_text(deck_text())
        subprocess.run([*FFMPEG, *"-f lavfi -i sine=d=0.3 beep.wav".split()], cwd=name, check=True)
        with virtual_speakers(folder) as server, launched(
                display, build.nimstep, str(deck), PULSE_SERVER=server,
                SDL_AUDIODRIVER="pulseaudio", XDG_DATA_HOME=name):
            threading.Thread(target=listen, args=(server, beeps), daemon=True).start()
            watch_window(display, 720, 1280)
            time.sleep(2)
            press(display, XK.XK_space)
            flashes = watch_flashes(display)
            time.sleep(60 * MINUTES - 5)
            flashes += watch_flashes(display)
            time.sleep(1)
    gaps = [1e3 * (flash - (beep - LEAD)) for flash, beep in zip(flashes, beeps, strict=True)]
    first, last = (abs(statistics.median(some)) for some in (gaps[:FLASHES], gaps[FLASHES:]))
    print(f"The picture was late by {', '.join(f'{gap:.0f}' for gap in gaps)} ms", file=sys.stderr)
    yield Figure(f"Sound from picture in the window, after {MINUTES} minutes", "ms", last,
                 "at the start", first, at_most=1e3 / 60)

"""The real window, watched and driven from outside through an X server of its own."""

import os
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from figure import Build, Figure
from Xlib import XK, X
from Xlib.display import Display
from Xlib.ext import damage, xtest

FIRST_STAGE_HEIGHT = 720
PATIENCE_SECONDS = 20


@contextmanager
def running(command: list[str | Path], **options: Any) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def virtual_display() -> Iterator[Display]:
    command: list[str | Path] = ["Xvfb", "-displayfd", "1", "-br", "-screen", "0", "1920x1300x24"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        display = Display(f":{server.stdout.readline().strip()}")
        yield display
        display.close()


@contextmanager
def launched(display: Display, program: Path, *arguments: str,
             **variables: str) -> Iterator[tuple[int, float]]:
    """The process id, and the milliseconds until the black screen showed a picture."""
    root = display.screen().root

    def is_black() -> bool:
        return not any(root.get_image(800, 600, 1, 1, X.ZPixmap, 0xFFFFFF).data)

    while not is_black():
        time.sleep(0.01)
    environment = os.environ | variables
    # The user's own theme and window size must not count.
    environment |= {"DISPLAY": display.get_display_name(), "XDG_CONFIG_HOME": "/nonexistent"}
    start = time.perf_counter()
    with running([program, *arguments], env=environment) as process:
        while is_black():
            if process.poll() is not None or time.perf_counter() - start > PATIENCE_SECONDS:
                raise RuntimeError(f"{program} showed no picture")
            time.sleep(0.002)
        yield process.pid, (time.perf_counter() - start) * 1e3


def launch_ms(display: Display, program: Path, **variables: str) -> float:
    times = []
    for _ in range(5):
        with launched(display, program, **variables) as (_, milliseconds):
            times.append(milliseconds)
    return statistics.median(times)


def idle_percent(display: Display, program: Path) -> float:
    def cpu_seconds(pid: int) -> float:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    seconds = 3
    with launched(display, program) as (pid, _):
        time.sleep(1)
        before = cpu_seconds(pid)
        time.sleep(seconds)
        return 100 * (cpu_seconds(pid) - before) / seconds


def frames_drawn(display: Display) -> int:
    """Since it was last asked."""
    events = [display.next_event() for _ in range(display.pending_events())]
    # A frame may arrive in strips, and only one of them starts at the top.
    return sum(event.type == display.extension_event.DamageNotify and event.area.y == 0
               for event in events)


def watch_window(display: Display, stage_height: int = 1080, width: int = 1920) -> None:
    """Makes the window that size, gives it the keys, and asks to hear of its frames."""
    children = display.screen().root.query_tree().children
    shown = next(w for w in children if w.get_attributes().map_state == X.IsViewable)
    controls = shown.get_geometry().height - FIRST_STAGE_HEIGHT
    shown.configure(x=0, y=0, width=width, height=stage_height + controls)
    shown.set_input_focus(X.RevertToParent, X.CurrentTime)
    display.damage_query_version()
    shown.damage_create(damage.DamageReportRawRectangles)


def press(display: Display, key: int) -> None:
    code = display.keysym_to_keycode(key)
    xtest.fake_input(display, X.KeyPress, code)
    xtest.fake_input(display, X.KeyRelease, code)
    display.flush()


def count_frames(display: Display, key: int, presses: int, seconds: float) -> int:
    """Each press must come sooner than the motion of the one before would end."""
    frames = 0
    for _ in range(presses):
        press(display, key)
        time.sleep(seconds)
        frames += frames_drawn(display)
    return frames


def frames_per_second(display: Display, program: Path, *arguments: str, key: int = XK.XK_Right,
                      seconds: float = 0.5) -> float:
    with launched(display, program, *arguments):
        watch_window(display)
        count_frames(display, key, 2, seconds)
        start = time.perf_counter()
        return count_frames(display, key, 8, seconds) / (time.perf_counter() - start)


def window(build: Build) -> Iterator[Figure]:
    programs = build.nimstep, build.program("blank_window")
    blank = "blank window"
    with virtual_display() as display:
        ours, floor = (launch_ms(display, p) for p in programs)
        yield Figure("First picture", "ms", ours, blank, floor, at_most=250)
        ours, floor = (launch_ms(display, p, MESA_SHADER_CACHE_DISABLE="true") for p in programs)
        yield Figure("First picture, no shader cache", "ms", ours, blank, floor, at_most=250)
        ours, floor = (idle_percent(display, p) for p in programs)
        yield Figure("Idle, share of a core", "%", ours, blank, floor, at_most=1)
        ours, floor = (frames_per_second(display, p) for p in programs)
        yield Figure("Transitions in the window, 1080p", "fps", ours, blank, floor, at_least=60)

        lesson, step, seconds = subprocess.check_output(build.program("busiest"), text=True).split()
        ours = frames_per_second(display, build.nimstep, "open", lesson, "--step", step,
                                 key=XK.XK_j, seconds=0.97 * float(seconds))
        yield Figure(f"The busiest step, {lesson} {step}", "fps", ours, blank, floor, at_least=60)

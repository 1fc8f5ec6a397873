"""The deck editor in the real window, with an input waiting at every frame."""

import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from figure import Build, Figure
from window import frames_drawn, launched, press, virtual_display, watch_window
from Xlib import XK, X
from Xlib.display import Display
from Xlib.ext import xtest

LESSONS = "binary columns nim proof misere sum chalkboard".split()
INPUTS = 400
SECONDS_BETWEEN_INPUTS = 0.01

# With the bars, the window is then 1920x1080.
STAGE_HEIGHT = 964

Gesture = Callable[[Display, int], None]


def deck_text(slides: int) -> str:
    """No two slides are alike, so no thumbnail serves twice."""
    text = "format = 2\ntitle = 'A long class'\n"
    for n in range(slides):
        text += f"[[scene]]\nnotes = 'What to say at slide {n}.'\n"
        if n % 4 == 3:
            text += f"chapter = 'Part {n}'\ncard = 'Recap {n}'\npoints = ['One', 'Two', 'Three']\n"
        else:
            text += f"lesson = '{LESSONS[n % len(LESSONS)]}'\nheading = 'Slide {n}'\n"
            text += f"position = [{n % 7 + 1}, {n % 5 + 2}, {n % 11 + 3}]\n"
    return text


def walk(display: Display, n: int) -> None:
    press(display, XK.XK_Down if n // 99 % 2 == 0 else XK.XK_Up)


def type_words(display: Display, n: int) -> None:
    if n == 0:
        press(display, XK.XK_Return)
    letters = [XK.XK_a, XK.XK_b, XK.XK_c, XK.XK_d, XK.XK_space]
    press(display, letters[n % 5] if n // 40 % 2 == 0 else XK.XK_BackSpace)


def drag(display: Display, n: int) -> None:
    """From the first slide to the foot of the strip, which then scrolls."""
    xtest.fake_input(display, X.MotionNotify, x=130 + n % 2, y=min(180 + 8 * n, 960))
    if n == 0:
        xtest.fake_input(display, X.ButtonPress, 1)
    if n == INPUTS - 1:
        xtest.fake_input(display, X.ButtonRelease, 1)
    display.flush()


def frames_per_second(display: Display, build: Build, deck: Path, gesture: Gesture) -> float:
    with launched(display, build.nimstep, str(deck), XDG_DATA_HOME=f"{deck}.{gesture.__name__}"):
        watch_window(display, STAGE_HEIGHT)
        press(display, XK.XK_F2)
        time.sleep(1)
        frames_drawn(display)
        start = time.perf_counter()
        for n in range(INPUTS):
            gesture(display, n)
            time.sleep(SECONDS_BETWEEN_INPUTS)
        return frames_drawn(display) / (time.perf_counter() - start)


def editor(build: Build) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder, virtual_display() as display:
        long, short = Path(folder) / "long.toml", Path(folder) / "short.toml"
        long.write_text(deck_text(100))
        short.write_text(deck_text(3))
        gestures = {"typing": type_words, "going through them": walk, "dragging one": drag}
        for name, gesture in gestures.items():
            ours, floor = (frames_per_second(display, build, deck, gesture)
                           for deck in (long, short))
            yield Figure(f"100 slides at 1080p, {name}", "fps", ours, "3 slides", floor,
                         at_least=60)

"""Random keys, clicks and resizes through the real window. MONKEY_SEED chooses other ones."""

import os
import random
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from fence import can_fence, fence_in
from Xlib import XK, X
from Xlib.ext.xtest import fake_input

pytestmark = pytest.mark.skipif(not can_fence(), reason="without Landlock it could write anywhere")

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
ROUNDS = 3
INPUTS_A_ROUND = 1200

KEYS = [
    *"abcdefghijklmnopqrstuvwxyz0123456789",
    *"space slash minus equal comma period Tab Home End Insert Delete BackSpace".split(),
    *"Prior Next F1 F2 F2 F5 bracketleft bracketright".split(),
    *(f"Shift_L+{name}" for name in "e h l m n p r s Tab slash".split()),
    *(f"Control_L+{letter}" for letter in "abcdnpvzyueors"),
    *"Left Right Right Up Down Down Return Return Escape Escape".split() * 3,
]
SIZES = [(1024, 600), (1024, 600), (1280, 836), (700, 900), (400, 300), (40, 30)]


class Monkey:
    def __init__(self, app, seed):
        self.app = app
        self.x = app.desktop.x
        self.dice = random.Random(seed)
        self.size = SIZES[0]
        self.titles = set()

    def key(self):
        names = self.dice.choice(KEYS).split("+")
        codes = [self.x.keysym_to_keycode(XK.string_to_keysym(name)) for name in names]
        for code in codes:
            fake_input(self.x, X.KeyPress, code)
        for code in reversed(codes):
            fake_input(self.x, X.KeyRelease, code)

    def move(self):
        """The bars are thin, and have most of the controls."""
        width, height = self.size
        y = self.dice.choice([26, height - 24, *self.dice.choices(range(height), k=3)])
        fake_input(self.x, X.MotionNotify, x=self.dice.randrange(width), y=y)

    def click(self):
        """Left, right or the wheel; now and then a drag."""
        button = self.dice.choice([1, 1, 1, 1, 1, 3, 4, 5])
        self.move()
        fake_input(self.x, X.ButtonPress, button)
        if self.dice.random() < 0.15:
            self.move()
        fake_input(self.x, X.ButtonRelease, button)

    def resize(self):
        self.size = self.dice.choice(SIZES)
        self.app.resize(*self.size)

    def play(self, inputs):
        acts = self.dice.choices([self.key, self.click, self.move, self.resize], [60, 30, 9, 1],
                                 k=inputs)
        self.app.resize(*self.size)
        for count, act in enumerate(acts, 1):
            act()
            if count % 10 == 0:
                self.app.catch_up()
                self.titles.add(self.app.title())


def megabytes_at_rest(app):
    app.press(*["Escape"] * 5)
    app.resize(*SIZES[0])
    app.catch_up()
    status = Path(f"/proc/{app.process.pid}/status").read_text()
    return int(re.search(r"RssAnon:\s*(\d+)", status)[1]) / 1024


def test_the_fence_holds(tmp_path):
    (tmp_path / "inside").mkdir()
    subprocess.run(["touch", "a", "../b"], cwd=tmp_path / "inside", capture_output=True,
                   preexec_fn=lambda: fence_in(Path.cwd()))
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["a", "inside"]


def test_a_monkey_brings_no_crash_and_no_growth(launch, home, tmp_path, monkeypatch):
    # With no ffmpeg to be found, a video fails at once however long it was to be.
    tools = tmp_path / "bin"
    tools.mkdir()
    (tools / "xdotool").symlink_to(shutil.which("xdotool"))
    monkeypatch.setenv("PATH", str(tools))
    monkeypatch.delenv("XDG_CACHE_HOME")
    # Some builds of Mesa keep their memory in a file there, so it must be inside the fence.
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(home))
    # Left to itself, glibc holds on to some 20 MB of freed blocks at one time and not at another.
    monkeypatch.setenv("MALLOC_MMAP_THRESHOLD_", "65536")
    monkeypatch.setenv("MALLOC_ARENA_MAX", "1")

    app = launch("columns", prepare=lambda: fence_in(Path.cwd(), home))
    shutil.copy(EXAMPLES / "warm-up.toml", app.folder)
    monkey = Monkey(app, os.environ.get("MONKEY_SEED", "1"))
    sizes = []
    for _ in range(ROUNDS):
        app.drop(app.folder / "warm-up.toml")
        monkey.play(INPUTS_A_ROUND)
        sizes.append(megabytes_at_rest(app))

    assert len(monkey.titles) > 10, "its inputs led nowhere"
    # The first round fills the caches: shaders, glyphs, undo.
    assert min(sizes[1:]) < sizes[0] + 16, sizes

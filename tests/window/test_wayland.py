"""The window under a headless Sway, with a plain screen and a small dense one.

GLFW has Wayland from 3.4 on. NIMSTEP_GLFW may name such a library, in place of the system's.
"""

import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
from desktop import wait_for

NOBODY = 65534
KEY_NUMBERS = {"space": 57, "F5": 63, "F6": 64, "Right": 106}  # In Linux.
SWAY = """
xwayland disable
default_border none
output HEADLESS-1 resolution {} position 0 0
output HEADLESS-2 resolution 2200x1300 position 2200 0 scale 2
for_window [app_id="nimstep"] floating enable
"""


class Sway:
    def __init__(self, folder, first_screen):
        (folder / "config").write_text(SWAY.format(first_screen))
        self.env = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
        self.env |= {"XDG_RUNTIME_DIR": str(folder), "SWAYSOCK": str(folder / "ipc")}
        headless = {"WLR_BACKENDS": "headless", "WLR_HEADLESS_OUTPUTS": "2",
                    "WLR_RENDERER": "pixman", "WLR_LIBINPUT_NO_DEVICES": "1"}
        # It does not run as root.
        user = NOBODY if os.geteuid() == 0 else None
        if user:
            os.chown(folder, user, user)
        self.programs = [subprocess.Popen(
            ["sway", "-c", folder / "config"], env=self.env | headless, user=user, group=user,
            stderr=subprocess.DEVNULL)]
        wait_for((folder / "ipc").exists, "Sway")
        socket = wait_for(lambda: next(folder.glob("wayland-?"), None), "its socket")
        self.env["WAYLAND_DISPLAY"] = socket.name
        # A keyboard that stays, since a window would miss the first key of one that has just come.
        self.start("wtype", "-s", "3600000")
        wait_for(lambda: self.ask("-t", "get_inputs"), "the keyboard")

    def start(self, *command, **more):
        self.programs.append(subprocess.Popen(command, env=self.env | more))
        return self.programs[-1]

    def ask(self, *words):
        return json.loads(subprocess.check_output(["swaymsg", "-r", *words], env=self.env))

    def press(self, key):
        # GLFW goes by a key's number, and wtype numbers keys as it meets them. So it first lets
        # go of enough others.
        others = [word for n in range(1, KEY_NUMBERS[key]) for word in ("-p", f"U{0x4E00 + n:X}")]
        subprocess.run(["wtype", *others, "-k", key], env=self.env, check=True)

    def windows(self):
        """Each with the name of its screen."""
        return [window | {"screen": screen["name"]}
                for screen in self.ask("-t", "get_tree")["nodes"] for space in screen["nodes"]
                for window in space["floating_nodes"] + space["nodes"]]

    def window(self):
        return next(iter(self.windows()), None)


@pytest.fixture
def open_under_sway(nimstep, needs):
    needs("sway")
    folder = tempfile.TemporaryDirectory()
    started = []

    def start(*arguments, first_screen="1600x900"):
        sway = Sway(Path(folder.name), first_screen)
        started.append(sway)
        program = sway.start(nimstep, "open", *arguments, LD_PRELOAD=os.getenv("NIMSTEP_GLFW", ""))
        wait_for(lambda: sway.window() or program.poll() is not None, "a window")
        if program.poll() == 1 and "NIMSTEP_GLFW" not in os.environ:
            pytest.skip("this GLFW has no Wayland")
        return sway

    yield start
    for program in reversed(started[0].programs):
        program.kill()
        program.wait()
    folder.cleanup()


def test_full_screen_takes_the_screen_that_the_window_is_on(open_under_sway):
    sway = open_under_sway()

    def screen_taken_from(screen):
        sway.ask(f"move container to output {screen}; focus output {screen}")
        time.sleep(0.5)  # Nothing says when the move is done, so a slow one is tried again.
        sway.press("F5")
        taken = wait_for(lambda: sway.window()["fullscreen_mode"] and sway.window(), "full screen")
        sway.press("F5")
        wait_for(lambda: not sway.window()["fullscreen_mode"], "a window again")
        return taken["screen"]

    for screen in ("HEADLESS-2", "HEADLESS-1"):
        assert any(screen_taken_from(screen) == screen for _ in range(5))


def test_the_presenter_and_the_room_have_a_screen_each(open_under_sway, tmp_path):
    deck = tmp_path / "deck.toml"
    deck.write_text('format = 2\n[[scene]]\ncard = "One"\n[[scene]]\ncard = "Two"\n')
    sway = open_under_sway(deck)
    sway.press("F6")
    wait_for(lambda: len({window["screen"] for window in sway.windows()
                          if window["fullscreen_mode"]}) == 2, "both screens filled")
    sway.press("Right")
    wait_for(lambda: any(window["name"].startswith("Two") for window in sway.windows()), "a step")


def test_a_covered_window_plays_on(open_under_sway, tmp_path):
    deck = tmp_path / "deck.toml"
    deck.write_text("format = 1\nhold = 1\n" + "".join(
        f'[[scene]]\ncard = "{name}"\n' for name in ("One", "Two", "Three", "Four")))
    sway = open_under_sway(deck)
    sway.press("space")
    sway.ask("workspace 9")
    wait_for(lambda: sway.window()["name"].startswith("Four"), "the last card")


def test_the_window_fits_a_dense_screen(open_under_sway):
    place = open_under_sway(first_screen="2200x1300 scale 2").window()["geometry"]
    assert 1024 <= place["width"] <= 1100 and 600 <= place["height"] <= 650

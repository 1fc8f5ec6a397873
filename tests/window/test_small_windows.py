"""A window manager may ignore the least size that a window asks for, or hide the window."""

import pytest
from Xlib import Xutil

# The menus, the help, the field, the rule editor, and the dialogs for files.
OPENERS = "m v e o f g shift+r F1 slash ctrl+u ctrl+e ctrl+o ctrl+r".split()


@pytest.mark.parametrize("size", [(1, 1), (60, 130), (1900, 3), (3, 1200), (320, 240)], ids=str)
def test_a_tiny_window_takes_every_key_and_recovers(launch, size):
    app = launch("sum")
    usual = app.picture().size
    app.resize(*size)
    app.move(size[0] // 2, size[1] // 2)
    for key in OPENERS:
        app.press(key)
        app.catch_up()
        app.press("Escape")
    app.press("End")
    app.catch_up()
    app.resize(*usual)
    app.move(2, 2)
    app.shows("last", lesson="sum")


def test_a_minimised_window_plays_on_and_can_be_closed(launch):
    app = launch("nim", "--step", "move/take")

    def minimise():
        app.window.unmap()
        app.window.set_wm_state(state=Xutil.IconicState, icon=0)
        app.catch_up()

    app.press("space")
    minimise()
    app.window.map()
    app.window.set_wm_state(state=Xutil.NormalState, icon=0)
    app.catch_up()
    app.shows("last")
    minimise()
    app.ask_to_close()
    assert app.process.wait(45) == 0


@pytest.mark.parametrize(
    "lesson", "binary columns nim proof misere grundy sum chalkboard pitfalls".split())
def test_at_1366x768_no_chapters_name_is_cut_and_no_message_covers_the_title(launch, lesson):
    app = launch(lesson)
    app.resize(1366, 768)
    app.paste("-1")
    app.wait(lambda: app.box("help")[2] > 1300, "the new size")
    assert app.box("notice")[1] > app.box("stage/title")[3]
    assert [name for name in app.places() if name.endswith("…")] == []


def test_the_editor_takes_every_key_in_a_tiny_window(launch):
    app = launch("nim")
    app.press("F2")
    for size in [(1, 1), (60, 130), (1900, 3), (600, 300), (1024, 600)]:
        app.resize(*size)
        app.press(*"Return a Up Home Tab Escape n Escape a Escape Right F1 Escape".split())
        app.catch_up()
    app.says("Editing")

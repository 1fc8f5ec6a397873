import re
import tomllib
from functools import reduce
from operator import xor

import pytest


@pytest.fixture
def settings(home):
    path = home / ".config/nimstep/settings.toml"
    path.parent.mkdir(parents=True)
    return path


def kept(path):
    return tomllib.loads(path.read_text()) if path.exists() else {}


def leave(app):
    app.ask_to_close()
    assert app.process.wait(30) == 0
    app.close()


def test_the_next_window_is_as_the_last_was_left(launch, settings):
    app = launch()
    app.resize(1100, 700)
    app.press("t", "l", "plus")
    app.shows(1, "--theme", "light", "--lang", "cpp")
    leave(app)
    assert kept(settings)["speed"] > 100
    again = launch()
    assert again.picture().size == (1100, 700)
    again.shows(1, "--theme", "light", "--lang", "cpp")


def test_an_option_holds_for_one_run_and_exports_ignore_the_settings(launch, settings, run):
    plain = run("trace").stdout
    settings.write_text("format = 1\ntheme = 'light'\nlang = 'cpp'\n")
    assert run("trace").stdout == plain
    app = launch("--theme", "contrast")
    app.press("l")
    app.shows(1, "--theme", "contrast", "--lang", "javascript")
    leave(app)
    assert (kept(settings)["theme"], kept(settings)["lang"]) == ("light", "javascript")


def test_a_recent_deck_is_in_the_file_menu(launch, tmp_path):
    deck = tmp_path / "talk.toml"
    deck.write_text("format = 1\n[[scene]]\ncard = 'Welcome'\n")
    leave(launch(str(deck)))
    app = launch()
    app.choose("file", deck.name)
    app.says("Welcome")


def test_newer_settings_are_set_aside_with_a_message(launch, settings):
    settings.write_text("format = 2\n")
    launch().shows_error()
    assert settings.with_name("settings.toml.set-aside-1").read_text() == "format = 2\n"


def test_a_home_that_cannot_be_written_stops_nothing(launch, home):
    (home / ".config").write_text("a file, so not even root can make a folder here")
    app = launch()
    app.press("l")
    app.shows_error()
    app.press("Escape", "Right")
    app.shows(2, "--lang", "cpp")


def test_practice_is_graded_and_kept_and_shows_its_lesson(app, home):
    def asked():
        app.says("What is the nim-sum of")
        return re.findall(r"\d+", app.title())

    app.choose("lesson", "Practice")
    app.says("Practice")
    app.click("Topic/nim", "Level/2", "Start")
    app.type(str(reduce(xor, map(int, asked()))))
    app.press("Return")
    app.wait(lambda: "What is" not in app.title(), "the answer")
    app.press("Return")
    piles = asked()
    app.press("r")  # An exercise cannot be dealt away.
    app.press("x")
    app.says("Nim walkthrough")
    assert app.field_text().split() == piles
    app.press("n")
    asked()
    [drill] = kept(home / ".local/share/nimstep/progress.toml")["drill"]
    assert drill == {"id": "nim-sum", "asked": 2, "right": 1, "streak": 0}

"""Keys are pressed by their place, as X numbers them, under each layout."""

import subprocess

import pytest
from Xlib import X
from Xlib.ext.xtest import fake_input

# By the names that they have on a US keyboard.
SHIFT, ALT, ALT_GR, NUM_LOCK = 50, 64, 108, 77
E, T, M, SEMICOLON, COMMA, PERIOD = 26, 28, 58, 47, 59, 60
KEYPAD_LEFT, KEYPAD_RIGHT, KEYPAD_END = 83, 85, 87


@pytest.fixture
def with_layout(launch, desktop, needs):
    needs("setxkbmap")

    def start(layout):
        subprocess.run(["setxkbmap", *layout.split()], env=desktop.env, check=True)
        return launch()

    yield start
    subprocess.run(["setxkbmap", "us"], env=desktop.env, check=True)


def hold(app, *places):
    for kind, order in ((X.KeyPress, places), (X.KeyRelease, reversed(places))):
        for place in order:
            fake_input(app.desktop.x, kind, place, time=4)
    app.desktop.x.sync()
    app.catch_up()


def has_menu(app):
    return any(name.startswith("row/") for name in app.places())


def test_on_azerty_punctuation_fires_only_its_own_shortcut(with_layout, home):
    app = with_layout("fr")
    for keys in ((M,), (PERIOD,), (ALT_GR, E), (ALT, E)):  # , : € and the desktop's Alt+E
        hold(app, *keys)
        assert not has_menu(app) and "Blank" not in app.title()
    hold(app, SHIFT, M)  # ?
    assert "help" in app.places() and not (home / ".config/nimstep/settings.toml").exists()
    hold(app, SHIFT, M)
    hold(app, SHIFT, COMMA)  # .
    app.says("Blank")
    hold(app, SHIFT, COMMA)
    hold(app, SEMICOLON)  # M
    assert has_menu(app)


def test_on_dvorak_the_full_stop_blanks_the_screen_and_opens_no_menu(with_layout):
    app = with_layout("us dvorak")
    hold(app, E)
    app.says("Blank")
    hold(app, E)
    app.shows(1)
    assert not has_menu(app)


def test_without_latin_letters_a_shortcut_goes_by_its_place(with_layout):
    app = with_layout("ru")
    hold(app, T)
    app.shows(1, "--theme", "light")
    hold(app, PERIOD)
    app.says("Blank")


def test_the_keypad_steps_with_num_lock_off_and_types_with_it_on(with_layout):
    app = with_layout("us")
    for place in (KEYPAD_RIGHT, KEYPAD_RIGHT, KEYPAD_LEFT):
        hold(app, place)
    app.shows(2)
    app.click("field")
    for place in (NUM_LOCK, KEYPAD_END, KEYPAD_RIGHT, NUM_LOCK):
        hold(app, place)
    app.press("Return")
    app.shows(1, "16")

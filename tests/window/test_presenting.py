import subprocess

import pytest
from driver import TOP_BAR, alike, exported
from Xlib import Xatom

SCREEN = (1920, 1280)


def fills_the_screen(app, step, *arguments):
    expected = exported(app.program, SCREEN, ("nim", *arguments, "--step", str(step)))
    app.wait(lambda: app.picture().size == SCREEN, "the whole screen")
    app.wait(lambda: alike(app.picture(), expected), f"step {step} alone")


def is_black(app):
    return app.picture().getbbox() is None


def top_bar_height(app):
    picture = app.picture()
    bar = picture.getpixel((0, 0))
    return next((y for y in range(picture.height) if picture.getpixel((0, y)) != bar), None)


def test_a_clicker_presents_the_stage_alone_and_escape_gives_the_window_back(app):
    size = app.picture().size
    app.press("F5")
    fills_the_screen(app, 1)
    app.press("Next", "Next", "Prior")
    fills_the_screen(app, 2)
    app.press("Escape")
    app.wait(lambda: app.picture().size == size, "the old size")
    app.shows(2)


def test_in_full_screen_a_click_steps_and_the_menus_and_the_field_still_work(app):
    app.choose("present", "Full screen")
    fills_the_screen(app, 1)
    app.click("stage/title")
    fills_the_screen(app, 2)
    app.choose_by_key("v", "C++")
    fills_the_screen(app, 2, "--lang", "cpp")
    app.press("u", "slash")
    app.type("7 9")
    app.press("Return")
    fills_the_screen(app, 1, "7 9", "--lang", "cpp")


def test_in_full_screen_the_edge_calls_up_the_bars(app):
    app.press("F5")
    fills_the_screen(app, 1)
    app.move(900, 120)
    app.press("Next")
    fills_the_screen(app, 2)
    app.move(900, 0)
    app.wait(lambda: top_bar_height(app), "the bars")
    app.move(900, 120)
    fills_the_screen(app, 2)


@pytest.mark.parametrize("blank, wake", [("b", "b"), ("period", "Next"), ("b", "Escape")])
def test_the_key_that_ends_a_blank_screen_does_nothing_else(app, blank, wake):
    app.press("Right", blank)
    app.wait(lambda: is_black(app), "a black window")
    app.press(wake)
    app.shows(2)


def test_a_click_ends_a_blank_screen(app):
    app.press("b")
    app.wait(lambda: is_black(app), "a black window")
    app.click("stage/title")
    app.shows(1)


def test_the_spotlight_dims_all_but_what_is_near_the_pointer(launch):
    app = launch("nim", "--theme", "light")
    near, far = (640, 10), (5, 700)
    ground = app.stage().getpixel(far)
    app.move(near[0], near[1] + TOP_BAR)
    app.press("shift+s")
    app.wait(lambda: sum(app.stage().getpixel(far)) < sum(ground) / 2, "the stage to dim")
    assert app.stage().getpixel(near) == ground
    app.press("shift+s")
    app.shows(1, "--theme", "light")


def test_keys_hide_the_listing_and_the_narration(app):
    app.press("Right", "shift+l")
    app.shows(2, "--hide", "listing")
    app.press("shift+n")
    app.shows(2, "--hide", "narration,listing")
    app.press("shift+l")
    app.shows(2, "--hide", "narration")


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_question_for_the_room_is_revealed_by_the_next_click(launch, by_mouse):
    app = launch("nim", "--step", "verdict")
    app.press("Left", "a")
    app.says("?")
    if by_mouse:
        app.click("stage/title")
    else:
        app.press("Next")
    app.shows("verdict")


def test_with_reduced_motion_no_picture_comes_between_two_steps(app):
    ends = [exported(app.program, app.stage().size, ("nim", "--step", s)) for s in ("1", "2")]
    # At a quarter of the speed, a transition could not pass unseen.
    app.press("minus", "minus", "minus", "shift+m", "Escape")
    app.shows(1)
    app.press("Right")

    def has_arrived():
        stage = app.stage()
        assert any(alike(stage, end) for end in ends)
        return alike(stage, ends[1])

    app.wait(has_arrived, "the next step")


def test_the_controls_take_the_theme(app):
    app.press("t")
    app.wait(lambda: min(app.picture().getpixel((0, 0))) > 200, "a light bar")
    app.press("t")
    app.wait(lambda: app.picture().getpixel((0, 0)) == (0, 0, 0), "a black bar")


@pytest.fixture
def dense_monitor(desktop):
    """144 dots an inch, where 96 is a scale of 1."""
    resources = desktop.x.intern_atom("RESOURCE_MANAGER")
    desktop.root.change_property(resources, Xatom.STRING, 8, b"Xft.dpi:\t144\n")
    desktop.x.sync()
    yield
    desktop.root.delete_property(resources)
    desktop.x.sync()


def test_the_controls_follow_the_monitors_scale(dense_monitor, launch):
    app = launch()
    app.resize(1536, 900)
    app.wait(lambda: app.picture().size == (1536, 900), "the least size at this scale")
    app.wait(lambda: top_bar_height(app) == TOP_BAR * 1.5, "larger controls")


def test_the_scale_option_overrides_the_monitor(dense_monitor, launch):
    app = launch("--scale", "1")
    assert app.picture().width == 1280
    app.shows(1)


def test_a_scale_from_the_menu_makes_the_window_large_enough_for_it(app):
    app.choose("view", "150%")
    app.wait(lambda: app.picture().size == (1536, 900), "a larger window")
    app.wait(lambda: top_bar_height(app) == TOP_BAR * 1.5, "larger controls")


def test_the_controls_are_still_drawn_at_a_new_scale_after_a_busier_picture(app):
    plain = app.still_stage()
    app.press("F1")
    app.wait(lambda: app.stage() != plain, "the help")
    app.press("Escape")
    app.resize(1600, 1000)
    app.wait(lambda: top_bar_height(app) == TOP_BAR * 1.25, "larger controls")


@pytest.mark.parametrize("scale", ["0", "150", "nan", "big", ""])
def test_a_bad_scale_is_refused(nimstep, desktop, scale):
    command = [nimstep, "open", "--scale", scale]
    result = subprocess.run(command, env=desktop.env, capture_output=True, text=True, timeout=45)
    assert result.returncode == 2
    assert "from 0.75 to 4" in result.stderr

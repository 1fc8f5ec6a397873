import pytest
from driver import ORANGE, alike, exported, has_colour
from two_screens import LAPTOP, PROJECTOR, TwoScreens

PEN = (0xFF, 0x5C, 0x77)


@pytest.fixture
def desktop(needs, tmp_path_factory):
    needs("openbox")
    screens = TwoScreens(tmp_path_factory.mktemp("xorg"))
    yield screens
    screens.close()


@pytest.fixture
def app(launch, desktop):
    """On the laptop, which is where the mouse is."""
    return launch("nim", mouse=(600, 300))


def fills(app, screen, step):
    size = (screen[2] - screen[0], screen[3] - screen[1])
    expected = exported(app.program, size, ("nim", "--step", str(step)))
    app.wait(lambda: alike(app.desktop.screen(screen), expected), f"step {step} on {screen}")


def presenter_place(app, name, screen=LAPTOP):
    """Once that window fills its screen, its last button is near the foot."""
    app.wait(lambda: app.box("presenter/control/End")[3] > screen[3] - 30, "it to fill its screen")
    x, y = app.place_of("presenter/" + name)
    return screen[0] + x, y


def click_for_presenter(app, name, screen=LAPTOP):
    app.desktop.xdotool("mousemove", *presenter_place(app, name, screen), "click", 1)


def test_the_room_sees_the_stage_and_the_presenter_runs_it_from_her_own_screen(app):
    app.press("F6")
    fills(app, PROJECTOR, 1)
    click_for_presenter(app, "control/→")
    fills(app, PROJECTOR, 2)
    app.press("Next", "u")
    app.box("presenter/control/Lock")
    app.paste("-1")
    app.wait(lambda: any(name.startswith("presenter/notice") for name in app.places()), "a notice")
    fills(app, PROJECTOR, 3)

    click_for_presenter(app, "control/Pen")
    x, y = presenter_place(app, "now")
    app.desktop.xdotool("mousemove", x, y, "mousedown", 1, "mousemove", x + 90, y, "mouseup", 1)
    app.wait(lambda: app.desktop.screen(PROJECTOR).getpixel((690, 360)) == PEN, "ink")
    click_for_presenter(app, "control/Erase")

    click_for_presenter(app, "control/Swap screens")
    fills(app, LAPTOP, 3)
    click_for_presenter(app, "control/End", PROJECTOR)
    app.wait(lambda: len(app.desktop.windows()) == 1, "the presenter's window to close")


def test_an_unplugged_screen_brings_the_stage_back_with_a_message(app):
    app.choose("present", "Show on DUMMY1")
    fills(app, PROJECTOR, 1)
    app.press("Next")
    fills(app, PROJECTOR, 2)
    app.desktop.xrandr("--output DUMMY1 --off")
    app.wait(lambda: "notice" in app.places() and has_colour(app.desktop.screen(LAPTOP), ORANGE),
             "a message on the laptop")
    app.press("Escape", "F5")
    fills(app, LAPTOP, 2)

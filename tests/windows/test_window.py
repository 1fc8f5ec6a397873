"""The window under Wine, by real keys."""

import shutil
import tomllib

import pytest
from desktop import wait_for
from driver import TOP_BAR, TRANSPORT, alike, exported
from PIL import Image
from wine import on_windows


@pytest.fixture
def launch(wine, folder):
    started = []

    def launch(*arguments, title="nimstep"):
        started.append(wine.start("open", *arguments, cwd=folder))
        window = wine.window(title)
        wait_for(lambda: wine.desktop.picture(window).getbbox(), "a picture")
        return started[-1], window

    wine.desktop.xdotool("mousemove", 1919, 1279)
    yield launch
    for program in started:
        program.kill()
        program.wait()
    wait_for(lambda: not wine.windows(), "its windows to close")
    shutil.rmtree(wine.user_folder(), ignore_errors=True)


def shows(wine, window, nimstep, *arguments):
    """Waits until the stage is what Linux's export draws."""
    def is_shown():
        picture = wine.desktop.picture(window)
        stage = picture.crop((0, TOP_BAR, picture.width, picture.height - TRANSPORT))
        return alike(stage, exported(nimstep, stage.size, arguments))

    wait_for(is_shown, " ".join(arguments))


def name_a_file(wine, title, name):
    """In the system's own dialog. It is pasted, since the keyboard has none of these letters."""
    wine.desktop.copy(name)
    wine.window(f"^{title}$")
    wine.press("Home", "shift+End", "ctrl+v", "Return")
    wait_for(lambda: title not in wine.windows(), "the dialog to close")


def test_keys_step_type_piles_and_win_a_match(wine, launch, nimstep):
    _, window = launch("nim", "13", "6", "8")
    wine.press("Right", "Right", "Right", "Left")
    shows(wine, window, nimstep, "nim", "13", "6", "8", "--step", "3")
    wine.type("/0 4")
    wine.press("Right")
    shows(wine, window, nimstep, "nim", "0", "4", "--step", "2")
    wine.type("p1 4")
    wine.window("You win")


def test_a_deck_is_saved_and_opened_again_under_an_awkward_path(wine, launch, folder):
    deck = folder / "урок 尼姆.toml"
    program, _ = launch("misere", "1", "1", "6")
    wine.press("ctrl+s")
    name_a_file(wine, "Save the deck", on_windows(deck))
    wait_for(deck.exists, "the deck")
    assert tomllib.loads(deck.read_text("utf-8"))["scene"][0]["position"] == [1, 1, 6]

    # Over the file that is there.
    wine.window("Misère")
    wine.press("Up", "ctrl+s")
    wait_for(lambda: "[1, 1, 7]" in deck.read_text("utf-8"), "the change to be saved")
    wine.press("alt+F4")
    assert program.wait(30) == 0
    assert [file.name for file in folder.iterdir()] == [deck.name]
    assert tomllib.loads((wine.user_folder() / "settings.toml").read_text("utf-8"))[
        "recent_decks"] == [on_windows(deck)]

    launch(title="Nim walkthrough")
    wine.press("ctrl+o")
    name_a_file(wine, "Open a deck", on_windows(deck))
    wine.window("Misère")
    wine.press("p")
    wine.window("Your turn")
    wine.type("2 7")  # Only the pile as it was saved has so many.
    wine.window("7 from pile 2")


def test_the_window_exports_on_another_thread_twice(wine, launch, nimstep, folder):
    launch("nim", "3", "4", "5")
    for name in ("1.png", "2.png"):
        wine.window("Nim walkthrough")
        wine.press("ctrl+e")
        wine.window("Export")
        # From MP4 to PNG, which then stays.
        wine.press(*["Right"] * 3 * (name == "1.png"), "Return")
        name_a_file(wine, "Export to", on_windows(folder / name))
        wait_for((folder / name).exists, name)
        picture = Image.open(folder / name).convert("RGB")
        assert alike(picture, exported(nimstep, picture.size, ("nim", "--step", "1")))


def test_unsaved_work_is_offered_after_a_kill_and_not_while_its_window_is_open(
    wine, launch, folder
):
    (folder / "a.toml").write_text('format = 2\n[[scene]]\nlesson = "nim"\n')
    first, _ = launch("a.toml")
    wine.press("Up")
    wait_for(lambda: list(wine.user_folder().glob("recovery/*/deck.toml")), "a recovery copy")
    second, _ = launch("wythoff", title="Wythoff")
    assert not any("Recover" in title for title in wine.windows())
    for program in (first, second):
        program.kill()
    wait_for(lambda: not wine.windows(), "its windows to close")
    launch(title="Recover unsaved work")

"""A deck made with keys and mouse, and read back as TOML."""

import subprocess
import tomllib

import pytest
from driver import has_colour
from PIL import Image


@pytest.fixture
def editor(app):
    app.press("ctrl+n")
    app.type("First")
    app.press("Return")
    return app


def saved(app):
    app.press("ctrl+s")
    if not (app.folder / "mine.toml").exists():
        app.choose_file("mine")
    app.says("mine.toml – nimstep")
    return tomllib.loads((app.folder / "mine.toml").read_text())["scene"]


def add_card(app, heading):
    app.choose("add", "Title card")
    app.type(heading)
    app.press("Return")


def test_slides_are_dragged_duplicated_and_deleted_with_the_mouse(editor):
    add_card(editor, "Second")
    add_card(editor, "Third")
    editor.drag(editor.place_of("slide/3"), editor.place_of("slide/1"))
    editor.point_at("slide/2")
    editor.mouse_button(3)
    editor.click("row/Duplicate", "slide/4")
    editor.choose("arrange", "Delete")
    assert [slide["card"] for slide in saved(editor)] == ["Third", "First", "First"]
    editor.click("Undo", "Undo", "Undo")
    editor.says("unsaved")
    assert [slide["card"] for slide in saved(editor)] == ["First", "Second", "Third"]


def test_a_lesson_is_cut_down_and_reworded(editor):
    editor.choose("add", "Nim walkthrough")
    editor.enter("13 6 8")
    editor.click("step/fold/1/pile", "From this step", "step/verdict", "To this step")
    editor.click("tick/fold/2/pile", "step/verdict")
    editor.click_at(*editor.place_of("notes"))
    editor.type("Slowly")
    editor.press("Escape", "Return", "ctrl+a")
    editor.type("Won at last")
    left, top, _, bottom = editor.box("text")
    editor.move(left + 16, top + 20)
    editor.desktop.xdotool("click", "--repeat", 2, "--delay", 30, 1)
    editor.click("Odd")
    editor.press("End", "shift+Home", "Right")
    editor.type("!")
    assert saved(editor)[1] == {
        "lesson": "nim", "position": [13, 6, 8], "steps": "fold/1/pile..verdict", "notes": "Slowly",
        "step": {"fold/2/pile": {"leave-out": True}, "verdict": {"say": "[odd:Won] at last!"}}}


def test_a_question_is_written_by_keys_and_put_to_the_room(editor):
    editor.choose_by_key("n", "Question")
    editor.type("Which is even?\t3\tOne is left.\t4\tTwo pairs.")
    editor.press("Return", "2")
    assert saved(editor)[1] == {"card": "Which is even?", "choice": [
        {"text": "3", "reason": "One is left."},
        {"text": "4", "right": True, "reason": "Two pairs."}]}
    editor.press("F5")
    editor.wait(lambda: editor.picture().width == 1920, "full screen")
    editor.click("stage/card/choice/1")
    editor.wait(lambda: any("choice/0/reason" in name for name in editor.places()), "the reasons")


def test_a_dropped_image_is_on_the_card_and_in_its_thumbnail(editor):
    green = (10, 200, 60)
    Image.new("RGB", (300, 200), green).save(editor.folder / "a b.png")
    editor.drop(editor.folder / "a b.png")
    for place in ("slide/1", "stage/card/image"):
        editor.wait(lambda: editor.picture().getpixel(editor.place_of(place)) == green, place)
    assert saved(editor)[0]["image"] == "a b.png"


def test_words_that_do_not_fit_mark_their_slide(editor):
    orange = (0xF0, 0xA8, 0x30)
    assert not has_colour(editor.picture().crop(editor.box("slide/1")), orange)
    editor.press("Return")
    editor.paste("and more " * 200)
    editor.press("Escape")
    editor.wait(lambda: has_colour(editor.picture().crop(editor.box("slide/1")), orange), "a mark")
    editor.click("fault")
    editor.box("typing")


def text_of(app, name):
    app.wait((app.folder / name).exists, name)
    return subprocess.check_output(["pdftotext", app.folder / name, "-"], text=True)


def test_slides_and_a_sheet_are_printed_from_the_window(editor):
    editor.choose("add", "Nim walkthrough")
    editor.click("Export…", "Format/PDF", "Pages/One for each slide", "Choose a file…")
    editor.choose_file("slides")
    first, _, nothing = text_of(editor, "slides.pdf").split("\f")
    assert "First" in first and nothing == ""
    editor.click("Sheet…")
    editor.type("Year 9\t\t\t12 10")
    editor.press("Return")
    editor.choose_file("sheet")
    assert "Year 9" in text_of(editor, "sheet.pdf") and "12 XOR 10" in text_of(editor, "sheet.pdf")
    assert "1100 XOR 1010 = 0110" in text_of(editor, "sheet-key.pdf")


def test_a_name_typed_before_enter_comes_up_keeps_its_first_letter(editor):
    editor.click("Sheet…", "At random/4 more")
    editor.desktop.xdotool("keydown", "Return", "key", "q", "keyup", "Return")
    editor.type("uiz")
    editor.press("Return")
    assert "Name" in text_of(editor, "quiz.pdf")

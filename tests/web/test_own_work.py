"""Rules, files, long work and what is kept."""

from pathlib import Path

import pytest
from PIL import Image
from selenium.webdriver import Keys
from web_driver import DESKTOP, PHONE

ROOT = Path(__file__).parents[2]
STORED = ROOT / "tests/stored"

# It takes most of a minute to come to the limit on a script's instructions.
SLOW = "function options(n) for i = 1, 1e6 do end return n > 0 and {n - 1} or {} end"


def kept(app):
    return app.js("return { ...localStorage }")


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_rule_with_a_slip_stays_to_be_mended(visit, size):
    app = visit("lesson=grundy&position=6", size)
    app.click("Rule", "Write your own")
    app.fill("rule-text", "function options(n)\n  if n != 0 then return {0} end\nend")
    app.click("Use the rule")
    assert ":2:" in app.notice() and "~=" in app.notice()
    app.fill("rule-text", "function options(n) return n > 1 and {n - 2} or {} end")
    app.click("Use the rule")
    # Three moves are forced: 6, 4, 2, 0. So the values of those go 1, 0, 1, 0.
    app.go(app.address().split("&step")[0] + "&step=answer/value")
    assert "Its Grundy value is 1" in app.said()


def test_long_work_shows_progress_and_cancelling_keeps_all_that_came_before(visit):
    app = visit("lesson=grundy&position=1500")
    app.enter("1400")
    app.click("next", "Rule", "Write your own")
    app.fill("rule-text", SLOW)
    app["rule-text"].send_keys(Keys.CONTROL, Keys.ENTER)
    app.wait(
        lambda: (
            app["done"].get_attribute("position") not in ("-1", "0") and app.is_in_view("cancel")
        )
    )
    app.click("cancel")
    assert app.notice().startswith("Cancelled")
    assert app["rule-text"].get_attribute("value") == SLOW
    app.press(Keys.ESCAPE)
    assert app.text("count").startswith("2 of")
    app.chord(Keys.CONTROL, "z")
    assert app.position() == "1500"


def test_a_dropped_deck_opens_with_its_words_as_text_and_its_question(visit):
    deck = """format = 2
title = "<b>Урок</b> 尼姆"
[[scene]]
lesson = "nim"
position = [2, 2]
steps = "1..1"
ask = "Who wins <i>here</i>?"
[[scene.choice]]
text = "First"
reason = "Copying beats them."
[[scene.choice]]
text = "Second"
reason = "They copy."
right = true
"""
    app = visit()
    app.js("""const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([arguments[0]], "урок.toml"));
        frame.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        """, deck)
    app.wait(lambda: app.position() == "2 2" or app.notice())
    assert app.notice() == "" and app.address() == ""
    app.click("next")
    assert app.said() == "Who wins <i>here</i>?"
    app.click("A: First")
    assert "Copying beats them" in app.text("remark")
    app.press("b")
    assert "They copy" in app.said()
    app.select("slide", "Close the deck")
    assert app.address().startswith("lesson=nim&position=2,2")


def test_a_deck_finds_its_image_among_the_files_and_names_one_that_is_missing(visit, tmp_path):
    deck = tmp_path / "deck.toml"
    deck.write_text('format = 2\n[[scene]]\ncard = "尼姆 Nim"\nimage = "pictures/red.png"\n')
    Image.new("RGB", (40, 30), "red").save(tmp_path / "red.png")
    app = visit()
    app.open_files(deck)
    assert '"red.png" did not come with the deck' in app.notice()
    app.open_files(tmp_path / "red.png")
    assert "An image goes with its deck" in app.notice()
    app.open_files(deck, tmp_path / "red.png")
    assert app.notice() == ""
    assert app.js("return glyphs.querySelector('image').getAttribute('href')").startswith(
        "data:image/png"
    )
    assert app.js("return glyphs.querySelector('text').textContent") == "尼姆 Nim"


def test_the_examples_and_the_stored_decks_open(visit, tmp_path, dejavu):
    (tmp_path / "font.ttf").write_bytes((dejavu / "DejaVuSans.ttf").read_bytes())
    app = visit()
    decks = [deck for deck in [*STORED.glob("*/*.toml"), *ROOT.glob("examples/*.toml")]
             if "[[scene]]" in deck.read_text("utf-8")]
    assert len(decks) > 8
    for deck in decks:
        text = deck.read_text("utf-8")
        named = [
            file
            for file in deck.parent.rglob("*")
            if file.is_file() and file != deck and f'{file.name}"' in text
        ]
        app.open_files(deck, *named, tmp_path / "font.ttf")
        assert "error" not in app["notice"].get_attribute("class"), (deck, app.notice())
        assert app.js("return slide.length") == text.count("\n[[scene]]") + 1, deck


def test_a_file_of_piles_is_read_as_windows_saves_it_and_a_bad_deck_names_its_line(visit, tmp_path):
    (tmp_path / "piles.txt").write_bytes("12\r\n7\r\n9\r\n".encode("utf-16"))
    (tmp_path / "bad.toml").write_text('format = 2\n[[scene]]\nlesson = "nimm"\n')
    app = visit()
    app.open_files(tmp_path / "piles.txt")
    assert app.position() == "12 7 9"
    app.open_files(tmp_path / "bad.toml")
    assert app.notice().startswith("bad.toml:3") and app.position() == "12 7 9"


def test_progress_and_choices_are_kept_with_a_format_number(visit):
    app = visit("lesson=misere&position=1,1,6")
    app.click("next", "next", "more", "Light", "Close")
    assert {text.count("format = 1") for text in kept(app).values()} == {1}
    app.open()
    assert app.notice() == "Welcome back" and app.js("return page.light")
    app.click("Go on with")
    assert app.position() == "1 1 6" and app.text("count").startswith("3 of")


def test_what_the_first_release_saved_opens_here_and_a_newer_format_is_set_aside(visit):
    app = visit()
    newer = "format = 99\n"
    app.js("Object.assign(localStorage, arguments[0])", {
        "nimstep/settings.toml": (STORED / "1/settings.toml").read_text("utf-8"),
        "nimstep/lessons.toml": newer})
    app.open()
    assert "set aside as lessons.toml.set-aside-1" in app.notice()
    assert kept(app)["nimstep/lessons.toml.set-aside-1"] == newer
    assert app.js("return page.menus.language.find((one) => one.selected).label") == "JavaScript"

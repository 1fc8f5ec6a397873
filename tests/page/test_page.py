"""The exported page, in headless Chromium, at a desktop's size and a phone's."""

import io
import re
import subprocess
from pathlib import Path

import pytest
from page_driver import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE
from PIL import Image, ImageChops, ImageFilter
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_keys_and_buttons_go_through_the_steps_of_the_trace(export, run_json, size):
    page = export("nim", size=size)
    assert page.path.stat().st_size < 500_000
    assert page["say"].get_attribute("aria-live") == "polite"
    steps = run_json("trace", "nim")
    for step in steps:
        assert page.anchor() == step["id"] and page.said().startswith(step["say"])
        page.press(Keys.ARROW_RIGHT)
    page["back"].click()
    assert page.anchor() == steps[-2]["id"]
    page.press(Keys.HOME, Keys.PAGE_DOWN)
    page["next"].click()
    assert page.anchor() == steps[2]["id"]
    assert page.browser.execute_script("return document.body.scrollWidth") <= size[0]


@pytest.mark.parametrize("lesson, step, at", [
    ("nim", "search/0/target", 1), ("columns", 9, 1), ("proof", "last", 1), ("grundy", 12, 1),
    ("nim", "fold/2/xor", 0.4), ("nim", "fold/2/xor", 0.9), ("columns", "leftovers/order", 0.4),
    ("grundy", "table/4/values", 0.6), ("proof", "unbalance/0/flip", 0.4), ("misere", "plan", 0.3),
])
def test_the_page_draws_what_the_png_does(export, run, tmp_path, lesson, step, at):
    page = export(lesson)
    page.open(f"#{step}" if step != "last" else "#closing")
    page.browser.execute_script("document.documentElement.style.overflow = 'hidden';"
                                "frame.parentElement.style.gridTemplateRows = '700px auto auto'")
    page.drag_motion_to(at)
    run("export", lesson, "--step", step, "--at", at, "--hide=narration", "--size=1280x720",
        "-o", "a.png")
    ours, theirs = (
        Image.open(source).convert("RGB").crop((0, 0, 1260, 700)).filter(ImageFilter.BoxBlur(4))
        for source in (tmp_path / "a.png", io.BytesIO(page.browser.get_screenshot_as_png())))
    assert max(high for _, high in ImageChops.difference(ours, theirs).getextrema()) < 48


def test_j_plays_the_motion_again_and_a_step_back_turns_it_round(export):
    page = export("nim", "--move", 60)
    page.open("#fold/2/pile")
    before = page.drawn()
    page.open("#fold/2/xor")
    at_rest = page.drawn()
    page.press("j")
    assert page.drawn() != at_rest and float(page["progress"].get_attribute("value")) < 0.5
    page.press(Keys.ARROW_LEFT)
    page.settle()
    assert page.drawn() == before


def test_a_question_is_asked_over_its_own_picture(export):
    page = export("grundy")
    page.open("#table/2/mex")
    before = page.drawn()
    page.browser.execute_script("asks.checked = true")
    page.press(Keys.ARROW_RIGHT)
    page.drag_motion_to(1)
    assert "pile of 3" in page.said() and page.drawn() != before
    assert "first gap" not in page.described()


def test_a_step_is_animated_and_back_lands_on_the_same_picture(export):
    page = export("nim", "--move", 2)
    first = page.drawn()
    page.browser.execute_script("""
        window.pictures = new Set();
        new MutationObserver(() => pictures.add(stage.innerHTML)).observe(stage, {childList: true});
    """)
    page.press(Keys.ARROW_RIGHT)
    page.settle()
    assert page.browser.execute_script("return pictures.size") > 2
    page.press(Keys.ARROW_LEFT)
    page.settle()
    assert page.drawn() == first


def test_links_and_chapters_find_their_steps(export, run_json):
    page = export("nim")
    steps = run_json("trace", "nim")
    page.open("#search/0/target")
    assert page["link"].text == f"11 of {len(steps)}"
    Select(page["chapters"]).select_by_index(1)
    assert page.anchor() == next(s["id"] for s in steps if s["chapter"] != steps[0]["chapter"])
    page.open("#nowhere")
    assert "no step" in page["remark"].text


def test_questions_are_graded_with_exact_integers(export):
    big = 2**64 - 1
    page = export("nim", big, 2)
    page["asks"].click()
    while not page["answer"].is_displayed():
        page["next"].click()
    before = page.anchor()
    page.press(str(big - 3), Keys.ENTER)
    assert page["remark"].text.startswith("Not quite") and page.anchor() == before
    page.press(str(big ^ 2), Keys.ENTER)
    assert page["remark"].text.startswith("Right") and page.anchor() != before
    assert "0 of 1" in page["score"].text
    page.press(Keys.ARROW_RIGHT)
    page["choices"].find_element(By.TAG_NAME, "button").click()
    assert page.anchor() == "verdict" and "1 of 2" in page["score"].text


def test_on_a_phone_a_swipe_steps_and_the_stage_zooms(export):
    page = export("nim", size=PHONE)
    assert page["say"].size["width"] <= PHONE[0] and page["say"].size["height"] > 60
    page.swipe(-120)
    page.swipe(-120)
    page.swipe(120)
    assert page["link"].text.startswith("2 of")
    page["in"].click()
    assert page["stage"].size["width"] == pytest.approx(2 * PHONE[0], abs=2)
    page.swipe(-120)
    assert page["link"].text.startswith("2 of")


def test_an_upright_phone_has_the_tall_layout_and_keeps_its_question_when_turned(export):
    page = export("nim", size=PHONE)
    # The smallest text on the stage is 22 units high.
    assert 22 * page.browser.execute_script("return byId('stage').getScreenCTM().a") > 8
    assert page["stage"].size["height"] > 1.25 * PHONE[0]
    page["asks"].click()
    while not page["quiz"].is_displayed():
        page["next"].click()
    asked = page.said()
    page.resize(PHONE_ON_ITS_SIDE)
    WebDriverWait(page.browser, 30).until(
        lambda _: page["stage"].size["width"] > 1.5 * page["stage"].size["height"])
    assert page["quiz"].is_displayed() and page.said() == asked


def test_it_prints_every_step(export, run_json):
    page = export("nim")
    pdf = page.printed()
    text = subprocess.run(["pdftotext", "-raw", "-", "-"], input=pdf, capture_output=True).stdout
    printed = "".join(text.decode().split())
    for step in run_json("trace", "nim"):
        assert f"{step['step']}." + "".join(step["say"].split()) in printed
    assert "Askmequestions" not in printed


def test_a_decks_words_stay_text_and_its_notes_stay_private(export, tmp_path):
    words = "</script><!-- <img src=x> {data} &amp;"
    (tmp_path / "d.toml").write_text(
        f"format = 1\ntitle = '{words}'\n[[scene]]\ncard = '{words}'\nsay = '{words}'\n"
        "notes = 'secret'\n[[scene]]\nlesson = 'nim'\nmode = 'predict'\n")
    page = export("d.toml")
    assert page.browser.title == page.said() == words
    assert Select(page["chapters"]).first_selected_option.text == words
    assert not page.browser.find_elements(By.TAG_NAME, "img")
    assert "secret" not in page.path.read_text()
    assert page["asks"].is_selected()
    page.open("#2/verdict")
    assert page["link"].text.startswith("10 of")


@pytest.mark.parametrize("paper", [(8.5, 11), (8.27, 11.69)])
def test_print_is_dark_on_white_and_its_smallest_letters_are_8_points(export, paper):
    pdf = export("nim", "--step", "verdict").printed(
        printBackground=True, paperWidth=paper[0], paperHeight=paper[1])
    sheet = Image.open(io.BytesIO(subprocess.check_output(["pdftoppm", "-r", "72"], input=pdf)))
    assert sheet.getpixel((2, 2)) == sheet.getpixel((40, sheet.height - 40)) == (255, 255, 255)
    # The picture's frame holds 1820 of the canvas's units, and its smallest text is 22.
    left, _, right, _ = sheet.convert("L").point(lambda level: level < 250).getbbox()
    assert (right - left) / 1820 * 22 >= 8


def test_no_swipe_is_lost_while_the_picture_moves(export):
    page = export("nim", "--move", 60, size=PHONE)
    for _ in range(5):
        page.swipe(-120)
        page.swipe(-120)
        page.swipe(120)
    assert page["link"].text.startswith("6 of")


def test_the_arrows_still_step_once_a_chapter_is_picked(export):
    page = export("nim")
    page["chapters"].send_keys("Verdict")
    page.press(Keys.ARROW_LEFT)
    assert page.anchor() == "fold/2/xor"


def test_on_a_phone_zoom_keeps_its_buttons_and_its_side_has_the_larger_picture(export, tmp_path):
    widths = []
    for size in (PHONE, PHONE_ON_ITS_SIDE):
        (tmp_path / "page.html").unlink(missing_ok=True)
        page = export("nim", size=size)
        widths.append(page["stage"].size["width"])
        for _ in range(3):
            page["in"].click()
            assert page.is_in_view("out") and page.is_in_view("next")
    assert widths[1] > 1.3 * widths[0]


def test_on_a_small_phone_the_reason_for_a_wrong_answer_comes_into_view(export):
    page = export("nim", "--steps", "fold/1/pile..verdict", size=SMALL_PHONE)
    page["asks"].click()
    page["next"].click()
    page.press("\u0669", Keys.ENTER)  # An Arabic 9.
    remark, words = page["remark"].rect, page["words"].rect
    assert page["remark"].text.startswith("Not quite")
    assert remark["y"] + remark["height"] <= words["y"] + words["height"] + 1


def test_keys_zoom_and_then_pan(export):
    page = export("nim")
    page.press("+")
    before = [page["frame"].get_property(side) for side in ("scrollLeft", "scrollTop")]
    page.press(Keys.ARROW_RIGHT, Keys.ARROW_UP)
    assert page["frame"].get_property("scrollLeft") > before[0]
    assert page["frame"].get_property("scrollTop") < before[1]
    page.press(Keys.PAGE_DOWN, "-", Keys.ARROW_RIGHT)
    assert page["link"].text.startswith("3 of")


def test_only_an_answer_or_skip_leaves_a_question_and_a_reload_keeps_the_score(export):
    page = export("nim")
    page.open("#fold/2/xor")
    page["asks"].click()
    ActionChains(page.browser).double_click(page["next"]).perform()
    page.press(Keys.SPACE, Keys.ARROW_RIGHT, Keys.ENTER, Keys.PAGE_DOWN)
    assert page["quiz"].is_displayed() and page["score"].text == ""
    page["skip"].click()
    assert page.anchor() == "verdict"

    page.browser.refresh()
    assert page["asks"].is_selected() and "0 of 1" in page["score"].text
    page.press(Keys.ARROW_LEFT, Keys.ARROW_RIGHT)
    assert page["quiz"].is_displayed()


def test_the_picture_in_words_has_the_listing_and_a_key_and_gives_no_answer_away(export):
    page = export("nim")
    page.open("#search/0/target")
    words = page.described()
    assert "1  def winning_move(piles):" in words and "▶  8" in words
    assert "its target is 1" in words
    page["asks"].click()
    page["next"].click()
    assert page["quiz"].is_displayed() and "×" not in page.described()
    page["asks"].click()
    page.open("#search/0/test")
    words = page.described()
    assert "●××" in words and "× is a stone that is being taken" in words


def test_the_class_has_no_two_chapters_alike_and_offers_nothing_it_cannot_do(export):
    page = export(Path(__file__).parents[2] / "examples" / "class.toml")
    chapters = page.browser.execute_script("return [...chapters.options].map((o) => o.text)")
    assert len(set(chapters)) == len(chapters) > 12
    assert not re.search("Next, try|You go first", page.path.read_text())


def test_a_cards_image_and_an_authors_question_are_on_the_page(export, tmp_path):
    Image.new("RGB", (400, 300), (10, 200, 60)).save(tmp_path / "a.png")
    (tmp_path / "a.toml").write_text(
        "format = 2\n[[scene]]\ncard = 'Even?'\nimage = 'a.png'\n"
        "choice = [{text = '<3>', reason = 'One is left.'}, {text = 'Four', right = true}]\n")
    page = export("a.toml")

    def colours():
        picture = Image.open(io.BytesIO(page.browser.get_screenshot_as_png())).convert("RGB")
        return {colour for _, colour in picture.getcolors(1 << 24)}

    WebDriverWait(page.browser, 30).until(lambda _: (10, 200, 60) in colours())
    page["next"].click()
    page.browser.find_element(By.XPATH, "//button[contains(., '<3>')]").click()
    assert "One is left." in page.browser.find_element(By.TAG_NAME, "body").text

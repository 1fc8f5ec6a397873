"""A question on the page is answered as in the window: by the picture, or in the lesson's words."""

from pathlib import Path

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By


@pytest.fixture
def asked(export):
    def asked(lesson, step_before):
        page = export(lesson)
        page.open("#" + step_before)
        page["asks"].click()
        page["next"].click()
        page.drag_motion_to(1)
        return page

    return asked


def test_typed_answers_are_read_as_the_program_reads_them(export):
    page = export("nim", "--steps", "1..2")
    lines = (Path(__file__).parents[1] / "answers.tsv").read_text().splitlines()
    for form, right, typed, meant in (line.split("\t") for line in lines if line[0] != "#"):
        read = page.browser.execute_script(
            "return readAnswer(arguments[0], arguments[1])", typed,
            {"form": form, "accepted": [right], "count": 3})
        assert read.get("answer", "advice") == meant, (form, typed)


def test_a_number_copied_from_the_question_costs_nothing_and_its_bits_are_right(asked):
    page = asked("columns", "bundle/binary")
    page.press("6", Keys.ENTER)
    assert "bits" in page["remark"].text and page["score"].text == ""
    page.press("0110", Keys.ENTER)
    assert "1 of 1" in page["score"].text


def test_a_pile_is_chosen_by_clicking_it(asked):
    # Of 13, 6 and 8, only the 6 has a bundle of 2.
    page = asked("columns", "repair/goal")
    page.drag_in_picture("0", "0")
    assert page["remark"].text.startswith("Not quite")
    page.drag_in_picture("1", "1")
    assert page.anchor() == "repair/pile"


def test_stones_are_tied_by_a_click_or_a_drag_and_the_picture_follows(asked):
    page = asked("columns", "bundle/binary")
    loose = page.drawn()
    page.drag_in_picture("1 3", "1 3")
    assert "needs more" in page["remark"].text
    page.drag_in_picture("1 2", "1 2")
    page.drag_in_picture("1 -1", "1 1")
    assert page["answer"].get_property("value") == "0110" and page.drawn() != loose
    page["check"].click()
    assert "1 of 1" in page["score"].text


def test_a_number_is_given_by_its_switches(asked):
    page = asked("nim", "fold/1/pile")
    for switch in page["switches"].find_elements(By.TAG_NAME, "button"):
        switch.click()
    assert page["answer"].get_property("value") == str(3 ^ 4)


def test_a_move_is_given_by_a_click_on_a_stone(asked):
    # The piles are 1 and 4, so three go.
    page = asked("columns", "copy/1/turn")
    page.drag_in_picture("3", "3")
    assert "1 of 1" in page["score"].text

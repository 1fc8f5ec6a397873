from functools import reduce
from operator import xor

import pytest


def test_typed_piles_open_at_their_first_step(app):
    app.press("End")
    app.enter("13 6 8")
    app.shows(1, "13 6 8")
    app.press("Right")
    app.shows(2, "13 6 8")


def test_keys_edit_the_field_and_leave_the_playhead_alone(app):
    app.press("Right", "Right", "slash")
    app.type("t l r ? ")
    app.press("Home", "Right", "End", "Next", "Escape", "Right")
    app.shows(4)


@pytest.mark.parametrize("text", ["3 -4 5", "%s%n%s%n"])
def test_a_bad_position_gets_an_error_and_the_last_good_one_stays(app, text):
    app.press("Right")
    app.enter(text)
    app.shows_error()
    app.press("Escape")
    app.shows(2)
    assert app.field_text() == "3 4 5"


def test_a_paste_opens_the_position(app):
    app.paste("nums = [1, 2, 7]")
    app.shows(1, "1 2 7")


def test_a_column_pasted_into_the_field_is_not_joined_into_one_number(app):
    app.click("field")
    app.paste("1\n2\n7\n")
    app.shows(1, "1 2 7")


def test_a_line_pasted_into_the_field_joins_what_is_typed(app):
    app.click("field")
    app.type("9 ")
    app.paste("2 7")
    app.press("Return")
    app.shows(1, "9 2 7")


@pytest.mark.parametrize("row, won", [("A won position", True), ("A lost position", False)])
def test_random_gives_the_outcome_asked_for(launch, row, won):
    app = launch("nim", "99")
    app.choose("outcome", row)
    app.wait(lambda: app.field_text() != "99", "new piles")
    position = app.field_text()
    assert (reduce(xor, map(int, position.split())) != 0) == won
    app.shows(1, position)


def test_the_random_button_opens_new_piles(launch):
    app = launch("nim", "99")
    app.click("random")
    app.wait(lambda: app.field_text() != "99", "new piles")
    app.shows(1, app.field_text())


def test_choosing_a_lesson_keeps_the_users_piles(launch):
    app = launch("nim", "9", "2")
    app.press("End")
    app.choose("lesson", "Binary columns")
    app.shows(1, "9 2", lesson="columns")


def test_a_dropped_file_opens(app, tmp_path):
    file = tmp_path / "my piles.txt"
    file.write_text("7\n9\n12\n")
    app.drop(file)
    app.shows(1, "7 9 12")


def test_a_missing_file_gets_an_error(app, tmp_path):
    app.drop(tmp_path / "gone.txt")
    app.shows_error()


def test_a_dropped_table_asks_how_to_read_it(app, tmp_path):
    file = tmp_path / "table.csv"
    file.write_text("pile,size\n0,6\n1,4\n2,9\n")
    app.drop(file)
    app.shows_error()
    app.click("column")
    app.type("size")
    app.press("Return")
    app.shows(1, "6 4 9")


def test_enter_on_the_summary_of_a_huge_position_changes_nothing(app, tmp_path):
    file = tmp_path / "many.txt"
    file.write_text("\n".join(str(pile % 1000) for pile in range(200_001)))
    app.drop(file)
    app.shows(1, "--input", str(file))
    app.press("End")
    app.enter("")
    app.press("Left", "Right")
    app.shows("last", "--input", str(file))


def test_a_judges_case_is_opened_by_keys_alone(app):
    app.paste("2\n3\n1 2 3\n2\n4 1\n")
    app.box("A judge's test cases")
    app.press("Return")
    app.says("Choose a case")
    app.press("Down", "Return")
    app.click("close")
    app.shows(1, "4", "1")


def test_a_judges_file_is_pasted_and_its_cases_are_listed(app):
    app.paste("2\n3\n1 2 3\n2\n4 1\n")
    app.click("A judge's test cases", "case/2", "close")
    app.shows(1, "4", "1")
    app.press("k")
    app.says("Choose a case")
    app.press("1", "Return")
    app.click("close")
    app.shows(1, "1", "2", "3")

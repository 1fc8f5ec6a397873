"""The rule editor, its plot and long work. The window's title repeats what they say."""

import pytest

# Far enough that no machine has its values before the test has cancelled the work.
FAR_PILE = "5000000"


@pytest.fixture
def editor(launch):
    app = launch("grundy", "9", "--rule", "subtract:1,3,4")
    app.press("ctrl+u")
    app.says("A player may take 1, 3 or 4 stones")
    return app


def write_rule(app, rule):
    app.press("ctrl+a")
    app.type(rule)


def test_a_typed_rule_is_put_in_words_and_used(editor):
    write_rule(editor, "subtract:2,5")
    editor.says("take 2 or 5 stones")
    editor.press("Return")
    editor.shows(1, "9", "--rule", "subtract:2,5", lesson="grundy")


def test_a_bad_rule_is_explained_and_cannot_be_used(editor):
    write_rule(editor, "chess")
    editor.says("kayles")
    editor.press("Return")
    editor.says("The rule is still")
    editor.press("Escape")
    editor.shows(1, "9", "--rule", "subtract:1,3,4", lesson="grundy")


def test_the_preset_kayles_has_its_published_period(editor):
    editor.click("Kayles")
    # Guy and Smith (1956): the period is 12, and the last exception is pile 70.
    editor.says("period 12 from pile 71, proved")


def test_the_keys_zoom_and_pan_the_plot(editor):
    editor.says("piles 0 to 63")
    editor.press("Down", "minus")
    editor.says("piles 0 to 127")
    editor.press("Right")
    editor.says("piles 32 to 159")
    editor.press("Home")
    editor.says("piles 0 to 63")


def pointed_at(app):
    app.says("A pile of")
    words = app.title().split("A pile of ")[1].replace(":", " ").split()
    return int(words[0]), int(words[3])


def test_the_mouse_reads_a_value_and_drags_and_zooms_the_plot(editor):
    x, y = editor.place_of("plot")
    editor.move(x, y)
    pile, value = pointed_at(editor)
    assert value == [0, 1, 0, 1, 2, 3, 2][pile % 7]
    editor.mouse_button(5)
    editor.move(2, 2)
    editor.says("piles 0 to 95")
    editor.drag((x, y), (x // 2, y))
    editor.wait(lambda: "piles 0 to" not in editor.title(), "the plot to move")
    editor.says("Values of piles")


def test_escape_stops_the_plots_work_before_it_closes_the_editor(editor):
    write_rule(editor, "grundy")
    editor.says("no period proved")
    editor.press("Down", *["minus"] * 14, *["Right"] * 16)
    editor.says("working")
    editor.press("Escape")
    editor.says("cancelled")
    editor.press("Escape")
    editor.shows(1, "9", "--rule", "subtract:1,3,4", lesson="grundy")


def test_each_pile_of_a_sum_can_have_its_own_rule(launch):
    app = launch("sum", "6", "5", "--rule", "nim")
    app.press("ctrl+u", "Up", "Up", "Right", "Down", "Right", "Down", "Down")
    write_rule(app, "kayles")
    app.says("In pile 1")
    app.press("Return")
    app.shows(1, "6", "5", "--rule", "nim", "--rule", "kayles", lesson="sum")


def test_new_piles_keep_the_rule(launch):
    app = launch("sum", "6", "5", "--rule", "dawson")
    app.paste("4 9 2")
    app.shows(1, "4 9 2", "--rule", "dawson", lesson="sum")


def test_a_third_pile_is_not_given_either_of_two_rules(launch):
    position = ("6", "5", "--rule", "nim", "--rule", "kayles")
    app = launch("sum", *position)
    app.paste("4 9 2")
    app.shows_error()
    app.press("Escape")
    app.shows(1, *position, lesson="sum")


def test_the_window_answers_during_long_work_and_escape_cancels_it(launch):
    app = launch("grundy", "9", "--rule", "grundy")
    app.paste(FAR_PILE)
    app.says("Working")
    app.press("Right", "Escape")
    app.shows(2, "9", "--rule", "grundy", lesson="grundy")
    assert "Working" not in app.title()


def test_closing_the_window_ends_long_work(launch):
    app = launch("grundy", "9", "--rule", "grundy")
    app.paste(FAR_PILE)
    app.says("Working")
    app.ask_to_close()
    assert app.process.wait(timeout=45) == 0

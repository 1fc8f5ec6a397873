"""Watching, predicting, playing and working by hand, at a desktop's size and a phone's."""

import pytest
from selenium.webdriver import Keys
from web_driver import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE

both_sizes = pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])


def row_of(stones, number):
    """Where they are drawn in rows, as bundles are on the wide stage."""
    height = sorted({y for _, y in stones})[number]
    return [stone for stone in stones if stone[1] == height]


@both_sizes
def test_ones_own_numbers_are_typed_and_stepped_through(visit, size):
    app = visit(size=size)
    assert app.buttons() == ["New to binary? Start here", "Play first"]
    app.enter("13 6 8")
    app.click("next", "next", "next")
    assert "0 ^ 13 = 13" in app.said()
    assert app.address() == "lesson=nim&position=13,6,8&step=fold/0/xor"
    app.click("back")
    assert app.text("count") == "3 of 18"


def test_the_keys_are_the_windows_and_only_those_that_work_are_listed(visit):
    app = visit("lesson=nim&position=1,2")
    app.press(Keys.RIGHT, Keys.PAGE_DOWN, Keys.LEFT)
    assert app.text("count").startswith("2 of")
    app.press(Keys.UP)
    assert app.position() == "1 3"
    app.chord(Keys.CONTROL, "z")
    assert app.position() == "1 2"
    app.press("l")
    assert "uint64_t" in app.text("described")
    app.press("?")
    listed = app.text("key-groups")
    assert "Step forward" in listed and "Export" not in listed and "Full screen" not in listed
    app.press(Keys.ESCAPE, "/", "7", Keys.ENTER)
    assert app.position() == "7"


def test_the_arrow_keys_go_down_the_lessons_and_change_no_pile(visit):
    app = visit("lesson=nim&position=6,9")
    app.press("m", Keys.DOWN, Keys.DOWN)
    assert app.address() == "lesson=misere&position=6,9"


def test_a_step_moves_and_can_be_held_halfway(visit):
    app = visit("lesson=nim&step=fold/1/pile")
    app.rest()
    before = app.js("return stage.innerHTML")
    app.press(Keys.RIGHT)
    app.wait(lambda: 0 < float(app["progress"].get_attribute("value")) < 1)
    app.rest()
    after = app.js("return stage.innerHTML")
    app.js("progress.value = 0.5; progress.dispatchEvent(new Event('input'))")
    app.rest()
    assert len({before, app.js("return stage.innerHTML"), after}) == 3


@both_sizes
def test_a_prediction_is_marked_with_a_reason(visit, size):
    app = visit("lesson=nim&position=3,4,5&step=fold/1/pile&mode=predict", size)
    app.click("next")
    app.fill("answer", "5\n")
    assert app.text("remark").startswith("Not quite") and app.is_in_view("remark")
    app.click("4s: 0", "2s: 0", "1s: 0")
    assert app["answer"].get_attribute("value") == "7"
    app.click("Check")
    assert "Right" in app.text("remark") and "3 ^ 4 = 7" in app.said()
    assert app.text("status") == "Score: 0 of 1"


@both_sizes
def test_a_match_is_won_by_a_click_on_a_stone_and_a_typed_move(visit, size):
    app = visit("lesson=nim&position=1,3&mode=play", size)
    stones = app.stones()
    # The second stone of the three, from the foot, with the one above it: 1 1 is left.
    app.drag([stone for stone in stones if stone[0] == stones[0][0]][1])
    app.wait(lambda: "Your turn" in app.said() and app.text("count") == "3 of 3")
    pile = "0" if "pile 1" in app.said() else "1"
    app.fill("answer", f"{pile} 1\n")
    assert "you win" in app.said().lower()


@pytest.mark.parametrize("finger", [False, True], ids=["mouse", "finger"])
def test_a_bundle_is_dragged_out_of_a_pile_and_taken(visit, finger):
    app = visit("lesson=columns&position=5,1&mode=play&opponent=person")
    first = row_of(app.stones(), 0)
    assert len(first) == 5
    app.drag(
        first[1], (first[1][0] + 200, first[1][1]), (first[4][0] + 260, first[4][1]), finger=finger
    )
    app.click("Take 4")
    app.rest()
    assert len(app.stones()) == 2 and app.text("count") == "2 of 2"


def test_bundles_are_worked_by_keys_alone_and_tab_is_no_trap(visit):
    app = visit("lesson=columns&position=5,1&mode=play&opponent=person")
    app["answer"].click()
    app.press(Keys.TAB)
    assert app.focused() == "frame" and "The arrows move" in app.text("remark")
    app.press(Keys.TAB)
    assert app.focused() == "Hint"
    app["answer"].click()
    app.press(Keys.TAB, " ", Keys.ESCAPE, "0", Keys.ESCAPE)
    assert "Take 4" in app.buttons()


def test_an_answer_is_handed_in_wherever_the_focus_was_and_an_arrow_key_does_not_skip(visit):
    app = visit("lesson=nim&position=3,4,5&step=fold/1/pile&mode=predict")
    app.press(Keys.RIGHT, Keys.RIGHT)
    assert app.notice() == "Answer the question, or choose Skip"
    app.js("document.querySelector('[name=Predict]').focus()")
    app.press("7", Keys.ENTER)
    assert app.text("status") == "Score: 1 of 1"


def test_on_a_phone_the_advice_on_working_by_hand_is_not_under_the_buttons(visit):
    app = visit("lesson=columns&mode=play", PHONE)
    assert "Click a bundle" in app.text("remark")
    assert app.js(
        "return remark.getBoundingClientRect().bottom <= next.getBoundingClientRect().top"
    )


def test_an_arrow_is_drawn_on_a_graph(visit):
    app = visit("lesson=graph&position=0&rule=graph:0")
    app.rest()
    x, y = app.js("""const box = [...stage.querySelectorAll("rect")].map((r) => r.getBBox())
        .filter((b) => b.width > 60 && b.width < 400)[0];
        return [box.x + box.width / 2, box.y + box.height * 0.8];""")
    app.drag((x, y), (x + 200, y), (x + 400, y + 100))
    assert "rule=graph:0-1" in app.address()


def test_a_swipe_turns_the_step_and_changes_no_pile(visit):
    app = visit("lesson=nim&position=3,4,5", PHONE)
    x, y = app.stones()[0]
    app.drag((x, y), (x - 150, y), (x - 300, y))
    assert app.text("count") == "2 of 15" and app.position() == "3 4 5"


def test_a_term_is_a_button_that_explains_it(visit):
    app = visit("lesson=nim&step=fold/0/xor")
    app.click("nim-sum")
    assert app.text("status") == "What nim-sum means"
    app.press(Keys.ESCAPE)
    assert "0 ^ 3 = 3" in app.said()


@both_sizes
def test_practice_is_chosen_marked_and_linked_to(visit, size):
    app = visit(size=size)
    app.select("lesson", "Practice")
    app.select("level", "2")
    app.click("Start")
    assert app.address() == "mode=practice&level=2" and not app.is_in_view("position")
    app.click("Skip", "Next")
    assert app.text("status").endswith("0 of 1 at the first try")


def test_a_screen_reader_has_the_words_the_picture_and_a_name_for_each_control(visit):
    app = visit("lesson=nim&position=13,6,8&mode=play")
    assert app["say"].get_attribute("aria-live") == "polite"
    assert app["stage"].get_attribute("aria-hidden") == "true"
    assert "13" in app.text("described") and app.text("title") == "Play Nim"
    nameless = [control.get_attribute("outerHTML") for control in app.js("""
        return [...document.querySelectorAll("button, input, select")]
            .filter((c) => c.checkVisibility())
        """) if not control.accessible_name]
    assert nameless == []


@pytest.mark.parametrize("size", [DESKTOP, PHONE, SMALL_PHONE, PHONE_ON_ITS_SIDE], ids=str)
def test_nothing_is_off_the_side_and_next_is_in_reach(visit, size):
    app = visit(f"lesson=sum&position={2**64 - 1},2&rule=kayles", size)
    assert app.js("return document.documentElement.scrollWidth <= innerWidth")
    assert [
        name for name in ("next", "more", "position", "stage") if not app.is_in_view(name)
    ] == []

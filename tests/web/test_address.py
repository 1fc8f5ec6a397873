"""Links, frames and hosts."""

from urllib.parse import quote

import pytest


def test_a_link_holds_the_lesson_position_rule_step_and_mode(visit):
    app = visit("lesson=grundy&position=9&rule=subtract:1,2&step=outcomes/3/label&mode=predict")
    assert app.position() == "9" and app.text("status").startswith("Predict")
    app.click("Rule")
    assert app["rule-text"].get_attribute("value") == "subtract:1,2"
    app.click("Close")
    app.click("more")
    assert app["link"].get_attribute("value").endswith(
        "#lesson=grundy&position=9&rule=subtract:1,2&step=outcomes/3/label&mode=predict")


def test_a_pile_of_64_bits_stays_exact(visit):
    # Both are the same double.
    app = visit(f"lesson=nim&position={2**64 - 1},{2**64 - 2}&step=verdict")
    assert app.position() == f"{2**64 - 1} {2**64 - 2}"
    assert "the 1s column is odd" in app.said()


def test_a_comma_parts_numbers_and_a_plus_in_a_rule_is_a_plus(visit):
    assert visit("position=1,000,200").position() == "1 0 200"
    app = visit("lesson=grundy&position=5&rule=lua:" + quote(
        "function options(n) return n > 1 and {n - 3 + 1} or {} end", safe="+"))
    assert app.notice() == "" and app.position() == "5"


@pytest.mark.parametrize("address, cause", [
    ("lesson=nimm", 'the nearest is "nim"'),
    ("position=3,-2", '"-2" is negative'),
    (f"position={2**64}", "18446744073709551616"),
    ("step=verdikt", '"verdict"'),
    ("postion=3", '"position"'),
    ("position=1&position=2", "given twice"),
    ("lesson=nim&rule=kayles", "rule"),
    ("lesson=grundy&rule=file:/etc/passwd", "file"),
    ("lesson=pitfalls&position=3", "position"),
    ("mode=practice&level=99", "99"),
    ("position=%E0%A4", "damaged"),
])
def test_an_address_that_cannot_be_opened_says_why_and_stays_to_be_mended(visit, address, cause):
    app = visit(address)
    assert cause in app.notice()
    assert app.address() == address and app.position() == "3 4 5"


def test_whatever_is_in_the_address_stays_text(visit):
    markup = "<img src=x onerror=document.title=1><b>"
    script = f"lua:-- {markup}</script>\nfunction options(n) return n > 0 and {{n - 1}} or {{}} end"
    app = visit("lesson=" + quote(markup))
    assert "<img src=x" in app.notice()
    app.go("lesson=grundy&rule=" + quote(script))
    app.click("Rule")
    assert markup in app["rule-text"].get_attribute("value")
    assert app.js("return document.querySelectorAll('img, main b').length") == 0


def test_it_asks_a_plain_host_for_one_file_and_nothing_else(visit, host):
    address, asked = host
    app = visit()
    asked.clear()
    app.open("lesson=wythoff&position=3,5", page=f"{address}/nimstep.html")
    app.click("next", "home")
    assert app.position() == "3 5" and asked == ["/nimstep.html"]


def test_it_runs_in_a_frame_that_is_allowed_only_scripts_and_says_that_nothing_is_kept(visit, host):
    app = visit()
    app.open_in_frame(f"{host[0]}/nimstep.html#lesson=nim&position=7,9", 'sandbox="allow-scripts"')
    app.settle()
    app.click("next")
    app.wait(lambda: "keep nothing" in app.notice())
    app.enter("2 2")
    assert app.text("count").startswith("1 of") and app.address() == "lesson=nim&position=2,2"

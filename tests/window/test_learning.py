"""A newcomer's way, with the real mouse and keys."""

import re
import tomllib
from functools import reduce
from operator import xor


def drag(app, start, end):
    app.drag(app.place_of("stage/" + start), app.place_of("stage/" + end))


def test_a_first_start_leads_to_binary_by_hand_and_home_remembers_it(launch, home):
    app = launch()
    app.click("stage/control/New to binary? Start here")
    app.says("Binary by hand")
    app.press("Right", "3", "Return", "Right", "Right", "Right")
    app.says("Put it in the 1s column")
    drag(app, "bundles/stones/tray", "bundles/stones/0/region")
    app.click("stage/control/Check")
    app.says("2 of 2")
    app.press("Right", "Tab", "space", "Left", "space", "Return")
    app.says("3 of 3")
    app.ask_to_close()
    assert app.process.wait(30) == 0
    app.close()
    [lesson] = tomllib.loads((home / ".local/share/nimstep/lessons.toml").read_text())["lesson"]
    assert (lesson["name"], lesson["step"]) == ("binary", "count/1/add")

    again = launch()
    again.shows(1)
    again.click("home", "stage/home/0")
    again.says("Binary by hand")
    again.press("w")
    again.shows("count/1/add", lesson="binary")


def test_a_match_on_the_bundles_is_won_and_then_one_with_the_columns_hidden(launch):
    app = launch("columns", "1", "2")
    app.press("shift+m", "End")
    app.click("stage/control/Play a match")
    drag(app, "bundles/pile/1/1/region", "bundles/pile/1/0/region")
    app.click("stage/control/Take 1")
    app.says("The computer took")
    app.click(f"stage/bundles/pile/{int('pile 0' in app.title())}/0/region", "stage/control/Take 1")
    app.says("You win")

    app.click("stage/control/Now without the columns")
    app.says("Your turn")
    assert "stage/digits" not in app.places()
    piles = [int(pile) for pile in app.field_text().split()]
    while True:
        nim_sum = reduce(xor, piles)
        pile = next(i for i, size in enumerate(piles) if size ^ nim_sum < size)
        piles[pile] ^= nim_sum
        app.click(f"stage/stone/{pile}/{piles[pile]}")
        if not any(piles):
            break
        app.wait(lambda: "stage/control/Hint" in app.places()
                 and f"stage/stone/{pile}/{piles[pile]}" not in app.places(), "the reply")
        taken, place = re.search(r"computer took (\d+) from pile (\d+)", app.title()).groups()
        piles[int(place)] -= int(taken)
    app.box("stage/trophy/heading")


def test_a_term_is_clicked_for_its_meaning_and_esc_goes_back(launch):
    app = launch("nim", "--step", "fold/start")
    app.click("stage/term/nim-sum")
    app.box("stage/bundles")
    app.press("Escape")
    app.shows("fold/start")

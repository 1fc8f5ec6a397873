import json
import subprocess

from driver import has_colour


def test_it_opens_on_3_4_5_and_writes_no_file(app):
    app.shows(1, "3", "4", "5")
    assert "nimstep" in app.title()
    app.press("question", "Escape", "Right")
    app.shows(2)
    app.ask_to_close()
    assert app.process.wait() == 0
    assert list(app.folder.iterdir()) == []


def test_keys_step_both_ways_and_none_is_lost_in_a_burst(app):
    app.press(*["Right"] * 7, "Next", "Next")
    app.shows(10)
    app.press("Left", "Prior", "Left")
    app.shows(7)
    app.press("End", "Right")
    app.shows("last")
    app.press("Home", "Left")
    app.shows(1)


def test_the_buttons_step_and_no_quick_click_is_lost(app):
    for place in [app.place_of("forward")] * 4 + [app.place_of("back")]:
        app.click_at(*place)
    app.shows(4)
    app.click("last")
    app.shows("last")
    app.click("first")
    app.shows(1)


def test_space_plays_to_the_end(launch):
    app = launch("nim", "0")
    app.press(*["plus"] * 3, "space")
    app.shows("last", "0")


def test_the_play_button_plays_at_the_speed_chosen(launch):
    app = launch("nim", "0")
    app.choose("speed", "4×")
    app.click("run")
    app.shows("last", "0")


def test_dragging_the_timeline_past_its_ends_reaches_them(app):
    app.drag(app.place_of("track"), app.place_of("help"))
    app.shows("last")
    app.drag(app.place_of("track"), app.place_of("first"))
    app.shows(1)


def test_a_steps_motion_is_dragged_through_by_mouse_and_by_keys(launch):
    app = launch("nim", "--step", "fold/2/xor")
    app.shows("fold/2/xor")
    app.drag(app.place_of("motion"), (0, app.place_of("motion")[1]))
    app.shows("fold/2/pile")
    app.press(*["shift+Right"] * 40)
    app.shows("fold/2/xor", "--at", "0.4")
    app.press(*["shift+Left"] * 10)
    app.shows("fold/2/xor", "--at", "0.3")
    app.click("again")
    app.shows("fold/2/xor")


def test_a_chapters_name_leads_to_its_first_step(app):
    app.press("End")
    app.click("XOR the piles")
    app.shows(1)


def test_clicking_a_code_line_runs_to_it(app, nimstep):
    trace = subprocess.run([nimstep, "trace", "nim", "--json"], capture_output=True, check=True)
    steps = map(json.loads, trace.stdout.splitlines())
    first_on_line_8 = next(step["step"] for step in steps if step["line"] == 8)
    app.click("stage/code/8/row")
    app.shows(first_on_line_8)


def test_the_smallest_window_shows_the_whole_stage(app):
    app.resize(1024, 600)
    app.press("End")
    app.shows("last")


def test_question_mark_lists_the_keys_until_escape(app):
    violet, ink = (0xC9, 0xA7, 0xFF), (0xE9, 0xED, 0xF3)
    app.press("question")
    app.wait(lambda: not has_colour(app.stage().crop((0, 0, 130, 90)), ink), "the title to dim")
    assert has_colour(app.stage().crop((170, 200, 290, 480)), violet)
    app.press("Escape")
    app.shows(1)

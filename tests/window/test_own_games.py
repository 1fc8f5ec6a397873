"""Writing a rule and drawing a graph, by real keys and mouse."""

import re
from pathlib import Path

RULES = Path(__file__).parents[2] / "examples" / "rules"


def write(app, *lines):
    app.press("ctrl+a")
    for line in lines:
        app.type(line)
        app.press("Return")


def node(app, number):
    return app.place_of(f"stage/graph/node/{number}/region")


def test_a_script_is_typed_mended_at_its_line_used_and_saved(launch, tmp_path):
    app = launch("grundy", "9")
    app.press("ctrl+u")
    app.click("Write your own")
    write(app, "function options(n)", "return {n - 2} +", "end")
    app.says("Line 3: ")
    write(app, "function options(n)", "return {n}", "end")
    app.says("options(0) gave 0, which is not smaller")
    app.press("ctrl+Return")
    app.says("not smaller")
    lines = ["function options(n)", "return n > 0 and {n - 1} or {}", "end"]
    write(app, *lines)
    app.says("A guess that holds up to 1023: a pile of n is lost when n % 2 is 0")

    # To close the dialog loses none of it.
    app.press("Escape", "ctrl+u")
    app.click("Write your own")
    app.says("n % 2 is 0")
    app.press("ctrl+Return")
    app.shows(1, "9", "--rule", "lua:" + "\n".join(lines), lesson="grundy")
    app.choose("file", "Save the rule")
    app.choose_file("mine.lua")
    app.wait(lambda: (app.folder / "mine.lua").exists(), "the rule to be saved")
    assert (app.folder / "mine.lua").read_text().splitlines() == lines


def test_the_ending_and_a_preset_give_the_game_of_21(launch):
    app = launch("grundy", "21")
    app.press("ctrl+u")
    app.click("take 1 to 3", "loses", "Use the rule")
    app.shows(1, "21", "--rule", "subtract:1..3", "--misere", lesson="grundy")


def has_drawn(app, nodes, arrows, tokens):
    def keys(pattern):
        found = [re.fullmatch("stage/graph/" + pattern, name) for name in app.places()]
        return {match[1] for match in found if match}

    def is_drawn():
        return (keys(r"node/(\d+)/region"), keys(r"edge/(\d+/\d+)"),
                keys(r"node/(\d+)/token/0")) == (set(nodes), set(arrows), set(tokens))

    app.wait(is_drawn, f"the arrows {arrows}")


def test_a_graph_is_drawn_on_the_stage(launch):
    app = launch("graph")
    app.press("2")
    has_drawn(app, "0", [], "0")
    x, y = node(app, 0)
    app.drag((x, y), (x + 200, y + 80))
    has_drawn(app, "01", ["0/1"], "0")
    app.press("1")
    has_drawn(app, "012", ["0/1"], "0")
    app.drag(node(app, 1), node(app, 2))
    has_drawn(app, "012", ["0/1", "1/2"], "0")
    app.click_at(*node(app, 1))
    has_drawn(app, "012", ["0/1", "1/2"], "01")
    app.press("Right", "Right")
    app.shows(3, "0 1", "--rule", "graph:0-1,1-2", lesson="graph")


def test_a_dropped_script_opens_in_its_editor_and_asks_for_its_start(launch):
    app = launch("nim")
    app.drop(RULES / "chomp.lua")
    app.says("give the position")
    app.type("3 2")
    app.says("the first player loses")
    app.press("Return")
    app.shows(1, "3 2", "--rule", f"file:{RULES}/chomp.lua", lesson="graph")


def test_a_rule_that_was_used_is_there_at_the_next_start(launch):
    app = launch("grundy", "9")
    app.press("ctrl+u")
    app.click("Write your own")
    lines = ["function options(n)", "return n > 1 and {n - 2} or {}", "end"]
    write(app, *lines)
    app.says("n % 4")
    app.press("ctrl+Return")
    lesson = (1, "9", "--rule", "lua:" + "\n".join(lines))
    app.shows(*lesson, lesson="grundy")
    app.ask_to_close()
    app.process.wait(timeout=30)
    app.close()

    again = launch()
    again.click("Go on with Grundy values, from step 1")
    again.shows(*lesson, lesson="grundy")

import pty
import re

import pytest


def test_the_move_in_3_4_5_leaves_1_in_the_first_pile(run):
    assert run("solve", "nim", 3, 4, 5, "--json").stdout == (
        '{"lesson":"nim","position":[3,4,5],"first_player_wins":true,"nim_sum":2,'
        '"move":{"index":0,"leaves":[1]}}\n')
    assert "Take 2 stones from pile 0" in run("solve").stdout


@pytest.mark.parametrize("words, position", [
    (["[3,4,5]"], [3, 4, 5]), (["piles", "=", "[1,", "2]"], [1, 2]), (["[]"], []),
    (["0b101", "0x1F"], [5, 31]), ([2**64 - 1], [2**64 - 1]),
])
def test_arguments_reach_the_reader_whole(run_json, words, position):
    assert run_json("solve", "nim", *words)[0]["position"] == position


def test_a_column_is_taken_from_standard_input(run_json):
    [answer] = run_json("solve", "nim", "--input", "-", "--take", "b", input="a,b\n1,6\n2,7\n")
    assert answer["position"] == [6, 7]


@pytest.mark.parametrize("arguments, message", [
    ("solve nim 3 -4", '"-4"'),
    ("solve nym", 'nearest is "nim"'),
    ("solv nim", 'nearest is "solve"'),
    ("solve nim --jsno", 'nearest is "--json"'),
    ("solve nim --theme light", "open, export or script"),
    ("trace nim --lang pyton", 'nearest is "python"'),
    ("trace nim --lang cpp --lang python", "twice"),
    ("trace nim --step 0", "from 1 to"),
    ("trace nim --step 1 --steps 1..2", "not both"),
    ("trace nim --step", "--step"),
    ("solve nim 1 --input piles.txt", "two positions"),
    ("solve nim --input piles.txt", "piles.txt"),
    ("export nim", "-o"),
    ("export nim -o a.bmp", ".png"),
    ("export nim -o a.png --size 0x0", '--size: "0x0"'),
    ("export missing.toml -o a.png", "no file missing.toml"),
    ("solve talk.toml", "open and export"),
    ("export nim -o a.png --steps 1..3", "%03d"),
    ("export nim -o missing/a.png", "no such folder"),
    ("export nim -o %03d.png" + " 1" * 5000, "--steps"),
], ids=lambda text: text[:40])
def test_bad_input_is_explained_and_writes_nothing(run, tmp_path, arguments, message):
    result = run(*arguments.split(), status=2)
    assert message in result.stderr
    assert result.stdout == "" and not list(tmp_path.iterdir())


def test_a_range_has_both_its_ends(run_json):
    steps = run_json("trace", "nim", "--steps", "2..verdict")
    assert (steps[0]["step"], steps[-1]["id"]) == (2, "verdict")


def test_without_a_display_the_steps_come_as_text(run):
    result = run()
    assert len(result.stderr.splitlines()) == 1
    assert "nim_sum = nim_sum ^ p" in result.stdout
    assert re.search(r"nim-sum +2 +0 +1 +0\n +even +odd +even\n", result.stdout)
    assert "no display" in run("open", status=1).stderr


def test_a_pipe_gets_no_colour(run):
    assert "\x1b" not in run("trace").stdout


def test_a_terminal_gets_colour(run, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    screen, terminal = pty.openpty()
    with open(screen, "rb", buffering=0) as reader, open(terminal, "wb") as writer:
        run("solve", stdout=writer)
        assert b"\x1b[" in reader.read(1000)


def test_the_list_numbers_the_lessons_from_binary(run_json):
    path = sorted(run_json("list")[0], key=lambda lesson: lesson["number"])
    assert [lesson["name"] for lesson in path[:3]] == ["binary", "columns", "nim"]
    assert [lesson["number"] for lesson in path] == list(range(1, len(path) + 1))

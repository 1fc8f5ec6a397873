import json
import os
import pty
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from PIL import Image

SMALL = ("--size", "320x180")

DECK = '''\
format = 1
title = "Why XOR decides Nim"
theme = "light"
move = 0.5
hold = 1

[[scene]]
card = "Nim"
say = "Καλημέρα, привет, déjà vu."

[[scene]]
lesson = "nim"
position = [3, 4, 5]
steps = "verdict..verdict"

[scene.step.verdict]
say = """
Not zero,
so the first player wins.
"""
hold = 4.0

[[scene]]
lesson = "nim"
position = [1, 2]
steps = "1..2"
'''

RECORDING = '''\
format = 1
[[scene]]
lesson = "nim"
[[event]]
time = 2000
do = "forward"
[[event]]
time = 4000
do = "forward"
[[event]]
time = 6000
do = "end"
'''


@pytest.fixture
def deck(tmp_path):
    def deck(text=DECK):
        (tmp_path / "deck.toml").write_bytes(text.encode())
        return "deck.toml"

    return deck


def cue_times(path):
    command = ["ffprobe", "-v", "error", "-of", "json", "-show_packets", path]
    packets = json.loads(subprocess.check_output(command))["packets"]
    return [(float(cue["pts_time"]), float(cue["duration_time"])) for cue in packets]


def shown_words(path):
    """What ffmpeg's decoder would put on the screen, with all the markup that it knows removed."""
    command = ["ffmpeg", "-v", "error", "-i", path, "-c:s", "text", "-f", "srt", "-"]
    shown = subprocess.check_output(command, text=True)
    # ffmpeg's own way to keep a brace is a backslash, and in later versions "{}" as well.
    return shown.replace("\u2060", "").replace("\\", "").replace("{{}", "{")


def pixels(path):
    return Image.open(path).tobytes()


@pytest.mark.parametrize("name", ["a.srt", "a.vtt"])
def test_a_caption_lasts_its_move_and_its_hold(run, deck, tmp_path, name):
    run("export", deck(), "-o", name)
    assert cue_times(tmp_path / name) == [(0, 1.5), (1.5, 4.5), (6, 1.5), (7.5, 1.5)]
    assert "Καλημέρα, привет, déjà vu." in shown_words(tmp_path / name)


def test_options_override_the_deck(run, deck, tmp_path):
    run("export", deck(), "-o", "a.vtt", "--steps", "verdict..3", "--move", 0, "--hold", 2)
    assert cue_times(tmp_path / "a.vtt") == [(0, 2), (2, 2)]
    run("export", deck(), "-o", "a.png", "--theme", "dark", *SMALL)
    assert Image.open(tmp_path / "a.png").getpixel((0, 0)) == (0x11, 0x15, 0x1C)


@pytest.mark.parametrize("name", ["a.srt", "a.vtt"])
@pytest.mark.parametrize("words", [
    "<i>a</i> & b &amp; 1 < 2 > 0", "00:00:07,000 --> 00:00:08,000", "mex {0, 1} is 2"])
def test_markup_in_a_caption_stays_words(run, deck, tmp_path, name, words):
    run("export", deck(f"format = 1\n[[scene]]\ncard = 'A'\nsay = '{words}'\n"), "-o", name)
    assert len(cue_times(tmp_path / name)) == 1
    assert words in shown_words(tmp_path / name)


def test_pictures_are_numbered_through_the_scenes(run, deck, tmp_path):
    run("export", deck(), "-o", "%d.png", "--steps", "2..", *SMALL)
    assert sorted(path.name for path in tmp_path.glob("*.png")) == ["2.png", "3.png", "4.png"]
    run("export", deck(), "-o", "last.png", *SMALL)
    assert pixels(tmp_path / "last.png") == pixels(tmp_path / "4.png") != pixels(tmp_path / "3.png")


def test_a_deck_of_one_lesson_keeps_the_lessons_numbers(run, deck, tmp_path):
    name = deck('format = 1\n[[scene]]\nlesson = "nim"\nsteps = "3..4"\n')
    run("export", name, "-o", "a%d.svg")
    run("export", name, "-o", "b%d.svg", "--steps", "1..2")
    assert sorted(path.stem for path in tmp_path.glob("*.svg")) == ["a3", "a4", "b1", "b2"]


def test_a_recording_stops_on_the_steps_that_were_seen(run, deck, tmp_path):
    run("export", deck(RECORDING), "-o", "seen%d.png", *SMALL)
    run("export", "nim", "--steps", "1..3", "-o", "step%d.png", *SMALL)
    for number in (1, 2, 3):
        assert pixels(tmp_path / f"seen{number}.png") == pixels(tmp_path / f"step{number}.png")


def test_a_torn_recording_is_exported_with_a_note(run, deck):
    assert "torn" in run("export", deck(RECORDING[:-4]), "-o", "a.svg").stderr


def test_a_font_supplies_a_missing_glyph(run, deck, dejavu, tmp_path, install_fonts):
    install_fonts()
    scene = '[[scene]]\ncard = "A"\nsay = "ש"\n'
    assert "U+05E9" in run("export", deck("format = 1\n" + scene), "-o", "a.svg", status=2).stderr
    shutil.copy(dejavu / "DejaVuSans.ttf", tmp_path / "my.ttf")
    name = deck('format = 1\nfont = "my.ttf"\n' + scene)
    run("export", name, "-o", "a.svg")
    run("export", name, "-o", "a.png")
    assert ElementTree.parse(tmp_path / "a.svg").find(".//*[@aria-label='ש']") is not None
    # Another letter of that font looks different, as two boxes for missing glyphs would not.
    name = deck('format = 1\nfont = "my.ttf"\n' + scene.replace("ש", "ם"))
    run("export", name, "-o", "b.png")
    assert pixels(tmp_path / "a.png") != pixels(tmp_path / "b.png")


def test_without_a_display_a_deck_comes_as_text(run, deck):
    result = run(deck())
    assert ".mp4" in result.stderr
    assert result.stdout.index("Καλημέρα") < result.stdout.index("Not zero")
    assert "Καλημέρα" not in run(deck(), "--step", 2).stdout


def test_progress_shows_only_on_a_terminal(nimstep, run, tmp_path):
    assert run("export", "nim", "-o", "a%d.svg").stderr == ""
    screen, terminal = pty.openpty()
    with open(screen, "rb", buffering=0) as reader, open(terminal, "wb") as writer:
        subprocess.run([nimstep, "export", "nim", "-o", "b%d.svg"], cwd=tmp_path, stderr=writer,
                       env={**os.environ, "TERM": "xterm"}, check=True)
        assert b"0%" in reader.read(1000)


@pytest.mark.parametrize("text, arguments, message", [
    (DECK.replace("theme", "thme"), "-o a.srt", "deck.toml:3"),
    (DECK.replace("format = 1", "format = 3"), "-o a.srt", "newer version"),
    (DECK, "-o a.srt --steps 1..5", "from 1 to 4"),
    (DECK, "-o a.srt --steps 3..2", "backwards"),
    (DECK, "-o a.svg --step verdikt", 'nearest is "verdict"'),
    (DECK.replace('"1..2"', '"1..last"'), "-o a.svg --step verdict", "2 scenes"),
    (DECK, "-o a.svg 3 4", "its own lessons"),
    (DECK, "-o a.mp4 --fps 0", "--fps: "),
    (DECK, "-o a.mp4 --hold soon", "--hold: "),
    (DECK, "-o a.srt --move 0 --hold 0", "no time"),
    (RECORDING, "-o a.srt --steps 1..2", "played whole"),
], ids=lambda text: "deck" if "\n" in text else text)
def test_a_mistake_is_explained_and_writes_nothing(run, deck, tmp_path, text, arguments, message):
    assert message in run("export", deck(text), *arguments.split(), status=2).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["deck.toml"]

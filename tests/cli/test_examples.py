"""The decks that are shipped, and those that the manual shows, open."""

import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
MANUAL = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/decks.md").read_text(), re.S)


def seconds_of_captions(nimstep, deck, folder):
    subprocess.run([nimstep, "export", deck, "-o", folder / "out.srt"], check=True)
    hours, minutes, seconds = re.findall(
        r"--> (\d+):(\d+):(\d+)", (folder / "out.srt").read_text()
    )[-1]
    return 3600 * int(hours) + 60 * int(minutes) + int(seconds)


@pytest.mark.parametrize("deck", sorted(ROOT.glob("examples/*.toml")), ids=lambda path: path.stem)
def test_an_example_exports(nimstep, deck, tmp_path, needs):
    if "speak = true" in deck.read_text():
        needs("espeak-ng")
    assert seconds_of_captions(nimstep, deck, tmp_path) > 10


def test_the_five_minute_deck_lasts_about_five_minutes(nimstep, tmp_path):
    deck = ROOT / "examples/nim-in-five-minutes.toml"
    assert 270 <= seconds_of_captions(nimstep, deck, tmp_path) <= 330


@pytest.mark.parametrize("name, seconds", [("seven-eleven-thirteen", 120),
                                           ("seven-eleven-thirteen-short", 45)])
def test_a_narrated_deck_lasts_about_as_long_as_it_says(nimstep, tmp_path, needs, name, seconds):
    needs("espeak-ng")
    length = seconds_of_captions(nimstep, ROOT / f"examples/{name}.toml", tmp_path)
    assert length == pytest.approx(seconds, rel=0.1)


@pytest.mark.parametrize("text", MANUAL, ids=["deck", "recording"])
def test_a_deck_in_the_manual_exports(nimstep, text, tmp_path):
    (tmp_path / "deck.toml").write_text(text)
    assert seconds_of_captions(nimstep, tmp_path / "deck.toml", tmp_path) >= 4


def test_the_class_does_not_open_with_the_answer_to_its_puzzle(run, tmp_path):
    run("export", ROOT / "examples/class.toml", "--step", 2, "-o", "a.svg")
    assert not re.search("even|nim-sum|paired", (tmp_path / "a.svg").read_text())

"""Pictures from the middle of a step, and how long a step takes."""

import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

CANCEL = ("nim", 3, 4, 5, "--step", "fold/2/xor")


def svg(run, folder, *arguments):
    run("export", *arguments, "-o", "a.svg", "--force")
    return (folder / "a.svg").read_text()


def labels(text):
    return [e.get("aria-label") for e in ElementTree.fromstring(text).iter() if e.get("aria-label")]


def test_a_move_runs_from_the_step_before_to_the_step_itself(run, tmp_path):
    assert svg(run, tmp_path, *CANCEL, "--at", 1) == svg(run, tmp_path, *CANCEL)
    before = svg(run, tmp_path, "nim", 3, 4, 5, "--step", "fold/2/pile")
    assert labels(svg(run, tmp_path, *CANCEL, "--at", 0)) == labels(before)


def test_a_digit_on_its_way_is_one_more_label(run, tmp_path):
    def ones(at):
        return labels(svg(run, tmp_path, *CANCEL, "--at", at)).count("1")

    assert max(ones(tenth / 10) for tenth in range(1, 10)) == ones(0) + 1


@pytest.mark.parametrize("at", ["-0.1", "1.01", "50%", "half", "nan", "inf", ""])
def test_a_point_outside_the_move_is_refused(run, tmp_path, at):
    assert "--at" in run("export", *CANCEL, "--at", at, "-o", "a.svg", status=2).stderr
    assert not list(tmp_path.iterdir())


def test_at_on_captions_gets_a_note(run):
    assert "--at has no effect" in run("export", "nim", "--at", 0.5, "-o", "a.srt").stderr


def captions(run, folder, *arguments):
    """The start, the end and the words of each."""
    run("export", *arguments, "-o", "a.srt", "--force")
    time = r"(\d+):(\d+):([\d,]+)"
    captions = (folder / "a.srt").read_text()
    found = re.findall(rf"{time} --> {time}\n(.*?)(?:\n\n|\Z)", captions, re.S)

    def seconds(hours, minutes, rest):
        return int(hours) * 3600 + int(minutes) * 60 + float(rest.replace(",", "."))

    return [(seconds(*each[:3]), seconds(*each[3:6]), each[6]) for each in found]


@pytest.mark.parametrize(
    "lesson", ["columns", "nim", "proof", "misere", "grundy", "sum", "chalkboard", "pitfalls"])
def test_narration_runs_at_about_150_words_a_minute(run, tmp_path, lesson):
    said = captions(run, tmp_path, lesson)
    words = sum(len(text.split()) for _, _, text in said)
    assert 130 <= words / said[-1][1] * 60 <= 170


def test_what_repeats_quickens(run, tmp_path):
    def length(pile):
        steps = f"table/{pile}/options..table/{pile}/mex"
        return captions(run, tmp_path, "grundy", "--steps", steps)[-1][1]

    # With a period of 7, piles 2 and 9 have the same value, and 9 has more options to show.
    assert length(9) < length(2) / 2


def test_a_move_and_a_hold_that_are_given_are_exact(run, tmp_path):
    said = captions(run, tmp_path, "nim", "--move", 0.5, "--hold", 1.5)
    assert [start for start, _, _ in said] == [2 * step for step in range(15)]
    assert said[-1][1] == 30


def test_a_deck_of_format_1_keeps_its_timing(run, tmp_path):
    deck = ('format = {}\n[[scene]]\nlesson = "nim"\nsteps = "fold/2/xor..fold/2/xor"\n'
            '[scene.step."fold/2/xor"]\nsay = "Ten letter"\n')
    (tmp_path / "old.toml").write_text(deck.format(1))
    (tmp_path / "new.toml").write_text(deck.format(2))
    # A move of 0.7 s, and a hold of 0.8 s and 40 ms a letter.
    assert captions(run, tmp_path, "old.toml")[-1][1] == 1.9
    assert captions(run, tmp_path, "new.toml")[-1][1] > 4


def test_the_script_lays_each_step_out_as_a_strip(nimstep, tmp_path):
    script = Path(__file__).parents[2] / "scripts" / "strips"
    subprocess.run([sys.executable, script, "--program", nimstep, "--frames", "4", "--across", "2",
                    "--width", "320", tmp_path, "nim", "--steps", "8..9", "--hide", "narration"],
                   check=True)
    assert sorted(file.name for file in tmp_path.iterdir()) == [
        "008-fold-2-xor.png", "009-verdict.png"]
    assert Image.open(tmp_path / "009-verdict.png").size == (2 * 320 + 6, 2 * 180 + 6)

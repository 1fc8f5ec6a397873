import tomllib

import pytest
from PIL import Image

LESSONS = "binary columns nim proof misere grundy sum chalkboard pitfalls".split()


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_script_has_every_steps_id_and_says_what_the_lesson_says(run, run_json, tmp_path, lesson):
    run("script", lesson, "-o", "a.toml")
    [scene] = tomllib.loads((tmp_path / "a.toml").read_text())["scene"]
    assert list(scene["step"]) == [step["id"] for step in run_json("trace", lesson)]
    run("export", "a.toml", "-o", "a.srt")
    run("export", lesson, "-o", "b.srt")
    assert (tmp_path / "a.srt").read_text() == (tmp_path / "b.srt").read_text()


def test_a_script_keeps_the_colours(run, tmp_path):
    run("script", "nim", 13, 6, 8, "--steps", "verdict", "--theme", "light", "-o", "a.toml")
    run("export", "a.toml", "-o", "a.png")
    run("export", "nim", 13, 6, 8, "--step", "verdict", "--theme", "light", "-o", "b.png")
    assert Image.open(tmp_path / "a.png").tobytes() == Image.open(tmp_path / "b.png").tobytes()


@pytest.mark.parametrize("lesson", ["binary", "columns", "nim", "proof", "misere", "chalkboard"])
@pytest.mark.parametrize("position", ["[]", f"{2**64 - 1} {2**63 + 12345} {10**19}"])
def test_a_script_of_any_position_opens(run, lesson, position):
    run("script", lesson, position, "-o", "a.toml")
    assert run("export", "a.toml", "-o", "a.svg").stderr == ""


@pytest.mark.parametrize("arguments, message", [
    ("nim", "add -o"), ("nim -o a.txt", ".toml"), ("nim -o mine.toml", "--force"),
    ("nim " + "1 " * 400 + "-o a.toml", "at most 500")])
def test_a_mistake_writes_nothing(run, tmp_path, arguments, message):
    (tmp_path / "mine.toml").write_text("mine")
    assert message in run("script", *arguments.split(), status=2).stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]

import re
import tomllib
from functools import reduce
from operator import xor

import pytest


@pytest.fixture
def progress(home):
    path = home / ".local/share/nimstep/progress.toml"
    path.parent.mkdir(parents=True)
    return path


def totals(path):
    drills = tomllib.loads(path.read_text())["drill"]
    return sum(drill["asked"] for drill in drills), sum(drill["right"] for drill in drills)


NIM_SUMS = ("practice", "--topic", "nim", "--level", 2, "--seed", 5, "--count", 3)


def nim_sums(run):
    """Worked out here, from the numbers in each question."""
    asked = run(*NIM_SUMS, input="skip\n" * 3).stdout
    questions = re.findall(r"\(level 2\)\n(.*)", asked)
    assert len(questions) == 3
    return [reduce(xor, map(int, re.findall(r"\d+", question))) for question in questions]


def test_answers_are_graded_and_only_the_first_try_is_kept(run, progress):
    a, b, c = nim_sums(run)
    output = run(*NIM_SUMS, input=f"{a}\n{b + 1}\n{b}\nseven\n\n{bin(c)}\n").stdout
    assert (output.count("Right."), output.count("Not quite.")) == (3, 1)
    assert "2 of 3 right" in output and "LeetCode 810" in output
    assert totals(progress) == (6, 2)


def test_show_gives_the_lesson_on_the_same_position(run, tmp_path):
    run(*NIM_SUMS, "-o", "sheet.md")
    command = re.search(r"`nimstep (.*)`", (tmp_path / "sheet.md").read_text())[1]
    assert run("trace", *command.split()).stdout in run(*NIM_SUMS, input="show\n").stdout


def test_bits_are_read_as_bits_and_the_wrong_form_costs_nothing(run):
    wish = ("practice", "--level", 1, "--seed", 7, "--count", 2)
    asked = run(*wish, input="skip\nskip\n").stdout
    number = int(re.search(r"Write (\d+) in binary", asked)[1])
    bits = re.search(r"([01]+) is written in binary", asked)[1]
    output = run(*wish, input=f"0x1f\n0{number:b}\n{bits}\n{int(bits, 2)}\n").stdout
    assert "asks for bits" in output and "ordinary number: add up" in output
    assert "2 of 2 right" in output


@pytest.mark.parametrize("wish, levels", [
    ("--level 1..3", "123"), ("--level 2,5-6", "256"), ("--topic binary..nim", "12347"),
    ("--topic misere,sum --level 1..4", "4"),
])
def test_levels_and_topics_take_ranges_and_lists(run, wish, levels):
    asked = run("practice", "--seed", 1, *wish.split(), input="skip\n" * 15).stdout
    assert set(re.findall(r"\(level (\d)\)", asked)) == set(levels)


def test_a_sheet_has_columns_to_work_in(run, tmp_path):
    run("practice", "--seed", 7, "--topic", "binary", "--level", 2, "--count", 1, "-o", "a.md")
    sheet = (tmp_path / "a.md").read_text()
    rows = re.findall(r"^\| (\w+) \|[ |]+$", sheet, re.M)
    assert rows == [*re.search(r"What is (\d+) XOR (\d+)", sheet).groups(), "XOR"]


def test_a_seed_gives_one_sheet_with_its_key(run, tmp_path):
    for name, seed in (("a.html", 7), ("b.html", 7), ("c.html", 8)):
        run("practice", "--seed", seed, "--count", 20, "-o", name)
    a, b, c = ((tmp_path / f"{name}.html").read_text() for name in "abc")
    assert a == b != c
    exercises, key, problems = re.split("Answer key|Problems to try next", a)
    assert exercises.count("<li>") == key.count("<li>") == 20
    assert all(name in problems for name in ("292", "810", "1908", "Nim Game II", "Grundy"))


@pytest.mark.parametrize("arguments, complaint", [
    ("--level 9", "from 1 to 8"), ("--count 0", "from 1 to 1000"), ("--seed x", "--seed"),
    ("--topic nimm", '"nim"'), ("--topic sum --level 1", "choose level 6"),
    ("--level 3..1", "backwards"), ("--level 1,", "missing"), ("--topic nim..binary", "backwards"),
    ("-o sheet.doc", ".html or .md"), ("nim", "--topic"),
])
def test_a_bad_wish_says_what_there_is(run, arguments, complaint):
    assert complaint in run("practice", *arguments.split(), status=2, input="").stderr


@pytest.mark.parametrize("text, complaint", [
    ("format = 2\n", "newer version"), ("format = 1\n[[dri", "progress.toml:2"), ("", "format"),
    ("format = 1\n[[drill]]\nid = 'xor'\nasked = 1\nright = 2\nstreak = 0\n", "progress.toml:5"),
])
def test_a_damaged_or_newer_file_is_set_aside(run, progress, text, complaint):
    earlier = progress.with_name("progress.toml.set-aside-1")
    earlier.write_text("earlier")
    progress.write_text(text)
    error = run("practice", input="skip\n").stderr
    assert complaint in error and "set-aside-2" in error
    assert progress.with_name("progress.toml.set-aside-2").read_text() == text
    assert earlier.read_text() == "earlier"
    assert totals(progress) == (1, 0)


def test_a_drill_from_another_version_is_kept(run, progress):
    progress.write_text("format = 1\n[[drill]]\nid = 'new'\nasked = 4\nright = 3\nstreak = 2\n")
    run("practice", input="skip\n")
    assert totals(progress) == (5, 3)


def test_a_home_that_cannot_be_written_is_mentioned_once(run, home):
    (home / ".local").write_text("a file, so not even root can make a folder here")
    result = run("practice", input="skip\nskip\n")
    assert result.stderr.count("will not be remembered") == 1
    assert "0 of 2 right" in result.stdout


def test_only_an_absolute_xdg_folder_is_followed(run, progress, tmp_path, monkeypatch):
    for folder in ("relative", tmp_path / "data"):
        monkeypatch.setenv("XDG_DATA_HOME", str(folder))
        run("practice", input="skip\n")
    assert totals(progress) == totals(tmp_path / "data/nimstep/progress.toml") == (1, 0)
    assert (tmp_path / "data").stat().st_mode & 0o777 == 0o700

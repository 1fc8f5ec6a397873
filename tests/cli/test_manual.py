"""The commands that the README, the manual and --help show all run."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PROGRAM = r"(?:nimstep|scripts/run)"

PLACEHOLDERS = {"LESSON": "nim", "NAME": "nim", "DECK.toml": "talk.toml", "RULE": "kayles",
                "N": "20", "--input FILE": "--input piles.txt", "-o FILE": "-o out.svg"}


def commands_on(page):
    """The arguments in each line of a code block, and in each `span` that is more than a name."""
    text = page.read_text()
    yield from re.findall(rf"^    {PROGRAM}( .*|)$", text, re.M)
    for span in re.findall(rf"`{PROGRAM} ([^`]+)`", text):
        if re.fullmatch("[a-z]+", span):
            continue
        span = re.sub(r"(?<!\S)\[(open|[A-Z-].*?)\]", "", span)
        for placeholder, value in PLACEHOLDERS.items():
            span = re.sub(rf"(?<!\S){placeholder}(?!\S)", value, span)
        yield span


COMMANDS = sorted({shlex.join(shlex.split(command, comments=True))
                   for page in PAGES for command in commands_on(page)})


def cheaper(words):
    """Options that make an export small and short, where the example leaves them open."""
    if words[:1] != ["export"] or not words[-1].endswith((".mp4", ".webm", ".mov", ".gif", ".png")):
        return []
    options = {"--size": "160x90", "--fps": "2", "--move": "0", "--hold": "0.5"}
    if "--speak" in words:
        options["--steps"] = "1..3"
    if words[-1].endswith(".png"):
        options = {"--size": "160x90"}
    return [word for pair in options.items() if pair[0] not in words for word in pair]


def test_the_commands_are_found():
    assert {"", "solve nim 3 4 5", "talk.toml", "trace nim --json"} <= set(COMMANDS)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_runs(run, tmp_path, command, needs):
    if "speak" in command or "thirteen" in command:
        needs("espeak-ng")
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    deck = re.search(r"```toml\n(.*?)```", (ROOT / "docs/decks.md").read_text(), re.S)[1]
    (tmp_path / "talk.toml").write_text(deck)
    (tmp_path / "piles.txt").write_text("3\n4\n5\n")
    (tmp_path / "test.txt").write_text("1\n2\n4 1\n")
    given = set(tmp_path.iterdir())

    # With no display and no `open`, the program prints what the window would show.
    words = shlex.split(command.removeprefix("open"))
    result = run(*words, *cheaper(words), input="")
    assert set(tmp_path.iterdir()) > given if "-o" in words else result.stdout


def test_the_examples_in_the_help_work(run, tmp_path):
    (tmp_path / "talk.toml").write_text('format = 1\n[[scene]]\ncard = "Nim"\n')
    (tmp_path / "test.txt").write_text("1\n2\n4 1\n")
    usage = run("--help").stdout
    examples = re.findall(r"^  nimstep ((?:list|solve|trace|values|export).*)", usage, re.M)
    assert len(examples) >= 4
    for words in map(shlex.split, examples):
        run(*words, *cheaper(words))

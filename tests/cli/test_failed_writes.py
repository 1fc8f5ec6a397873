"""Every command ends cleanly when its reader has gone or its disk is full."""

import fcntl
import os
import resource
import shlex
import subprocess
import tomllib
from pathlib import Path

import pytest

PRINTING = ["", "--help", "--version", "list", "list --json", "solve", "solve --json", "trace",
            "trace --json", "values --rule nim --upto 5", "values --rule nim --upto 100000",
            "values --rule nim --upto 100000 --json", "practice"]


def fill_the_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))


def complaints(result):
    return [line for line in result.stderr.splitlines() if "no display" not in line]


@pytest.mark.parametrize("command", PRINTING)
def test_a_closed_pipe_ends_quietly(run, command):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w") as pipe:
        assert complaints(run(*command.split(), stdout=pipe, input="skip\n")) == []


@pytest.mark.parametrize("command", PRINTING)
def test_printing_to_a_full_disk_is_a_failure(run, command):
    with open("/dev/full", "w") as full:
        [complaint] = complaints(run(*command.split(), stdout=full, input="skip\n", status=1))
    assert "No space" in complaint


@pytest.mark.parametrize("command", [
    *(f"export nim --steps 2..2 --size 320x180 -o a.{kind}"
      for kind in ("png", "svg", "srt", "vtt", "html", "md")),
    "practice -o a.html", "practice -o a.md"])
def test_a_file_that_does_not_fit_leaves_the_old_one(run, tmp_path, command):
    old = tmp_path / command.split()[-1]
    old.write_text("mine")
    result = run(*command.split(), "--force", status=1, preexec_fn=fill_the_disk)
    assert "File too large" in result.stderr
    assert list(tmp_path.iterdir()) == [old] and old.read_text() == "mine"


def test_practice_goes_on_when_its_progress_does_not_fit(run, home):
    result = run("practice", "--count", 2, input="skip\nskip\n", preexec_fn=fill_the_disk)
    assert "0 of 2 right" in result.stdout
    assert result.stderr.count("will not be remembered") == 1
    assert [path for path in home.rglob("*") if path.is_file()] == []


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_notes_that_do_not_fit_leave_the_old_ones_with_their_pictures(run, tmp_path):
    run("export", "nim", "--steps", "1..3", "-o", "a.md")
    before = contents(tmp_path)
    (tmp_path / "d.toml").write_text('format = 1\n[[scene]]\ncard = "a"\n[[scene]]\nlesson = "nim"')
    before[tmp_path / "d.toml"] = (tmp_path / "d.toml").read_bytes()
    # The card's picture fits, and the lesson's do not.
    run("export", "d.toml", "-o", "a.md", "--force", status=1,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (8000, 8000)))
    assert contents(tmp_path) == before


def test_shorter_notes_leave_no_stale_picture_and_keep_the_users_own(run, tmp_path):
    run("export", "nim", "--steps", "1..4", "-o", "a.md")
    (tmp_path / "a-pictures" / "005.svg").touch()
    run("export", "nim", "--steps", "1..2", "-o", "a.md", "--force")
    assert sorted(os.listdir(tmp_path / "a-pictures")) == ["001.svg", "002.svg", "005.svg"]


def test_pictures_that_a_longer_export_has_left_are_named(run):
    run("export", "nim", "--steps", "1..3", "-o", "%d.svg")
    assert "3.svg and any after" in run("export", "--steps=1..2", "-o", "%d.svg", "--force").stderr


def test_a_killed_export_leaves_no_hidden_file(run, nimstep, tmp_path):
    with subprocess.Popen([nimstep, "export", "sum", "-o", "a.mp4"], cwd=tmp_path) as export:
        open_files = Path(f"/proc/{export.pid}/fd")
        while str(tmp_path) not in subprocess.getoutput(f"ls -l {open_files}"):
            assert export.poll() is None
        export.kill()
    # Where a file system has no nameless files, it is the next export that tidies up.
    (tmp_path / ".nimstep-0123abcd").touch()
    (tmp_path / ".nimstep-notes").touch()
    with open(tmp_path / ".nimstep-aaaaaaaa", "w") as in_use:
        fcntl.flock(in_use, fcntl.LOCK_EX)
        run("export", "nim", "-o", "a.srt")
    assert sorted(os.listdir(tmp_path)) == [".nimstep-aaaaaaaa", ".nimstep-notes", "a.srt"]


def test_practice_runs_at_once_keep_each_others_progress(nimstep, home):
    command = f"yes skip | {shlex.quote(nimstep)} practice --count 40"
    runs = [subprocess.Popen(command, shell=True, stdout=subprocess.DEVNULL) for _ in range(4)]
    assert [each.wait() for each in runs] == [0] * 4
    progress = tomllib.loads((home / ".local/share/nimstep/progress.toml").read_text())
    assert sum(drill["asked"] for drill in progress["drill"]) == 4 * 40

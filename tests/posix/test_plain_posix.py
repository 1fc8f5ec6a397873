"""The program as it is built for macOS, tried on Linux: see .ci/like-macos."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

sys.path.append(str(Path(__file__).parents[1] / "window"))
from desktop import Desktop  # noqa: E402
from driver import App, alike  # noqa: E402

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def desktop():
    screen = Desktop()
    yield screen
    screen.close()


def test_it_has_libcxx_and_nothing_that_is_only_linuxs(nimstep):
    linked = subprocess.check_output(
        ["readelf", "--dynamic", "--dyn-syms", "--wide", nimstep], text=True
    )
    assert "libc++.so" in linked
    assert [
        name
        for name in ("libstdc++", "libEGL", "libwayland", "pipe2", "memfd_create", "fdatasync")
        if name in linked
    ] == []


def test_it_solves_and_checks_a_program(run, run_json):
    assert run_json("solve", "nim", 3, 4, 5)[0]["move"] == {"index": 0, "leaves": [1]}
    report = run("check", "nim", "--count", 5, "--max-piles", 2, "--max-size", 3, "--json", "--",
                 sys.executable, ROOT / "examples/check/nim.py")
    assert json.loads(report.stdout)["passed"]


def test_a_video_with_sound_is_made_through_a_hidden_window(nimstep, desktop, tmp_path):
    subprocess.run([nimstep, "export", "nim", "--steps", "1..2", "--size", "320x180", "--fps", "10",
                    "--speak", "-o", "a.mp4"], env=desktop.env, cwd=tmp_path, check=True)
    streams = json.loads(subprocess.check_output(
        ["ffprobe", "-v", "error", "-show_streams", "-of", "json", tmp_path / "a.mp4"]))["streams"]
    assert [stream["codec_type"] for stream in streams[:2]] == ["video", "audio"]
    assert [file.name for file in tmp_path.iterdir()] == ["a.mp4"]


def test_the_window_steps_and_exports_what_it_shows(nimstep, desktop, tmp_path):
    (tmp_path / "run").mkdir()
    app = App(nimstep, desktop, tmp_path / "run", "nim", "13", "6", "8")
    try:
        app.attach()
        app.press("Right", "Right")
        shown = app.still_stage()
        app.press("ctrl+e")
        app.click("Format/PNG", "Size/1280×720", "Choose a file…")
        app.choose_file("step")
        app.wait((app.folder / "step.png").exists, "the picture")
        assert alike(Image.open(app.folder / "step.png").convert("RGB"), shown)
    finally:
        app.close()

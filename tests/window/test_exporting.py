import json
import os
import signal
import subprocess
from contextlib import suppress

from driver import alike, exported
from PIL import Image


def probe(video):
    command = ["ffprobe", "-v", "error", "-show_streams", "-of", "json", video]
    return json.loads(subprocess.check_output(command))["streams"][0]


def start_long_export(app):
    app.press("ctrl+e")
    app.click("Size/3840×2160", "Choose a file…")
    app.choose_file("long.mp4")
    app.says("Exporting")
    app.wait(app.children, "the encoder")
    return app.children()


def test_a_video_has_the_size_and_rate_that_the_keys_chose(app):
    app.choose("file", "Export")
    app.press("Down", "Left", "Down")
    app.type("2..3")
    app.press("Down", "Right", "Right", "Down")
    app.type("320x180")
    app.press("Down", "Left", "Return")
    app.choose_file("two steps")
    video = app.folder / "two steps.mp4"
    app.wait(video.exists, "the video")

    same = app.folder / "same.mp4"
    options = ["--steps", "2..3", "--size", "320x180", "--fps", "30", "-o", same]
    subprocess.run([app.program, "export", "nim", *options], check=True)
    stream = probe(video)
    assert (stream["width"], stream["height"], stream["r_frame_rate"]) == (320, 180, "30/1")
    assert stream["nb_frames"] == probe(same)["nb_frames"]


def test_the_window_answers_during_an_export_and_cancel_leaves_nothing(app):
    start_long_export(app)
    app.press("p")
    app.says("last stone")
    app.click("Cancel")
    app.wait(lambda: "Exporting" not in app.title(), "the export to end")
    assert list(app.folder.iterdir()) == []
    assert app.children() == []


def test_closing_the_window_cancels_an_export(app):
    encoders = start_long_export(app)
    app.ask_to_close()
    assert app.process.wait(45) == 0
    assert list(app.folder.iterdir()) == []
    assert not any(encoder.exists() for encoder in encoders)


def test_a_killed_encoder_is_reported_and_the_window_goes_on(app):
    start_long_export(app)

    def kill_the_encoder():
        for child in app.children():
            with suppress(OSError):
                if b"libx264" in (child / "cmdline").read_bytes():
                    os.kill(int(child.name), signal.SIGKILL)
                    return True

    app.wait(kill_the_encoder, "the encoder")
    app.shows_error()
    assert list(app.folder.iterdir()) == [] and app.children() == []
    app.press("Escape", "End")
    app.shows("last")


def test_terminating_the_program_in_an_export_leaves_nothing(app):
    encoders = start_long_export(app)
    app.process.terminate()
    assert app.process.wait(45) == -signal.SIGTERM
    assert list(app.folder.iterdir()) == []
    assert not any(encoder.exists() for encoder in encoders)


def test_a_file_is_replaced_only_once_that_is_confirmed(app):
    picture = app.folder / "pictures" / "old.png"
    picture.parent.mkdir()
    picture.write_text("old")
    app.press("Right", "ctrl+e")
    app.click("Format/PNG", "Choose a file…")
    app.says("Export to")
    app.click("file/pictures", "file/old.png")
    app.press("Return", "Return")
    app.says("Export to")
    app.press("Escape")
    app.shows(2)
    assert picture.read_text() == "old"

    app.press("ctrl+e", "Return")
    app.choose_file("old.png")
    app.press("Left", "Return")
    app.wait(lambda: picture.read_bytes() != b"old", "the picture")
    expected = exported(app.program, (1920, 1080), ("nim", "--step", "2"))
    assert alike(Image.open(picture).convert("RGB"), expected)


def test_the_page_is_the_one_that_the_command_writes(app, run, tmp_path):
    app.press("ctrl+e", "Left", "Left", "Left", "Return")
    app.choose_file("handout")
    app.wait((app.folder / "handout.html").exists, "the page")
    run("export", "nim", "-o", "same.html")
    assert (app.folder / "handout.html").read_text() == (tmp_path / "same.html").read_text()


def test_a_chooser_that_asks_again_has_nothing_of_the_last_one_to_undo(app):
    app.press("ctrl+o")
    app.type("a-long-name-that-is-not-there/")
    app.press("Escape", "ctrl+o", "ctrl+z", "ctrl+z", "Escape", "Right")
    app.shows(2)

import re
import resource
import subprocess

from driver import ORANGE, alike, has_colour
from PIL import Image, ImageChops, ImageFilter


def start_recording(app, *choices):
    app.press("ctrl+r")
    app.click(*choices, "Choose a file…")
    app.choose_file("take")
    app.says("Recording")
    return app.folder / "take.toml"


def events(take):
    found = re.findall(r'time = (\d+)\n(?:.+\n)*?do = "(.+)"', take.read_text())
    return [(int(time), name) for time, name in found if time != "0"]


def frame_at(video, milliseconds):
    command = ["ffmpeg", "-v", "error", "-ss", f"{milliseconds}ms", "-i", video, "-frames:v", "1"]
    pixels = subprocess.check_output([*command, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"])
    return Image.frombytes("RGB", (1280, 720), pixels)


def alike_once_compressed(a, b):
    a, b = (picture.convert("L").filter(ImageFilter.BoxBlur(2)) for picture in (a, b))
    return ImageChops.difference(a, b).getextrema()[1] <= 16


def test_a_killed_recording_exports_the_pictures_that_the_window_showed(app):
    app.choose_by_key("o", "A second person")
    app.press("w")
    take = start_recording(app, "Pointer/Hidden")
    seen = []

    def look():
        """C is pressed twice, which changes nothing, to mark the moment in the file."""
        seen.append(app.still_stage())
        app.press("c", "c")

    app.press("Right", "Right", "Right")
    app.shows(4)
    look()
    app.press("Left")
    app.shows(3)
    look()
    app.press("Home", "Insert")
    app.shows(1, "3", "4", "5", "1")
    look()
    app.press("p")
    app.type("2 4")
    app.press("Return")
    app.says("Player 2")
    look()
    app.wait(lambda: [name for _, name in events(take)].count("columns") == 8, "the last mark")
    app.close()

    video = app.folder / "take.mp4"
    options = ["--size", "1280x720", "--fps", "10", "-o", video]
    subprocess.run([app.program, "export", take, *options], check=True)
    marks = [time for time, name in events(take) if name == "columns"][::2]
    frames = [frame_at(video, mark // 100 * 100 - 100) for mark in marks]
    for i, picture in enumerate(seen):
        matches = [alike_once_compressed(picture, frame) for frame in frames]
        assert matches == [i == j for j in range(4)]


def test_a_stopped_recording_has_its_keys_and_its_end_and_replays(app):
    take = start_recording(app, "Keys pressed/Shown")
    app.press("Right", "Right")
    app.shows(3)
    app.click("stop")
    app.wait(lambda: events(take)[-1][1] == "end", "the end")
    assert [name for _, name in events(take)] == ["key", "forward", "key", "forward", "end"]
    assert 'show = ["pointer", "keys"]' in take.read_text()

    app.deck_bar = True
    app.press("Escape", "End")
    app.shows("last")
    last = app.stage()
    app.choose("file", "Replay")
    app.shows(3)
    assert not alike(app.stage(), last)


def test_the_key_for_show_me_does_not_stop_a_recording(app):
    take = start_recording(app)
    app.press("x", "Right")
    app.wait(lambda: "forward" in [name for _, name in events(take)], "the step in the file")
    app.says("Recording")


def test_a_failed_write_stops_the_recording_and_says_so(app):
    take = start_recording(app)
    limit = take.stat().st_size + 10
    # From here on the program cannot say where its notice is, either.
    left, _, right, _ = app.box("field")
    top = app.box("stage/code")[3]
    resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (limit, limit))
    app.press("Right")
    place = (left, top, right, top + 80)
    app.wait(lambda: has_colour(app.picture().crop(place), ORANGE), "an error")
    app.says("take.toml (unsaved)")

"""Layouts, parts, themes, transparency, drafts and chapters, in the files that come out."""

import io
import json
import re
import subprocess

import pytest
from PIL import Image, ImageChops

SHORT = ("export", "nim", "--steps", "1..3", "--move", "0.2", "--hold", "1.8", "--size", "320x180")


def picture_at(video, seconds, *before):
    options = ["-vf", f"fps=60,trim=start={seconds}", "-frames:v", "1", "-pix_fmt", "rgba"]
    command = ["ffmpeg", "-v", "error", *before, "-i", video, *options, "-c", "png"]
    return Image.open(io.BytesIO(subprocess.check_output([*command, "-f", "image2pipe", "-"])))


def stream_of(video):
    options = "-v error -select_streams v -count_packets -show_streams -of json".split()
    return json.loads(subprocess.check_output(["ffprobe", *options, video]))["streams"][0]


def inked_box(path):
    picture = Image.open(path).convert("RGB")
    ground = Image.new("RGB", picture.size, picture.getpixel((0, 0)))
    return ImageChops.difference(picture, ground).getbbox()


def mean_difference(a, b):
    histogram = ImageChops.difference(a, b).convert("L").histogram()
    return sum(level * count for level, count in enumerate(histogram)) / (a.width * a.height)


@pytest.mark.parametrize("options, size", [
    (("--size", "1080x1920"), (1080, 1920)), (("--layout", "tall"), (1080, 1920)),
    (("--layout", "square"), (1080, 1080)), (("--size", "600x600"), (600, 600))])
def test_the_stage_fills_a_frame_of_any_shape(run, tmp_path, options, size):
    run("export", "nim", "--step", "verdict", *options, "-o", "a.png")
    assert Image.open(tmp_path / "a.png").size == size
    left, top, right, bottom = inked_box(tmp_path / "a.png")
    assert (right - left) * (bottom - top) > 0.8 * size[0] * size[1]


def test_a_deck_of_format_1_stays_wide_unless_it_is_told(run, tmp_path):
    (tmp_path / "d.toml").write_text("format = 1\n[[scene]]\nlesson = 'nim'")
    assert "--layout" in run("export", "d.toml", "--size", "540x960", "-o", "a.png").stderr
    run("export", "d.toml", "--size", "540x960", "--layout", "tall", "-o", "b.png")
    assert inked_box(tmp_path / "a.png")[1] > 320 > 40 > inked_box(tmp_path / "b.png")[1]


def test_a_pdf_has_pages_of_the_layouts_shape(run, tmp_path):
    run("export", "nim", "--step", 1, "--layout", "tall", "-o", "a.pdf")
    assert "540 x 960" in subprocess.check_output(["pdfinfo", tmp_path / "a.pdf"], text=True)


def test_a_transparent_picture_over_the_ground_is_the_solid_one(run, tmp_path):
    step = ("export", "nim", "--step", "fold/2/xor", "--at", 0.4, "--size", "960x540")
    run(*step, "-o", "solid.png")
    run(*step, "--transparent", "-o", "clear.png")
    run(*step, "--transparent", "-o", "clear.svg")
    subprocess.run(["rsvg-convert", "clear.svg", "-o", "svg.png"], cwd=tmp_path, check=True)
    solid = Image.open(tmp_path / "solid.png").convert("RGBA")
    for name in ("clear.png", "svg.png"):
        clear = Image.open(tmp_path / name)
        assert clear.getpixel((2, 2))[3] == 0
        laid = Image.alpha_composite(Image.new("RGBA", solid.size, solid.getpixel((2, 2))), clear)
        assert mean_difference(laid, solid) < (0.05 if name == "clear.png" else 1)


@pytest.mark.parametrize("name, decoder", [("a.mov", ()), ("a.webm", ("-c:v", "libvpx-vp9"))])
def test_the_columns_alone_can_be_cut_into_another_video(run, tmp_path, name, decoder):
    alone = ("--only", "columns", "--transparent")
    run(*SHORT, *alone, "-o", name)
    run("export", "nim", "--step", 3, "--size", "320x180", *alone, "-o", "a.png")
    frame, still = picture_at(tmp_path / name, 5, *decoder), Image.open(tmp_path / "a.png")
    assert frame.getpixel((1, 1))[3] < 3 and frame.getpixel((160, 90))[3] > 252
    white = Image.new("RGBA", still.size, "white")
    assert mean_difference(*(Image.alpha_composite(white, each) for each in (frame, still))) < 2


def test_a_mov_and_its_frames_agree_on_a_transfer_that_prores_has(run, tmp_path):
    run("export", "nim", "--step", 1, "--size", "64x36", "--hold", 0.1, "-o", "a.mov")
    options = "-v error -select_streams v -show_entries frame=color_transfer -of json".split()
    video = tmp_path / "a.mov"
    frames = json.loads(subprocess.check_output(["ffprobe", *options, video]))["frames"]
    assert {each["color_transfer"] for each in [*frames, stream_of(video)]} == {"bt709"}


def test_a_draft_shows_the_same_in_fewer_frames(run, tmp_path):
    run(*SHORT, "-o", "final.mp4")
    run(*SHORT, "--draft", "-o", "draft.mp4")
    draft = stream_of(tmp_path / "draft.mp4")
    assert float(draft["duration"]) == pytest.approx(6, abs=0.02)
    assert int(draft["nb_read_packets"]) < 60
    for seconds in (1, 2.1, 4.05, 5.9):
        frames = (picture_at(tmp_path / name, seconds) for name in ("final.mp4", "draft.mp4"))
        assert mean_difference(*frames) < 1


def test_a_theme_has_its_own_colours_and_typefaces(run, tmp_path, dejavu):
    (tmp_path / "look").mkdir()
    (tmp_path / "look/sans.ttf").symlink_to(dejavu / "DejaVuSans.ttf")
    (tmp_path / "look/mine.toml").write_text("ground = '#102030'\nsans = 'sans.ttf'")
    for name in ("a.png", "a.pdf", "a.html"):
        run("export", "nim", "--step", 1, "--theme", "look/mine.toml", "-o", name)
    assert Image.open(tmp_path / "a.png").getpixel((0, 0)) == (0x10, 0x20, 0x30)
    fonts = subprocess.check_output(["pdffonts", tmp_path / "a.pdf"], text=True)
    assert "DejaVuSans" in fonts and "Inter" not in fonts
    assert "#102030" in (tmp_path / "a.html").read_text()
    (tmp_path / "look/mine.toml").write_text("mono = 'sans.ttf'")
    refusal = run("export", "--theme", "look/mine.toml", "-o", "b.png", status=2).stderr
    assert "mine.toml:1: this typeface's letters differ in width" in refusal


@pytest.mark.parametrize("lesson", ["binary", "nim", "columns", "proof", "grundy", "pitfalls"])
def test_chapters_are_as_youtube_takes_them(run, tmp_path, lesson):
    assert run("export", lesson, "-o", "a.txt").stderr == ""
    lines = (tmp_path / "a.txt").read_text().splitlines()
    times = [re.fullmatch(r"(\d+):(\d\d) \S.*", line).groups() for line in lines]
    starts = [60 * int(minutes) + int(seconds) for minutes, seconds in times]
    assert len(starts) >= 3 and starts[0] == 0
    assert min(later - earlier for earlier, later in zip(starts, starts[1:])) >= 10


@pytest.mark.parametrize("options, message", [
    (("--transparent", "-o", "a.mp4"), "use .png, .svg, .webm or .mov"),
    (("--only", "graph", "-o", "a.mp4"), 'none of those steps has a panel among "graph"'),
    (("--only", "heading", "-o", "a.png"), "--only"),
    (("--layout", "portrait", "-o", "a.png"), "tall"),
    (("--theme", "gone.toml", "-o", "a.png"), "gone.toml"),
    (("--music", "gone.mp3", "-o", "a.mp4"), "gone.mp3"),
    (("--music-level", "-6", "-o", "a.mp4"), "needs some music"),
])
def test_what_cannot_be_made_is_refused(run, tmp_path, options, message):
    assert message in run("export", "nim", *options, status=2).stderr
    assert list(tmp_path.iterdir()) == []


def test_a_picture_is_refused_if_its_own_step_lacks_the_panel(run, tmp_path):
    run("export", "proof", "--only", "columns", "--step", "6", "-o", "a.png")
    refused = run("export", "proof", "--only", "columns", "-o", "b.png", status=2)
    assert "the step to be shown has no panel" in refused.stderr
    assert not (tmp_path / "b.png").exists()

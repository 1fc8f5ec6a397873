"""An image on a card, in each kind of file."""

import subprocess

import pytest
from PIL import Image

RED, BLUE = (220, 30, 30), (30, 30, 220)


@pytest.fixture
def card(tmp_path):
    def card(name):
        (tmp_path / "a.toml").write_text(f"format = 2\n[[scene]]\ncard = 'A'\nimage = '{name}'\n")
        return "a.toml"

    return card


def red_then_blue(width=400, height=200):
    image = Image.new("RGB", (width, height), RED)
    image.paste(BLUE, (width // 2, 0, width, height))
    return image


def is_near(path, at, colour):
    seen = Image.open(path).convert("RGB").getpixel(at)
    return max(abs(a - b) for a, b in zip(seen, colour)) < 16


@pytest.mark.parametrize("name", ["in.png", "in.JPG"])
@pytest.mark.parametrize("output, to_png", [
    ("a.png", "cp a.png out.png"),
    ("a.svg", "rsvg-convert a.svg -o out.png"),
    ("a.pdf", "pdftoppm -r 144 -png -singlefile a.pdf out"),
    ("a.mp4", "ffmpeg -v error -i a.mp4 -frames:v 1 out.png"),
])
def test_the_image_is_in_every_export(run, card, tmp_path, name, output, to_png):
    red_then_blue().save(tmp_path / name)
    run("export", card(name), "--fps", 2, "-o", output)
    subprocess.run(to_png.split(), cwd=tmp_path, check=True)
    assert is_near(tmp_path / "out.png", (700, 600), RED)
    assert is_near(tmp_path / "out.png", (1200, 600), BLUE)


def test_a_photograph_stands_upright_and_is_handed_out_small(run, card, tmp_path):
    tags = Image.Exif()
    tags[0x0112] = 6  # It is to be turned a quarter clockwise.
    red_then_blue(6000, 4000).save(tmp_path / "in.jpg", exif=tags)
    run("export", card("in.jpg"), "-o", "a.png")
    assert is_near(tmp_path / "a.png", (960, 400), RED)
    assert is_near(tmp_path / "a.png", (960, 780), BLUE)
    run("export", "a.toml", "-o", "a.pdf")
    listed = subprocess.check_output("pdfimages -list a.pdf".split(), cwd=tmp_path, text=True)
    assert listed.splitlines()[2].split()[3:5] == ["1080", "1620"]


def test_what_is_transparent_shows_the_ground(run, card, tmp_path):
    Image.new("RGBA", (40, 30), (255, 0, 0, 0)).save(tmp_path / "in.png")
    run("export", card("in.png"), "-o", "a.png")
    assert is_near(tmp_path / "a.png", (960, 600), (0x11, 0x15, 0x1C))


def cut_short(path):
    Image.effect_noise((600, 400), 80).save(path)
    path.write_bytes(path.read_bytes()[:path.stat().st_size // 2])


@pytest.mark.parametrize("name, make, message", [
    ("in.png", lambda path: None, "in.png"),
    ("in.png", lambda path: path.mkdir(), "in.png"),
    ("in.png", lambda path: path.write_bytes(b""), "not a PNG or a JPEG"),
    ("in.png", lambda path: path.write_text("words"), "not a PNG or a JPEG"),
    ("in.gif", lambda path: red_then_blue().save(path), "not a PNG or a JPEG"),
    ("in.png", cut_short, "cut short"),
    ("in.jpg", cut_short, "cut short"),
    ("in.png", lambda path: Image.new("1", (20000, 20000)).save(path), "20000x20000"),
    ("in.png", lambda path: path.write_bytes(bytes(33 << 20)), "32 MiB"),
])
def test_a_bad_image_is_refused_at_its_line(run, card, tmp_path, name, make, message):
    make(tmp_path / name)
    error = run("export", card(name), "-o", "a.svg", status=2).stderr
    assert "a.toml:4: " in error and message in error

import subprocess
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageFilter

SVG = "{http://www.w3.org/2000/svg}"


def worst_difference(run, folder, *arguments):
    """Between the PNG and librsvg's drawing of the SVG, both blurred to forgive antialiasing."""
    run("export", *arguments, "-o", "ours.png")
    run("export", *arguments, "-o", "a.svg")
    subprocess.run(["rsvg-convert", "a.svg", "-o", "theirs.png"], cwd=folder, check=True)
    ours, theirs = (Image.open(folder / name).convert("RGB").filter(ImageFilter.BoxBlur(2))
                    for name in ("ours.png", "theirs.png"))
    assert ours.size == theirs.size
    return max(high for _, high in ImageChops.difference(ours, theirs).getextrema())


@pytest.mark.parametrize("arguments", [
    "nim", "nim --step verdict --theme light", "nim --step search/0/target --size 1000x1000",
    "columns --step 6 --size 2001x720", "proof --step 4", "proof --theme contrast", "misere",
    "nim --step fold/2/xor --at 0.5", "nim --step move/take --at 0.37",
])
def test_an_svg_looks_like_the_png(run, tmp_path, arguments):
    # Drawing a dashed outline solid makes a difference of about 90.
    assert worst_difference(run, tmp_path, *arguments.split()) < 24


def test_an_svg_needs_no_font_and_defines_each_glyph_once(run, tmp_path):
    run("export", "nim", "-o", "a.svg")
    root = ElementTree.parse(tmp_path / "a.svg").getroot()
    assert not list(root.iter(SVG + "text"))
    defined = ["#" + path.get("id") for path in root.find(SVG + "defs")]
    used = [use.get("{http://www.w3.org/1999/xlink}href") for use in root.iter(SVG + "use")]
    assert sorted(defined) == sorted(set(used)) and len(used) > 2 * len(defined)


def test_markup_in_the_words_stays_words(run, tmp_path):
    words = '</desc><script>"a" & b</script>'
    (tmp_path / "d.toml").write_text(f"format = 1\n[[scene]]\ncard = '<b>'\nsay = '{words}'\n")
    run("export", "d.toml", "-o", "a.svg")
    root = ElementTree.parse(tmp_path / "a.svg").getroot()
    assert (root.findtext(SVG + "title"), root.findtext(SVG + "desc")) == ("<b>", words)
    assert words in [group.get("aria-label") for group in root.iter(SVG + "g")]
    assert not list(root.iter(SVG + "script"))

"""Text in any script. Unicode's own presentation forms and composed letters say what is right."""

import json
import re
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from variable_font import LETTER, variable_font

SVG = "{http://www.w3.org/2000/svg}"
LINK = "{http://www.w3.org/1999/xlink}href"


@pytest.fixture
def drawn(run, tmp_path, install_fonts, dejavu):
    """Each line of a narration: its words, and the outline and place of each glyph, from the left.
    The system has DejaVu Sans alone."""
    install_fonts(dejavu / "DejaVuSans.ttf")

    def drawn(say, top=""):
        (tmp_path / "d.toml").write_text(
            f'format = 1\n{top}\n[[scene]]\ncard = " "\nsay = {json.dumps(say)}\n')
        run("export", "d.toml", "-o", "a.svg", "--force")
        picture = ElementTree.parse(tmp_path / "a.svg")
        paths = {f"#{path.get('id')}": path.get("d") for path in picture.iter(SVG + "path")}
        return {line.get("aria-label"): [
            (paths[use.get(LINK)], int(use.get("x"))) for use in line]
            for line in picture.iterfind(".//*[@aria-label]")}

    return drawn


@pytest.fixture
def shapes(drawn):
    return lambda say, top="": [path for path, _ in drawn(say, top)[say]]


def test_hebrew_runs_from_the_right_and_its_numbers_and_brackets_do_not(shapes):
    assert shapes("אב (12) cd.") == [shapes(letter)[0] for letter in ".cd(12)בא"]


def test_a_hebrew_sentence_may_begin_with_a_latin_word(shapes):
    assert shapes("X אבג.") == [shapes(letter)[0] for letter in ".גבאX"]


def test_arabic_letters_join(shapes):
    final_beh, medial_teh, initial_beh = "\uFE90\uFE98\uFE91"
    assert shapes("بتب") == shapes(final_beh) + shapes(medial_teh) + shapes(initial_beh)


def test_the_hindi_vowel_i_stands_before_the_consonant_that_it_follows(shapes, install_fonts):
    fonts = [*Path("/usr/share/fonts").rglob("Lohit-Devanagari.ttf"),
             *Path(sys.prefix, "fonts").glob("NotoSansDevanagari*.ttf")]
    install_fonts(fonts[0])
    assert shapes("कि")[1:] == shapes("क")


def test_a_letter_and_its_accent_are_drawn_as_the_composed_letter(shapes):
    assert shapes("E\u0301e\u0323\u0302") == shapes("\u00C9\u1EC7")


def test_letters_are_kerned_and_signs_stay_as_typed(drawn, shapes):
    assert drawn("AV")["AV"][1][1] < drawn("AH")["AH"][1][1]
    assert shapes("a->3x4") == [shapes(letter)[0] for letter in "a->3x4"]


def test_the_sign_of_xor_needs_no_installed_font(shapes, install_fonts):
    install_fonts()
    assert len(set(shapes("3 ⊕ 4"))) == 3


def test_a_variable_font_is_drawn_at_its_regular_weight(drawn, tmp_path):
    (tmp_path / "thin.ttf").write_bytes(variable_font())
    [(bar, _), (_, next_place)] = drawn(LETTER * 2, 'font = "thin.ttf"')[LETTER * 2]
    assert max(map(int, re.findall(r"[ML](\d+)", bar))) == next_place == 400


def test_a_line_breaks_where_unicode_allows_and_keeps_its_paragraphs_direction(drawn, tmp_path):
    assert all(line.startswith("a") and line.endswith(" !") for line in drawn("aaaa ! " * 25))
    (tmp_path / "thin.ttf").write_bytes(variable_font())
    unspaced = drawn(f"{LETTER * 3}!" * 70 + LETTER, 'font = "thin.ttf"')
    assert len(unspaced) == 2 and all(line.startswith(LETTER) for line in unspaced)

    first, second = drawn("שלום " * 12 + "Nim " * 15 + "!").values()
    assert second[0][0] == drawn("!")["!"][0][0]


@pytest.fixture
def captions(run, tmp_path, install_fonts):
    """The start, the end and the words of each caption of a narration that the stage hides."""
    install_fonts()

    def captions(say, *options, hide='hide = "narration"'):
        (tmp_path / "d.toml").write_text(
            f'format = 1\nmove = 0\n{hide}\n[[scene]]\ncard = ""\nsay = "{say}"\n')
        run("export", "d.toml", "-o", "a.srt", "--force", *options)
        cues = re.findall(r"00:00:(\S+) --> 00:00:(\S+)\n(.*)", (tmp_path / "a.srt").read_text())
        return [(float(start.replace(",", ".")), float(end.replace(",", ".")), words)
                for start, end, words in cues]

    return captions


def test_long_hidden_narration_becomes_captions_that_share_its_time(captions, run):
    sentences = [f"This is sentence {number}, which is just long enough to stand alone."
                 for number in range(1, 6)]
    cues = captions(" ".join(sentences), "--hold", 10)
    assert [words for _, _, words in cues] == sentences
    assert [start for start, _, _ in cues] == pytest.approx([0, 2, 4, 6, 8], abs=0.05)
    assert [end for _, end, _ in cues] == [start for start, _, _ in cues[1:]] + [10]
    shown = run("export", "d.toml", "--hide=listing", "-o", "b.png", status=2)
    assert "does not fit" in shown.stderr

    endless = "word " * 99 + "word"
    cues = captions(endless, "--hide", "narration", hide="")
    assert " ".join(words for _, _, words in cues) == endless
    assert all(30 < len(words) <= 84 for _, _, words in cues)


def test_a_long_chinese_sentence_is_cut_at_its_commas(captions):
    clause = "把每一堆石子的数目都写成二进制数，"
    assert [words for _, _, words in captions(clause * 5)] == [clause] * 5


def test_a_chinese_character_is_given_the_time_of_several_letters(captions):
    assert captions("a" * 20)[0][1] == 1.6  # 0.8 s, and 40 ms a letter.
    assert captions("堆" * 20)[0][1] == 3.6  # 0.8 s, and 140 ms a character.

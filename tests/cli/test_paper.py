"""PDF, read back by Poppler."""

import re
import shutil
import subprocess

import pytest
from PIL import Image, ImageChops, ImageStat


@pytest.fixture
def pages(tmp_path):
    def pages(name):
        done = subprocess.run(["pdftotext", name, "-"], cwd=tmp_path, capture_output=True,
                              encoding="utf-8", check=True)
        assert done.stderr == ""
        return [" ".join(page.split()) for page in done.stdout.split("\f")[:-1]]

    return pages


@pytest.fixture
def info(tmp_path):
    return lambda name: subprocess.check_output(["pdfinfo", name], cwd=tmp_path, encoding="utf-8")


def test_each_step_is_a_page_with_its_narration_as_text(run, run_json, pages):
    run("export", "nim", 3, 4, 5, "-o", "a.pdf")
    steps = run_json("trace", "nim", 3, 4, 5)
    for step, page in zip(steps, pages("a.pdf"), strict=True):
        for line in step["say"].split("\n"):
            assert line.split()[0] in page and line.split()[-1] in page


@pytest.mark.parametrize("lesson, step", [
    ("nim", "search/0/test"), ("columns", "repair/break"),
    ("grundy", "table/5/mex"), ("proof", "graph/map")])
def test_a_page_looks_like_the_picture_of_its_step(run, tmp_path, lesson, step):
    run("export", lesson, "--step", step, "-o", "a.pdf")
    run("export", lesson, "--step", step, "-o", "a.png")
    subprocess.run("pdftoppm -r 144 -png -singlefile a.pdf b".split(), cwd=tmp_path, check=True)
    drawn, printed = (Image.open(tmp_path / name).convert("L").reduce(8)
                      for name in ("a.png", "b.png"))
    difference = ImageChops.difference(drawn, printed)
    assert ImageStat.Stat(difference).mean[0] < 1.5 and difference.getextrema()[1] < 80


@pytest.mark.parametrize("words", [
    r") Tj ET \ (a) /JS <</A 1>> %PDF", "<b>&amp; {0} %s", "Ça va, Ωμέγα, Победа, 3 ⊕ 4", "שלום"])
def test_a_decks_words_stay_text(run, dejavu, pages, info, tmp_path, words):
    shutil.copy(dejavu / "DejaVuSans.ttf", tmp_path / "my.ttf")
    (tmp_path / "a.toml").write_text(
        f"format = 2\nfont = 'my.ttf'\ntitle = '{words}'\n"
        f"[[scene]]\nchapter = '{words}'\ncard = 'A'\nsay = '{words}'\nnotes = 'secret'\n", "utf-8")
    run("export", "a.toml", "-o", "a.pdf")
    [page] = pages("a.pdf")
    assert page.count(words) == 3 and "secret" not in page
    assert words in info("a.pdf") and re.search(r"JavaScript: +no", info("a.pdf"))


def test_a_slide_in_predict_has_its_question_before_the_answer(run, pages, tmp_path):
    (tmp_path / "a.toml").write_text(
        "format = 2\n[[scene]]\nlesson = 'nim'\nsteps = 'fold/2/xor..verdict'\nmode = 'predict'\n")
    run("export", "a.toml", "-o", "a.pdf")
    _, asked, _ = pages("a.pdf")
    assert "?" in asked and "(1)" in asked


def test_a_sheet_has_the_teachers_numbers_and_its_key_is_a_file_apart(run, pages, info):
    result = run("practice", "--exercise", "xor:5 3; 200, 55", "--exercise", "write-binary:13",
                 "--exercise", "read-binary:10110", "--exercise", "winning-size:13 6 8",
                 "--title", "Year 9 (b)", "--paper", "letter", "-o", "sheet.pdf")
    sheet, key = (" ".join(pages(name)) for name in ("sheet.pdf", "sheet-key.pdf"))
    assert "sheet-key.pdf" in result.stderr and "(letter)" in info("sheet.pdf")
    for words in ("Year 9 (b)", "Name", "5 XOR 3?", "200 XOR 55?", "Write 13", "128s"):
        assert words in sheet
    for answer in ("0101 XOR 0011 = 0110", "255: in binary", "1101, from", "22, from",
                   "6 XOR 3 = 5"):
        assert answer in key and answer not in sheet


def test_every_kind_of_exercise_stays_on_its_page(run, tmp_path):
    run("practice", "--seed", 7, "--count", 45, "-o", "a.pdf")
    for name in ("a.pdf", "a-key.pdf"):
        boxes = subprocess.check_output(["pdftotext", "-bbox", name, "-"],
                                        cwd=tmp_path, encoding="utf-8")
        words = re.findall(r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<', boxes)
        assert {f"{number}." for number in range(1, 46)} <= {word[4] for word in words}
        for left, top, right, bottom, _ in words:
            assert 25 < float(left) and float(right) < 570
            assert 20 < float(top) and float(bottom) < 822


def test_a_key_that_is_there_stops_the_sheet_too(run, tmp_path):
    (tmp_path / "a-key.pdf").write_text("mine")
    assert "a-key.pdf" in run("practice", "-o", "a.pdf", status=2).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["a-key.pdf"]


@pytest.mark.parametrize("option, value, message", [
    ("--exercise", "xor:5", "2 numbers"),
    ("--exercise", "xor:5 3, 12 10", "put ; between"),
    ("--exercise", "nim-sum:3 4 5, 1 2 3", "put ; between"),
    ("--exercise", "xor:5 256", "from 1 to 255"),
    ("--exercise", "read-binary:12", "not binary"),
    ("--exercise", "winning-size:1 2 3", "is lost"),
    ("--exercise", "xorr:5 3", '"xor"'),
    ("--exercise", "xor", "give its numbers"),
    ("--title", "m" * 200, "does not fit"),
    ("--paper", "a3", '"a4"'),
])
def test_a_mistake_is_explained_and_writes_nothing(run, tmp_path, option, value, message):
    assert message in run("practice", option, value, "-o", "a.pdf", status=2).stderr
    assert list(tmp_path.iterdir()) == []


def test_ones_own_exercises_are_asked_at_the_terminal_too(run):
    assert "1 of 1 right" in run("practice", "--exercise", "xor:12 10", input="6\n").stdout

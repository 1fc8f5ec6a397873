"""The command line, beside the same on Linux."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from desktop import wait_for
from PIL import Image, ImageChops
from wine import on_windows

ROOT = Path(__file__).parents[2]


def test_it_needs_only_what_windows_has(wine):
    listing = subprocess.run(["x86_64-w64-mingw32-objdump", "-p", wine.program], text=True,
                             capture_output=True, check=True).stdout
    assert set(re.findall(r"dll name: (\w+)", listing.lower())) <= {
        "advapi32", "bcrypt", "crypt32", "dwrite", "gdi32", "imm32", "kernel32", "msvcrt", "ole32",
        "oleaut32", "setupapi", "shell32", "shlwapi", "user32", "version", "windowscodecs", "winmm"}
    assert "Permission is hereby granted" in wine.program.with_name("licences.txt").read_text(
        "utf-8"
    )


def test_solve_gives_the_winning_move_exactly_to_64_bits(wine):
    answer = json.loads(wine.run("solve", "nim", 2**64 - 1, 2**32, "--json").stdout)
    assert answer["nim_sum"] == 2**64 - 1 - 2**32
    assert answer["move"] == {"index": 0, "leaves": [2**32]}


@pytest.mark.parametrize("command", [
    "solve nim 3 4 5", "trace proof", "trace sum --json", "values --rule kayles --upto 200",
    "solve graph 3 3 --rule file:chomp.lua", "trace wythoff 4000000000000 6472135954999"])
def test_a_command_prints_the_same_bytes_as_on_linux(wine, run, tmp_path, command):
    shutil.copy(ROOT / "examples/rules/chomp.lua", tmp_path)
    assert wine.run(*command.split(), cwd=tmp_path).stdout.decode() == run(*command.split()).stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_piles_are_read_however_they_were_saved(wine, folder, encoding):
    saved = "# café\r\n26\r\n4\r\n30\r\n".encode(encoding)
    (folder / "кучи.txt").write_bytes(saved)
    for result in (wine.run("solve", "nim", "--json", "--input", on_windows(folder / "кучи.txt")),
                   wine.run("solve", "nim", "--json", "--input", "-", input=saved)):
        assert json.loads(result.stdout)["position"] == [26, 4, 30]


def test_a_message_names_the_file_as_it_was_given(wine, folder):
    result = wine.run("solve", "nim", "--input", "нет 尼姆.txt", cwd=folder, status=2)
    assert "нет 尼姆.txt" in result.stderr.decode()


def test_a_png_matches_linuxs_and_a_file_is_replaced_only_when_asked(wine, run, folder):
    arguments = ["export", "nim", "13", "6", "8", "--step", "verdict", "-o"]
    run(*arguments, folder / "linux.png")
    wine.run(*arguments, "шаг.png", cwd=folder)
    ours, theirs = (Image.open(folder / name).convert("RGB") for name in ("шаг.png", "linux.png"))
    assert max(high for _, high in ImageChops.difference(ours, theirs).getextrema()) <= 2

    assert b"--force" in wine.run(*arguments, "шаг.png", cwd=folder, status=2).stderr
    wine.run(*arguments, "шаг.png", "--force", "--size", "320x180", cwd=folder)
    assert Image.open(folder / "шаг.png").size == (320, 180)
    assert sorted(file.name for file in folder.iterdir()) == ["linux.png", "шаг.png"]


@pytest.mark.parametrize("kind", ["png", "jpg"])
def test_a_deck_has_its_image_and_the_systems_letters_in_a_picture_and_a_pdf(wine, folder, kind):
    (folder / "фото").mkdir()
    Image.new("RGB", (3000, 2000), (220, 20, 20)).save(folder / f"фото/a.{kind}")
    (folder / "deck.toml").write_text(
        f'format = 2\r\n[[scene]]\r\ncard = "Nim שלום"\r\nimage = "фото/a.{kind}"\r\n', "utf-8")
    wine.run("export", on_windows(folder / "deck.toml"), "-o", on_windows(folder / "card.png"))
    colours = Image.open(folder / "card.png").convert("RGB").getcolors(1 << 24)
    assert sum(count for count, (r, g, b) in colours if r > 200 and g < 40 and b < 40) > 100_000
    wine.run("export", "deck.toml", "-o", "card.pdf", cwd=folder)
    assert "Nim" in subprocess.check_output(["pdftotext", folder / "card.pdf", "-"], text=True)

    whole = (folder / f"фото/a.{kind}").read_bytes()
    (folder / f"фото/a.{kind}").write_bytes(whole[:len(whole) // 2])
    assert (
        b"cut short" in wine.run("export", "deck.toml", "-o", "x.png", cwd=folder, status=2).stderr
    )


def test_a_child_gets_awkward_arguments_as_they_are(wine, child, folder):
    words = ["", "two words", 'a "quoted" one', "back\\slash", "ends in\\", '\\"', "\\\\", "%PATH%",
             "a&b|c>d^", "*.txt", "кучи 尼姆", "tab\there", "line\nbreak"]
    report = wine.run(
        "check",
        "nim",
        "--count",
        3,
        "--max-piles",
        2,
        "--max-size",
        2,
        "--json",
        "--",
        on_windows(child),
        "nim",
        *words,
        cwd=folder,
    )
    assert json.loads(report.stdout)["passed"]
    assert (folder / "words.txt").read_bytes().decode("utf-16-le").split("\0")[:-1] == words


def test_a_child_that_hangs_is_stopped_with_what_it_started(wine, child):
    report = wine.run("check", "nim", "--timeout", 1, "--", on_windows(child), "hang", status=3)
    assert b"1 s" in report.stdout
    wait_for(lambda: not wine.processes_named("my child.exe|^child wait"), "both children to end")


def test_a_batch_file_is_never_given_to_the_shell(wine, folder):
    (folder / "mine.bat").write_text("echo first > ran.txt\r\n")
    result = wine.run("check", "nim", "--", ".\\mine.bat", "a&b", cwd=folder, status=2)
    assert b"cannot run" in result.stderr and not (folder / "ran.txt").exists()


def test_video_says_how_to_get_ffmpeg_and_finds_it_beside_the_program_only(wine, child, folder):
    shutil.copy(child, folder / "ffmpeg.exe")
    arguments = ["export", "nim", "--step", 2, "--size", "640x360", "--fps", 10, "-o"]
    advice = wine.run(*arguments, "a.mp4", cwd=folder, status=1).stderr.decode()
    assert "winget install ffmpeg" in advice and "ffmpeg.exe beside nimstep.exe" in advice

    beside = Path(shutil.move(folder / "ffmpeg.exe", wine.program.parent))
    try:
        assert b"exit status 7" in wine.run(*arguments, "a.webm", cwd=folder, status=1).stderr
        wine.run(*arguments, "видео.mp4", cwd=folder)
    finally:
        beside.unlink()
    [video] = folder.iterdir()
    # The stand-in keeps what it is sent: an IVF header of 32 bytes, and whole frames with theirs.
    frames, rest = divmod(video.stat().st_size - 32, 12 + 640 * 360 * 3 // 2)
    assert (video.name, video.read_bytes()[:4], rest) == ("видео.mp4", b"DKIF", 0) and frames > 4

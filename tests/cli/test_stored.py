"""What each format wrote still works. Mend the program, never the files in tests/stored."""

import json
import re
import shutil
import subprocess
import tomllib
import wave
from pathlib import Path

import pytest
from PIL import Image
from sounds import make_tone

STORED = Path(__file__).resolve().parents[1] / "stored" / "1"
INTERFACE = tomllib.loads((STORED / "interface.toml").read_text())


@pytest.fixture
def deck(dejavu, tmp_path):
    shutil.copy(dejavu / "DejaVuSans.ttf", tmp_path / "font.ttf")
    for name in ("track.wav", "voice.wav"):
        with wave.open(str(tmp_path / name), "wb") as file:
            file.setparams((1, 2, 8000, 0, "NONE", ""))
            file.writeframes(bytes(8000))
    return shutil.copy(STORED / "deck.toml", tmp_path)


@pytest.fixture
def captions(run, tmp_path):
    """The words of each caption, by the millisecond at which it starts."""
    def captions(deck):
        assert run("export", deck, "-o", "a.srt").stderr == ""
        cue = r"00:00:(\d\d),(\d+) --> [^\n]*\n(.*?)\n(?:\n|\Z)"
        cues = re.findall(cue, (tmp_path / "a.srt").read_text(), re.S)
        return {int(seconds + ms): " ".join(words.split()) for seconds, ms, words in cues}

    return captions


@pytest.fixture
def narration(run_json):
    return lambda arguments: " ".join(run_json("trace", *arguments.split())[0]["say"].split())


def test_the_deck_has_its_scenes_words_and_pace(deck, captions, narration):
    assert captions(deck) == {
        0: "A card's words.",
        3000: "Two lines.",
        4000: "The verdict.",
        9000: narration(f"sum {2**64 - 1} 4 --rule nim --rule subtract:1,3,4 --step verdict"),
        10500: narration("grundy 7 --rule kayles --step 1"),
    }


def test_the_deck_has_its_look(run, deck, tmp_path):
    run("export", deck, "--step", "last", "-o", "deck.png")
    options = "--rule kayles --step 1 --theme light --lang cpp --hide listing --size 320x180"
    run("export", "grundy", 7, *options.split(), "-o", "lesson.png")
    pictures = [Image.open(tmp_path / name).tobytes() for name in ("deck.png", "lesson.png")]
    assert pictures[0] == pictures[1]


def test_the_deck_makes_its_video(run, deck, tmp_path):
    run("export", deck, "-o", "a.mp4")
    probe = "ffprobe -v error -of json -show_streams -show_format a.mp4".split()
    found = json.loads(subprocess.check_output(probe, cwd=tmp_path))
    video, sound = found["streams"][:2]
    assert (video["width"], video["r_frame_rate"], video["nb_frames"]) == (320, "4/1", "48")
    assert sound["codec_type"] == "audio" and found["format"]["tags"]["title"] == "Every key"


def test_the_recording_replays_every_event(captions, narration):
    said = captions(STORED / "recording.toml")
    for time, step in {
        1000: "nim 3 4 5 --step fold/start",
        2000: "nim 3 4 5 --step verdict",
        3000: "nim 3 4 5 --step fold/2/xor",
        4000: "nim 3 4 5 --step last",
        5000: "nim 3 4 5 --step 1",
        7000: "nim 9 5 --step verdict",
        8000: "columns 13 6 8 --step 1",
        10000: "sum 7 2 --rule kayles --rule nim --step 1",
        14100: "sum 7 2 --rule kayles --rule nim --step verdict",
    }.items():
        assert said[time] == narration(step + " --lang cpp")
    assert "4 + 2" in said[12000] and "took 2 from pile 1" in said[13100]


def test_the_deck_of_format_2_has_its_words_and_steps(run, captions, tmp_path):
    Image.new("RGB", (4, 3), (200, 0, 0)).save(tmp_path / "photo.png")
    deck = shutil.copy(STORED.with_name("2") / "deck.toml", tmp_path)
    assert captions(deck) == {
        0: "Said throughout.",
        7500: "The answer: 4",
        9000: "It starts.",
        10500: "The second six.",
        12000: "Zero.",
        13500: "Who wins 6 6?",
        15000: "The answer: The second player She copies.",
    }
    run("export", deck, "-o", "a.md")
    notes = (tmp_path / "a.md").read_text()
    assert re.findall("^## (.*)", notes, re.M) == ["Opening", "Playing"]
    assert "- One is odd" in notes and "value:not a mark" in notes


def test_the_recording_of_format_2_replays_its_ink_and_its_match(run, captions, tmp_path):
    recording = STORED.with_name("2") / "recording.toml"
    said = captions(recording)
    assert said[3000].endswith("?") and "took 3 from pile 0" in said[6000]
    run("export", recording, "-o", "%d.png")
    inked = [Image.open(path).getpixel((500, 200)) == (0xFF, 0x5C, 0x77)
             for path in sorted(tmp_path.glob("*.png"))]
    assert inked == [False, False, False, True, False, False, False]


def test_a_video_of_format_2_keeps_its_times_and_its_look(run, tmp_path):
    for name in ("video.toml", "cut.toml", "theme.toml"):
        shutil.copy(STORED.with_name("2") / name, tmp_path)
    make_tone(tmp_path / "tone.wav", 8)
    run("export", "video.toml", "-o", "a.vtt")
    starts = re.findall(r"00:00:(\S+) -->", (tmp_path / "a.vtt").read_text())
    # A turn 3 s into its part; the part's end and a breath; 3 s of the cut recording; its
    # end; and half of the clip.
    assert list(map(float, starts)) == [0, 3.1, 5.4, 8.4, 9.4, 13.5]
    run("export", "video.toml", "--step", 1, "-o", "a.png")
    picture = Image.open(tmp_path / "a.png")
    assert picture.size == (1080, 1920) and picture.getpixel((0, 0)) == (0x10, 0x20, 0x30)


@pytest.mark.parametrize("command", INTERFACE["commands"])
def test_a_command_is_still_taken(run, tmp_path, command):
    (tmp_path / "piles.csv").write_text("name,size\nonly,7\n")
    result = run(*command.split(), input="2\n3 4\n")
    assert result.stdout or len(list(tmp_path.iterdir())) > 1


@pytest.mark.parametrize("command", INTERFACE["json"])
def test_json_keeps_its_fields(run_json, command):
    printed = run_json(*command.split())[0]
    fields = printed[0] if isinstance(printed, list) else printed
    for name, value in json.loads(INTERFACE["json"][command]).items():
        assert isinstance(fields[name], str) if value == "…" else fields[name] == value


@pytest.mark.parametrize("lesson", INTERFACE["steps"])
def test_a_lesson_keeps_its_step_ids(run_json, lesson):
    kept = INTERFACE["steps"][lesson].split()
    assert [step["id"] for step in run_json("trace", lesson) if step["id"] in kept] == kept

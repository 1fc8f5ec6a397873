"""A video's voice and music, measured in the file."""

import json
import re
import sys
import time
from pathlib import Path

import pytest
from sounds import length_of, log_of, loudness, make_tone, silences

TINY = ("--size", "160x90", "--fps", 10, "--force")

# It notes what it was given, and sounds for a tenth of a second a word.
SPEAKER = """
import json, math, struct, sys, wave
words = sys.stdin.read().strip()
print(json.dumps([words, sys.argv[2:]]), file=open("spoken.txt", "a"))
with wave.open(sys.argv[1], "wb") as file:
    file.setparams((1, 2, 8000, 0, "NONE", ""))
    tone = (int(900 * math.sin(i / 2)) for i in range(800 * len(words.split())))
    file.writeframes(bytes(8000) + b"".join(struct.pack("<h", s) for s in tone) + bytes(8000))
"""


@pytest.fixture
def speaker(tmp_path):
    """The option for that program. Its path is in the cache's keys, so each test's are its own."""
    (tmp_path / "speak.py").write_text(SPEAKER)
    return "--speak-with", f"{sys.executable} '{tmp_path}/speak.py' {{out}} '$HOME; x'"


def take_spoken(folder):
    log = folder / "spoken.txt"
    lines = log.read_text().splitlines() if log.exists() else []
    log.unlink(missing_ok=True)
    return [json.loads(line) for line in lines]


def write_cards(folder, *scenes, head=""):
    cards = "".join(f"[[scene]]\ncard = 'A'\n{scene}\n" for scene in scenes)
    (folder / "d.toml").write_text(f"format = 2\n{head}\n{cards}")


def test_one_command_gives_a_lesson_a_voice_that_never_stops_for_long(run, tmp_path, needs):
    needs("espeak-ng")
    for name in ("a.mp4", "a.srt"):
        run("export", "nim", 7, 11, 13, "--steps", "1..6", "--speak", *TINY, "-o", name)
    video = tmp_path / "a.mp4"
    assert [end for _, end in silences(video, 0.8) if end < length_of(video) - 0.2] == []
    assert loudness(video) == pytest.approx(-16, abs=1.5)
    minutes, seconds = re.findall(r"--> 00:(\d+):(\S+)", (tmp_path / "a.srt").read_text())[-1]
    captions_end = 60 * int(minutes) + float(seconds.replace(",", "."))
    assert captions_end == pytest.approx(length_of(video), abs=0.1)


def test_words_reach_a_program_only_on_its_input_and_no_shell_runs_it(run, tmp_path, speaker):
    write_cards(tmp_path, "say = '--help {out} $(touch x). Then 3 ^ 4 is 0111.'")
    run("export", "d.toml", *speaker, *TINY, "-o", "a.mp4")
    assert take_spoken(tmp_path) == [
        ["--help (out) $(touch x).", ["$HOME; x"]],
        ["Then 3 ex-or 4 is zero one one one.", ["$HOME; x"]]]
    # 4 and 9 words, with the program's own silence trimmed away.
    assert length_of(tmp_path / "a.mp4") == pytest.approx(0.1 + 0.52 + 0.28 + 1.02 + 1, abs=0.15)


def test_after_one_sentence_changes_only_that_is_spoken_again(run, tmp_path, speaker):
    counts = []
    for second in ("Two.", "Two.", "Another."):
        write_cards(tmp_path, f"say = 'One. {second} Three.'", "say = 'Four.'")
        run("export", "d.toml", *speaker, *TINY, "-o", "a.mp4")
        counts.append([words for words, _ in take_spoken(tmp_path)])
    assert counts == [["One.", "Two.", "Three.", "Four."], [], ["Another."]]


def test_speech_needs_no_cache(run, tmp_path, speaker, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", "/dev/null/cache")
    run("export", "nim", "--step", 1, *speaker, "-o", "a.srt")
    assert take_spoken(tmp_path)


@pytest.mark.parametrize("command, status, message", [
    ("espeak-ng", 2, "put {out} there"),
    ("say '{out}", 2, "a quote in it is not closed"),
    ("no-such-voice {out}", 1, 'cannot start the speech program "no-such-voice"'),
    ("sh -c 'echo no model >&2; exit 3' {out}", 1, "exit status 3"),
    ("true {out}", 1, "wrote nothing to {out}"),
    ("sh -c 'echo words > $0' {out}", 1, "no sound"),
    ("ffmpeg -f lavfi -i anullsrc -t 1 {out}", 1, "gave only silence"),
])
def test_a_speech_program_that_fails_is_named(run, tmp_path, command, status, message):
    result = run("export", "nim", "--speak-with", command, "-o", "a.mp4", status=status)
    assert message in result.stderr
    assert list(tmp_path.iterdir()) == []


def test_a_speech_program_that_hangs_is_stopped_with_all_that_it_started(run, tmp_path):
    write_cards(tmp_path, "")
    hanging = "sh -c 'sleep 600 & echo $! > child; wait' {out}"
    result = run("export", "d.toml", "--speak-with", hanging, "-o", "a.mp4", status=1)
    assert 'had not finished "A" after 30' in result.stderr
    time.sleep(0.2)
    status = Path(f"/proc/{(tmp_path / 'child').read_text().strip()}/status")
    assert not status.exists() or "zombie" in status.read_text()


def test_a_missing_or_silent_clip_is_refused(run, tmp_path):
    write_cards(tmp_path, "audio = 'voice.wav'")
    assert "d.toml:5: " in run("export", "d.toml", "-o", "a.mp4", status=2).stderr
    make_tone(tmp_path / "voice.wav", 1, "-90dB")
    assert "this clip is silent" in run("export", "d.toml", "-o", "a.mp4", status=2).stderr


@pytest.mark.parametrize("volume", ["12dB", "-12dB"])
def test_music_lies_at_its_own_level_however_loud_its_file(run, tmp_path, volume):
    make_tone(tmp_path / "music.flac", 1, volume, 1000)
    write_cards(tmp_path, "say = ''\nhold = 5\naudio = 'voice.wav'", "say = '…'\nhold = 8",
                head="move = 0\nmusic = 'music.flac'\nmusic-level = -12")
    make_tone(tmp_path / "voice.wav", 4, "3dB", 1000)
    run("export", "d.toml", *TINY, "-o", "a.mp4")
    run("export", "d.toml", *TINY, "--music-level", "-22", "-o", "b.mp4")
    # A sine of 1 kHz at -18 dB in both channels is -15 LUFS.
    assert loudness(tmp_path / "a.mp4", 6, 10) == pytest.approx(-15 - 12, abs=0.5)
    assert loudness(tmp_path / "b.mp4", 6, 10) == pytest.approx(-15 - 22, abs=0.5)
    assert loudness(tmp_path / "a.mp4", 12.5, 13) < -15 - 12 - 10


@pytest.mark.parametrize("name, options", [("a.mp4", ()), ("a.mp4", ("--draft",)), ("a.webm", ())])
def test_after_five_minutes_the_sound_is_within_a_frame_of_the_picture(
        run, tmp_path, name, options):
    make_tone(tmp_path / "beep.wav", 1)
    write_cards(tmp_path, *["hold = 10.001"] * 30, "theme = 'light'\naudio = 'beep.wav'",
                head="move = 0")
    run("export", "d.toml", "--size", "32x18", "--fps", 60, *options, "-o", name)
    log = log_of(tmp_path / name, "-an", "-vf", "select=gt(scene\\,0.3),showinfo")
    turned = float(re.findall(r"pts_time:(\S+)", log)[0])
    heard = silences(tmp_path / name, 10)[0][1]
    assert turned == pytest.approx(300.03, abs=0.05)
    # A step's voice begins a tenth of a second into it.
    assert heard - 0.1 == pytest.approx(turned, abs=1 / 60)

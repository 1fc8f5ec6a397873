"""The window's sound, through a virtual device."""

import re
import subprocess
import time

import pytest
from PIL import Image
from sound_server import SoundServer


@pytest.fixture
def sound(monkeypatch):
    server = SoundServer()
    monkeypatch.setenv("PULSE_SERVER", server.address)
    yield server
    server.close()


@pytest.fixture
def tone(tmp_path):
    """Two seconds."""
    subprocess.check_call("ffmpeg -v error -f lavfi -i sine=d=2 tone.wav".split(), cwd=tmp_path)
    return tmp_path / "tone.wav"


@pytest.fixture
def deck(tmp_path, tone):
    (tmp_path / "talk.toml").write_text(
        "format = 2\n[[scene]]\ncard = 'One'\naudio = 'tone.wav'\n[[scene]]\ncard = 'Two'\n")
    return tmp_path / "talk.toml"


def test_run_plays_a_decks_clip(sound, launch, deck):
    app = launch(deck)
    listener = sound.listen()
    app.press("space")
    app.says("Playing")
    app.wait(lambda: "Playing" not in app.title(), "the end")
    assert listener.seconds_of_sound() == pytest.approx(2, abs=0.3)


def test_with_no_audio_device_it_says_so_and_goes_on(launch, deck):
    app = launch(deck)
    app.press("space")
    app.says("Playing")
    app.box("notice")
    app.wait(lambda: "Playing" not in app.title(), "the end")
    assert any(name.startswith("stage/card/heading") for name in app.places())


def test_a_step_is_spoken_into_the_microphone_which_then_goes_away(sound, launch, deck, tone):
    app = launch(deck)
    app.press("Right", "ctrl+m")
    app.says("Speaking")
    app.box("Again")
    time.sleep(0.5)
    sound.say(tone)
    time.sleep(0.5)
    sound.unplug_microphone()
    app.shows_error()
    app.press("ctrl+s")
    app.wait(lambda: "take.wav" in deck.read_text(), "the take in the deck")
    start, end = re.search(r'audio-part = "(.+)\.\.(.+)"', deck.read_text()).groups()
    assert float(start) > 0.3 and float(end) - float(start) == pytest.approx(2.1, abs=0.3)


def test_a_recording_with_a_voice_is_cut_with_the_mouse(sound, launch, tone, nimstep):
    app = launch("nim")
    app.press("ctrl+r")
    app.click("Microphone/On")
    app.press("Return")
    app.says("Record to")
    app.choose_file("take.toml")
    app.says("Recording")
    app.click("pause")
    app.says("Paused")
    sound.say(tone)
    time.sleep(0.3)
    app.click("pause")
    app.press("Right")
    sound.say(tone)
    time.sleep(3)
    app.click("stop", "Cut")
    app.says("Cutting")
    left, top, right, bottom = app.box("timeline")
    app.drag((right - (right - left) // 4, top + 20), (right + 5, top + 20))
    app.click("Cut", "Save")
    file = app.folder / "take.toml"
    app.wait(lambda: "cuts" in file.read_text(), "the cut in the file")

    whole = int(re.findall(r"time = (\d+)", file.read_text())[-1]) / 1000
    subprocess.run([nimstep, "export", file, "--size", "32x18", "-o", "a.mp4"], cwd=app.folder)
    command = "ffmpeg -nostats -i a.mp4 -af silencedetect=-40dB:d=0.01 -f null -"
    log = subprocess.run(command.split(), cwd=app.folder, capture_output=True, text=True).stderr
    length = float(re.search(r"Duration: 00:00:([\d.]+)", log)[1])
    silent = sum(map(float, re.findall(r"silence_duration: (\S+)", log)))
    assert length == pytest.approx(0.75 * whole, abs=0.1)
    assert length - silent == pytest.approx(2, abs=0.3)


def test_the_presets_and_the_parts_of_the_export_form(app):
    app.press("ctrl+e")
    app.click("Presets/A short", "Format/PNG", "Show only/columns", "Ground/Transparent")
    app.press("Return")
    app.says("Export to")
    app.choose_file("a.png")
    app.wait((app.folder / "a.png").exists, "the picture")
    picture = Image.open(app.folder / "a.png")
    assert picture.size == (1080, 1920)
    assert picture.getpixel((2, 2))[3] == 0 and picture.getpixel((540, 960))[3] == 255


def test_the_editor_shows_a_deck_in_its_shape(launch, deck):
    app = launch(deck)
    app.press("F2")
    app.choose("video", "Tall")
    app.press("ctrl+s")
    app.wait(lambda: 'layout = "tall"' in deck.read_text(), "the layout in the deck")

import array
import json
import math
import os
import resource
import shutil
import signal
import subprocess
import time
import wave

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

SMALL = ("--size", "320x180")
# Three steps of 0.6 s.
SHORT = ("export", "nim", "--steps", "1..3", "--move", "0.2", "--hold", "0.4")
RATE = 8000


def names(folder):
    return sorted(path.name for path in folder.iterdir() if path.name != "bin")


def probe(path):
    return json.loads(subprocess.check_output([
        "ffprobe", "-v", "error", "-of", "json", "-count_frames", "-show_streams", "-show_format",
        "-show_chapters", f"file:{path}"]))


def decode(path, *options):
    return subprocess.check_output(["ffmpeg", "-v", "error", "-i", path, *options, "-"])


def frame_at(path, seconds, size):
    scale = "scale=flags=accurate_rnd+full_chroma_int"
    options = ("-ss", str(seconds), "-frames:v", "1", "-vf", scale, "-pix_fmt", "rgb24")
    return Image.frombytes("RGB", size, decode(path, *options, "-f", "rawvideo"))


def psnr(picture, path):
    difference = ImageChops.difference(picture.convert("RGB"), Image.open(path).convert("RGB"))
    return 10 * math.log10(255**2 * 3 / sum(rms**2 for rms in ImageStat.Stat(difference).rms))


def write_tone(path, seconds, hertz):
    samples = [int(8000 * math.sin(math.tau * hertz * i / RATE))
               for i in range(int(seconds * RATE))]
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array.array("h", samples).tobytes())


def sound_of(path):
    return array.array("h", decode(path, "-f", "s16le", "-ac", "1", "-ar", str(RATE)))


def has_tone(samples, hertz, start):
    """Whether that pitch is heard in the tenth of a second from `start`."""
    part = samples[int(start * RATE):][:RATE // 10]
    phases = [math.tau * hertz * i / RATE for i in range(len(part))]
    total = sum(x * complex(math.cos(p), math.sin(p)) for x, p in zip(part, phases))
    return abs(total) / len(part) > 1000


def write_deck(folder, top="", step=""):
    (folder / "deck.toml").write_text(f"""format = 1
move = 0.2
hold = 0.4
size = "320x180"
{top}
[[scene]]
card = "Nim"
[[scene]]
lesson = "nim"
steps = "verdict..verdict"
[scene.step.verdict]
{step}
""")


@pytest.fixture
def fake_ffmpeg(tmp_path, monkeypatch):
    """Puts a shell script first on the PATH. It may call the real program as "$REAL"."""
    def install(script):
        program = tmp_path / "bin" / "ffmpeg"
        program.parent.mkdir()
        program.write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)
        monkeypatch.setenv("REAL", shutil.which("ffmpeg"))
        monkeypatch.setenv("PATH", str(program.parent), prepend=os.pathsep)

    return install


@pytest.fixture
def fail(run, tmp_path):
    """Fails to replace a video, checks that nothing has changed, and gives the error."""
    def fail(name="a.mp4", **options):
        (tmp_path / name).write_text("mine")
        error = run(*SHORT, *SMALL, "-o", name, "--force", status=1, **options).stderr
        assert names(tmp_path) == [name] and (tmp_path / name).read_text() == "mine"
        return error

    return fail


@pytest.mark.parametrize("name, codec", [("a.mp4", "h264"), ("a.webm", "vp9")])
def test_a_video_is_srgb_at_a_constant_rate_and_of_exact_length(run, tmp_path, name, codec):
    run(*SHORT, *SMALL, "-o", name)
    facts = probe(tmp_path / name)
    expected = {
        "codec_name": codec, "pix_fmt": "yuv420p", "color_range": "tv", "color_space": "bt709",
        "color_primaries": "bt709", "color_transfer": "iec61966-2-1", "r_frame_rate": "60/1",
        "avg_frame_rate": "60/1", "nb_read_frames": "108", "chroma_location": "center"}
    assert {key: facts["streams"][0].get(key) for key in expected} == expected
    assert float(facts["format"]["duration"]) == pytest.approx(1.8, abs=0.002)
    assert names(tmp_path) == [name]


@pytest.mark.parametrize("name", ["%d.png", "a.mp4", "a.gif"])
def test_opengl_finds_no_fault_with_an_export(run, monkeypatch, name):
    monkeypatch.setenv("NIMSTEP_GL_DEBUG", "1")
    reports = run("export", "columns", "--hold", "0.1", "--fps", 10, *SMALL, "-o", name).stderr
    assert "OpenGL note: debug output is on" in reports
    assert "OpenGL error" not in reports and "OpenGL warning" not in reports


def test_an_mp4_has_its_index_before_its_frames(run, tmp_path):
    run(*SHORT, *SMALL, "-o", "a.mp4")
    data = (tmp_path / "a.mp4").read_bytes()
    assert data.index(b"moov") < data.index(b"mdat")


@pytest.mark.parametrize("name, theme", [("a.mp4", "dark"), ("a.mp4", "light"), ("a.webm", "dark")])
def test_a_held_frame_is_within_36_db_of_the_png(run, tmp_path, name, theme):
    look = ("--size", "1280x720", "--theme", theme)
    run(*SHORT, *look, "--fps", "20", "-o", name)
    run("export", "nim", "--step", "3", *look, "-o", "a.png")
    assert psnr(frame_at(tmp_path / name, 1.6, (1280, 720)), tmp_path / "a.png") >= 36


@pytest.mark.parametrize("name, size", [
    ("a.mp4", (214, 122)), ("a.webm", (213, 121)), ("a.gif", (213, 121))])
def test_an_odd_side_is_kept_or_in_h264_gains_a_pixel(run, tmp_path, name, size):
    run(*SHORT, "--size", "213x121", "-o", name)
    run("export", "nim", "--step", "1", "--size", "213x121", "-o", "a.png")
    stream = probe(tmp_path / name)["streams"][0]
    assert (stream["width"], stream["height"]) == size
    first = frame_at(tmp_path / name, 0, size).crop((0, 0, 213, 121))
    assert psnr(first, tmp_path / "a.png") >= 30


def test_a_wide_layout_in_a_square_video_is_letterboxed_on_the_ground(run, tmp_path):
    run(*SHORT, "--size", "320x320", "--layout", "wide", "-o", "a.mp4")
    bar = frame_at(tmp_path / "a.mp4", 1, (320, 320)).crop((0, 0, 320, 60))
    for extremes, ground in zip(bar.getextrema(), (0x11, 0x15, 0x1C)):
        assert extremes == pytest.approx((ground, ground), abs=2)


@pytest.mark.parametrize("fps", [1, 25, 30, 50])
def test_a_gif_loops_with_delays_that_browsers_honour(run, tmp_path, fps):
    run(*SHORT, *SMALL, "--fps", fps, "-o", "a.gif")
    gif = Image.open(tmp_path / "a.gif")
    assert gif.info["loop"] == 0
    delays = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
    assert min(delays) >= 20 and sum(delays) == 1800
    assert names(tmp_path) == ["a.gif"]


def test_a_gif_ends_on_the_last_step_in_its_own_colours(run, tmp_path):
    run(*SHORT, *SMALL, "-o", "a.gif")
    run("export", "nim", "--step", "3", *SMALL, "-o", "a.png")
    gif = Image.open(tmp_path / "a.gif")
    gif.seek(gif.n_frames - 1)
    assert psnr(gif, tmp_path / "a.png") >= 36


def test_a_gif_too_fast_for_browsers_is_refused(run, tmp_path):
    assert "--fps 50" in run(*SHORT, "--fps", "60", "-o", "a.gif", status=2).stderr
    assert names(tmp_path) == []


@pytest.mark.parametrize("name", ["-y.mp4", "pipe:1.webm", "50% $HOME 'é';.gif", "%d.mp4"])
def test_any_file_name_is_safe(run, tmp_path, name):
    run(*SHORT, *SMALL, f"--output={name}")
    assert names(tmp_path) == [name]
    assert probe(tmp_path / name)["streams"][0]["width"] == 320


@pytest.mark.parametrize("name", ["a.mp4", "a.webm"])
def test_chapters_keep_their_times_and_the_authors_text(run, tmp_path, name):
    headings = ["a=b; #1 \\ é", "[CHAPTER]", "ends in \\", "Ним"]
    scenes = "".join(f"[[scene]]\ncard = '{heading}'\n" for heading in headings)
    (tmp_path / "deck.toml").write_text(f"format = 1\ntitle = '#;='\n{scenes}", encoding="utf-8")
    run("export", "deck.toml", *SMALL, "--move", "0.1", "--hold", "0.4", "-o", name)
    facts = probe(tmp_path / name)
    assert facts["format"]["tags"]["title"] == "#;="
    assert [chapter["tags"]["title"].rstrip() for chapter in facts["chapters"]] == headings
    assert [float(chapter["start_time"]) for chapter in facts["chapters"]] == [0, 0.5, 1, 1.5]


@pytest.mark.parametrize("name", ["a.mp4", "a.webm"])
def test_a_clip_starts_with_its_hold_and_stretches_it(run, tmp_path, name):
    write_tone(tmp_path / "-a:%d.wav", 1, 440)
    write_deck(tmp_path, step='audio = "-a:%d.wav"')
    run("export", "deck.toml", "-o", name)
    onset = next(i for i, x in enumerate(sound_of(tmp_path / name)) if abs(x) > 2000)
    assert onset / RATE == pytest.approx(0.8, abs=0.01)
    assert probe(tmp_path / name)["streams"][0]["nb_read_frames"] == "108"


def test_a_track_lies_under_the_clips_and_ends_with_the_video(run, tmp_path):
    write_tone(tmp_path / "track.wav", 3, 300)
    write_tone(tmp_path / "clip.wav", 0.3, 1000)
    write_deck(tmp_path, top='audio = "track.wav"', step='audio = "clip.wav"')
    run("export", "deck.toml", "-o", "a.mp4")
    sound = sound_of(tmp_path / "a.mp4")
    assert has_tone(sound, 300, 0.1) and not has_tone(sound, 1000, 0.1)
    assert has_tone(sound, 300, 0.9) and has_tone(sound, 1000, 0.9)
    assert len(sound) / RATE == pytest.approx(1.2, abs=0.03)


@pytest.mark.parametrize("where", ["top", "step"])
def test_a_file_without_sound_is_named(run, tmp_path, where):
    (tmp_path / "voice.wav").write_text("not sound")
    write_deck(tmp_path, **{where: 'audio = "voice.wav"'})
    assert "voice.wav" in run("export", "deck.toml", "-o", "a.mp4", status=2).stderr
    assert names(tmp_path) == ["deck.toml", "voice.wav"]


def test_a_recording_plays_the_clip_of_a_step_until_it_leaves_that_step(run, tmp_path):
    write_tone(tmp_path / "voice.wav", 3, 440)
    events = "".join(f'[[event]]\ntime = {time}\ndo = "{name}"\n'
                     for time, name in ((1000, "forward"), (2500, "forward"), (4000, "end")))
    (tmp_path / "take.toml").write_text(
        'format = 1\nmove = 0.5\n[[scene]]\nlesson = "nim"\n'
        '[scene.step.2]\naudio = "voice.wav"\n' + events)
    told = run("export", "take.toml", *SMALL, "--fps", 4, "--hold", 9, "-o", "a.mp4").stderr
    sound = sound_of(tmp_path / "a.mp4")
    assert [has_tone(sound, 440, at) for at in (1.3, 1.6, 2.3, 2.7)] == [False, True, True, False]
    assert "cut short" in told and "--hold has no effect" in told
    assert "no sound" in run("export", "take.toml", *SMALL, "--fps", 4, "-o", "a.gif").stderr


@pytest.mark.parametrize("name", ["a.mp4", "a.webm"])
def test_a_chapter_and_a_scene_begin_on_key_frames_and_keep_no_ghost(run, tmp_path, name):
    (tmp_path / "deck.toml").write_text(
        'format = 1\nmove = 0.5\nhold = 0.5\nfps = 30\nsize = "640x360"\n'
        '[[scene]]\nlesson = "nim"\nsteps = "fold/2/pile..verdict"\n[[scene]]\ncard = "End"\n')
    run("export", "deck.toml", "-o", name)
    packets = subprocess.check_output(
        "ffprobe -v error -of csv=p=0 -show_entries packet=pts_time,flags".split() + [name],
        cwd=tmp_path, text=True).split()
    assert [float(each.split(",")[0]) for each in packets if "K" in each] == [0, 2, 2.5, 3, 3.5]
    where_the_panels_were = frame_at(tmp_path / name, 3.8, (640, 360)).crop((0, 0, 640, 112))
    ground, _ = max(where_the_panels_were.getcolors())
    assert ground > 0.995 * 640 * 112


def test_openh264_stands_in_for_x264(run, tmp_path, fake_ffmpeg):
    # Few builds of ffmpeg have both, so this one is x264 under the other's name.
    fake_ffmpeg("""case "$*" in *-encoders*) echo " V libopenh264 "; exit;; *libx264*) exit 1;; esac
        for word; do shift; set -- "$@" "$(printf %s "$word" | sed s/libopenh264/libx264/)"; done
        exec "$REAL" "$@" """)
    run(*SHORT, *SMALL, "-o", "a.mp4")
    assert probe(tmp_path / "a.mp4")["streams"][0]["codec_name"] == "h264"


def test_a_missing_ffmpeg_is_named(fail, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "install ffmpeg" in fail()


def test_a_missing_encoder_is_named(fail, fake_ffmpeg):
    fake_ffmpeg("""case "$*" in *-encoders*) "$REAL" "$@" | grep -v 264; exit;; esac
                   echo "Unrecognized option 'preset'." >&2; exit 1""")
    assert "no libx264 encoder" in fail()


@pytest.mark.parametrize("script, words", [
    ("head -c 200000 >/dev/null; kill -KILL $$", "signal 9"),
    ("cat >/dev/null; echo No space left on device >&2; exit 1", "No space left on device"),
    ("exit 0", "before the last frame"),
    ("cat >/dev/null", "produced nothing")])
def test_an_encoder_that_fails_is_reported(fail, fake_ffmpeg, script, words):
    fake_ffmpeg(f'case "$*" in *-encoders*) exec "$REAL" "$@";; esac\n{script}')
    assert words in fail()


@pytest.mark.parametrize("name", ["a.mp4", "a.webm", "a.gif"])
def test_a_disk_that_fills_is_reported(fail, name):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    assert "File too large" in fail(name, preexec_fn=limit_file_size)


@pytest.mark.skipif(os.geteuid() == 0, reason="root may write anywhere")
def test_an_unwritable_folder_is_reported(run, tmp_path):
    (tmp_path / "locked").mkdir(0o555)
    assert "Permission denied" in run(*SHORT, "-o", "locked/a.mp4", status=1).stderr


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
@pytest.mark.parametrize("encoder", ['"$REAL" "$@"', "sleep 600"], ids=["working", "stuck"])
def test_an_interrupt_leaves_no_file_and_no_child(nimstep, tmp_path, fake_ffmpeg, encoder, number):
    fake_ffmpeg(f"echo $$ >bin/new; mv bin/new bin/pid; exec {encoder}")
    (tmp_path / "a.mp4").write_text("mine")
    command = [nimstep, "export", "nim", "--hold", "200", "-o", "a.mp4", "--force"]
    with subprocess.Popen(command, cwd=tmp_path) as process:
        while process.poll() is None and not (tmp_path / "bin/pid").exists():
            time.sleep(0.01)
        process.send_signal(number)
    assert process.returncode == -number
    assert names(tmp_path) == ["a.mp4"] and (tmp_path / "a.mp4").read_text() == "mine"
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "bin/pid").read_text()), 0)

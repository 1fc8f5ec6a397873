"""Making sounds, and measuring those of a video, with ffmpeg."""

import re
import subprocess


def make_tone(path, seconds, volume="0dB", hertz=440):
    options = f"-v error -f lavfi -i sine={hertz}:d={seconds}:r=48000 -af volume={volume}"
    subprocess.run(["ffmpeg", *options.split(), path], check=True)


def log_of(path, *options):
    command = ["ffmpeg", "-nostats", "-i", path, *options, "-f", "null", "-"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stderr


def silences(path, longer_than):
    """The start and the end of each."""
    log = log_of(path, "-vn", "-af", f"silencedetect=-45dB:d={longer_than}")
    times = [float(time) for time in re.findall(r"silence_(?:start|end): (\S+)", log)]
    return list(zip(times[::2], times[1::2]))


def loudness(path, start=0, end=10_000):
    """In LUFS."""
    log = log_of(path, "-vn", "-af", f"atrim={start}:{end},ebur128")
    return float(re.findall(r"I: +(\S+) LUFS", log)[-1])


def length_of(path):
    options = "-v error -select_streams v -show_entries format=duration -of csv=p=0".split()
    return float(subprocess.check_output(["ffprobe", *options, path]))

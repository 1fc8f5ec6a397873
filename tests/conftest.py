import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

# A shell starts a job in the background with Ctrl-C ignored, and the program would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
# A version manager's stand-in for python3 takes ten times as long to start, and check starts many.
os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])


@pytest.fixture(scope="session")
def nimstep():
    """The path of the program under test."""
    default = Path(__file__).parents[1] / "build" / "nimstep"
    return str(Path(os.environ.get("NIMSTEP", default)).resolve())


@pytest.fixture(scope="session")
def dejavu():
    """The folder of DejaVu Sans, which has letters that the embedded fonts lack."""
    folders = [Path(sys.prefix) / "fonts", Path("/usr/share/fonts/truetype/dejavu")]
    return next(folder for folder in folders if (folder / "DejaVuSans-Bold.ttf").exists())


@pytest.fixture
def install_fonts(tmp_path_factory, monkeypatch):
    """Makes these font files the only ones that the system has."""
    def install(*files):
        folder = tmp_path_factory.mktemp("fonts")
        for file in files:
            (folder / file.name).symlink_to(file)
        (folder / "fonts.conf").write_text(
            f"<fontconfig><dir>{folder}</dir><cachedir>{folder}/cache</cachedir></fontconfig>")
        monkeypatch.setenv("FONTCONFIG_FILE", str(folder / "fonts.conf"))

    return install


@pytest.fixture(scope="session")
def needs():
    """Skips a test for want of a program, but only in conda-forge's environment. Anywhere else that
    is a failure, so that no test is lost unnoticed."""
    def needs(program):
        if (Path(sys.prefix) / "conda-meta").is_dir() and not shutil.which(program):
            pytest.skip(f"conda-forge has no {program}, and there is none on the PATH")

    return needs


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty home for each test, so that none reads or changes the user's own settings."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HOME", str(folder))
    # The driver's compiled shaders are worth sharing.
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "cache"))
    # Nor may a test open a dialog on the user's desktop.
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
    # Nor use their speakers or microphone.
    monkeypatch.setenv("SDL_AUDIODRIVER", "pulseaudio")
    monkeypatch.setenv("PULSE_SERVER", f"unix:{folder}/no-sound-server")
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture
def run(nimstep, tmp_path):
    """Runs the program in an empty folder, with no display, and checks its exit status."""
    def run(*arguments, status=0, stdout=subprocess.PIPE, **options):
        env = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")}
        result = subprocess.run(
            [nimstep, *map(str, arguments)], cwd=tmp_path, env=env, encoding="utf-8",
            stdout=stdout, stderr=subprocess.PIPE, timeout=120, **options)
        assert result.returncode == status, result.stderr
        return result

    return run


@pytest.fixture
def run_json(run):
    """Runs the program with --json, and gives the value on each line."""
    def run_json(*arguments, **options):
        output = run(*arguments, "--json", **options).stdout
        return [json.loads(line) for line in output.splitlines()]

    return run_json

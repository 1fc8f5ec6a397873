"""The desktop's own file dialog, on a message bus of the test's own."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

# It names no folder of services, so the bus starts none.
BUS = """<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts a program beside the bus, and gives it once it has printed its first line."""
    programs = []

    def start(*command):
        programs.append(subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True))
        return programs[-1], programs[-1].stdout.readline().strip()

    (tmp_path / "bus.conf").write_text(BUS)
    _, address = start("dbus-daemon", "--config-file=bus.conf", "--print-address")
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", address)
    yield start
    for program in reversed(programs):
        program.terminate()
        program.communicate()


def test_a_deck_is_saved_and_opened_through_the_portal(start, launch, tmp_path):
    portal, _ = start(sys.executable, Path(__file__).with_name("portal.py"),
                      "cancel", "100% é", "100% é.toml")
    app = launch()
    app.press("ctrl+s")
    method, parent, title, options = json.loads(portal.stdout.readline())
    assert (method, parent, title) == ("SaveFile", f"x11:{app.window.id:x}", "Save the deck")
    assert options["current_name"] == "nim.toml"
    assert Path(bytes(options["current_folder"][:-1]).decode()) == app.folder
    app.shows(1)

    app.press("ctrl+s")
    app.says("100% é.toml")
    assert "[3, 4, 5]" in (tmp_path / "100% é.toml").read_text()
    app.choose("file", "Close")
    app.wait(lambda: "toml" not in app.title(), "the deck to close")
    app.press("ctrl+o")
    app.says("100% é.toml")


def test_on_a_bus_with_no_portal_the_window_has_its_own_chooser(start, launch):
    app = launch()
    app.press("ctrl+s")
    app.box("file/..")
    app.choose_file("talk")
    app.wait((app.folder / "talk.toml").exists, "the deck")

"""A PulseAudio of the tests' own, with virtual speakers and a virtual microphone."""

import array
import os
import subprocess
import tempfile
from pathlib import Path

from desktop import wait_for

RATE = 8000


class SoundServer:
    def __init__(self) -> None:
        self.folder = tempfile.TemporaryDirectory()
        socket = Path(self.folder.name) / "socket"
        self.address = f"unix:{socket}"
        modules = ["module-null-sink sink_name=speakers norewinds=1 rate=48000",
                   "module-null-sink sink_name=room norewinds=1 rate=48000",
                   f"module-native-protocol-unix auth-anonymous=1 socket={socket}"]
        self.server = subprocess.Popen(
            ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no",
             *(f"--load={module}" for module in modules)],
            env={"HOME": self.folder.name, "XDG_RUNTIME_DIR": self.folder.name,
                 "PATH": os.environ["PATH"], "DBUS_SESSION_BUS_ADDRESS": "disabled:"},
            stderr=subprocess.DEVNULL)
        wait_for(socket.exists, "the sound server")
        self.microphone = self.control(
            "load-module", "module-remap-source", "master=room.monitor", "source_name=microphone")
        self.control("set-default-sink", "speakers")
        self.control("set-default-source", "microphone")

    def control(self, *words: str) -> str:
        return subprocess.check_output(["pactl", "-s", self.address, *words], text=True).strip()

    def close(self) -> None:
        self.server.terminate()
        self.server.wait()
        self.folder.cleanup()

    def say(self, sound: Path) -> None:
        """Into the microphone. It returns once that has been heard."""
        options = ["-s", self.address, "-d", "room", "--latency-msec=20"]
        subprocess.run(["paplay", *options, sound], check=True)

    def unplug_microphone(self) -> None:
        self.control("unload-module", self.microphone)

    def listen(self) -> "Listener":
        return Listener(self.address, Path(self.folder.name) / "heard.raw")


class Listener:
    """Keeps all that the speakers play."""

    def __init__(self, address: str, file: Path) -> None:
        self.file = file
        options = f"-d speakers.monitor --rate={RATE} --channels=1 --latency-msec=20".split()
        with file.open("wb") as out:
            self.process = subprocess.Popen(["parec", "-s", address, *options], stdout=out)
        wait_for(lambda: file.stat().st_size, "the speakers")

    def seconds_of_sound(self) -> float:
        self.process.terminate()
        self.process.wait()
        data = self.file.read_bytes()
        samples = array.array("h", data[:len(data) // 2 * 2])
        stride = RATE // 100
        return sum(max(samples[i:i + stride]) > 500 for i in range(0, len(samples), stride)) / 100

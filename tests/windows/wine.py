"""Runs the Windows program, and finds its windows."""

import os
import re
import subprocess
from pathlib import Path

from desktop import Desktop, wait_for
from Xlib import X, error


def on_windows(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    def __init__(self, prefix: Path, program: Path) -> None:
        self.prefix = prefix
        self.program = program
        self.desktop = Desktop()
        # Wine would offer to download Mono and Gecko, and would make entries in the user's menus.
        self.env = self.desktop.env | {
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "LC_ALL": "C.UTF-8",
            "HOME": str(prefix.parent),
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        }
        self.manager = subprocess.Popen(["openbox"], env=self.env, stderr=subprocess.DEVNULL)
        prefix.mkdir()
        quiet = {"env": self.env, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run(["wineserver", "-p"], check=True, **quiet)
        subprocess.run(["wine", "wineboot", "--init"], check=True, **quiet)

    def close(self) -> None:
        subprocess.run(["wineserver", "-k"], env=self.env)
        self.manager.terminate()
        self.manager.wait()
        self.desktop.close()

    def start(self, *arguments, **options) -> subprocess.Popen:
        return subprocess.Popen(
            ["wine", self.program, *map(str, arguments)], env=self.env, **options
        )

    def run(self, *arguments, status=0, **options) -> subprocess.CompletedProcess:
        options.setdefault("input", b"")
        result = subprocess.run(["wine", self.program, *map(str, arguments)], env=self.env,
                                capture_output=True, timeout=120, **options)
        assert result.returncode == status, (result.stdout + result.stderr).decode()
        return result

    def user_folder(self) -> Path:
        return next(self.prefix.glob("drive_c/users/*/AppData/Roaming")) / "nimstep"

    def processes_named(self, name: str) -> list[str]:
        found = subprocess.run(["pgrep", "-f", name], capture_output=True, text=True).stdout.split()
        return [one for one in found if int(one) != os.getpid()]

    def windows(self) -> dict:
        """By their titles."""
        x = self.desktop.x
        listed = self.desktop.root.get_full_property(
            x.intern_atom("_NET_CLIENT_LIST"), X.AnyPropertyType
        )
        found = {}
        for number in listed.value if listed else []:
            window = x.create_resource_object("window", number)
            try:
                name = window.get_property(
                    x.intern_atom("_NET_WM_NAME"), X.AnyPropertyType, 0, 1024
                )
            except error.BadWindow:
                continue
            if name:
                found[name.value.decode()] = window
        return found

    def window(self, words: str):
        """Waits for one whose title matches, and gives it the keys."""
        found = wait_for(
            lambda: next(
                (w for title, w in self.windows().items() if re.search(words, title)), None
            ),
            f'a window titled "{words}"',
        )
        self.desktop.xdotool("windowactivate", "--sync", found.id)
        return found

    def press(self, *keys: str) -> None:
        self.desktop.xdotool("key", "--delay", 40, *keys)

    def type(self, text: str) -> None:
        """And then Enter."""
        self.desktop.xdotool("type", "--delay", 40, "--", text)
        self.press("Return")

"""A laptop and a projector under Openbox. Xvfb has one screen, so this is Xorg's dummy driver."""

import subprocess
from pathlib import Path

from desktop import Desktop, wait_for
from PIL import Image
from Xlib import X
from Xlib.xobject.drawable import Window

XORG = Path("/usr/lib/xorg/Xorg")

LAPTOP = (0, 0, 1366, 768)
PROJECTOR = (1366, 0, 1366 + 1280, 720)

CONFIG = """
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 32000
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  DefaultDepth 24
EndSection
"""


class TwoScreens(Desktop):
    def __init__(self, folder: Path) -> None:
        (folder / "xorg.conf").write_text(CONFIG)
        super().__init__([str(XORG), "-config", str(folder / "xorg.conf"), "-novtswitch",
                          "-sharevts", "-logfile", str(folder / "xorg.log")])
        for output, (left, _, right, height) in {"DUMMY0": LAPTOP, "DUMMY1": PROJECTOR}.items():
            width = right - left
            self.xrandr(f"--newmode m{output} 70 {width} 1400 1450 1500 {height} 770 775 790")
            self.xrandr(f"--addmode {output} m{output}")
            self.xrandr(f"--output {output} --mode m{output} --pos {left}x0")
        self.xrandr("--query")  # Only then does the driver call the second one connected.
        self.manager = subprocess.Popen(["openbox"], env=self.env, stderr=subprocess.DEVNULL)
        wait_for(lambda: self._of_root("_NET_SUPPORTING_WM_CHECK"), "the window manager")

    def close(self) -> None:
        self.manager.terminate()
        self.manager.wait()
        super().close()

    def xrandr(self, words: str) -> None:
        subprocess.run(["xrandr", *words.split()], env=self.env, check=True, capture_output=True)

    def windows(self) -> list[Window]:
        return [self.x.create_resource_object("window", number)
                for number in self._of_root("_NET_CLIENT_LIST")]

    def screen(self, box: tuple[int, int, int, int]) -> Image.Image:
        return self.picture(self.root).crop(box)

    def _of_root(self, name: str) -> list[int]:
        found = self.root.get_full_property(self.x.intern_atom(name), X.AnyPropertyType)
        return list(found.value) if found else []

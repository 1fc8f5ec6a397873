"""An X display of the tests' own, with its clipboard and its drag and drop."""

import os
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from PIL import Image
from Xlib import X, display
from Xlib.protocol import event
from Xlib.xobject.drawable import Window

T = TypeVar("T")

# Only a failing test waits this long, so it can be generous to a busy machine.
PATIENCE = 45


def wait_for(condition: Callable[[], T], what: str) -> T:
    """Returns the condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.03)
    return value


class Desktop:
    """Xvfb on a free display. It has no window manager, so a window is only its content."""

    def __init__(self, server: Sequence[str] = ("Xvfb", "-screen", "0", "1920x1280x24")) -> None:
        reader, writer = os.pipe()
        self.server = subprocess.Popen(
            [*server, "-displayfd", str(writer), "-noreset", "-nolisten", "tcp"],
            pass_fds=[writer],
            stderr=subprocess.DEVNULL,
        )
        os.close(writer)
        with os.fdopen(reader) as pipe:
            number = pipe.readline().strip()
        assert number, f"{server[0]} did not start"
        self.name = f":{number}"
        self.x = display.Display(self.name)
        self.root = self.x.screen().root
        # A key that a slow machine holds down for too long must still count once.
        self.x.change_keyboard_control(auto_repeat_mode=X.AutoRepeatModeOff)

    @property
    def env(self) -> dict[str, str]:
        inherited = {name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"}
        return inherited | {"DISPLAY": self.name}

    def close(self) -> None:
        self.x.close()
        self.server.terminate()
        self.server.wait()

    def xdotool(self, *words: object) -> None:
        subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True)

    def windows(self) -> list[Window]:
        children = self.root.query_tree().children
        return [child for child in children if child.get_attributes().map_state == X.IsViewable]

    @staticmethod
    def picture(window: Window) -> Image.Image:
        geometry = window.get_geometry()
        size = (geometry.width, geometry.height)
        pixels = window.get_image(0, 0, *size, X.ZPixmap, 0xFFFFFFFF).data
        return Image.frombytes("RGB", size, pixels, "raw", "BGRX")

    def clipboard(self) -> str:
        command = ["xclip", "-selection", "clipboard", "-out"]
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout

    def copy(self, text: str) -> None:
        # xclip stays behind to serve the text, and ends with the display.
        subprocess.run(
            ["xclip", "-selection", "clipboard", "-in"],
            env=self.env,
            input=text.encode(),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            check=True,
        )
        wait_for(lambda: self.clipboard() == text, "the clipboard")

    def drop(self, target: Window, *paths: Path) -> None:
        """Plays a file manager's part in the XDND protocol."""
        atom = self.x.intern_atom
        source = self.root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
        source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)

        def tell(message: str, *data: int) -> None:
            content = (32, [source.id, *data])
            target.send_event(
                event.ClientMessage(window=target, client_type=atom(message), data=content)
            )

        at = target.get_geometry()
        tell("XdndEnter", 5 << 24, atom("text/uri-list"), 0, 0)
        tell("XdndPosition", 0, (at.x + 2) << 16 | at.y + 2, 0, atom("XdndActionCopy"))
        tell("XdndDrop", 0, X.CurrentTime, 0, 0)

        request = self._next_event(X.SelectionRequest)
        uris = "".join(f"{path.as_uri()}\r\n" for path in paths)
        request.requestor.change_property(request.property, request.target, 8, uris.encode())
        fields = ("time", "requestor", "selection", "target", "property")
        request.requestor.send_event(
            event.SelectionNotify(**{name: getattr(request, name) for name in fields})
        )
        while self._next_event(X.ClientMessage).client_type != atom("XdndFinished"):
            pass
        source.destroy()

    def ping(self, window: Window) -> None:
        """Asks whether a program is alive, as a window manager does. It answers to the root."""
        self.root.change_attributes(event_mask=X.SubstructureNotifyMask)
        atom = self.x.intern_atom
        data = (32, [atom("_NET_WM_PING"), X.CurrentTime, window.id, 0, 0])
        kind = atom("WM_PROTOCOLS")
        window.send_event(event.ClientMessage(window=window, client_type=kind, data=data))
        self.x.flush()

    def has_pong(self) -> bool:
        received = [self.x.next_event() for _ in range(self.x.pending_events())]
        return any(each.type == X.ClientMessage for each in received)

    def _next_event(self, kind: int) -> event.AnyEvent:
        self.x.flush()
        while True:
            wait_for(self.x.pending_events, "the window to answer the drop")
            if (received := self.x.next_event()).type == kind:
                return received

"""Drives the real program with real key and mouse events, and reads its pixels."""

import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from desktop import Desktop, wait_for
from PIL import Image, ImageChops
from Xlib.protocol.event import ClientMessage

Box = tuple[int, int, int, int]

TOP_BAR = 52
TRANSPORT = 64
DECK_BAR = 44
ORANGE = (0xF0, 0xA8, 0x30)

# Milliseconds. GLFW takes two presses of a key with the same timestamp for one.
KEY_DELAY = 4


@cache
def exported(program: str, size: tuple[int, int], arguments: tuple[str, ...]) -> Image.Image:
    """What `nimstep export` draws: it shares none of the window's controls or playhead."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "step.png"
        options = ["--size", f"{size[0]}x{size[1]}", "-o", str(file)]
        subprocess.run([program, "export", *arguments, *options], check=True, capture_output=True)
        return Image.open(file).convert("RGB")


def alike(a: Image.Image, b: Image.Image) -> bool:
    """Equal but for rounding."""
    return max(high for _, high in ImageChops.difference(a, b).getextrema()) <= 8


def has_colour(picture: Image.Image, colour: tuple[int, int, int]) -> bool:
    """Thin text is blended with its ground, so a near colour counts."""
    colours = picture.getcolors(picture.width * picture.height)
    return any(max(abs(a - b) for a, b in zip(seen, colour)) < 40 for _, seen in colours)


class App:
    """One run of `nimstep open`. Its checks wait until they hold, or fail with a screenshot."""

    def __init__(self, program: str, desktop: Desktop, folder: Path, *arguments: str,
                 prepare: Callable[[], None] | None = None,
                 mouse: tuple[int, int] = (1919, 1279)) -> None:
        self.program = program
        self.desktop = desktop
        self.folder = folder
        self.window = None
        self.deck_bar = False
        # Outside the folder, which tests expect to find empty.
        self.places_file = folder.with_name(folder.name + "-places") / "now.txt"
        self.places_file.parent.mkdir(exist_ok=True)
        env = desktop.env | ({} if prepare else {"NIMSTEP_PLACES": str(self.places_file)})
        desktop.xdotool("mousemove", *mouse)
        self.process = subprocess.Popen(
            [program, "open", *arguments], cwd=folder, env=env, preexec_fn=prepare)

    def attach(self) -> None:
        """Waits for the first picture, by when the program is listening."""
        self.window = wait_for(lambda: self._running() and self.desktop.windows(), "a window")[0]
        self.wait(lambda: self.picture().getbbox(), "a picture")
        self.desktop.xdotool("windowfocus", "--sync", self.window.id)

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        # Asks nothing of the window itself, which may go at any moment.
        wait_for(lambda: self.window not in self.desktop.root.query_tree().children, "it to close")
        self.window = None  # The server may give its number to the next one.

    def ask_to_close(self) -> None:
        """What a window manager does when the close button is clicked."""
        atom = self.desktop.x.intern_atom
        data = (32, [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0])
        kind = atom("WM_PROTOCOLS")
        self.window.send_event(ClientMessage(window=self.window, client_type=kind, data=data))
        self.desktop.x.flush()

    def catch_up(self) -> None:
        """Waits until the program has dealt with every event so far."""
        # It answers while it gathers events, so only a second answer shows that it has used them.
        for _ in range(2):
            self.desktop.ping(self.window)
            self.wait(self.desktop.has_pong, "an answer to a ping")

    def title(self) -> str:
        atom = self.desktop.x.intern_atom
        # In one request, since it may change between two.
        name = self.window.get_property(atom("_NET_WM_NAME"), atom("UTF8_STRING"), 0, 1024)
        return name.value.decode()

    def press(self, *keys: str) -> None:
        self.desktop.xdotool("key", "--delay", KEY_DELAY, *keys)

    def type(self, text: str) -> None:
        self.desktop.xdotool("type", "--delay", KEY_DELAY, "--", text)

    def move(self, x: int, y: int) -> None:
        self.desktop.xdotool("mousemove", "--window", self.window.id, x, y)

    def click_at(self, x: int, y: int) -> None:
        """Clicks and leaves at once, so that nothing stays hovered."""
        at = ("mousemove", "--window", self.window.id)
        self.desktop.xdotool(*at, x, y, "mousedown", 1, "mouseup", 1, *at, 2, 2)

    def places(self) -> dict[str, Box]:
        """Each control, and each item of the stage, by the name that the program gives it."""
        self.catch_up()
        lines = (line.split(" ", 4) for line in self.places_file.read_text("utf-8").splitlines())
        return {name: (int(x), int(y), int(x) + int(w), int(y) + int(h))
                for x, y, w, h, name in lines}

    def box(self, name: str) -> Box:
        return wait_for(lambda: self.places().get(name), f'"{name}" in the window')

    def place_of(self, name: str) -> tuple[int, int]:
        left, top, right, bottom = self.box(name)
        return (left + right) // 2, (top + bottom) // 2

    def point_at(self, name: str) -> None:
        self.move(*self.place_of(name))

    def click(self, *names: str) -> None:
        for name in names:
            self.click_at(*self.place_of(name))

    def rows(self, words: str) -> tuple[list[str], str]:
        """The rows of the open menu, and the first of them that has these words."""
        def found() -> tuple[list[str], str] | None:
            rows = [name for name in self.places() if name.startswith("row/")]
            return next(((rows, row) for row in rows if words in row), None)

        return wait_for(found, f'a row with "{words}"')

    def choose(self, menu: str, words: str) -> None:
        """Opens a menu and picks a row, with the mouse."""
        self.click(f"{menu} menu")
        self.click(self.rows(words)[1])

    def choose_by_key(self, key: str, words: str) -> None:
        """Opens a menu by its shortcut, and picks one of its first nine rows by its digit."""
        self.press(key)
        rows, row = self.rows(words)
        self.press(str(rows.index(row) + 1))

    def mouse_button(self, button: int) -> None:
        """Where the mouse is: 1 is left, 3 is right, and 4 and 5 turn the wheel up and down."""
        self.desktop.xdotool("click", button)

    def field_text(self) -> str:
        """Copies the position out of the field, as a user would."""
        self.desktop.copy("nothing yet")
        self.click("field")
        self.press("ctrl+a", "ctrl+c", "Escape")
        self.wait(lambda: self.desktop.clipboard() != "nothing yet", "the field's text")
        return self.desktop.clipboard()

    def drag(self, start: tuple[int, int], end: tuple[int, int]) -> None:
        at = ("mousemove", "--window", self.window.id)
        self.desktop.xdotool(*at, *start, "mousedown", 1, *at, *end, "mouseup", 1, *at, 2, 2)

    def enter(self, position: str) -> None:
        self.click("field")
        self.type(position)
        self.press("Return")

    def choose_file(self, name: str) -> None:
        """In the file chooser, types over the name that it offers."""
        self.press("ctrl+a")
        self.type(name)
        self.press("Return")

    def paste(self, text: str) -> None:
        self.desktop.copy(text)
        self.press("ctrl+v")

    def drop(self, *paths: Path) -> None:
        self.desktop.drop(self.window, *paths)

    def resize(self, width: int, height: int) -> None:
        self.window.configure(x=0, y=0, width=width, height=height)
        self.desktop.x.sync()

    def picture(self) -> Image.Image:
        return self.desktop.picture(self.window)

    def stage(self) -> Image.Image:
        picture = self.picture()
        bottom = picture.height - TRANSPORT - DECK_BAR * self.deck_bar
        return picture.crop((0, TOP_BAR, picture.width, bottom))

    def still_stage(self) -> Image.Image:
        """The stage, once it has stayed the same for half a second."""

        def is_still() -> bool:
            before = self.stage()
            time.sleep(0.5)
            return self.stage() == before

        self.wait(is_still, "the stage to rest")
        return self.stage()

    def children(self) -> list[Path]:
        """The folder in /proc of each process that the program has started."""
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if f"PPid:\t{self.process.pid}\n".encode() in (process / "status").read_bytes():
                    found.append(process)
        return found

    def wait(self, condition: Callable[[], object], what: str) -> None:
        try:
            wait_for(lambda: self._running() and condition(), what)
        except AssertionError as error:
            if self.process.poll() is None:
                self.picture().save(self.folder / "failure.png")
                raise AssertionError(f"{error}; see {self.folder / 'failure.png'}") from None
            raise

    def shows(self, step: int | str, *arguments: str, lesson: str = "nim") -> None:
        """Waits until the stage is what `nimstep export LESSON ARGUMENTS --step STEP` draws."""
        command = (lesson, *arguments, "--step", str(step))
        expected = exported(self.program, self.stage().size, command)

        def is_shown() -> bool:
            part = (0, 0, expected.width, self._top_of_buttoned_words() or expected.height)
            return alike(self.stage().crop(part), expected.crop(part))

        self.wait(is_shown, " ".join(command))

    def _top_of_buttoned_words(self) -> int | None:
        """The words make room for the ways in and on, which no export has."""
        places = self.places() if self.places_file.exists() else {}
        if not any(name.startswith("stage/control/") for name in places):
            return None
        tops = (box[1] for name, box in places.items() if name.startswith("stage/narration"))
        return min(tops) - TOP_BAR - 4

    def says(self, words: str) -> None:
        """Waits until the title, which tells how a quiz or a match stands, has these words."""
        self.wait(lambda: words in self.title(), f'"{words}" in the title')

    def shows_error(self) -> None:
        def is_shown() -> bool:
            notice = self.places().get("notice")
            return bool(notice) and has_colour(self.picture().crop(notice), ORANGE)

        self.wait(is_shown, "an error")

    def _running(self) -> bool:
        assert self.process.poll() is None, f"nimstep ended with {self.process.returncode}"
        return True

"""The program in a browser: its size, its first picture and its frames."""

import gzip
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from figure import Build, Figure

ROOT = Path(__file__).resolve().parent.parent

# From the start of the navigation to the frame after the one that first has the stage.
FIRST_PICTURE = """
    const done = arguments[0];
    const look = () => (window.shownAt ? done(window.shownAt) : setTimeout(look, 20));
    look();
"""
WATCH_FOR_PICTURE = """<script>
    (function look() {
        const stage = document.getElementById("stage");
        if (!stage?.firstChild || !stage.checkVisibility()) return requestAnimationFrame(look);
        requestAnimationFrame(() => { window.shownAt = performance.now(); });
    })();
</script>"""

# Steps to the end, each when the last has come to rest. Gives the frames a second in mid-move, with
# only those counted in which the page had drawn anew, and the same for the slowest step.
FRAMES = """
    const done = arguments[0];
    const progress = document.getElementById("progress");
    const next = document.getElementById("next");
    const frame = () => new Promise(requestAnimationFrame);
    const set = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set;
    let share = 1;
    let drawings = 0;
    Object.defineProperty(progress, "value", {
        set(value) { share = Number(value); drawings += 1; set.call(this, value); } });
    (async () => {
        const steps = [];
        while (next.getAttribute("aria-disabled") !== "true") {
            next.click();
            while (share === 1) await frame();
            const start = performance.now();
            let frames = 0;
            for (let seen = drawings; share < 1; seen = drawings) {
                await frame();
                frames += drawings > seen;
            }
            steps.push([frames, (performance.now() - start) / 1000]);
            await new Promise((rested) => setTimeout(rested, 150));
        }
        const sum = (part) => steps.reduce((all, step) => all + step[part], 0);
        done([sum(0) / sum(1), Math.min(...steps.map(([frames, seconds]) => frames / seconds))]);
    })();
"""


def browsers() -> dict[str, Callable[[], Any]]:
    sys.path.append(str(ROOT / "tests"))
    headless = __import__("browsers")
    geckodriver = ROOT / "build-web/emscripten/bin/geckodriver"
    return {"Chromium": headless.chromium, "Firefox": lambda: headless.firefox(geckodriver)}


def first_picture(start: Callable[[], Any], page: Path) -> float:
    """Each time in a new browser, so that no compiled code is remembered."""
    times = []
    for _ in range(3):
        with start() as browser:
            browser.get("data:text/html,")
            browser.execute_async_script("setTimeout(arguments[0], 3000)")  # Its own start is over.
            browser.get(page.as_uri())
            times.append(float(browser.execute_async_script(FIRST_PICTURE)))
    return statistics.median(times)


def frames(start: Callable[[], Any], page: Path) -> list[float]:
    with start() as browser:
        browser.set_window_size(1920, 1080)
        browser.set_script_timeout(300)
        browser.get(page.as_uri())
        browser.execute_async_script(FIRST_PICTURE)
        return [float(rate) for rate in browser.execute_async_script(FRAMES)]


def watched(page: Path, copy: Path) -> Path:
    copy.write_text(
        page.read_text("utf-8").replace("<style>", WATCH_FOR_PICTURE + "<style>", 1), "utf-8"
    )
    return copy


def web(build: Build) -> Iterator[Figure]:
    """Each beside the handout of the walkthrough, which has no engine."""
    subprocess.run([ROOT / "scripts/web"], check=True, stdout=sys.stderr)
    built = ROOT / "build-web/nimstep.html"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run([build.nimstep, "export", "nim", "-o", folder / "handout.html"], check=True)
        ours, floor = (len(gzip.compress(file.read_bytes(), 6)) / 1e3
                       for file in (built, folder / "handout.html"))
        yield Figure("The browser's file, gzipped", "KB", ours, "the handout", floor, at_most=3000)

        page = watched(built, folder / "page.html")
        handout = watched(folder / "handout.html", folder / "floor.html")
        for browser, start in browsers().items():
            yield Figure(f"First picture in {browser}", "ms", first_picture(start, page),
                         "the handout", first_picture(start, handout), at_most=1000)
            (mean, slowest), (floor_mean, floor_slowest) = (
                frames(start, page),
                frames(start, handout),
            )
            # A screen of 60 Hz gives a shade under 60.
            yield Figure(f"The walkthrough in {browser}", "fps", mean, "the handout", floor_mean,
                         at_least=59)
            yield Figure("Its slowest step", "fps", slowest, "the handout's", floor_slowest)

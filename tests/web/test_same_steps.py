"""The steps in a browser are the native program's, on seeded positions of every lesson."""

import json
import random
import re
from urllib.parse import quote

import pytest
from web_driver import DESKTOP, WebApp

LARGEST = 2**64 - 1
MOST_STEPS = 60

DIVISORS = """lua:function options(n)
  local found = {}
  for d = 1, n // 2 do if n % d == 0 then found[#found + 1] = d end end
  return found
end"""
TAKE_ONE = """lua:function moves(p)
  local found = {}
  if p[1] > 0 then found[#found + 1] = {p[1] - 1, p[2]} end
  if p[2] > 1 then found[#found + 1] = {p[1], p[2] - 2} end
  return found
end"""


def cases(lesson):
    """Each is a position and its rules: small, and then past 32 bits or past a double's 53."""
    draw = random.Random(lesson)

    def some(count, high, low=0):
        return [draw.randint(low, high) for _ in range(count)]

    piles = [(some(3, 15), []), (some(2, LARGEST, 2**62) + [2**32 + 1], []), (some(40, 9), [])]
    return {
        "binary": [(some(2, 15), []), (some(2, LARGEST, 2**60), [])],
        "columns": piles,
        "proof": piles,
        "misere": piles,
        "chalkboard": piles,
        "nim": [*piles, ([], []), ([LARGEST], [])],
        "grundy": [
            (some(1, 20), []),
            ([LARGEST - 5], ["subtract:1,3,4"]),
            (some(1, 40, 20), [DIVISORS]),
            (some(1, 3000, 2000), ["grundy"]),
            (some(1, 9), ["misere:subtract:1..3"]),
        ],
        "sum": [(some(3, 9), []), ([2**40 + 3, 2**33, 7], ["kayles", "lasker", "squares"])],
        "staircase": [(some(5, 6), []), (some(4, 2**61, 2**33), [])],
        "slide": [(sorted(draw.sample(range(1, 16), 4)), []), (sorted(some(3, LARGEST, 1)), [])],
        "coins": [(sorted(draw.sample(range(1, 9), 3)), []), (sorted(some(3, LARGEST, 1)), [])],
        "wythoff": [(some(2, 12), []), (some(2, LARGEST, 2**60), [])],
        "graph": [(some(2, 7), []), (some(2, 4, 2), [TAKE_ONE])],
        "pitfalls": [(None, [])],
    }[lesson]


# Turns the steps by the page's own button, and gathers what a reader is given at each.
READ_STEPS = """
    const [count, done] = arguments;
    const seen = [];
    const use = engine.use;
    engine.use = (reply, request) => {
        use(reply, request);
        if (request.do === "choose") next();
    };
    function next() {
        const { step } = Object.fromEntries(page.address);
        seen.push([step, byId("say").textContent, byId("described").textContent]);
        if (seen.length < count) return byId("next").click();
        engine.use = use;
        done(seen);
    }
    next();
"""


@pytest.fixture(scope="module")
def app(browser, folder):
    opened = WebApp(browser, folder, DESKTOP)
    opened.open()
    opened.click("more", "Reduce motion", "Close")
    yield opened
    opened.leave()


def described(run, folder, given, first, count):
    """The pictures in words, from the native program's handout."""
    run("export", *given, "--steps", f"{first + 1}..{first + count}", "--force", "-o", "page.html")
    data = re.search(
        r'type="application/json">(.*)</script>', (folder / "page.html").read_text("utf-8")
    )
    return [step["described"] for step in json.loads(data[1])["steps"]]


def lessons():
    return ["binary", "columns", "nim", "proof", "misere", "grundy", "sum", "staircase", "slide",
            "coins", "wythoff", "graph", "chalkboard", "pitfalls"]


def test_every_lesson_is_listed_here(run_json):
    assert {lesson["name"] for lesson in run_json("list")[0]} == set(lessons())


@pytest.mark.parametrize("lesson", lessons())
def test_the_words_ids_and_pictures_in_words_are_the_native_programs(
    app, run, run_json, tmp_path, lesson
):
    for position, rules in cases(lesson):
        given = [
            lesson,
            *map(str, position or []),
            *(word for rule in rules for word in ("--rule", rule)),
        ]
        if position == []:
            given.append("[]")
        native = run_json("trace", *given)
        fields = [f"lesson={lesson}", *(f"rule={quote(rule)}" for rule in rules)]
        if position is not None:
            fields.append("position=" + ",".join(map(str, position)))

        # A long trace is seen at its start and its end.
        for first in (
            {0, max(len(native) - MOST_STEPS // 2, 0)} if len(native) > MOST_STEPS else {0}
        ):
            wanted = native[
                first:first + (MOST_STEPS // 2 if len(native) > MOST_STEPS else MOST_STEPS)
            ]
            app.go("&".join([*fields, f"step={first + 1}"]))
            assert app.notice() == ""
            assert app.text("count") == f"{first + 1} of {len(native)}"
            seen = app.js_later(READ_STEPS, len(wanted))
            pictures = described(run, tmp_path, given, first, len(wanted))
            for (step, said, picture), theirs, their_picture in zip(
                seen, wanted, pictures, strict=True
            ):
                assert (step or native[0]["id"], said.replace("\n", " ")) == (
                    theirs["id"],
                    theirs["say"],
                )
                assert picture == their_picture, theirs["id"]

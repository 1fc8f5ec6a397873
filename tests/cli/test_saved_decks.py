"""Decks as people save and type them: each reads as the clean one, or its fault is named."""

import pytest

DECK = '''\
format = 1
title = "Café Nim"
theme = "light"

[[scene]]
card = "Who wins?"

[[scene]]
lesson = "nim"
position = [3, 4, 5]
steps = "verdict..last"
hold = 1.5

[scene.step.verdict]
say = """
Déjà vu: it’s “not zero”,
so [[[[[[[[[[[[[[[[[[ ..................
"""
'''


def typed(old, new):
    assert old in DECK
    return DECK.replace(old, new).encode()


SAME = {
    "byte-order mark and CRLF": ("\ufeff" + DECK.replace("\n", "\r\n")).encode(),
    "indented": typed("\ntheme", "\n\t  theme"),
    "no last line end": DECK.rstrip().encode(),
    "single quotes": typed('"light"', "'light'"),
    "a comment with quotes": typed("format = 1", "format = 1  # it's " + "[." * 20),
    "position as text": typed("[3, 4, 5]", '"3 4 5"'),
}

REFUSED = {
    "UTF-16": (DECK.encode("utf-16"), " is saved as UTF-16"),
    "UTF-16 with no mark": (DECK.encode("utf-16-le"), " is saved as UTF-16"),
    "big-endian UTF-16": (DECK.encode("utf-16-be"), " is saved as UTF-16"),
    "Windows-1252": (DECK.encode("cp1252"), ":2: ", "save the file as UTF-8"),
    "CR alone": (typed("\n", "\r"), ":1: ", "CR alone"),
    "rich text": (b"{\\rtf1\\ansi format = 1}", ":1: ", "plain text"),
    "Markdown fence": (f"```toml\n{DECK}```\n".encode(), ":1: ", "fence"),
    "curly quotes": (typed('"light"', "“light”"), ":3: ", "curly quotes"),
    "one curly quote": (typed('"light"', '"light”'), ":3: ", "curly quotes"),
    "unclosed quotes": (typed('"light"', '"light'), ":3: ", "close the quotes"),
    "unknown escape": (typed("Who wins", r"Who\wins"), ":6: ", "backslash"),
    "no-break space": (typed("theme ", "theme\u00a0"), ":3: ", "no-break space"),
    "no quotes": (typed('"nim"', "nim"), ":9: ", "in quotes"),
    "colon": (typed("theme =", "theme:"), ":3: ", "write ="),
    "no brackets": (typed("[3, 4, 5]", "3 4 5"), ":10: ", "[3, 4, 5]"),
    "decimal comma": (typed("1.5", "1,5"), ":12: ", "as in 1.5"),
    "past 64 bits": (typed("[3, 4, 5]", "[3,\n18446744073709551615]"), ":11: ", "as text"),
    "unclosed quotes in a list": (typed("[3, 4, 5]", '[\n"3]'), ":11: ", "close the quotes"),
    "unclosed list": (typed("[3, 4, 5]", "[3, 4, 5"), ":11: ", "array"),
    "single brackets": (typed("[[scene]]", "[scene]"), ":8: ", "double brackets"),
    "key twice": (typed("hold = 1.5", "hold = 1\nhold = 2"), ":13: ", "set twice"),
    "Format": (typed("format", "Format"), ":1: ", '"Format" in small letters'),
    "Theme": (typed("theme", "Theme"), ":3: ", 'nearest is "theme"'),
    "Scene": (typed("[[scene]]", "[[Scene]]"), ":5: ", 'nearest is "scene"'),
    "LIGHT": (typed("light", "LIGHT"), ":3: ", 'nearest is "light"'),
    "Last": (typed("last", "Last"), ":11: ", 'nearest is "last"'),
    "tab": (typed("Who wins", "Who\twins"), ":6: ", "has a tab"),
    "Windows path": (typed('theme = "light"', r'audio = "C:\Users\a.wav"'), ":3: ", "backslash"),
    "Windows path that parses": (
        typed('theme = "light"', r'audio = "voice\take.wav"'), ":3: ", "backslash"),
}


@pytest.mark.parametrize("name", SAME)
def test_it_reads_as_the_clean_deck(run, tmp_path, name):
    def exports(content):
        (tmp_path / "deck.toml").write_bytes(content)
        run("export", "deck.toml", "--force", "-o", "a.srt")
        run("export", "deck.toml", "--force", "-o", "a.svg", "--step", 2)
        return (tmp_path / "a.srt").read_bytes(), (tmp_path / "a.svg").read_bytes()

    assert exports(SAME[name]) == exports(DECK.encode())


@pytest.mark.parametrize("name", REFUSED)
def test_the_message_names_the_cause(run, tmp_path, name):
    content, place, *causes = REFUSED[name]
    (tmp_path / "deck.toml").write_bytes(content)
    error = run("export", "deck.toml", "-o", "a.srt", status=2).stderr
    assert error.startswith("nimstep: deck.toml" + place)
    assert all(cause in error for cause in causes), error


@pytest.mark.parametrize("line, status", [
    ('  do = "end"', 0), ('Do = "end"', 2), ("do = “end”", 2)])
def test_a_last_event_typed_by_hand_is_not_taken_for_a_torn_one(run, tmp_path, line, status):
    text = f'format = 1\n[[scene]]\nlesson = "nim"\n[[event]]\ntime = 900\n{line}\n'
    (tmp_path / "take.toml").write_bytes(text.encode())
    assert "torn" not in run("export", "take.toml", "-o", "a.srt", status=status).stderr

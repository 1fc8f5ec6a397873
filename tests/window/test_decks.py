import pytest

DECK = """\
# Keep this comment.
format = 1

[[scene]]
lesson = "nim"
position = [1, 2]
steps = "1..2"
notes = "Ask who would like to start."

[[scene]]
lesson = "nim"
position = [7, 5, 1]
"""


@pytest.fixture
def deck(app):
    file = app.folder / "talk.toml"
    file.write_text(DECK)
    app.press("ctrl+o")
    app.choose_file("talk.toml")
    app.says("talk.toml")
    app.deck_bar = True
    return file


def test_stepping_and_the_scene_menu_cross_scenes(app, deck):
    app.shows(1, "1", "2")
    app.click("forward")
    app.click("forward")
    app.shows(1, "7", "5", "1")
    app.press("Left")
    app.shows(2, "1", "2")
    app.choose_by_key("g", "2. ")
    app.shows(1, "7", "5", "1")


def test_a_changed_deck_keeps_its_place_and_a_broken_one_is_not_taken(app, deck):
    app.choose_by_key("g", "2. ")
    app.press("Right", "Right")
    app.shows(3, "7", "5", "1")
    deck.write_text(DECK.replace("7, 5, 1", "7, 5, 4"))
    app.shows(3, "7", "5", "4")
    deck.write_text(DECK.replace("position", "postion"))
    app.shows_error()
    app.press("Escape")
    app.shows(3, "7", "5", "4")


def test_a_menu_whose_button_goes_with_a_reload_gives_the_keys_back(app, deck):
    app.press("e")
    deck.write_text('format = 1\n[[scene]]\nlesson = "pitfalls"\n')
    app.shows(1, lesson="pitfalls")
    app.press("Right")
    app.shows(2, lesson="pitfalls")


def test_the_open_scene_menu_keeps_to_the_scenes_that_a_reload_leaves(app, deck):
    app.choose_by_key("g", "2. ")
    app.press("g")
    deck.write_text('format = 1\n[[scene]]\ncard = "Alone"\n')
    app.says("Alone")
    app.press("Return", "b")
    app.says("Blank")


def test_a_deck_written_by_hand_keeps_its_text_when_a_slide_is_added(app, deck):
    app.enter("9 9")
    app.choose("file", "Add this lesson")
    app.says("unsaved")
    app.press("ctrl+s")
    app.says("talk.toml – nimstep")
    assert deck.read_text() == DECK + '\n[[scene]]\nlesson = "nim"\nposition = [9, 9]\n'


def test_a_saved_deck_is_saved_again_in_place_and_opens_when_dropped(app):
    app.press("ctrl+s")
    app.choose_file("mine")
    app.enter("6 2")
    app.choose("file", "Add this lesson")
    app.says("mine.toml (unsaved)")
    app.press("ctrl+s")
    app.says("mine.toml – nimstep")
    app.choose("file", "Close the deck")
    app.wait(lambda: "mine" not in app.title(), "the deck to close")

    app.drop(app.folder / "mine.toml")
    app.says("mine.toml")
    app.deck_bar = True
    app.shows(1)
    app.choose_by_key("g", "2. ")
    app.shows(1, "6", "2")


def test_the_stage_takes_its_glyphs_from_the_font_of_the_open_deck(launch, dejavu, tmp_path):
    plain, bold = tmp_path / "DejaVuSans.toml", tmp_path / "DejaVuSans-Bold.toml"
    for file in (plain, bold):
        font = dejavu / f"{file.stem}.ttf"
        file.write_text(f'format = 1\nfont = "{font}"\n[[scene]]\ncard = "ש"\n', "utf-8")
    app = launch(str(plain))
    app.deck_bar = True
    app.shows(1, lesson=str(plain))
    app.drop(bold)
    app.shows(1, lesson=str(bold))


def test_closing_asks_about_unsaved_scenes(app):
    app.choose("file", "Add this lesson")
    app.says("unsaved")
    app.ask_to_close()
    app.says("Save the deck first?")
    app.press("Return")
    app.choose_file("kept")
    assert app.process.wait(45) == 0
    assert "[3, 4, 5]" in (app.folder / "kept.toml").read_text()


def test_scenes_outlive_a_window_that_is_killed(launch):
    lost = launch("nim", "13", "6")
    lost.choose("file", "Add this lesson")
    lost.says("unsaved")
    lost.close()
    app = launch()
    app.click("Recover", "close")
    app.deck_bar = True
    app.shows(1, "13", "6")
    app.ask_to_close()
    app.press("Left", "Return")
    assert app.process.wait(45) == 0


def test_the_controls_draw_any_letter_that_the_stage_can(launch, dejavu, install_fonts, tmp_path):
    install_fonts()
    deck = tmp_path / "deck.toml"
    letters = "?șệΆґ€שם"
    scenes = "".join(f'[[scene]]\ncard = "a"\nnotes = "{letter}"\n' for letter in letters)
    deck.write_text(f'format = 1\nfont = "{dejavu / "DejaVuSans.ttf"}"\n{scenes}', "utf-8")
    app = launch(str(deck))
    _, top, left, bottom = app.box("slide menu")
    notes, typed = set(), set()
    for letter in letters:
        app.catch_up()
        notes.add(app.picture().crop((left, top, left + 100, bottom)).tobytes())
        app.press("Right")
    app.press("ctrl+o")
    for letter in "?€ґ":
        app.press("ctrl+a")
        app.paste(letter)
        app.catch_up()
        typed.add(app.picture().tobytes())
    assert len(notes) == len(letters) and len(typed) == 3

def test_changing_the_language_keeps_the_step(app):
    app.press("Right", "Right")
    app.choose("view", "C++")
    app.shows(3, "--lang", "cpp")
    app.press("l")
    app.shows(3, "--lang", "javascript")


def test_changing_the_theme_keeps_the_step(app):
    app.press("Right")
    app.choose("view", "Light")
    app.shows(2, "--theme", "light")
    app.press("t")
    app.shows(2, "--theme", "contrast")


def test_copied_code_runs_and_finds_the_winning_move(app):
    app.desktop.copy("nothing yet")
    app.choose("view", "Copy code")
    app.wait(lambda: "def " in app.desktop.clipboard(), "the code")
    names = {}
    exec(app.desktop.clipboard(), names)
    assert names["winning_move"]([3, 4, 5]) == (0, 1)


def test_control_c_copies_the_language_shown(app):
    app.desktop.copy("nothing yet")
    app.press("l", "ctrl+c")
    app.wait(lambda: "#include" in app.desktop.clipboard(), "the C++ code")


def test_escape_closes_a_menu(app):
    app.click("view menu")
    app.press("Escape", "Right")
    app.shows(2)


def test_arrow_keys_move_in_a_menu_and_leave_the_piles_alone(app):
    app.press("v", "Down", "Down", "Up", "Right", "Return")
    app.shows(1, "--lang", "cpp")


def test_a_click_chooses_a_row_of_a_menu(app):
    app.choose("edit", "Add a pile")
    app.shows(1, "3 4 5 1")

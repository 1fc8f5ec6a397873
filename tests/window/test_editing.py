from driver import alike


def test_a_click_flips_a_bit_and_undo_flips_it_back(app):
    app.click("stage/bits/pile/1/1")
    app.shows(1, "3 6 5")
    assert app.field_text() == "3 6 5"
    app.press("ctrl+z")
    app.shows(1, "3 4 5")
    assert app.field_text() == "3 4 5"
    app.press("ctrl+y")
    app.shows(1, "3 6 5")


def test_pointing_at_a_pile_lights_its_row_and_pointing_at_a_bit_lights_its_stones(app):
    app.shows(1)
    plain = app.picture()

    def changed(name):
        box = app.box(name)
        return not alike(app.picture().crop(box), plain.crop(box))

    app.point_at("stage/stone/0/0")
    app.wait(lambda: changed("stage/bits"), "the row to light")
    assert not changed("stage/code")
    app.move(2, 2)
    app.shows(1)
    app.point_at("stage/bits/pile/1/2")
    app.wait(lambda: changed("stage/pile/1/region"), "the stones to light")


def test_the_keyboard_alone_changes_any_pile(app):
    app.press("Tab", "Tab", "Up", "Up", "Tab", "Down", "Insert")
    app.shows(1, "3 6 4 1")
    app.press("Tab", "Delete")
    app.shows(1, "6 4 1")


def test_the_wheel_empties_the_pile_under_the_mouse_and_no_other(app):
    app.point_at("stage/stone/0/0")
    for _ in range(5):
        app.mouse_button(5)
    app.mouse_button(4)
    app.move(2, 2)
    app.shows(1, "1 4 5")


def test_a_right_click_offers_edits_of_that_pile(app):
    app.point_at("stage/stone/1/0")
    app.mouse_button(3)
    app.click("row/Add a stone to pile 1")
    app.shows(1, "3 5 5")

def hand_in(app, text):
    app.type(text)
    app.press("Return")


def test_balancing_1_1_2_wins_a_whole_match_against_the_perfect_computer(launch):
    app = launch("nim", "1", "1", "2")
    app.click("Play")
    app.says("Your turn")
    # A stone can be clicked where it is going, before it has arrived.
    app.click("stage/stone/2/0")
    app.says("The computer took 1 from pile")
    hand_in(app, "1 1" if "pile 0" in app.title() else "0 1")
    app.says("You win")
    app.press("Left", "Left")
    app.says("You took 2 from pile 2")
    app.click("Watch")
    app.shows(1, "1 1 2")


def test_the_computer_going_first_wins_a_single_pile(launch):
    app = launch("nim", "5")
    app.choose("opponent", "You go second")
    app.says("The computer took 5 from pile 0. No stones are left. The computer wins")


def test_two_people_play_and_branch_by_keyboard_alone(launch):
    app = launch("nim", "2")
    app.choose_by_key("o", "A second person")
    hand_in(app, "0 1")
    hand_in(app, "0 1")
    app.says("Player 2 wins")
    app.press("Home")
    hand_in(app, "0 2")
    app.says("Player 1 wins")
    app.press("n")
    app.says("Player 1's turn")


def test_a_draft_takes_every_character_and_triggers_no_shortcut(app):
    app.press("p")
    app.type("0 twr?/")
    app.press(*["BackSpace"] * 5)
    app.press("2", "Return")
    app.says("The computer took")
    app.press("9", "Escape", "Left")
    app.says("You took 2 from pile 0")
    app.press("w")
    app.shows(1)


def test_a_whole_quiz_scores_right_answers_retries_and_skips(app):
    app.click("Predict")
    app.press(*["Right"] * 5)
    app.says("3 ^ 4")
    hand_in(app, "7")
    app.press("Right", "Right")
    app.says("7 ^ 5")
    hand_in(app, "12")
    app.click("stage/control/2s", "stage/control/Check")
    app.says("1 of 2")
    app.press("Right")
    app.says("Who wins")
    hand_in(app, "1")
    app.press("Right", "Right")
    app.says("What size")
    hand_in(app, "1")
    app.press("Right", "s", "End")
    app.says("3 of 5 first time, 1 on a retry, 1 skipped")


def test_erasing_the_0_of_0_1_wins_at_the_chalkboard(launch):
    app = launch("chalkboard", "0", "1")
    app.click("Play")
    app.says("Your turn")
    app.click("stage/board/0/value")
    app.says("The computer erased the 1 at #1. The XOR is 0. You win")
    app.press("n")
    hand_in(app, "1")
    app.says("The computer wins")


def test_a_match_of_kayles_is_won_by_splitting_the_row_in_two(launch):
    app = launch("sum", "4", "--rule", "kayles")
    app.press("p")
    app.says("Your turn")
    app.click("stage/lane/0/gap/2")
    app.says("The computer took 1 from pile")
    hand_in(app, "1 1" if "pile 0" in app.title() else "0 1")
    app.says("You win")
    app.press("Home", "Right")
    app.says("You split pile 0 into 1 + 1")


def test_pitfalls_has_no_position_to_change_and_no_match(launch):
    app = launch("nim", "7", "7")
    app.press("m")
    app.click(app.rows("Pitfalls")[1])
    app.says("Pitfalls")
    app.press("r", "slash", "p", "q")
    app.says("Pitfalls: Predict")

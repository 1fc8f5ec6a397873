"""Judges' files. The samples and their answers are those of the CSES Problem Set."""

import pytest

SAMPLES = {
    "Nim Game I": ("nim --cases counted",
                   "3\n4\n5 7 2 5\n2\n4 1\n3\n3 5 6\n", "first first second"),
    "Nim Game II": ("sum --rule subtract:1,2,3 --cases counted",
                    "3\n4\n5 7 2 5\n2\n4 1\n3\n4 4 4\n", "first first second"),
    "Grundy's Game": ("grundy --rule grundy --cases sizes", "3\n6\n7\n8\n", "first second first"),
}
TWO = "2\n3\n1 2 3\n2\n4 1\n"


@pytest.mark.parametrize("problem", SAMPLES)
def test_a_sample_gets_the_judges_answers(run, run_json, problem):
    options, text, winners = SAMPLES[problem]
    command = ("solve", *options.split(), "--input", "-")
    wins = [winner == "first" for winner in winners.split()]
    assert [each["first_player_wins"] for each in run_json(*command, input=text)] == wins
    lines = run(*command, input=text).stdout.splitlines()
    assert ["first player wins" in line for line in lines] == wins
    assert lines[2].startswith("Case 3: ")


def test_one_case_is_chosen_by_its_number(run, run_json):
    options = "--input - --cases counted --case 2".split()
    assert [each["position"] for each in run_json("solve", *options, input=TWO)] == [[4, 1]]
    assert run("trace", *options, input=TWO).stdout == run("trace", 4, 1).stdout


@pytest.mark.parametrize("command, complaint", [
    ("trace --cases counted", "there are 2 cases; choose one"),
    ("export -o a.svg --cases counted", "there are 2 cases; choose one"),
    ("solve --cases counted --case 3", "from 1 to 2"),
    ("solve --cases counted --case 0", "from 1 to 2"),
    ("solve --case 1", "add --cases"),
    ("solve --cases counted --take all", "not both"),
    ("solve --cases count", '"counted"'),
    ("solve grundy --cases counted", "case 2: grundy takes one pile"),
])
def test_a_wrong_choice_is_refused_with_no_result(run, command, complaint):
    result = run(*command.split(), "--input", "-", input=TWO, status=2)
    assert complaint in result.stderr and result.stdout == ""

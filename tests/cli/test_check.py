"""nimstep check, on programs that are right, wrong and broken."""

import json
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

READ = """import sys
n, *p = map(int, sys.stdin.read().split())
s = 0
for x in p: s ^= x
"""


def python(body):
    return "--", sys.executable, "-S", "-c", READ + body


@pytest.fixture
def failure(run):
    def failure(*arguments):
        lesson, *rest = arguments
        report = json.loads(run("check", lesson, "--json", *rest, status=3).stdout)
        assert report["passed"] is False
        return report

    return failure


@pytest.mark.parametrize("arguments, body", [
    # The last winning move, where the solver gives the first.
    (["nim"], "print('ALICE', *[(i, x ^ s) for i, x in enumerate(p) if x ^ s < x][-1:]) "
              "if s else print('bob')"),
    (["grundy", "--rule", "subtract:1..3", "--misere"], "print(p[0] % 4 != 1)"),
    (["wythoff"], "from math import isqrt\nd = abs(p[0] - p[1])\n"
                  "print('no' if min(p) == (d + isqrt(5 * d * d)) // 2 else 'yes')"),
    (["staircase"], "s = 0\nfor x in p[1::2]: s ^= x\nprint('first' if s else 'second')"),
    (["graph", "--rule", "graph:3-2,3-1,3-0,2-1,2-0,1-0"], "print(s != 0)")])
def test_a_right_program_passes(run, arguments, body):
    assert run("check", *arguments, "--count", 40, *python(body)).stdout.startswith("Passed")


# The mistakes of the lesson pitfalls that give a wrong answer, each with the smallest position that
# shows it: by its count and its sum, and then by its order.
@pytest.mark.parametrize("arguments, body, position, fault", [
    pytest.param(["nim"], "print(sum(p) % 2 == 1)", [2], "verdict", id="total"),
    pytest.param(["nim"], "i = p.index(max(p))\nprint(s != 0, *[i, p[i] ^ s] * (s != 0))",
                 [1, 2, 2], "illegal-move", id="largest"),
    pytest.param(["nim"], "print(s != 0, *[(i, x - (x ^ s)) for i, x in enumerate(p) "
                          "if x ^ s < x][:1])", [1], "illegal-move", id="take"),
    pytest.param(["nim"], "print(s != 0, *[(i, x ^ s) for i, x in enumerate(p) "
                          "if s and x ^ (s < x)][:1])", [1, 2], "illegal-move", id="brackets"),
    pytest.param(["nim"], "print(s & 0xFFFFFFFF != 0)", [2**32], "verdict", id="width"),
    pytest.param(["sum", "--rule", "subtract:1,2,3"], "print(s != 0)", [4], "verdict", id="sizes"),
    pytest.param(["misere"], "print(s == 0)", [2], "verdict", id="misere"),
    pytest.param(["chalkboard"], "print(s == 0)", [0, 1], "verdict", id="only-zero"),
    pytest.param(["chalkboard"], "print(s != 0)", [0], "verdict", id="zero")])
def test_each_pitfall_is_caught(failure, arguments, body, position, fault):
    report = failure(*arguments, *python(body))
    assert (report["position"], report["fault"]) == (position, fault)


def test_a_legal_move_that_loses_is_caught(failure):
    report = failure("nim", *python("print(s != 0, *[p.index(max(p)), 0] * (s != 0))"))
    assert (report["position"], report["fault"]) == ([1, 2], "losing-move")


def test_a_float_fails_at_wythoffs_game_unless_the_piles_are_limited(run, failure):
    body = "print(min(p) != int(abs(p[0] - p[1]) * (1 + 5 ** 0.5) / 2))"
    assert min(failure("wythoff", *python(body))["position"]) > 10**7
    run("check", "wythoff", "--max-size", "1e6", "--count", 40, *python(body))


def test_the_command_that_it_prints_opens_the_lesson_there(run, tmp_path):
    (tmp_path / "my rule.lua").write_text("function options(n) return n > 0 and {0} or {} end")
    text = run("check", "sum", "--rule", "file:my rule.lua", *python("print(s != 0)"),
               status=3).stdout
    command = shlex.split(text.splitlines()[-1])
    assert command[:5] == ["nimstep", "open", "sum", "1", "2"]
    assert "the first player loses" in run("trace", *command[2:]).stdout.replace("\n", " ")


def test_every_lesson_opens_at_the_step_that_it_prints(run):
    for lesson in ("binary columns nim proof misere grundy staircase slide coins wythoff graph "
                   "chalkboard").split():
        text = run("check", lesson, "--", "sh", "-c", "echo nonsense", status=3).stdout
        command = shlex.split(text.splitlines()[-1])
        assert command[:3] == ["nimstep", "open", lesson]
        assert run("trace", *command[2:]).stdout


def test_a_wrong_value_of_one_pile_opens_where_that_value_is_worked_out(run):
    text = run("check", "sum", "--rule", "subtract:1..3", "--max-piles", 1,
               *python("print(s != 0)"), status=3).stdout
    command = shlex.split(text.splitlines()[-1])
    assert command[:4] == ["nimstep", "open", "grundy", "4"]
    assert "Its Grundy value is 0" in run("trace", *command[2:]).stdout


@pytest.mark.parametrize("script, fault, words", [
    ("kill -SEGV $$", "crash", "Segmentation fault"), ("echo second; exit 7", "crash", "status 7"),
    ("sleep 60", "hang", "0.5 s"), ("exec >&-; sleep 60", "hang", "0.5 s"),
    ("yes", "flood", "64 KiB"), ("yes >&2", "flood", "of errors"),
    ("printf '\\033[2J\\377'", "nonsense", "nonsense"), ("true", "nonsense", "nothing")])
def test_a_broken_program_is_reported_as_that(run, failure, script, fault, words):
    limit = ("--timeout", 0.5 if fault == "hang" else 60)
    report = failure("nim", *limit, "--", "sh", "-c", script)
    assert report["fault"] == fault and words in report["message"]
    assert "\x1b" not in run("check", "nim", *limit, "--", "sh", "-c", script, status=3).stdout


def has_ended(pid_file):
    status = Path(f"/proc/{pid_file.read_text().strip()}/stat")
    for _ in range(500):
        try:
            if status.read_text().split()[2] == "Z":
                return True
        except OSError:
            return True
        time.sleep(0.01)
    return False


@pytest.mark.parametrize("ending, fault", [("echo first", "verdict"), ("wait", "hang")])
def test_nothing_that_it_starts_is_left_running(failure, tmp_path, ending, fault):
    script = f"sleep 60 & echo $! > pid; {ending}"
    assert failure("nim", "--timeout", 2, "--", "sh", "-c", script)["fault"] == fault
    assert has_ended(tmp_path / "pid")


def test_nor_after_ctrl_c(nimstep, tmp_path):
    script = "echo $$ > started; mv started pid; exec sleep 60"
    with subprocess.Popen([nimstep, "check", "nim", "--timeout", "60", "--", "sh", "-c", script],
                          cwd=tmp_path) as process:
        while not (tmp_path / "pid").exists():
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        assert process.wait() == -signal.SIGINT
    assert has_ended(tmp_path / "pid")


@pytest.mark.parametrize("arguments, words", [
    (("nim",), "needs your program"), (("nim", "--", "./gone"), "cannot run"),
    (("nim", "3", "--", "true"), "makes its own positions"),
    (("grundy", "--rule", "squares", "--max-size", "1e18", "--", "true"), "the limit is")])
def test_a_mistake_in_the_command_is_not_the_programs(run, arguments, words):
    assert words in run("check", *arguments, status=2).stderr

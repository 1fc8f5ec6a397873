"""Past each limit of docs/limits.md the refusal names it, and comes under a cap on memory."""

import resource
import subprocess

import pytest

MIB = 2**20
NIM = 'format = 1\n[[scene]]\nlesson = "nim"\n'


@pytest.fixture
def refusal(run, tmp_path):
    """The message of a run that has 256 MiB of address space, and writes nothing."""
    def cap_memory():
        resource.setrlimit(resource.RLIMIT_AS, (256 * MIB, 256 * MIB))

    def refusal(*arguments, **options):
        before = set(tmp_path.iterdir())
        result = run(*arguments, status=2, preexec_fn=cap_memory, **options)
        assert set(tmp_path.iterdir()) == before
        return result.stderr

    return refusal


def ones(count):
    return " 1" * count


def amounts(count, least=1):
    return "subtract:" + ",".join(map(str, range(least, least + count)))


@pytest.mark.parametrize("arguments, limit", [
    (f"solve nim {2**64}", str(2**64 - 1)),
    ("solve nim 1e999999999", str(2**64 - 1)),
    ("solve nim " + "[" * 9 + "1" + "]" * 9, "8 levels"),
    (f"solve grundy 5 --rule {amounts(1001)}", "1000"),
    ("solve grundy 5 --rule octal:0." + "7" * 33, "32 digits"),
    ("solve grundy 5000001 --rule grundy", "5000000"),
    ("solve grundy 1000001 --rule squares", "1000000"),
    (f"solve grundy {2**64 - 1} --rule lasker", str(2**64 - 2)),
    ("solve grundy 1e18 --rule subtract:6000000", "5000000"),
    (f"solve grundy 1e18 --rule {amounts(1000, 600_000)}", "500000"),
    ("solve grundy 1e18 --rule octal:0.007", "the limit is"),
    ("values --rule nim --upto 10000001", "10000000"),
    ("export nim --move 3601 -o a.mp4", "3600"),
    ("export nim --hold 3601 -o a.mp4", "3600"),
    ("export nim --size 8193x16 -o a.png", "8192"),
    ("export nim --size 16x15 -o a.png", "16"),
    ("export nim --fps 241 -o a.mp4", "240"),
    ("export nim --fps 51 -o a.gif", "50"),
    ("export nim --steps 1..2 --move 1 --hold 3600 -o a.mp4", "2 h"),
    ("export nim --move 0 --hold 0.01 --steps 1..100001 -o a.srt" + ones(50_000), "100000 steps"),
    ("export nim --steps 1..2001 -o %d.png" + ones(1000), "2000"),
    ("export nim --steps 1..501 -o a.html" + ones(250), "500"),
    ("export nim --steps 1..501 -o a.md" + ones(250), "500"),
    ("nim --scale 4.1", "0.75 to 4"),
    ("practice --count 1001 -o a.html", "1000"),
], ids=lambda text: text[:45])
def test_an_option_past_its_limit(refusal, arguments, limit):
    assert limit in refusal(*arguments.split())


@pytest.mark.parametrize("command, source, limit", [
    ("solve nim --input -", "yes 1", "10 million"),
    ("solve nim --input -", r"yes 1 | tr '\n' ,", "10 million"),
    ("solve nim --input -", r"yes 1 | tr -d '\n'", "64 KiB"),
    ("solve nim --input -", r"""printf '"'; yes 1 | tr '\n' ' '""", "64 KiB"),
    ("solve nim --input -", "yes [", "8 levels"),
    ("solve nim --input -", "yes '# a comment, and no piles'", "16 MiB with no number"),
    ("solve nim --input -", "yes ''", "16 MiB with no number"),
    ("solve nim --input - --take 2", "yes ,,", "16 MiB with no number"),
    ("solve nim --input - --take 1", r"yes 1 | tr '\n' ,", "1 MiB"),
    ("solve nim --input -", "yes '# comment 1, and no piles'", "256 MiB"),
    ("solve nim --input -", "yes title", '"title" is not a number'),
    ("solve nim --input -", "cat /dev/zero", "not text"),
    ("practice", r"yes 1 | tr -d '\n'", "4096 bytes"),
])
def test_input_that_never_ends(refusal, command, source, limit):
    with subprocess.Popen(source, shell=True, stdout=subprocess.PIPE) as endless:
        assert limit in refusal(*command.split(), stdin=endless.stdout)


DEEP = 200_000


@pytest.mark.parametrize("start, repeated, times, end, limit", [
    ("a = ", "[", DEEP, "", "16 levels"),
    ("a = ", "{a = ", DEEP, "", "16 levels"),
    ("", "a.", DEEP, "a = 1", "16 levels"),
    ("[", "'a' . ", DEEP, "a]", "16 levels"),
    ('notes = """a""""\n', "a.", DEEP, "a = 1", "16 levels"),
    ("notes = 'a\\'\n", "a.", DEEP, "a = 1", "16 levels"),
    ("position = [", "1,", 4_000_000, "]", "4000000 values"),
    ("position = '", "1 ", 10_000_001, "'", "10 million"),
    ("", '[[scene]]\nlesson = "nim"\n', 1000, "", "1000 scenes"),
    ("[scene.step.1]\nsay = '", "word ", 2_000_000, "'", "16 KiB"),
    ("[[event]]\ntime = 7200001\ndo = 'end'", "", 0, "", "2 h"),
])
def test_a_deck_past_its_limit(refusal, tmp_path, start, repeated, times, end, limit):
    (tmp_path / "deck.toml").write_text(f"{NIM}{start}{repeated * times}{end}\n")
    assert limit in refusal("export", "deck.toml", "-o", "a.srt")


@pytest.mark.parametrize("large", ["deck.toml", "my.ttf"])
def test_a_deck_or_its_font_is_too_large(refusal, tmp_path, large):
    (tmp_path / "deck.toml").write_text('font = "my.ttf"\n' + NIM)
    with open(tmp_path / large, "ab") as file:
        file.truncate(64 * MIB + 1)
    assert "64 MiB" in refusal("export", "deck.toml", "-o", "a.srt")


@pytest.mark.parametrize("text, limit", [("#" * (MIB + 1), "1 MiB"), ("a." * DEEP, "16 levels")],
                         ids=["large", "deep"])
def test_a_progress_file_past_a_limit_is_set_aside(run, home, text, limit):
    path = home / ".local/share/nimstep/progress.toml"
    path.parent.mkdir(parents=True)
    path.write_text(text)
    error = run("practice", input="").stderr
    assert limit in error and "set aside" in error

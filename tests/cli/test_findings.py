"""What the fuzz targets have found, each with others of its kind."""

import pytest


def test_a_header_with_an_escape_in_it_is_written_out(run, tmp_path):
    (tmp_path / "t.csv").write_bytes(b"\nq\xe7\xe7\xe7\xe7;\x1b;;;")
    error = run("solve", "--input", "t.csv", "--take", "size", status=2).stderr
    assert "(choose from qçççç or \\x1B)" in error and "\x1b" not in error


@pytest.mark.parametrize("key", ["font", "audio"])
def test_a_file_name_with_an_escape_in_it_is_written_out(run, tmp_path, key):
    (tmp_path / "d.toml").write_text(f'format = 1\n{key} = "\\u001b[2J"\n[[scene]]\ncard = "a"\n')
    error = run("export", "d.toml", "-o", "a.svg", status=2).stderr
    assert "\\x1B[2J" in error and "\x1b" not in error


@pytest.mark.parametrize("text, command, status", [
    ("x", "solve --input {}.txt", 2), ("Week 2\n3 4", "solve --input {}.txt", 0),
    ("", "solve --input {}/none", 2), ("", "export -o {}/a.svg", 2),
    ("", "export {}.toml -o a.svg", 2), ("", "practice -o {}/a.md", 2),
])
def test_a_name_on_the_command_line_gives_no_orders_to_the_terminal(
        run, tmp_path, text, command, status):
    name = "\x1b[2J\x9b\r"
    (tmp_path / f"{name}.txt").write_text(text)
    error = run(*(word.format(name) for word in command.split()), status=status).stderr
    assert "\\x1B[2J\\x9B\\x0D" in error and "\x1b" not in error

"""What `cmake --install` and `cpack` give, used from outside the checkout."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def output(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def prefix(nimstep, tmp_path_factory):
    """Moved after it is installed, so that nothing can lean on where it was put."""
    folder = tmp_path_factory.mktemp("installed")
    output("cmake", "--install", Path(nimstep).parent, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved")


def test_the_installed_program_exports_each_installed_deck(prefix, tmp_path):
    decks = list(prefix.glob("share/doc/nimstep/examples/*.toml"))
    assert len(decks) == len(list(ROOT.glob("examples/*.toml")))
    for deck in decks:
        output(prefix / "bin/nimstep", "export", deck, "-o", f"{deck.stem}.png", cwd=tmp_path)
    assert len(list(tmp_path.glob("*.png"))) == len(decks)


def test_the_manuals_table_of_keys_is_the_key_maps(nimstep):
    table = (Path(nimstep).parent / "packaging/keys.md").read_text("utf-8")
    assert "`Right`, `PgDn` | Step forward" in table
    assert table in (ROOT / "docs/using.md").read_text("utf-8"), "cmake --build build --target keys"


def test_one_header_is_installed(prefix):
    assert [path.name for path in prefix.glob("include/**/*.*")] == ["nimstep.hpp"]


def test_the_man_page_has_every_option_and_no_warning(prefix, run):
    groff = subprocess.run(["groff", "-k", "-man", "-ww", "-Tutf8", "-P-cbou",
                            prefix / "share/man/man1/nimstep.1"], capture_output=True, text=True)
    assert groff.stderr == ""
    for option in re.findall(r"^  (?:-o, )?(--[a-z]+)", run("--help").stdout, re.M):
        assert option in groff.stdout


@pytest.mark.skipif("CONDA_PREFIX" in os.environ and not shutil.which("desktop-file-validate"),
                    reason="conda-forge has no desktop-file-validate")
def test_the_desktop_entry_is_valid_and_has_its_icon(prefix):
    assert output("desktop-file-validate", prefix / "share/applications/nimstep.desktop") == ""
    assert (prefix / "share/icons/hicolor/scalable/apps/nimstep.svg").exists()


def bash(prefix, line):
    script = ('source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1));'
              '_nimstep nimstep "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"')
    file = prefix / "share/bash-completion/completions/nimstep"
    return output("bash", "-c", script, "-", file, *line.split())


def zsh(prefix, line):
    """Completion needs a terminal, so the one builtin that it calls is stood in for."""
    script = ('compadd() { shift; echo ${(M)@:#$words[-1]*} }; file=$1; shift;'
              'words=("$@"); CURRENT=$#; () { source $file }')
    file = prefix / "share/zsh/vendor-completions/_nimstep"
    return output("zsh", "-fc", script, "-", file, *line.split())


def fish(prefix, line):
    file = prefix / "share/fish/vendor_completions.d/nimstep.fish"
    return output("fish", "-c", "source $argv[1]; complete -C $argv[2]", file, line, cwd=prefix)


@pytest.mark.parametrize("shell", [bash, zsh, fish])
@pytest.mark.parametrize("line, word", [
    ("nimstep exp", "export"), ("nimstep solve chal", "chalkboard"),
    ("nimstep export --the", "--theme"), ("nimstep export --theme li", "light"),
])
def test_a_shell_completes(prefix, shell, line, word):
    assert shell(prefix, line).split() == [word]


def traced_by_the_example(folder, *options):
    output("cmake", "-S", ROOT / "examples/library", "-B", folder, *options)
    output("cmake", "--build", folder, "--parallel", os.cpu_count())
    return output(folder / "print_trace", "5 4 3").splitlines()


def test_another_project_finds_the_library(prefix, run_json, tmp_path):
    lines = traced_by_the_example(tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}")
    assert lines == [f"{step['id']}: {step['say']}" for step in run_json("trace", "5 4 3")]


def test_another_project_fetches_the_library(run_json, tmp_path):
    lines = traced_by_the_example(tmp_path, "-DNIMSTEP_URL=unused",
                                  f"-DFETCHCONTENT_SOURCE_DIR_NIMSTEP={ROOT}")
    assert lines == [f"{step['id']}: {step['say']}" for step in run_json("trace", "5 4 3")]


@pytest.mark.skipif("CONDA_PREFIX" in os.environ, reason="a .deb is of Debian's own libraries")
def test_the_debian_package_names_its_dependencies_and_has_the_licences(nimstep, tmp_path):
    output("cpack", "-B", tmp_path, cwd=Path(nimstep).parent)
    [package] = tmp_path.glob("nimstep_*.deb")
    depends = output("dpkg-deb", "--field", package, "Depends")
    assert all(name in depends for name in ("libglfw3", "libegl1", "libfreetype6", "libgl1"))
    contents = output("dpkg-deb", "--contents", package)
    assert all(name in contents for name in ("usr/bin/nimstep", "fonts-inter.txt", "imgui"))

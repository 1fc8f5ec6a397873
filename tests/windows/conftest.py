"""The zip for Windows, unpacked and run under Wine, on a screen with a window manager."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).parents[1] / "window"))
from wine import Wine  # noqa: E402

BUILT = Path(os.environ.get("NIMSTEP_WINDOWS", Path(__file__).parents[2] / "build-windows"))


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wine")
    [archive] = BUILT.glob("nimstep-*-windows.zip")
    zipfile.ZipFile(archive).extractall(folder / "Мои программы")
    [program] = folder.glob("*/*/nimstep.exe")
    system = Wine(folder / "prefix", program)
    yield system
    system.close()


@pytest.fixture(scope="session")
def child(tmp_path_factory):
    """A Windows program to start, under a name with a space in it."""
    program = tmp_path_factory.mktemp("child") / "my child.exe"
    subprocess.run(
        [
            "x86_64-w64-mingw32-g++-posix",
            "-std=c++20",
            "-static",
            "-municode",
            "-o",
            program,
            Path(__file__).with_name("child.cpp"),
        ],
        check=True,
    )
    return program


@pytest.fixture
def folder(tmp_path):
    """One that no code page can name."""
    made = tmp_path / "Мой класс 尼姆 é 🎲"
    made.mkdir()
    return made

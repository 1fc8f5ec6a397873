"""scripts/run and scripts/test on other systems, whose package tools are played by stand-ins."""

import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
LINES = (ROOT / "scripts" / "packages.txt").read_text().splitlines()
PACKAGES = {line.split()[1] for line in LINES if not line.startswith("#")}

pytestmark = pytest.mark.skipif(not Path("/usr/bin/dpkg").exists(), reason="there is no dpkg")


@pytest.fixture
def set_up(tmp_path):
    """Gives the result, and what apt-get was asked to do."""
    def set_up(libc, installed):
        listing = " ".join(f"installed={package}" for package in installed)
        tools = {"dpkg-query": f'case "$*" in *libc6) echo {libc};; *) echo "{listing} ";; esac',
                 "apt-get": f'echo "$*" >>"{tmp_path}/asked"', "sudo": '"$@"'}
        for name, script in tools.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
            (tmp_path / name).chmod(0o755)
        (tmp_path / "asked").write_text("")
        result = subprocess.run(
            ["bash", "-euc", "source scripts/setup.sh; install_packages build test"], cwd=ROOT,
            env={"PATH": f"{tmp_path}:/usr/bin:/bin"}, capture_output=True, text=True)
        return result, (tmp_path / "asked").read_text()

    return set_up


def test_only_what_is_missing_is_installed(set_up):
    result, asked = set_up("2.41-12", PACKAGES - {"chromium", "libfmt-dev"})
    assert result.returncode == 0
    assert asked.endswith("--no-install-recommends libfmt-dev chromium\n")


def test_ubuntu_is_never_asked_for_its_stub_of_chromium(set_up):
    result, asked = set_up("2.39-0ubuntu8", PACKAGES - {"chromium", "chromium-driver"})
    assert (result.returncode, result.stderr, asked) == (0, "", "")


@pytest.mark.parametrize("libc", ["2.35-0ubuntu3", "2.31-13"], ids=["Ubuntu 22.04", "Debian 11"])
def test_an_older_system_is_sent_to_conda_forge_before_any_sudo(set_up, libc):
    result, asked = set_up(libc, PACKAGES - {"libtomlplusplus-dev"})
    assert (result.returncode, asked) == (1, "")
    assert "Debian 12, Ubuntu 24.04" in result.stderr and "docs/installing.md" in result.stderr

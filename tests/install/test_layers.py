"""The sources keep to the layers that the build declares."""

import re
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]

# The folder of each module, and the names of the modules that it uses.
MODULES = {
    f"{top}/{words.split()[0]}": re.findall(r"\w+", words.partition("USES")[2].split("LINKS")[0])
    for top in ("core", "app")
    for words in re.findall(r"nimstep_module\(([^)]*)", (ROOT / top / "CMakeLists.txt").read_text())
}
SOURCES = [file for top in ("core", "app") for file in sorted((ROOT / top).rglob("*.[ch]pp"))
           if "listings" not in file.parts]


def module_of(path):
    return max((each for each in MODULES if path.startswith(each + "/")), key=len, default=None)


@cache
def reach(module):
    used = [each for each in MODULES if Path(each).name in MODULES[module]]
    return {module}.union(*map(reach, used))


def sources_in(folder):
    found = [file for file in SOURCES if file.is_relative_to(ROOT / folder)]
    assert found
    return [(file.relative_to(ROOT).as_posix(), file.read_text("utf-8")) for file in found]


# The language allows that only outside the module's namespace.
ONLY_INSTANTIATES = r"#include .*\n\ntemplate struct .*;\n"


@pytest.mark.parametrize("module", MODULES)
def test_a_module_includes_only_what_it_uses_and_keeps_to_its_namespace(module):
    name = module.split("/")[1]
    namespace = {"base": "nimstep", "export": "nimstep::exporting"}.get(name, f"nimstep::{name}")
    for path, text in sources_in(module):
        if module_of(path) == module:
            included = {module_of(each) for each in re.findall(r'#include "(.*)"', text)}
            assert included <= reach(module), path
            assert (re.search(rf"^namespace {namespace}(::\w+)* {{", text, re.M)
                    or re.fullmatch(ONLY_INSTANTIATES, text)), path


GRAPHICS = r"#include <(imgui|GLFW|glad|EGL|GL/)"
SYSTEM = (r"#include <(fstream|cstdio|iostream|unistd|fcntl|spawn|sys/|thread|stop_token)"
          r"|(fs|filesystem)::(?!path\b)")


@pytest.mark.parametrize("folder, banned", [
    ("core", GRAPHICS), ("core", SYSTEM), ("app/session", GRAPHICS), ("app/cli", GRAPHICS)])
def test_a_layer_does_without_what_is_banned_from_it(folder, banned):
    assert [path for path, text in sources_in(folder) if re.search(banned, text)] == []


def test_whatever_joins_with_fmt_includes_the_header_that_version_11_keeps_that_in():
    files = [*SOURCES, *(ROOT / "tests").rglob("*.[ch]pp")]
    texts = {file: file.read_text("utf-8") for file in files}
    assert [file for file, text in texts.items()
            if "fmt::join" in text and "<fmt/ranges.h>" not in text] == []

"""Usage: assemble.py ENGINE.js LICENCES.txt OUTPUT.html

Writes the page as one file. A line of page/nimstep.html that is only {{NAME}} becomes that file,
from app/web/page or else from the handout's page.
"""

import base64
import gzip
import html
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
FOLDERS = [ROOT / "app/web/page", ROOT / "core/render/page"]


def text_of(name: str, engine: Path, licences: Path) -> str:
    if name == "engine.wasm":
        # Packed first, so that it is small on disk and from a host that compresses nothing.
        packed = gzip.compress(engine.with_suffix(".wasm").read_bytes(), mtime=0)
        return base64.b64encode(packed).decode()
    if name == "licences":
        return html.escape(licences.read_text("utf-8"))
    source = engine if name == engine.name else next(
        folder / name for folder in FOLDERS if (folder / name).exists())
    text = source.read_text("utf-8")
    if re.search("</script|</style|<!--", text, re.IGNORECASE):
        sys.exit(f"{source} has text that would end its element")
    return text.rstrip()


def main(engine: Path, licences: Path, output: Path) -> None:
    template = (FOLDERS[0] / "nimstep.html").read_text("utf-8")
    page = re.sub(r"^\{\{(.*)\}\}$", lambda match: text_of(match[1], engine, licences),
                  template, flags=re.MULTILINE)
    output.write_text(page, "utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))

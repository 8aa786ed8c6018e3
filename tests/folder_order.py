"""Checks that a folder includes only those ahead of it in the order that docs/architecture.md gives."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGE = "docs/architecture.md"
LAYERS = ("analysis", "server")


def documented_order(layer: str) -> list[str]:
    """The names in backticks, in the sentence that starts with "Within `LAYER/`"."""
    sentence = re.search(rf"Within\s+`{layer}/`([^.]*)\.", (ROOT / PAGE).read_text(encoding="utf-8"))
    return re.findall(r"`(\w+)`", sentence[1]) if sentence else []


def faults_in(layer: str) -> Iterator[str]:
    order = documented_order(layer)
    folders = {path.name for path in (ROOT / layer).iterdir() if any(path.rglob("*.[ch]pp"))}
    for name in sorted(folders ^ set(order)):
        yield f"{PAGE}: {layer}/{name} " + ("is missing from the order" if name in folders else "does not exist")
    for rank, folder in enumerate(order):
        for source in sorted(path for path in (ROOT / layer / folder).rglob("*") if path.is_file()):
            text = source.read_text(encoding="utf-8", errors="replace")
            for included in re.findall(rf'^\s*#\s*include\s*["<]{layer}/(\w+)/', text, re.MULTILINE):
                if included in order[rank + 1 :]:
                    yield f"{source.relative_to(ROOT)}: includes {layer}/{included}, which comes after {folder}"


if __name__ == "__main__":
    sys.exit("\n".join(fault for layer in LAYERS for fault in faults_in(layer)) or None)

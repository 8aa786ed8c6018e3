"""Projects with very many shaders on one header, or very many headers in one shader."""

from contextlib import closing
from pathlib import Path

from client import Client, frame

READER = (
    '#version 460\n#include "dot.glsl"\nlayout(binding = 0) buffer B { Dot dot; };\nvoid main() { dot.place.x = 0; }\n'
)
USE = {"line": 3, "character": len("void main() { dot.")}


def write_headers(count: int, folder: Path) -> None:
    """One shader that includes `count` headers."""
    (folder / ".git").mkdir(parents=True)
    for i in range(count):
        (folder / f"h{i}.glsl").write_text(f"#pragma once\nstruct S{i} {{ float a; vec4 b; }};\n")
    includes = "".join(f'#include "h{i}.glsl"\n' for i in range(count))
    (folder / "a.comp").write_text(f"#version 460\n{includes}void main() {{}}\n")


def time_readers(program: Path, count: int, folder: Path) -> tuple[float, float]:
    """References to a member that `count` shaders use, and a hover that is sent right behind that request."""
    (folder / ".git").mkdir(parents=True)
    functions = "".join(f"float f{i}(float x) {{ return x * {i}.0; }}\n" for i in range(200))
    (folder / "dot.glsl").write_text(f"struct Dot {{ vec4 place; }};\n{functions}")
    for i in range(count):
        (folder / f"s{i}.comp").write_text(READER)
    document = {"uri": (folder / "s0.comp").as_uri()}
    place = {"textDocument": document, "position": USE}
    with closing(Client([str(program), "--stdio"])) as client:
        client.initialize()
        opened = {**document, "languageId": "glsl", "version": 1, "text": READER}
        client.send(frame(method="textDocument/didOpen", params={"textDocument": opened}))
        client.settle()
        references, _ = client.request("textDocument/references", place)
        ahead = frame(id="ahead", method="textDocument/references", params=place)
        return references, client.request("textDocument/hover", place, ahead)[0]

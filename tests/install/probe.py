"""Usage: probe.py COMMAND... Opens faulty.comp in the server that the command starts."""

import sys
from contextlib import closing
from pathlib import Path

from client import Client, Json, frame

shader = Path("faulty.comp").resolve()
document = {"uri": shader.as_uri()}
text = shader.read_text()
opened = {**document, "languageId": "glsl", "version": 1, "text": text}


def has_both_faults(message: Json) -> bool:
    diagnostics = message.get("params", {}).get("diagnostics", [])
    found = {(each["range"]["start"]["line"] + 1, each["code"]) for each in diagnostics}
    print("diagnostics:", [each["message"] for each in diagnostics], message.get("params", {}).get("message", ""))
    return {(11, "cast-head-mismatch"), (12, "glslang")} <= found


with closing(Client(sys.argv[1:])) as client:
    client.initialize()
    client.exchange(frame(method="textDocument/didOpen", params={"textDocument": opened}), has_both_faults, patience=60)
    place = {"line": 5, "character": text.splitlines()[5].index("place")}
    _, hover = client.request("textDocument/hover", {"textDocument": document, "position": place})
    assert "offset 16" in hover["contents"]["value"], hover

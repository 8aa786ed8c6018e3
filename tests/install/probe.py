"""Usage: probe.py [--windows-uri URI] -- COMMAND... Opens faulty.comp in the server that the command starts."""

from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path

from client import Client, Json, frame

parser = ArgumentParser()
parser.add_argument("--windows-uri", help="the shader's, for a server that has no libclang")
parser.add_argument("command", nargs="+")
arguments = parser.parse_args()

shader = Path("faulty.comp").resolve()
document = {"uri": arguments.windows_uri or shader.as_uri()}
text = shader.read_text()
opened = {**document, "languageId": "glsl", "version": 1, "text": text}
faults = {(11, "cast-head-mismatch"), (12, "glslang"), (16, "host-mismatch")}
if not arguments.windows_uri:
    faults.add((15, "host-mismatch"))


def has_all_faults(message: Json) -> bool:
    params = message.get("params", {})
    diagnostics = params.get("diagnostics", [])
    found = {(each["range"]["start"]["line"] + 1, each["code"]) for each in diagnostics}
    print("diagnostics:", params.get("uri"), [each["message"] for each in diagnostics], params.get("message", ""))
    return params.get("uri") == document["uri"] and faults <= found


with closing(Client(arguments.command)) as client:
    client.initialize()
    client.exchange(frame(method="textDocument/didOpen", params={"textDocument": opened}), has_all_faults, patience=60)
    place = {"line": 5, "character": text.splitlines()[5].index("place")}
    _, hover = client.request("textDocument/hover", {"textDocument": document, "position": place})
    assert "offset 16" in hover["contents"]["value"], hover

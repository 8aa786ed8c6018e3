"""One server with one shader open, and each thing that is timed on it."""

import re
import shlex
import time
from collections.abc import Callable
from functools import partial

from client import Client, Json, frame
from shaders import Shader

INCREMENTAL_SYNC = 2
VISIBLE_LINES = 60
STATEMENT = " total += max(total, 1.0);"


class Session:
    def __init__(self, command: str, shader: Shader) -> None:
        self.text, self.version, self.digit, self.typed = shader.text, 1, 2, 0
        self.document = {"uri": shader.path.as_uri()}
        opened = {**self.document, "languageId": "glsl", "version": 1, "text": self.text}
        did_open = frame(method="textDocument/didOpen", params={"textDocument": opened})
        self.member = self.at("probe.e")

        spawned = time.perf_counter()
        self.client = Client(shlex.split(command))
        sync = self.client.initialize().get("textDocumentSync")
        self.incremental = (sync.get("change") if isinstance(sync, dict) else sync) == INCREMENTAL_SYNC
        self.hover(did_open)
        self.start_ms = (time.perf_counter() - spawned) * 1e3

    def close(self) -> None:
        self.client.close()

    def position(self, offset: int) -> Json:
        return {"line": self.text.count("\n", 0, offset), "character": offset - self.text.rfind("\n", 0, offset) - 1}

    def end_of(self, words: str) -> int:
        return self.text.rindex(words) + len(words)

    def at(self, words: str) -> Json:
        return {"textDocument": self.document, "position": self.position(self.end_of(words))}

    def change(self, after: str, typed: str, removed: int = 1) -> bytes:
        """Replaces the characters that follow some words of the probe."""
        offset = self.end_of(after)
        span = {"start": self.position(offset), "end": self.position(offset + removed)}
        self.text, self.version = self.text[:offset] + typed + self.text[offset + removed :], self.version + 1
        change = {"range": span, "text": typed} if self.incremental else {"text": self.text}
        params = {"textDocument": {**self.document, "version": self.version}, "contentChanges": [change]}
        return frame(method="textDocument/didChange", params=params)

    def hover(self, prefix: bytes = b"") -> float:
        return self.client.request("textDocument/hover", self.member, prefix)[0]

    def edit_and_hover(self, after: str) -> float:
        self.digit = self.digit % 9 + 1
        return self.hover(self.change(after, str(self.digit)))

    def edit_body(self) -> float:
        return self.edit_and_hover("exposure * ")

    def type_in_body(self) -> float:
        """Types the next key of a statement, or deletes the statement once it is whole."""
        count, self.typed = self.typed, (self.typed + 1) % (len(STATEMENT) + 1)
        if count == len(STATEMENT):
            return self.hover(self.change("return total;", "", count))
        return self.hover(self.change("return total;" + STATEMENT[:count], STATEMENT[count], 0))

    def finish_typing(self) -> None:
        while self.typed:
            self.type_in_body()

    def edit_layout(self) -> float:
        return self.edit_and_hover("cascades[")

    def fault(self, after: str, wrong: str, right: str) -> float:
        """Times the error that one wrong character brings on its line, then mends it."""
        line = self.position(self.end_of(after))["line"]

        def has_error(message: Json) -> bool:
            diagnostics = (message.get("params") or {}).get("diagnostics", [])
            return any(d["range"]["start"]["line"] == line and d.get("severity", 1) == 1 for d in diagnostics)

        try:
            return self.client.exchange(self.change(after, wrong), has_error, patience=5)[0]
        finally:
            self.client.settle()
            self.client.send(self.change(after, right))

    def compile_error(self) -> float:
        return self.fault("return tota", "q", "l")

    def layout_error(self) -> float:
        return self.fault("cascades[", " ", "2")

    def features(self) -> dict[str, Callable[[], float]]:
        last = self.text.count("\n")
        first = max(0, last - VISIBLE_LINES)
        visible = {"start": {"line": first, "character": 0}, "end": {"line": last, "character": 0}}
        cursor = {"start": self.at("cascade")["position"], "end": self.at("cascade")["position"]}
        whole = {"textDocument": self.document}
        requests: dict[str, tuple[str, Json]] = {
            "Inlay hints": ("textDocument/inlayHint", {**whole, "range": visible}),
            "Code actions, at the cursor": (
                "textDocument/codeAction",
                {**whole, "range": cursor, "context": {"diagnostics": []}},
            ),
            "Code actions, visible range": (
                "textDocument/codeAction",
                {**whole, "range": visible, "context": {"diagnostics": []}},
            ),
            "Hover on a built-in": ("textDocument/hover", self.at("= cla")),
            "Completion of a member": ("textDocument/completion", self.at("probe.")),
            "Completion of a name": ("textDocument/completion", self.at("return t")),
            "Signature help": ("textDocument/signatureHelp", self.at("clamp(total,")),
            "Semantic tokens, visible range": ("textDocument/semanticTokens/range", {**whole, "range": visible}),
            "Semantic tokens, whole file": ("textDocument/semanticTokens/full", whole),
            "Folding, whole file": ("textDocument/foldingRange", whole),
            "Links, whole file": ("textDocument/documentLink", whole),
            "Definition": ("textDocument/definition", self.member),
            "Highlights": ("textDocument/documentHighlight", self.member),
            "References": ("textDocument/references", {**self.member, "context": {"includeDeclaration": True}}),
            "Rename": ("textDocument/rename", {**self.at("return tot"), "newName": "renamed"}),
            "Code lenses, whole file": ("textDocument/codeLens", whole),
            "Document symbols, whole file": ("textDocument/documentSymbol", whole),
            "Workspace symbols": ("workspace/symbol", {"query": "BenchProbe"}),
            "Byte map": ("glslayout/byteMap", {**whole, "name": "BenchProbe"}),
        }
        return {label: partial(self.time_request, *call) for label, call in requests.items()}

    def time_request(self, method: str, params: Json) -> float:
        return self.client.request(method, params)[0]

    def usage(self, field: str) -> list[tuple[float, int]]:
        """A memory field of /proc in MiB and the open descriptors, for the server and then its child."""
        return [
            (
                int(re.findall(rf"{field}:\s*(\d+)", (process / "status").read_text())[0]) / 1024,
                len(list((process / "fd").iterdir())),
            )
            for process in self.client.processes()
        ]

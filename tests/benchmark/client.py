"""A blocking LSP client over standard input and output. Times are in milliseconds. Linux only."""

import json
import os
import re
import select
import signal
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

Json = dict[str, Any]
CAPABILITIES = {
    "textDocument": {
        "hover": {"contentFormat": ["markdown"]},
        "documentSymbol": {"hierarchicalDocumentSymbolSupport": True},
        "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix"]}}},
    }
}


def frame(**message: Any) -> bytes:
    body = json.dumps({"jsonrpc": "2.0", **message}).encode()
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def read_tasks(process: Path, name: str) -> list[str]:
    """One file of each of a process's threads, but for those that end meanwhile."""
    texts = []
    for task in process.glob("task/*"):
        with suppress(OSError):
            texts.append((task / name).read_text())
    return texts


class Client:
    def __init__(self, command: list[str]) -> None:
        self.unread = bytearray()
        self.last_id = 0
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, start_new_session=True
        )

    def close(self) -> None:
        with suppress(OSError), self.process:
            os.killpg(self.process.pid, signal.SIGKILL)

    def send(self, data: bytes) -> None:
        assert self.process.stdin
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def receive(self, deadline: float) -> bytes:
        assert self.process.stdout
        while True:
            header = re.match(rb"(?is).*?content-length: *(\d+).*?\r\n\r\n", self.unread)
            if header and len(self.unread) >= (end := header.end() + int(header[1])):
                body = bytes(self.unread[header.end() : end])
                del self.unread[:end]
                return body
            if not select.select([self.process.stdout], [], [], max(0, deadline - time.perf_counter()))[0]:
                raise TimeoutError("no answer")
            if not (chunk := os.read(self.process.stdout.fileno(), 1 << 20)):
                raise ConnectionError("the server has gone")
            self.unread += chunk

    def exchange(self, data: bytes, wanted: Callable[[Json], bool], patience: float = 30) -> tuple[float, Json]:
        """Times from sending until the wanted message's last byte. Python's decoding of it is not the server's cost."""
        start = time.perf_counter()
        self.send(data)
        while True:
            body = self.receive(start + patience)
            elapsed = (time.perf_counter() - start) * 1e3
            message = json.loads(body)
            if wanted(message):
                return elapsed, message

    def request(self, method: str, params: Json, prefix: bytes = b"") -> tuple[float, Any]:
        self.last_id += 1
        data = prefix + frame(id=self.last_id, method=method, params=params)
        elapsed, reply = self.exchange(data, lambda m: m.get("id") == self.last_id and "method" not in m)
        if "error" in reply:
            raise OSError(f"{method}: {reply['error']['message']}")
        return elapsed, reply["result"]

    def initialize(self) -> Json:
        _, result = self.request("initialize", {"processId": None, "rootUri": None, "capabilities": CAPABILITIES})
        self.send(frame(method="initialized", params={}))
        return dict(result["capabilities"])

    def processes(self) -> list[Path]:
        """The server's folder in /proc, then its children's."""
        own = Path("/proc", str(self.process.pid))
        return [own, *(Path("/proc", pid) for children in read_tasks(own, "children") for pid in children.split())]

    def cpu_ms(self) -> float:
        return sum(int(t.split()[0]) for process in self.processes() for t in read_tasks(process, "schedstat")) / 1e6

    def settle(self) -> None:
        """Waits until the server is idle, so that its background work slows no other server's turn."""
        assert self.process.stdout
        while True:
            before = self.cpu_ms()
            if self.unread or select.select([self.process.stdout], [], [], 0.005)[0]:
                self.receive(time.perf_counter() + 30)
            elif self.cpu_ms() == before:
                return

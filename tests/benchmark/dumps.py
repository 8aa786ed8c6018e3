"""Times `glslayout decode` against a Python script that writes the same rows, and measures its memory on a long dump.

Usage: dumps.py GLSLAYOUT [MIB_FOR_TIME [MIB_FOR_MEMORY]]
"""

import math
import os
import random
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

SHADER = """#version 460
struct Mote { vec3 place; float age; vec3 drift; uint kind; uvec2 cell; };
layout(std430, binding = 0) buffer Motes { Mote motes[]; };
void main() {}
"""
MOTE = struct.Struct("<7f3I8x")

# It only prints: it seeks no NaN or padding, and its nine digits cost less than the fewest that read back the same.
SCRIPT = """
import struct, sys
mote = struct.Struct("<7f3I8x")
with open(sys.argv[1], "rb") as dump:
    while piece := dump.read(mote.size * 4096):
        sys.stdout.write("".join([sys.argv[2] % values for values in mote.iter_unpack(piece)]))
"""
ROWS = {
    "text": "%15.9g" * 7 + "%12d" * 3 + "\n",
    "json": '{"place":[%.9g,%.9g,%.9g],"age":%.9g,"drift":[%.9g,%.9g,%.9g],"kind":%d,"cell":[%d,%d]},\n',
    "csv": "%.9g," * 7 + "%d,%d,%d\n",
}


def write_dump(path: Path, mebibytes: int) -> None:
    numbers = random.Random(1)
    piece = b"".join(
        MOTE.pack(*(numbers.uniform(-100, 100) for _ in range(7)), *(numbers.randrange(100_000) for _ in range(3)))
        for _ in range(20_000)
    )
    with path.open("wb") as dump:
        for _ in range(math.ceil((mebibytes << 20) / len(piece))):
            dump.write(piece)


def cpu_seconds(command: list[str]) -> float:
    before = os.times()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def peak_mebibytes(command: list[str]) -> float:
    """Read from Linux's /proc while it runs, since `getrusage` would count the pages of the Python that forked it."""
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
        while child.stdout and child.stdout.read(1 << 20):
            status = Path(f"/proc/{child.pid}/status").read_text()
            peak = max([peak, *(int(line.split()[1]) for line in status.splitlines() if line.startswith("VmHWM"))])
    return peak / 1024


def main(program: str, timed: str = "32", long: str = "1024") -> None:
    with tempfile.TemporaryDirectory() as folder:
        shader, dump = Path(folder, "a.comp"), Path(folder, "dump")
        shader.write_text(SHADER)
        decode = [program, "decode", "--type", "Motes", str(shader), str(dump), "--format"]
        write_dump(dump, int(timed))
        for form, row in ROWS.items():
            ours, theirs = cpu_seconds([*decode, form]), cpu_seconds([sys.executable, "-c", SCRIPT, str(dump), row])
            print(f"{timed} MiB as {form}: {ours:.2f} s, Python {theirs:.2f} s, ratio {theirs / ours:.1f}")
            print(f"{timed} MiB as {form}: {peak_mebibytes([*decode, form]):.1f} MiB of memory")
        write_dump(dump, int(long))
        print(f"{long} MiB as text: {peak_mebibytes([*decode, 'text']):.1f} MiB of memory")


if __name__ == "__main__":
    main(*sys.argv[1:])

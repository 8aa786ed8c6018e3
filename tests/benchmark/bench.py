"""Times glslayout through LSP and the command line, beside other servers. Prints Markdown tables of medians."""

import argparse
import os
import re
import shlex
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

import crowds
import shaders
from session import Session

OURS = "glslayout"
COMPARED = {
    "Hover": Session.hover,
    "Edit in a body, and hover": Session.edit_body,
    "Typing in a body, and hover": Session.type_in_body,
    "Edit to a layout, and hover": Session.edit_layout,
    "Edit to compile error": Session.compile_error,
}
SHADER_NAME = re.compile(r"\.(vert|tes[ce]|geom|frag|comp|rgen|rint|r[ac]hit|rmiss|rcall|task|mesh)(\.glsl)?$")

Samples = dict[tuple[str, str], list[float]]


def run_ms(*command: object) -> float:
    start = time.perf_counter()
    subprocess.run([str(word) for word in command], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=False)
    return (time.perf_counter() - start) * 1e3


def measure(servers: dict[str, str], shader: shaders.Shader, args: argparse.Namespace) -> Samples:
    """The servers take turns, so that the machine's noise falls on all alike."""
    samples: Samples = defaultdict(list)

    def take(label: str, steps: dict[str, Callable[[], float]], rounds: int) -> None:
        deadline = time.monotonic() + args.seconds
        while steps and rounds > 0 and time.monotonic() < deadline:
            rounds -= 1
            for name, step in list(steps.items()):
                try:
                    samples[label, name].append(step())
                except OSError:  # it lacks the feature
                    del steps[name]

    def spawn(command: str) -> float:
        with closing(Session(command, shader)) as session:
            return session.start_ms

    def settled(session: Session, step: Callable[[], float]) -> Callable[[], float]:
        def run() -> float:
            elapsed = step()
            session.client.settle()
            return elapsed

        return run

    take("Spawn to first hover", {name: partial(spawn, command) for name, command in servers.items()}, args.samples)
    with ExitStack() as stack:
        sessions = {name: stack.enter_context(closing(Session(command, shader))) for name, command in servers.items()}
        for session in sessions.values():
            session.client.settle()
        for label, method in COMPARED.items():
            take(label, {name: settled(s, partial(method, s)) for name, s in sessions.items()}, args.samples)
            for session in sessions.values():
                session.finish_typing()
                session.client.settle()
        ours = sessions[OURS]
        for label, step in {"Edit to layout error": ours.layout_error, **ours.features()}.items():
            take(label, {OURS: settled(ours, step)}, args.samples)
    for words in (["show"], ["show", "--format", "html"], ["export", "--lang", "cpp"], ["check"]):
        take(f"`{' '.join(words)}`", {OURS: partial(run_ms, args.program, *words, shader.path)}, 10)
    return samples


def cell(samples: Samples, label: str, name: str) -> str:
    """A median, and for another server the ratio of ours to it."""
    own, ours = samples.get((label, name)), samples.get((label, OURS))
    if not own:
        return ""
    median = statistics.median(own)
    return f"{median:.3g} ({statistics.median(ours) / median:.2f})" if ours and name != OURS else f"{median:.3g}"


def print_table(results: dict[str, Samples]) -> None:
    print(f"| Median, ms | {' | '.join(results)} |\n|---|{'---:|' * len(results)}")
    for label, name in dict.fromkeys(key for samples in results.values() for key, times in samples.items() if times):
        cells = [cell(samples, label, name) for samples in results.values()]
        print(f"| {label if name == OURS else f'... {name} (our ratio)'} | {' | '.join(cells)} |")


def soak(command: str, shader: shaders.Shader, edits: int) -> None:
    def report(title: str, field: str) -> None:
        session.client.settle()
        usage = zip(("server", "child"), session.usage(field), strict=True)
        print(f"- {title}: " + "; ".join(f"{name} {mib:.1f} MiB, {count} descriptors" for name, (mib, count) in usage))

    print(f"\nMemory on {shader.name}:\n")
    with closing(Session(command, shader)) as session:
        for tenth in range(1, 11):
            for _ in range(edits // 10):
                (session.edit_layout if tenth % 2 else session.type_in_body)()
            if tenth in (1, 10):
                report(f"After {edits // 10 * tenth} edits", "VmRSS")
        report("Peak", "VmHWM")
        before = session.client.cpu_ms()
        time.sleep(5)
        print(f"- Idle: {(session.client.cpu_ms() - before) / 5:.2f} ms of CPU a second")


def time_project(folder: Path, args: argparse.Namespace) -> None:
    files = sorted(path for path in folder.rglob("*") if SHADER_NAME.search(path.name))
    ours = statistics.median(run_ms(args.program, "check", *files) for _ in range(3))
    start = time.perf_counter()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(lambda path: run_ms(*shlex.split(args.glslang), path), files))
    theirs = (time.perf_counter() - start) * 1e3
    print(f"\n{len(files)} shaders of {folder.name}:", end=" ")
    print(f"`check` {ours:.0f} ms, glslang for each {theirs:.0f} ms ({theirs / ours:.1f} times)")


def time_crowds(count: int, program: Path, scratch: Path) -> None:
    references, hover = crowds.time_readers(program, count, scratch / "readers")
    print(f"\n{count} shaders on one header: references {references:.0f} ms, a hover behind them {hover:.1f} ms")
    for headers in (count // 10, count):
        crowds.write_headers(headers, folder := scratch / f"headers{headers}")
        check = statistics.median(run_ms(program, "check", folder) for _ in range(3))
        print(f"{headers} headers in one shader: `check` {check:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("--program", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--peer", action="append", default=[], metavar="NAME=COMMAND", help="another server to time")
    parser.add_argument("--lines", type=int, nargs="*", default=[60, 600, 6000], help="sizes of shader to generate")
    parser.add_argument("--shader", type=Path, action="append", default=[], help="a shader of your own to time")
    parser.add_argument("--project", type=Path, action="append", default=[], help="a folder to time `check` on")
    parser.add_argument(
        "--glslang", default="glslang --target-env vulkan1.3 -o /dev/null", help="what `check` is held against"
    )
    parser.add_argument(
        "--crowd", type=int, default=0, help="also time this many shaders on one header, and headers in one shader"
    )
    parser.add_argument("--samples", type=int, default=50, help="for each figure")
    parser.add_argument("--seconds", type=float, default=5, help="at most, for each figure")
    parser.add_argument(
        "--edits", type=int, default=0, help="also watch memory over this many edits to the last shader"
    )
    args = parser.parse_args()
    servers = {OURS: shlex.join([str(args.program), "--stdio"]), **dict(peer.split("=", 1) for peer in args.peer)}

    with tempfile.TemporaryDirectory() as scratch:
        timed = [shaders.generate(lines, Path(scratch)) for lines in args.lines] + [
            shaders.load(path) for path in args.shader
        ]
        if timed and args.samples:
            print_table({shader.name: measure(servers, shader, args) for shader in timed})
        if timed and args.edits:
            soak(servers[OURS], timed[-1], args.edits)
        if args.crowd:
            time_crowds(args.crowd, args.program, Path(scratch))
    for folder in args.project:
        time_project(folder, args)


if __name__ == "__main__":
    main()

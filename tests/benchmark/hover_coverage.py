"""Counts the words in active code for which a language server has a hover.

    hover_coverage.py --server 'build/bin/glslayout --stdio' FOLDER...

A word is any identifier or keyword outside comments and strings, those of directives included. glslc's preprocessor
decides which code is active: a line counts if any shader below the folder reads it, with no macros defined for it.
"""

import argparse
import os
import re
import shlex
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from client import CAPABILITIES, Client, frame

SHADER_NAME = re.compile(r".*\.(vert|tesc|tese|geom|frag|comp|task|mesh|rgen|rint|rahit|rchit|rmiss|rcall)(\.glsl)?")
HEADERS = [".glsl", ".h", ".inc", ".inl", ".glslh"]
NO_CODE = re.compile(r'//(?:\\\n|[^\n])*|/\*.*?\*/|"[^"\n]*"|(?<=include )<[^>\n]*>|(?<=#error)[^\n]*', re.DOTALL)
CONDITIONAL = re.compile(r"\s*#\s*(if|ifdef|ifndef|elif|else|endif)\b")
# Words that many servers do not set out to describe, so that their share is given apart.
KEYWORDS = re.compile(
    r"if|else|for|while|do|switch|case|default|break|continue|return|discard|true|false|struct|const|layout|uniform"
    r"|buffer|shared|in|out|inout|flat|readonly|writeonly|coherent|highp|mediump|lowp|precision|void|bool|u?int|float"
    r"|double|[biud]?vec[234]|d?mat[234](x[234])?|version|extension|require|enable|include|define|ifn?def|elif|endif"
)


def stage_of(path: Path) -> str | None:
    match = SHADER_NAME.fullmatch(path.name)
    return match[1] if match else None


def text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace")


def code_lines(path: Path) -> list[str]:
    """With comments and strings blanked out, and every column kept in UTF-16 units."""

    def blank(match: re.Match[str]) -> str:
        return "\n".join(" " * (len(line.encode("utf-16-le")) // 2) for line in match[0].split("\n"))

    return NO_CODE.sub(blank, text_of(path)).split("\n")


def branch_starts(lines: list[str]) -> list[int]:
    """The first line of the file, and the one after each conditional directive."""
    starts = [0]
    for number, line in enumerate(lines):
        if CONDITIONAL.match(line):
            starts.append(next(n for n in range(number, len(lines)) if not lines[n].endswith("\\")) + 1)
    return starts


def active_branches(folder: Path) -> dict[Path, set[int]]:
    """Preprocesses a copy that has a marker at the start of each branch, and sees which markers come through."""
    files = sorted(path for path in folder.rglob("*") if path.is_file() and (stage_of(path) or path.suffix in HEADERS))
    active: dict[Path, set[int]] = {}
    with tempfile.TemporaryDirectory() as copy:
        for index, path in enumerate(files):
            lines = [*text_of(path).split("\n"), ""]
            for start in branch_starts(code_lines(path))[1:]:
                lines[start] = f"BRANCH_{index}_{start}\n{lines[start]}"
            marked = Path(copy, path.relative_to(folder))
            marked.parent.mkdir(parents=True, exist_ok=True)
            marked.write_text("\n".join(lines) + f"\nBRANCH_{index}_0\n", encoding="utf-8")
        for shader in filter(stage_of, files):
            options = ["-E", "--target-env=vulkan1.3", f"-fshader-stage={stage_of(shader)}", "-I."]
            result = subprocess.run(["glslc", *options, shader.relative_to(folder)], cwd=copy, capture_output=True)
            if result.returncode != 0:
                print(f"left out, since glslc cannot preprocess it: {shader}")
            for file, branch in re.findall(rb"BRANCH_(\d+)_(\d+)", result.stdout):
                active.setdefault(files[int(file)], set()).add(int(branch))
    return active


def active_words(path: Path, branches: set[int]) -> Iterator[tuple[int, int, str]]:
    lines = code_lines(path)
    starts = branch_starts(lines)
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        for number in range(start, end) if start in branches else []:
            for word in re.finditer(r"\.?\d[\w.]*|([A-Za-z_]\w*)", lines[number], re.ASCII):
                if word[1]:
                    yield number, word.start(), word[1]


def measure(command: str, folder: Path, active: dict[Path, set[int]], listed: int) -> None:
    asked: Counter[str] = Counter()
    missed: Counter[str] = Counter()
    example: dict[str, str] = {}
    with closing(Client(shlex.split(command))) as client:
        client.request(
            "initialize", {"processId": os.getpid(), "rootUri": folder.as_uri(), "capabilities": CAPABILITIES}
        )
        client.send(frame(method="initialized", params={}))
        for path, branches in sorted(active.items(), key=lambda item: (not stage_of(item[0]), item[0])):
            document = {"uri": path.as_uri()}
            opened = {**document, "languageId": "glsl", "version": 1, "text": text_of(path)}
            client.send(frame(method="textDocument/didOpen", params={"textDocument": opened}))
            for line, column, word in active_words(path, branches):
                place = {"textDocument": document, "position": {"line": line, "character": column}}
                _, hover = client.request("textDocument/hover", place)
                contents = hover and hover["contents"]
                asked[word] += 1
                if not (contents["value"] if isinstance(contents, dict) else contents):
                    missed[word] += 1
                    example.setdefault(word, f"{path.relative_to(folder)}:{line + 1}")
            client.send(frame(method="textDocument/didClose", params={"textDocument": document}))

    def share(words: list[str]) -> str:
        total = sum(asked[word] for word in words)
        return f"{1 - sum(missed[word] for word in words) / max(total, 1):.2%} of {total:,}"

    names = [word for word in asked if not KEYWORDS.fullmatch(word)]
    print(f"{command}: {share(list(asked))} words in {len(active)} files; {share(names)} without the keywords")
    for word, count in missed.most_common(listed):
        print(f"  {count:5} {word}, as at {example[word]}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--server", action="append", required=True, help="a command; give several to compare them")
    parser.add_argument("--misses", type=int, default=0, metavar="N", help="list the N commonest words with no hover")
    parser.add_argument("folders", nargs="+", type=Path)
    arguments = parser.parse_args()
    for folder in arguments.folders:
        print(folder)
        active = active_branches(folder.resolve())
        for command in arguments.server:
            measure(command, folder.resolve(), active, arguments.misses)


if __name__ == "__main__":
    main()

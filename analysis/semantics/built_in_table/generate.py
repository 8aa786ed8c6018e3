"""Writes the .inc files beside this script from glslang's dump of its built-in symbols.

Run it with the glslang of environment.yml on PATH. With --check it writes nothing, and fails if a file is out of date.
built_in_table.cpp reads the files, and explains their notation.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).resolve().parent
RELEASE = "16.6"
SKIPPED = 77
# The longest string literal that every compiler takes.
LONGEST_FILE = 65_000

DESKTOP = [110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460]
LANGUAGES = {
    "core": DESKTOP,
    "compatibility": DESKTOP[4:],
    "es": [100, 300, 310, 320],
    "vulkan": DESKTOP[3:],
    "vulkan-es": [310, 320],
}
# The first desktop and ES versions that have each stage.
STAGES = {
    **dict.fromkeys(["vert", "frag"], (110, 100)),
    **dict.fromkeys(["tesc", "tese", "geom"], (150, 310)),
    "comp": (420, 310),
    **dict.fromkeys(["task", "mesh"], (450, 320)),
    **dict.fromkeys(["rgen", "rint", "rahit", "rchit", "rmiss", "rcall"], (460, 999)),
}
# glslang knows these as other names of a variable, and leaves them out of its dump.
ALIASES = {"gl_HitTEXT": "gl_RayTmaxEXT", "gl_HitTNV": "gl_RayTmaxNV"}
# glslang declares these by accident: no specification has them.
ACCIDENTS = re.compile(r"(texel|sparseTexel)(Grad|Proj|ProjGrad)Fetch\w*|halhBitsToInt16")
# glslang asks for these extensions by other means than its symbol table, or not at all.
UNLISTED_EXTENSIONS = {
    **dict.fromkeys(["beginInvocationInterlockARB", "endInvocationInterlockARB"], "GL_ARB_fragment_shader_interlock"),
    **dict.fromkeys(["fragmentFetchAMD", "fragmentMaskFetchAMD"], "GL_AMD_shader_fragment_mask"),
    "sparseTexelsResidentARB": "GL_ARB_sparse_texture2",
    "swizzleInvocationsMaskedAMD": "GL_AMD_shader_ballot",
    **dict.fromkeys(["textureClampARB", "textureOffsetClampARB"], "GL_ARB_sparse_texture_clamp"),
    **dict.fromkeys(["sparseTextureClampARB", "sparseTextureOffsetClampARB"], "GL_ARB_sparse_texture_clamp"),
}
SCALAR = re.compile(r"bool|double|u?int(\d+_t)?|b?float\w*")
TEXTURE = re.compile(r"(f16|i64|u64|i|u|)((?:sampler|image|texture|subpassInput|attachment)\w*)")
TEXEL_SCALARS = {"": "float", "i": "int", "u": "uint", "i64": "int64_t", "u64": "uint64_t", "f16": "float16_t"}


class Target(NamedTuple):
    language: str
    version: int
    stage: str


class Slot(NamedTuple):
    """The type of a parameter, a result or a variable."""

    direction: str
    scalar: str
    shape: str
    opaque: str
    brackets: str

    def __str__(self) -> str:
        if self.opaque:
            prefixes = {scalar: prefix for prefix, scalar in TEXEL_SCALARS.items()}
            return self.direction + prefixes.get(self.scalar, self.scalar) + self.opaque + self.brackets
        return self.direction + self.scalar + (":" + self.shape if self.shape != "1" else "") + self.brackets


Signature = tuple[Slot, ...]
# For each list of extensions, of which one is needed, the targets that have something under that condition.
Availability = dict[str, set[Target]]


def stages_of(language: str, version: int) -> list[str]:
    return [stage for stage, first in STAGES.items() if version >= first[language.endswith("es")]]


def run_glslang(glslang: str, language: str, version: int) -> dict[str, str]:
    """Its output for each stage."""
    profile = {"compatibility": " compatibility", "es": " es", "vulkan-es": " es"}.get(language, "")
    with tempfile.TemporaryDirectory() as folder:
        for stage in stages_of(language, version):
            # The dump does not name the members of a block that has no name. The tree of a shader that uses one does.
            use = "gl_Position;" if stage in ("vert", "tese", "geom") else ""
            if stage == "frag" and language == "compatibility":
                use = "gl_Color;"
            head = f"#version {version}{profile if version > 100 else ''}\n"
            extensions = ["GL_ARB_tessellation_shader", "GL_EXT_tessellation_shader", "GL_EXT_geometry_shader"]
            head += "".join(f"#extension {name} : enable\n" for name in extensions)
            Path(folder, f"a.{stage}").write_text(f"{head}void main() {{ {use} }}\n")
        options = ["-V", "--target-env", "vulkan1.3"] if language.startswith("vulkan") else ["-l"]
        command = [glslang, "-i", "--dump-builtin-symbols", *options, *(f"a.{s}" for s in stages_of(language, version))]
        output = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True).stdout
    parts = re.split(r"^a\.(\w+)\n", output, flags=re.MULTILINE)
    dumps: dict[str, str] = defaultdict(str)
    for stage, text in zip(parts[1::2], parts[2::2], strict=True):
        dumps[stage] += text
    return dumps


@cache
def parse_type(text: str, owner: str = "") -> Slot:
    """`text` is glslang's wording, such as `out highp 3-component vector of float carry`."""
    vendor = "NV" if owner.endswith("NV") else "EXT"
    text = text.replace("unknown type", f"hitObject{vendor}" if owner.startswith("hitObject") else "function")
    text = text.replace("accelerationStructureNV", f"accelerationStructure{vendor}")
    direction = re.search(r"\b(inout|out) ", text)
    array = re.search(r"(unsized )?(\d+)-element array", text)
    shape = re.search(r"(\d)-component vector|(\d)X(\d) matrix|vector<(\d+)>", text)
    rest = re.split(r"(?:array|vector|matrix) of |vector<\d+> ", text)[-1]
    name = re.sub(r"^(\s|(global|in|out|inout|\w+p|coherent|volatile|nontemporal|\w+only) )*", "", rest).split()[0]
    scalar, opaque = (name, "") if SCALAR.fullmatch(name) else ("", name)
    if texture := TEXTURE.fullmatch(name):
        scalar, opaque = TEXEL_SCALARS[texture[1]], texture[2]
    return Slot(
        direction[0] if direction else "",
        scalar,
        "x".join(filter(None, shape.groups())) if shape else "1",
        opaque,
        "" if not array else "[]" if array[1] else f"[{array[2]}]",
    )


@cache
def parse_function(line: str) -> Signature | None:
    match = re.fullmatch(r"(\w+): +(.*) \1\((.*)\)", re.sub(r"structure\{.*?\} of ", "", line))
    if not match:
        return None
    name, result, parameters = match.groups()
    owner = name if re.search("unknown|acceleration", line) else ""
    return tuple(parse_type(text, owner) for text in [result, *filter(None, parameters.split(","))])


def without_storage(declaration: str) -> str:
    words = r"layout\(.*?\)|in|out|const|uniform|volatile|smooth|flat|patch|noperspective|\w+NV|gl_\w+|fragColor"
    return re.sub(rf"^\s*(({words}) +)*", "", declaration)


@cache
def parse_variable(line: str) -> list[str]:
    """Its declaration, and then those of its members. Nothing for the name of a block or a struct."""
    name, text = re.split(r": +", re.sub(r"layout\(.*?\) *", "", line), maxsplit=1)
    if text.startswith("temp ") or text.endswith(" block"):
        return []
    storage = re.search(r"\b(const|uniform|in|out)\b", text.split("{")[0])
    # Some variables have their own name in place of a storage qualifier.
    is_output = re.fullmatch(r"gl_(Position|PointSize|ClipVertex|Frag(Color|Data|Depth|DepthEXT))", name)
    keyword = storage[0] if storage else "out" if is_output else "in"
    head, _, members = text.rstrip("}").partition("{")
    slot = parse_type(without_storage(head).replace("structure", "struct"))
    # These lengths are limits of the device, for which glslang has only a guess.
    if slot.brackets and (keyword == "uniform" or name == "gl_in" or "FragData" in name):
        slot = slot._replace(brackets="[]")
    return [
        f"{keyword} {slot}",
        *(f".{m.split()[-1]} {parse_type(without_storage(m))}" for m in members.split(",") if m),
    ]


class Symbols:
    def __init__(self) -> None:
        self.functions: dict[str, dict[Signature, Availability]] = defaultdict(dict)
        self.variables: dict[str, dict[str, Availability]] = defaultdict(dict)

    def read(self, targets_by_line: dict[str, set[Target]]) -> None:
        for whole, targets in targets_by_line.items():
            line, _, listed = whole.partition(" <GL_")
            name = line.partition(":")[0]
            if ACCIDENTS.fullmatch(name):
                continue
            extensions = " ".join(sorted(("GL_" + listed).rstrip(",>").split(","))) if listed else ""
            extensions = extensions or UNLISTED_EXTENSIONS.get(name, "")
            if function := parse_function(line):
                places = [self.functions[name].setdefault(function, {})]
            else:
                places = [self.variables[name].setdefault(form, {}) for form in parse_variable(line)]
            for availability in places:
                availability.setdefault(extensions, set()).update(targets)


def lines_of(output: str) -> Iterator[str]:
    table = output.split("BuiltinSymbolTable {\n")[1].split("\n}\n")[0]
    yield from (line for line in table.split("\n") if ": " in line)
    if "anonymous member" in table:
        storage, members = re.findall(r"'anon@\d' .*?(in|out) block\{(.*)\}", output)[0]
        for member in members.split(","):
            # The tree does not say which extension a vendor's member needs.
            if not member.endswith("NV"):
                yield f"{member.split()[-1]}: {storage} {without_storage(member)}"


def follow_fragment_stage(availability: Availability) -> None:
    """For ES, glslang notes many a function's extension in the fragment stage alone. The others need it too."""
    free = availability.get("", set())
    for extensions, targets in availability.items():
        if extensions:
            moved = {target for target in free if target._replace(stage="frag") in targets}
            targets |= moved
            free -= moved
    if not free:
        availability.pop("", None)


def read_symbols(glslang: str) -> Symbols:
    targets_by_line: dict[str, set[Target]] = defaultdict(set)
    for language, versions in LANGUAGES.items():
        for version in versions:
            dumps = run_glslang(glslang, language, version)
            for stage in stages_of(language, version):
                target = Target(language, version, stage)
                for line in lines_of(dumps[stage]):
                    targets_by_line[line].add(target)
    symbols = Symbols()
    symbols.read(targets_by_line)
    for alias, name in ALIASES.items():
        symbols.variables[alias] = symbols.variables[name]
    for overloads in symbols.functions.values():
        for availability in overloads.values():
            follow_fragment_stage(availability)
    return symbols


@cache
def rules_for(targets: frozenset[Target]) -> str:
    """Few rules that give exactly these targets, such as `core,vulkan 430-460 comp`."""
    languages_by_rule: dict[str, list[str]] = defaultdict(list)
    for language, versions in LANGUAGES.items():
        runs: list[tuple[int, int, list[str]]] = []
        for version in reversed(versions):
            possible = stages_of(language, version)
            stages = [stage for stage in possible if (language, version, stage) in targets]
            if runs and stages == [stage for stage in runs[-1][2] if stage in possible]:
                runs[-1] = (version, *runs[-1][1:])
            else:
                runs.append((version, version, stages))
        for first, last, stages in runs:
            span = f"{first if first > versions[0] else ''}-{last if last < versions[-1] else ''}"
            if stages:
                names = "all" if stages == stages_of(language, last) else ",".join(stages)
                languages_by_rule[f"{span} {names}"].append(language)
    return ";".join(f"{','.join(languages)} {rule}" for rule, languages in languages_by_rule.items())


class TargetSets:
    """Numbers each set of targets, since thousands of overloads share a few hundred."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}

    def spell(self, availability: Availability) -> str:
        parts = []
        for extensions, targets in sorted(availability.items()):
            number = self.numbers.setdefault(rules_for(frozenset(targets)), len(self.numbers))
            parts.append(f"{number} {extensions}".strip())
        return ";".join(parts)


def generalizations(signature: Signature, field: str, value: str, variable: str) -> Iterator[Signature]:
    """With `variable` in some of the places where the field has this value, the most places first."""
    places = [i for i, slot in enumerate(signature) if getattr(slot, field) == value]
    for count in range(len(places), 0, -1):
        for chosen in combinations(places, count):
            yield tuple(with_field(s, field, variable) if i in chosen else s for i, s in enumerate(signature))


def with_field(slot: Slot, field: str, value: str) -> Slot:
    return slot._replace(shape=value) if field == "shape" else slot._replace(scalar=value)


def resized(signature: Signature, shape: str) -> Signature:
    return tuple(slot._replace(shape=shape) if slot.shape == "N" else slot for slot in signature)


def fold_sizes(signatures: set[Signature]) -> set[Signature]:
    """One signature with N stands for scalars and all vectors, and one with V for all vectors."""
    folded = set(signatures)
    for signature in signatures:
        for generic in generalizations(signature, "shape", "4", "N"):
            if resized(generic, "2") in signatures and resized(generic, "3") in signatures:
                folded -= {resized(generic, size) for size in "1234"}
                folded.add(generic if resized(generic, "1") in signatures else resized(generic, "V"))
                break
    return folded


def fold_scalars(signatures: set[Signature]) -> Iterator[tuple[Signature, list[str]]]:
    """One signature with T stands for each of a list of scalars."""
    covers: dict[Signature, dict[Signature, str]] = defaultdict(dict)
    for signature in sorted(signatures):
        for scalar in sorted({slot.scalar for slot in signature} - {""}):
            for generic in generalizations(signature, "scalar", scalar, "T"):
                covers[generic][signature] = scalar
    left = set(signatures)
    for generic, covered in sorted(covers.items(), key=lambda item: -len(item[1])):
        if len(fresh := left & covered.keys()) > 1:
            yield generic, sorted(covered[signature] for signature in fresh)
            left -= fresh
    yield from ((signature, []) for signature in sorted(left))


def is_listed(signature: Signature) -> bool:
    """AMD's half-float textures would double the table, the dump does not say what a long vector holds, and it gives
    the sampler of YUV video to versions that lack it."""
    is_on_texture = any(slot.opaque and slot.scalar for slot in signature)
    left_out = ("vector", "__samplerExternal2DY2YEXT")
    return not any(slot.opaque in left_out or (is_on_texture and slot.scalar == "float16_t") for slot in signature)


def function_rows(overloads: dict[Signature, Availability], sets: TargetSets) -> list[str]:
    groups: dict[str, set[Signature]] = defaultdict(set)
    for signature in sorted(filter(is_listed, overloads)) or sorted(overloads):
        groups[sets.spell(overloads[signature])].add(signature)
    return sorted(
        f"{result}({','.join(map(str, parameters))})|{' '.join(scalars)}|{where}"
        for where, signatures in groups.items()
        for (result, *parameters), scalars in fold_scalars(fold_sizes(signatures))
    )


def grouped(rows_by_name: dict[str, list[str]]) -> Iterator[str]:
    """Names with the same rows share them."""
    names_by_rows: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for name, rows in rows_by_name.items():
        names_by_rows[tuple(rows)].append(name)
    for shared, names in names_by_rows.items():
        yield " ".join(names)
        yield from (" " + row for row in shared)


def texture_types(symbols: Symbols) -> dict[str, Availability]:
    """A target has such a type if it has a function that takes it."""
    types: dict[str, Availability] = defaultdict(lambda: {"": set()})
    for overloads in symbols.functions.values():
        for signature, availability in overloads.items():
            for slot in signature:
                if slot.opaque and slot.scalar and is_listed(signature):
                    types[str(slot)][""].update(*availability.values())
    return types


def extension_names(glslang: str) -> list[str]:
    header = Path(glslang).resolve().parent.parent / "include/glslang/MachineIndependent/Versions.h"
    return sorted(set(re.findall(r'^\s*const char\b.*= *"(GL_\w+)"', header.read_text(), re.MULTILINE)))


def tables(glslang: str) -> dict[str, Iterable[str]]:
    symbols, sets = read_symbols(glslang), TargetSets()
    functions = {name: function_rows(overloads, sets) for name, overloads in sorted(symbols.functions.items())}
    files: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for name, rows in functions.items():
        family = re.search("image|sampler", "".join(rows))
        files[f"{family[0]}_functions" if family else "functions"][name] = rows
    variables = {
        name: [f"{form}|{sets.spell(availability)}" for form, availability in forms.items()]
        for name, forms in sorted(symbols.variables.items())
    }
    types = {name: [sets.spell(availability)] for name, availability in sorted(texture_types(symbols).items())}
    return {
        **{file: grouped(rows_by_name) for file, rows_by_name in files.items()},
        "variables": grouped(variables),
        "texture_types": grouped(types),
        "targets": sets.numbers,
        "extensions": extension_names(glslang),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help=f"the status is {SKIPPED} without glslang {RELEASE}")
    is_check = parser.parse_args().check
    glslang = shutil.which("glslang")
    if not glslang or f":{RELEASE}." not in subprocess.check_output([glslang, "--version"], text=True):
        print(f"This needs glslang {RELEASE} on PATH.", file=sys.stderr)
        return SKIPPED
    status = 0
    for name, lines in tables(glslang).items():
        path = FOLDER / f"{name}.inc"
        text = f"// Written by generate.py from glslang {RELEASE}. See LICENSE.glslang.\n"
        text += 'R"table(\n' + "\n".join(lines) + '\n)table"\n'
        if len(text) > LONGEST_FILE:
            sys.exit(f"{path.name} has grown past {LONGEST_FILE} bytes: split it.")
        if not is_check:
            path.write_text(text, newline="\n")
        elif path.read_text() != text:
            print(f"{path} is out of date: run {Path(__file__).name}.", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())

"""The shaders that are timed. Each ends in a probe, which the benchmark hovers and edits."""

import random
from dataclasses import dataclass
from pathlib import Path

PROBE = """
struct BenchProbe {
    vec4 cascades[2];
    float exposure;
};
float benchProbe(BenchProbe probe) {
    float total = probe.exposure * 2.0;
    total = clamp(total, 0.0, 1.0);
    return total;
}
"""

HEAD = """\
#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_scalar_block_layout : require

layout(local_size_x = 64) in;
layout(std140, set = 0, binding = 0) uniform Frame { mat4 viewProjection; vec3 eye; uint count; } frame;
layout(std430, set = 0, binding = 1) buffer Output { float values[]; } result;
"""

PASS = """
// Pass {n}: a record, a list of them behind a pointer, its parameters and its code.
struct Item{n} {{
    vec3 position;
    float radius;
{members}
}};

layout(buffer_reference, {packing}, buffer_reference_align = 16) buffer List{n} {{
    uint count;
    uint flags;
    Item{n} items[];
}};

layout(std140, set = {set}, binding = {binding}) uniform Params{n} {{
    List{n} list;
    vec3 direction;
    float weights[4];
}} params{n};

float falloff{n}(Item{n} item, vec3 point) {{
    vec3 delta = item.position - point;
    float range = max(length(delta) - item.radius, 0.25);
    return clamp(dot(normalize(delta), params{n}.direction), 0.0, 1.0) / (range * range);
}}

float gather{n}(vec3 point) {{
    List{n} list = params{n}.list;
    float sum = {previous};
    for (uint i = 0u; i < min(list.count, frame.count); ++i) {{
        vec4 clip = frame.viewProjection * vec4(list.items[i].position, 1.0);
        if (clip.w <= 0.0 || (list.flags & 4u) != 0u) {{
            continue;
        }}
        sum += falloff{n}(list.items[i], point) * params{n}.weights[i & 3u];
    }}
    return mix(sum, sqrt(abs(sum)), 0.5);
}}
"""

TYPES = ["float", "uint", "int", "vec2", "vec3", "vec4", "uvec2", "mat3", "mat4"]
MEMBERS = 4


@dataclass
class Shader:
    name: str
    path: Path
    text: str


def generate(lines: int, folder: Path) -> Shader:
    """A compute shader of about this many lines, dense in structs, references and padding."""
    rng = random.Random(0)
    count = max(1, round((lines - (HEAD + PROBE).count("\n")) / (PASS.count("\n") + MEMBERS - 1)))
    text = HEAD
    for n in range(count):
        members = [f"    {rng.choice(TYPES)} field{m}{rng.choice(['', '', '', '[3]'])};" for m in range(MEMBERS)]
        packing, previous = rng.choice(["std430", "scalar"]), f"gather{n - 1}(point)" if n else "0.0"
        text += PASS.format(
            n=n, members="\n".join(members), packing=packing, set=1 + n // 64, binding=n % 64, previous=previous
        )
    text += f"\nvoid main() {{ result.values[gl_GlobalInvocationID.x] = gather{count - 1}(frame.eye); }}\n" + PROBE
    path = folder / f"lines{lines}.comp"
    path.write_text(text)
    return Shader(f"{lines} lines", path, text)


def load(path: Path) -> Shader:
    """The file stays as it is: the probe is only in the text that the servers are sent."""
    return Shader(path.name, path.resolve(), path.read_text(errors="replace") + PROBE)

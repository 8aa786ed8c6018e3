#include "analysis/rules/rule.hpp"

namespace glslayout {

extern const Rule hostMismatch{
    .name = "host-mismatch",
    .severity = Severity::Warning,
    .summary = "A block or struct disagrees with the C, C++ or Rust struct that fills it.",
    .explanation =
        R"(The GPU then reads other bytes than the host wrote. The host struct is found by the names of its fields, by its own
name, and by which file loads the shader; `// glslayout: host TYPE` above a block names it, and `// glslayout: host none`
says that there is none. The first member that differs is reported in both files. If no shader reads anything that
differs, the finding is a hint.

Fields with the names of the shader's members must be at the same offsets, with the same strides. Beyond that, each
scalar of the shader must meet a host scalar of its kind, and the elements of an array must have one size. The rule is
silent where the pair or the host's layout is in any doubt.

Where the host only lacks a gap, the fix adds `alignas` or padding fields to the host struct.)",
    .wrong = R"(// lamp.frag
layout(std140, binding = 0) uniform Lamp { float range; vec3 color; };
vec3 glow() { return color * range; }
// lamp.hpp
struct Lamp { float range; glm::vec3 color; };)",
    .right = R"(// lamp.frag
layout(std140, binding = 0) uniform Lamp { float range; vec3 color; };
vec3 glow() { return color * range; }
// lamp.hpp
struct Lamp { float range; alignas(16) glm::vec3 color; };)",
};

} // namespace glslayout

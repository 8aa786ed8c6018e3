#include "analysis/rules/rule.hpp"

namespace glslayout {

extern const Rule hostOrderUnspecified{
    .name = "host-order-unspecified",
    .severity = Severity::Information,
    .summary = "The Rust struct that fills a block lacks `#[repr(C)]`.",
    .explanation =
        R"(Without it, rustc may put the fields in any order, and does so to save padding. The struct's offsets are then unknown,
so `host-mismatch` cannot check them.

The rule is silent on a struct with one field, and on one that derives a trait such as `ShaderType` or `AsStd140`, which
writes the fields out under the shader's rules.)",
    .wrong = R"(// lamp.frag
layout(std140, binding = 0) uniform Lamp { vec3 color; float range; };
// lamp.rs
struct Lamp { color: [f32; 3], range: f32 })",
    .right = R"(// lamp.frag
layout(std140, binding = 0) uniform Lamp { vec3 color; float range; };
// lamp.rs
#[repr(C)]
struct Lamp { color: [f32; 3], range: f32 })",
};

} // namespace glslayout

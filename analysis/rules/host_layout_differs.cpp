#include "analysis/rules/rule.hpp"

namespace glslayout {

extern const Rule hostLayoutDiffers{
    .name = "host-layout-differs",
    .severity = Severity::Information,
    .summary = "The host's compiler lays out a struct of a shared header differently from the shader.",
    .explanation =
        R"(Both sides read the same declaration, but a C compiler aligns a plain vector or matrix like one of its scalars, pads no
array's elements, ends every struct with its tail padding, and gives `bool` one byte. The GPU then reads other bytes
than the host wrote. This is the check of `host-mismatch`, for a struct that is its own host struct: Clang reads the
header as the host does, with its aliases and `alignas` macros.

In a workspace with C or C++ files, a header counts as shared if a shader includes it, and it tests `__cplusplus`, includes
a file that does, or is included by a C or C++ file.

Where the host only lacks a gap, the fix inserts it as padding members, which moves nothing in the shader.)",
    .wrong = R"(// lamp.h
#ifdef __cplusplus
using vec3 = glm::vec3;
#endif
struct Lamp { float range; vec3 color; };
// lamp.frag
#include "lamp.h"
layout(std430, binding = 0) buffer Lamps { Lamp lamps[]; };)",
    .right = R"(// lamp.h
#ifdef __cplusplus
using vec3 = glm::vec3;
#endif
struct Lamp { vec3 color; float range; };
// lamp.frag
#include "lamp.h"
layout(std430, binding = 0) buffer Lamps { Lamp lamps[]; };)",
};

} // namespace glslayout

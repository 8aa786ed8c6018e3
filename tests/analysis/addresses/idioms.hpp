#pragma once

// A shader with the types and inputs that a few statements on addresses need.

#include "analysis/support/format.hpp"
#include "tests/analysis/oracle.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shader.hpp"

namespace glslayout::test::idioms {

inline constexpr std::string_view declarations = R"(#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
layout(buffer_reference, std430) buffer Quad { uvec4 v; };
layout(buffer_reference, std430, buffer_reference_align = 4) buffer Word { uint v; };
layout(buffer_reference, std430, buffer_reference_align = 16) buffer Pair { uint first; uint second; };
layout(buffer_reference, std430) buffer Swap { uint second; uint first; };
layout(push_constant) uniform Args { uint64_t base, other; uvec2 halves; uint n, skip; bool flag; Word word; Quad quad; Pair pair; };
layout(binding = 0) buffer Io { uvec4 result; uint64_t stored; Quad kept; uint counter; uint offsets[]; };
layout(constant_id = 0) const uint SPECIAL = 1;
layout(binding = 1, r32ui) uniform uimage2D ids;
shared uint64_t group, each[8];
shared uvec2 groupHalves;
const uint EVEN[3] = uint[](0, 16, 48), UNEVEN[3] = uint[](0, 32, 44);
struct Attribute { float scale; uint offset; };
const Attribute ATTRIBUTES[2] = {Attribute(1.0, 0), Attribute(2.0, 12)};
struct Span { uint64_t start; Quad items; };
void use(uint64_t address) { result = Quad(address).v; }
)";

inline UnitPtr shaderWith(std::string_view statements, std::string_view helpers = {}) {
    return analyseText(
        format("{}{}\nvoid main() {{ uint i = gl_GlobalInvocationID.x; {} }}", declarations, helpers, statements));
}

/// The rules that warn, glslang among them.
inline std::string warnings(std::string_view statements, std::string_view helpers = {}) {
    const UnitPtr unit = shaderWith(statements, helpers);
    std::string rules;
    for (const Finding& finding : diagnose(*unit)) {
        if (finding.isErrorOrWarning())
            append(rules, "{}{}", rules.empty() ? "" : " ",
                   finding.rule == "glslang" ? finding.message : std::string(finding.rule));
    }
    return rules;
}

inline void checkAll(std::string_view expected, std::initializer_list<std::string_view> cases) {
    for (const std::string_view statements : cases) {
        INFO(statements);
        CHECK(warnings(statements) == expected);
    }
}

} // namespace glslayout::test::idioms

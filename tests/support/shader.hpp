#pragma once

#include "analysis/unit/unit.hpp"

#include <map>

namespace glslayout::test {

/// Headers by name.
using Files = std::map<std::string, std::string, std::less<>>;

/// Analyses a text that may include `headers`. With no `#version` it is Vulkan GLSL 4.60 with the usual extensions.
UnitPtr analyseText(std::string text, UnitOptions options = {}, const Files& headers = {},
                    std::string path = "test.comp");

/// A text with a `^` before the character of interest.
struct Marked {
    explicit Marked(std::string marked);

    std::string text;
    std::uint32_t offset;
};

/// The block of this name. It throws if there is none.
const RecordLayout& blockNamed(const Unit& unit, std::string_view name);
/// The member at a path such as `Swarm.motes.drift`.
const MemberLayout& memberAt(const Unit& unit, std::string_view path);
/// The offsets of a block's members, as `a@0 b@16 c@?`.
std::string offsetsOf(const RecordLayout& layout);

} // namespace glslayout::test

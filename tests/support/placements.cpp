#include "tests/support/placements.hpp"

#include "analysis/support/format.hpp"

#include <algorithm>

namespace glslayout::test {
namespace {

void addPlacements(const SpirvTypes& types, const SpirvStruct& owner, const std::string& path, Placements& all) {
    for (const SpirvMember& member : owner.members) {
        const std::string name = format("{}.{}", path, member.name);
        std::string text =
            format("{} at {} matrix {}", name, member.offset.value_or(0), member.matrixStride.value_or(0));
        for (const SpirvArrayDimension& dimension : member.type.dimensions)
            append(text, " stride {}", dimension.stride.value_or(0));
        // The probe for a pointer stride is an array of that length.
        if (member.name.starts_with("strideOf"))
            append(text, " length {}", member.type.dimensions.at(0).length.value_or(0));
        all.insert(text);
        if (member.type.structId)
            addPlacements(types, *types.findStruct(*member.type.structId), name, all);
    }
}

} // namespace

Placements placementsIn(const SpirvTypes& types) {
    Placements all;
    for (const SpirvStruct& block : types.structs) {
        if (block.isBlock || block.name == "GlslayoutProbe")
            addPlacements(types, block, block.name, all);
    }
    return all;
}

std::vector<std::string> lostPlacements(const Placements& before, const Placements& after) {
    std::vector<std::string> lost;
    std::ranges::set_difference(before, after, std::back_inserter(lost));
    return lost;
}

} // namespace glslayout::test

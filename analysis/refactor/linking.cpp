#include "analysis/refactor/linking.hpp"

#include "analysis/refactor/reach.hpp"

#include <algorithm>

namespace glslayout {

bool isLinkedByOpenGl(const Unit& unit) {
    return !isVulkan(unit.target().env) && unit.target().stage != Stage::Compute;
}

bool isForVulkanAlone(const Unit& unit, const Record& record) {
    const auto needsVulkan = [](const Record* block) {
        const bool hasBinding = block->is(RecordKind::Uniform) || block->is(RecordKind::Buffer);
        return !hasBinding || block->set.isWritten() || block->packing == Packing::Scalar;
    };
    std::unordered_set<const Record*> blocks = holdersOf(unit, record);
    std::erase_if(blocks, [](const Record* holder) { return !holder->isMemoryBlock(); });
    const auto showsVulkan = [](const Record* block) {
        return block->is(RecordKind::PushConstant) || block->set.isWritten();
    };
    if (std::ranges::any_of(unit.globals.records, showsVulkan))
        return true;
    const std::optional<TargetEnv> configured = unit.options.env;
    return unit.target().stage == Stage::Compute || (configured && isVulkan(*configured)) ||
           std::ranges::all_of(blocks, needsVulkan);
}

bool areInOneFolder(const SourceFile& a, const SourceFile& b) {
    const auto folderOf = [](const SourceFile& file) {
        return std::string_view(file.path()).substr(0, file.path().size() - file.name().size());
    };
    return folderOf(a) == folderOf(b);
}

} // namespace glslayout

#include "analysis/reflection/device_features.hpp"

#include <algorithm>
#include <set>

namespace glslayout {
namespace {

/// Holds offsets and strides against Vulkan's "Offset and Stride Assignment", with the alignments of one packing.
class AlignmentCheck {
public:
    AlignmentCheck(const Unit& unit, Packing packing)
        : scratch_(unit.layouts.context()), packing_(packing), isRelaxed_(unit.target().env > TargetEnv::Vulkan10) {}

    bool allows(const RecordLayout& layout) {
        if (!seen_.insert(&layout).second)
            return true;
        std::uint64_t firstFree = 0;
        for (const MemberLayout* member : layout.membersByOffset()) {
            const std::uint64_t offset = member->offset.value_or(0);
            if (offset < firstFree || !allowsOffset(*member, offset) || !allowsContents(*member))
                return false;
            // Nothing may lie in the tail of a struct, an array or a matrix.
            if (member->record || member->stride)
                firstFree = roundUp(member->end().value_or(0), alignmentOf(*member, member->record));
        }
        return true;
    }

private:
    std::uint64_t alignmentOf(const TypeLayout& layout, const RecordLayout* record) {
        const bool isRowMajor = record ? record->isRowMajor : layout.innermost().isRowMajor;
        return scratch_.layOutType(*layout.type, packing_, isRowMajor).alignment.value_or(1);
    }

    bool allowsOffset(const TypeLayout& layout, std::uint64_t offset) {
        if (!isRelaxed_ || !layout.type->is(TypeKind::Vector))
            return offset % alignmentOf(layout, layout.innermost().record) == 0;
        return *layout.size <= 16 ? offset / 16 == (offset + *layout.size - 1) / 16 : offset % 16 == 0;
    }

    bool allowsContents(const TypeLayout& layout) {
        if (layout.stride && *layout.stride % alignmentOf(layout, layout.innermost().record) != 0)
            return false;
        return layout.element ? allowsContents(*layout.element) : !layout.record || allows(*layout.record);
    }

    Layouts scratch_;
    Packing packing_;
    /// From Vulkan 1.1, a vector only must not straddle 16 bytes.
    bool isRelaxed_;
    std::set<const RecordLayout*> seen_;
};

void addScalarSizes(const RecordLayout& layout, std::set<const RecordLayout*>& seen, std::set<std::uint32_t>& sizes) {
    for (const MemberLayout& member : layout.members) {
        const TypeLayout& inner = member.innermost();
        if (inner.type->scalar)
            sizes.insert(inner.type->scalar->size);
        else if (inner.record && seen.insert(inner.record).second)
            addScalarSizes(*inner.record, seen, sizes);
    }
}

struct FeatureNames {
    std::string_view scalarLayout;
    std::string_view eightBits;
    std::string_view sixteenBits;
};

FeatureNames featureNamesOf(RecordKind kind) {
    switch (kind) {
    case RecordKind::Uniform:
        return {"scalarBlockLayout", "uniformAndStorageBuffer8BitAccess", "uniformAndStorageBuffer16BitAccess"};
    case RecordKind::PushConstant: return {"scalarBlockLayout", "storagePushConstant8", "storagePushConstant16"};
    case RecordKind::Shared:
        return {"workgroupMemoryExplicitLayoutScalarBlockLayout", "workgroupMemoryExplicitLayout8BitAccess",
                "workgroupMemoryExplicitLayout16BitAccess"};
    default: return {"scalarBlockLayout", "storageBuffer8BitAccess", "storageBuffer16BitAccess"};
    }
}

} // namespace

std::vector<std::string_view> deviceFeaturesOf(const Unit& unit, const RecordLayout& block) {
    const RecordKind kind = block.record->recordKind;
    std::vector<std::string_view> features;
    if (!isVulkan(unit.target().env) || !block.size || !block.cause.empty() || kind == RecordKind::Heap)
        return features;
    const FeatureNames names = featureNamesOf(kind);
    if (!AlignmentCheck(unit, Packing::Std430).allows(block))
        features.push_back(names.scalarLayout);
    else if (kind == RecordKind::Uniform && !AlignmentCheck(unit, Packing::Std140).allows(block))
        features.emplace_back("uniformBufferStandardLayout");
    std::set<const RecordLayout*> seen;
    std::set<std::uint32_t> sizes;
    addScalarSizes(block, seen, sizes);
    if (sizes.contains(1))
        features.push_back(names.eightBits);
    if (sizes.contains(2))
        features.push_back(names.sixteenBits);
    return features;
}

} // namespace glslayout

#include "analysis/host/strides.hpp"

#include "analysis/addresses/expressions.hpp"

namespace glslayout {

Strides arrayStrides(const Unit& unit) {
    Strides strides;
    for (const Record* record : unit.globals.records) {
        for (const RecordLayout* layout : unit.layouts.of(*record)) {
            for (const MemberLayout& member : layout->members) {
                if (member.element && member.innermost().record && member.arrayStrides().back())
                    strides[member.innermost().record] = *member.arrayStrides().back();
            }
        }
    }
    return strides;
}

Strides pointerStrides(const Unit& unit) {
    Strides strides;
    for (const Function* function : unit.globals.functions) {
        const Body body = unit.bodyOf(*function);
        for (const Expr* expr : body.tree.expressions) {
            const Record* stepped = steppedType(*expr, body.bindings);
            const RecordLayout* block = stepped ? unit.layoutOf(*stepped) : nullptr;
            if (!block || !block->pointerStride)
                continue;
            strides[block] = *block->pointerStride;
            if (wrappedStruct(*block) && !block->members.front().element)
                strides[wrappedStruct(*block)] = *block->pointerStride;
        }
    }
    return strides;
}

Bytes uploadSize(const RecordLayout& layout, TargetEnv env) {
    if (!layout.size || layout.runtimeArray())
        return layout.size;
    const bool isOpenGlUniform = layout.record->is(RecordKind::Uniform) && !isVulkan(env);
    return roundUp(*layout.size, isOpenGlUniform ? 16 : layout.record->is(RecordKind::PushConstant) ? 4 : 1);
}

const RecordLayout* wrappedStruct(const RecordLayout& block) {
    const bool isAlone = block.members.size() == 1 && block.members.front().offset == 0U;
    return isAlone ? block.members.front().innermost().record : nullptr;
}

} // namespace glslayout

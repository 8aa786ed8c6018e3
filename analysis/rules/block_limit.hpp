#pragma once

#include "analysis/rules/rule.hpp"
#include "analysis/support/format.hpp"

namespace glslayout {

/// Reports the blocks of a kind that pass the user's limit, as warnings, or else what every device supports.
inline void checkBlockLimit(RuleContext& context, RecordKind kind, std::string_view memory,
                            std::optional<std::uint32_t> configured, std::uint32_t guaranteed) {
    const std::uint32_t limit = configured.value_or(guaranteed);
    for (const RecordLayout* block : context.blocks()) {
        const Record& record = *block->record;
        if (!record.is(kind) || block->size <= limit)
            continue;
        const std::string bound =
            configured ? format("the configured limit of {}", limit)
                       : format("the {} that every {} device supports", limit, nameOf(context.unit.target().env));
        context.report({
            .location = context.locate(record.token),
            .message = format("`{}` takes {} bytes of {}, more than {}", record.name, *block->size, memory, bound),
            .severity = configured ? Severity::Warning : Severity::Information,
        });
    }
}

} // namespace glslayout

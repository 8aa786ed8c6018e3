#pragma once

#include "analysis/rules/rule.hpp"

namespace glslayout {

/// Calls `check(context, layout, member)` for each member of each finished block, and of each struct that those use.
/// A struct's member is tried under each of its packings until `check` returns true, so it is reported once.
template <typename Check>
void checkMembers(RuleContext& context, Check check) {
    for (const Record* record : context.unit.globals.records) {
        const std::span<const RecordLayout* const> layouts = context.unit.layouts.of(*record);
        if (layouts.empty() || !record->isFinished())
            continue;
        for (const Member& member : record->members) {
            for (const RecordLayout* layout : layouts) {
                if (check(context, *layout, (*layout)[member]))
                    break;
            }
        }
    }
}

} // namespace glslayout

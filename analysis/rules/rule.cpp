#include "analysis/rules/rule.hpp"

#include <algorithm>

namespace glslayout {

#define RULE(name) extern const Rule name;
#include "analysis/rules/rule_list.inc"
#undef RULE

std::span<const Rule* const> allRules() {
    static constexpr std::array rules{
#define RULE(name) &(name),
#include "analysis/rules/rule_list.inc"
#undef RULE
    };
    return rules;
}

const Rule* findRule(std::string_view name) {
    const auto found = std::ranges::find(allRules(), name, &Rule::name);
    return found == allRules().end() ? nullptr : *found;
}

bool isFinished(const Record& record) {
    return record.cause.empty() &&
           std::ranges::all_of(record.members, [](const Member& member) { return member.declarator != nullptr; });
}

const std::vector<const RecordLayout*>& RuleContext::blocks() {
    if (!blocks_) {
        blocks_ = unit.blocks();
        std::erase_if(*blocks_, [](const RecordLayout* block) { return !isFinished(*block->record); });
    }
    return *blocks_;
}

const std::vector<Body>& RuleContext::bodies() {
    if (!bodies_) {
        bodies_.emplace().reserve(unit.globals.functions.size());
        for (const Function* function : unit.globals.functions)
            bodies_->push_back(unit.bodyOf(*function));
    }
    return *bodies_;
}

const Addresses& RuleContext::addresses() {
    if (!addresses_)
        addresses_ = hasReferenceTypes() ? analyseAddresses(unit, bodies()) : Addresses{};
    return *addresses_;
}

bool RuleContext::hasReferenceTypes() const {
    return std::ranges::any_of(unit.globals.records,
                               [](const Record* record) { return record->is(RecordKind::BufferReference); });
}

} // namespace glslayout

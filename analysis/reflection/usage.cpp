#include "analysis/reflection/usage.hpp"

#include <algorithm>

namespace glslayout {

bool Usage::uses(const Symbol& symbol) {
    const Record* block = symbol.asRecord();
    if (!block)
        return countsOf(symbol).mentions > 0;
    return block->instance ? uses(*block->instance)
                           : std::ranges::any_of(block->members, [&](const Member& member) { return uses(member); });
}

Usage::Counts Usage::countsOf(const Symbol& symbol) {
    if (!isCounted_ && unit_.entryPoint()) {
        for (std::vector pending{unit_.entryPoint()}; !pending.empty();) {
            const Function& function = *pending.back();
            pending.pop_back();
            count(unit_.bodyOf(function), pending);
        }
    }
    isCounted_ = true;
    const auto found = counts_.find(&symbol);
    return found == counts_.end() ? Counts() : found->second;
}

void Usage::count(const Body& body, std::vector<const Function*>& pending) {
    for (const Mention& mention : body.bindings.mentions) {
        if (!mention.symbol || !mention.symbol->isGlobal)
            continue;
        const Function* callee = mention.symbol->asFunction();
        if (++counts_[mention.symbol].mentions == 1 && callee && callee->hasBody())
            pending.push_back(callee);
    }
    for (const Expr* expr : body.tree.expressions) {
        if (!expr->changesLeft() || expr->operands.empty())
            continue;
        const Expr* target = &expr->left();
        while (target->kind == ExprKind::Member || target->kind == ExprKind::Index)
            target = &target->left();
        if (const Symbol* symbol = body.bindings[*target].symbol; symbol && symbol->isGlobal)
            ++counts_[symbol].assignments;
    }
}

} // namespace glslayout

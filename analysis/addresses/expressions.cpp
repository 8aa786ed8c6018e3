#include "analysis/addresses/expressions.hpp"

namespace glslayout {

bool isReferenceCast(const Expr& expr, const Bindings& bindings) {
    return expr.kind == ExprKind::Call && expr.operands.size() == 2 && bindings[expr.left()].isType &&
           bindings[expr].type->is(TypeKind::Reference);
}

const Record* steppedType(const Expr& expr, const Bindings& bindings) {
    using enum TokenKind;
    const TokenKind operation = expr.operation;
    const bool isArithmetic = expr.kind == ExprKind::Index ||
                              (expr.kind == ExprKind::Binary && (operation == Plus || operation == Minus)) ||
                              (expr.kind == ExprKind::Assign && (operation == PlusEqual || operation == MinusEqual));
    if (!isArithmetic || expr.operands.size() != 2)
        return nullptr;
    // The index in `array[...]` is never the reference.
    for (const Expr* operand : expr.operands.first(expr.kind == ExprKind::Index ? 1 : 2)) {
        const ExprFacts& facts = bindings[*operand];
        if (!facts.isType && facts.type->is(TypeKind::Reference))
            return facts.type->record;
    }
    return nullptr;
}

} // namespace glslayout

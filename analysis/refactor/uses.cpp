#include "analysis/refactor/uses.hpp"

#include "analysis/refactor/reach.hpp"

#include <algorithm>

namespace glslayout {
namespace {

using enum TokenKind;

/// Visits the global declarations, and the body of each function that holds a token which `isClue` accepts.
template <typename IsClue, typename Visit>
void visitCode(const Unit& unit, IsClue isClue, Visit visit) {
    visit(unit.tree, unit.globals);
    for (const Function* function : unit.globals.functions) {
        const TokenRange range = function->declaration->body;
        const Token* tokens = unit.stream.tokens.data();
        if (std::any_of(tokens + range.begin, tokens + range.end, isClue)) {
            const Body body = unit.bodyOf(*function);
            visit(body.tree, body.bindings);
        }
    }
}

auto spells(std::string_view name) {
    return [hash = Name::of(name).hash](const Token& token) { return token.hash == hash; };
}

bool holdsStruct(const Type& type, const Record& record) {
    const Type& inner = type.innermost();
    if (!inner.is(TypeKind::Record))
        return false;
    return inner.record == &record ||
           (inner.record->depth > record.depth && std::ranges::count(recordsWithin(*inner.record), &record) > 0);
}

bool mayHaveEffects(const Expr& expr, const Bindings& bindings) {
    const Symbol* callee = expr.kind == ExprKind::Call ? bindings[expr].symbol : nullptr;
    return expr.changesLeft() || (callee && callee->asFunction()) ||
           std::ranges::any_of(expr.operands, [&](const Expr* operand) { return mayHaveEffects(*operand, bindings); });
}

Construction constructionOf(std::span<const Expr* const> arguments, const Bindings& bindings) {
    Construction construction;
    bool hasEffects = false;
    std::size_t varying = 0;
    for (const Expr* argument : arguments) {
        construction.arguments.push_back(argument->range);
        hasEffects |= mayHaveEffects(*argument, bindings);
        varying += bindings[*argument].value ? 0 : 1;
    }
    construction.isOrderSensitive = hasEffects && varying > 1;
    return construction;
}

/// A list has no type of its own: it takes that of the variable, element or member that it initializes.
void findLists(const Expr& list, const Type& type, const Record& record, const Bindings& bindings, StructUses& uses) {
    if (list.kind != ExprKind::List)
        return;
    const bool isStruct = type.is(TypeKind::Record);
    if (isStruct && type.record == &record)
        uses.constructions.push_back(constructionOf(list.operands, bindings));
    for (std::size_t i = 0; i < list.operands.size(); ++i) {
        if (type.is(TypeKind::Array))
            findLists(*list.operands[i], *type.element, record, bindings, uses);
        else if (isStruct && i < type.record->members.size())
            findLists(*list.operands[i], *type.record->members[i].type, record, bindings, uses);
    }
}

} // namespace

StructUses usesOfStruct(const Unit& unit, const Record& record) {
    const Name name = Name::of(record.name);
    const auto startsCall = [&](const Token& token) { return token.name() == name && (&token)[1].kind == LeftParen; };
    const auto isClue = [&](const Token& token) {
        const TokenKind next = (&token)[1].kind;
        if (token.kind == EqualEqual || token.kind == NotEqual)
            return next != Numeral;
        return startsCall(token) || (token.kind == Equal && next == LeftBrace);
    };
    StructUses uses;
    std::ptrdiff_t parsedCalls = 0;
    visitCode(unit, isClue, [&](const SyntaxTree& tree, const Bindings& bindings) {
        for (const Expr* expr : tree.expressions) {
            if (expr->kind == ExprKind::Call) {
                const ExprFacts& callee = bindings[expr->left()];
                parsedCalls += startsCall(unit.stream[expr->left().token]) ? 1 : 0;
                if (callee.isType && callee.type == record.type)
                    uses.constructions.push_back(constructionOf(expr->arguments(), bindings));
            } else if (expr->kind == ExprKind::Binary &&
                       (expr->operation == EqualEqual || expr->operation == NotEqual)) {
                uses.isCompared |= holdsStruct(*bindings[expr->left()].type, record);
            }
        }
        for (const Symbol* symbol : bindings.declared) {
            if (symbol && symbol->declarator && symbol->declarator->initializer)
                findLists(*symbol->declarator->initializer, *symbol->type, record, bindings, uses);
        }
    });
    uses.isHalfTyped = parsedCalls < std::ranges::count_if(unit.stream.tokens, startsCall);
    return uses;
}

bool isAccessed(const Unit& unit, const Member& member) {
    bool isFound = false;
    visitCode(unit, spells(member.name), [&](const SyntaxTree& /*tree*/, const Bindings& bindings) {
        isFound |= std::ranges::any_of(
            bindings.mentions, [&](const Mention& mention) { return mention.expr && mention.symbol == &member; });
    });
    return isFound;
}

std::uint32_t lengthInUse(const Unit& unit, const Member& member, std::uint32_t dimension) {
    std::int64_t highest = 0;
    visitCode(unit, spells(member.name), [&](const SyntaxTree& tree, const Bindings& bindings) {
        for (const Expr* expr : tree.expressions) {
            const Expr* array = expr;
            std::uint32_t indices = 0;
            for (; array->kind == ExprKind::Index && array->operands.size() == 2; array = &array->left())
                ++indices;
            if (indices == dimension + 1 && bindings[*array].symbol == &member)
                highest = std::max(highest, bindings[expr->right()].integer().value_or(0));
        }
    });
    return static_cast<std::uint32_t>(std::min<std::int64_t>(highest, INT32_MAX - 1) + 1);
}

} // namespace glslayout

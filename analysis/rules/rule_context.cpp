#include "analysis/rules/rule_context.hpp"

#include "analysis/addresses/expressions.hpp"
#include "analysis/unit/limit_breaches.hpp"

#include <algorithm>

namespace glslayout {
namespace {

bool spellsReferenceCast(const Unit& unit) {
    return std::ranges::adjacent_find(unit.stream.tokens, [&](const Token& name, const Token& next) {
               if (next.kind != TokenKind::LeftParen || name.kind != TokenKind::Identifier)
                   return false;
               const Symbol* symbol = unit.globals.globals.find(name.name()).symbol;
               return symbol && symbol->asRecord() && symbol->type->is(TypeKind::Reference);
           }) != unit.stream.tokens.end();
}

/// Judges by the tokens alone, which spares parsing most bodies.
bool mayBeNotable(const TokenStream& stream, TokenRange body, bool hasReferences) {
    if (mayPassLimit(stream, body))
        return true;
    const auto isLength = [](const Token& dot, const Token& name) {
        return dot.kind == TokenKind::Dot && name.text() == "length";
    };
    const auto tokens = std::span(stream.tokens).subspan(body.begin, body.end - body.begin);
    return hasReferences && (!stream.hasVersion || stream.hasExtension("GL_EXT_buffer_reference2") ||
                             std::ranges::adjacent_find(tokens, isLength) != tokens.end());
}

bool isNotable(const Unit& unit, const Body& body) {
    return passesLimit(unit, body) || std::ranges::any_of(body.tree.expressions, [&](const Expr* expr) {
               return (expr->kind == ExprKind::Call && expr->left().kind == ExprKind::Member) ||
                      steppedType(*expr, body.bindings);
           });
}

} // namespace

const std::vector<const RecordLayout*>& RuleContext::blocks() {
    if (!blocks_) {
        blocks_ = unit.blocks();
        std::erase_if(*blocks_, [](const RecordLayout* block) { return !block->record->isFinished(); });
    }
    return *blocks_;
}

const std::vector<Body>& RuleContext::notableBodies() {
    if (!notableBodies_) {
        notableBodies_.emplace();
        const bool hasReferences = hasReferenceTypes();
        hasCasts_ = hasReferences && spellsReferenceCast(unit);
        for (const Function* function : unit.globals.functions) {
            if (!hasCasts_ && !mayBeNotable(unit.stream, function->declaration->body, hasReferences))
                continue;
            // Dropping the rest at once keeps both the memory and the cache.
            if (Body body = unit.bodyOf(*function); hasCasts_ || isNotable(unit, body))
                notableBodies_->push_back(std::move(body));
        }
    }
    return *notableBodies_;
}

const Addresses& RuleContext::addresses() {
    if (!addresses_) {
        const std::vector<Body>& parsed = notableBodies();
        addresses_ = hasCasts_ ? analyseAddresses(unit, parsed) : Addresses{};
    }
    return *addresses_;
}

const std::vector<const Unit*>& RuleContext::otherStages() {
    if (!otherStages_)
        otherStages_ = findStages_ ? findStages_() : std::vector<const Unit*>();
    return *otherStages_;
}

bool RuleContext::hasReferenceTypes() const {
    return std::ranges::any_of(unit.globals.records,
                               [](const Record* record) { return record->is(RecordKind::BufferReference); });
}

} // namespace glslayout

#include "analysis/queries/occurrences.hpp"

#include "analysis/queries/written_text.hpp"
#include "analysis/semantics/vocabulary.hpp"

#include <algorithm>

namespace glslayout {
namespace {

using Doubt = Occurrence::Doubt;
using Role = Occurrence::Role;

bool needsDot(const Symbol& symbol) {
    return symbol.asMember() && symbol.asMember()->owner->hasOwnScope();
}

/// Fills in the occurrences that lie in one syntax tree.
class TreeReader {
public:
    TreeReader(const Unit& unit, const SyntaxTree& tree, const Bindings& bindings, std::string_view name,
               std::span<Occurrence> occurrences)
        : unit_(unit), tree_(tree), bindings_(bindings), name_(Name::of(name)), occurrences_(occurrences) {}

    void read() {
        for (const Mention& mention : bindings_.mentions) {
            if (Occurrence* occurrence = at(mention.token))
                readMention(*occurrence, mention);
        }
        for (const LocalName& local : bindings_.locals) {
            if (Occurrence* occurrence = at(local.symbol->token); occurrence && occurrence->scopeEnd == noToken)
                occurrence->scopeEnd = local.scope.end;
        }
        // Operands come before their call, so the call's overload replaces what was recorded for its callee.
        for (const Expr* expr : tree_.expressions) {
            if (expr->kind == ExprKind::Name || expr->kind == ExprKind::Member)
                readUnbound(*expr);
            else if (expr->kind == ExprKind::Call && expr->left().kind == ExprKind::Name)
                readCall(*expr);
            else if (expr->kind != ExprKind::Error && expr->changesLeft())
                markWritten(expr->left());
        }
    }

private:
    Occurrence* at(TokenIndex token) const {
        if (unit_.stream[token].name() != name_)
            return nullptr;
        const auto found = std::ranges::lower_bound(occurrences_, token, {}, &Occurrence::token);
        return found != occurrences_.end() && found->token == token ? &*found : nullptr;
    }

    void readMention(Occurrence& occurrence, const Mention& mention) const {
        const Symbol& symbol = *mention.symbol;
        occurrence = {.token = mention.token,
                      .symbol = symbol.token,
                      .scopeEnd = mention.expr ? noToken : scopeEndOf(symbol),
                      .kind = symbol.kind,
                      .role = mention.expr ? Role::Read : Role::Declaration,
                      .isLocal = !symbol.isGlobal,
                      .needsDot = needsDot(symbol)};
    }

    /// For a member or a parameter.
    TokenIndex scopeEndOf(const Symbol& symbol) const {
        if (needsDot(symbol))
            return symbol.asMember()->owner->syntax->braces.end;
        if (symbol.kind == SymbolKind::Parameter)
            return globalDeclarationAround(unit_, symbol.token)->range.end;
        return noToken;
    }

    void readUnbound(const Expr& expr) const {
        Occurrence* occurrence = at(expr.token);
        if (!occurrence || occurrence->symbol != noToken)
            return;
        if (expr.kind == ExprKind::Name)
            occurrence->doubt = bindings_[expr].isType ? Doubt::None : Doubt::Undeclared;
        else
            occurrence->doubt = mayBeUnknownRecord(expr.left()) ? Doubt::UnknownObject : Doubt::None;
    }

    /// Whether an expression's type is unknown, and could be a user-defined struct or block.
    bool mayBeUnknownRecord(const Expr& expr) const {
        if (!bindings_[expr].type->innermost().is(TypeKind::Unknown))
            return false;
        const auto anyOf = [&](std::span<const Expr* const> operands) {
            return std::ranges::any_of(operands, [&](const Expr* operand) { return mayBeUnknownRecord(*operand); });
        };
        switch (expr.kind) {
        case ExprKind::Name: return !unit_.stream[expr.token].text().starts_with("gl_");
        case ExprKind::Call: {
            const std::string_view callee = unit_.stream[expr.left().token].text();
            if (callee == "nonuniformEXT" || callee.starts_with("subgroup"))
                return anyOf(expr.arguments());
            return bindings_[expr.left()].symbol || !isBuiltInFunction(callee);
        }
        case ExprKind::Member: return bindings_[expr].symbol || mayBeUnknownRecord(expr.left());
        case ExprKind::Index:
        case ExprKind::Prefix: return mayBeUnknownRecord(expr.left());
        case ExprKind::Error: return true;
        default: return anyOf(expr.operands);
        }
    }

    void readCall(const Expr& call) const {
        Occurrence* occurrence = at(call.left().token);
        const Symbol* callee = bindings_[call.left()].symbol;
        if (!occurrence || (callee && !callee->asFunction()))
            return;
        const bool mayBeBuiltIn = isBuiltInFunction(name_.text);
        std::size_t candidates = 0;
        const Symbol* last = callee ? unit_.globals.globals.find(name_).symbol : nullptr;
        for (const Function* overload = last ? last->asFunction() : nullptr; overload; overload = overload->previous)
            candidates += std::size_t{overload->parameters.size() == call.arguments().size()};
        if (mayBeBuiltIn && candidates == 0) {
            *occurrence = {.token = occurrence->token};
        } else if (callee) {
            const Symbol* chosen = bindings_[call].symbol;
            if (!chosen || ((mayBeBuiltIn || candidates > 1) && !matchesExactly(*chosen->asFunction(), call)))
                occurrence->doubt = Doubt::UnknownOverload;
        }
    }

    bool matchesExactly(const Function& function, const Expr& call) const {
        return std::ranges::equal(function.parameters, call.arguments(),
                                  [&](const Symbol* parameter, const Expr* argument) {
                                      return isSameType(*parameter->type, *bindings_[*argument].type);
                                  });
    }

    void markWritten(const Expr& place) const {
        const bool isNamed = place.kind == ExprKind::Name || place.kind == ExprKind::Member;
        if (Occurrence* occurrence = isNamed ? at(place.token) : nullptr)
            occurrence->role = Role::Write;
        // Writing through a reference leaves the reference as it is.
        const bool isPart = place.kind == ExprKind::Member || place.kind == ExprKind::Index;
        if (isPart && !bindings_[place.left()].type->is(TypeKind::Reference))
            markWritten(place.left());
    }

    const Unit& unit_;
    const SyntaxTree& tree_;
    const Bindings& bindings_;
    Name name_;
    std::span<Occurrence> occurrences_;
};

} // namespace

std::vector<Occurrence> occurrencesOf(const Unit& unit, std::string_view name) {
    const Name wanted = Name::of(name);
    std::vector<Occurrence> occurrences;
    for (const Token& token : unit.stream.tokens) {
        if (token.name() == wanted)
            occurrences.push_back(
                {.token = static_cast<TokenIndex>(&token - unit.stream.tokens.data()), .doubt = Doubt::Unparsed});
    }
    TreeReader(unit, unit.tree, unit.globals, name, occurrences).read();
    const Function* lastRead = nullptr;
    for (Occurrence& occurrence : occurrences) {
        const Function* function = unit.functionAround(occurrence.token);
        if (function && std::exchange(lastRead, function) != function) {
            const Body body = unit.bodyOf(*function);
            TreeReader(unit, body.tree, body.bindings, name, occurrences).read();
        }
        if (occurrence.doubt == Doubt::Unparsed && isLayoutQualifierPlace(unit.stream.tokens, occurrence.token))
            occurrence.doubt = Doubt::None;
    }
    return occurrences;
}

const Occurrence& occurrenceAt(std::span<const Occurrence> occurrences, TokenIndex token) {
    return *std::ranges::lower_bound(occurrences, token, {}, &Occurrence::token);
}

const Declaration* globalDeclarationAround(const Unit& unit, TokenIndex token) {
    const std::vector<const Declaration*>& declarations = unit.tree.declarations;
    const auto next = std::ranges::upper_bound(declarations, token, {},
                                               [](const Declaration* declaration) { return declaration->range.end; });
    return next != declarations.end() && (*next)->range.contains(token) ? *next : nullptr;
}

} // namespace glslayout

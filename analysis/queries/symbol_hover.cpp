// Hovers of the user's own symbols and macros.

#include "analysis/preprocessor/predefined.hpp"
#include "analysis/queries/comments.hpp"
#include "analysis/queries/declaration_text.hpp"
#include "analysis/queries/name_hover.hpp"
#include "analysis/queries/signatures.hpp"
#include "analysis/queries/typing.hpp"
#include "analysis/queries/written_text.hpp"
#include "analysis/semantics/layout_qualifiers.hpp"
#include "analysis/support/text.hpp"

namespace glslayout {
namespace {

std::optional<Resource> resourceOf(const Unit& unit, const Symbol& symbol) {
    const auto has = [&](LayoutId id) { return findLayoutQualifier(unit.stream, symbol.declaration->qualifiers, id); };
    if (!symbol.isGlobal || symbol.asMember() || !symbol.declaration || !(has(LayoutId::Binding) || has(LayoutId::Set)))
        return std::nullopt;
    const Record* record = symbol.type->innermost().record;
    const Symbol* declared = record && record->instance == &symbol ? record : &symbol;
    const std::vector<Resource> resources = reflect(unit).resources;
    const auto found = std::ranges::find(resources, declared, &Resource::symbol);
    return found == resources.end() ? std::nullopt : std::optional(*found);
}

/// Nothing unless the word starts a use of a macro in ordinary text.
std::optional<TokenRange> expansionOf(const TokenStream& stream, const SourceFile& file, const Token& word) {
    const auto use = std::ranges::find_if(stream.expansions, [&](const Location& expansion) {
        return expansion.file == &file && expansion.span.begin == word.offset;
    });
    if (use == stream.expansions.end() || !directiveAround(file, word).empty())
        return std::nullopt;
    const auto isFromUse = [&](const Token& token) {
        const Origin& origin = stream.origins[token.origin];
        return origin.kind != Origin::Kind::Source && &stream.expansions[origin.expansion] == &*use;
    };
    const auto first = std::ranges::find_if(stream.tokens, isFromUse);
    const auto end = std::find_if_not(first, stream.tokens.end(), isFromUse);
    return TokenRange{static_cast<TokenIndex>(first - stream.tokens.begin()),
                      static_cast<TokenIndex>(end - stream.tokens.begin())};
}

/// `1 + 2` has no value of its own in `1 + 2 * x`, and rightly gets none.
std::string valueOf(const Unit& unit, TokenRange range) {
    const Cursor cursor(unit, range.begin);
    for (const Expr* expr : cursor.tree().expressions) {
        const ExprFacts& facts = cursor.bindings()[*expr];
        if (expr->range.begin == range.begin && expr->range.end == range.end && expr->kind != ExprKind::Literal &&
            facts.value && facts.value->specialization == Specialization::None)
            return spellValue(*facts.type, facts.value->components);
    }
    return {};
}

bool isUndefinedInCondition(const Unit& unit, std::span<const Token> directive, const Token& word) {
    return !directive.empty() && &word != directive.data() &&
           isOneOf(directive[0].text(), {"if", "ifdef", "ifndef", "elif", "undef"}) &&
           !findWord(WordKind::Preprocessor, word.text()) && !predefinedValue(word.text(), unit.target());
}

} // namespace

SymbolHover symbolHover(const Unit& unit, const Symbol& symbol, bool isOverloadKnown) {
    SymbolHover hover{.symbol = &symbol, .resource = resourceOf(unit, symbol)};
    if (symbol.asFunction())
        hover.overloads = overloadsNamed(unit, Name::of(symbol.name));
    hover.isOverloadUnknown = !isOverloadKnown && hover.overloads.size() > 1;
    if (!hover.isOverloadUnknown)
        hover.comment = commentOn(unit, symbol);
    return hover;
}

std::optional<MacroHover> macroHoverAt(const Unit& unit, const SourceFile& file, const Token& word) {
    const std::span<const Token> directive = directiveAround(file, word);
    if (isDefine(directive) && &word != directive.data() && isMacroParameter(directive, word))
        return MacroHover{.name = word.text(), .owner = directive[1].text()};
    const Macro* macro = mayNameSomething(file, word) ? macroMeantBy(unit.stream, file, word) : nullptr;
    if (!macro)
        return isUndefinedInCondition(unit, directive, word) ? std::optional(MacroHover{word.text()}) : std::nullopt;
    MacroHover hover{.name = word.text(), .macro = macro, .comment = commentOn(*macro)};
    // A call that is not closed yet has not been expanded.
    if (unit.stream.spelledFrom(file, word.offset).empty())
        hover.expansion = expansionOf(unit.stream, file, word);
    if (hover.expansion && !hover.expansion->empty())
        hover.value = valueOf(unit, *hover.expansion);
    return hover;
}

} // namespace glslayout

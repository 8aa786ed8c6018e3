#include "analysis/queries/declaration_text.hpp"
#include "analysis/support/wording.hpp"
#include "server/render/hover.hpp"
#include "server/render/layout_text.hpp"

#include <algorithm>

namespace glslayout {
namespace {

constexpr std::size_t mostOverloads = 8;

void addOverloadCount(Page& page, std::size_t count) {
    if (count > 0)
        page.line(format("It has {}.", counted(count, "more overload")));
}

void addOverloads(Page& page, const TokenStream& stream, std::span<const Function* const> overloads) {
    const std::size_t shown = std::min(overloads.size(), mostOverloads);
    std::string lines;
    for (const Function* function : overloads.first(shown))
        appendItem(lines, "\n", spellDeclaration(stream, *function));
    page.code(std::move(lines));
    addOverloadCount(page, overloads.size() - shown);
}

/// `combined image sampler · set 0 · binding 3`.
std::string describeResource(const Resource& resource, TargetEnv env) {
    std::string text(nameOf(resource.kind));
    std::ranges::replace(text, '_', ' ');
    if (isVulkan(env))
        appendFact(text, "set " + describeBytes(resource.set));
    if (resource.binding.isWritten())
        appendFact(text, "binding " + describeBytes(resource.binding.value));
    return text;
}

std::string describeSupport(const Support& support, const Target& target) {
    switch (support.state) {
    case Support::State::Ready: return support.extension.empty() ? "" : format("From `{}`.", support.extension);
    case Support::State::NeedsExtension: return format("Needs `{}`, which is not enabled.", support.extension);
    default:
        return format("glslang does not have it in this shader: stage {}, version {}{}, for {}.", nameOf(target.stage),
                      target.version, target.profile == Profile::Es ? " es" : "", nameOf(target.env));
    }
}

/// Its value, or else its initializer. Empty for what is no constant.
std::string spellConstant(const TokenStream& stream, const Symbol& symbol) {
    if (symbol.value)
        return spellValue(*symbol.type, symbol.value->components);
    const Expr* initializer = symbol.declarator ? symbol.declarator->initializer : nullptr;
    if (!initializer || symbol.declaration->qualifiers.storage != TokenKind::Const)
        return {};
    return spellTokens(std::span(stream.tokens).subspan(initializer->range.begin, initializer->range.size()));
}

} // namespace

void addDeclaration(Page& page, const Unit& unit, const SymbolHover& hover) {
    if (hover.isOverloadUnknown)
        return addOverloads(page, unit.stream, hover.overloads);
    const Symbol& symbol = *hover.symbol;
    const std::string value = hover.hasSeveralValues ? "" : spellConstant(unit.stream, symbol);
    page.code(spellDeclaration(unit.stream, symbol) + (value.empty() ? "" : " = " + value));
    if (!value.empty() && symbol.value && symbol.value->specialization != Specialization::None)
        page.line("That is its default. Specialization can change it.");
    if (!symbol.value && symbol.kind == SymbolKind::Variable && !symbol.cause.empty())
        page.line(format("Its value is unknown: {}.", symbol.cause));
    addOverloadCount(page, hover.overloads.empty() ? 0 : hover.overloads.size() - 1);
}

void addSymbolNotes(Page& page, const Unit& unit, const SymbolHover& hover) {
    if (hover.resource)
        page.line(describeResource(*hover.resource, unit.target().env));
    // In a code block, nothing that the user wrote can read as Markdown.
    page.table(hover.comment);
}

void addMacro(Page& page, const Unit& unit, const MacroHover& hover) {
    if (!hover.macro) {
        page.code(std::string(hover.name));
        page.line(hover.owner.empty() ? "No macro of this name is defined here."
                                      : format("A parameter of the macro `{}`.", hover.owner));
        return;
    }
    page.code(spellDefinition(*hover.macro));
    page.table(hover.comment);
    if (hover.macro->definition.file == unit.stream.preamble.get())
        page.line("It comes from the settings, the build or the engine, and not from a file.");
    if (const std::optional<TokenRange> range = hover.expansion) {
        const std::string text =
            spellTokens(std::span(unit.stream.tokens).subspan(range->begin, range->end - range->begin));
        if (text != spellTokens(hover.macro->body)) {
            page.line(text.empty() ? "Here it expands to nothing." : "Here it expands to:");
            page.code(text);
        }
        if (!hover.value.empty() && hover.value != text)
            page.line(format("Its value is `{}`.", hover.value));
    }
}

void addLanguageName(Page& page, const Unit& unit, const LanguageHover& hover) {
    std::string lines;
    for (const std::string& line : hover.code)
        appendItem(lines, "\n", line);
    page.code(std::move(lines));
    page.line(hover.meaning);
    if (!hover.value.empty())
        page.line(format("Here it is {}.", hover.value));
    addOverloadCount(page, hover.otherOverloads);
    page.line(describeSupport(hover.support, unit.target()));
}

} // namespace glslayout

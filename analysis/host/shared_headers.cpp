#include "analysis/host/shared_headers.hpp"

#include "analysis/preprocessor/unconditional_text.hpp"
#include "analysis/support/text.hpp"

#include <set>

namespace glslayout {
namespace {

bool asksForCpp(const SourceFile& file) {
    return std::ranges::any_of(file.directives(), [&](std::uint32_t hash) {
        return std::ranges::count(file.directiveAt(hash), "__cplusplus", &Token::text) > 0;
    });
}

/// Some projects name GLSL-only headers `.h`. A shared one has an `#if`, or an include that tests `__cplusplus`.
bool isNamedForC(const TokenStream& stream, const SourceFile& file, bool hasConditionals) {
    const std::string_view extension = file.name().substr(file.name().rfind('.') + 1);
    if (extension != "h")
        return isOneOf(extension, {"hh", "hpp", "hxx", "inl"});
    return hasConditionals || std::ranges::any_of(stream.includes, [&](const Include& include) {
               return include.location.file == &file && include.file && asksForCpp(*include.file);
           });
}

bool hasGlslOnlyText(const SourceFile& file, const UnconditionalText& unconditional) {
    const auto startsGlsl = [&](const Token& token, const Token& next) {
        const bool isGlsl = (token.kind == TokenKind::Layout && next.kind == TokenKind::LeftParen) ||
                            (token.kind == TokenKind::Hash && isOneOf(next.text(), {"extension", "version"})) ||
                            (token.kind >= TokenKind::Uniform && token.kind <= TokenKind::InOut && isName(next.kind));
        return isGlsl && unconditional.covers(file.spanOf(token));
    };
    return std::ranges::adjacent_find(file.tokens(), startsGlsl) != file.tokens().end();
}

/// The parts of one file that a C compiler is sure to read.
struct SharedText {
    /// Projects switch on macros of their own, so any condition may hide text from C.
    UnconditionalText unconditional;
    /// Uses of macros that expand to nothing in GLSL, and so are likely `alignas` in C++.
    std::set<Span> emptyMacroUses;

    bool holds(Span declaration) const {
        const auto use = emptyMacroUses.lower_bound({declaration.begin, declaration.begin});
        return unconditional.covers(declaration) && (use == emptyMacroUses.end() || !use->touches(declaration));
    }
};

std::unordered_map<const SourceFile*, SharedText> textSharedWithC(const TokenStream& stream) {
    std::unordered_map<const SourceFile*, SharedText> shared;
    for (const SourcePtr& file : stream.files) {
        UnconditionalText text(*file);
        if (asksForCpp(*file) || (isNamedForC(stream, *file, text.hasGaps()) && !hasGlslOnlyText(*file, text)))
            shared.emplace(file.get(), SharedText{std::move(text)});
    }
    for (const MacroMention& mention : stream.macroMentions) {
        const auto text = mention.macro->body.empty() ? shared.find(mention.location.file) : shared.end();
        if (text != shared.end())
            text->second.emptyMacroUses.insert(mention.location.span);
    }
    return shared;
}

} // namespace

std::vector<const Record*> structsSharedWithC(const Unit& unit) {
    const std::unordered_map<const SourceFile*, SharedText> shared = textSharedWithC(unit.stream);
    if (shared.empty())
        return {};
    std::vector<const Record*> structs;
    for (const Record* record : unit.globals.records) {
        const Location place = unit.stream.locate(record->declaration->range);
        const auto text = shared.find(place.file);
        if (record->is(RecordKind::Struct) && text != shared.end() && text->second.holds(place.span))
            structs.push_back(record);
    }
    return structs;
}

} // namespace glslayout

#include "analysis/host/shared_headers.hpp"

#include "analysis/support/text.hpp"

namespace glslayout {
namespace {

std::string_view wordAt(std::span<const Token> directive, std::size_t index) {
    return index < directive.size() ? directive[index].text() : "";
}

/// `#ifndef NAME` or `#if !defined(NAME)`, and then `#define NAME`.
bool isIncludeGuard(std::span<const Token> condition, std::span<const Token> next) {
    return (wordAt(condition, 0) == "ifndef" || wordAt(condition, 1) == "!") && wordAt(next, 0) == "define" &&
           std::ranges::find(condition, wordAt(next, 1), &Token::text) != condition.end();
}

/// The text that every compiler reads. Projects switch on macros of their own, so any condition may hide text from C.
std::vector<Span> unconditionalText(const SourceFile& file) {
    const auto end = static_cast<std::uint32_t>(file.text().size());
    std::vector<Span> spans{{0, end}};
    std::size_t depth = 0;
    const std::span<const std::uint32_t> hashes = file.directives();
    for (std::size_t i = 0; i < hashes.size(); ++i) {
        const std::span<const Token> line = file.directiveAt(hashes[i]);
        const std::uint32_t offset = file.tokens()[hashes[i]].offset;
        if (isOneOf(wordAt(line, 0), {"if", "ifdef", "ifndef"})) {
            if (depth == 0 && i + 1 < hashes.size() && isIncludeGuard(line, file.directiveAt(hashes[i + 1])))
                continue;
            if (depth++ == 0)
                spans.back().end = offset;
        } else if (wordAt(line, 0) == "endif" && depth > 0) {
            if (--depth == 0)
                spans.push_back({offset, end});
        }
    }
    return spans;
}

bool covers(std::span<const Span> spans, Span inner) {
    const auto found = std::ranges::upper_bound(spans, inner.begin, {}, &Span::end);
    return found != spans.end() && found->begin <= inner.begin && inner.end <= found->end;
}

bool asksForCpp(const SourceFile& file) {
    return std::ranges::any_of(file.directives(), [&](std::uint32_t hash) {
        return std::ranges::count(file.directiveAt(hash), "__cplusplus", &Token::text) > 0;
    });
}

/// Some projects call all their GLSL headers `.h`. A shared one switches on the language, or has an include do that.
bool isNamedForC(const TokenStream& stream, const SourceFile& file, bool hasConditionals) {
    const std::string_view extension = file.name().substr(file.name().rfind('.') + 1);
    if (extension != "h")
        return isOneOf(extension, {"hh", "hpp", "hxx", "inl"});
    return hasConditionals || std::ranges::any_of(stream.includes, [&](const Include& include) {
               return include.location.file == &file && include.file && asksForCpp(*include.file);
           });
}

bool hasGlslOnlyText(const SourceFile& file, std::span<const Span> unconditional) {
    const auto startsGlsl = [&](const Token& token, const Token& next) {
        const bool isGlsl = (token.kind == TokenKind::Layout && next.kind == TokenKind::LeftParen) ||
                            (token.kind == TokenKind::Hash && isOneOf(next.text(), {"extension", "version"})) ||
                            (token.kind >= TokenKind::Uniform && token.kind <= TokenKind::InOut && isName(next.kind));
        return isGlsl && covers(unconditional, file.spanOf(token));
    };
    return std::ranges::adjacent_find(file.tokens(), startsGlsl) != file.tokens().end();
}

std::vector<Span> textSharedWithC(const TokenStream& stream, const SourceFile& file) {
    std::vector<Span> spans = unconditionalText(file);
    if (!asksForCpp(file) && (!isNamedForC(stream, file, spans.size() > 1) || hasGlslOnlyText(file, spans)))
        spans.clear();
    return spans;
}

/// A macro that is nothing in GLSL is likely `alignas` in C++.
std::vector<Location> emptyMacroUses(const TokenStream& stream) {
    std::vector<Location> uses;
    for (const MacroMention& mention : stream.macroMentions) {
        if (mention.macro->body.empty() && mention.macro->definition.file)
            uses.push_back(mention.location);
    }
    return uses;
}

} // namespace

std::vector<const Record*> structsSharedWithC(const Unit& unit) {
    std::unordered_map<const SourceFile*, std::vector<Span>> shared;
    for (const SourcePtr& file : unit.stream.files) {
        if (std::vector<Span> spans = textSharedWithC(unit.stream, *file); !spans.empty())
            shared.emplace(file.get(), std::move(spans));
    }
    if (shared.empty())
        return {};

    const std::vector<Location> hidden = emptyMacroUses(unit.stream);
    std::vector<const Record*> structs;
    for (const Record* record : unit.globals.records) {
        const Location place = unit.stream.locate(record->declaration->range);
        const auto text = shared.find(place.file);
        const auto isInside = [&](const Location& use) {
            return use.file == place.file && place.span.touches(use.span);
        };
        if (record->is(RecordKind::Struct) && text != shared.end() && covers(text->second, place.span) &&
            std::ranges::none_of(hidden, isInside))
            structs.push_back(record);
    }
    return structs;
}

} // namespace glslayout

#include "analysis/queries/completion_directives.hpp"

#include "analysis/preprocessor/predefined.hpp"
#include "analysis/queries/completion_words.hpp"
#include "analysis/queries/written_text.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"

namespace glslayout {
namespace {

void addExtensions(CompletionList& list, const auto& isWanted) {
    for (const std::string_view name : extensionNames()) {
        if (list.wants(name) && isWanted(name))
            list.add({std::string(name), NameKind::Macro, "", std::string(describeExtension(name).meaning)});
    }
}

/// Any of these may be the last word of its line.
void addFinalWords(CompletionList& list, const Language& language, WordKind kind) {
    addWords(list, language, kind);
    for (const DescribedWord& word : wordsOfKind(kind))
        list.expectLineEndAfter(word.name);
}

void addInCondition(CompletionList& list, const Unit& unit, const SourceFile& file, std::uint32_t offset) {
    addMacros(list, unit.stream, file, offset);
    for (const Macro* macro : unit.stream.macros)
        list.expectLineEndAfter(macro->name);
    // The switches that a build may define.
    for (const UndefinedTest& test : unit.stream.undefinedTests) {
        if (test.name.file == &file && test.name.span.contains(offset))
            continue;
        const std::string_view name = test.name.file->text(test.name.span);
        list.add(name, NameKind::Macro, "not defined");
        list.expectLineEndAfter(name);
    }
    addFinalWords(list, Language(unit), WordKind::Preprocessor);
    if (list.typed().starts_with("GL_")) {
        addExtensions(list, [&](std::string_view name) { return predefinedValue(name, unit.target()).has_value(); });
        for (const std::string_view name : extensionNames())
            list.expectLineEndAfter(name);
    }
}

/// The last active `#version` or `#extension` ahead of `offset` that is under no more conditions than the first.
std::span<const Token> lastOfHeading(const TokenStream& stream, const SourceFile& file, std::uint32_t offset) {
    std::span<const Token> last;
    int depth = 0;
    int lastDepth = 0;
    std::size_t next = 0;
    for (const std::uint32_t hash : file.directives()) {
        const std::span<const Token> directive = file.directiveAt(hash);
        const std::string_view name = directive.empty() ? "" : directive[0].text();
        // An extension must be enabled ahead of the code and the headers that use it.
        const bool hasPassedCode = hash != std::exchange(next, hash + 1 + directive.size()) || name == "include";
        if (file.tokens()[hash].offset >= offset || (hasPassedCode && !last.empty()))
            break;
        depth += int{name.starts_with("if")} - int{name == "endif"};
        if (isOneOf(name, {"version", "extension"}) && (last.empty() || depth <= lastDepth) &&
            !isInactive(stream, file, directive[0].offset)) {
            last = directive;
            lastDepth = depth;
        }
    }
    return last;
}

} // namespace

void addInDirective(CompletionList& list, const Unit& unit, const SourceFile& file, const Typing& typing,
                    std::span<const Token> directive) {
    const std::string_view name = directive.empty() ? "" : directive[0].text();
    const bool isFirstWord = typing.before == directive.data();
    if (directive.empty()) {
        addWords(list, Language(unit), WordKind::Directive);
        list.expectLineEndAfter("else");
        list.expectLineEndAfter("endif");
    } else if (isOneOf(name, {"if", "ifdef", "ifndef", "elif", "undef"})) {
        addInCondition(list, unit, file, typing.word.begin);
    } else if (name == "extension" && isFirstWord) {
        addExtensions(list, [](std::string_view) { return true; });
    } else if (name == "extension" && typing.before->kind == TokenKind::Colon) {
        addFinalWords(list, Language(unit), WordKind::Behaviour);
    } else if (name == "version" && typing.before->kind == TokenKind::Numeral) {
        addFinalWords(list, Language(unit), WordKind::Profile);
    } else if (name == "pragma" && isFirstWord) {
        addFinalWords(list, Language(unit), WordKind::Pragma);
    }
}

void addMacros(CompletionList& list, const TokenStream& stream, const SourceFile& file, std::uint32_t offset) {
    for (const Macro* macro : stream.macros) {
        if (macro->definition.file != &file || macro->definition.span.end < offset)
            list.add(macro->name, NameKind::Macro, "macro");
    }
}

std::optional<Span> includePathBefore(const SourceFile& file, std::uint32_t offset) {
    const std::span<const Token> line = file.tokensIn({file.lines().span(file.lines().lineOf(offset)).begin, offset});
    if (line.size() < 3 || line[0].kind != TokenKind::Hash || line[1].text() != "include")
        return std::nullopt;
    // The name is raw text, whatever the lexer makes of it.
    const char opening = line[2].spelling[0];
    const Span typed{line[2].offset + 1, offset};
    const bool isClosed = file.text(typed).find(opening == '<' ? '>' : '"') != std::string_view::npos;
    return (opening == '"' || opening == '<') && !isClosed ? std::optional(typed) : std::nullopt;
}

Completions completeIncludePath(const SourceFile& file, Span typed, const IncludeLister& listIncludes) {
    const std::string_view path = file.text(typed);
    const auto folderLength = static_cast<std::uint32_t>(path.find_last_of("/\\") + 1);
    CompletionList list(path.substr(folderLength));
    for (const std::string& name : listIncludes(path.substr(0, folderLength)))
        list.add(name, NameKind::Constant);
    Completions completions = list.take();
    completions.replaced = {typed.begin + folderLength, typed.end};
    return completions;
}

std::optional<ExtensionPlace> extensionPlaceIn(const Unit& unit, const SourceFile& file, std::uint32_t offset) {
    const std::span<const Token> directive = lastOfHeading(unit.stream, file, offset);
    if (directive.empty())
        return std::nullopt;
    const std::uint32_t end = file.spanOf(directive.back()).end;
    const std::uint32_t line = file.lines().lineOf(end);
    const Span lineBreak{file.lines().span(line).end, file.lines().span(line + 1).begin};
    // In a host's string, a line may end in `\n"`, and a real line break would end the string.
    const Span rest{end, lineBreak.end};
    if (lineBreak.size() == 0 || !file.isCode(rest) || file.text(rest) != file.code().substr(rest.begin, rest.size()))
        return std::nullopt;
    const bool mayBeInComment = file.text(rest).find_first_of("*\\") != std::string_view::npos;
    return mayBeInComment ? ExtensionPlace{.offset = end, .ahead = file.text(lineBreak)}
                          : ExtensionPlace{.offset = lineBreak.end, .behind = file.text(lineBreak)};
}

std::string ExtensionPlace::lineFor(std::string_view extension) const {
    return format("{}#extension {} : require{}", ahead, extension, behind);
}

} // namespace glslayout

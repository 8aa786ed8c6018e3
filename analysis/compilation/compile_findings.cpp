#include "analysis/compilation/compile_findings.hpp"

#include "analysis/queries/written_structure.hpp"
#include "analysis/rules/undefined_macro.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "analysis/support/text.hpp"

#include <algorithm>

namespace glslayout {
namespace {

bool isBeyondAscii(char byte) {
    return static_cast<unsigned char>(byte) >= 0x80;
}

/// glslang objects to each byte of a character such as `é`, and quotes none of them right.
std::optional<Span> foreignTextAt(const Location& location) {
    const std::string& text = location.file->text();
    Span span = location.span;
    if (span.size() != 1 || !isBeyondAscii(text[span.begin]))
        return std::nullopt;
    while (span.begin > 0 && isBeyondAscii(text[span.begin - 1]))
        --span.begin;
    while (isBeyondAscii(text[span.end]))
        ++span.end;
    return span;
}

/// One line of a length that an editor can show: glslang spells out whole structs, and `#error` says anything.
std::string describe(std::string_view token, std::string_view problem) {
    constexpr std::size_t longest = 400;
    std::string text = token.empty() ? std::string(problem) : format("`{}`: {}", token, problem);
    std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' '; }, ' ');
    if (text.size() <= longest)
        return text;
    std::size_t end = longest;
    while (end > 0 && isBeyondAscii(text[end]))
        --end;
    return text.substr(0, end) + "...";
}

/// Two faults lie between tokens: a backslash at the end of a line, and a comment that never ends.
std::optional<Span> spanBetweenTokens(const SourceFile& file, const CompileMessage& message, Span line) {
    const std::string_view text = file.text(line);
    if (message.token == "line continuation" && text.ends_with('\\'))
        return Span{line.end - 1, line.end};
    const std::uint32_t tokensEnd = file.tokens().empty() ? 0 : file.spanOf(file.tokens().back()).end;
    const std::vector<Span> comments =
        message.token == "comment" && message.text.starts_with("End of input")
            ? commentsIn(file, {tokensEnd, static_cast<std::uint32_t>(file.code().size())})
            : std::vector<Span>();
    return comments.empty() ? std::nullopt : std::optional(Span{comments.back().begin, comments.back().begin + 2});
}

/// glslang gives one point, and that may be the first or last byte of the token, or the `)` of a call.
Span spanOf(const SourceFile& file, const CompileMessage& message) {
    const Span line = file.lines().span(std::max(message.line, 1U) - 1);
    if (const std::optional<Span> between = spanBetweenTokens(file, message, line))
        return *between;
    const std::span<const Token> tokens = file.tokensIn(line);
    if (tokens.empty()) {
        // The text ended too soon, so point at the last thing in it.
        const std::span<const Token> before = file.tokensIn({0, line.begin});
        return before.empty() ? line : file.spanOf(before.back());
    }
    const std::uint32_t point = message.column > 0 ? line.begin + message.column - 1 : line.end;
    const Token* atPoint = nullptr;
    const Token* quoted = nullptr;
    for (const Token& token : tokens) {
        if (token.offset <= point)
            atPoint = &token;
        if (token.text() == message.token && (token.offset <= point || !quoted))
            quoted = &token;
    }
    if (quoted || (atPoint && message.column > 0))
        return file.spanOf(quoted ? *quoted : *atPoint);
    return {tokens.front().offset, file.spanOf(tokens.back()).end};
}

/// A link error has no position, but often names a function as `name(`.
Location locateUnplaced(const Unit& unit, const CompileMessage& message) {
    const std::string_view text = message.text;
    const std::string_view head = text.substr(0, text.rfind('('));
    const std::string_view name = head.substr(head.find_last_of(" \n") + 1);
    const Symbol* symbol = unit.globals.globals.find(Name::of(name)).symbol;
    if (!symbol && text.find("ersion") == std::string_view::npos)
        symbol = unit.entryPoint();
    const SourceFile& root = unit.stream.root();
    if (symbol && unit.stream.locate(symbol->token).file != unit.stream.preamble.get())
        return unit.stream.locate(symbol->token);
    if (!root.parts().empty() && !root.tokens().empty())
        return {&root, root.spanOf(root.tokens().front())};
    return {&root, root.lines().span(root.tokens().empty() ? 0 : root.lines().lineOf(root.tokens().front().offset))};
}

/// The last macro use on a line, up to `place`, that a quoted word comes out of, unless the word is written there.
std::optional<Location> macroUseProducing(const TokenStream& stream, std::string_view word, const Location& place) {
    if (word.empty() || !isWordCharacter(word[0]) || place.file->text(place.span) == word)
        return std::nullopt;
    std::optional<Location> last;
    for (TokenIndex index = 0; index < stream.tokens.size(); ++index) {
        const Location use = stream[index].text() == word ? stream.locate(index) : Location{};
        if (use.file == place.file && use.span.begin < place.span.end && lineOf(use) == lineOf(place))
            last = use;
    }
    return last;
}

bool repeats(const CompileMessage& message, const Location& location, const Finding& finding) {
    if (finding.location.file != location.file || message.text.starts_with("syntax error"))
        return false;
    // Only the rules at error level find what glslang refuses. An error beside a mere warning is another fault.
    const Severity level = findRule(finding.rule)->severity;
    const std::uint32_t line = lineOf(location);
    // glslang objects to an `offset` at the member, which may be on a later line than its qualifier.
    const auto isOnLine = [&](const Note& note) {
        return note.location.file == location.file && lineOf(note.location) == line;
    };
    if (message.token == "offset" && level == Severity::Error && std::ranges::any_of(finding.related, isOnLine))
        return true;
    return (message.isError ? level == Severity::Error && !message.text.starts_with("undeclared")
                            : level <= Severity::Warning) &&
           line >= lineOf(finding.location) && line <= location.file->lines().lineOf(finding.location.span.end);
}

/// The extension that a message says glslang does not know, where a driver will compile the shader and may know it.
std::string_view driverExtensionIn(const CompileMessage& message, const Unit& unit) {
    constexpr std::string_view lead = "extension not supported: ";
    const bool isForDriver = isDriverCompiled(unit.target().env) && !unit.options.flags.compiler;
    return isForDriver && message.text.starts_with(lead) ? std::string_view(message.text).substr(lead.size()) : "";
}

/// A bindless sampler or image may be assigned, but glslang "cannot convert from 'uniform sampler2D' to 'sampler2D'".
bool refusesBindlessCopy(const CompileMessage& message, const Unit& unit) {
    const std::string_view text = message.text;
    const std::string_view type = text.substr(text.rfind(' ') + 1);
    return unit.stream.hasExtension("GL_ARB_bindless_texture") && text.starts_with("cannot convert from") &&
           (type.find("sampler") != std::string_view::npos || type.find("image") != std::string_view::npos) &&
           text.find(format(" {} to '", type)) != std::string_view::npos;
}

/// Why an error may be none to a driver, such as one about `subroutine`. Empty if there is no such doubt.
std::string whatGlslangLacks(const CompileMessage& message, const Unit& unit, std::string_view unknownExtension) {
    if (unit.target().env == TargetEnv::OpenGl &&
        (message.text.starts_with("feature not yet implemented") || refusesBindlessCopy(message, unit)))
        return "glslang lacks this feature";
    // An extension can add names, overloads and keywords. It cannot mend any other fault.
    const auto says = [&](std::string_view start) { return message.text.starts_with(start); };
    if (message.isError && !unknownExtension.empty() &&
        (says("undeclared identifier") || says("no matching overloaded") || says("Reserved word") ||
         says("not supported for this version") || says("syntax error, unexpected IDENTIFIER")))
        return format("{}, but glslang lacks `{}`, which may allow this", message.text, unknownExtension);
    return {};
}

} // namespace

Location locateMessage(const Unit& unit, const CompileMessage& message) {
    if (!message.file || *message.file >= unit.stream.files.size())
        return locateUnplaced(unit, message);
    const SourceFile& file = *unit.stream.files[*message.file];
    const Location location{&file, spanOf(file, message)};
    if (const std::optional<Location> use = macroUseProducing(unit.stream, message.token, location))
        return *use;
    // Any other fault inside a macro is reported at the last byte of its use.
    const auto use = std::ranges::find_if(unit.stream.expansions, [&](const Location& expansion) {
        return expansion.file == &file && expansion.span.end == location.span.end;
    });
    return use == unit.stream.expansions.end() ? location : *use;
}

bool isCompilerOff(const Unit& unit) {
    const auto level = unit.options.ruleLevels.find(compilerRule);
    return level != unit.options.ruleLevels.end() && !level->second;
}

std::vector<Finding> compileFindings(const Unit& unit, const CompileResult& result,
                                     std::span<const Finding> ruleFindings) {
    std::vector<Finding> findings;
    std::string_view unknownExtension;
    for (const CompileMessage& message : result.messages) {
        Location location = locateMessage(unit, message);
        if (const std::span rest(&message, std::to_address(result.messages.end()));
            result.messages.size() - rest.size() == limits::compilerMessages) {
            findings.push_back({
                .location = location,
                .message = format("past {} messages, glslang's are not listed", limits::compilerMessages),
                .severity =
                    std::ranges::any_of(rest, &CompileMessage::isError) ? Severity::Error : Severity::Information,
                .rule = compilerRule,
            });
            break;
        }
        if (const std::string_view extension = driverExtensionIn(message, unit); !extension.empty()) {
            unknownExtension = unit.stream.hasExtension(extension) ? extension : unknownExtension;
            findings.push_back({.location = location,
                                .message = describe(extension, "glslang does not know this extension; a driver may"),
                                .severity = Severity::Information,
                                .rule = compilerRule});
            continue;
        }
        if (const std::string lack = whatGlslangLacks(message, unit, unknownExtension); !lack.empty()) {
            findings.push_back({
                .location = location,
                .message = describe(message.token, lack + ", so what follows is not compiled"),
                .severity = Severity::Information,
                .rule = compilerRule,
                .unchecked = Unchecked::WhatFollows,
            });
            break;
        }
        // Whatever glslang says after an undefined macro may follow from it.
        if (const std::optional<UndefinedMacro> macro =
                message.isError ? undefinedMacroAt(unit, location, message.token, message.text) : std::nullopt) {
            reportUndefinedMacro(unit, *macro, findings);
            break;
        }
        if (std::ranges::any_of(ruleFindings,
                                [&](const Finding& finding) { return repeats(message, location, finding); }))
            continue;
        std::string_view token = message.token;
        if (const std::optional<Span> foreign = foreignTextAt(location)) {
            if (foreign->begin != location.span.begin)
                continue;
            token = location.file->text(location.span = *foreign);
        }
        findings.push_back({
            .location = location,
            .message = describe(token, message.text),
            .severity = message.isError ? Severity::Error : Severity::Information,
            .rule = compilerRule,
            .unchecked = message.text.starts_with("syntax error") ? Unchecked::WhatFollows : Unchecked::Nothing,
        });
    }
    return findings;
}

Finding notCompiled(const SourceFile& file, std::string_view cause) {
    return {.location = {&file, file.parts().empty() || file.tokens().empty() ? file.lines().span(0)
                                                                              : file.spanOf(file.tokens().front())},
            .message = format("not compiled: {}", cause),
            .severity = Severity::Warning,
            .rule = compilerRule,
            .unchecked = Unchecked::Everything};
}

} // namespace glslayout

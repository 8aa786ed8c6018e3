#include "analysis/rules/undefined_macro.hpp"

#include "analysis/queries/cursor.hpp"
#include "analysis/rules/check.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"

namespace glslayout {

extern const Rule undefinedMacro;

namespace {

bool isUndefinedMacro(const Unit& unit, TokenIndex index) {
    const Token& token = unit.stream[index];
    const std::string_view name = token.text();
    const bool isUpperCase =
        std::ranges::any_of(name, isUpper) && std::ranges::none_of(name, [](char c) { return c >= 'a'; });
    if (token.kind != TokenKind::Identifier || !isUpperCase ||
        (index > 0 && unit.stream[index - 1].kind == TokenKind::Dot))
        return false;
    // A name that is defined too late, or called wrongly, is an ordinary error.
    return !unit.globals.globals.find(token.name()).symbol &&
           std::ranges::count(unit.stream.macros, name, &Macro::name) == 0 && !Cursor(unit, index).mention();
}

} // namespace

std::optional<TokenIndex> undefinedMacroAt(const Unit& unit, const Location& location, std::string_view quoted) {
    const TokenStream& stream = unit.stream;
    for (TokenIndex index = 0; index < stream.tokens.size(); ++index) {
        const Location here = stream.locate(index);
        if (here.file != location.file || here.span.begin >= location.span.end || here.span.end <= location.span.begin)
            continue;
        if (!quoted.empty() && stream[index].text() != quoted)
            continue;
        // A type that is not known shows only at the token after it.
        if (quoted.empty() && index > 0 && isUndefinedMacro(unit, index - 1))
            return index - 1;
        if (isUndefinedMacro(unit, index))
            return index;
    }
    return std::nullopt;
}

void reportUndefinedMacro(const Unit& unit, TokenIndex name, std::vector<Finding>& findings) {
    admit(unit, undefinedMacro,
          {unit.stream.locate(name),
           format("`{}` is not defined, so glslang stops here. If your build defines it, add it to "
                  "`defines` in glslayout.json",
                  unit.stream[name].text())},
          findings);
}

std::optional<std::string_view> undefinedMacroOf(const Finding& finding) {
    const std::string_view message = finding.message;
    return finding.rule == undefinedMacro.name ? std::optional(message.substr(1, message.find('`', 1) - 1))
                                               : std::nullopt;
}

extern const Rule undefinedMacro{
    .name = "undefined-macro",
    .severity = Severity::Information,
    .summary = "glslang stops at an upper-case name that nothing defines.",
    .explanation =
        R"(Such a name is usually a macro that the build passes with `-D`. The rule replaces glslang's error and all that
follow it, so the rest of the shader has no compile errors until the name is defined. Layouts that do not need it keep
their numbers. The quick fix adds the name to `defines` in `glslayout.json`, for you to give it its value.)",
    .wrong = R"(layout(std430, binding = 0) buffer Data { VALUE_TYPE values[]; };)",
    .right = R"(#ifndef VALUE_TYPE
#define VALUE_TYPE float
#endif
layout(std430, binding = 0) buffer Data { VALUE_TYPE values[]; };)",
    .check = nullptr,
};

} // namespace glslayout

#include "analysis/rules/undefined_macro.hpp"

#include "analysis/queries/cursor.hpp"
#include "analysis/rules/check.hpp"
#include "analysis/support/format.hpp"
#include "analysis/unit/build_switches.hpp"

namespace glslayout {

extern const Rule undefinedMacro;

namespace {

bool isUndefinedMacro(const Unit& unit, TokenIndex index) {
    const Token& token = unit.stream[index];
    if (token.kind != TokenKind::Identifier || (index > 0 && unit.stream[index - 1].kind == TokenKind::Dot))
        return false;
    // A name that is declared too late, or called wrongly, is an ordinary error.
    return couldComeFromBuild(unit.stream, token.text()) && !unit.globals.globals.find(token.name()).symbol &&
           !Cursor(unit, index).mention();
}

std::optional<UndefinedMacro> undefinedInCode(const Unit& unit, const Location& location, std::string_view quoted) {
    const TokenStream& stream = unit.stream;
    for (TokenIndex index = 0; index < stream.tokens.size(); ++index) {
        if (!quoted.empty() && stream[index].text() != quoted)
            continue;
        const Location here = stream.locate(index);
        if (here.file != location.file || here.span.begin >= location.span.end || here.span.end <= location.span.begin)
            continue;
        // A type that is not known may show only at the token after it.
        for (TokenIndex suspect = quoted.empty() && index > 0 ? index - 1 : index; suspect <= index; ++suspect) {
            if (isUndefinedMacro(unit, suspect))
                return UndefinedMacro{stream[suspect].text(), stream.locate(suspect)};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<UndefinedMacro> undefinedMacroAt(const Unit& unit, const Location& location, std::string_view quoted,
                                               std::string_view problem) {
    // ES refuses an undefined name in `#if`, where the others read it as 0.
    const bool isInDirective = quoted == "#error" || quoted == "preprocessor evaluation";
    if (const std::optional<UndefinedMacro> inCode =
            isInDirective ? std::nullopt : undefinedInCode(unit, location, quoted))
        return inCode;
    const std::optional<Location> tested = isInDirective                       ? switchAround(unit.stream, location)
                                           : problem.starts_with("undeclared") ? switchWithholding(unit.stream, quoted)
                                                                               : std::nullopt;
    return tested ? std::optional(UndefinedMacro{tested->file->text(tested->span), *tested}) : std::nullopt;
}

void reportUndefinedMacro(const Unit& unit, const UndefinedMacro& macro, std::vector<Finding>& findings) {
    admit(unit, undefinedMacro,
          {.location = macro.location,
           .message = format("`{}` is not defined, so glslang stops. If your build defines it, add it to `defines` in "
                             "glslayout.json",
                             macro.name),
           .unchecked = Unchecked::WhatFollows},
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
        R"(Such a name is usually a macro that the build passes with `-D`. It may stand in the code, or in a condition that leads
to an `#error` or takes none of its branches. The rule replaces glslang's error and all that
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

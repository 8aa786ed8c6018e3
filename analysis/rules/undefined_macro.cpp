#include "analysis/rules/undefined_macro.hpp"

#include "analysis/queries/cursor.hpp"
#include "analysis/queries/misspelling.hpp"
#include "analysis/rules/check.hpp"
#include "analysis/semantics/vocabulary.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"
#include "analysis/support/wording.hpp"
#include "analysis/unit/build_switches.hpp"

#include <algorithm>
#include <set>

namespace glslayout {

extern const Rule undefinedMacro;

namespace {

/// Such as `real4` in `real4 values[];`.
bool isLowerCaseType(const TokenStream& stream, TokenIndex index) {
    const std::string_view name = stream[index].text();
    const Token& next = stream[index + 1];
    return name.front() >= 'a' && next.kind == TokenKind::Identifier && !next.startsLine && !isReservedWord(name) &&
           std::ranges::count(stream.macros, name, &Macro::name) == 0;
}

bool isTestedAsMacro(const TokenStream& stream, std::string_view name) {
    return std::ranges::any_of(stream.undefinedTests,
                               [&](const UndefinedTest& test) { return test.name.file->text(test.name.span) == name; });
}

bool isUndefinedMacro(const Unit& unit, TokenIndex index) {
    const TokenStream& stream = unit.stream;
    const Token& token = stream[index];
    if (token.kind != TokenKind::Identifier || (index > 0 && stream[index - 1].kind == TokenKind::Dot) ||
        unit.globals.globals.find(token.name()).symbol)
        return false;
    const bool looksLikeMacro =
        couldComeFromBuild(stream, token.text()) || isLowerCaseType(stream, index) ||
        (isTestedAsMacro(stream, token.text()) && std::ranges::count(stream.macros, token.text(), &Macro::name) == 0);
    if (!looksLikeMacro)
        return false;
    // A name that is declared too late, called wrongly or misspelt is an ordinary error.
    const Cursor cursor(unit, index);
    return !cursor.mention() && (isTestedAsMacro(stream, token.text()) || !isMisspelling(cursor));
}

/// The other names that the build would have to define, in the order of the text.
std::vector<UndefinedMacro> otherUndefinedMacros(const Unit& unit, std::string_view first) {
    // Each name that is looked into may take the parse of a function.
    constexpr std::size_t mostNames = 8;
    constexpr std::size_t mostLookedInto = 256;
    const TokenStream& stream = unit.stream;
    std::vector<UndefinedMacro> found;
    std::set<std::string_view> seen{first};
    for (TokenIndex index = 0;
         index + 1 < stream.tokens.size() && found.size() < mostNames && seen.size() < mostLookedInto; ++index) {
        const Token& token = stream[index];
        const bool isCandidate = token.kind == TokenKind::Identifier &&
                                 (isUpper(token.text().front()) || stream[index + 1].kind == TokenKind::Identifier) &&
                                 !unit.globals.globals.find(token.name()).symbol;
        // A member's name, or one in a declaration that could not be read, is declared here rather than used.
        if (isCandidate && seen.insert(token.text()).second &&
            (index == 0 || stream[index - 1].kind != TokenKind::Identifier) && isUndefinedMacro(unit, index))
            found.push_back({token.text(), stream.locate(index)});
    }
    return found;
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
    std::string others;
    for (const UndefinedMacro& other : otherUndefinedMacros(unit, macro.name))
        appendItem(others, ", ", format("`{}`", other.name));
    admit(unit, undefinedMacro,
          {.location = macro.location,
           .message = format("`{}` is not defined, so glslang stops. If your build defines it, add it to `defines` in "
                             "glslayout.json{}{}",
                             macro.name, others.empty() ? "" : ". Also undefined: ", others),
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
    .summary = "glslang stops at an upper-case name, a type or a switch that nothing defines.",
    .explanation =
        R"(Such a name is usually a macro that the build passes with `-D`. It may stand in the code, or in a condition that leads
to an `#error` or takes none of its branches. The rule replaces glslang's error and all that follow it, and lists the
other names that are undefined. `glslayout check` counts the shader as not compiled and fails, unless the rule is off.
Layouts that do not need the name keep their numbers.

A name that is one typo away from a declared one, such as `MAX_LIGTHS` or `flaot`, is a compile error instead.

The quick fix defines the name for this shader alone, in `glslayout.json`, and selects the value for you to edit. Where a
header defines the name itself under some `#if`, the fix defines the macro which that condition tests.)",
    .wrong = R"(layout(std430, binding = 0) buffer Data { VALUE_TYPE values[]; };)",
    .right = R"(#ifndef VALUE_TYPE
#define VALUE_TYPE float
#endif
layout(std430, binding = 0) buffer Data { VALUE_TYPE values[]; };)",
    .check = nullptr,
};

} // namespace glslayout

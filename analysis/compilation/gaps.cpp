#include "analysis/compilation/gaps.hpp"

#include "analysis/compilation/compile_findings.hpp"

namespace glslayout {
namespace {

/// A type that is not declared shows as a syntax error.
bool lacksDeclaration(const CompileMessage& message) {
    return std::ranges::any_of(std::initializer_list<std::string_view>{"undeclared identifier",
                                                                       "no matching overloaded function",
                                                                       "syntax error", "Missing entry point",
                                                                       "No function definition", "undefined macro"},
                               [&](std::string_view text) { return message.text.starts_with(text); });
}

} // namespace

std::optional<Finding> cutAtGaps(const Unit& unit, std::span<const Gap> gaps, CompileResult& result) {
    const SourceFile& root = unit.stream.root();
    auto gap = gaps.end();
    const auto isExplained = [&](const CompileMessage& message) {
        gap = std::ranges::find_if(gaps, [&](const Gap& candidate) {
            const bool isAfter = message.file != 0U || message.line > root.lines().lineOf(candidate.offset);
            return message.isError && isAfter && (candidate.isHole || lacksDeclaration(message));
        });
        return gap != gaps.end();
    };
    const auto first = std::ranges::find_if(result.messages, isExplained);
    if (first == result.messages.end())
        gap = std::ranges::find_if(gaps, &Gap::isHole);
    if (gap == gaps.end())
        return std::nullopt;

    Finding notice = notCompiled(root, gap->cause);
    notice.severity = Severity::Information;
    notice.unchecked = Unchecked::WhatFollows;
    if (gap->isHole) {
        notice.location.span = {gap->offset, gap->offset + 2};
    } else {
        notice.location = locateMessage(unit, *first);
        notice.message += first->token.empty() ? "" : "; glslang stops at `" + first->token + '`';
    }
    result.messages.erase(first, result.messages.end());
    return notice;
}

} // namespace glslayout

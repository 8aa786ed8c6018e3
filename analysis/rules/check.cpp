#include "analysis/rules/check.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "analysis/support/text.hpp"

#include <algorithm>
#include <tuple>

namespace glslayout {
namespace {

/// Where the comment starts, if the line has one of the form `// glslayout: ignore RULE, RULE` that names `rule`.
std::optional<std::size_t> findSuppression(std::string_view line, std::string_view rule) {
    constexpr std::string_view marker = "glslayout: ignore ";
    const std::size_t found = line.find(marker);
    if (found == std::string_view::npos)
        return std::nullopt;
    const std::size_t comment = std::min(line.find("//"), line.find("/*"));
    bool namesRule = false;
    forEachPart(line.substr(found + marker.size()), ' ', [&](std::string_view words) {
        forEachPart(words, ',', [&](std::string_view word) { namesRule |= word == rule; });
    });
    return namesRule && comment < found ? std::optional(comment) : std::nullopt;
}

bool isSuppressed(const Location& location, std::string_view rule) {
    const SourceFile& file = *location.file;
    const std::uint32_t line = file.lines().lineOf(location.span.begin);
    if (findSuppression(file.text(file.lines().span(line)), rule))
        return true;
    if (line == 0)
        return false;
    const std::string_view above = file.text(file.lines().span(line - 1));
    const std::optional<std::size_t> comment = findSuppression(above, rule);
    return comment && *comment == above.find_first_not_of(" \t");
}

bool isOff(const Unit& unit, const Rule& rule) {
    const auto level = unit.options.ruleLevels.find(rule.name);
    return level != unit.options.ruleLevels.end() && !level->second;
}

void admitUpToLimit(const Unit& unit, const Rule& rule, std::vector<Finding> found, std::vector<Finding>& findings) {
    const std::size_t limit = findings.size() + limits::findingsOfRule;
    for (Finding& finding : found) {
        admit(unit, rule, std::move(finding), findings);
        if (findings.size() > limit) {
            append(findings.back().message, "; past {} findings, this rule lists no more", limits::findingsOfRule);
            return;
        }
    }
}

auto orderOf(const Finding& finding) {
    return std::tie(finding.location.file->path(), finding.location.span, finding.rule, finding.message);
}

/// A macro, or a file that is included twice, can cause repeats.
void sortAndDropRepeats(std::vector<Finding>& findings) {
    std::ranges::stable_sort(findings, {}, orderOf);
    const auto repeats = std::ranges::unique(findings, {}, orderOf);
    findings.erase(repeats.begin(), repeats.end());
}

} // namespace

std::vector<Finding> checkRules(const Unit& unit, OtherStages otherStages) {
    RuleContext context(unit, std::move(otherStages));
    std::vector<Finding> findings;
    for (const Rule* rule : allRules()) {
        if (!rule->check || isOff(unit, *rule))
            continue;
        rule->check(context);
        admitUpToLimit(unit, *rule, context.takeFindings(), findings);
    }
    sortAndDropRepeats(findings);
    return findings;
}

void admit(const Unit& unit, const Rule& rule, Finding finding, std::vector<Finding>& findings) {
    if (isOff(unit, rule) || isSuppressed(finding.location, rule.name))
        return;
    const auto level = unit.options.ruleLevels.find(rule.name);
    finding.severity =
        level != unit.options.ruleLevels.end() ? level->second : finding.severity.value_or(rule.severity);
    finding.rule = rule.name;
    // The preamble is no file that a user could open.
    if (finding.location.file == unit.stream.preamble.get())
        finding.location = {&unit.stream.root(), unit.stream.root().lines().span(0)};
    std::erase_if(finding.related, [&](const Note& note) { return note.location.file == unit.stream.preamble.get(); });
    findings.push_back(std::move(finding));
}

} // namespace glslayout

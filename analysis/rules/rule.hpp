#pragma once

#include "analysis/addresses/addresses.hpp"
#include "analysis/rules/finding.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout {

/// What the rules share during one run over a unit. Whatever is costly is worked out once, when first asked for.
class RuleContext {
public:
    explicit RuleContext(const Unit& checked) : unit(checked) {}

    const Unit& unit;

    /// The blocks and reference types that are closed and have no half-typed member or qualifier.
    const std::vector<const RecordLayout*>& blocks();
    /// The bodies that a rule could object to, in order. That is all of them in a unit that casts to a reference type,
    /// and otherwise those that step a reference, call `.length()` or nest too deeply.
    const std::vector<Body>& bodies();
    bool hasReferenceTypes() const;
    const Addresses& addresses();

    Location locate(TokenIndex token) const { return unit.stream.locate(token); }
    Location locate(TokenRange range) const { return unit.stream.locate(range); }

    void report(Finding finding) { findings_.push_back(std::move(finding)); }
    std::vector<Finding> takeFindings() { return std::exchange(findings_, {}); }

private:
    std::optional<std::vector<const RecordLayout*>> blocks_;
    std::optional<std::vector<Body>> bodies_;
    /// Set with `bodies_`.
    bool hasCasts_ = false;
    std::optional<Addresses> addresses_;
    std::vector<Finding> findings_;
};

/// Whether a struct or block is closed, and has no half-typed member or qualifier.
bool isFinished(const Record& record);

/// A check with its manual page. Each has a file in this folder and a line in rule_list.inc.
struct Rule {
    std::string_view name;
    Severity severity;
    /// One sentence.
    std::string_view summary;
    /// Markdown: what goes wrong on the GPU, when the rule stays silent, and its fixes.
    std::string_view explanation;
    /// Shaders that need no `#version` or `main`: the rule reports the first, and nothing reports the second.
    std::string_view wrong;
    std::string_view right;
    /// Null for a rule that is reported from outside the unit's own run, such as one that needs glslang's result.
    void (*check)(RuleContext&);
};

std::span<const Rule* const> allRules();
const Rule* findRule(std::string_view name);

} // namespace glslayout

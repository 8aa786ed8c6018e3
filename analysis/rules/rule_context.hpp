#pragma once

#include "analysis/addresses/addresses.hpp"
#include "analysis/rules/finding.hpp"
#include "analysis/unit/unit.hpp"

#include <utility>

namespace glslayout {

/// What the rules share during one run over a unit. Whatever is costly is worked out once, when first asked for.
class RuleContext {
public:
    explicit RuleContext(const Unit& checked) : unit(checked) {}

    const Unit& unit;

    /// The blocks and reference types that are finished.
    const std::vector<const RecordLayout*>& blocks();
    /// In order, all bodies of a unit that casts to a reference type, and otherwise those that step a reference, call
    /// `.length()` or nest too deeply. A rule that looks for anything else parses its own, with `Unit::bodyOf`.
    const std::vector<Body>& notableBodies();
    bool hasReferenceTypes() const;
    const Addresses& addresses();

    Location locate(TokenIndex token) const { return unit.stream.locate(token); }
    Location locate(TokenRange range) const { return unit.stream.locate(range); }

    void report(Finding finding) { findings_.push_back(std::move(finding)); }
    std::vector<Finding> takeFindings() { return std::exchange(findings_, {}); }

private:
    std::optional<std::vector<const RecordLayout*>> blocks_;
    std::optional<std::vector<Body>> notableBodies_;
    /// Set with `notableBodies_`.
    bool hasCasts_ = false;
    std::optional<Addresses> addresses_;
    std::vector<Finding> findings_;
};

} // namespace glslayout

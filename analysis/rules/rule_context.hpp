#pragma once

#include "analysis/addresses/addresses.hpp"
#include "analysis/rules/finding.hpp"
#include "analysis/unit/unit.hpp"

#include <utility>

namespace glslayout {

/// Gives the other stages of the pipelines that a shader belongs to. They must outlive the findings.
using OtherStages = std::function<std::vector<const Unit*>()>;

/// What the rules share during one run over a unit. Whatever is costly is worked out once, when first asked for.
class RuleContext {
public:
    explicit RuleContext(const Unit& checked, OtherStages findStages = {})
        : unit(checked), findStages_(std::move(findStages)) {}

    const Unit& unit;

    /// The blocks and reference types that are finished.
    const std::vector<const RecordLayout*>& blocks();
    /// In order, all bodies of a unit that casts to a reference type, and otherwise those that step a reference, call
    /// `.length()` or nest too deeply. A rule that looks for anything else parses its own, with `Unit::bodyOf`.
    const std::vector<Body>& notableBodies();
    bool hasReferenceTypes() const;
    const Addresses& addresses();
    /// The shaders that run together with this one. Finding them reads files, so ask only if there is something to
    /// compare.
    const std::vector<const Unit*>& otherStages();

    Location locate(TokenIndex token) const { return unit.stream.locate(token); }
    Location locate(TokenRange range) const { return unit.stream.locate(range); }

    void report(Finding finding) { findings_.push_back(std::move(finding)); }
    std::vector<Finding> takeFindings() { return std::exchange(findings_, {}); }

private:
    OtherStages findStages_;
    std::optional<std::vector<const Unit*>> otherStages_;
    std::optional<std::vector<const RecordLayout*>> blocks_;
    std::optional<std::vector<Body>> notableBodies_;
    /// Set with `notableBodies_`.
    bool hasCasts_ = false;
    std::optional<Addresses> addresses_;
    std::vector<Finding> findings_;
};

} // namespace glslayout

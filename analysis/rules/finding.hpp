#pragma once

#include "analysis/refactor/fix.hpp"
#include "analysis/unit/unit_options.hpp"

#include <functional>

namespace glslayout {

/// Another place that a finding involves.
struct Note {
    Location location;
    std::string message;
};

/// How much of a shader glslang leaves unchecked because of a finding.
enum class Unchecked : std::uint8_t { Nothing, WhatFollows, Everything };

/// One diagnostic. It views the unit that it was found in.
struct Finding {
    Location location;
    /// Code is set in backticks.
    std::string message;
    std::vector<Note> related;
    /// Builds its fixes, the preferred one first. Few are ever asked for, so they are not built ahead.
    /// It may be empty, and may hold on to the unit but to no function's body.
    std::function<std::vector<Fix>()> fixes;
    /// Unless a rule sets it, the rule's own level. The user's level for the rule overrides either.
    std::optional<Severity> severity;
    std::string_view rule;
    Unchecked unchecked = Unchecked::Nothing;

    bool isErrorOrWarning() const { return severity <= Severity::Warning; }
    /// It is a bug, or may hide one. Such a finding is shown even in a file that the user did not ask about.
    bool needsAttention() const { return isErrorOrWarning() || unchecked != Unchecked::Nothing; }
};

/// As the JSON output and the configuration write it.
constexpr std::string_view nameOf(Severity severity) {
    switch (severity) {
    case Severity::Error: return "error";
    case Severity::Warning: return "warning";
    case Severity::Information: return "information";
    default: return "hint";
    }
}

} // namespace glslayout

#pragma once

// What a build can change about a declaration by defining other macros.

#include "analysis/unit/unit.hpp"

namespace glslayout {

struct SettingsBehind {
    /// Something that a build could set in a way that no variant shows, such as "`COUNT`" or "an `#if`". It is empty
    /// if there is nothing.
    std::string unknown;
    /// A macro from the user's settings, whose other values are those of the variants.
    bool hasConfigured = false;
};

/// What could give the record another layout, or change the tokens of `related`. `inactiveFiles` are those that
/// its inactive branches include.
SettingsBehind settingsBehind(const Unit& unit, const Record& record, std::span<const TokenRange> related,
                              std::span<const SourcePtr> inactiveFiles);

} // namespace glslayout

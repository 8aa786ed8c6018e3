#pragma once

#include "analysis/queries/layout_changes.hpp"
#include "analysis/twins/twin.hpp"

namespace glslayout {

/// All that `diff` has found.
struct ChangeReport : LayoutChanges {
    /// As it was given, and the id of the commit that was read.
    std::string revision;
    std::string commit;
    /// For each change, the host structs that fill its layouts now.
    std::vector<std::vector<const Twin*>> hosts;
    /// The name of each shader or submodule that one side could not give, and why.
    std::vector<std::pair<std::string, std::string>> notCompared;
    /// Gives a path as the user would write it.
    std::function<std::string(const std::string&)> nameOfFile;

    bool isEmpty() const { return changes.empty() && notCompared.empty(); }
};

std::string changesText(const ChangeReport& report);
std::string changesMarkdown(const ChangeReport& report);
std::string changesJson(const ChangeReport& report);

std::string_view nameOf(LayoutChange::Kind kind);
std::string_view nameOf(MemberChange::Kind kind);
/// The distinct packings of a change's layouts, and their distinct files and lines, from 1.
std::vector<std::string> packingsOf(const LayoutChange& change);
std::vector<std::pair<std::string, std::uint32_t>> placesOf(const LayoutChange& change, const ChangeReport& report);

} // namespace glslayout

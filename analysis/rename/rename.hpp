#pragma once

// A rename either leaves every shader meaning what it meant, or is refused. Text that it cannot account for is a reason
// to refuse, and its edits are rehearsed on each shader before they are offered.

#include "analysis/queries/codebase.hpp"

#include <variant>

namespace glslayout {

struct RenameRefusal {
    /// A whole sentence, with code in backticks.
    std::string reason;
};

struct Renaming {
    /// The text to replace with the new name: by path and then by offset, each place once.
    std::vector<Location> places;
    /// They keep the files of `places` alive.
    std::vector<UnitPtr> units;
};

/// We edit no C or C++. Host code that uses the name stands in the way, unless another tool renames it in the same
/// step.
enum class HostCode : std::uint8_t { IsLeft, IsRenamedToo };

/// The name at a place, unless there is a reason against renaming it that holds for any new name.
std::variant<Span, RenameRefusal> prepareRename(const UnitPtr& unit, const SourceFile& file, std::uint32_t offset,
                                                Codebase& codebase);

std::variant<Renaming, RenameRefusal> renameAt(const UnitPtr& unit, const SourceFile& file, std::uint32_t offset,
                                               std::string_view newName, Codebase& codebase,
                                               HostCode host = HostCode::IsLeft);

} // namespace glslayout

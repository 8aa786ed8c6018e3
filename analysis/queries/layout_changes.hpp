#pragma once

// What became of each layout between two versions of a project.

#include "analysis/queries/layout_catalog.hpp"

#include <variant>

namespace glslayout {

/// Such as an offset that was 12 and is 16.
struct ChangedFact {
    /// Nothing where it was not there, or is unknown.
    using Value = std::variant<std::monostate, std::uint64_t, std::string>;

    /// In plain words: `matrix stride`.
    std::string_view what;
    Value before;
    Value after;

    auto operator<=>(const ChangedFact&) const = default;
};

struct MemberChange {
    /// A member that has changed in several ways has the first that applies. `Resized` covers strides too.
    enum class Kind : std::uint8_t { Added, Removed, Renamed, Retyped, Moved, Resized };

    Kind kind = Kind::Added;
    std::string name;
    std::string type;
    std::vector<ChangedFact> facts;

    auto operator<=>(const MemberChange&) const = default;
};

/// One change, with all the declarations that have undergone it.
struct LayoutChange {
    /// `Unknown` is a change that cannot be ruled out, or told in full.
    enum class Kind : std::uint8_t { Changed, Unknown, Added, Removed };

    Kind kind = Kind::Changed;
    /// As they are now, unless they are gone. They all have one name and kind.
    std::vector<const ListedLayout*> layouts;
    std::vector<ChangedFact> facts;
    std::vector<MemberChange> members;
    /// Why the layout is unknown on that side, if it is.
    std::string causeBefore;
    std::string causeAfter;
    /// The shaders that it applies to.
    std::set<LayoutReader> readers;
    /// Other shaders that read one of these declarations do not see this change.
    bool dependsOnReader = false;

    const ListedLayout& layout() const { return *layouts.front(); }
};

/// It views the catalogs.
struct LayoutChanges {
    /// By kind, and then by place.
    std::vector<LayoutChange> changes;
    /// The declarations that are on both sides with no change, and those whose text is, but whose numbers are unknown.
    std::size_t unchanged = 0;
    std::size_t unknownButUnedited = 0;
};

LayoutChanges findChanges(const LayoutCatalog& before, const LayoutCatalog& after);

} // namespace glslayout

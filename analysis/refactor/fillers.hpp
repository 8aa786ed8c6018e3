#pragma once

// Members that only take up room: their types and their names.

#include "analysis/unit/unit.hpp"

#include <set>

namespace glslayout {

struct FillerType {
    const Type* element = nullptr;
    /// More than one makes it an array.
    std::uint32_t count = 1;
};

/// Whether a shader can declare padding of this scalar in a struct or block.
bool canPadWith(const Unit& unit, const Record& record, const Scalar& scalar);

/// Chooses padding members in the style of those that a file already has.
class Fillers {
public:
    explicit Fillers(const Unit& unit) : unit_(&unit) {}

    /// Types that cover the bytes from `begin` to `end` of a struct or block exactly. There are none if the shader has
    /// enabled no type that is small enough, or if it would take dozens.
    std::optional<std::vector<FillerType>> typesFor(const RecordLayout& layout, std::uint64_t begin, std::uint64_t end);
    /// It gives no name twice within one scope.
    std::string nextName(const Record& owner);

private:
    struct Series {
        std::set<std::string_view> taken;
        std::uint32_t number = 0;
    };

    const Member* modelFor(const Record& owner);
    Series startSeries(const Record* scope, std::string_view stem) const;

    const Unit* unit_;
    std::map<const Record*, const Member*> models_;
    /// By the record that is their scope, or null for the global one, and by stem.
    std::map<std::pair<const Record*, std::string>, Series> series_;
};

} // namespace glslayout

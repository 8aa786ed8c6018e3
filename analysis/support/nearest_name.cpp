#include "analysis/support/nearest_name.hpp"

#include "analysis/support/text.hpp"

#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace glslayout {
namespace {

/// Levenshtein's.
std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char character : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t changed = diagonal + std::size_t{toLower(character) != toLower(to[i - 1])};
            diagonal = std::exchange(row[i], std::min({changed, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

std::optional<std::string_view> nearestName(std::string_view typed, std::span<const std::string_view> names) {
    std::optional<std::string_view> nearest;
    std::size_t fewest = SIZE_MAX;
    for (const std::string_view name : names) {
        // It would be too far, and the work grows with its length.
        if (typed.size() > 2 * name.size())
            continue;
        const std::size_t edits = editDistance(typed, name);
        const bool isPart = typed.size() > 3 && name.find(typed) != std::string_view::npos;
        if ((3 * edits <= name.size() || isPart) && edits < fewest) {
            fewest = edits;
            nearest = name;
        }
    }
    return nearest;
}

} // namespace glslayout

#include "server/project/analysis.hpp"

#include <algorithm>

namespace glslayout {

bool Dependencies::awaitsIndex() const {
    return std::ranges::any_of(indexes, [](const auto& entry) { return !entry.second; });
}

std::vector<std::string> Analysis::inferredDefines() const {
    std::vector<std::string> names = unit->inferredDefines;
    names.insert(names.end(), assumedSwitches.begin(), assumedSwitches.end());
    return names;
}

const Include* Analysis::includeLeadingTo(const SourceFile& other) const {
    std::vector<const SourceFile*> reached{&other};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        for (const Include& include : unit->stream.includes) {
            if (include.file != reached[i])
                continue;
            if (include.location.file == file)
                return &include;
            if (std::ranges::find(reached, include.location.file) == reached.end())
                reached.push_back(include.location.file);
        }
    }
    return nullptr;
}

} // namespace glslayout

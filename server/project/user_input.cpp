#include "server/project/user_input.hpp"

#include "server/project/paths.hpp"

#include <algorithm>

namespace glslayout {

const Configuration& UserSettings::configurationOf(std::string_view path) const {
    return *std::ranges::max_element(configurations, {}, [&](const Configuration& configuration) {
        return isBelow(path, configuration.folder) ? configuration.folder.size() : 0;
    });
}

UserChoice UserSettings::choiceFor(const std::string& path) const {
    const auto found = choices.find(path);
    return found == choices.end() ? UserChoice() : found->second;
}

} // namespace glslayout

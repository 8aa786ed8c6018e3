#include "server/project/configuration.hpp"

#include "server/project/paths.hpp"

#include <algorithm>

namespace glslayout {
namespace {

bool matchesAny(const std::vector<std::string>& patterns, std::string_view path, std::string_view folder) {
    return std::ranges::any_of(
        patterns, [&](const std::string& pattern) { return matchesGlob(pattern, relativePath(path, folder)); });
}

} // namespace

void OptionLayer::apply(const OptionLayer& above) {
    const UnitOptions& given = above.options;
    if (given.stage)
        std::tie(options.stage, options.stageReason) = std::tie(given.stage, given.stageReason);
    if (given.env)
        std::tie(options.env, options.envReason) = std::tie(given.env, given.envReason);
    options.flags.apply(given.flags);
    options.defaultVersion = given.defaultVersion ? given.defaultVersion : options.defaultVersion;
    for (const auto list : {&OptionLayer::limitFiles, &OptionLayer::unknownFlags, &OptionLayer::ignoredFlags})
        std::ranges::copy(above.*list, std::back_inserter(this->*list));
    isHlsl |= above.isHlsl;
    if (!above.dialect.empty())
        std::tie(dialect, dialectReason) = std::tie(above.dialect, above.dialectReason);
    options.pushConstantLimit = given.pushConstantLimit ? given.pushConstantLimit : options.pushConstantLimit;
    options.uniformBlockLimit = given.uniformBlockLimit ? given.uniformBlockLimit : options.uniformBlockLimit;
    options.sharedMemoryLimit = given.sharedMemoryLimit ? given.sharedMemoryLimit : options.sharedMemoryLimit;
    if (!given.preamble.empty())
        options.preamble = given.preamble;
    for (const std::string& name : above.undefines)
        options.defines.erase(name);
    for (const auto& [name, body] : given.defines)
        options.defines[name] = body;
    for (const auto& [rule, level] : given.ruleLevels)
        options.ruleLevels[rule] = level;
    for (const auto& [block, host] : above.hosts)
        hosts[block] = host;
    includeDirectories.insert(includeDirectories.begin(), above.includeDirectories.begin(),
                              above.includeDirectories.end());
}

void OptionLayer::define(std::string_view definition) {
    const std::size_t equals = definition.find('=');
    options.defines[std::string(definition.substr(0, equals))] =
        equals == std::string_view::npos ? "" : definition.substr(equals + 1);
}

void Configuration::applyTo(std::string_view path, OptionLayer& below) const {
    below.apply(settings);
    for (const Override& entry : overrides) {
        if (matchesAny(entry.files, path, folder))
            below.apply(entry.settings);
    }
}

const std::vector<Variant>& Configuration::variantsOf(std::string_view path) const {
    const auto found = std::find_if(overrides.rbegin(), overrides.rend(), [&](const Override& entry) {
        return !entry.variants.empty() && matchesAny(entry.files, path, folder);
    });
    return found == overrides.rend() ? variants : found->variants;
}

bool Configuration::excludes(std::string_view path) const {
    return isBelow(path, folder) && matchesAny(exclude, path, folder);
}

} // namespace glslayout

#include "analysis/source/target.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace glslayout {
namespace {

struct StageNames {
    std::string_view glslang;
    std::string_view glslc;
};

constexpr auto stageNames = std::to_array<StageNames>({
    {"vert", "vertex"},
    {"tesc", "tesscontrol"},
    {"tese", "tesseval"},
    {"geom", "geometry"},
    {"frag", "fragment"},
    {"comp", "compute"},
    {"rgen", "raygen"},
    {"rint", "intersect"},
    {"rahit", "anyhit"},
    {"rchit", "closest"},
    {"rmiss", "miss"},
    {"rcall", "callable"},
    {"task", "task"},
    {"mesh", "mesh"},
});

constexpr auto envNames = std::to_array<std::string_view>(
    {"webgl", "opengl", "opengl-spirv", "vulkan1.0", "vulkan1.1", "vulkan1.2", "vulkan1.3", "vulkan1.4"});

} // namespace

std::string_view nameOf(Stage stage) {
    return stageNames[static_cast<std::size_t>(stage)].glslang;
}

std::string_view nameOf(TargetEnv env) {
    return envNames[static_cast<std::size_t>(env)];
}

std::optional<Stage> parseStage(std::string_view name) {
    for (std::size_t i = 0; i < stageNames.size(); ++i) {
        if (name == stageNames[i].glslang || name == stageNames[i].glslc)
            return static_cast<Stage>(i);
    }
    return std::nullopt;
}

std::optional<TargetEnv> parseTargetEnv(std::string_view name) {
    for (std::size_t i = 0; i < envNames.size(); ++i) {
        if (name == envNames[i])
            return static_cast<TargetEnv>(i);
    }
    return std::nullopt;
}

std::optional<GlslVersion> parseGlslVersion(std::string_view text) {
    constexpr std::array numbers{100, 110, 120, 130, 140, 150, 300, 310, 320, 330, 400, 410, 420, 430, 440, 450, 460};
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    if (std::ranges::count(numbers, number) == 0)
        return std::nullopt;
    const std::string_view profile = text.substr(std::min(text.find_first_not_of("0123456789 "), text.size()));
    if (profile.empty())
        return GlslVersion{number};
    // In the order of `Profile`.
    constexpr auto names = std::to_array<std::string_view>({"core", "compatibility", "es"});
    const auto index = static_cast<std::size_t>(std::ranges::find(names, profile) - names.begin());
    return index < names.size() ? std::optional(GlslVersion{number, static_cast<Profile>(index)}) : std::nullopt;
}

Profile profileOf(const GlslVersion& version) {
    const bool isEs = version.number == 100 || (version.number >= 300 && version.number <= 320);
    return version.profile.value_or(isEs ? Profile::Es : Profile::Core);
}

std::vector<std::string_view> parsedStageNames() {
    std::vector<std::string_view> names;
    for (const StageNames& stage : stageNames)
        names.insert(names.end(), {stage.glslang, stage.glslc});
    return names;
}

} // namespace glslayout

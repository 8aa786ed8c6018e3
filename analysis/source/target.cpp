#include "analysis/source/target.hpp"

#include <array>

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
    {"opengl", "opengl-spirv", "vulkan1.0", "vulkan1.1", "vulkan1.2", "vulkan1.3", "vulkan1.4"});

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

std::vector<std::string_view> parsedStageNames() {
    std::vector<std::string_view> names;
    for (const StageNames& stage : stageNames)
        names.insert(names.end(), {stage.glslang, stage.glslc});
    return names;
}

} // namespace glslayout

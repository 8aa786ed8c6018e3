#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace glslayout {

enum class Stage : std::uint8_t {
    Vertex,
    TessControl,
    TessEvaluation,
    Geometry,
    Fragment,
    Compute,
    RayGeneration,
    Intersection,
    AnyHit,
    ClosestHit,
    Miss,
    Callable,
    Task,
    Mesh,
};

/// What consumes the shader. `WebGl` and `OpenGl` take source; all others go through SPIR-V.
enum class TargetEnv : std::uint8_t { WebGl, OpenGl, OpenGlSpirv, Vulkan10, Vulkan11, Vulkan12, Vulkan13, Vulkan14 };

enum class Profile : std::uint8_t { Core, Compatibility, Es };

/// What `#version` says.
struct GlslVersion {
    int number = 460;
    std::optional<Profile> profile;

    bool operator==(const GlslVersion&) const = default;
};

/// The language that a shader is written in, and what it is compiled for.
struct Target {
    Stage stage = Stage::Fragment;
    TargetEnv env = TargetEnv::Vulkan13;
    int version = 460;
    Profile profile = Profile::Core;

    bool operator==(const Target&) const = default;
};

constexpr bool isVulkan(TargetEnv env) {
    return env >= TargetEnv::Vulkan10;
}

constexpr bool isDriverCompiled(TargetEnv env) {
    return env <= TargetEnv::OpenGl;
}

constexpr bool isRayTracing(Stage stage) {
    return stage >= Stage::RayGeneration && stage <= Stage::Callable;
}

/// glslang's short name, such as `comp`.
std::string_view nameOf(Stage stage);
/// The name that `--target-env` takes, such as `vulkan1.3`.
std::string_view nameOf(TargetEnv env);

/// Takes glslang's names (`frag`) and glslc's (`fragment`).
std::optional<Stage> parseStage(std::string_view name);
std::optional<TargetEnv> parseTargetEnv(std::string_view name);
/// Takes `450`, `450core` and `310 es`.
std::optional<GlslVersion> parseGlslVersion(std::string_view text);
/// The profile that is named, or else the one that the number implies.
Profile profileOf(const GlslVersion& version);

/// All that `parseStage` takes.
std::vector<std::string_view> parsedStageNames();

} // namespace glslayout

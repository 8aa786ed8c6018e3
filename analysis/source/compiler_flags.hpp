#pragma once

// What a build tells its compiler, beyond macros, include folders, the stage and the target.

#include "analysis/source/target.hpp"

#include <string>

namespace glslayout {

enum class Compiler : std::uint8_t { Glslang, Glslc };

/// A flag that takes no value.
enum class Flag : std::uint8_t {
    AutoMapBindings,
    AutoMapLocations,
    HlslOffsets,
    RelaxedVulkanRules,
    RelaxedErrors,
    RelaxedBindingLimits,
    WarningsAsErrors,
    SuppressWarnings,
    KeepUncalled,
    NoLink,
};

/// Whatever is absent is left to a weaker source of settings, or to the defaults.
struct CompilerFlags {
    /// Without one, a shader passes if some usual command would compile it. With one, only if this command does.
    std::optional<Compiler> compiler;
    /// The `x` of SPIR-V 1.x.
    std::optional<int> spirvMinor;
    /// It overrides `#version`.
    std::optional<GlslVersion> version;
    /// Resource limits as both compilers' files list them, such as `MaxDrawBuffers 4`. The last of a name counts.
    std::string limits;
    /// A bit for each `Flag` that is turned on, and for each that is turned off.
    std::uint32_t on = 0;
    std::uint32_t off = 0;

    bool has(Flag flag) const;
    /// Whether it is known to be on or off. A known compiler has each flag off that it is not given.
    bool decides(Flag flag) const;
    void set(Flag flag, bool isOn = true);
    /// Puts `above` over these.
    void apply(const CompilerFlags& above);

    bool operator==(const CompilerFlags&) const = default;
};

/// The flag with this key in `glslayout.json`.
std::optional<Flag> parseFlag(std::string_view key);
std::optional<Compiler> parseCompiler(std::string_view name);
/// Takes `1.4`, glslc's `spv1.4` and glslang's `spirv1.4`.
std::optional<int> parseSpirvMinor(std::string_view name);

} // namespace glslayout

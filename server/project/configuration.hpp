#pragma once

#include "analysis/unit/unit_options.hpp"

namespace glslayout {

// For a message that refuses a name.
constexpr std::string_view stageChoices =
    "vert, tesc, tese, geom, frag, comp, rgen, rint, rahit, rchit, rmiss, rcall, task or mesh";
constexpr std::string_view targetEnvChoices = "vulkan1.0 to vulkan1.4, opengl, opengl-spirv or webgl";

/// What one source of settings says about a shader. Whatever it leaves out stays as the sources below it have it.
struct OptionLayer {
    UnitOptions options;
    /// Absolute, in the order of search.
    std::vector<std::string> includeDirectories;
    /// Macros of the sources below that this one takes away.
    std::vector<std::string> undefines;
    /// By the name of a block or struct, its host struct as `HostChoice::parse` reads it.
    std::map<std::string, std::string> hosts;
    /// The paths of files that hold resource limits.
    std::vector<std::string> limitFiles;
    /// Flags of the build's command that may change the result in a way that we cannot follow.
    std::vector<std::string> unknownFlags;
    /// Those that the user says change nothing.
    std::vector<std::string> ignoredFlags;
    /// The build compiles the file as HLSL.
    bool isHlsl = false;
    /// A dialect's name, or `none`. Empty to have it detected.
    std::string dialect;
    std::string dialectReason;

    /// Puts `above` over these.
    void apply(const OptionLayer& above);
    /// Reads `NAME` or `NAME=VALUE`, as `-D` takes it. The first is empty, as it is to glslc and glslang.
    void define(std::string_view definition);
};

/// One of several ways in which a shader is compiled.
struct Variant {
    std::string name;
    OptionLayer settings;
};

/// Settings for the files that match any of some patterns.
struct Override {
    std::vector<std::string> files;
    OptionLayer settings;
    std::vector<Variant> variants;
};

/// A `glslayout.json`, the editor's settings, or the command line's options.
struct Configuration {
    /// What its patterns are relative to.
    std::string folder;
    OptionLayer settings;
    std::vector<Variant> variants;
    std::vector<Override> overrides;
    std::vector<std::string> exclude;
    /// Absolute paths.
    std::vector<std::vector<std::string>> pipelines;
    std::string compileCommands;

    /// Puts what it says of `path` over `below`.
    void applyTo(std::string_view path, OptionLayer& below) const;
    /// Those of the last override for `path` that has any, or else its own.
    const std::vector<Variant>& variantsOf(std::string_view path) const;
    bool excludes(std::string_view path) const;
};

} // namespace glslayout

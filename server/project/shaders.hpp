#pragma once

// From a file to the shaders that it yields, and from each of those to its unit.

#include "analysis/unit/unit.hpp"
#include "server/project/contents.hpp"
#include "server/project/settings_files.hpp"

namespace glslayout {

/// One way in which a file is compiled. With a snapshot, it decides a unit.
struct ShaderId {
    std::string path;
    /// Empty where the file has no variants.
    std::string variant;
    /// The user's choices, over those of the settings.
    std::optional<Stage> stage;
    std::optional<TargetEnv> env;
    /// An index into the file's `Contents::sections`.
    std::size_t section = 0;

    // A header that no shader includes as it stands is read in one of these two ways.

    /// The header, and the macros that are defined as 1 so that the shader includes it.
    std::string soughtHeader;
    std::vector<std::string> switches;
    /// For such a header that is read by itself, the `#include` that leaves it out, such as `main.frag:5`.
    std::string leftOutAt;

    /// Different for each shader.
    std::string key() const;
    auto operator<=>(const ShaderId&) const = default;
};

/// What a file is, going by its own text and settings.
struct ShaderFile {
    /// It has two of these: a `#version`, a stage in its name, and a `main`. It is then compiled by itself even if
    /// something includes it.
    bool isShader = false;
    /// A shader with a `#version`, which compilers do not let anything include.
    bool standsAlone = false;
    /// See `Contents`.
    std::string_view otherLanguage;
    bool isHostCode = false;
    /// One for each section in each variant, by section, and never empty. The first is the default.
    std::vector<ShaderId> shaders;

    /// The default if no variant has that name.
    const ShaderId& variantNamed(std::string_view name) const;
};

std::shared_ptr<const ShaderFile> shaderFileAt(Snapshot& snapshot, const std::string& path);

/// Whether a walk through a folder should take a file in: GLSL by its name and its text, or host code with a shader.
bool holdsGlsl(Snapshot& snapshot, const std::string& path);

struct Shader {
    ShaderId id;
    /// Null if the file cannot be read; `failure` then says why.
    UnitPtr unit;
    std::string failure;
    LoadedConfiguration configuration;
    /// The names of all its file's variants.
    std::vector<std::string> variants;
    /// The folders that includes are looked for in, and those that a search of the workspace found some in.
    std::vector<std::string> includeDirectories;
    std::vector<std::string> inferredIncludeDirectories;
    /// Its file's sections. Null where there is no unit.
    std::shared_ptr<const Contents> contents;

    const Section& section() const { return contents->sections[std::min(id.section, contents->sections.size() - 1)]; }
    /// Every macro that was defined without being asked for.
    std::vector<std::string> inferredDefines() const;
};

using ShaderPtr = std::shared_ptr<const Shader>;

/// Analyses a shader, unless its unit is in use somewhere and still current.
ShaderPtr analyseShader(Snapshot& snapshot, const ShaderId& id, const OtherReaders& others = {});

} // namespace glslayout

#pragma once

// An engine's way of writing GLSL, as data. To add one, write an entry in `dialect.cpp`.

#include "analysis/source/target.hpp"

#include <span>

namespace glslayout {

/// A line that the engine takes out before a compiler sees the text. What follows its words is its argument.
struct Marker {
    enum class Role : std::uint8_t {
        /// Starts a section of `stage`, or of the stage that the argument names.
        Section,
        /// Starts a text that sections take in by name, with `UseBlock`.
        Block,
        UseBlock,
        /// Starts a list such as `lines = "#define LINES";`. Each section is compiled once for each entry.
        Versions,
        End,
        /// Its argument is a pipeline's name, which the names of that pipeline's sections follow.
        Program,
        /// Its argument is a file's name, with or without quotes.
        Include,
        /// The same, but the file need not exist.
        OptionalInclude,
        /// The engine puts declarations or code there that we do not have.
        Supplied,
        Ignored,
    };

    std::string_view words;
    Role role = Role::Ignored;
    std::optional<Stage> stage;
};

/// Each list of words is separated by spaces.
struct EngineDialect {
    /// As `glslayout.json` and the status give it.
    std::string_view name;

    /// A file is of the dialect if it has a marker that starts a section or a block, or if it fits one of these signs
    /// and has one of the `versions`.
    struct Signs {
        /// The code uses one of these names and does not define it as a macro.
        std::string_view names;
        /// A folder at or above the file has one of these files, with `projectText` in it.
        std::string_view projectFiles;
        std::string_view projectText;
        /// No folder that is as near has one of these.
        std::string_view rivalFiles;
        /// The engine cannot compile a sampler of this name, so the project's files are no sign for code that has one.
        std::string_view reservedSampler;
        /// The project's files are looked for only if the file's name ends in one of these, or a directive has
        /// `ownText`. With neither, they always are. With no `projectFiles`, either is a sign by itself.
        std::string_view extensions;
        std::string_view ownText;
        /// The host file that the shader is a string of has one of these.
        std::string_view hostTexts;
        /// The numbers that `#version` may have, with 0 for none. Empty for any.
        std::string_view versions;
        /// The engine writes `main`, so a file that has its own is meant for something else.
        bool lacksMain = false;
        /// It has an `#include` without quotes, and nothing to show that a compiler reads its includes.
        bool hasBareIncludes = false;
        /// It has conditions such as `#ifdef VERTEX`, and is compiled once with each of those macros.
        /// It must then also have one of the `names`, if there are any.
        bool hasStageMacros = false;
    } signs;

    std::vector<Marker> markers;
    /// Words that may stand ahead of any marker.
    std::string_view markerPrefix;
    /// Text outside all sections belongs to each of them, rather than to none.
    bool sharesOuterText = true;
    /// The engine joins includes first, so a section may start in one.
    bool hasSectionsInIncludes = false;
    /// A file's sections are the stages of one pipeline, rather than of those that `Program` markers list.
    bool isOnePipeline = true;

    /// An include whose name starts with this is found from the folder that has one of the `projectFiles`.
    std::string_view rootPrefix;
    std::optional<TargetEnv> env;
    std::optional<Stage> stage;
    /// For a shader without `#version`.
    std::optional<GlslVersion> version;
    /// The engine compiles a shader of an earlier `#version` as this one.
    std::optional<GlslVersion> leastVersion;
    /// A file without `#version` is only ever a part of others.
    bool needsVersion = false;
    bool assignsBindingsAndLocations = false;
    /// What the engine puts ahead of each shader, and then ahead of those of one stage, a declaration to a line.
    /// One whose name the shader declares itself is left out.
    std::string_view prelude;
    std::string_view vertexPrelude;
    std::string_view fragmentPrelude;
    /// The same for what varies with the device or the loader. It is good enough to compile with, and no layout is
    /// computed from it.
    std::string_view standIns;
    /// In a folder that has one of the `mainFiles`, one of the `commonFiles` is read ahead of each other file.
    std::string_view mainFiles;
    std::string_view commonFiles;
    /// Where a project file has this after a shader's name, it may turn that shader off.
    std::string_view switchSuffix;
    /// Set if the engine declares more than that. It reads on from "not compiled: ".
    std::string_view suppliesMore;

    /// A kind of shader that the engine compiles in a way of its own.
    struct Program {
        /// A part of the file's name.
        std::string_view name;
        /// One that is always defined for it, if any.
        std::string_view macro;
        std::string_view suppliesMore;
    };
    std::vector<Program> programs;
};

/// In the order in which they are tried.
std::span<const EngineDialect> dialects();
const EngineDialect* findDialect(std::string_view name);

} // namespace glslayout

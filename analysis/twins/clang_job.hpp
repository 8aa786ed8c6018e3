#pragma once

// What is asked of libclang and what it answers, as values that can be sent between processes.

#include "analysis/twins/host_layout.hpp"

namespace glslayout {

struct HostText {
    std::string path;
    std::string text;
};

enum class ClangHeaders : std::uint8_t {
    /// A small prelude stands in for the standard library, GLM, Vulkan and OpenGL. This is many times faster.
    Prelude,
    /// The system's own.
    Real,
    /// The system's own, and the arguments are those of the project's build, so a macro that they leave out is unset.
    RealWithBuildFlags,
};

struct ClangJob {
    /// What is compiled: `file`, or a source file that includes it.
    std::string mainFile;
    std::string file;
    /// The `{` of each struct in `file` that is asked for.
    std::vector<std::uint32_t> bodies;
    /// These take the place of files on disk.
    std::vector<HostText> texts;
    /// Only what `parsingFlags` lets through.
    std::vector<std::string> arguments;
    ClangHeaders headers = ClangHeaders::Prelude;
    bool isC = false;
    /// Function bodies are skipped unless a struct is in one.
    bool needsFunctionBodies = false;
};

struct ClangField {
    std::string name;
    /// As it is written, which a `typedef` makes different from the name of `type`.
    std::string typeName;
    /// An index into `ClangResult::types`.
    std::uint32_t type = 0;
    std::uint64_t offset = 0;
    /// As `HostLayout` has it.
    std::uint32_t origin = 0;
};

struct ClangType {
    ShapeKind kind = ShapeKind::Unknown;
    std::string name;
    std::uint64_t size = 0;
    ScalarClass scalar = ScalarClass::Float;
    /// For an array, an index into `ClangResult::types`.
    std::uint32_t element = 0;
    std::uint64_t length = 0;
    std::vector<ClangField> fields;
};

struct ClangStruct {
    /// An index into `ClangResult::types`, or else there is a cause.
    std::optional<std::uint32_t> type;
    std::string cause;
    std::uint64_t alignment = 1;
};

struct ClangResult {
    /// Each refers only to those ahead of it.
    std::vector<ClangType> types;
    /// One for each of the job's bodies.
    std::vector<ClangStruct> structs;
    /// But for system headers.
    std::vector<std::string> filesRead;
};

std::vector<HostLayout> layoutsOf(const ClangResult& result);

/// Those arguments of a compiler's command that bear on layouts, as Clang spells them, with paths made absolute from
/// `folder`. Nothing passes that could load or run anything, such as a plug-in or a precompiled header.
std::vector<std::string> parsingFlags(std::span<const std::string> command, std::string_view folder);

/// `parsingFlags` turns `-include FILE` into this and the path. Clang's own flag would load `FILE.pch`.
constexpr std::string_view forcedIncludeFlag = "--read-first=";

} // namespace glslayout

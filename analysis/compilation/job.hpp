#pragma once

// What passes between the analysis and glslang. Plain values, so that they can cross to the child process.

#include "analysis/source/compiler_flags.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace glslayout {

/// How far glslang goes. Each goal includes those before it, except that `Preprocess` stands alone.
enum class CompileGoal : std::uint8_t {
    Preprocess,
    Parse,
    /// Also reports what only linking finds. For units that have a `main`.
    Link,
    /// Also generates SPIR-V, with debug names and unoptimised. A unit without `main` still yields its types.
    Spirv,
};

struct CompileFile {
    /// As it was saved: a byte-order mark and any kind of line ending are fine.
    std::string text;
    /// The file has `#pragma once`, which glslang does not implement.
    bool includeOnce = false;

    bool operator==(const CompileFile&) const = default;
};

/// One `#include` as our preprocessor resolved it. Files are indices into `CompileJob::files`.
struct CompileInclude {
    std::uint32_t includer = 0;
    std::string name;
    std::uint32_t file = 0;
    /// `<name>` and `"name"` may be different files.
    bool isAngled = false;

    bool operator==(const CompileInclude&) const = default;
};

struct CompileJob {
    /// The version and profile apply when the text has no `#version`.
    Target target;
    CompileGoal goal = CompileGoal::Parse;
    /// Read ahead of the first file, after its `#version`.
    std::string preamble;
    /// The first is the shader; the rest are what it includes.
    std::vector<CompileFile> files;
    std::vector<CompileInclude> includes;
    CompilerFlags flags;
    /// Where `flags` leave auto-mapping open, the first binding and location that need it each get a warning.
    bool notesAutoMapping = false;

    bool operator==(const CompileJob&) const = default;
};

struct CompileMessage {
    bool isError = true;
    /// Absent for link errors, for an unusable `#version` and for errors in the preamble.
    std::optional<std::uint32_t> file;
    /// From 1; 0 where glslang gives none. Columns count bytes. Lines are the file's own, whatever `#line` says.
    std::uint32_t line = 0;
    std::uint32_t column = 0;
    /// The token that glslang quotes, which may be empty.
    std::string token;
    /// The message, without severity, position or quoted token.
    std::string text;

    auto operator<=>(const CompileMessage&) const = default;
};

struct CompileResult {
    std::vector<CompileMessage> messages;
    std::string preprocessed;
    /// As assembly, the way `spirv-dis --no-indent` writes it.
    std::string spirv;

    bool hasErrors() const { return std::ranges::any_of(messages, &CompileMessage::isError); }
    bool operator==(const CompileResult&) const = default;
};

} // namespace glslayout

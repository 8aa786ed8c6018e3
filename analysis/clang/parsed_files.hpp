#pragma once

#include "analysis/clang/cursors.hpp"
#include "analysis/twins/host_tokens.hpp"

#include <map>
#include <unordered_map>

namespace glslayout::clang {

/// An `#if` with all its branches.
struct Conditional {
    struct Branch {
        Span span;
        /// The macros that its own condition names.
        std::vector<std::string_view> macros;
        bool isElse = false;
        bool isTaken = false;
    };

    Span span;
    std::vector<Branch> branches;
    /// For `#ifndef A` around `#define A`, that name.
    std::string_view guard;
};

struct ParsedFile {
    struct Error {
        std::uint32_t offset = 0;
        std::string message;
    };

    HostTokens tokens;
    /// Outer ones first.
    std::vector<Conditional> conditionals;
    std::vector<Error> errors;
    /// Where each `#pragma pack` is, whether or not a conditional leaves it out.
    std::vector<std::uint32_t> packPragmas;
    /// The `#include` lines that led to it.
    std::vector<Point> includedAt;
};

/// A `#define` or `#undef`, whether or not a conditional leaves it out.
struct MacroLine {
    CXFile file = nullptr;
    const HostToken* token = nullptr;
    /// It is a `#define` that the compiler read.
    bool defines = false;
};

/// The text and errors of a translation unit's files, apart from system headers and the prelude. It views the unit.
struct ParsedFiles {
    explicit ParsedFiles(CXTranslationUnit unit);

    std::map<CXFile, ParsedFile> files;
    std::unordered_map<std::string_view, std::vector<MacroLine>> macros;
    /// The names of the includes that were not found.
    std::vector<std::string> missingIncludes;
    /// A `#pragma pack(pop)` had nothing to pop.
    bool hasStrayPop = false;

    const ParsedFile* find(CXFile file) const;
};

} // namespace glslayout::clang

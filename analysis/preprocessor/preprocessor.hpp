#pragma once

#include "analysis/preprocessor/token_stream.hpp"
#include "analysis/source/include_resolver.hpp"

namespace glslayout {

/// Preprocesses `preamble` and then `root` as glslang would, with `#pragma once` and `#include` always on.
/// A malformed directive is skipped: glslang reports it.
/// A file that lexes differently under this `#version` is copied, so locations point into `TokenStream::files`.
/// What `forced` gives of a version overrides `#version`.
TokenStream preprocess(SourcePtr root, SourcePtr preamble, const Target& target, IncludeResolver& resolver,
                       const std::optional<GlslVersion>& forced = {});

struct IncludeName {
    Span span;
    /// Without the quotes or brackets.
    std::string_view text;
    bool isAngled = false;
};

/// What a directive of `file` includes, if it is a well-formed `#include`.
std::optional<IncludeName> includeNameOf(const SourceFile& file, std::span<const Token> directive);

/// The `#include` lines that conditionals leave out of a unit, each with its file.
std::vector<std::pair<const SourceFile*, IncludeName>> inactiveIncludesOf(const TokenStream& stream);

/// Tells `<name>` from `"name"`, which may be different files.
bool isAngled(const Include& include);

} // namespace glslayout

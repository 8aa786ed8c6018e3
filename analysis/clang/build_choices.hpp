#pragma once

#include "analysis/clang/parsed_files.hpp"
#include "analysis/twins/clang_job.hpp"

namespace glslayout::clang {

/// Finds text that the real build may compile differently, because a condition names a macro that no file defines.
/// Each answer is such a macro, or empty if the text is the same in every build that has the struct at all.
class BuildChoices {
public:
    BuildChoices(const ParsedFiles& parsed, const ClangJob& job, Point target);

    std::string_view behind(CXFile file, std::uint32_t offset);
    /// For the conditionals that start within a span.
    std::string_view within(CXFile file, Span span);
    /// Empty for a word that is no macro.
    std::string_view ofMacro(std::string_view name);

private:
    std::string_view behindInFile(CXFile file, std::uint32_t offset);
    std::string_view of(const Conditional& conditional);
    std::string_view ofTest(std::string_view macro);
    bool holdsTarget(CXFile file, const Conditional::Branch& branch) const;

    const ParsedFiles& parsed_;
    const ClangJob& job_;
    /// The struct, and the `#include` lines that led to it.
    std::vector<Point> target_;
    bool knowsAllMacros_;
    std::unordered_map<std::string_view, std::string_view> macros_;
};

} // namespace glslayout::clang

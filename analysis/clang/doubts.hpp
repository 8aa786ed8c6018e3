#pragma once

#include "analysis/clang/build_choices.hpp"

#include <unordered_set>

namespace glslayout::clang {

/// Clang recovers from errors by guessing: a broken `typedef` becomes `int`, and an unknown macro a variable's name.
/// So a layout is trusted only if every declaration that it rests on compiled cleanly, and would in any build.
/// Each answer reads on from "unknown: ", and is empty if there is no doubt.
class Doubts {
public:
    Doubts(const ParsedFiles& parsed, const ClangJob& job, CXCursor target)
        : parsed_(parsed), choices_(parsed, job, Point(target)) {}

    /// Follows all that the declaration refers to. A declaration that has passed once is not looked at again.
    std::string about(CXCursor declaration);
    /// Whether a header that was not found may have changed the packing.
    std::string aboutPacking() const;

private:
    struct Text;

    std::string aboutDefinition(CXCursor declaration);
    std::string aboutText(CXCursor declaration, const Text& text);
    std::string aboutReferences(CXCursor parent, const Text& text);
    static bool isQualifier(CXCursor reference, const Text& text);
    std::string_view choiceOfPacking(CXFile file, std::uint32_t offset);

    struct Hash {
        std::size_t operator()(CXCursor cursor) const { return clang_hashCursor(cursor); }
    };
    struct Equal {
        bool operator()(CXCursor a, CXCursor b) const { return clang_equalCursors(a, b) != 0; }
    };

    const ParsedFiles& parsed_;
    BuildChoices choices_;
    std::unordered_set<CXCursor, Hash, Equal> seen_;
};

} // namespace glslayout::clang

#pragma once

// A member of a struct is named only after a `.` and where it is declared. Macros and conditionals can hide both, so
// each answer here must hold whichever branches are taken.

#include "analysis/queries/all_text.hpp"
#include "analysis/queries/written_macros.hpp"

namespace glslayout {

/// Whether the member that is declared at a token stays out of the global scope under any conditions. It does not if a
/// macro or a conditional could make its struct or block into a nameless block.
bool alwaysNeedsDot(const Unit& unit, TokenIndex member, const WrittenMacros& macros);

class BareNames {
public:
    /// `texts` are all that may be read together with the words, and `macros` are theirs.
    BareNames(std::span<const SourceFile* const> texts, const WrittenMacros& macros);

    /// Whether a word could come to follow a `.`, or to declare a member.
    bool mayBeMember(const Word& word);

private:
    void noteHazardsIn(const SourceFile& file);
    bool isMacro(const Token& token) const { return isWord(token.kind) && macros_.isMacro(token.text()); }
    bool isInMacroCall(const SourceFile& file, std::uint32_t index);
    bool mayDeclareMember(const SourceFile& file, std::uint32_t index);
    bool opensStatements(const SourceFile& file, std::uint32_t brace);
    const std::vector<std::uint32_t>& bracketsOf(const SourceFile& file);

    const WrittenMacros& macros_;
    /// What follows some `.` is decided elsewhere, so any word may.
    bool hasLooseDot_ = false;
    /// Some macro opens or closes a brace by itself, so the written ones do not show what a word lies in.
    bool hasLooseBrace_ = false;
    std::map<const SourceFile*, std::vector<std::uint32_t>> brackets_;
};

} // namespace glslayout

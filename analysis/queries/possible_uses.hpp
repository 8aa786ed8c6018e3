#pragma once

// What a name may mean in text that no variant reads. References list such words, and a rename refuses because of them.

#include "analysis/queries/all_text.hpp"
#include "analysis/queries/symbol_search.hpp"
#include "analysis/queries/written_macros.hpp"

namespace glslayout {

/// The text of a search's shaders, with the macros that it defines under any condition.
class SearchedText : public AllText {
public:
    SearchedText(const SymbolSearch& search, Codebase& codebase);

    const WrittenMacros& macros() const { return macros_; }
    /// The unread words that may name the subject under some conditions. When in doubt, a word is listed.
    std::vector<Word> possibleUses() const;
    /// Those words that lie in a declaration of the subject's, or in a macro that one may use.
    std::vector<Word> withinDeclarations(std::vector<Word> words) const;

private:
    std::vector<Location> declarationsOfSubject() const;
    void dropBareNames(std::vector<Word>& words) const;

    const SymbolSearch& search_;
    Codebase& codebase_;
    WrittenMacros macros_;
};

} // namespace glslayout

#pragma once

#include "analysis/queries/codebase.hpp"
#include "analysis/queries/written_text.hpp"

#include <map>

namespace glslayout {

/// A word of a file, with the directive that it is in.
struct Word {
    const SourceFile* file = nullptr;
    const Token* token = nullptr;
    std::span<const Token> directive;

    Location location() const { return {file, file->spanOf(*token)}; }
    bool isMacroName() const { return isDefine(directive) && token == &directive[1]; }
    bool isInMacroBody() const { return isDefine(directive) && token != &directive[1]; }
    bool followsDot() const { return token != file->tokens().data() && token[-1].kind == TokenKind::Dot; }
};

/// The files that a unit would include, at any depth, if its inactive branches were taken.
std::vector<SourcePtr> inactiveFilesOf(const Unit& unit, Codebase& codebase);

/// All the files that some shaders include under any condition. An edit must account for the text that none of them
/// reads, too: inactive branches and what they include, macros that are never used, and host code.
class AllText {
public:
    AllText(std::vector<UnitPtr> units, Codebase& codebase);

    /// By path.
    const std::multimap<std::string_view, SourcePtr>& files() const { return files_; }
    /// The words that spell `name` in code or in a `#define`, and that no unit reads as a name or as a macro.
    std::vector<Word> unreadWords(std::string_view name) const;
    /// Where such a word is, to read on from "is ".
    std::string describe(const Word& word) const;
    /// A place, such as `main.cpp:12`, where host code spells `name`, if any of it includes `header`. The
    /// shaders' own files do not count.
    std::optional<std::string> findInHostCode(std::string_view name, const SourceFile& header,
                                              Codebase& codebase) const;

private:
    /// Each section of a file is kept beside the others.
    void add(const SourcePtr& file);

    std::vector<UnitPtr> units_;
    std::multimap<std::string_view, SourcePtr> files_;
};

} // namespace glslayout

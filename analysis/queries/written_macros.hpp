#pragma once

#include "analysis/source/source_file.hpp"

#include <map>
#include <set>

namespace glslayout {

/// Every `#define` of some files, whether or not a conditional leaves it out. A name may have several.
class WrittenMacros {
public:
    struct Definition {
        const SourceFile* file = nullptr;
        /// From the word `define` on.
        std::span<const Token> directive;
    };

    /// What some text could expand to, with any of the definitions in force.
    struct Reach {
        /// Of every token, words or not. Parameters are left out.
        std::set<std::string_view> spellings;
        std::vector<Definition> definitions;
    };

    void add(const SourceFile& file);
    bool isMacro(std::string_view name) const { return definitions_.contains(name); }
    Reach reachOf(std::span<const Token> text) const;

private:
    std::multimap<std::string_view, Definition> definitions_;
};

} // namespace glslayout

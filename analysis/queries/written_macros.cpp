#include "analysis/queries/written_macros.hpp"

#include "analysis/queries/written_text.hpp"

namespace glslayout {

void WrittenMacros::add(const SourceFile& file) {
    for (const std::uint32_t hash : file.directives()) {
        if (const std::span<const Token> directive = file.directiveAt(hash); isDefine(directive))
            definitions_.emplace(directive[1].text(), Definition{&file, directive});
    }
}

WrittenMacros::Reach WrittenMacros::reachOf(std::span<const Token> text) const {
    Reach reach;
    const auto visit = [&](const Token& token) {
        if (!reach.spellings.insert(token.text()).second)
            return;
        for (auto [found, end] = definitions_.equal_range(token.text()); found != end; ++found)
            reach.definitions.push_back(found->second);
    };
    for (const Token& token : text)
        visit(token);
    // The list grows as it is walked.
    for (std::size_t next = 0; next < reach.definitions.size();) {
        const std::span<const Token> directive = reach.definitions[next++].directive;
        for (const Token& token : directive.subspan(2)) {
            if (!isMacroParameter(directive, token))
                visit(token);
        }
    }
    return reach;
}

} // namespace glslayout

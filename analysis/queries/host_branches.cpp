#include "analysis/queries/host_branches.hpp"

#include "analysis/queries/written_structure.hpp"
#include "analysis/support/text.hpp"

#include <algorithm>
#include <optional>

namespace glslayout {
namespace {

/// What a branch's condition comes to where `__cplusplus` is undefined. Nothing if that does not settle it.
std::optional<bool> valueInShaders(std::span<const Token> directive) {
    std::vector<std::string_view> words;
    if (directive[0].text() == "ifndef")
        words.emplace_back("!");
    for (const Token& token : directive.subspan(1)) {
        if (!isOneOf(token.text(), {"defined", "(", ")"}))
            words.push_back(token.text());
    }
    if (words == std::vector<std::string_view>{"!", "__cplusplus"})
        return true;
    const bool needsCpp = !words.empty() && words[0] == "__cplusplus" && std::ranges::count(words, "||") == 0 &&
                          (words.size() == 1 || isOneOf(words[1], {"&&", ">", ">="}));
    return needsCpp ? std::optional(false) : std::nullopt;
}

struct OpenConditional {
    bool isInHostBranch = false;
    /// Every shader takes one of the branches so far.
    bool isSettled = false;
};

} // namespace

bool isInHostBranch(const SourceFile& file, const Token& word) {
    std::vector<OpenConditional> open;
    for (const std::uint32_t hash : file.directives()) {
        if (file.tokens()[hash].offset > word.offset)
            break;
        const std::span<const Token> directive = file.directiveAt(hash);
        const ConditionalPart part = conditionalPartOf(directive);
        if (part == ConditionalPart::If)
            open.emplace_back();
        if (open.empty() || part == ConditionalPart::None)
            continue;
        if (part != ConditionalPart::EndIf) {
            const std::optional<bool> value = valueInShaders(directive);
            const bool wasSettled = open.back().isSettled;
            open.back() = {.isInHostBranch = wasSettled || value == false, .isSettled = wasSettled || value == true};
        } else {
            open.pop_back();
        }
    }
    return std::ranges::any_of(open, &OpenConditional::isInHostBranch);
}

} // namespace glslayout

#pragma once

#include "analysis/queries/completion.hpp"

#include <unordered_set>

namespace glslayout {

/// Gathers the completions that fit what has been typed, each name once.
class CompletionList {
public:
    explicit CompletionList(std::string_view typed) : typed_(typed) {}

    std::string_view typed() const { return typed_; }
    void add(std::string_view label, NameKind kind, std::string_view detail = {});
    /// `layouts` are those of a member's struct or block.
    void add(const Symbol& symbol, std::span<const RecordLayout* const> layouts);
    /// Whether one of GLSL's own names is worth describing and adding. There are so many that the typed letters must
    /// start its parts, as `tlod` does those of `textureLod`.
    bool wants(std::string_view label);
    void add(Completion completion);

    /// From now on, a label must start with just what has been typed.
    void takeOnlyPrefixes();
    /// Enter takes the first item of an open list, so there is no list once `word` has been typed in full.
    void expectLineEndAfter(std::string_view word);

    /// Those that start with what has been typed come first, and in each part those that need no extension.
    Completions take();

private:
    bool hasRoomFor(std::string_view label);
    bool admit(std::string_view label);

    std::string_view typed_;
    std::unordered_set<std::string> labels_;
    Completions completions_;
    bool takesOnlyPrefixes_ = false;
    bool isLineEnd_ = false;
};

} // namespace glslayout

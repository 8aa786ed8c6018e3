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
    /// `words` are separated by spaces.
    void addEach(std::string_view words, NameKind kind);

    Completions take() { return std::move(completions_); }

private:
    bool admit(std::string_view label);

    std::string_view typed_;
    std::unordered_set<std::string> labels_;
    Completions completions_;
};

} // namespace glslayout

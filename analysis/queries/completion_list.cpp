#include "analysis/queries/completion_list.hpp"

#include "analysis/queries/name_match.hpp"

namespace glslayout {
namespace {

/// More than anyone scrolls through, and few enough to send on each key.
constexpr std::size_t mostCompletions = 300;

bool startsPart(std::string_view name, std::size_t index) {
    return index == 0 || isUpper(name[index]) || isDigit(name[index]) || name[index] == '_' || name[index - 1] == '_';
}

/// Whether each typed character is the one at `next`, or else starts a later part of the name.
bool matchesFromParts(std::string_view name, std::size_t next, std::string_view typed) {
    if (typed.empty())
        return true;
    for (std::size_t i = next; i < name.size(); ++i) {
        if ((i == next || startsPart(name, i)) && toLower(name[i]) == toLower(typed.front()) &&
            matchesFromParts(name, i + 1, typed.substr(1)))
            return true;
    }
    return false;
}

} // namespace

void CompletionList::add(std::string_view label, NameKind kind, std::string_view detail) {
    if (admit(label))
        completions_.items.push_back({std::string(label), kind, std::string(detail)});
}

void CompletionList::add(const Symbol& symbol, std::span<const RecordLayout* const> layouts) {
    if (admit(symbol.name))
        completions_.items.push_back({std::string(symbol.name), nameKindOf(symbol), detailOf(symbol, layouts)});
}

void CompletionList::add(Completion completion) {
    if (admit(completion.label))
        completions_.items.push_back(std::move(completion));
}

bool CompletionList::wants(std::string_view label) {
    return holdsInOrder(label, typed_) && matchesFromParts(label, 0, typed_) && hasRoomFor(label);
}

bool CompletionList::hasRoomFor(std::string_view label) {
    if (takesOnlyPrefixes_ && !label.starts_with(typed_))
        return false;
    const bool isFull = labels_.size() >= mostCompletions;
    completions_.isIncomplete |= isFull;
    // Prefix matches are kept even when fuzzy matches have filled the list, up to twice the limit.
    return !isFull || (!typed_.empty() && startsLike(label, typed_) && labels_.size() < 2 * mostCompletions);
}

void CompletionList::takeOnlyPrefixes() {
    takesOnlyPrefixes_ = true;
    completions_.isIncomplete = true;
}

void CompletionList::expectLineEndAfter(std::string_view word) {
    // An editor that narrows a complete list by itself would never learn that it is to close.
    completions_.isIncomplete |= word.starts_with(typed_);
    isLineEnd_ |= word == typed_;
}

Completions CompletionList::take() {
    if (isLineEnd_)
        completions_.items.clear();
    const auto isReady = [](const Completion& item) { return item.extension.empty(); };
    const auto fuzzy = std::ranges::stable_partition(
        completions_.items, [&](const Completion& item) { return startsLike(item.label, typed_); });
    std::stable_partition(completions_.items.begin(), fuzzy.begin(), isReady);
    std::ranges::stable_partition(fuzzy, isReady);
    return std::move(completions_);
}

bool CompletionList::admit(std::string_view label) {
    return holdsInOrder(label, typed_) && hasRoomFor(label) && labels_.emplace(label).second;
}

} // namespace glslayout

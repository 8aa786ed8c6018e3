#include "analysis/queries/completion_list.hpp"

#include "analysis/queries/name_match.hpp"

namespace glslayout {
namespace {

/// More than anyone scrolls through, and few enough to send on each key.
constexpr std::size_t mostCompletions = 300;

} // namespace

void CompletionList::add(std::string_view label, NameKind kind, std::string_view detail) {
    if (admit(label))
        completions_.items.push_back({std::string(label), kind, std::string(detail)});
}

void CompletionList::add(const Symbol& symbol, std::span<const RecordLayout* const> layouts) {
    if (admit(symbol.name))
        completions_.items.push_back({std::string(symbol.name), nameKindOf(symbol), detailOf(symbol, layouts)});
}

void CompletionList::addEach(std::string_view words, NameKind kind) {
    forEachPart(words, ' ', [&](std::string_view word) { add(word, kind); });
}

bool CompletionList::admit(std::string_view label) {
    if (!holdsInOrder(label, typed_))
        return false;
    const bool isFull = completions_.items.size() >= mostCompletions;
    completions_.isIncomplete |= isFull;
    // Prefix matches are kept even when fuzzy matches have filled the list, up to twice the limit.
    const bool startsAlike = !typed_.empty() && startsLike(label, typed_);
    return (!isFull || (startsAlike && completions_.items.size() < 2 * mostCompletions)) &&
           labels_.emplace(label).second;
}

} // namespace glslayout

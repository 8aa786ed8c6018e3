#include "analysis/twins/names.hpp"

#include "analysis/semantics/filler.hpp"
#include "analysis/support/text.hpp"

namespace glslayout {
namespace {

bool isLower(char character) {
    return character >= 'a' && character <= 'z';
}

/// The words of a member's name, without a prefix that only marks it as a member, a uniform or a global.
std::vector<std::string> memberWords(std::string_view name) {
    std::vector<std::string> words = wordsOf(name);
    if (words.size() > 1 && isOneOf(words[0], {"m", "u", "g"}) && words[1].size() > 1 && !isDigit(words[1][0]))
        words.erase(words.begin());
    return words;
}

} // namespace

std::vector<std::string> wordsOf(std::string_view name) {
    std::vector<std::string> words;
    char previous = '_';
    for (std::size_t index = 0; index < name.size(); previous = name[index++]) {
        const char character = name[index];
        if (character == '_' || character == '-')
            continue;
        const bool endsCapitals = index + 1 < name.size() && isLower(name[index + 1]);
        if (previous == '_' || previous == '-' || (isUpper(character) && (!isUpper(previous) || endsCapitals)))
            words.emplace_back();
        words.back() += toLower(character);
    }
    return words;
}

std::string memberKey(std::string_view name) {
    std::string key;
    for (const std::string& word : memberWords(name))
        key += word;
    return key;
}

bool areNearNames(std::string_view a, std::string_view b) {
    std::string shorter = memberKey(a);
    std::string longer = memberKey(b);
    if (shorter.size() > longer.size())
        std::swap(shorter, longer);
    if (shorter.size() >= 3 && (longer.starts_with(shorter) || longer.ends_with(shorter)))
        return true;
    const std::vector<std::string> ofA = memberWords(a);
    const std::vector<std::string> ofB = memberWords(b);
    const std::size_t shared =
        std::ranges::count_if(ofA, [&](const std::string& word) { return std::ranges::count(ofB, word) > 0; });
    return shared >= 2 && 2 * shared > std::max(ofA.size(), ofB.size());
}

bool isPaddingName(std::string_view name) {
    const std::string key = memberKey(name);
    const std::string_view stem = std::string_view(key).substr(0, key.find_last_not_of("0123456789") + 1);
    return isFillerName(key) || isOneOf(stem, {"", "dummy", "filler", "spare"}) ||
           (stem.starts_with("pad") && (name.starts_with('_') || (key.size() > 3 && isDigit(key[3]))));
}

std::vector<std::string> tellingWords(std::string_view typeName) {
    std::vector<std::string> words = wordsOf(typeName);
    std::erase_if(words, [](const std::string& word) {
        return isOneOf(word, {"ubo",       "ssbo",   "uniform", "uniforms", "buffer", "buffers",   "block",
                              "object",    "data",   "push",    "const",    "consts", "constant",  "constants",
                              "registers", "pc",     "param",   "params",   "args",   "parameter", "parameters",
                              "gpu",       "shader", "vk",      "gl",       "t",      "s",         "u"});
    });
    return words;
}

bool isMacroName(std::string_view name) {
    return name.size() > 2 && std::ranges::none_of(name, isLower);
}

bool containsIgnoringCase(std::string_view text, std::string_view lowerCasePart) {
    return !std::ranges::search(text, lowerCasePart, {}, toLower).empty();
}

} // namespace glslayout

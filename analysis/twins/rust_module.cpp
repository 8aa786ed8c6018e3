#include "analysis/twins/rust_module.hpp"

#include "analysis/support/text.hpp"
#include "analysis/twins/rust_syntax.hpp"

#include <charconv>

namespace glslayout {

RustModule::RustModule(std::string_view filePath, std::string_view text) : path(filePath), tokens(text, Dialect::Rust) {
    std::vector<std::size_t> blocks;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        while (!blocks.empty() && tokens[blocks.back()].closer < at)
            blocks.pop_back();
        const HostToken& token = tokens[at];
        // `*const T` and `<const N: usize>` declare no item.
        const bool isItem = token.isWord() && isRustItemKeyword(token.text) && tokens[at + 1].isWord() &&
                            !isOneOf(tokens[at - 1].text, {"*", "<", ","});
        if (token == "{")
            blocks.push_back(at);
        else if (token == "use" || (token == "crate" && tokens[at - 1] == "extern"))
            readImport(at + 1, {});
        else if (isItem && blocks.empty())
            items_.push_back({at, 0, tokens.size()});
        else if (isItem)
            items_.push_back({at, blocks.back(), tokens[blocks.back()].closer});
    }
}

/// Gives the index behind the tree.
std::size_t RustModule::readImport(std::size_t at, RustPath prefix) {
    for (; (tokens[at].isWord() && tokens[at] != "as") || tokens[at] == "::"; ++at) {
        if (tokens[at] != "::" && (tokens[at] != "self" || prefix.empty()))
            prefix.push_back(tokens[at].text);
    }
    if (tokens[at] == "{" && tokens[at - 1] == "::") {
        // Each name in the braces gets a copy of the path.
        constexpr std::size_t longestPath = 32;
        for (std::size_t next = at + 1; next < tokens[at].closer && prefix.size() <= longestPath;)
            next = readImport(next, prefix) + 1;
        return tokens.after(at);
    }
    if (prefix.empty())
        return at;
    const std::size_t behind = tokens[at] == "as" ? at + 2 : tokens[at] == "*" ? at + 1 : at;
    const std::string_view name = behind == at ? prefix.back() : tokens[behind - 1].text;
    imports.push_back({std::move(prefix), name});
    return behind;
}

std::vector<std::size_t> RustModule::itemsInScope(std::string_view name, std::size_t at) const {
    std::vector<std::size_t> found;
    std::size_t innermost = 0;
    for (const Item& item : items_) {
        if (tokens[item.keyword + 1] != name || at < item.open || at > item.close || item.open < innermost)
            continue;
        if (item.open > innermost)
            found.clear();
        innermost = item.open;
        found.push_back(item.keyword);
    }
    return found;
}

std::vector<std::size_t> RustModule::itemsNamed(std::string_view name) const {
    std::vector<std::size_t> found;
    for (const Item& item : items_) {
        if (tokens[item.keyword + 1] == name && (item.open == 0 || tokens[item.open - 2] == "mod"))
            found.push_back(item.keyword);
    }
    return found;
}

bool RustModule::declaresModule(std::string_view name) const {
    return std::ranges::any_of(
        items_, [&](const Item& item) { return tokens[item.open - 2] == "mod" && tokens[item.open - 1] == name; });
}

RustModule::Attributes RustModule::attributesOf(std::size_t at) const {
    Attributes attributes;
    while (isOneOf(tokens[at - 1].text, {"pub", ")", "]"})) {
        std::size_t open = --at;
        while (tokens[at] != "pub" && open > 0 && (open == at || tokens[open].closer != at))
            --open;
        if (tokens[at] == "]" && tokens[open - 1] != "#")
            break;
        if (tokens[at] == "]")
            readAttribute(open--, attributes);
        at = open;
    }
    return attributes;
}

void RustModule::readAttribute(std::size_t open, Attributes& attributes) const {
    const std::string_view name = tokens[open + 1].text;
    const bool isHarmless =
        isOneOf(name, {"repr", "derive", "cfg_attr", "doc", "allow", "expect", "warn", "deny", "must_use", "deprecated",
                       "non_exhaustive", "rustfmt", "serde", "default", "format", "reflect", "bytemuck"});
    if (!isHarmless)
        attributes.unknown = name;
    for (std::size_t at = open + 2; at < tokens[open].closer; ++at) {
        const std::string_view word = tokens[at].text;
        const std::optional<std::uint64_t> number = tokens[at + 1] == "(" ? rustInteger(tokens[at + 2].text) : 1;
        if (isOneOf(word, {"ShaderType", "AsStd140", "AsStd430", "Uniform", "UniformBlock", "UniformInterface"}))
            attributes.serializer = word;
        else if (name == "cfg_attr" && word == "repr")
            attributes.unknown = name;
        else if (name != "repr" || !tokens[at].isWord())
            continue;
        else if (number.value_or(0) == 0 || *number >= UINT32_MAX)
            attributes.unknown = word;
        else if (word == "align")
            attributes.alignment = std::max(attributes.alignment, *number);
        else if (word == "packed")
            attributes.packing = *number;
        else
            attributes.representation.push_back(word);
    }
}

std::string RustModule::spell(std::size_t begin, std::size_t end) const {
    std::string text;
    for (std::size_t at = begin; at < end; ++at) {
        text += tokens[at].text;
        if (tokens[at] == ";" || tokens[at] == "," || (at + 1 < end && tokens[at].isWord() && tokens[at + 1].isWord()))
            text += ' ';
    }
    return text;
}

std::optional<std::uint64_t> rustInteger(std::string_view literal) {
    const int base = literal.starts_with("0x")   ? 16
                     : literal.starts_with("0o") ? 8
                     : literal.starts_with("0b") ? 2
                                                 : 10;
    std::string digits(literal.substr(base == 10 ? 0 : 2));
    digits.resize(std::min(digits.find_first_of("iu"), digits.size()));
    std::erase(digits, '_');
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    return error == std::errc() && end == digits.data() + digits.size() ? std::optional(value) : std::nullopt;
}

} // namespace glslayout

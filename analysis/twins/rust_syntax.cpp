#include "analysis/twins/rust_syntax.hpp"

#include "analysis/support/text.hpp"

namespace glslayout {

bool isRustItemKeyword(std::string_view word) {
    return isOneOf(word, {"struct", "enum", "union", "type", "const"});
}

std::string_view rustName(const HostToken& word) {
    return word.text.substr(word.text.starts_with("r#") ? 2 : 0);
}

std::size_t skipRustGenerics(const HostTokens& tokens, std::size_t at) {
    if (tokens[at] != "<")
        return at;
    for (int depth = 0; at < tokens.size() && tokens[at] != ";" && tokens[at] != "}"; at = tokens.after(at)) {
        depth += int{tokens[at] == "<"} - int{tokens[at] == ">" && tokens[at - 1] != "-"};
        if (depth == 0)
            return at + 1;
    }
    return at;
}

std::vector<RustField> rustFields(const HostTokens& tokens, std::size_t open) {
    std::vector<RustField> fields;
    const std::size_t close = tokens[open].closer;
    for (std::size_t at = open + 1; at < close; ++at) {
        RustField field{.start = at};
        while (tokens[at] == "#")
            at = tokens.after(at + 1);
        if (tokens[at] == "pub")
            at = tokens[at + 1] == "(" ? tokens.after(at + 1) : at + 1;
        field.name = at;
        field.type = tokens[at + 1] == ":" ? at + 2 : at;
        while (at < close && tokens[at] != ",")
            at = tokens[at] == "<" ? skipRustGenerics(tokens, at) : tokens.after(at);
        field.end = std::min(at, close);
        if (field.end > field.start)
            fields.push_back(field);
    }
    return fields;
}

} // namespace glslayout

#include "protocol/json_writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace glslayout::lsp {
namespace {

template <typename Integer>
void writeDigits(JsonWriter& writer, Integer number) {
    std::array<char, 20> digits{};
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    writer.raw({digits.data(), end});
}

} // namespace

void JsonWriter::raw(std::string_view json) {
    separate();
    text_ += json;
}

void JsonWriter::separate() {
    if (!text_.empty() && text_.back() != '{' && text_.back() != '[' && text_.back() != ':')
        text_ += ',';
}

void JsonWriter::string(std::string_view text) {
    const auto isPlain = [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; };
    if (!std::ranges::all_of(text, isPlain)) {
        raw(quoteJson(text));
        return;
    }
    separate();
    text_ += '"';
    text_ += text;
    text_ += '"';
}

void JsonWriter::integer(std::int64_t number) {
    writeDigits(*this, number);
}

void JsonWriter::integer(std::uint64_t number) {
    writeDigits(*this, number);
}

void writeJson(JsonWriter& writer, const Json& json) {
    writer.raw(json.dump());
}

} // namespace glslayout::lsp

#include "protocol/json/json_writer.hpp"

#include <array>
#include <charconv>

namespace glslayout {
namespace {

template <typename Integer>
void writeDigits(JsonWriter& writer, Integer number) {
    std::array<char, 20> digits{};
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    writer.raw({digits.data(), end});
}

/// Printable ASCII, and the two-byte characters, such as the dot between a hover's facts.
bool needsNoEscapes(std::string_view text) {
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto byte = static_cast<unsigned char>(text[i]);
        if (byte >= 0xC2 && byte <= 0xDF && i + 1 < text.size() && (text[i + 1] & 0xC0) == 0x80)
            ++i;
        else if (byte < ' ' || byte > '~' || byte == '"' || byte == '\\')
            return false;
    }
    return true;
}

} // namespace

void JsonWriter::raw(std::string_view json) {
    separate();
    put(json);
}

std::string JsonWriter::take() {
    text_.resize(std::exchange(length_, 0));
    return std::exchange(text_, {});
}

void JsonWriter::separate() {
    if (const char last = length_ > 0 ? text_[length_ - 1] : '['; last != '{' && last != '[' && last != ':')
        put(",");
}

void JsonWriter::string(std::string_view text) {
    if (!needsNoEscapes(text)) {
        raw(quoteJson(text));
        return;
    }
    separate();
    put("\"");
    if (!text.empty())
        put(text);
    put("\"");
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

} // namespace glslayout

#include "protocol/messages/common.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace glslayout::lsp {

void readJson(const Json& json, Position& position) {
    json.get("line", position.line);
    json.get("character", position.character);
}

void readJson(const Json& json, Range& range) {
    json.get("start", range.start);
    json.get("end", range.end);
    if (range.end < range.start)
        std::swap(range.start, range.end);
}

void readJson(const Json& json, DocumentParams& params) {
    json["textDocument"].get("uri", params.uri);
}

void readJson(const Json& json, PositionParams& params) {
    readJson(json, static_cast<DocumentParams&>(params));
    json.get("position", params.position);
}

void readJson(const Json& json, RangeParams& params) {
    readJson(json, static_cast<DocumentParams&>(params));
    json.get("range", params.range);
}

void writeJson(JsonWriter& writer, const Position& position) {
    writer.object().field("line", position.line).field("character", position.character);
}

void writeJson(JsonWriter& writer, const Range& range) {
    // Ranges are most of a long list of symbols, so each is written in one piece.
    std::array<char, 128> text;
    char* end = text.data();
    const auto add = [&](std::string_view before, std::uint32_t number) {
        end = std::to_chars(std::ranges::copy(before, end).out, text.data() + text.size(), number).ptr;
    };
    add(R"({"start":{"line":)", range.start.line);
    add(R"(,"character":)", range.start.character);
    add(R"(},"end":{"line":)", range.end.line);
    add(R"(,"character":)", range.end.character);
    writer.raw({text.data(), std::fill_n(end, 2, '}')});
}

void writeJson(JsonWriter& writer, const Location& location) {
    writer.object().field("uri", location.uri).field("range", location.range);
}

void writeJson(JsonWriter& writer, const MarkupContent& content) {
    // A client that names no kinds may know only `MarkedString`, which with a language this is too.
    writer.object()
        .field("kind", content.kind == MarkupKind::Markdown ? "markdown" : "plaintext")
        .fieldIf(content.kind == MarkupKind::Unstated, "language", "text")
        .field("value", content.value);
}

void writeJson(JsonWriter& writer, const Command& command) {
    const auto arguments = [&](JsonWriter& inner) { inner.raw(command.arguments); };
    writer.object()
        .field("title", command.title)
        .field("command", command.name)
        .fieldIf(!command.arguments.empty(), "arguments", arguments);
}

} // namespace glslayout::lsp

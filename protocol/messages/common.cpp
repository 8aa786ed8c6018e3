#include "protocol/messages/common.hpp"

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
    writer.object().field("start", range.start).field("end", range.end);
}

void writeJson(JsonWriter& writer, const Location& location) {
    writer.object().field("uri", location.uri).field("range", location.range);
}

void writeJson(JsonWriter& writer, const MarkupContent& content) {
    writer.object().field("kind", content.isMarkdown ? "markdown" : "plaintext").field("value", content.value);
}

} // namespace glslayout::lsp

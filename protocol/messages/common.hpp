#pragma once

#include "protocol/json/json.hpp"
#include "protocol/json/json_writer.hpp"
#include "protocol/position.hpp"

#include <string>

namespace glslayout::lsp {

struct Location {
    std::string uri;
    Range range;
};

/// The parameters of any method that names just a document, such as `textDocument/didClose` and `didSave`.
struct DocumentParams {
    std::string uri;
};

/// The parameters of any method that names a place in a document.
struct PositionParams : DocumentParams {
    Position position;
};

/// The parameters of any method that names a part of a document.
struct RangeParams : DocumentParams {
    Range range;
};

/// `Unstated` is plain text for a client that names no kind that we know.
enum class MarkupKind : std::uint8_t { Unstated, PlainText, Markdown };

struct MarkupContent {
    std::string value;
    MarkupKind kind = MarkupKind::PlainText;
};

/// Something for the client to run.
struct Command {
    std::string title;
    /// Empty for a code lens that is only text.
    std::string name;
    /// A JSON array, or empty for none.
    std::string arguments;
};

void readJson(const Json& json, Position& position);
void readJson(const Json& json, Range& range);
void readJson(const Json& json, DocumentParams& params);
void readJson(const Json& json, PositionParams& params);
void readJson(const Json& json, RangeParams& params);
void writeJson(JsonWriter& writer, const Position& position);
void writeJson(JsonWriter& writer, const Range& range);
void writeJson(JsonWriter& writer, const Location& location);
void writeJson(JsonWriter& writer, const MarkupContent& content);
void writeJson(JsonWriter& writer, const Command& command);

} // namespace glslayout::lsp

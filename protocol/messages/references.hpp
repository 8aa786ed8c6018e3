#pragma once

#include "protocol/messages/common.hpp"

namespace glslayout::lsp {

struct ReferenceParams : PositionParams {
    bool includeDeclaration = true;
};

struct DocumentHighlight {
    enum class Kind : std::uint8_t { Text = 1, Read, Write };

    Range range;
    Kind kind = Kind::Text;
};

inline void readJson(const Json& json, ReferenceParams& params) {
    readJson(json, static_cast<PositionParams&>(params));
    json["context"].getIfPresent("includeDeclaration", params.includeDeclaration);
}

inline void writeJson(JsonWriter& writer, const DocumentHighlight& highlight) {
    writer.object().field("range", highlight.range).field("kind", highlight.kind);
}

} // namespace glslayout::lsp

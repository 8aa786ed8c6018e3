#pragma once

#include "protocol/messages/common.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace glslayout::lsp {

struct DidOpenParams {
    std::string uri;
    std::int32_t version = 0;
    std::string text;
    std::string languageId;
};

struct ContentChange {
    /// Nothing, to replace the whole text.
    std::optional<Range> range;
    std::string text;
};

struct DidChangeParams {
    std::string uri;
    /// Of the text after all the changes.
    std::int32_t version = 0;
    /// Each applies to the result of the one before.
    std::vector<ContentChange> changes;
};

using DidCloseParams = DocumentParams;
using DidSaveParams = DocumentParams;

void readJson(const Json& json, DidOpenParams& params);
void readJson(const Json& json, ContentChange& change);
void readJson(const Json& json, DidChangeParams& params);

} // namespace glslayout::lsp

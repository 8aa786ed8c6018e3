#pragma once

#include "protocol/json/json.hpp"
#include "protocol/position.hpp"

#include <map>
#include <string>

namespace glslayout::test {

/// Holds what a server sends to the protocol's rules. It counts lines and columns without the server's help.
struct MessageCheck {
    lsp::PositionEncoding encoding = lsp::PositionEncoding::Utf16;
    /// By URI, every text that a message may name. They are valid UTF-8.
    std::map<std::string, std::string> texts;

    lsp::Position positionOf(const std::string& uri, std::size_t offset) const;
    /// Throws at the first fault in a result or in parameters. Places that name no document are in `uri`.
    void check(const Json& json, const std::string& uri) const;
    /// The same for the two results whose places are plain numbers.
    void checkTokens(const Json& data, const std::string& uri) const;
    void checkFolds(const Json& folds, const std::string& uri) const;
};

} // namespace glslayout::test

#pragma once

#include "protocol/messages/common.hpp"

namespace glslayout::lsp {

struct RenameParams : PositionParams {
    std::string newName;
    /// Our own addition: the client has another server's edits for the host's code, and applies both together.
    bool renamesHostCode = false;
};

inline void readJson(const Json& json, RenameParams& params) {
    readJson(json, static_cast<PositionParams&>(params));
    json.get("newName", params.newName);
    json.getIfPresent("renamesHostCode", params.renamesHostCode);
}

} // namespace glslayout::lsp

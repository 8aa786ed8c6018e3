#pragma once

#include "protocol/messages/common.hpp"

namespace glslayout::lsp {

struct RenameParams : PositionParams {
    std::string newName;
};

inline void readJson(const Json& json, RenameParams& params) {
    readJson(json, static_cast<PositionParams&>(params));
    json.get("newName", params.newName);
}

} // namespace glslayout::lsp

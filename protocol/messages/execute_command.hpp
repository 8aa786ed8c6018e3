#pragma once

#include "protocol/json/json.hpp"

#include <string>
#include <vector>

namespace glslayout::lsp {

struct ExecuteCommandParams {
    std::string command;
    std::vector<Json> arguments;
};

inline void readJson(const Json& json, ExecuteCommandParams& params) {
    json.get("command", params.command);
    json.getIfPresent("arguments", params.arguments);
}

} // namespace glslayout::lsp

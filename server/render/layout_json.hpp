#pragma once

#include "analysis/twins/twin.hpp"
#include "protocol/json/json_writer.hpp"

namespace glslayout {

/// One entry of `layouts` in the output of `show --format json`.
void writeLayout(JsonWriter& writer, const RecordLayout& layout, std::span<const Twin* const> twins,
                 const std::function<std::string(const std::string&)>& nameOfFile);
/// Its `hosts`.
void writeHosts(JsonWriter& writer, std::span<const Twin* const> twins,
                const std::function<std::string(const std::string&)>& nameOfFile);
void writeJson(JsonWriter& writer, const MemberLayout& member);

} // namespace glslayout

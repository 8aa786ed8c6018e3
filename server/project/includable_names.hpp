#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace glslayout {

struct Shader;

/// The headers and folders that an `#include` in the file at `includer` could name within `folder`, which is as the
/// directive has it. It looks beside that file and in the shader's include directories. A folder's name ends in `/`.
std::vector<std::string> includableNames(const Shader& shader, const std::string& includer, std::string_view folder);

} // namespace glslayout

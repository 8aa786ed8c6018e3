#pragma once

#include "analysis/compilation/job.hpp"

#include <string_view>
#include <vector>

namespace glslayout {

/// Splits glslang's log into messages, without its summaries, repeats and follow-on errors.
/// A position names its file by an index below `fileCount`.
std::vector<CompileMessage> parseLog(std::string_view log, std::size_t fileCount);

/// glslang appends `int;` to the shader, and blames those tokens when the text stops short. This names the real cause.
void nameEarlyEndOfFile(CompileMessage& message, std::string_view shader);

} // namespace glslayout

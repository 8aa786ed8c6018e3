#pragma once

#include "analysis/compilation/job.hpp"

#include <string_view>
#include <vector>

namespace glslayout {

/// Splits glslang's log into messages, without its summaries, repeats and follow-on errors.
/// A position names its file by an index below `fileCount`.
std::vector<CompileMessage> parseLog(std::string_view log, std::size_t fileCount);

} // namespace glslayout

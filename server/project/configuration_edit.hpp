#pragma once

#include "analysis/refactor/fix.hpp"
#include "server/project/configuration.hpp"

namespace glslayout {

struct DefineEdit {
    Edit edit;
    /// Where the value then is in the edit's text, without its quotes.
    Span value;
};

/// Defines a macro for one shader in a `glslayout.json` that has no mistake: in the last override that lists just that
/// shader, or else in a new one. The file's comments and layout stay. Nothing if a key on the way is `null`.
std::optional<DefineEdit> defineForShader(const SourceFile& configuration, const Configuration& settings,
                                          const std::string& shader, std::string_view name, std::string_view value);

} // namespace glslayout

#pragma once

#include "analysis/source/source_file.hpp"
#include "protocol/json/json.hpp"
#include "server/project/configuration.hpp"

#include <variant>

namespace glslayout {

constexpr std::string_view configurationName = "glslayout.json";
/// The rule name of a mistake in that file.
constexpr std::string_view configurationRule = "configuration";

struct ConfigurationFault {
    SourcePtr file;
    Span span;
    /// It names the key.
    std::string message;
};

using ConfigurationResult = std::variant<Configuration, ConfigurationFault>;

/// Reads a `glslayout.json`. Any mistake, an unknown key included, refuses all of it.
ConfigurationResult readConfiguration(const SourcePtr& file);

/// Reads the editor's settings, which hold keys of the editor's own too. Paths are relative to `folder`.
/// A setting with a mistake is left out, and a message that names its key is added to `mistakes`.
Configuration readEditorSettings(const Json& json, const std::string& folder,
                                 std::vector<std::string>* mistakes = nullptr);

/// Where a key is written in a JSON file, or as much of its path as is there. An array's items are `0`, `1` and so on.
Span locateJsonKey(const SourceFile& file, const std::vector<std::string>& path);

} // namespace glslayout

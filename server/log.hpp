#pragma once

#include "analysis/support/format.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace glslayout {

enum class LogLevel : std::uint8_t { Debug, Info, Warning, Error, Off };

/// Sets the lowest level that is logged, and the file to append to in place of standard error. Call it before any
/// thread starts; until then, warnings and errors go to standard error. Throws if the file cannot be opened.
void configureLog(LogLevel lowest, const std::string& file = {});

bool isLogged(LogLevel level);

/// Writes one line, with control characters escaped. Any thread may call it.
void logText(LogLevel level, std::string_view text);

/// Formats and writes one line, if its level is logged.
template <typename... Arguments>
void log(LogLevel level, fmt::format_string<const Arguments&...> pattern, const Arguments&... arguments) {
    if (isLogged(level))
        logText(level, format(pattern, arguments...));
}

} // namespace glslayout

#define FMT_HEADER_ONLY
#define SPDLOG_FMT_EXTERNAL
#include "server/log.hpp"

#include "server/escape_controls.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/basic_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <array>
#include <memory>
#include <utility>

namespace glslayout {
namespace {

LogLevel lowestLevel = LogLevel::Warning;

spdlog::logger makeLogger(spdlog::sink_ptr sink) {
    spdlog::logger made("glslayout", std::move(sink));
    made.set_level(spdlog::level::trace);
    made.flush_on(spdlog::level::trace);
    return made;
}

/// Made on first use, so that a run that logs nothing pays nothing.
spdlog::logger& logger() {
    static spdlog::logger instance = makeLogger(std::make_shared<spdlog::sinks::stderr_sink_mt>());
    return instance;
}

} // namespace

void configureLog(LogLevel lowest, const std::string& file) {
    lowestLevel = lowest;
    if (!file.empty())
        logger() = makeLogger(std::make_shared<spdlog::sinks::basic_file_sink_mt>(file));
}

bool isLogged(LogLevel level) {
    return level >= lowestLevel && level != LogLevel::Off;
}

void logText(LogLevel level, std::string_view text) {
    constexpr std::array levels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn, spdlog::level::err};
    if (isLogged(level))
        logger().log(levels.at(static_cast<std::size_t>(level)), spdlog::string_view_t(escapeControls(text)));
}

} // namespace glslayout

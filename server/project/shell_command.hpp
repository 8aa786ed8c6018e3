#pragma once

// A build's command line, read as text. Nothing is ever run.

#include <string>
#include <string_view>
#include <vector>

namespace glslayout {

using Words = std::vector<std::string>;

/// Splits at spaces outside quotes. `&&`, `;`, `|` and redirections are words of their own.
Words splitCommand(std::string_view command);

/// Without its folder and extension.
std::string_view programOf(std::string_view word);

/// One program that a command line runs.
struct ProgramCall {
    /// The program, then its arguments.
    Words words;
    std::string folder;

    auto operator<=>(const ProgramCall&) const = default;
};

/// Follows chains, `cd`, shells such as `cmd /C "..."` and launchers such as `env`, from a start in `folder`.
std::vector<ProgramCall> callsOf(const Words& words, std::string folder);

} // namespace glslayout

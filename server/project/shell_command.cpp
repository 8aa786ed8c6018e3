#include "server/project/shell_command.hpp"

#include "analysis/support/text.hpp"
#include "server/platform/file_system.hpp"
#include "server/platform/system.hpp"

#include <span>

namespace glslayout {
namespace {

using WordSpan = std::span<const std::string>;

/// Whether a backslash ahead of `rest` is an escape. One in a Windows path is none, wherever the file is read.
bool escapes(std::string_view rest) {
    if (isWindows)
        return rest.substr(std::min(rest.find_first_not_of('\\'), rest.size())).starts_with('"');
    return !rest.empty() && std::string_view("\"' \\$()&;|<>#*").find(rest[0]) != std::string_view::npos;
}

bool isOperator(char character) {
    return std::string_view(isWindows ? "&|<>" : "&|<>;").find(character) != std::string_view::npos;
}

bool endsCall(std::string_view word) {
    return isOneOf(word, {"&&", "&", "||", "|", ";"});
}

bool isRedirection(std::string_view word) {
    return isOneOf(word, {">", ">>", "<", ">&"});
}

/// What `cmd /C` runs is not quoted as an argument is: it is all that lies between the first quote and the last.
std::string_view withoutWindowsShell(std::string_view command) {
    const std::size_t space = std::min(command.find(' '), command.size());
    const std::string_view rest = command.substr(space);
    const bool isShell = equalsIgnoringCase(programOf(command.substr(0, space)), "cmd");
    return isShell && equalsIgnoringCase(rest.substr(0, 5), " /c \"") && rest.size() > 5 && rest.ends_with('"')
               ? rest.substr(5, rest.size() - 6)
               : command;
}

/// Drops what only starts the real program.
WordSpan withoutLaunchers(WordSpan words) {
    for (bool isLaunched = false; !words.empty(); isLaunched = true) {
        const std::string_view word = words[0];
        const std::string_view program = programOf(word);
        const bool setsVariable =
            word.find('=') != std::string_view::npos && isIdentifier(word.substr(0, word.find('=')));
        if (program == "cmake" && words.size() > 2 && words[1] == "-E" && words[2] == "env")
            words = words.subspan(3);
        else if (const auto end = std::ranges::find(words, "--"); program == "meson" && end != words.end())
            words = {end + 1, words.end()};
        else if (setsVariable || (isLaunched && word.starts_with('-')) ||
                 isOneOf(program, {"env", "exec", "call", "time", "nice", "ccache", "sccache", "wine", "wine64"}))
            words = words.subspan(1);
        else
            break;
    }
    return words;
}

void addCalls(WordSpan words, std::string folder, int depth, std::vector<ProgramCall>& calls) {
    constexpr int deepestShell = 4;
    // No system enters a longer one.
    constexpr std::size_t longestFolder = 4096;
    while (!words.empty() && folder.size() <= longestFolder) {
        const auto end = std::ranges::find_if(words, endsCall);
        WordSpan call = withoutLaunchers({words.begin(), std::find_if(words.begin(), end, isRedirection)});
        words = {end == words.end() ? end : end + 1, words.end()};
        if (call.size() > 4 && programOf(call[0]) == "cmake" && call[1] == "-E" && call[2] == "chdir") {
            calls.push_back({{call.begin() + 4, call.end()}, normalizePath(call[3], folder)});
        } else if (call.size() > 1 && isOneOf(call[0], {"cd", "pushd"})) {
            folder = normalizePath(call.back(), folder);
        } else if (call.size() > 2 && isOneOf(call[1], {"-c", "/C", "/c"}) && depth < deepestShell &&
                   isOneOf(programOf(call[0]), {"sh", "bash", "dash", "zsh", "cmd"})) {
            addCalls(call.size() == 3 ? splitCommand(call[2]) : Words(call.begin() + 2, call.end()), folder, depth + 1,
                     calls);
        } else if (!call.empty()) {
            calls.push_back({{call.begin(), call.end()}, folder});
        }
    }
}

} // namespace

Words splitCommand(std::string_view command) {
    command = withoutWindowsShell(command);
    Words words(1);
    const auto endWord = [&] {
        if (!words.back().empty())
            words.emplace_back();
    };
    char quote = '\0';
    for (std::size_t i = 0; i < command.size(); ++i) {
        const char character = command[i];
        if (character == '\\' && quote != '\'' && escapes(command.substr(i + 1))) {
            words.back() += command[++i];
        } else if (character == quote || (!quote && (character == '"' || (character == '\'' && !isWindows)))) {
            quote = quote ? '\0' : character;
        } else if (!quote && isOperator(character)) {
            // The 2 of `2>` names a stream.
            if (character == '>' && isOneOf(words.back(), {"1", "2"}))
                words.back().clear();
            endWord();
            words.back() += character;
            while (i + 1 < command.size() && isOperator(command[i + 1]))
                words.back() += command[++i];
            endWord();
        } else if (quote || (character != ' ' && character != '\t')) {
            words.back() += character;
        } else {
            endWord();
        }
    }
    if (words.back().empty())
        words.pop_back();
    return words;
}

std::string_view programOf(std::string_view word) {
    word = word.substr(word.find_last_of("/\\") + 1);
    return word.substr(0, word.find('.'));
}

std::vector<ProgramCall> callsOf(const Words& words, std::string folder) {
    std::vector<ProgramCall> calls;
    addCalls(words, std::move(folder), 0, calls);
    return calls;
}

} // namespace glslayout

#include "analysis/glslang/log.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <set>
#include <utility>

namespace glslayout {
namespace {

constexpr auto npos = std::string_view::npos;

bool consume(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix))
        return false;
    text.remove_prefix(prefix.size());
    return true;
}

/// Takes a number and the colon after it.
std::optional<int> consumeField(std::string_view& text) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    std::string_view rest = text.substr(static_cast<std::size_t>(end - text.data()));
    if (error != std::errc() || !consume(rest, ":"))
        return std::nullopt;
    text = rest;
    return number;
}

/// glslang pads its messages, and the type names in them, with spaces.
std::string withSingleSpaces(std::string_view text) {
    std::string result;
    for (const char character : text) {
        if (character != ' ' || !(result.empty() || result.ends_with(' ') || result.ends_with(" '")))
            result += character;
    }
    if (result.ends_with(' '))
        result.pop_back();
    return result;
}

/// Reads `[file:line:[column:] ]['token' : ]text`.
CompileMessage parseMessage(std::string_view text, bool isError, std::size_t fileCount) {
    CompileMessage message{.isError = isError};
    if (const auto file = consumeField(text)) {
        const int line = consumeField(text).value_or(0);
        const int column = consumeField(text).value_or(0);
        consume(text, " ");
        // The preamble has a negative number.
        if (*file >= 0 && std::cmp_less(*file, fileCount)) {
            message.file = static_cast<std::uint32_t>(*file);
            message.line = static_cast<std::uint32_t>(std::max(line, 0));
            message.column = static_cast<std::uint32_t>(std::max(column, 0));
        }
    }

    constexpr std::string_view tokenEnd = "' : ";
    constexpr std::string_view stageEnd = " stage: ";
    if (const std::size_t end = text.find(tokenEnd, 1); text.starts_with('\'') && end != npos) {
        message.token = text.substr(1, end - 1);
        text.remove_prefix(end + tokenEnd.size());
    } else if (const std::size_t stage = text.find(stageEnd); text.starts_with("Linking ") && stage != npos) {
        text.remove_prefix(stage + stageEnd.size());
    }
    message.text = withSingleSpaces(text);
    return message;
}

std::vector<CompileMessage> splitMessages(std::string_view log, std::size_t fileCount) {
    constexpr std::array errorPrefixes{"ERROR: ", "INTERNAL ERROR: ", "UNIMPLEMENTED: ", "UNKNOWN ERROR: "};
    std::vector<CompileMessage> messages;
    while (!log.empty()) {
        std::string_view line = log.substr(0, log.find('\n'));
        log.remove_prefix(std::min(line.size() + 1, log.size()));

        const bool isError = std::ranges::any_of(errorPrefixes, [&](auto prefix) { return consume(line, prefix); });
        if (isError || consume(line, "WARNING: ")) {
            messages.push_back(parseMessage(line, isError, fileCount));
        } else if (!line.empty() && !messages.empty()) {
            // An item of a list, such as the extensions that would allow a feature.
            std::string& text = messages.back().text;
            text += (text.ends_with(':') ? " " : ", ") + withSingleSpaces(line);
        }
    }
    return messages;
}

bool isSummary(const CompileMessage& message) {
    return message.text == "compilation terminated" || message.text.ends_with("compilation errors. No code generated.");
}

bool isSyntaxError(const CompileMessage& message) {
    return message.text.starts_with("syntax error");
}

bool isUndeclaredName(const CompileMessage& message) {
    return message.text.starts_with("undeclared identifier");
}

/// After these glslang carries on with a `float`, which the rest of the expression then trips over.
bool leavesPlaceholder(const CompileMessage& message) {
    return isUndeclaredName(message) || message.text.starts_with("no matching overloaded function");
}

/// Decides, for each message in the log's order, whether it tells the user anything new.
class NoiseFilter {
public:
    bool keeps(const CompileMessage& message) {
        // `#pragma once` is honoured by the includer.
        if (isSummary(message) || message.token == "#pragma once" || isFollowOn(message))
            return false;
        parseEnded_ = parseEnded_ || isSyntaxError(message);
        if (leavesPlaceholder(message))
            linesWithPlaceholder_.emplace(message.file, message.line);
        previous_ = message;
        return seen_.insert(message).second;
    }

private:
    bool isFollowOn(const CompileMessage& message) const {
        if (message.text == "missing #endif")
            return parseEnded_;
        // A reserved word is read as the end of the text.
        if (previous_.text.starts_with("Reserved word"))
            return isSyntaxError(message);
        // The statement around a placeholder is judged after it, and may start on an earlier line.
        if (leavesPlaceholder(previous_) && !leavesPlaceholder(message) && message.file == previous_.file &&
            message.line < previous_.line)
            return true;
        return message.isError && !isUndeclaredName(message) && !isSyntaxError(message) &&
               linesWithPlaceholder_.contains({message.file, message.line});
    }

    std::set<CompileMessage> seen_;
    std::set<std::pair<std::optional<std::uint32_t>, std::uint32_t>> linesWithPlaceholder_;
    bool parseEnded_ = false;
    CompileMessage previous_;
};

} // namespace

std::vector<CompileMessage> parseLog(std::string_view log, std::size_t fileCount) {
    NoiseFilter filter;
    std::vector<CompileMessage> kept;
    for (CompileMessage& message : splitMessages(log, fileCount)) {
        if (filter.keeps(message))
            kept.push_back(std::move(message));
    }
    return kept;
}

void nameEarlyEndOfFile(CompileMessage& message, std::string_view shader) {
    if (message.file != 0U || !isSyntaxError(message) ||
        std::cmp_less_equal(message.line, std::ranges::count(shader, '\n')))
        return;

    constexpr std::string_view lead = "syntax error, unexpected ";
    const std::string_view lastLine = shader.substr(shader.rfind('\n') + 1);
    std::string_view token = message.text;
    consume(token, lead);
    token = token.substr(0, token.find(','));
    if ((token == "INT" && lastLine.find("int") == npos) || (token == "SEMICOLON" && lastLine.find(';') == npos))
        message.text.replace(lead.size(), token.size(), "end of file");
}

} // namespace glslayout

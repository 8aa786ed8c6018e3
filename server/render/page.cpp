#include "server/render/page.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/wording.hpp"
#include "server/escape_controls.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// Every character ends up escaped, or inside a code span that it cannot close, whatever backticks the text holds.
std::string escapeProse(std::string_view text) {
    std::string markdown;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::size_t close = text[i] == '`' ? text.find('`', i + 1) : std::string_view::npos;
        // Two spans that touch would read as one with longer delimiters.
        if (close != std::string_view::npos && close > i + 1 && !markdown.ends_with('`')) {
            markdown += text.substr(i, close - i + 1);
            i = close;
            continue;
        }
        if (std::string_view("\\`*_[]<>&~|#!").find(text[i]) != std::string_view::npos)
            markdown += '\\';
        markdown += text[i];
    }
    std::ranges::replace(markdown, '\n', ' ');
    return markdown;
}

std::string escapeWithinLines(std::string_view text) {
    std::string escaped;
    for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1))
        escaped += escapeControls(text.substr(0, end)) + '\n';
    return escaped + escapeControls(text);
}

std::string fenced(std::string_view language, std::string text) {
    std::ranges::replace(text, '`', '\'');
    return format("```{}\n{}\n```", language, text);
}

} // namespace

void Page::add(Kind kind, std::string text) {
    if (text.ends_with('\n'))
        text.pop_back();
    if (!text.empty())
        parts_.push_back({kind, escapeWithinLines(text)});
}

std::string Page::markdown() const {
    std::string text;
    for (std::size_t i = 0; i < parts_.size(); ++i) {
        const Part& part = parts_[i];
        if (i > 0)
            text += part.kind == Kind::Line && parts_[i - 1].kind == Kind::Line ? "  \n" : "\n";
        text += part.kind == Kind::Line ? escapeProse(part.text)
                                        : fenced(part.kind == Kind::Code ? "glsl" : "text", part.text);
    }
    return text;
}

std::string Page::plainText() const {
    std::string text;
    for (Part part : parts_) {
        std::erase(part.text, '`');
        appendItem(text, "\n", part.text);
    }
    return text;
}

} // namespace glslayout

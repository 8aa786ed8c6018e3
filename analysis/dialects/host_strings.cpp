#include "analysis/dialects/host_strings.hpp"

#include "analysis/support/limits.hpp"
#include "analysis/support/text.hpp"

#include <array>
#include <utility>

namespace glslayout {
namespace {

constexpr auto npos = std::string_view::npos;

constexpr auto extensions = std::to_array<std::pair<StringSyntax, std::string_view>>({
    {StringSyntax::Cpp, "c cc cpp cxx cppm ixx mm cu h hh hpp hxx inl inc"},
    {StringSyntax::Rust, "rs"},
    {StringSyntax::JavaScript, "js mjs cjs jsx ts mts cts tsx"},
    {StringSyntax::Html, "html htm"},
});

Span spanOf(std::size_t begin, std::size_t end) {
    return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)};
}

/// Knows just enough of each language to tell strings from comments and from one another.
class Scanner {
public:
    Scanner(std::string_view text, std::size_t start, StringSyntax syntax, std::vector<HostString>& found)
        : text_(text), at_(start), syntax_(syntax), found_(found) {}

    /// Up to the end, or at a `depth` above 0, past the `}` that closes a `${`.
    void scanCode(std::uint32_t depth = 0) {
        for (int braces = 0; at_ < text_.size();) {
            const std::string_view rest = text_.substr(at_);
            if (rest.starts_with("//") || rest.starts_with("/*")) {
                skipPast(rest[1] == '/' ? "\n" : "*/", 2);
            } else if (rest[0] == '/' && startsRegularExpression()) {
                skipRegularExpression();
            } else if (rest[0] == '"') {
                scanQuoted();
            } else if (rest[0] == '\'') {
                scanApostrophe();
            } else if (rest[0] == '`' && syntax_ == StringSyntax::JavaScript && depth < limits::nesting) {
                scanEscaped('`', depth);
            } else {
                before_ += text_[at_++];
                braces += rest[0] == '{' ? 1 : rest[0] == '}' ? -1 : 0;
                if (braces < 0 && depth > 0)
                    return;
            }
        }
    }

private:
    /// Returns whether `end` was found.
    bool skipPast(std::string_view end, std::size_t skipped) {
        const std::size_t found = text_.find(end, at_ + skipped);
        at_ = found == npos ? text_.size() : found + end.size();
        return found != npos;
    }

    void skipToQuoteOnLine() {
        const char quote = text_[at_++];
        while (at_ < text_.size() && text_[at_] != quote && text_[at_] != '\n')
            at_ += text_[at_] == '\\' ? 2 : 1;
        ++at_;
    }

    /// A `/` divides only after an operand.
    bool startsRegularExpression() const {
        if (syntax_ != StringSyntax::JavaScript)
            return false;
        const std::string_view before = text_.substr(0, text_.substr(0, at_).find_last_not_of(" \t\r\n") + 1);
        return before.empty() || before.ends_with("return") ||
               std::string_view("(,=:[!&|?{;").find(before.back()) != npos;
    }

    void skipRegularExpression() {
        bool isInClass = false;
        for (++at_; at_ < text_.size() && text_[at_] != '\n' && (isInClass || text_[at_] != '/');) {
            isInClass = text_[at_] == '[' || (isInClass && text_[at_] != ']');
            at_ += text_[at_] == '\\' ? 2 : 1;
        }
        ++at_;
    }

    /// It may also start a lifetime in Rust, or separate digits in C++.
    void scanApostrophe() {
        const std::string_view rest = text_.substr(at_ + 1, 2);
        if (syntax_ == StringSyntax::JavaScript)
            scanEscaped('\'', 0);
        else if (rest.starts_with('\\') || rest.ends_with('\''))
            skipToQuoteOnLine();
        else
            ++at_;
    }

    void scanQuoted() {
        const std::string_view before = text_.substr(0, at_);
        const std::size_t hashes = before.size() - (before.find_last_not_of('#') + 1);
        if (syntax_ == StringSyntax::Cpp && before.ends_with('R')) {
            constexpr std::size_t longestDelimiter = 16;
            const std::string_view start = text_.substr(at_ + 1, longestDelimiter + 1);
            if (const std::size_t open = start.find('('); open != npos)
                return scanRaw(at_ + open + 2, ')' + std::string(start.substr(0, open)) + '"');
        }
        if (syntax_ == StringSyntax::Rust && before.substr(0, at_ - hashes).ends_with('r'))
            scanRaw(at_ + 1, '"' + std::string(hashes, '#'));
        else
            scanEscaped('"', 0);
    }

    void scanRaw(std::size_t begin, const std::string& end) {
        if (skipPast(end, begin - at_))
            add({spanOf(begin, at_ - end.size())});
    }

    void scanEscaped(char quote, std::uint32_t depth) {
        HostString string{.isOneLine = quote != '`' && syntax_ != StringSyntax::Rust};
        const std::size_t begin = ++at_;
        while (at_ < text_.size() && text_[at_] != quote) {
            if (string.isOneLine && text_[at_] == '\n')
                return;
            const std::size_t start = at_;
            const bool isExpression = quote == '`' && text_.substr(at_).starts_with("${");
            at_ += text_.substr(at_).starts_with("\\\r\n") ? 3 : isExpression || text_[at_] == '\\' ? 2 : 1;
            if (isExpression)
                scanCode(depth + 1);
            if (at_ > start + 1)
                string.holes.push_back(spanOf(start, at_));
        }
        string.span = spanOf(begin, at_);
        if (at_++ >= text_.size())
            return;
        if (syntax_ == StringSyntax::Cpp && !found_.empty() && found_.back().isOneLine &&
            before_.find_first_not_of(" \t\r\n") == npos)
            join(found_.back(), string);
        else
            add(std::move(string));
    }

    void join(HostString& first, const HostString& next) {
        first.holes.push_back({first.span.end, next.span.begin});
        first.holes.insert(first.holes.end(), next.holes.begin(), next.holes.end());
        first.span.end = next.span.end;
        before_.clear();
    }

    void add(HostString string) {
        constexpr std::size_t longestLabel = 100;
        const std::size_t earliest = string.span.begin - std::min<std::size_t>(string.span.begin, longestLabel);
        const std::size_t last = text_.substr(earliest, string.span.begin - 1 - earliest).find_last_of(";,{}`");
        string.label = spanOf(earliest + (last + 1), string.span.begin);
        string.before = std::exchange(before_, {});
        found_.push_back(std::move(string));
    }

    std::string_view text_;
    std::size_t at_;
    StringSyntax syntax_;
    std::vector<HostString>& found_;
    std::string before_;
};

void scanHtml(std::string_view text, std::vector<HostString>& found) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), toLower);
    for (std::size_t at = lower.find('<'); at != npos; at = lower.find('<', at + 1)) {
        const std::string_view rest = std::string_view(lower).substr(at);
        if (!rest.starts_with("<!--") && !rest.starts_with("<script"))
            continue;
        const std::size_t tagEnd = lower.find(rest[1] == '!' ? "-->" : ">", at);
        const std::size_t end = rest[1] == '!' ? tagEnd : lower.find("</script", tagEnd);
        if (end == npos)
            return;
        const std::string_view tag = rest.substr(0, tagEnd - at);
        const auto has = [&](std::string_view word) { return tag.find(word) != npos; };
        if (rest[1] != '!' && has("type") && !has("module") && !has("/javascript") && !has("babel"))
            found.push_back({spanOf(tagEnd + 1, end), spanOf(at, tagEnd)});
        else if (rest[1] != '!')
            Scanner(text.substr(0, end), tagEnd + 1, StringSyntax::JavaScript, found).scanCode();
        at = end;
    }
}

} // namespace

std::optional<StringSyntax> stringSyntaxOf(std::string_view extension) {
    std::optional<StringSyntax> found;
    for (const auto& row : extensions)
        forEachPart(row.second, ' ', [&](std::string_view known) { found = known == extension ? row.first : found; });
    return found;
}

std::vector<HostString> hostStringsOf(std::string_view text, StringSyntax syntax) {
    std::vector<HostString> found;
    if (syntax == StringSyntax::Html)
        scanHtml(text, found);
    else
        Scanner(text, 0, syntax, found).scanCode();
    std::ranges::sort(found, {}, &HostString::span);
    return found;
}

} // namespace glslayout

#include "protocol/framing.hpp"

#include "protocol/ascii.hpp"

#include <algorithm>
#include <charconv>

namespace glslayout::lsp {
namespace {

constexpr std::string_view lengthField = "content-length:";
constexpr std::string_view typeField = "content-type:";
constexpr std::string_view lineEnd = "\r\n";
constexpr std::string_view headerEnd = "\r\n\r\n";

/// True also of a `text` that is too short to tell.
bool mayStartWith(std::string_view text, std::string_view field) {
    return startsIgnoringCase(text, field.substr(0, text.size()));
}

std::string_view trimmed(std::string_view text, std::string_view margin = " \t") {
    text.remove_prefix(std::min(text.find_first_not_of(margin), text.size()));
    return text.substr(0, text.find_last_not_of(margin) + 1);
}

/// What follows `name` in the first part of `list` that starts with it.
std::optional<std::string_view> valueIn(std::string_view list, std::string_view separator, std::string_view name) {
    while (!list.empty()) {
        const std::string_view part = list.substr(0, list.find(separator));
        if (startsIgnoringCase(trimmed(part), name))
            return trimmed(trimmed(part).substr(name.size()));
        list.remove_prefix(std::min(part.size() + separator.size(), list.size()));
    }
    return std::nullopt;
}

std::optional<std::size_t> contentLength(std::string_view header) {
    const std::string_view text = valueIn(header, lineEnd, lengthField).value_or("");
    std::size_t length = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), length);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(length) : std::nullopt;
}

bool announcesUtf8(std::string_view header) {
    const std::string_view type = valueIn(header, lineEnd, typeField).value_or("");
    const std::string_view charset = trimmed(valueIn(type, ";", "charset=").value_or("utf-8"), "\"");
    return equalsIgnoringCase(charset, "utf-8") || equalsIgnoringCase(charset, "utf8");
}

/// Empty if the body is to be read.
std::string_view whyRefused(std::string_view header, std::size_t length) {
    if (length <= maxMessageBytes)
        return announcesUtf8(header) ? "" : "the message's charset is not utf-8";
    static const std::string tooLarge =
        "the message is larger than the limit of " + std::to_string(maxMessageBytes >> 20) + " MiB";
    return tooLarge;
}

} // namespace

std::string frame(std::string_view body) {
    std::string bytes = "Content-Length: " + std::to_string(body.size());
    bytes.append(headerEnd).append(body);
    return bytes;
}

void FrameReader::feed(std::string_view bytes) {
    buffer_.erase(0, start_);
    start_ = 0;
    buffer_ += bytes;
}

std::optional<FrameReader::Frame> FrameReader::next() {
    if (!skipDiscarded())
        return std::nullopt;
    const std::string_view text = unread();
    if (!mayStartWith(text, lengthField) && !mayStartWith(text, typeField))
        return loseTrack();
    const std::size_t headerSize = text.substr(0, maxHeaderBytes).find(headerEnd);
    if (headerSize == std::string_view::npos)
        return text.size() < maxHeaderBytes ? std::nullopt : std::optional(loseTrack());
    const std::optional<std::size_t> length = contentLength(text.substr(0, headerSize));
    if (!length)
        return loseTrack();

    opened_ = true;
    const std::size_t bodyStart = headerSize + headerEnd.size();
    if (const std::string_view refusal = whyRefused(text.substr(0, headerSize), *length); !refusal.empty()) {
        start_ += bodyStart;
        bytesToSkip_ = *length;
        return Frame{.text = refusal, .isFault = true};
    }
    if (text.size() - bodyStart < *length)
        return std::nullopt;
    start_ += bodyStart + *length;
    return Frame{.text = text.substr(bodyStart, *length)};
}

/// Returns whether a header comes next.
bool FrameReader::skipDiscarded() {
    const std::size_t skipped = std::min(bytesToSkip_, unread().size());
    start_ += skipped;
    bytesToSkip_ -= skipped;
    if (lost_) {
        while (!mayStartWith(unread(), lengthField))
            ++start_;
        lost_ = unread().size() < lengthField.size();
    }
    return bytesToSkip_ == 0 && !lost_;
}

FrameReader::Frame FrameReader::loseTrack() {
    ++start_;
    lost_ = true;
    return {.text = "expected a header with a valid Content-Length", .isFault = true};
}

} // namespace glslayout::lsp

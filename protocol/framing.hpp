#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace glslayout::lsp {

inline constexpr std::size_t maxHeaderBytes = 1024;
inline constexpr std::size_t maxMessageBytes = std::size_t{64} << 20;

/// `body` behind its Content-Length header.
std::string frame(std::string_view body);

/// Cuts a stream of bytes into messages, however it is split. A message past `maxMessageBytes`, or in another
/// charset than UTF-8, is skipped without being held, and so is all from a bad header up to the next Content-Length;
/// each gives one fault.
class FrameReader {
public:
    struct Frame {
        /// The message, or what is wrong. Valid until the next `feed`.
        std::string_view text;
        bool isFault = false;
    };

    void feed(std::string_view bytes);
    /// Nothing, if more bytes are needed.
    std::optional<Frame> next();
    /// Whether a good header has been read.
    bool hasOpened() const { return opened_; }

private:
    std::string_view unread() const { return std::string_view(buffer_).substr(start_); }
    bool skipDiscarded();
    Frame loseTrack();

    std::string buffer_;
    std::size_t start_ = 0;
    std::size_t bytesToSkip_ = 0;
    bool lost_ = false;
    bool opened_ = false;
};

} // namespace glslayout::lsp

#pragma once

#include <cstdint>
#include <fstream>
#include <optional>
#include <string>

namespace glslayout {

/// Reads a file or a pipe from front to back, and holds little more of it than was last asked for.
class DumpFile {
public:
    /// `-` is standard input. It and `read` throw CommandError.
    explicit DumpFile(const std::string& given);

    /// Gives fewer bytes only where the dump ends. They last until the next call, whose `position` must be no lower.
    std::string_view read(std::uint64_t position, std::size_t count);
    /// That of a pipe is known only once it has ended.
    std::optional<std::uint64_t> size() const { return size_; }
    const std::string& name() const { return name_; }

private:
    void readMore();

    std::string name_;
    std::ifstream file_;
    std::istream* stream_ = &file_;
    bool canSeek_ = false;
    std::optional<std::uint64_t> size_;
    /// The bytes from `start_` on.
    std::string held_;
    std::uint64_t start_ = 0;
};

} // namespace glslayout

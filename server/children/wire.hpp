#pragma once

// What the server and a child send each other: a job, then its result, each as a header and a body. Both run on one
// machine, so numbers keep its byte order and texts are copied as they are.

#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace glslayout::wire {

/// A child's option that caps its memory, in bytes, and the status that it exits with on passing the cap.
/// On Windows, `abort` exits with 3.
constexpr std::string_view memoryLimitOption = "--memory-limit";
constexpr int outOfMemoryStatus = 4;
/// Of a child whose library is not on this machine. Linux's loader uses the same.
constexpr int noLibraryStatus = 127;

/// Numbers, enums, strings, optionals and vectors can be sent. So can a struct of those, once this is specialised for
/// it. A wrong count does not compile.
template <typename Record>
inline constexpr int fieldCount = 0;

struct Header {
    /// Changes with the format, so that a child from another release is not misread.
    std::uint32_t magic = 0x474c5902;
    std::uint32_t bodySize = 0;
};
template <>
inline constexpr int fieldCount<Header> = 2;
constexpr std::size_t headerSize = sizeof(Header);

namespace detail {

template <typename T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;

template <typename Record>
void visitFields(Record& record, auto& visit) {
    constexpr int count = fieldCount<std::remove_const_t<Record>>;
    if constexpr (count == 1) {
        auto& [a] = record;
        visit(a);
    } else if constexpr (count == 2) {
        auto& [a, b] = record;
        visit(a, b);
    } else if constexpr (count == 3) {
        auto& [a, b, c] = record;
        visit(a, b, c);
    } else if constexpr (count == 4) {
        auto& [a, b, c, d] = record;
        visit(a, b, c, d);
    } else if constexpr (count == 5) {
        auto& [a, b, c, d, e] = record;
        visit(a, b, c, d, e);
    } else if constexpr (count == 6) {
        auto& [a, b, c, d, e, f] = record;
        visit(a, b, c, d, e, f);
    } else if constexpr (count == 7) {
        auto& [a, b, c, d, e, f, g] = record;
        visit(a, b, c, d, e, f, g);
    } else {
        static_assert(count == 8, "specialise wire::fieldCount for this struct");
        auto& [a, b, c, d, e, f, g, h] = record;
        visit(a, b, c, d, e, f, g, h);
    }
}

class Writer {
public:
    explicit Writer(std::string& bytes) : bytes_(bytes) {}

    void operator()(const auto&... values) { (write(values), ...); }

private:
    template <typename T>
    void write(const T& value) {
        if constexpr (Scalar<T>)
            bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
        else
            visitFields(value, *this);
    }

    void write(const std::string& text) {
        write(static_cast<std::uint32_t>(text.size()));
        bytes_ += text;
    }

    template <typename T>
    void write(const std::optional<T>& value) {
        (*this)(value.has_value(), value.value_or(T{}));
    }

    template <typename T>
    void write(const std::vector<T>& items) {
        write(static_cast<std::uint32_t>(items.size()));
        for (const T& item : items)
            write(item);
    }

    std::string& bytes_;
};

class Reader {
public:
    explicit Reader(std::string_view bytes) : rest_(bytes) {}

    void operator()(auto&... values) { (read(values), ...); }
    bool readExactly() const { return !overran_ && rest_.empty(); }

private:
    std::string_view take(std::size_t size) {
        overran_ = overran_ || size > rest_.size();
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    template <typename T>
    T next() {
        T value{};
        read(value);
        return value;
    }

    template <typename T>
    void read(T& value) {
        if constexpr (Scalar<T>)
            take(sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
        else
            visitFields(value, *this);
    }

    void read(bool& flag) { flag = next<std::uint8_t>() != 0; }
    void read(std::string& text) { text = take(next<std::uint32_t>()); }

    template <typename T>
    void read(std::optional<T>& value) {
        const bool present = next<bool>();
        const T content = next<T>();
        value = present ? std::optional(content) : std::nullopt;
    }

    template <typename T>
    void read(std::vector<T>& items) {
        for (auto count = next<std::uint32_t>(); count > 0 && !overran_; --count)
            read(items.emplace_back());
    }

    std::string_view rest_;
    bool overran_ = false;
};

} // namespace detail

/// A whole frame: header and body.
std::string encode(const auto& record) {
    std::string frame(headerSize, '\0');
    detail::Writer{frame}(record);
    const Header header{.bodySize = static_cast<std::uint32_t>(frame.size() - headerSize)};
    std::memcpy(frame.data(), &header, headerSize);
    return frame;
}

/// Gives nothing for a body that `encode` did not write.
template <typename Record>
std::optional<Record> decode(std::string_view body) {
    Record record;
    detail::Reader reader(body);
    reader(record);
    return reader.readExactly() ? std::optional(std::move(record)) : std::nullopt;
}

/// Gives the body of the next frame. `read(size)` gives that many bytes, or nothing.
std::optional<std::string> readBody(auto read) {
    const std::optional<std::string> bytes = read(headerSize);
    const std::optional<Header> header = bytes ? decode<Header>(*bytes) : std::nullopt;
    return header && header->magic == Header().magic ? read(header->bodySize) : std::nullopt;
}

} // namespace glslayout::wire

#include "server/children/wire.hpp"

#include <concepts>
#include <cstring>
#include <type_traits>

namespace glslayout::wire {
namespace {

struct Header {
    /// Changes with the format, so that a child from another release is not misread.
    std::uint32_t magic = 0x474c5901;
    std::uint32_t bodySize = 0;
};
static_assert(sizeof(Header) == headerSize);

template <typename T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;

/// Passes each field of a record to `archive`. The bindings stop compiling when a record gains a field.
template <typename Record>
void visitFields(Record& record, auto& archive) {
    using Type = std::remove_const_t<Record>;
    if constexpr (std::same_as<Type, Header> || std::same_as<Type, CompileFile>) {
        auto& [a, b] = record;
        archive(a, b);
    } else if constexpr (std::same_as<Type, CompileResult>) {
        auto& [a, b, c] = record;
        archive(a, b, c);
    } else if constexpr (std::same_as<Type, Target> || std::same_as<Type, CompileInclude>) {
        auto& [a, b, c, d] = record;
        archive(a, b, c, d);
    } else if constexpr (std::same_as<Type, CompileJob>) {
        auto& [a, b, c, d, e] = record;
        archive(a, b, c, d, e);
    } else {
        static_assert(std::same_as<Type, CompileMessage>);
        auto& [a, b, c, d, e, f] = record;
        archive(a, b, c, d, e, f);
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

std::string encodeFrame(const auto& record) {
    std::string frame(headerSize, '\0');
    Writer{frame}(record);
    const Header header{.bodySize = static_cast<std::uint32_t>(frame.size() - headerSize)};
    std::memcpy(frame.data(), &header, headerSize);
    return frame;
}

template <typename Record>
std::optional<Record> decode(std::string_view bytes) {
    Record record;
    Reader reader(bytes);
    reader(record);
    return reader.readExactly() ? std::optional(std::move(record)) : std::nullopt;
}

} // namespace

std::string encode(const CompileJob& job) {
    return encodeFrame(job);
}

std::string encode(const CompileResult& result) {
    return encodeFrame(result);
}

std::optional<std::size_t> decodeBodySize(std::string_view header) {
    const auto decoded = decode<Header>(header);
    if (!decoded || decoded->magic != Header().magic)
        return std::nullopt;
    return decoded->bodySize;
}

std::optional<CompileJob> decodeJob(std::string_view body) {
    return decode<CompileJob>(body);
}

std::optional<CompileResult> decodeResult(std::string_view body) {
    return decode<CompileResult>(body);
}

} // namespace glslayout::wire

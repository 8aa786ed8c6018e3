#pragma once

#include "protocol/json/json.hpp"

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace glslayout {

/// Writes compact JSON straight to text, several times as fast as building a tree and printing it.
/// A type becomes writable by a function `void writeJson(JsonWriter&, const Type&)` in its namespace.
class JsonWriter {
public:
    /// An open object, which closes when this goes: `writer.object().field("line", 3).field("character", 7);`
    class Object {
    public:
        explicit Object(JsonWriter& writer) : writer_(writer) { writer_.raw("{"); }
        Object(const Object&) = delete;
        Object& operator=(const Object&) = delete;
        ~Object() { writer_.put("}"); }

        template <typename Value>
        Object& field(std::string_view key, const Value& value) {
            writer_.string(key);
            writer_.put(":");
            writer_.value(value);
            return *this;
        }

        template <typename Value>
        Object& fieldIf(bool wanted, std::string_view key, const Value& value) {
            return wanted ? field(key, value) : *this;
        }

    private:
        JsonWriter& writer_;
    };

    Object object() { return Object(*this); }

    /// Writes a boolean, an integer, an enumerator's number, a string, `nullptr`, anything with a `writeJson`, or
    /// whatever a function that takes the writer writes.
    template <typename Value>
    void value(const Value& item) {
        if constexpr (std::is_null_pointer_v<Value>)
            raw("null");
        else if constexpr (std::same_as<Value, bool>)
            raw(item ? "true" : "false");
        else if constexpr (std::unsigned_integral<Value>)
            integer(static_cast<std::uint64_t>(item));
        else if constexpr (std::integral<Value> || std::is_enum_v<Value>)
            integer(static_cast<std::int64_t>(item));
        else if constexpr (std::convertible_to<const Value&, std::string_view>)
            string(item);
        else if constexpr (std::invocable<const Value&, JsonWriter&>)
            item(*this);
        else
            writeJson(*this, item);
    }

    /// Writes an array, by calling `writeItem` on each item.
    template <typename Items, typename WriteItem>
    void array(const Items& items, const WriteItem& writeItem) {
        raw("[");
        for (const auto& item : items)
            writeItem(item);
        put("]");
    }

    /// Writes a value that is JSON already.
    void raw(std::string_view json);

    std::string take();

private:
    /// Inline, since a large reply is a hundred thousand pieces of a few bytes each.
    void put(std::string_view piece) {
        if (length_ + piece.size() > text_.size())
            text_.resize(2 * (length_ + piece.size()) + 64);
        std::memcpy(text_.data() + length_, piece.data(), piece.size());
        length_ += piece.size();
    }
    void separate();
    void string(std::string_view text);
    void integer(std::int64_t number);
    void integer(std::uint64_t number);

    /// Only the first `length_` bytes are written.
    std::string text_;
    std::size_t length_ = 0;
};

template <typename Value>
std::string toJson(const Value& value) {
    JsonWriter writer;
    writer.value(value);
    return writer.take();
}

/// For `field`: an object with just this one member. It refers to its arguments.
template <typename Value>
auto objectWith(std::string_view key, const Value& value) {
    return [key, &value](JsonWriter& writer) { writer.object().field(key, value); };
}

void writeJson(JsonWriter& writer, const Json& json);

template <typename Value>
void writeJson(JsonWriter& writer, const std::optional<Value>& value) {
    if (value)
        writer.value(*value);
    else
        writer.value(nullptr);
}

template <typename Value>
void writeJson(JsonWriter& writer, const std::vector<Value>& values) {
    writer.array(values, [&](const Value& value) { writer.value(value); });
}

} // namespace glslayout

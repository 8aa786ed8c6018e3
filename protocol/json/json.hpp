#pragma once

#include <nlohmann/json_fwd.hpp>

#include <concepts>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace glslayout {

/// A text that is not JSON, or a value of the wrong type.
class JsonError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A read-only JSON value that is cheap to copy. It keeps nlohmann/json.hpp, which is slow to compile, in one file.
/// A type becomes readable by a function `void readJson(const Json&, Type&)` in its namespace.
class Json {
public:
    enum class Kind : std::uint8_t { Missing, Null, Boolean, Integer, Real, String, Array, Object };
    enum class Comments : std::uint8_t { Refuse, Ignore };
    static constexpr int maxDepth = 128;

    Json() = default;
    /// Throws JsonError on bad syntax, invalid UTF-8, or nesting deeper than `maxDepth`.
    static Json parse(std::string_view text, Comments comments = Comments::Refuse);

    Kind kind() const;
    /// Neither missing nor null.
    bool hasValue() const { return kind() > Kind::Null; }
    /// False for anything but `true`.
    bool isTrue() const { return kind() == Kind::Boolean && boolean(); }
    /// False for anything but `false`.
    bool isFalse() const { return kind() == Kind::Boolean && !boolean(); }
    /// The member, which is missing if there is none or this is no object.
    Json operator[](std::string_view key) const;
    /// Compact text; "null" if missing.
    std::string dump() const;

    // These throw JsonError if the value is of another kind.
    bool boolean() const;
    std::int64_t integer(std::int64_t lowest, std::int64_t highest) const;
    std::string_view string() const;
    std::vector<Json> elements() const;
    std::vector<std::pair<std::string, Json>> members() const;

    template <typename Value>
    Value as() const {
        Value value{};
        readJson(*this, value);
        return value;
    }

    /// Reads a member, and names it in any error. Only a `std::optional` or a `Json` may be missing.
    template <typename Value>
    void get(std::string_view key, Value& value) const {
        try {
            readJson((*this)[key], value);
        } catch (const JsonError& error) {
            failAt(key, error);
        }
    }

    /// Like `get`, but leaves `value` as it is if the member is missing or null.
    template <typename Value>
    void getIfPresent(std::string_view key, Value& value) const {
        if ((*this)[key].hasValue())
            get(key, value);
    }

private:
    explicit Json(std::shared_ptr<const nlohmann::json> value) : value_(std::move(value)) {}
    Json part(const nlohmann::json& value) const { return Json({value_, &value}); }
    const nlohmann::json& expect(Kind wanted, const char* name) const;
    [[noreturn]] static void failAt(std::string_view key, const JsonError& error);

    std::shared_ptr<const nlohmann::json> value_;
};

/// `text` as a JSON string, with U+FFFD in place of invalid UTF-8.
std::string quoteJson(std::string_view text);

inline void readJson(const Json& json, Json& value) {
    value = json;
}

inline void readJson(const Json& json, bool& value) {
    value = json.boolean();
}

inline void readJson(const Json& json, std::string& value) {
    value = json.string();
}

template <std::integral Integer>
void readJson(const Json& json, Integer& value) {
    using Limits = std::numeric_limits<Integer>;
    constexpr std::int64_t highest = Limits::digits < 64 ? static_cast<std::int64_t>(Limits::max()) : INT64_MAX;
    value = static_cast<Integer>(json.integer(Limits::min(), highest));
}

template <typename Value>
void readJson(const Json& json, std::optional<Value>& value) {
    value = json.hasValue() ? std::optional(json.as<Value>()) : std::nullopt;
}

template <typename Value>
void readJson(const Json& json, std::vector<Value>& values) {
    values.clear();
    for (const Json& element : json.elements())
        values.push_back(element.as<Value>());
}

} // namespace glslayout

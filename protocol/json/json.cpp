#include "protocol/json/json.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace glslayout {
namespace {

/// Where the string that opens at `quote` closes.
std::size_t endOfString(std::string_view text, std::size_t quote) {
    while ((quote = text.find('"', quote + 1)) != std::string_view::npos) {
        const std::size_t backslashes = quote - 1 - text.find_last_not_of('\\', quote - 1);
        if (backslashes % 2 == 0)
            break;
    }
    return quote;
}

/// nlohmann_json has no depth limit, and printing a value recurses.
void checkDepth(std::string_view text) {
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char character = text[at];
        if (character == '"')
            at = endOfString(text, at);
        else if (text.substr(at).starts_with("//"))
            at = text.find_first_of("\r\n", at);
        else if (text.substr(at).starts_with("/*"))
            at = std::min(text.find("*/", at + 2), text.size()) + 1;
        else if (character == ']' || character == '}')
            --depth;
        else if ((character == '[' || character == '{') && ++depth > Json::maxDepth)
            throw JsonError("nested deeper than the limit of " + std::to_string(Json::maxDepth) + " levels");
        if (at == std::string_view::npos)
            break;
    }
}

/// Drops the library's "[json.exception...] " tag, and most of the input that it may quote.
std::string explain(const nlohmann::json::exception& error) {
    constexpr std::size_t longest = 300;
    const std::string_view text = error.what();
    return std::string(text.substr(text.find(' ') + 1, longest));
}

std::string print(const nlohmann::json& value) {
    return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace

Json Json::parse(std::string_view text, Comments comments) {
    checkDepth(text);
    try {
        return Json(std::make_shared<const nlohmann::json>(
            nlohmann::json::parse(text, nullptr, true, comments == Comments::Ignore)));
    } catch (const nlohmann::json::exception& error) {
        throw JsonError(explain(error));
    }
}

Json::Kind Json::kind() const {
    using Type = nlohmann::json::value_t;
    if (!value_)
        return Kind::Missing;
    switch (value_->type()) {
    case Type::boolean: return Kind::Boolean;
    case Type::number_integer:
    case Type::number_unsigned: return Kind::Integer;
    case Type::number_float: return Kind::Real;
    case Type::string: return Kind::String;
    case Type::array: return Kind::Array;
    case Type::object: return Kind::Object;
    default: return Kind::Null;
    }
}

Json Json::operator[](std::string_view key) const {
    if (kind() != Kind::Object)
        return {};
    const auto found = value_->find(key);
    return found == value_->end() ? Json() : part(*found);
}

std::string Json::dump() const {
    return value_ ? print(*value_) : "null";
}

bool Json::boolean() const {
    return expect(Kind::Boolean, "true or false").get<bool>();
}

std::int64_t Json::integer(std::int64_t lowest, std::int64_t highest) const {
    const nlohmann::json& number = expect(Kind::Integer, "an integer");
    const auto value = number.get<std::int64_t>();
    const bool wrapped = number.is_number_unsigned() && value < 0;
    if (wrapped || value < lowest || value > highest)
        throw JsonError("expected an integer from " + std::to_string(lowest) + " to " + std::to_string(highest));
    return value;
}

std::string_view Json::string() const {
    return expect(Kind::String, "a string").get_ref<const std::string&>();
}

std::vector<Json> Json::elements() const {
    std::vector<Json> parts;
    for (const nlohmann::json& element : expect(Kind::Array, "an array"))
        parts.push_back(part(element));
    return parts;
}

std::vector<std::pair<std::string, Json>> Json::members() const {
    std::vector<std::pair<std::string, Json>> parts;
    for (const auto& [key, member] : expect(Kind::Object, "an object").get_ref<const nlohmann::json::object_t&>())
        parts.emplace_back(key, part(member));
    return parts;
}

const nlohmann::json& Json::expect(Kind wanted, const char* name) const {
    if (kind() != wanted)
        throw JsonError(std::string("expected ") + name);
    return *value_;
}

void Json::failAt(std::string_view key, const JsonError& error) {
    throw JsonError(std::string(key) + ": " + error.what());
}

std::string quoteJson(std::string_view text) {
    return print(text);
}

} // namespace glslayout

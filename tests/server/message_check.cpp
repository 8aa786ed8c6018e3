#include "tests/server/message_check.hpp"

#include "protocol/messages/common.hpp"

#include <algorithm>

namespace glslayout::test {
namespace {

void require(bool holds, std::string_view rule, const Json& json) {
    if (!holds)
        throw std::runtime_error(std::string(rule) + ": " + json.dump());
}

/// Calls `visit(offset, position)` at each place that a cursor can take, until it returns true. Returns whether it did.
bool findPlace(std::string_view text, lsp::PositionEncoding encoding, const auto& visit) {
    lsp::Position position;
    const char* bytes = text.data();
    for (std::size_t offset = 0, size = text.size(); offset < size; ++offset) {
        const auto byte = static_cast<unsigned char>(bytes[offset]);
        const bool continues = (byte & 0xC0) == 0x80;
        if (byte == '\n' && offset > 0 && bytes[offset - 1] == '\r')
            continue;
        if (!continues && visit(offset, position))
            return true;
        if (byte == '\n' || byte == '\r')
            position = {position.line + 1, 0};
        else if (encoding == lsp::PositionEncoding::Utf8)
            ++position.character;
        else if (!continues)
            position.character += byte >= 0xF0 ? 2 : 1;
    }
    return visit(text.size(), position);
}

lsp::Range rangeOf(const Json& json) {
    const lsp::Range range{json["start"].as<lsp::Position>(), json["end"].as<lsp::Position>()};
    require(range.start <= range.end, "a range runs forwards", json);
    return range;
}

void checkEdits(const Json& edits) {
    std::vector<lsp::Range> ranges;
    for (const Json& edit : edits.elements())
        ranges.push_back(rangeOf(edit["range"]));
    std::ranges::stable_sort(ranges, {}, &lsp::Range::start);
    const auto overlap = [](const lsp::Range& a, const lsp::Range& b) { return b.start < a.end; };
    require(std::ranges::adjacent_find(ranges, overlap) == ranges.end(),
            "edits do not overlap, and insertions come before a replacement at their place", edits);
}

void checkObject(const Json& json) {
    if (json["start"].hasValue())
        rangeOf(json);
    if (json["edits"].hasValue())
        checkEdits(json["edits"]);
    if (json["selectionRange"].hasValue()) {
        const lsp::Range whole = rangeOf(json["range"]);
        const lsp::Range name = rangeOf(json["selectionRange"]);
        require(whole.start <= name.start && name.end <= whole.end, "a symbol's range holds its name", json);
    }
    for (const char* key : {"name", "label", "title", "message", "value"})
        require(json[key].dump() != R"("")", "a text that is shown is not empty", json);
}

} // namespace

lsp::Position MessageCheck::positionOf(const std::string& uri, std::size_t offset) const {
    lsp::Position found;
    findPlace(texts.at(uri), encoding, [&](std::size_t at, lsp::Position position) {
        found = position;
        return at >= offset;
    });
    return found;
}

void MessageCheck::check(const Json& json, const std::string& uri) const {
    if (json.kind() == Json::Kind::Array) {
        for (const Json& element : json.elements())
            check(element, uri);
    } else if (json["character"].hasValue()) {
        const auto isIt = [wanted = json.as<lsp::Position>()](std::size_t, lsp::Position position) {
            return position.line == wanted.line && position.character == wanted.character;
        };
        require(findPlace(texts.at(uri), encoding, isIt), "a position is between two characters of " + uri, json);
    } else if (json.kind() == Json::Kind::Object) {
        checkObject(json);
        std::string own = uri;
        json.getIfPresent("uri", own);
        json["textDocument"].getIfPresent("uri", own);
        require(texts.contains(own), "a URI names a file", json);
        for (const auto& [key, member] : json.members()) {
            // A command's arguments repeat the request, whose range may lie anywhere.
            if (key == "request")
                continue;
            // `changes` has a list of edits for each URI.
            if (texts.contains(key))
                checkEdits(member);
            check(member, texts.contains(key) ? key : own);
        }
    }
}

void MessageCheck::checkTokens(const Json& data, const std::string& uri) const {
    const auto numbers = data.as<std::vector<std::uint32_t>>();
    require(numbers.size() % 5 == 0, "a token is five numbers", data);
    std::vector<lsp::Position> edges;
    lsp::Position start;
    for (std::size_t i = 0; i < numbers.size(); i += 5) {
        start = {start.line + numbers[i], (numbers[i] == 0 ? start.character : 0) + numbers[i + 1]};
        require(numbers[i + 2] > 0, "a token is not empty", data);
        edges.insert(edges.end(), {start, {start.line, start.character + numbers[i + 2]}});
    }
    auto next = edges.begin();
    const auto passesLast = [&](std::size_t, lsp::Position position) {
        while (next != edges.end() && next->line == position.line && next->character == position.character)
            ++next;
        return next == edges.end();
    };
    require(findPlace(texts.at(uri), encoding, passesLast), "tokens follow each other, each within its line", data);
}

void MessageCheck::checkFolds(const Json& folds, const std::string& uri) const {
    std::vector<std::uint32_t> openUntil{positionOf(uri, SIZE_MAX).line};
    for (const Json& fold : folds.elements()) {
        const auto first = fold["startLine"].as<std::uint32_t>();
        const auto last = fold["endLine"].as<std::uint32_t>();
        while (openUntil.size() > 1 && openUntil.back() < first)
            openUntil.pop_back();
        require(first < last && last <= openUntil.back(), "folds nest, within the text", fold);
        openUntil.push_back(last);
    }
}

} // namespace glslayout::test

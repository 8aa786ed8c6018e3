#include "server/project/configuration_edit.hpp"

#include "analysis/refactor/edit.hpp"
#include "analysis/support/format.hpp"
#include "server/project/configuration_reader.hpp"
#include "server/project/paths.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// The bracket that opens the value of the key at `offset`, or the value that starts there.
const Token* openingAt(const SourceFile& file, std::uint32_t offset) {
    const std::span<const Token> rest = file.tokensIn({offset, UINT32_MAX});
    const Token& first = rest.size() > 2 && rest[1].kind == TokenKind::Colon ? rest[2] : rest[0];
    return first.kind == TokenKind::LeftBrace || first.kind == TokenKind::LeftBracket ? &first : nullptr;
}

/// Adds an entry to an object or array, at its end, and on a line of its own if the first has one.
std::optional<Edit> appendEntry(const SourceFile& file, const Token* opening, const std::string& entry) {
    if (!opening)
        return std::nullopt;
    const Token* closing = opening + 1;
    for (int depth = 0;
         depth > 0 || (closing->kind != TokenKind::RightBrace && closing->kind != TokenKind::RightBracket); ++closing) {
        depth += closing->kind == TokenKind::LeftBrace || closing->kind == TokenKind::LeftBracket ? 1 : 0;
        depth -= closing->kind == TokenKind::RightBrace || closing->kind == TokenKind::RightBracket ? 1 : 0;
    }
    const std::uint32_t end = file.spanOf(closing[-1]).end;
    if (closing == opening + 1)
        return Edit{{&file, {end, end}}, entry};
    const Token& first = opening[1];
    const std::string gap = first.startsLine ? format("{}{}", lineEndOf(file), indentationAt(file, first.offset)) : " ";
    return Edit{{&file, {end, end}}, format(",{}{}", gap, entry)};
}

std::optional<Edit> addDefine(const SourceFile& file, const Configuration& settings, const std::string& pattern,
                              const std::string& define) {
    const std::string defines = format(R"("defines": {{{}}})", define);
    const std::string override = format(R"({{"files": [{}], {}}})", quoteJson(pattern), defines);
    if (file.tokens().empty())
        return Edit{{&file, {0, 0}}, format("{{\n  \"overrides\": [\n    {}\n  ]\n}}\n", override)};

    const auto find = [&](const std::vector<std::string>& path) -> std::optional<std::uint32_t> {
        const Span key = locateJsonKey(file, path);
        return file.text(key) == quoteJson(path.back()) ? std::optional(key.begin) : std::nullopt;
    };
    for (std::size_t index = settings.overrides.size(); index-- > 0;) {
        if (settings.overrides[index].files != std::vector{pattern})
            continue;
        const std::optional<std::uint32_t> own = find({"overrides", std::to_string(index), "defines"});
        const std::uint32_t entry = locateJsonKey(file, {"overrides", std::to_string(index)}).begin;
        return appendEntry(file, openingAt(file, own.value_or(entry)), own ? define : defines);
    }
    const std::optional<std::uint32_t> list = find({"overrides"});
    return appendEntry(file, openingAt(file, list.value_or(0)),
                       list ? override : format(R"("overrides": [{}])", override));
}

} // namespace

std::optional<DefineEdit> defineForShader(const SourceFile& configuration, const Configuration& settings,
                                          const std::string& shader, std::string_view name, std::string_view value) {
    // A pattern with no `/` would match that name in every folder.
    const std::string_view relative = relativePath(shader, parentOf(configuration.path()));
    const std::string pattern = format("{}{}", relative.find('/') == std::string_view::npos ? "./" : "", relative);
    const std::string define = format(R"("{}": "{}")", name, value);
    std::optional<Edit> edit = addDefine(configuration, settings, pattern, define);
    if (!edit)
        return std::nullopt;
    const auto end = static_cast<std::uint32_t>(edit->text.rfind(define) + define.size() - 1);
    return DefineEdit{std::move(*edit), {end - static_cast<std::uint32_t>(value.size()), end}};
}

} // namespace glslayout

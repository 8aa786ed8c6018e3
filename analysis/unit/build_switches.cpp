#include "analysis/unit/build_switches.hpp"

#include "analysis/support/text.hpp"

namespace glslayout {
namespace {

bool isLeftToBuild(const TokenStream& stream, std::string_view name) {
    return !name.starts_with("GL_") && name != "VULKAN" && std::ranges::count(stream.macros, name, &Macro::name) == 0;
}

/// A name that a condition tests is a macro in any case. One such as `__cplusplus` is another compiler's own.
bool isSwitch(const TokenStream& stream, const UndefinedTest& test) {
    const std::string_view name = test.name.file->text(test.name.span);
    return couldComeFromBuild(stream, name) ||
           (!name.starts_with('_') && !isOneOf(name, {"true", "false"}) && isLeftToBuild(stream, name));
}

bool startsHostCode(const TokenStream& stream, const Declaration& declaration) {
    return isOneOf(stream[declaration.range.begin].text(),
                   {"typedef", "enum", "namespace", "using", "template", "extern"});
}

bool isHostLibrary(const Include& include) {
    return !include.file &&
           isOneOf(include.name, {"stdint.h", "stdbool.h", "stddef.h", "cstdint", "cstddef", "glm/glm.hpp"});
}

} // namespace

bool couldComeFromBuild(const TokenStream& stream, std::string_view name) {
    const bool isUpperCase =
        std::ranges::any_of(name, isUpper) && std::ranges::none_of(name, [](char c) { return c >= 'a'; });
    return isUpperCase && isLeftToBuild(stream, name);
}

std::optional<Location> switchAround(const TokenStream& stream, const Location& place) {
    std::optional<Location> last;
    for (const UndefinedTest& test : stream.undefinedTests) {
        const Location& extent = stream.conditionals[test.conditional].extent;
        if (extent.file == place.file && extent.span.contains(place.span.begin) && test.directive <= place.span.begin &&
            isSwitch(stream, test))
            last = test.name;
    }
    return last;
}

std::optional<Location> switchHidingHostCode(const TokenStream& stream, const SyntaxTree& tree) {
    if (stream.undefinedTests.empty())
        return std::nullopt;
    if (const auto include = std::ranges::find_if(stream.includes, isHostLibrary); include != stream.includes.end())
        return switchAround(stream, include->location);
    const auto found =
        std::ranges::find_if(tree.declarations, [&](const Declaration* d) { return startsHostCode(stream, *d); });
    return found == tree.declarations.end() ? std::nullopt : switchAround(stream, stream.locate((*found)->range.begin));
}

std::optional<Location> switchWithholding(const TokenStream& stream, std::string_view name) {
    for (const UndefinedTest& test : stream.undefinedTests) {
        const Conditional& chain = stream.conditionals[test.conditional];
        if (chain.isTaken || chain.branchCount < 2)
            continue;
        const std::span<const Token> inside = chain.extent.file->tokensIn(chain.extent.span);
        if (std::ranges::find(inside, name, &Token::text) != inside.end() && isSwitch(stream, test))
            return test.name;
    }
    return std::nullopt;
}

} // namespace glslayout

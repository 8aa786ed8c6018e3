#include "analysis/dialects/other_languages.hpp"

#include "analysis/dialects/section.hpp"
#include "analysis/support/text.hpp"

namespace glslayout {
namespace {

/// Whether the tokens start with something that only HLSL and Slang have.
bool startsHlsl(std::span<const Token> tokens) {
    const std::string_view first = tokens[0].text();
    const std::string_view second = tokens[1].text();
    if (first == ":")
        return second.starts_with("SV_") || (second == "register" && tokens[2].text() == "(");
    if (first == "[")
        return isOneOf(second, {"numthreads", "shader"}) ? tokens[2].text() == "("
                                                         : second == "vk" && tokens[2].text().starts_with(':');
    return first == "cbuffer" && isWord(tokens[1].kind) && isOneOf(tokens[2].text(), {"{", ":"});
}

/// A header that both languages share has its HLSL under a condition or in a macro.
bool isHlsl(const SourceFile& file) {
    const std::span<const Token> tokens = file.tokens();
    int depth = 0;
    bool isInDirective = false;
    for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
        if (tokens[i].startsLine) {
            isInDirective = tokens[i].text() == "#";
            depth += isInDirective && tokens[i + 1].text().starts_with("if") ? 1 : 0;
            depth -= isInDirective && tokens[i + 1].text() == "endif" ? 1 : 0;
        }
        if (depth == 0 && !isInDirective && startsHlsl(tokens.subspan(i, 3)))
            return true;
    }
    return false;
}

bool hasAnyGlsl(const SourceFile& file) {
    return countMains(file) > 0 ||
           std::ranges::any_of(file.tokens(),
                               [](const Token& token) {
                                   return isOneOf(token.text(),
                                                  {"uniform", "varying", "layout", "vec2", "vec3", "vec4", "mat4"});
                               }) ||
           file.code().find("#include \"") != std::string::npos;
}

} // namespace

std::string_view otherLanguageOf(const SourceFile& file) {
    if (!file.versionDirectives().empty())
        return {};
    const std::string_view extension = file.name().substr(file.name().rfind('.') + 1);
    // RetroArch's GLSL has this extension too, and always has a `#version`.
    if (extension == "slang")
        return "Slang";
    if (isHlsl(file))
        return "HLSL";
    // V, F#, the C shell and others use these.
    const bool isShared = isOneOf(extension, {"vsh", "fsh", "csh", "fs", "gs", "task", "mesh"});
    return isShared && !file.tokens().empty() && !hasAnyGlsl(file) ? "some other language" : "";
}

} // namespace glslayout

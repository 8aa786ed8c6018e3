#include "analysis/dialects/embedded_shaders.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "analysis/support/text.hpp"
#include "analysis/unit/inference.hpp"

namespace glslayout {
namespace {

constexpr auto npos = std::string_view::npos;

bool hasAny(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](std::string_view part) { return text.find(part) != npos; });
}

bool isBlank(std::string_view text) {
    return text.find_first_not_of(" \t\r\n") == npos;
}

/// `printf`, `format!` and their like put other text in, and we cannot tell where.
bool isFormatString(const SourceFile& code, std::string_view label) {
    const auto isPlaceholder = [](const Token& a, const Token& b) {
        return !b.followsSpace && !b.startsLine &&
               (isOneOf(a.text(), {"$", "@"}) || (a.text() == "%" && isOneOf(b.text(), {"s", "d", "u", "f", "zu"})));
    };
    return hasAny(label, {"format", "print", "write!"}) || hasAny(code.code(), {"{{"}) ||
           std::ranges::adjacent_find(code.tokens(), isPlaceholder) != code.tokens().end();
}

/// A hole between declarations is left blank. Any other becomes a name that nothing declares, so that whatever depends
/// on it is unknown.
void cutOut(const SourcePtr& file, const HostString& string, Section& section) {
    CodeBuilder builder(file);
    std::uint32_t next = string.span.begin;
    std::ptrdiff_t depth = 0;
    for (const Span hole : string.holes) {
        const std::string_view before = file->text({next, hole.begin});
        depth += std::ranges::count(before, '{') - std::ranges::count(before, '}');
        builder.keep({next, hole.begin});
        next = hole.end;

        const std::uint32_t lineStart = file->lines().span(file->lines().lineOf(hole.begin)).begin;
        std::string_view line = file->text({std::max(lineStart, string.span.begin), hole.begin});
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        const std::string_view written = file->text(hole);
        std::string name(written.substr(0, written.find_first_of("\r\n")));
        const bool isEscape = written.starts_with('\\');
        // The end of a line that is written as an escape changes nothing where a real one follows.
        const bool isHarmless =
            hasAny(line, {"//"}) || (written == "\\n" && hasAny(file->text({next, next + 1}), {"\n", "\r"})) ||
            (isEscape && isBlank(written.substr(1)) && isBlank(file->text({string.span.begin, hole.begin})));
        if (!isHarmless) {
            section.gaps.push_back({hole.begin, format("the host fills in `{}`", name), true});
            if (line.starts_with("#if") || line.starts_with("#elif"))
                section.options.layoutDoubt = format("a condition depends on `{}`", name);
        }
        std::ranges::replace_if(name, [](char character) { return !isWordCharacter(character); }, '_');
        builder.keep(hole, isHarmless || isEscape || (depth == 0 && line.empty()) ? " " : name);
    }
    builder.keep({next, string.span.end});
    section.file = builder.finish();
}

/// The strings after `key:` among the fields of a Rust macro, up to the next field.
std::vector<std::string_view> fieldOf(const SourceFile& fields, std::string_view key) {
    std::vector<std::string_view> values;
    std::string_view current;
    for (const Token& token : fields.tokens()) {
        if (isWord(token.kind))
            current = token.text();
        else if (token.kind == TokenKind::String && current == key)
            values.push_back(token.text().substr(1, token.length - 2U));
    }
    return values;
}

/// vulkano's `shader!` gives the stage, the target and the macros beside `src`.
void readMacroFields(const SourceFile& file, const HostString& string, UnitOptions& options) {
    const std::string_view before = file.text({0, string.label.begin});
    const std::string_view rest = std::string_view(file.text()).substr(string.span.end + 1);
    const SourceFile fields("", format("{} {}", before.substr(before.rfind('{') + 1), rest.substr(0, rest.find('}'))));
    for (const std::string_view type : fieldOf(fields, "ty")) {
        options.stage = parseStage(type) ? parseStage(type) : stageOfWords(type);
        options.env = TargetEnv::Vulkan13;
        options.stageReason = options.envReason = "its `shader!` says so";
    }
    for (const std::string_view version : fieldOf(fields, "vulkan_version"))
        options.env = parseTargetEnv(format("vulkan{}", version));
    for (const std::string_view version : fieldOf(fields, "spirv_version"))
        options.flags.spirvMinor = parseSpirvMinor(version);
    const std::vector<std::string_view> defines = fieldOf(fields, "define");
    for (std::size_t i = 0; i + 1 < defines.size(); i += 2)
        options.defines.emplace(defines[i], defines[i + 1]);
}

/// A browser has no other target, and a library often puts the version and the precision ahead of a string.
void assumeWebGl(Section& section) {
    const SourceFile& code = *section.file;
    const auto isQualifier = [](const Token& token) {
        return token.startsLine && isOneOf(token.text(), {"in", "out", "layout"});
    };
    const std::vector<std::uint32_t> versions = code.versionDirectives();
    if (!versions.empty() && !hasWord(code, "100") && !hasWord(code, "es"))
        return;
    section.options.env = TargetEnv::WebGl;
    section.options.envReason = "it is part of a web page or script";
    if (versions.empty() && std::ranges::any_of(code.tokens(), isQualifier))
        section.options.defaultVersion = GlslVersion{300};
    if (versions.empty() && !hasWord(code, "precision"))
        section.options.prelude = "precision highp float;\n";
}

std::optional<Section> shaderIn(const SourcePtr& file, const HostString& string, StringSyntax syntax) {
    const std::string_view label = file->text(string.label);
    if (!mayHoldShader(file->text(string.span)))
        return std::nullopt;
    Section section{.name = format("line {}", file->lines().lineOf(string.span.begin) + 1)};
    cutOut(file, string, section);
    const SourceFile& code = *section.file;

    const bool isWeb = syntax == StringSyntax::JavaScript || syntax == StringSyntax::Html;
    const bool isTagged = hasAny(label, {"glsl`", "glsl */", "glsl*/", "\"glsl(", "\"GLSL(", "x-shader"});
    const std::vector<std::uint32_t> versions = code.versionDirectives();
    const bool hasVersion = !versions.empty() && versions.front() == 0;
    const bool hasMain = countMains(code) > 0 || hasWord(code, "mainImage");
    const bool isWebShader = isWeb && (hasWord(code, "gl_Position") || hasWord(code, "gl_FragColor"));
    if (!(hasMain ? isTagged || hasVersion || isWebShader : isTagged && hasWord(code, "layout")) ||
        (!isWeb && isFormatString(code, label)))
        return std::nullopt;

    UnitOptions& options = section.options;
    if (syntax == StringSyntax::Rust && hasAny(label, {"src:"}))
        readMacroFields(*file, string, options);
    if (isWeb)
        assumeWebGl(section);
    if (const std::optional<Stage> named = stageOfWords(label);
        !options.stage && named && !stageOfTokens(code.tokens())) {
        options.stage = named;
        options.stageReason = "the code ahead of the string suggests it";
    }
    const bool isWholeEs100 = isWeb && (hasWord(code, "precision") || hasWord(code, "attribute"));
    if (!hasMain || (!hasVersion && !isWholeEs100))
        section.gaps.insert(section.gaps.begin(), {0, "the host may join this string to others"});
    return section;
}

} // namespace

bool mayHoldShader(std::string_view text) {
    return hasAny(text, {"void main", "layout"}) &&
           hasAny(text, {"#version", "gl_", "vec4", "vec3", "mat4", "uniform"});
}

std::vector<Section> embeddedShadersOf(const SourcePtr& file, StringSyntax syntax) {
    std::vector<Section> sections;
    if (!mayHoldShader(file->text()))
        return sections;
    for (const HostString& string : hostStringsOf(file->text(), syntax)) {
        if (std::optional<Section> section = shaderIn(file, string, syntax))
            sections.push_back(std::move(*section));
        if (sections.size() > limits::sections)
            break;
    }
    return sections;
}

} // namespace glslayout

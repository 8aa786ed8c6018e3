#include "analysis/dialects/embedded_shaders.hpp"

#include "analysis/dialects/shader_macros.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "analysis/support/text.hpp"
#include "analysis/unit/inference.hpp"

#include <utility>

namespace glslayout {
namespace {

constexpr auto npos = std::string_view::npos;

bool hasAny(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](std::string_view part) { return text.find(part) != npos; });
}

bool isBlank(std::string_view text) {
    return text.find_first_not_of(" \t\r\n") == npos;
}

/// Whether a token starts something like `%d`, `%.2f`, `%1` or `$NAME`, and is not the operator in `i%2` or `i % 2`.
bool startsPlaceholder(const Token& before, const Token& token, const Token& next) {
    if (next.followsSpace || next.startsLine || !isOneOf(token.text(), {"$", "@", "%"}))
        return false;
    const bool followsOperand =
        isWord(before.kind) || before.kind == TokenKind::Numeral || isOneOf(before.text(), {")", "]"});
    return token.text() != "%" || token.followsSpace || !followsOperand || next.text().starts_with('.') ||
           isOneOf(next.text(), {"%", "s", "d", "u", "f", "zu"});
}

/// `printf`, `format!` and their like put other text in, and we cannot tell where.
bool isFormatString(const SourceFile& code, std::string_view label) {
    const std::span<const Token> tokens = code.tokens();
    for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
        if (startsPlaceholder(tokens[i - 1], tokens[i], tokens[i + 1]))
            return true;
    }
    const std::string_view callees = label.substr(0, label.rfind('(') + 1);
    return hasAny(callees.substr(callees.rfind('=') + 1), {"format", "print", "write!"}) || hasAny(code.code(), {"{{"});
}

/// The rest of a shader whose braces or conditionals do not close is in some other string.
bool isWhole(const SourceFile& code) {
    const auto countDirectives = [&](std::string_view start) {
        return std::ranges::count_if(code.directives(), [&](std::uint32_t hash) {
            const std::span<const Token> line = code.directiveAt(hash);
            return !line.empty() && line[0].text().starts_with(start);
        });
    };
    return countDirectives("if") == countDirectives("endif") &&
           std::ranges::count(code.tokens(), TokenKind::LeftBrace, &Token::kind) ==
               std::ranges::count(code.tokens(), TokenKind::RightBrace, &Token::kind);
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

/// Adjacent literals of C and C++, with their quotes and escapes left blank. Null if that is not the shader which the
/// compiler joins them into, as when a `\n` ends a directive in the middle of a line.
SourcePtr joinLiterals(const SourcePtr& file, const HostString& string) {
    CodeBuilder builder(file);
    std::string meant;
    std::uint32_t next = string.span.begin;
    const auto keepUpTo = [&](Span hole) {
        if (next < hole.begin)
            builder.keep({next, hole.begin});
        meant += file->text({next, hole.begin});
        next = hole.end;
    };
    for (const Span hole : string.holes) {
        keepUpTo(hole);
        const std::string_view written = file->text(hole);
        if (!written.starts_with('"') && !isOneOf(written, {"\\0", "\\\n", "\\\r\n"}))
            meant += written == "\\n" ? "\n" : isOneOf(written, {"\\t", "\\r"}) ? " " : written;
    }
    keepUpTo({string.span.end, string.span.end});

    SourcePtr code = builder.finish();
    const SourceFile joined("", std::move(meant));
    const auto hasSameLength = [&](std::uint32_t hash) {
        return joined.directiveAt(hash).size() == code->directiveAt(hash).size();
    };
    const bool isSame = std::ranges::equal(joined.tokens(), code->tokens(), {}, &Token::text, &Token::text) &&
                        std::ranges::equal(joined.directives(), code->directives()) &&
                        std::ranges::all_of(joined.directives(), hasSameLength);
    return isSame && isWhole(joined) ? code : nullptr;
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

bool isTagged(const SourceFile& file, const HostString& string) {
    return hasAny(file.text(string.label), {"glsl`", "glsl */", "glsl*/", "\"glsl(", "\"GLSL(", "x-shader"});
}

/// What a host file says of all its strings.
struct Host {
    StringSyntax syntax{};
    std::vector<MacroShader> macros;
    /// It has GLSL that is no shader by itself, or a material's `defines`.
    bool hasPieces = false;
};

Host hostOf(const SourceFile& file, std::span<const HostString> strings, StringSyntax syntax) {
    const auto isPiece = [&](const HostString& string) {
        return isTagged(file, string) && !hasAny(file.text(string.span), {"main"});
    };
    return {syntax, syntax == StringSyntax::Rust ? macroShadersOf(file.text(), strings) : std::vector<MacroShader>(),
            hasAny(file.text(), {"defines:", ".defines"}) || std::ranges::any_of(strings, isPiece)};
}

std::optional<Section> shaderIn(const SourcePtr& file, const HostString& string, const Host& host) {
    const auto& [syntax, macros, hasPieces] = host;
    const std::string_view label = file->text(string.label);
    if (!mayHoldShader(file->text(string.span)) || (string.isOneLine && syntax != StringSyntax::Cpp))
        return std::nullopt;
    Section section{.name = format("line {}", file->lines().lineOf(string.span.begin) + 1)};
    if (string.isOneLine)
        section.file = joinLiterals(file, string);
    else
        cutOut(file, string, section);
    if (!section.file)
        return std::nullopt;
    const SourceFile& code = *section.file;

    const bool isWeb = syntax == StringSyntax::JavaScript || syntax == StringSyntax::Html;
    const bool hasTag = isTagged(*file, string);
    const std::vector<std::uint32_t> versions = code.versionDirectives();
    const bool hasVersion = !versions.empty() && versions.front() == 0;
    const bool hasMain = countMains(code) > 0 || hasWord(code, "mainImage");
    const bool isWebShader = isWeb && (hasWord(code, "gl_Position") || hasWord(code, "gl_FragColor"));
    if (!(hasMain ? hasTag || hasVersion || isWebShader : hasTag && hasWord(code, "layout")) ||
        (!isWeb && isFormatString(code, label)))
        return std::nullopt;

    UnitOptions& options = section.options;
    if (const auto macro = std::ranges::find(macros, string.span, &MacroShader::source); macro != macros.end())
        options.layoutDoubt = std::exchange(options, macro->options).layoutDoubt;
    if (isWeb)
        assumeWebGl(section);
    if (const std::optional<Stage> named = stageOfWords(label);
        !options.stage && named && !stageOfTokens(code.tokens())) {
        options.stage = named;
        options.stageReason = "the code ahead of the string suggests it";
    }
    const bool isWholeEs100 = isWeb && !hasPieces && (hasWord(code, "precision") || hasWord(code, "attribute"));
    if (!hasMain || (!hasVersion && !isWholeEs100))
        section.gaps.insert(section.gaps.begin(), {0, "the host may join this string to others"});
    return section;
}

/// A file with one vertex shader, one fragment shader and no stage twice has nothing else to run them with.
void pairLoneStages(std::span<Section> sections, std::string_view text) {
    std::map<Stage, std::pair<Section*, std::string>> stages;
    for (Section& section : sections) {
        const UnitOptions& options = section.options;
        const std::optional<Inferred<Stage>> stage = options.stage
                                                         ? Inferred<Stage>{*options.stage, options.stageReason}
                                                         : stageOfTokens(section.file->tokens());
        if (!stage || !stages.try_emplace(stage->value, &section, stage->reason).second)
            return;
    }
    if (!stages.contains(Stage::Vertex) || !stages.contains(Stage::Fragment) ||
        (stages.upper_bound(Stage::Vertex)->first == Stage::Fragment && speaksOfMiddleStage(text)))
        return;
    for (auto& [stage, entry] : stages) {
        Section& section = *entry.first;
        section.options.stage = stage;
        section.options.stageReason = std::move(entry.second);
        section.pipelines = {0};
    }
}

} // namespace

bool speaksOfMiddleStage(std::string_view text) {
    return hasAny(text, {"GEOMETRY_SHADER", "STAGE_GEOMETRY", "::eGeometry", "::GEOMETRY", "\"geometry\"", "TESS_",
                         "TESSELLATION_", "eTessellation", "\"tess_"});
}

bool fitsItsString(const Location& replaced, std::string_view text) {
    const SourceFile& file = *replaced.file;
    if (file.parts().empty() || file.parts().front().begin == 0 ||
        stringSyntaxOf(file.name().substr(file.name().rfind('.') + 1)) != StringSyntax::Cpp)
        return true;
    // A raw string opens with a parenthesis.
    const bool isRaw = file.text()[file.parts().front().begin - 1] == '(';
    return isRaw || (file.isCode(replaced.span) && text.find_first_of("\"\\\r\n") == npos);
}

bool mayHoldShader(std::string_view text) {
    return hasAny(text, {"void main", "layout"}) &&
           hasAny(text, {"#version", "gl_", "vec4", "vec3", "mat4", "uniform"});
}

std::vector<Section> embeddedShadersOf(const SourcePtr& file, StringSyntax syntax) {
    std::vector<Section> sections;
    if (!mayHoldShader(file->text()))
        return sections;
    const std::vector<HostString> strings = hostStringsOf(file->text(), syntax);
    const Host host = hostOf(*file, strings, syntax);
    for (const HostString& string : strings) {
        if (std::optional<Section> section = shaderIn(file, string, host))
            sections.push_back(std::move(*section));
        if (sections.size() > limits::sections)
            break;
    }
    pairLoneStages(sections, file->text());
    return sections;
}

} // namespace glslayout

#include "analysis/dialects/section.hpp"

#include "analysis/dialects/dialect.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"
#include "analysis/unit/inference.hpp"
#include "analysis/unit/unit.hpp"

#include <set>

namespace glslayout {
namespace {

/// The names that follow a type or a comma outside all brackets and directives.
std::set<std::string_view> globalNamesOf(const SourceFile& file) {
    std::set<std::string_view> names;
    int depth = 0;
    TokenKind previous = TokenKind::End;
    bool isInDirective = false;
    for (const Token& token : file.tokens()) {
        isInDirective = token.startsLine ? token.text() == "#" : isInDirective;
        if (isInDirective)
            continue;
        depth += token.kind == TokenKind::LeftBrace || token.kind == TokenKind::LeftParen ? 1 : 0;
        depth -= token.kind == TokenKind::RightBrace || token.kind == TokenKind::RightParen ? 1 : 0;
        if (depth == 0 && isWord(token.kind) && (isWord(previous) || previous == TokenKind::Comma))
            names.insert(token.text());
        previous = token.kind;
    }
    return names;
}

/// The name that a line of a prelude declares or defines.
std::string_view nameDeclaredBy(std::string_view line) {
    constexpr std::string_view define = "#define ";
    if (line.starts_with(define))
        return line.substr(define.size(), line.find_first_of(" (", define.size()) - define.size());
    const std::string_view head = line.substr(0, line.find_first_of("[(;"));
    return head.substr(head.rfind(' ') + 1);
}

std::string preludeOf(const Section& section) {
    const EngineDialect& dialect = *section.dialect;
    const std::optional<Stage> stage = section.options.stage;
    std::set<std::string_view> declared = globalNamesOf(*section.file);
    for (const auto& [name, lookup] : section.namedIncludes) {
        if (lookup.file)
            declared.merge(globalNamesOf(*lookup.file));
    }
    std::string text;
    const auto addLine = [&](std::string_view line) {
        // A macro is left to `defines`, and a `precision` statement declares nothing.
        if (line.starts_with('#') || line.starts_with("precision") || !declared.contains(nameDeclaredBy(line)))
            append(text, "{}\n", line);
    };
    forEachPart(dialect.prelude, '\n', addLine);
    if (stage == Stage::Vertex || stage == Stage::Fragment)
        forEachPart(stage == Stage::Vertex ? dialect.vertexPrelude : dialect.fragmentPrelude, '\n', addLine);
    return text;
}

bool hasVersionBelow(const SourceFile& file, int least) {
    return std::ranges::any_of(file.versionDirectives(), [&](std::uint32_t hash) {
        const std::span<const Token> line = file.directiveAt(hash);
        const std::optional<GlslVersion> version = parseGlslVersion(line.size() > 1 ? line[1].text() : "");
        return version && version->number < least;
    });
}

} // namespace

FileLookup SectionIncludes::resolve(const SourceFile& includer, std::string_view name, bool isAngled) {
    const auto named = section_.namedIncludes.find(name);
    const std::string_view prefix = section_.root.empty() ? "" : section_.dialect->rootPrefix;
    FileLookup lookup =
        named != section_.namedIncludes.end() ? named->second
        : !prefix.empty() && name.starts_with(prefix)
            ? files_.resolve(includer, format("{}/{}", section_.root, name.substr(prefix.size())), false)
            : files_.resolve(includer, name, isAngled);
    if (lookup.file && lookup.file->parts().empty()) {
        if (const auto cut = section_.cutFiles.find(lookup.file->path()); cut != section_.cutFiles.end())
            lookup.file = cut->second;
    }
    return lookup;
}

void CodeBuilder::keep(Span span, std::string_view replacement) {
    if (span.begin < code_.size())
        return;
    for (const char character : file_->text({static_cast<std::uint32_t>(code_.size()), span.begin}))
        code_ += character == '\n' || character == '\r' ? character : ' ';
    code_ += replacement.empty() ? std::string_view(file_->code()).substr(span.begin, span.size()) : replacement;
    for (const char character : file_->text({static_cast<std::uint32_t>(code_.size()), span.end}))
        code_ += character == '\n' || character == '\r' ? character : ' ';
    if (!parts_.empty() && parts_.back().end == span.begin)
        parts_.back().end = span.end;
    else
        parts_.push_back(span);
}

SourcePtr CodeBuilder::finish() {
    if (parts_.empty())
        parts_.emplace_back();
    return std::make_shared<const SourceFile>(file_, std::move(code_), std::move(parts_));
}

void applyDialect(Section& section) {
    const EngineDialect& dialect = *section.dialect;
    UnitOptions& options = section.options;
    const std::string reason = format("its dialect is {}", dialect.name);
    if (dialect.env)
        std::tie(options.env, options.envReason) = std::tie(dialect.env, reason);
    if (dialect.stage)
        std::tie(options.stage, options.stageReason) = std::tie(dialect.stage, reason);
    if (!options.stage && !dialect.vertexPrelude.empty()) {
        // The prelude depends on the stage, and would itself look like evidence for one.
        Inferred<Stage> stage = inferStageOfText(*section.file);
        std::tie(options.stage, options.stageReason) = std::tie(stage.value, stage.reason);
    }
    if (dialect.version)
        options.defaultVersion = dialect.version;
    if (dialect.leastVersion && hasVersionBelow(*section.file, dialect.leastVersion->number))
        options.flags.version = dialect.leastVersion;
    if (dialect.assignsBindingsAndLocations) {
        options.flags.set(Flag::AutoMapBindings);
        options.flags.set(Flag::AutoMapLocations);
    }
    if (!dialect.prelude.empty())
        options.prelude += preludeOf(section);
    for (const EngineDialect::Program& program : dialect.programs) {
        if (section.file->name().find(program.name) == std::string_view::npos)
            continue;
        if (!program.macro.empty())
            options.defines.emplace(program.macro, "1");
        if (!program.suppliesMore.empty())
            section.gaps.push_back({0, std::string(program.suppliesMore)});
    }
    if (!dialect.suppliesMore.empty())
        section.gaps.push_back({0, std::string(dialect.suppliesMore)});
    if (dialect.needsVersion && section.file->versionDirectives().empty())
        section.gaps.push_back({0, "it has no `#version`, so it is a part of other files"});
    std::ranges::stable_sort(section.gaps, {}, &Gap::offset);
}

std::string standInsFor(const Section& section, const Unit& unit) {
    std::string text;
    forEachPart(section.dialect ? section.dialect->standIns : "", '\n', [&](std::string_view line) {
        const std::string_view name = nameDeclaredBy(line);
        if (!unit.globals.globals.find(Name::of(name)).symbol &&
            std::ranges::count(unit.stream.macros, name, &Macro::name) == 0)
            append(text, "{}\n", line);
    });
    return text;
}

bool hasWord(const SourceFile& file, std::string_view word) {
    return file.code().find(word) != std::string::npos &&
           std::ranges::find(file.tokens(), word, &Token::text) != file.tokens().end();
}

std::size_t countMains(const SourceFile& file) {
    std::size_t count = 0;
    for (std::size_t at = file.code().find("main"); at != std::string::npos; at = file.code().find("main", at + 1)) {
        const Token* name = file.tokenAt(static_cast<std::uint32_t>(at) + 1);
        count += name && name->text() == "main" && name != file.tokens().data() && name[-1].text() == "void" ? 1 : 0;
    }
    return count;
}

} // namespace glslayout

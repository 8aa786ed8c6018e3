#include "server/project/contents.hpp"

#include "analysis/dialects/dialect.hpp"
#include "analysis/dialects/embedded_shaders.hpp"
#include "analysis/dialects/markers.hpp"
#include "analysis/dialects/other_languages.hpp"
#include "analysis/dialects/stage_macros.hpp"
#include "analysis/dialects/written_includes.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "analysis/support/text.hpp"
#include "server/project/include_search.hpp"
#include "server/project/paths.hpp"

namespace glslayout {
namespace {

/// The first of some words that passes a test, or nothing.
std::string_view firstOf(std::string_view words, const auto& passes) {
    std::string_view found;
    forEachPart(words, ' ', [&](std::string_view word) { found = found.empty() && passes(word) ? word : found; });
    return found;
}

bool isAmong(std::string_view word, std::string_view words) {
    return !firstOf(words, [&](std::string_view other) { return other == word; }).empty();
}

std::string_view versionOf(const SourceFile& file) {
    const std::vector<std::uint32_t> versions = file.versionDirectives();
    const std::span<const Token> line = versions.empty() ? std::span<const Token>() : file.directiveAt(versions[0]);
    return line.size() < 2 ? "0" : line[1].text();
}

/// The first of some names that a file uses and does not define as a macro. It runs on every edit, so it makes one pass
/// over the tokens, of which a mask of hashes rules out most.
std::string_view firstUsedOf(const SourceFile& file, std::string_view words) {
    const auto bitOf = [](std::uint32_t hash) { return std::uint64_t{1} << (hash % 64); };
    std::vector<Name> names;
    std::uint64_t mask = 0;
    forEachPart(words, ' ', [&](std::string_view word) { mask |= bitOf(names.emplace_back(Name::of(word)).hash); });
    for (const Token& token : names.empty() ? std::span<const Token>() : file.tokens()) {
        const auto name = (mask & bitOf(token.hash)) != 0 ? std::ranges::find(names, token.name()) : names.end();
        if (name == names.end())
            continue;
        if (file.code().find(format("#define {}", name->text)) == std::string::npos)
            return name->text;
        names.erase(name);
    }
    return {};
}

bool hasInDirective(const SourceFile& file, std::string_view text) {
    return std::ranges::any_of(file.directives(), [&](std::uint32_t hash) {
        const std::string_view rest = std::string_view(file.code()).substr(file.tokens()[hash].offset);
        return rest.substr(0, rest.find('\n')).find(text) != std::string_view::npos;
    });
}

bool declaresSampler(const SourceFile& file, std::string_view name) {
    const auto isIt = [&](const Token& type, const Token& word) {
        return word.text() == name && type.text().starts_with("sampler");
    };
    return !name.empty() && std::ranges::adjacent_find(file.tokens(), isIt) != file.tokens().end();
}

/// The nearest of a dialect's project files within the workspace. Empty if there is none.
std::string projectFileOf(Snapshot& snapshot, const std::string& path, const EngineDialect::Signs& signs) {
    const std::string root = signs.projectFiles.empty() ? "" : snapshot.rootOf(path);
    for (std::string_view folder = parentOf(path); !root.empty() && !folder.empty(); folder = parentOf(folder)) {
        const auto exists = [&](std::string_view name) { return snapshot.probe(joinPath(folder, name)).isFile(); };
        const auto fits = [&](std::string_view name) {
            if (signs.projectText.empty())
                return exists(name);
            const SourcePtr file = snapshot.read(joinPath(folder, name)).file;
            return file && file->text().find(signs.projectText) != std::string::npos;
        };
        if (!firstOf(signs.rivalFiles, exists).empty())
            break;
        if (const std::string_view name = firstOf(signs.projectFiles, fits); !name.empty())
            return joinPath(folder, name);
        if (folder == root)
            break;
    }
    return {};
}

/// Why a section that has no marker is of a dialect. Empty if it is not.
std::string signOf(Snapshot& snapshot, const Section& section, const EngineDialect::Signs& signs,
                   const OptionLayer& settings) {
    const SourceFile& file = *section.file;
    if ((!signs.versions.empty() && !isAmong(versionOf(file), signs.versions)) ||
        (signs.lacksMain && countMains(file) > 0))
        return {};
    if (signs.hasStageMacros) {
        // Settings that choose a stage or its macro are for one stage already.
        const std::vector<Section> stages =
            settings.options.stage ? std::vector<Section>() : splitByStageMacros(section);
        const auto isChosen = [&](const Section& stage) { return settings.options.defines.contains(stage.name); };
        const bool fits = !stages.empty() && std::ranges::none_of(stages, isChosen) &&
                          (signs.names.empty() || !firstUsedOf(file, signs.names).empty());
        return fits ? format("it tests `{}`", stages[0].name) : "";
    }
    if (signs.hasBareIncludes) {
        const std::vector<std::string_view> bare = bareIncludesOf(file);
        const bool fits = !bare.empty() && bare.size() == includeNamesOf(file).size() &&
                          !hasInDirective(file, "GL_GOOGLE_include_directive");
        return fits ? format("it includes `{}` without quotes", bare[0]) : "";
    }
    if (const std::string_view name = firstUsedOf(file, signs.names); !name.empty())
        return format("it uses `{}`", name);
    const auto isInHost = [&](std::string_view text) {
        return !file.parts().empty() && file.text().find(text) != std::string::npos;
    };
    if (const std::string_view text = firstOf(signs.hostTexts, isInHost); !text.empty())
        return format("its host has `{}`", text);

    const bool hasExtension = isAmong(extensionOf(file.path()), signs.extensions);
    if (hasExtension && signs.projectFiles.empty())
        return "the file's name says so";
    const bool hasText = !signs.ownText.empty() && hasInDirective(file, signs.ownText);
    if (hasText && signs.projectFiles.empty())
        return format("it has `{}`", signs.ownText);
    const bool mayFit = hasExtension || hasText || (signs.extensions.empty() && signs.ownText.empty());
    const std::string projectFile = mayFit ? projectFileOf(snapshot, file.path(), signs) : "";
    if (projectFile.empty() || declaresSampler(file, signs.reservedSampler))
        return {};
    return format("of its project's `{}`", fileNameOf(projectFile));
}

void chooseDialect(Snapshot& snapshot, Section& section, const OptionLayer& settings) {
    const auto choose = [&](const EngineDialect* dialect, std::string reason) {
        if (!section.dialect && !reason.empty()) {
            section.dialect = dialect;
            section.dialectReason = std::move(reason);
        }
    };
    // What a compiler is handed directly is plain GLSL.
    if (!settings.dialect.empty() || settings.options.flags.compiler) {
        choose(findDialect(settings.dialect), settings.dialectReason);
        return;
    }
    for (const EngineDialect& dialect : dialects()) {
        if (section.dialect)
            break;
        const std::string_view marker = firstSectionMarker(*section.file, dialect);
        choose(&dialect,
               marker.empty() ? signOf(snapshot, section, dialect.signs, settings) : format("it has `{}`", marker));
    }
}

/// The name of the file that a dialect reads ahead of the others in a folder. Empty if there is none.
std::string_view commonFileIn(Snapshot& snapshot, std::string_view folder, const EngineDialect& dialect) {
    const auto exists = [&](std::string_view name) { return snapshot.probe(joinPath(folder, name)).isFile(); };
    return firstOf(dialect.mainFiles, exists).empty() ? "" : firstOf(dialect.commonFiles, exists);
}

/// Whether a line such as `program.world0/bloom.enabled` may turn the shader off.
bool hasSwitch(Snapshot& snapshot, const SourceFile& shader, const EngineDialect& dialect) {
    const std::string path = dialect.switchSuffix.empty() ? "" : projectFileOf(snapshot, shader.path(), dialect.signs);
    const SourcePtr file = path.empty() ? nullptr : snapshot.readShared(path).file;
    const std::string_view stem = shader.name().substr(0, shader.name().rfind('.'));
    return file && std::ranges::any_of(std::array{'.', '/'}, [&](char separator) {
               return file->text().find(format("{}{}{}", separator, stem, dialect.switchSuffix)) != std::string::npos;
           });
}

std::vector<Section> sectionsOf(Snapshot& snapshot, Section whole, const OptionLayer& settings) {
    chooseDialect(snapshot, whole, settings);
    if (!whole.dialect)
        return {std::move(whole)};
    const EngineDialect& dialect = *whole.dialect;
    const std::string& path = whole.file->path();
    if (!dialect.rootPrefix.empty()) {
        const std::string projectFile = projectFileOf(snapshot, path, dialect.signs);
        whole.root = projectFile.empty() ? snapshot.rootOf(path) : std::string(parentOf(projectFile));
    }
    std::vector<Section> sections = dialect.signs.hasStageMacros ? splitByStageMacros(whole) : std::vector<Section>();
    if (sections.empty()) {
        IncludeSearch search(snapshot, path, settings.includeDirectories, settings.options.flags.compiler);
        sections = splitAtMarkers(whole, search);
    }
    const std::string_view common = commonFileIn(snapshot, parentOf(path), dialect);
    for (Section& section : sections) {
        if (hasSwitch(snapshot, *whole.file, dialect))
            section.gaps.push_back(
                {0, "the project may turn this program off with the options that it has by default"});
        if (settings.options.stage && !section.options.stage)
            std::tie(section.options.stage, section.options.stageReason) =
                std::tie(settings.options.stage, settings.options.stageReason);
        applyDialect(section);
        if (!common.empty() && common != whole.file->name() &&
            std::ranges::none_of(includeNamesOf(*whole.file),
                                 [&](const std::string& name) { return name.ends_with(common); }))
            append(section.options.prelude, "#include \"{}\"\n", common);
    }
    return sections;
}

} // namespace

bool isCommonFile(Snapshot& snapshot, const std::string& path) {
    return std::ranges::any_of(dialects(), [&](const EngineDialect& dialect) {
        return isAmong(fileNameOf(path), dialect.commonFiles) &&
               commonFileIn(snapshot, parentOf(path), dialect) == fileNameOf(path);
    });
}

Contents readContents(Snapshot& snapshot, const SourcePtr& file, const OptionLayer& settings) {
    const std::optional<StringSyntax> syntax = stringSyntaxOf(extensionOf(file->path()));
    const bool isKnownGlsl = settings.options.flags.compiler || findDialect(settings.dialect);
    Contents contents;
    std::vector<Section> wholes = syntax ? embeddedShadersOf(file, *syntax) : std::vector<Section>();
    contents.isHostCode = !wholes.empty();
    if (settings.isHlsl)
        contents.otherLanguage = "HLSL";
    else if (wholes.empty() && (syntax || isHostFileName(file->path())) && !isHostHeaderName(file->path()))
        contents.otherLanguage = "host code with no shader in it";
    else if (!syntax && !isKnownGlsl)
        contents.otherLanguage = otherLanguageOf(*file);
    if (wholes.empty() && contents.otherLanguage.empty())
        wholes.push_back({file});

    for (Section& whole : wholes) {
        std::vector<Section> sections = sectionsOf(snapshot, std::move(whole), settings);
        // A string that has several stages numbers its own pipelines from 0, which also stands for that of all strings.
        const std::size_t first = sections.size() > 1 ? contents.sections.size() + 1 : 0;
        for (Section& section : sections) {
            for (std::size_t& pipeline : section.pipelines)
                pipeline += first;
            contents.sections.push_back(std::move(section));
        }
    }
    if (contents.sections.size() > limits::sections)
        contents.failure = format("it has more than {} shaders", limits::sections);
    if (contents.sections.empty() || !contents.failure.empty())
        contents.sections = {{file}};
    return contents;
}

} // namespace glslayout

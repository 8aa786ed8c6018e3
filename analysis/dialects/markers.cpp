#include "analysis/dialects/markers.hpp"

#include "analysis/dialects/dialect.hpp"
#include "analysis/dialects/written_includes.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "analysis/support/text.hpp"
#include "analysis/unit/inference.hpp"

namespace glslayout {
namespace {

using Role = Marker::Role;

struct MarkedLine {
    Span span;
    /// Null for an ordinary `#include`.
    const Marker* marker = nullptr;
    /// The first word after the marker's own, or a name without its quotes.
    std::string_view argument;
    /// All that follows the marker's own words.
    std::string_view rest;
};

std::string_view withoutLeadingBlanks(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
}

/// What follows `words` at the start of a line, however they are spaced.
std::optional<std::string_view> after(std::string_view line, std::string_view words) {
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i == 0 || !isWordCharacter(words[i - 1]) || !isWordCharacter(words[i]))
            line = withoutLeadingBlanks(line);
        if (words[i] != ' ' && !line.starts_with(words[i]))
            return std::nullopt;
        line.remove_prefix(words[i] == ' ' ? 0 : 1);
    }
    const bool splitsWord =
        !words.empty() && isWordCharacter(words.back()) && !line.empty() && isWordCharacter(line[0]);
    return splitsWord ? std::nullopt : std::optional(withoutLeadingBlanks(line));
}

std::optional<Stage> stageOf(const MarkedLine& line) {
    const std::optional<Stage> named = line.marker->stage ? line.marker->stage : parseStage(line.argument);
    return named ? named : stageOfWords(line.argument);
}

std::optional<MarkedLine> readLine(const SourceFile& file, const Token& first, const EngineDialect& dialect) {
    const auto end = std::min(file.code().find_first_of("\r\n", first.offset), file.code().size());
    const Span span{first.offset, static_cast<std::uint32_t>(file.code().find_last_not_of(" \t", end - 1) + 1)};
    std::string_view text = std::string_view(file.code()).substr(span.begin, span.size());
    text = after(text, dialect.markerPrefix).value_or(text);
    for (const Marker& marker : dialect.markers) {
        if (const std::optional<std::string_view> rest = after(text, marker.words)) {
            const MarkedLine line{span, &marker, leadingName(*rest), *rest};
            return marker.role == Role::Section && !stageOf(line) ? std::nullopt : std::optional(line);
        }
    }
    const std::optional<std::string_view> name = dialect.hasSectionsInIncludes ? after(text, "#include") : std::nullopt;
    return name ? std::optional(MarkedLine{span, nullptr, leadingName(*name)}) : std::nullopt;
}

std::vector<MarkedLine> markedLines(const SourceFile& file, const EngineDialect& dialect) {
    std::vector<MarkedLine> lines;
    const auto add = [&](const Token& first) {
        if (const std::optional<MarkedLine> line = readLine(file, first, dialect))
            lines.push_back(*line);
    };
    // Directives are listed already, which spares most files a pass over their tokens.
    std::string tried = "#";
    const auto isElsewhere = [&](const Marker& marker) {
        if (tried.find(marker.words[0]) != std::string::npos)
            return false;
        tried += marker.words[0];
        return file.code().find(marker.words[0]) != std::string::npos;
    };
    if (std::ranges::any_of(dialect.markers, isElsewhere)) {
        for (const Token& token : file.tokens()) {
            if (token.startsLine && !isWord(token.kind))
                add(token);
        }
    } else if (!dialect.markers.empty()) {
        for (const std::uint32_t hash : file.directives())
            add(file.tokens()[hash]);
    }
    return lines;
}

/// What a stretch of text belongs to.
struct Owner {
    Role role = Role::Section;
    std::string name;
    std::optional<Stage> stage;
    /// Where it starts.
    SourcePtr file;
    std::vector<Gap> gaps;
};

struct Stretch {
    Span span;
    std::size_t owner = 0;
    std::string replacement;
};

/// An entry of a `Versions` list.
struct Version {
    std::string name;
    std::string text;
};

class Splitter {
public:
    Splitter(const Section& whole, IncludeResolver& files)
        : whole_(whole), dialect_(*whole.dialect), files_(whole, files), owners_(2) {
        walk(whole.file, 0);
    }

    std::vector<Section> sections() {
        Section common = whole_;
        for (const auto& [name, lookup] : includes_)
            common.namedIncludes[name] = lookup;
        for (std::size_t i = firstMarked; i < owners_.size(); ++i) {
            if (owners_[i].role == Role::Block)
                common.namedIncludes[owners_[i].name] = {
                    cut(owners_[i].file, [&](std::size_t owner) { return owner == i; })};
        }
        std::vector<Section> sections;
        const std::vector<Version> versions = versionsOfFile();
        for (std::size_t i = firstMarked; i < owners_.size(); ++i) {
            const Owner& marked = owners_[i];
            if (marked.role != Role::Section || (marked.file != whole_.file && !dialect_.hasSectionsInIncludes))
                continue;
            Section section = sectionOf(common, [&](std::size_t owner) {
                return owner == i || owner == everyone || (owner == outside && dialect_.sharesOuterText);
            });
            section.options.stage = marked.stage;
            section.options.stageReason = "its section's marker says so";
            for (std::size_t v = 0; v < versions.size() && sections.size() <= limits::sections; ++v) {
                Section& added = sections.emplace_back(section);
                added.name = versions[v].name.empty() ? marked.name : format("{} ({})", marked.name, versions[v].name);
                added.options.prelude += versions[v].text;
                added.pipelines = dialect_.isOnePipeline ? std::vector{v} : programsWith(marked.name);
            }
        }
        if (sections.empty()) {
            sections.push_back(sectionOf(common, [](std::size_t) { return true; }));
            if (owners_.size() > firstMarked)
                sections.back().gaps.push_back({0, "its blocks are parts of sections in other files"});
        }
        return sections;
    }

private:
    static constexpr std::size_t outside = 0;
    static constexpr std::size_t everyone = 1;
    static constexpr std::size_t firstMarked = 2;

    void walk(const SourcePtr& file, std::size_t depth) {
        const std::vector<MarkedLine>& lines = linesOf(*file);
        std::uint32_t next = 0;
        for (const MarkedLine& line : lines) {
            stretches_[file].push_back({{next, line.span.begin}, current_});
            next = line.span.end;
            read(file, line, depth);
        }
        stretches_[file].push_back({{next, static_cast<std::uint32_t>(file->code().size())}, current_});
    }

    void read(const SourcePtr& file, const MarkedLine& line, std::size_t depth) {
        switch (const Role role = line.marker ? line.marker->role : Role::Include) {
        case Role::Section:
        case Role::Block:
        case Role::Versions: start(file, line); break;
        case Role::Program: programs_.push_back(line.rest.substr(line.argument.size())); break;
        case Role::End: current_ = outside; break;
        case Role::UseBlock:
            includes_.try_emplace(std::string(line.argument), FileLookup{.failure = "there is no such block"});
            stretches_[file].push_back({line.span, current_, format("#include \"{}\"", line.argument)});
            break;
        case Role::Include:
        case Role::OptionalInclude: include(file, line, depth, role == Role::OptionalInclude); break;
        case Role::Supplied:
            owners_[current_].gaps.push_back(
                {file == whole_.file ? line.span.begin : 0, format("the engine fills in `{}`", file->text(line.span))});
            break;
        case Role::Ignored: break;
        }
    }

    /// A second marker of the same name goes on with the first one's text.
    void start(const SourcePtr& file, const MarkedLine& line) {
        const Role role = line.marker->role;
        const Owner owner{role, std::string(line.argument), role == Role::Section ? stageOf(line) : std::nullopt, file};
        const auto known = std::find_if(owners_.begin() + firstMarked, owners_.end(), [&](const Owner& other) {
            return std::tie(other.role, other.name, other.stage) == std::tie(owner.role, owner.name, owner.stage);
        });
        current_ = static_cast<std::size_t>(known - owners_.begin());
        if (known == owners_.end())
            owners_.push_back(owner);
        ++startCount_;
    }

    void include(const SourcePtr& file, const MarkedLine& line, std::size_t depth, bool isOptional) {
        FileLookup lookup = files_.resolve(*file, line.argument, false);
        if (!lookup.file && line.marker)
            lookup = files_.resolve(*file, withShaderExtension(line.argument), false);
        if (isOptional && !lookup.file)
            return;
        Stretch stretch{line.span, current_};
        if (const std::string name = line.marker ? nameLeadingTo(lookup, line) : ""; !name.empty())
            stretch.replacement = format("#include\"{}\"", name);
        const std::size_t startsBefore = startCount_;
        if (lookup.file && depth < limits::includeDepth && leadsToMarker(lookup.file, depth) &&
            ++walkCount_ < limits::includeCount)
            walk(lookup.file, depth + 1);
        if (startCount_ != startsBefore && dialect_.hasSectionsInIncludes)
            stretch.owner = everyone;
        stretches_[file].push_back(std::move(stretch));
    }

    /// The stand-ins of `a/x.glsl` and `b/x.glsl` would be the same, so a taken one gets another first character.
    /// Empty if there is none.
    std::string nameLeadingTo(const FileLookup& lookup, const MarkedLine& line) {
        std::string name = standInFor(line.argument, line.span.size());
        for (char first = '0'; !name.empty() && first <= 'Z'; name.front() = first++) {
            if (includes_.try_emplace(name, lookup).first->second.file == lookup.file)
                return name;
        }
        return {};
    }

    /// Most headers do not, and are then read as they are.
    bool leadsToMarker(const SourcePtr& file, std::size_t depth) {
        const auto [known, isNew] = leadsToMarker_.try_emplace(file, false);
        if (isNew && depth < limits::includeDepth) {
            known->second = std::ranges::any_of(linesOf(*file), [&](const MarkedLine& line) {
                const SourcePtr inner = line.marker ? nullptr : files_.resolve(*file, line.argument, false).file;
                return line.marker || (inner && leadsToMarker(inner, depth + 1));
            });
        }
        return known->second;
    }

    const std::vector<MarkedLine>& linesOf(const SourceFile& file) {
        const auto [known, isNew] = lines_.try_emplace(&file);
        if (isNew)
            known->second = markedLines(file, dialect_);
        return known->second;
    }

    /// A file that loses nothing is not copied.
    SourcePtr cut(const SourcePtr& file, const auto& isKept) {
        std::vector<const Stretch*> kept;
        std::size_t unchangedBytes = 0;
        for (const Stretch& stretch : stretches_[file]) {
            if (isKept(stretch.owner))
                kept.push_back(&stretch);
        }
        // A file that is included twice has each stretch twice.
        std::ranges::stable_sort(kept, {}, &Stretch::span);
        kept.erase(std::ranges::unique(kept, {}, &Stretch::span).begin(), kept.end());
        for (const Stretch* stretch : kept)
            unchangedBytes += stretch->replacement.empty() ? stretch->span.size() : 0;
        if (unchangedBytes == file->code().size())
            return file;

        CodeBuilder builder(file);
        // A string in host code is no more than its own part.
        const Span bounds = file->parts().empty() ? Span{0, UINT32_MAX} : file->parts().front();
        for (const Stretch* stretch : kept) {
            if (const Span span{std::max(stretch->span.begin, bounds.begin), stretch->span.end}; span.begin <= span.end)
                builder.keep(span, stretch->replacement);
        }
        return builder.finish();
    }

    Section sectionOf(Section section, const auto& isKept) {
        section.file = cut(whole_.file, isKept);
        for (const auto& [file, stretches] : stretches_) {
            if (file != whole_.file)
                section.cutFiles[file->path()] = cut(file, isKept);
        }
        for (std::size_t owner = 0; owner < owners_.size(); ++owner) {
            if (isKept(owner))
                std::ranges::copy(owners_[owner].gaps, std::back_inserter(section.gaps));
        }
        return section;
    }

    std::vector<std::size_t> programsWith(std::string_view section) const {
        std::vector<std::size_t> found;
        for (std::size_t i = 0; i < programs_.size(); ++i) {
            const SourceFile names("", std::string(programs_[i]));
            if (hasWord(names, section))
                found.push_back(i);
        }
        return found;
    }

    /// One that is empty if the file lists none.
    std::vector<Version> versionsOfFile() {
        std::vector<Version> versions;
        const SourcePtr list =
            cut(whole_.file, [&](std::size_t owner) { return owners_[owner].role == Role::Versions; });
        for (const Token& token : list->tokens()) {
            if (isWord(token.kind))
                versions.push_back({std::string(token.text())});
            if (token.kind != TokenKind::String || versions.empty())
                continue;
            std::string text(token.text().substr(1, token.length - 2U));
            for (std::size_t at = text.find("\\n"); at != std::string::npos; at = text.find("\\n", at))
                text.replace(at, 2, "\n");
            versions.back().text += text + '\n';
        }
        versions.resize(std::max<std::size_t>(versions.size(), 1));
        return versions;
    }

    const Section& whole_;
    const EngineDialect& dialect_;
    SectionIncludes files_;
    std::vector<Owner> owners_;
    /// Each lists the names of its sections.
    std::vector<std::string_view> programs_;
    std::size_t current_ = outside;
    std::size_t startCount_ = 0;
    std::size_t walkCount_ = 0;
    std::map<SourcePtr, std::vector<Stretch>> stretches_;
    std::map<SourcePtr, bool> leadsToMarker_;
    std::map<const SourceFile*, std::vector<MarkedLine>> lines_;
    std::map<std::string, FileLookup> includes_;
};

} // namespace

std::string_view firstSectionMarker(const SourceFile& file, const EngineDialect& dialect) {
    const auto starts = [](const Marker& marker) { return marker.role == Role::Section || marker.role == Role::Block; };
    if (std::ranges::none_of(dialect.markers, starts))
        return {};
    for (const MarkedLine& line : markedLines(file, dialect)) {
        if (line.marker && starts(*line.marker))
            return file.text(line.span);
    }
    return {};
}

std::vector<Section> splitAtMarkers(const Section& whole, IncludeResolver& files) {
    return Splitter(whole, files).sections();
}

} // namespace glslayout

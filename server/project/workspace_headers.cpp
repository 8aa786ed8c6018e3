// Headers: who includes them, and through which of those they are analysed.

#include "analysis/preprocessor/preprocessor.hpp"
#include "analysis/unit/build_switches.hpp"
#include "analysis/unit/inference.hpp"
#include "server/project/paths.hpp"
#include "server/project/workspace.hpp"

#include <algorithm>
#include <set>

namespace glslayout {
namespace {

bool definesMain(const SourceFile& file) {
    return std::ranges::adjacent_find(file.tokens(), [](const Token& type, const Token& name) {
               return name.text() == "main" && type.text() == "void";
           }) != file.tokens().end();
}

/// Without a `#version`, even a file with a stage and a `main` may be a part that another shader includes.
bool standsAlone(const SourceFile& file) {
    return !file.versionDirectives().empty() && (stageOfFileName(file.name()) || definesMain(file));
}

/// The switch that keeps a unit from an `#include` that would lead it to one of `wanted`.
std::optional<Location> switchWithholdingInclude(const TokenStream& stream, const std::vector<std::string>& wanted) {
    for (const SourcePtr& file : stream.files) {
        for (const std::uint32_t hash : file->directives()) {
            const std::optional<IncludeName> name = includeNameOf(*file, file->directiveAt(hash));
            const auto isWithheld = [&](const std::string& path) {
                return couldName(name->text, path) && !stream.findFile(path);
            };
            if (const auto found = name && std::ranges::any_of(wanted, isWithheld)
                                       ? switchAround(stream, {file.get(), name->span})
                                       : std::nullopt)
                return found;
        }
    }
    return std::nullopt;
}

/// How badly an includer serves a header. Zero is perfect; earlier parts weigh more.
std::tuple<std::size_t, bool, bool, std::size_t, std::size_t> shortcomingsOf(const Analysis& analysis) {
    const Unit& unit = *analysis.unit;
    const auto isInHeader = [&](const Record* record) {
        return unit.stream.locate(record->token).file == analysis.file;
    };
    const auto isUnknown = [](const Member& member) {
        return member.type->innermost().is(TypeKind::Unknown) || member.type->extent == Extent::Unknown;
    };
    std::size_t unknownHere = 0;
    std::size_t unknownElsewhere = 0;
    for (const Record* record : unit.globals.records)
        (isInHeader(record) ? unknownHere : unknownElsewhere) +=
            std::ranges::any_of(record->members, isUnknown) ? 1 : 0;
    return {analysis.assumedSwitches.size(), unit.stream.missingInclude() != nullptr, !unit.entryPoint(), unknownHere,
            unknownElsewhere};
}

void merge(const Dependencies& from, Dependencies& into) {
    into.files.insert(into.files.end(), from.files.begin(), from.files.end());
    into.indexes.insert(from.indexes.begin(), from.indexes.end());
}

} // namespace

std::vector<std::string> Workspace::filesIncluding(const std::string& path, Dependencies& dependencies) {
    const std::vector<IndexPtr> indexes = indexesFor(path, dependencies);
    // What is typed and not yet saved counts too.
    std::multimap<std::string, std::string> unsavedIncludes;
    for (const SourcePtr& buffer : files.buffers()) {
        for (std::string& name : isGlslName(buffer->path()) ? includeNamesOf(*buffer) : std::vector<std::string>())
            unsavedIncludes.emplace(buffer->path(), std::move(name));
    }

    std::vector<std::string> found{path};
    std::set<std::string> seen{path};
    for (std::size_t i = 0; i < found.size(); ++i) {
        std::vector<std::string> direct;
        for (const IndexPtr& index : indexes)
            std::ranges::move(index->filesNaming(found[i]), std::back_inserter(direct));
        for (const auto& [includer, name] : unsavedIncludes) {
            if (couldName(name, found[i]))
                direct.push_back(includer);
        }
        std::ranges::copy_if(direct, std::back_inserter(found),
                             [&](const std::string& file) { return seen.insert(file).second; });
    }
    found.erase(found.begin());
    std::ranges::sort(found, {}, [&](const std::string& file) {
        return std::pair(distanceBetween(path, file), std::string_view(file));
    });
    return found;
}

std::vector<std::string> Workspace::shadersIncluding(const std::string& path, Dependencies& dependencies) {
    std::vector<std::string> shaders = filesIncluding(path, dependencies);
    const std::vector<IndexPtr> indexes = indexesFor(path, dependencies);
    std::erase_if(shaders, [&](const std::string& file) {
        const auto includesIt = [&](const IndexPtr& index) { return !index->filesNaming(file).empty(); };
        return !isGlslName(file) || (!stageOfFileName(fileNameOf(file)) && std::ranges::any_of(indexes, includesIt));
    });
    return shaders;
}

/// It has no unit unless the includer really includes the header, if need be with some of its switches turned on.
Analysis Workspace::analyseThrough(const std::string& includer, const std::string& header, UserChoice selection) {
    constexpr std::size_t mostSwitches = 4;
    while (true) {
        Analysis analysis = analyseAlone(includer, selection);
        analysis.file = analysis.unit ? analysis.unit->stream.findFile(header) : nullptr;
        analysis.assumedSwitches = selection.switches;
        // A switch that leads to files which are not there has turned on some other language's side.
        if (!analysis.unit || (!selection.switches.empty() && analysis.unit->stream.missingInclude()))
            return {};
        if (analysis.file)
            return analysis;
        std::vector<std::string> wanted = filesIncluding(header, analysis.dependencies);
        wanted.push_back(header);
        const std::optional<Location> name = switchWithholdingInclude(analysis.unit->stream, wanted);
        if (!name || selection.switches.size() == mostSwitches)
            return {};
        selection.switches.emplace_back(name->file->text(name->span));
    }
}

std::optional<Analysis> Workspace::analyseAsHeader(const std::string& path, const UserChoice& selection,
                                                   Dependencies& dependencies) {
    std::string earlier;
    {
        const std::scoped_lock lock(mutex_);
        if (const auto found = chosenIncluders_.find(path); found != chosenIncluders_.end())
            earlier = found->second;
    }
    for (const std::string& includer : {selection.includer, earlier}) {
        if (Analysis analysis = includer.empty() ? Analysis{} : analyseThrough(includer, path, selection);
            analysis.unit)
            return analysis;
    }

    constexpr std::size_t mostCompared = 16;
    constexpr std::size_t mostTried = 200;
    std::vector<std::string> candidates = shadersIncluding(path, dependencies);
    candidates.resize(std::min(candidates.size(), mostTried));
    std::optional<Analysis> best;
    std::size_t compared = 0;
    for (const std::string& candidate : candidates) {
        Analysis analysis = analyseThrough(candidate, path, selection);
        files.probe(candidate, dependencies.files);
        if (!analysis.unit)
            continue;
        if (!best || shortcomingsOf(analysis) < shortcomingsOf(*best))
            best = std::move(analysis);
        if (++compared == mostCompared || shortcomingsOf(*best) == decltype(shortcomingsOf(*best)){})
            break;
    }
    if (best && !dependencies.awaitsIndex()) {
        const std::scoped_lock lock(mutex_);
        chosenIncluders_[path] = best->unit->stream.root().path();
    }
    return best;
}

Analysis Workspace::analyse(const std::string& path, const UserChoice& selection) {
    Dependencies searched;
    const SourcePtr file = files.read(path, searched.files).file;
    if (!file || standsAlone(*file) || !isDiskPath(path))
        return analyseAlone(path, selection);

    std::optional<Analysis> analysis = analyseAsHeader(path, selection, searched);
    if (!analysis)
        analysis = isHostHeaderName(path) && file->versionDirectives().empty() ? startAnalysis()
                                                                               : analyseAlone(path, selection);
    merge(searched, analysis->dependencies);
    return std::move(*analysis);
}

} // namespace glslayout

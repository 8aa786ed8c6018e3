#include "server/project/analysis.hpp"

#include "analysis/dialects/host_strings.hpp"
#include "analysis/preprocessor/include_graph.hpp"
#include "server/project/paths.hpp"
#include "server/project/readers.hpp"
#include "server/project/shader_summary.hpp"

#include <algorithm>
#include <set>

namespace glslayout {
namespace {

ShaderPtr analyseAsChosen(Snapshot& snapshot, ShaderId id, const UserChoice& choice, const OtherReaders& others) {
    id.stage = choice.stage ? choice.stage : id.stage;
    id.env = choice.env ? choice.env : id.env;
    return analyseShader(snapshot, id, others);
}

/// Null unless the includer really includes the header.
ShaderPtr analyseThrough(Snapshot& snapshot, const std::string& header, const UserChoice& choice,
                         const OtherReaders& others) {
    const auto ifReading = [&](const ShaderId& id) {
        ShaderPtr shader = analyseAsChosen(snapshot, id, choice, others);
        return shader->unit && shader->unit->stream.findFile(header) ? shader : nullptr;
    };
    const std::string variant =
        choice.variant.empty() ? snapshot.settings().choiceFor(choice.includer).variant : choice.variant;
    // This runs on each edit of the header, so the usual case takes one analysis and no search.
    if (ShaderPtr shader = ifReading(shaderFileAt(snapshot, choice.includer)->variantNamed(variant)))
        return shader;
    const std::optional<ShaderId> other = readerAmongVariants(snapshot, choice.includer, header, variant);
    return other ? ifReading(*other) : nullptr;
}

ShaderPtr shaderShowing(Snapshot& snapshot, const std::string& path, const UserChoice& choice,
                        const OtherReaders& others) {
    if (fileNameOf(path) == configurationName)
        return std::make_shared<const Shader>(Shader{.id = {path}, .configuration = configurationAt(snapshot, path)});
    if (isHostSourceName(path) && !shaderFileAt(snapshot, path)->isHostCode)
        return std::make_shared<const Shader>(Shader{.id = {path}});
    // Held, so that the steps below read and lex it once.
    const FileLookup text = snapshot.read(path);
    // That a script is too large or in another encoding is none of our business.
    if (!text.file && stringSyntaxOf(extensionOf(path)) && !isHostHeaderName(path))
        return std::make_shared<const Shader>(Shader{.id = {path}});
    const std::shared_ptr<const ShaderFile> file = shaderFileAt(snapshot, path);
    const bool mayBeIncluded = text.file && !file->standsAlone && !choice.includer.empty();
    if (ShaderPtr shader = mayBeIncluded ? analyseThrough(snapshot, path, choice, others) : nullptr)
        return shader;
    const std::optional<ShaderId> id = file->isShader || !text.file ? file->variantNamed(choice.variant)
                                                                    : bestReaderOf(snapshot, path, choice.variant);
    return id ? analyseAsChosen(snapshot, *id, choice, others) : std::make_shared<const Shader>(Shader{.id = {path}});
}

Analysis viewOf(const std::string& path, const Tracked<ShaderPtr>& tracked) {
    const ShaderPtr& shader = tracked.value;
    Analysis analysis{.shader = shader, .unit = shader->unit, .dependencies = tracked.dependencies};
    if (!shader->unit)
        return analysis;
    const TokenStream& stream = shader->unit->stream;
    // A stage or target that the user has chosen may leave the header out.
    analysis.file = shader->id.path == path ? &stream.root() : stream.findFile(path);
    if (!analysis.file)
        analysis.unit = nullptr;
    else if (analysis.isThroughIncluder())
        analysis.ownFiles = IncludeGraph(stream).filesReachedFrom(*analysis.file);
    return analysis;
}

/// The file as one section has it, and then the blocks of it that the section takes in.
std::vector<Analysis> viewsIn(Snapshot& snapshot, const Analysis& analysis, std::size_t section) {
    ShaderId id = analysis.shader->id;
    id.section = section;
    const auto analyse = [&](Snapshot& tracked) {
        tracked.dependOn(analysis.dependencies);
        return analyseShader(tracked, id);
    };
    const Analysis first =
        id == analysis.shader->id ? analysis : viewOf(analysis.file->path(), snapshot.track(analyse));
    std::vector<Analysis> views;
    for (const SourcePtr& file : first.unit ? std::span(first.unit->stream.files) : std::span<const SourcePtr>()) {
        if (file->path() == analysis.file->path())
            views.emplace_back(first).file = file.get();
    }
    return views;
}

bool isActiveAt(const Analysis& view, std::uint32_t offset) {
    return view.file->isCode({offset, offset}) &&
           std::ranges::none_of(view.unit->stream.inactiveRegions, [&](const Location& region) {
               return region.file == view.file && region.span.touches({offset, offset});
           });
}

} // namespace

std::vector<Analysis> sectionsOf(Snapshot& snapshot, const Analysis& analysis) {
    if (!analysis.hasOtherSections())
        return {analysis};
    std::vector<Analysis> sections;
    std::map<Span, Analysis> blocks;
    for (std::size_t section = 0; section < analysis.shader->contents->sections.size(); ++section) {
        const std::vector<Analysis> views = viewsIn(snapshot, analysis, section);
        for (const Analysis& view : views) {
            if (&view == views.data() || view.file->parts().empty())
                sections.push_back(view);
            else
                blocks.emplace(view.file->parts().front(), view);
        }
    }
    for (const auto& [part, view] : blocks)
        sections.push_back(view);
    return sections;
}

std::vector<Analysis> shadersOf(Snapshot& snapshot, const Analysis& analysis) {
    std::vector<Analysis> sections = sectionsOf(snapshot, analysis);
    std::erase_if(sections,
                  [](const Analysis& view) { return view.file != view.unit->stream.findFile(view.file->path()); });
    return sections;
}

Analysis sectionAt(Snapshot& snapshot, const Analysis& analysis, std::uint32_t offset) {
    if (!analysis.hasOtherSections() || isActiveAt(analysis, offset))
        return analysis;
    const Contents& contents = *analysis.shader->contents;
    for (std::size_t section = 0; section < contents.sections.size(); ++section) {
        // Host code may have hundreds of strings, and none takes in text from another.
        if (contents.isHostCode && !contents.sections[section].file->isCode({offset, offset}))
            continue;
        for (const Analysis& view : viewsIn(snapshot, analysis, section)) {
            if (isActiveAt(view, offset))
                return view;
        }
    }
    return analysis;
}

Analysis analyseFile(Snapshot& snapshot, const std::string& path, const UserChoice& choice,
                     const OtherReaders& others) {
    return viewOf(path,
                  snapshot.track([&](Snapshot& tracked) { return shaderShowing(tracked, path, choice, others); }));
}

Analysis analyseAlone(Snapshot& snapshot, const std::string& path, const UserChoice& choice) {
    return viewOf(path, snapshot.track([&](Snapshot& tracked) {
        return analyseAsChosen(tracked, shaderFileAt(tracked, path)->variantNamed(choice.variant), choice, {});
    }));
}

OtherReaders otherReadersOf(Snapshot& snapshot, const Analysis& analysis) {
    const Unit& unit = *analysis.unit;
    std::map<std::string, std::set<std::string_view>> structsByHeader;
    for (const Record* record : unit.globals.records) {
        const SourceFile& file = *unit.stream.locate(record->token).file;
        const bool isInView = analysis.isThroughIncluder() ? analysis.covers(file) : unit.layouts.of(*record).empty();
        if (record->is(RecordKind::Struct) && &file != &unit.stream.root() && isInView)
            structsByHeader[file.path()].insert(record->name);
    }

    OtherReaders others{.areAllKnown = !structsByHeader.empty()};
    for (const auto& [header, names] : structsByHeader) {
        const auto includers = snapshot.track([&](Snapshot& tracked) { return includersOf(tracked, header); });
        others.areAllKnown &= !includers.dependencies->awaitsIndex;
        for (const ShaderId& reader : includers.value) {
            std::ranges::copy_if(summaryOf(snapshot, reader)->structUses, std::back_inserter(others.uses),
                                 [&](const StructUse& use) { return use.path == header && names.contains(use.name); });
        }
    }
    // One block is enough to name for each packing.
    std::ranges::sort(others.uses);
    const auto repeats = std::ranges::unique(others.uses, {}, [](const StructUse& use) {
        return std::tie(use.path, use.name, use.packing, use.isRowMajor, use.members);
    });
    others.uses.erase(repeats.begin(), repeats.end());
    return others;
}

} // namespace glslayout

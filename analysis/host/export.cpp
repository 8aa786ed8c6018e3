#include "analysis/host/export.hpp"

#include "analysis/dialects/written_includes.hpp"
#include "analysis/host/host_language.hpp"
#include "analysis/host/host_structs.hpp"
#include "analysis/host/twin_assertions.hpp"
#include "analysis/layout/differences.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "analysis/support/text.hpp"

namespace glslayout {
namespace {

/// Percent-encodes a file's name, so that it is safe inside comments and string literals.
std::string inert(std::string_view name) {
    std::string text;
    for (const char character : name) {
        if (isWordCharacter(character) || std::string_view(" .-+,()[]<>@").find(character) != std::string_view::npos)
            text += character;
        else
            append(text, "%{:02X}", static_cast<unsigned char>(character));
    }
    return text;
}

/// Such as `gpu::Light`, `struct light`, `Light<float>` or `r#type`. None of these characters can end a statement.
void requireName(std::string_view name) {
    const auto isAllowed = [](char character) {
        return isWordCharacter(character) || std::string_view(": <>#").find(character) != std::string_view::npos;
    };
    if (!std::ranges::all_of(name, isAllowed))
        throw ExportRefusal(format("`{}` is not a name that the host's code can use", name));
}

void requireSoundOptions(const ExportOptions& options) {
    const HostLanguage& language = *options.language;
    if (options.usesLibrary && !language.libraryType)
        throw ExportRefusal(format("{} has no vector library to use", language.title));
    if (!options.cppNamespace.empty() && !language.hasNamespaces)
        throw ExportRefusal(format("{} has no namespaces", language.title));
    if (options.derivesBytemuck && &language != &rustLanguage)
        throw ExportRefusal(format("bytemuck is for Rust, not {}", language.title));
    if (!options.hostNames.empty() && !options.assertsOnly)
        throw ExportRefusal("names can be paired only for assertions");
    requireName(options.cppNamespace);
    for (const auto& [name, hostName] : options.hostNames)
        requireName(hostName);
}

/// A missing include could declare blocks, or a default statement that changes the packing of the others.
void requireWholeUnit(const Unit& unit) {
    if (unit.stream.breach)
        throw ExportRefusal(unit.stream.breach->message);
    for (const Include& include : unit.stream.includes) {
        if (!include.file)
            throw ExportRefusal(whyNotIncluded(include));
    }
}

std::vector<const RecordLayout*> usualLayouts(std::span<const Unit* const> units, const ExportOptions& options) {
    std::vector<const RecordLayout*> layouts;
    for (const Unit* unit : units) {
        for (const Record* record : unit->globals.records) {
            if (options.covers ? options.covers(*unit->stream.locate(record->token).file) : record->isMemoryBlock())
                std::ranges::copy(unit->packingsOf(*record), std::back_inserter(layouts));
        }
    }
    return layouts;
}

std::vector<const RecordLayout*> namedLayouts(std::span<const Unit* const> units, std::span<const std::string> names) {
    std::vector<const RecordLayout*> layouts;
    for (const std::string& name : names) {
        const std::size_t before = layouts.size();
        bool isStruct = false;
        for (const Unit* unit : units) {
            for (const Record* record : unit->globals.records) {
                if (record->name != name)
                    continue;
                isStruct |= record->is(RecordKind::Struct);
                std::ranges::copy(unit->packingsOf(*record), std::back_inserter(layouts));
            }
        }
        if (layouts.size() == before)
            throw ExportRefusal(isStruct ? format("no block uses `{}`, so it has no packing", name)
                                         : format("there is no block or struct `{}`", name));
    }
    return layouts;
}

/// The host has one struct of each name, so it could not be told which section's that is.
void requireOneMeaning(std::span<const RecordLayout* const> layouts) {
    std::map<std::pair<std::string_view, Packing>, const RecordLayout*> known;
    Shapes shapes;
    for (const RecordLayout* layout : layouts) {
        const RecordLayout* first = known.try_emplace({layout->record->name, layout->packing}, layout).first->second;
        if (first->record != layout->record &&
            !compareShapes(shapes.of(*first), shapes.of(*layout)).differences.empty())
            throw ExportRefusal(format("two sections of the file lay out `{}` differently", layout->record->name));
    }
}

void requireExportable(std::span<const RecordLayout* const> layouts) {
    if (layouts.empty())
        throw ExportRefusal("there are no blocks to export");
    std::size_t names = 0;
    for (const RecordLayout* layout : layouts) {
        if (!layout->cause.empty())
            throw ExportRefusal(format("the layout of `{}` is unknown: {}", layout->record->name, layout->cause));
        names += 1 + layout->members.size();
    }
    if (names > limits::exportedNames)
        throw ExportRefusal(
            format("one export covers at most {} blocks and members; name those that you need", limits::exportedNames));
}

} // namespace

const HostLanguage* findHostLanguage(std::string_view name) {
    const auto* found = std::ranges::find(hostLanguages, name, &HostLanguage::name);
    return found == hostLanguages.end() ? nullptr : *found;
}

std::string exportHostCode(const Unit& unit, const ExportOptions& options) {
    return exportHostCode(std::array{&unit}, options);
}

std::string exportHostCode(std::span<const Unit* const> units, const ExportOptions& options) {
    requireSoundOptions(options);
    for (const Unit* unit : units)
        requireWholeUnit(*unit);
    const std::vector<const RecordLayout*> layouts =
        options.names.empty() ? usualLayouts(units, options) : namedLayouts(units, options.names);
    requireExportable(layouts);
    if (units.size() > 1)
        requireOneMeaning(layouts);

    const Unit& unit = *units.front();
    HostFile file{.shader = inert(unit.stream.root().name()),
                  .cppNamespace = options.cppNamespace,
                  .derivesBytemuck = options.derivesBytemuck};
    if (options.assertsOnly)
        addTwinAssertions(file, units, layouts, options);
    else
        addHostStructs(file, layouts, unit.target().env, options);
    return options.language->write(file);
}

} // namespace glslayout

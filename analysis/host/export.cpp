#include "analysis/host/export.hpp"

#include "analysis/host/host_language.hpp"
#include "analysis/host/host_structs.hpp"
#include "analysis/host/twin_assertions.hpp"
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
            throw ExportRefusal(format("cannot include `{}`: {}", include.name, include.failure));
    }
}

std::vector<const RecordLayout*> usualLayouts(const Unit& unit, const ExportOptions& options) {
    if (!options.covers)
        return unit.blocks();
    std::vector<const RecordLayout*> layouts;
    for (const Record* record : unit.globals.records) {
        if (options.covers(*unit.stream.locate(record->token).file))
            std::ranges::copy(unit.packingsOf(*record), std::back_inserter(layouts));
    }
    return layouts;
}

std::vector<const RecordLayout*> namedLayouts(const Unit& unit, std::span<const std::string> names) {
    std::vector<const RecordLayout*> layouts;
    for (const std::string& name : names) {
        const std::size_t before = layouts.size();
        bool isStruct = false;
        for (const Record* record : unit.globals.records) {
            if (record->name != name)
                continue;
            isStruct |= record->is(RecordKind::Struct);
            std::ranges::copy(unit.packingsOf(*record), std::back_inserter(layouts));
        }
        if (layouts.size() == before)
            throw ExportRefusal(isStruct ? format("no block uses `{}`, so it has no packing", name)
                                         : format("there is no block or struct `{}`", name));
    }
    return layouts;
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
    requireSoundOptions(options);
    requireWholeUnit(unit);
    const std::vector<const RecordLayout*> layouts =
        options.names.empty() ? usualLayouts(unit, options) : namedLayouts(unit, options.names);
    requireExportable(layouts);

    HostFile file{.shader = inert(unit.stream.root().name()),
                  .cppNamespace = options.cppNamespace,
                  .derivesBytemuck = options.derivesBytemuck};
    if (options.assertsOnly)
        addTwinAssertions(file, unit, layouts, options);
    else
        addHostStructs(file, layouts, unit.target().env, options);
    return options.language->write(file);
}

} // namespace glslayout

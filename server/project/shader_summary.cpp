#include "server/project/shader_summary.hpp"

#include "analysis/preprocessor/preprocessor.hpp"
#include "analysis/unit/build_switches.hpp"

#include <algorithm>

namespace glslayout {
namespace {

bool isUnknown(const Member& member) {
    return member.type->innermost().is(TypeKind::Unknown) || member.type->extent == Extent::Unknown;
}

ShaderSummary summarize(const Unit& unit) {
    const TokenStream& stream = unit.stream;
    ShaderSummary summary{.structUses = structUsesOf(unit),
                          .hasEntryPoint = unit.entryPoint() != nullptr,
                          .hasMissingInclude = stream.missingInclude() != nullptr};
    std::ranges::transform(stream.files, std::back_inserter(summary.files), &SourceFile::path);
    std::ranges::sort(summary.files);
    for (const auto& [file, name] : inactiveIncludesOf(stream)) {
        const std::optional<Location> test = switchAround(stream, {file, name.span});
        summary.inactiveIncludes.push_back({std::string(name.text), fileAndLine({file, name.span}),
                                            std::string(test ? test->file->text(test->span) : "")});
    }
    for (const Record* record : unit.globals.records) {
        if (std::ranges::any_of(record->members, isUnknown))
            summary.filesOfUnknownRecords.push_back(stream.locate(record->token).file->path());
    }
    return summary;
}

} // namespace

bool ShaderSummary::reads(const std::string& path) const {
    return std::ranges::binary_search(files, path);
}

std::shared_ptr<const ShaderSummary> summaryOf(Snapshot& snapshot, const ShaderId& id) {
    return snapshot.remember<ShaderSummary>(id.key(), [&](Snapshot& tracked) {
        const ShaderPtr shader = analyseShader(tracked, id);
        return shader->unit ? summarize(*shader->unit) : ShaderSummary();
    });
}

} // namespace glslayout

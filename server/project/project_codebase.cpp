#include "server/project/project_codebase.hpp"

#include "analysis/support/format.hpp"
#include "analysis/unit/inference.hpp"
#include "server/project/include_search.hpp"
#include "server/project/paths.hpp"
#include "server/project/readers.hpp"
#include "server/project/shader_summary.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// The index goes by names alone, so it also lists the includers of a file's namesakes.
bool mayRead(const Shader& shader, const ShaderSummary& summary, std::span<const std::string> wayIn) {
    const auto leadsIn = [&](std::string_view name) {
        return std::ranges::any_of(wayIn, [&](const std::string& path) { return couldName(name, path); });
    };
    const auto isOpenQuestion = [&](const Include& include) {
        return (!include.file || !include.rivals.empty()) && leadsIn(include.name);
    };
    return summary.reads(wayIn.front()) || std::ranges::any_of(shader.unit->stream.includes, isOpenQuestion) ||
           std::ranges::any_of(summary.inactiveIncludes, leadsIn, &ShaderSummary::InactiveInclude::name);
}

} // namespace

ProjectCodebase::ProjectCodebase(Snapshot& snapshot, const ShaderPtr& start) : snapshot_(snapshot) {
    hold(start);
}

Codebase::Readers ProjectCodebase::readersOf(const SourceFile& file) {
    const std::string& path = file.path();
    std::vector<std::string> wayIn = filesIncluding(snapshot_, path);
    wayIn.insert(wayIn.begin(), path);

    Readers readers;
    for (const IndexPtr& index : stageOfFileName(file.name()) ? std::vector<IndexPtr>() : snapshot_.indexesFor(path)) {
        if (const std::string& unread = index->firstUnreadableFile(); !unread.empty())
            readers.failure = format("{} cannot be read, and may include the declaration", fileNameOf(unread));
    }
    for (std::size_t i = 0; i < wayIn.size(); ++i) {
        if (wayIn.size() > 1)
            snapshot_.reportProgress(i, wayIn.size());
        if (isCompiledAlone(snapshot_, wayIn[i]) || (i == 0 && shaderFileAt(snapshot_, path)->isShader))
            addReaders(wayIn[i], wayIn, readers);
    }
    // What a switch takes in is better read than left as unread text.
    for (const ShaderId& id : wayIn.size() > 1 ? includersOf(snapshot_, path) : std::vector<ShaderId>()) {
        if (!id.switches.empty())
            readers.units.push_back(hold(analyseShader(snapshot_, id)).unit);
    }
    return readers;
}

void ProjectCodebase::addReaders(const std::string& path, std::span<const std::string> wayIn, Readers& readers) {
    if (!snapshot_.probe(path).isFile())
        return;
    const std::shared_ptr<const ShaderFile> file = shaderFileAt(snapshot_, path);
    for (const ShaderId& id : file->shaders) {
        const Shader& shader = hold(analyseShader(snapshot_, id));
        if (!shader.unit)
            readers.failure = format("{} cannot be read: {}", fileNameOf(path), shader.failure);
        else if (shader.configuration.fault)
            readers.failure = format("{} has a mistake, so its variants are not known", configurationName);
        if (shader.unit && (path == wayIn.front() || mayRead(shader, *summaryOf(snapshot_, id), wayIn)))
            readers.units.push_back(shader.unit);
    }
}

SourcePtr ProjectCodebase::findInclude(const Unit& unit, const SourceFile& includer, std::string_view name,
                                       bool isAngled) {
    const Shader& shader = *shaders_.at(&unit);
    return IncludeSearch(snapshot_, shader.id.path, shader.includeDirectories).resolve(includer, name, isAngled).file;
}

const Shader& ProjectCodebase::hold(const ShaderPtr& shader) {
    return *(shaders_[shader->unit.get()] = shader);
}

} // namespace glslayout

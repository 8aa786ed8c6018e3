#include "server/project/project_codebase.hpp"

#include "analysis/compilation/make_job.hpp"
#include "analysis/queries/all_text.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "analysis/unit/inference.hpp"
#include "server/project/host_includers.hpp"
#include "server/project/host_mentions.hpp"
#include "server/project/include_search.hpp"
#include "server/project/paths.hpp"
#include "server/project/pipelines.hpp"
#include "server/project/readers.hpp"

#include <algorithm>
#include <set>

namespace glslayout {
namespace {

/// Lexing is most of the cost of reading, so it is spared for a file on disk that lacks the word.
std::vector<SourcePtr> readThoseSpelling(Snapshot& snapshot, const std::vector<std::string>& paths,
                                         std::string_view word) {
    std::vector<SourcePtr> files;
    for (const std::string& path : paths) {
        const FileStamp stamp = snapshot.probe(path);
        const bool lacksWord = stamp.kind == FileStamp::Kind::Regular && stamp.size <= limits::fileBytes &&
                               snapshot.files().bytesOf(path).value_or("").find(word) == std::string::npos;
        if (SourcePtr file = lacksWord ? nullptr : snapshot.read(path).file)
            files.push_back(std::move(file));
    }
    return files;
}

} // namespace

ProjectCodebase::ProjectCodebase(Snapshot& snapshot, const ShaderPtr& start, Compile compile)
    : snapshot_(snapshot), compile_(std::move(compile)) {
    hold(start);
}

Codebase::Readers ProjectCodebase::readersOf(const SourceFile& file) {
    const auto known = readers_.find(file.path());
    return known != readers_.end() ? known->second : readers_[file.path()] = findReaders(file);
}

Codebase::Readers ProjectCodebase::findReaders(const SourceFile& file) {
    const std::string& path = file.path();
    std::vector<std::string> wayIn = filesIncluding(snapshot_, path);
    wayIn.insert(wayIn.begin(), path);

    Readers readers;
    for (const IndexPtr& index :
         stageOfFileName(file.name()) ? std::vector<IndexPtr>() : snapshot_.indexesAround(path)) {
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
    std::set<std::string_view> tried;
    for (const UnitPtr& unit : readers.units) {
        if (unit->stream.findFile(path))
            tried.insert(unit->stream.root().path());
    }
    for (const UnitPtr& unit : readers.units) {
        if (!tried.contains(unit->stream.root().path()))
            readers.untriedShader = unit->stream.root().name();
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
        if (shader.unit && (path == wayIn.front() || mayRead(shader, wayIn)))
            readers.units.push_back(shader.unit);
    }
}

/// The index goes by names alone, so it also lists the includers of a file's namesakes.
bool ProjectCodebase::mayRead(const Shader& shader, std::span<const std::string> wayIn) {
    const TokenStream& stream = shader.unit->stream;
    const auto isOpenQuestion = [&](const Include& include) {
        return (!include.file || !include.rivals.empty()) &&
               std::ranges::any_of(wayIn, [&](const std::string& path) { return couldName(include.name, path); });
    };
    return stream.findFile(wayIn.front()) || std::ranges::any_of(stream.includes, isOpenQuestion) ||
           std::ranges::count(inactiveFilesOf(*shader.unit, *this), wayIn.front(), &SourceFile::path) > 0;
}

SourcePtr ProjectCodebase::findInclude(const Unit& unit, const SourceFile& includer, std::string_view name,
                                       bool isAngled) {
    const Shader& shader = *shaders_.at(&unit);
    return IncludeSearch(snapshot_, shader.id.path, shader.includeDirectories, unit.options.flags.compiler)
        .resolve(includer, name, isAngled)
        .file;
}

std::vector<UnitPtr> ProjectCodebase::otherStagesOf(const Unit& unit) {
    std::vector<UnitPtr> units;
    for (const ShaderPtr& stage : everyOtherStageOf(snapshot_, *shaders_.at(&unit)))
        units.push_back(hold(stage).unit);
    return units;
}

std::vector<SourcePtr> ProjectCodebase::filesSpelling(std::string_view word, const SourceFile& near) {
    if (const auto known = filesByWord_.find(word); known != filesByWord_.end())
        return known->second;
    std::set<std::string> paths;
    for (const IndexPtr& index : snapshot_.indexesAround(near.path()))
        std::ranges::move(index->sources(), std::inserter(paths, paths.end()));
    for (const auto& [path, buffer] : snapshot_.buffers().byPath) {
        if (isGlslName(path))
            paths.insert(path);
    }
    // The other stages of an embedded shader are likely to be in host code too.
    if (shaderFileAt(snapshot_, near.path())->isHostCode)
        paths.merge(hostFilesWithGlsl(snapshot_, snapshot_.indexesFor(near.path())));
    return filesByWord_[std::string(word)] = readThoseSpelling(snapshot_, {paths.begin(), paths.end()}, word);
}

bool ProjectCodebase::isIncludedByHost(const SourceFile& file) {
    if (const auto known = isIncludedByHost_.find(file.path()); known != isIncludedByHost_.end())
        return known->second;
    return isIncludedByHost_[file.path()] =
               !shaderFileAt(snapshot_, file.path())->isShader && glslayout::isIncludedByHost(snapshot_, file.path());
}

std::vector<SourcePtr> ProjectCodebase::hostFilesSpelling(std::string_view word, const SourceFile& near) {
    if (const auto known = hostFilesByWord_.find(word); known != hostFilesByWord_.end())
        return known->second;
    return hostFilesByWord_[std::string(word)] =
               readThoseSpelling(snapshot_, hostFilesAround(snapshot_, near.path()), word);
}

std::optional<std::size_t> ProjectCodebase::countCompileErrors(const Unit& unit) {
    const std::optional<CompileJob> job = compile_ && hasGlslang() ? makeDiagnosticJob(unit) : std::nullopt;
    if (!job)
        return std::nullopt;
    const CompileOutcome outcome = compile_(*job);
    const auto* result = std::get_if<CompileResult>(&outcome);
    return result ? std::optional<std::size_t>(std::ranges::count_if(result->messages, &CompileMessage::isError))
                  : std::nullopt;
}

const Shader& ProjectCodebase::hold(const ShaderPtr& shader) {
    return *(shaders_[shader->unit.get()] = shader);
}

} // namespace glslayout

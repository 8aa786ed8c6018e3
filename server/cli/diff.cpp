#include "server/cli/diff.hpp"

#include "analysis/layout/differences.hpp"
#include "analysis/preprocessor/include_graph.hpp"
#include "analysis/support/format.hpp"
#include "analysis/unit/limit_breaches.hpp"
#include "server/cli/host_check.hpp"
#include "server/project/commit_files.hpp"
#include "server/project/paths.hpp"
#include "server/project/readers.hpp"
#include "server/render/changes_text.hpp"

#include <algorithm>
#include <future>

namespace glslayout {
namespace {

using Interest = LayoutCatalog::Interest;

/// As git has them, with links followed.
std::string realPathOf(const std::string& given) {
    return realPath(normalizePath(withPortableSeparators(given), workingDirectory()));
}

bool exists(const FileSource& source, const std::string& path) {
    return source.stampOf(path).kind != FileStamp::Kind::Missing;
}

std::string nameOfFile(const std::string& path) {
    return std::string(relativePath(path, workingDirectory()));
}

/// Takes the revision off the front of `paths`, if one is there.
ChangeReport startReport(const Repository& repository, std::vector<std::string>& paths, bool usesMergeBase) {
    ChangeReport report{.revision = "HEAD", .nameOfFile = nameOfFile};
    std::optional<std::string> commit = paths.empty() ? std::nullopt : repository.commitOf(paths.front());
    if (commit) {
        report.revision = paths.front();
        paths.erase(paths.begin());
    } else if (!paths.empty() && !exists(disk(), realPathOf(paths.front()))) {
        throw CommandError(format("`{}` is neither a revision of this repository nor a path", paths.front()));
    } else {
        commit = repository.commitOf(report.revision);
    }
    if (!commit)
        throw CommandError("the repository has no commit yet");
    report.commit = usesMergeBase ? repository.mergeBaseOf(*commit) : *commit;
    if (usesMergeBase)
        report.revision += "...";
    return report;
}

/// The layouts of the commit, or of the working tree.
class Side {
public:
    /// `arguments` has real paths, of which some may be on the other side only.
    Side(ShaderArguments arguments, const FileSource& source)
        : inputs(withPathsIn(std::move(arguments), source), Inputs::Need::Nothing, source), snapshot(inputs.project) {
        std::map<ShaderId, std::vector<const Inputs::File*>> shaders;
        for (const Inputs::File& file : inputs.files) {
            for (ShaderId& id : readersOf(file))
                shaders[std::move(id)].push_back(&file);
        }
        for (const auto& [id, files] : shaders)
            add(id, files);
        hasShaders = !shaders.empty();
    }

    Inputs inputs;
    Snapshot snapshot;
    LayoutCatalog catalog;
    bool hasShaders = false;

private:
    static ShaderArguments withPathsIn(ShaderArguments arguments, const FileSource& source) {
        std::erase_if(arguments.paths, [&](const std::string& path) { return !exists(source, path); });
        return arguments;
    }

    /// A header that was named and that no shader includes is read by itself, as `show` reads it.
    std::vector<ShaderId> readersOf(const Inputs::File& file) {
        const UserChoice& choice = inputs.choice;
        const std::shared_ptr<const ShaderFile> kind = shaderFileAt(snapshot, file.path);
        if (!kind->otherLanguage.empty() ||
            !(holdsGlsl(snapshot, file.path) || isHostHeaderName(file.path) || kind->isShader))
            return includersOf(snapshot, file.path);
        std::vector<ShaderId> readers = shadersToCheck(snapshot, file.path);
        if (readers.empty())
            readers = kind->shaders;
        std::erase_if(readers, [&](const ShaderId& id) {
            const bool isOtherIncluder = !choice.includer.empty() && id.path != choice.includer && id.path != file.path;
            return isOtherIncluder ||
                   (!choice.variant.empty() &&
                    id.variant != shaderFileAt(snapshot, id.path)->variantNamed(choice.variant).variant);
        });
        return readers;
    }

    /// `files` are those for whose sake it is read.
    void add(const ShaderId& id, std::span<const Inputs::File* const> files) {
        const ShaderPtr shader = analyseShader(snapshot, id);
        if (std::string failure = whyUnread(*shader); !failure.empty()) {
            catalog.unreadShaders.emplace(id.path, std::move(failure));
            return;
        }
        const TokenStream& stream = shader->unit->stream;
        const IncludeGraph graph(stream);
        std::map<std::string_view, Interest> interests;
        for (const Inputs::File* given : files) {
            const SourceFile* file = given->path == id.path ? &stream.root() : stream.findFile(given->path);
            if (!file)
                continue;
            for (const SourceFile* reached : graph.filesReachedFrom(*file))
                interests.try_emplace(reached->path(), Interest::InBlocks);
            if (!given->isFromFolder && !shaderFileAt(snapshot, given->path)->isShader)
                interests[file->path()] = Interest::All;
        }
        const bool isWhole = std::ranges::count(files, id.path, &Inputs::File::path) > 0;
        catalog.add(*shader->unit, {id.path, id.variant}, [&](const SourceFile& file) {
            const auto found = interests.find(file.path());
            return found != interests.end() ? found->second : isWhole ? Interest::InBlocks : Interest::None;
        });
    }

    static std::string whyUnread(const Shader& shader) {
        if (const std::optional<ConfigurationFault>& fault = shader.configuration.fault)
            return format("`{}` has a mistake: {}", nameOfFile(fault->file->path()), fault->message);
        if (!shader.unit)
            return shader.failure;
        const std::vector<LimitBreach> breaches = limitBreaches(*shader.unit);
        return breaches.empty() ? "" : breaches.front().message;
    }
};

/// Those that fill each changed layout now. The report views the result.
TwinReport addHosts(ChangeReport& report, Snapshot& snapshot) {
    std::set<std::string> paths;
    for (const LayoutChange& change : report.changes) {
        for (const ListedLayout* layout : change.layouts)
            paths.insert(layout->path);
    }
    TwinReport twins = TwinFinder().find(snapshot, std::vector(paths.begin(), paths.end()));
    for (const LayoutChange& change : report.changes) {
        std::vector<const Twin*>& hosts = report.hosts.emplace_back();
        for (const std::shared_ptr<const Twin>& twin : twins.twins) {
            const auto isFilled = [&](const ListedLayout* layout) {
                return layout->path == twin->block->path && layout->name() == twin->block->shape.typeName &&
                       compareShapes(layout->shape, twin->block->shape).differences.empty();
            };
            if (change.kind != LayoutChange::Kind::Removed && std::ranges::any_of(change.layouts, isFilled))
                hosts.push_back(twin.get());
        }
    }
    return twins;
}

void addGaps(ChangeReport& report, const LayoutCatalog& before, const LayoutCatalog& after, const CommitFiles& commit) {
    for (const auto& [path, cause] : after.unreadShaders)
        report.notCompared.emplace_back(nameOfFile(path), format("in the working tree: {}", cause));
    for (const auto& [path, cause] : before.unreadShaders) {
        if (!after.unreadShaders.contains(path))
            report.notCompared.emplace_back(nameOfFile(path), format("in the commit: {}", cause));
    }
    for (const std::string& path : commit.unreadSubmodules())
        report.notCompared.emplace_back(nameOfFile(path), "is a submodule that lacks the commit it was at; fetch that");
}

/// What such a file declares is seen on neither side, so no change can tell of it.
void reportMissingIncludes(const LayoutCatalog& catalog) {
    std::set<std::string_view> said;
    for (const auto& [path, cause] : catalog.incompleteShaders) {
        if (said.insert(cause).second)
            printProblem(format("{}: {}", nameOfFile(path), cause));
    }
}

} // namespace

ExitStatus runDiff(const DiffArguments& arguments) {
    Repository repository;
    const std::string root = repository.root();
    ShaderArguments reading = arguments;
    ChangeReport report = startReport(repository, reading.paths, arguments.usesMergeBase);
    CommitFiles commit(std::move(repository), report.commit);
    if (!arguments.configuration.empty())
        commit.addFromDisk(realPathOf(arguments.configuration));
    reading.paths.insert(reading.paths.end(), arguments.certainPaths.begin(), arguments.certainPaths.end());
    if (reading.paths.empty())
        reading.paths = {root};
    for (std::string& given : reading.paths) {
        std::string path = realPathOf(given);
        if (path != root && !isBelow(path, root))
            throw CommandError(format("{} is outside the repository at {}", given, root));
        if (!exists(disk(), path) && !exists(commit, path))
            throw CommandError(format("{}: no such file or folder, now or at {}", given, report.revision));
        given = std::move(path);
    }

    auto readingCommit = std::async(std::launch::async, [&] { return std::make_unique<Side>(reading, commit); });
    Side after(reading, disk());
    const std::unique_ptr<Side> before = readingCommit.get();
    commit.requireAllRead();
    if (!before->hasShaders && !after.hasShaders)
        Inputs::refuseEmpty(reading);

    static_cast<LayoutChanges&>(report) = findChanges(before->catalog, after.catalog);
    addGaps(report, before->catalog, after.catalog, commit);
    reportMissingIncludes(after.catalog);
    const TwinReport twins = addHosts(report, after.snapshot);
    printOutput(arguments.format == "text"   ? changesText(report)
                : arguments.format == "json" ? changesJson(report)
                                             : changesMarkdown(report));
    return arguments.setsExitCode && !report.isEmpty() ? ExitStatus::Findings : ExitStatus::Fine;
}

} // namespace glslayout

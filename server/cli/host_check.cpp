#include "server/cli/host_check.hpp"

#include "server/hosts/host_files.hpp"
#include "server/project/paths.hpp"

#include <algorithm>

namespace glslayout {
namespace {

bool isToBeCompared(Snapshot& snapshot, const Twin& twin) {
    return std::ranges::any_of(twin.shaders, [&](const std::string& path) {
        const UnitPtr unit = analyseAlone(snapshot, path).unit;
        if (!unit)
            return true;
        const auto level = unit->options.ruleLevels.find("host-mismatch");
        return level == unit->options.ruleLevels.end() || level->second.has_value();
    });
}

} // namespace

std::vector<std::string> takeHostSources(Inputs& inputs) {
    std::vector<std::string> sources;
    Snapshot snapshot(inputs.project);
    std::erase_if(inputs.files, [&](const Inputs::File& file) {
        const bool isSource =
            isHostSourceName(file.path) && stampOnDisk(file.path).isFile() && !holdsGlsl(snapshot, file.path);
        if (isSource)
            sources.push_back(file.path);
        return isSource;
    });
    return sources;
}

HostCheckResult checkHosts(Inputs& inputs, std::span<const std::string> sources) {
    Snapshot snapshot(inputs.project);
    std::vector<std::string> paths;
    std::ranges::transform(inputs.files, std::back_inserter(paths), &Inputs::File::path);
    paths.insert(paths.end(), sources.begin(), sources.end());
    for (const std::string& folder : inputs.folders) {
        const std::shared_ptr<const HostIndex> index = hostIndexFor(snapshot, joinPath(folder, "*"));
        for (const HostIndex::File& file : index->files()) {
            if (file.isHost && isBelow(file.path(), folder))
                paths.push_back(file.path());
        }
    }
    TwinFinder finder;
    const TwinReport report = finder.find(snapshot, paths);

    PositionConverter converter(lsp::PositionEncoding::Utf16);
    HostCheckResult result;
    for (const std::shared_ptr<const Twin>& twin : report.twins) {
        result.pairedFiles.insert(twin->path);
        result.hasFailed = result.hasFailed || (finder.hasFailedOn(*twin) && isToBeCompared(snapshot, *twin));
    }
    for (const Finding& finding : report.findings)
        result.diagnostics.push_back(
            toDiagnostic(finding, converter, [&](const std::string& path) { return inputs.nameOf(path); }));
    return result;
}

TwinReport TwinFinder::find(Snapshot& snapshot, std::span<const std::string> paths) {
    TwinSearch search(snapshot, clang_, history_);
    for (const std::string& path : paths)
        search.add(path);
    for (const std::string& problem : history_.takeProblems())
        printProblem(problems_.emplace_back(problem));
    return search.finish();
}

bool TwinFinder::hasFailedOn(const Twin& twin) const {
    return clang_.isAvailable() && !twin.layout.cause.empty() &&
           std::ranges::any_of(problems_,
                               [&](const std::string& problem) { return problem.ends_with(twin.layout.cause); });
}

} // namespace glslayout

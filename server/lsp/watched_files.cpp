#include "server/lsp/watched_files.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/wording.hpp"
#include "server/lsp/client_files.hpp"
#include "server/project/configuration_reader.hpp"
#include "server/project/paths.hpp"
#include "server/project/snapshot.hpp"

#include <algorithm>

namespace glslayout {

std::vector<lsp::FileWatcher> fileWatchers() {
    std::string extensions;
    for (const std::string_view extension : sourceExtensions())
        appendItem(extensions, ",", extension);
    return {
        {"**/{glslayout.json,compile_commands.json,build.ninja}"},
        {format("**/*.{{{}}}", extensions)},
        // A folder that is moved or removed is one deletion, under its own name.
        {.globPattern = "**/*", .onlyDeletions = true},
    };
}

bool affectsIndexes(const std::vector<lsp::FileEvent>& events, Project& project) {
    if (!std::ranges::all_of(events, &lsp::FileEvent::isDeletion) || !project.areIndexesBuilt())
        return true;
    const std::vector<IndexPtr> indexes = Snapshot(project).allIndexes();
    return std::ranges::any_of(events, [&](const lsp::FileEvent& event) {
        const std::string path = ClientFiles::pathOf(event.uri);
        return fileNameOf(path) == configurationName || isGlslName(path) || isHostFileName(path) ||
               std::ranges::any_of(indexes, [&](const IndexPtr& index) { return index->hasFilesBelow(path); });
    });
}

} // namespace glslayout

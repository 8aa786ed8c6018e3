#include "server/lsp/watched_files.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/wording.hpp"
#include "server/lsp/documents.hpp"
#include "server/project/paths.hpp"

#include <algorithm>

namespace glslayout {

std::vector<lsp::FileWatcher> fileWatchers() {
    std::string extensions;
    for (const std::string_view extension : sourceExtensions())
        appendItem(extensions, ",", extension);
    return {
        {"**/{glslayout.json,compile_commands.json}"},
        {format("**/*.{{{}}}", extensions)},
        // A folder that is moved or removed is one deletion, under its own name.
        {.globPattern = "**/*", .onlyDeletions = true},
    };
}

bool affectsIndexes(const std::vector<lsp::FileEvent>& events, Workspace& workspace) {
    if (!std::ranges::all_of(events, &lsp::FileEvent::isDeletion) || !workspace.areIndexesBuilt())
        return true;
    const std::vector<std::string> indexed = workspace.indexedFiles();
    return std::ranges::any_of(events, [&](const lsp::FileEvent& event) {
        const std::string path = Documents::pathOf(event.uri);
        const auto firstBelow = std::ranges::lower_bound(indexed, path + '/');
        return fileNameOf(path) == configurationName || isGlslName(path) || isHostHeaderName(path) ||
               (firstBelow != indexed.end() && isBelow(*firstBelow, path));
    });
}

} // namespace glslayout

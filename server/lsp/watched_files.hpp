#pragma once

#include "protocol/messages/workspace.hpp"
#include "server/project/project.hpp"

namespace glslayout {

/// What the client is asked to watch.
std::vector<lsp::FileWatcher> fileWatchers();

/// Whether what those watchers report may have put the workspace's indexes out of date.
bool affectsIndexes(const std::vector<lsp::FileEvent>& events, Project& project);

} // namespace glslayout

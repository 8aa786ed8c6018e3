#include "server/lsp/watched_files.hpp"

#include "server/lsp/documents.hpp"
#include "server/workspace/paths.hpp"

#include <algorithm>

namespace glslayout {

std::vector<lsp::FileWatcher> fileWatchers() {
    return {
        {"**/{glslayout.json,compile_commands.json}"},
        // All that `isGlslName` and `isHostHeaderName` accept.
        {"**/*.{glsl,glslh,glslinc,glslv,glslf,glsli,vert,tesc,tese,geom,frag,comp,rgen,rint,rahit,rchit,rmiss,rcall,"
         "task,mesh,vs,vsh,vshader,vertex,tcs,tsc,tes,tse,gs,gsh,gshader,geometry,fs,fsh,fshader,fragment,compute,"
         "h,hh,hpp,hxx,inl,inc}"},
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

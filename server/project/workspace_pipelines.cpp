// Which shaders run together.

#include "analysis/unit/inference.hpp"
#include "server/project/paths.hpp"
#include "server/project/workspace.hpp"

#include <algorithm>

namespace glslayout {
namespace {

bool canShareAPipeline(Stage a, Stage b) {
    return a != b && a != Stage::Compute && b != Stage::Compute && isRayTracing(a) == isRayTracing(b);
}

/// The names that differ from this one only in the part that says its stage.
std::vector<std::string> namesOfOtherStages(std::string_view name) {
    const std::size_t end = name.ends_with(".glsl") ? name.rfind('.') : name.size();
    const std::size_t begin = name.substr(0, end).rfind('.') + 1;
    const std::string_view own = name.substr(begin, end - begin);
    const std::optional<Stage> stage = begin == 0 ? std::nullopt : stageOfExtension(own);
    if (!stage)
        return {};
    std::vector<std::string> names;
    for (const std::string_view other : stageExtensions()) {
        if (canShareAPipeline(*stage, *stageOfExtension(other)))
            names.push_back(std::string(name).replace(begin, own.size(), other));
    }
    return names;
}

} // namespace

std::vector<std::string> Workspace::pipelinePeers(const Analysis& shader, Dependencies& dependencies) {
    const std::string& path = shader.unit->stream.root().path();
    std::vector<std::string> peers;
    const std::shared_ptr<const Configuration> user = userSettingsOf(path);
    for (const Configuration* configuration : {shader.configuration.good.get(), user.get()}) {
        for (const std::vector<std::string>& pipeline : configuration->pipelines) {
            if (std::ranges::find(pipeline, path) != pipeline.end())
                std::ranges::remove_copy(pipeline, std::back_inserter(peers), path);
        }
    }
    if (isDiskPath(path)) {
        for (const std::string& name : namesOfOtherStages(fileNameOf(path)))
            peers.push_back(joinPath(parentOf(path), name));
    }
    std::ranges::sort(peers);
    peers.erase(std::ranges::unique(peers).begin(), peers.end());
    std::erase_if(peers, [&](const std::string& peer) { return !files.probe(peer, dependencies.files).isFile(); });
    return peers;
}

} // namespace glslayout

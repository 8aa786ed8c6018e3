#include "server/project/pipelines.hpp"

#include "analysis/unit/inference.hpp"
#include "server/project/paths.hpp"

#include <algorithm>
#include <set>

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

std::set<std::string> pathsOfOtherStages(Snapshot& snapshot, const Shader& shader) {
    const std::string& path = shader.id.path;
    std::set<std::string> paths;
    for (const Configuration* configuration :
         {shader.configuration.good.get(), &snapshot.settings().configurationOf(path)}) {
        for (const std::vector<std::string>& pipeline : configuration->pipelines) {
            if (std::ranges::find(pipeline, path) != pipeline.end())
                paths.insert(pipeline.begin(), pipeline.end());
        }
    }
    if (isDiskPath(path)) {
        for (const std::string& name : namesOfOtherStages(fileNameOf(path)))
            paths.insert(joinPath(parentOf(path), name));
    }
    paths.erase(path);
    return paths;
}

} // namespace

std::vector<ShaderId> idsOfOtherStages(Snapshot& snapshot, const Shader& shader) {
    std::vector<ShaderId> ids;
    const Section& own = shader.section();
    for (const Section& section : shader.contents->sections) {
        if (own.pipeline && section.pipeline == own.pipeline &&
            canShareAPipeline(*own.options.stage, *section.options.stage))
            ids.emplace_back(shader.id).section = static_cast<std::size_t>(&section - shader.contents->sections.data());
    }
    for (const std::string& path : pathsOfOtherStages(snapshot, shader)) {
        if (!snapshot.probe(path).isFile())
            continue;
        const std::shared_ptr<const ShaderFile> file = shaderFileAt(snapshot, path);
        // Nothing says which of another stage's variants goes with this one, unless they share a name.
        const ShaderId& id = file->variantNamed(shader.id.variant);
        if (file->shaders.size() == 1 || id.variant == shader.id.variant)
            ids.push_back(id);
    }
    return ids;
}

std::vector<ShaderPtr> otherStagesOf(Snapshot& snapshot, const Shader& shader) {
    std::vector<ShaderPtr> stages;
    for (const ShaderId& id : idsOfOtherStages(snapshot, shader)) {
        if (ShaderPtr stage = analyseShader(snapshot, id); stage->unit)
            stages.push_back(std::move(stage));
    }
    return stages;
}

} // namespace glslayout

#include "analysis/reflection/pipeline.hpp"

#include <algorithm>
#include <tuple>

namespace glslayout {

std::vector<PipelineResource> mergeResources(std::span<const Reflection> stages) {
    using Count = std::optional<std::uint64_t>;
    std::map<std::tuple<Count, Count, ResourceKind, Count, std::string_view>, PipelineResource> merged;
    for (const Reflection& stage : stages) {
        for (const Resource& resource : stage.resources) {
            const std::string_view name = resource.binding.value ? "" : resource.symbol->name;
            PipelineResource& entry =
                merged[{resource.set.value_or(0), resource.binding.value, resource.kind, resource.count, name}];
            entry.resource = entry.resource ? entry.resource : &resource;
            if (std::ranges::count(entry.stages, stage.stage()) == 0)
                entry.stages.push_back(stage.stage());
        }
    }
    std::vector<PipelineResource> resources;
    resources.reserve(merged.size());
    for (auto& [key, entry] : merged)
        resources.push_back(std::move(entry));
    return resources;
}

} // namespace glslayout

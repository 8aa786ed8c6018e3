#pragma once

// The reflections of a pipeline's stages, merged into what the host sets up.

#include "analysis/reflection/reflection.hpp"

namespace glslayout {

struct PipelineResource {
    /// As the first of its stages declares it.
    const Resource* resource = nullptr;
    std::vector<Stage> stages;
};

/// By set and binding. Declarations of one kind and count are one resource if they share a binding or, having none, a
/// name.
std::vector<PipelineResource> mergeResources(std::span<const Reflection> stages);

} // namespace glslayout

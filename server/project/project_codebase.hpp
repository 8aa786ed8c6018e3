#pragma once

#include "analysis/queries/codebase.hpp"
#include "server/project/shaders.hpp"

namespace glslayout {

/// A snapshot's shaders for the length of one search or edit, each analysed once.
class ProjectCodebase final : public Codebase {
public:
    /// `start` is the shader that the search begins in, which may be read otherwise than its settings say.
    ProjectCodebase(Snapshot& snapshot, const ShaderPtr& start);

    Readers readersOf(const SourceFile& file) override;
    SourcePtr findInclude(const Unit& unit, const SourceFile& includer, std::string_view name, bool isAngled) override;

private:
    /// Adds those of the variants of the shader at `path` that may read `wayIn.front()`, the file whose includers
    /// are the rest.
    void addReaders(const std::string& path, std::span<const std::string> wayIn, Readers& readers);
    const Shader& hold(const ShaderPtr& shader);

    Snapshot& snapshot_;
    std::map<const Unit*, ShaderPtr> shaders_;
};

} // namespace glslayout

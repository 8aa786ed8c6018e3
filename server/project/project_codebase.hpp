#pragma once

#include "analysis/queries/codebase.hpp"
#include "server/children/compiler_process.hpp"
#include "server/project/shaders.hpp"

namespace glslayout {

/// A snapshot's shaders for the length of one search or edit, each analysed once.
class ProjectCodebase final : public Codebase {
public:
    using Compile = std::function<CompileOutcome(const CompileJob&)>;

    /// `start` is the shader that the search begins in, which may be read otherwise than its settings say.
    ProjectCodebase(Snapshot& snapshot, const ShaderPtr& start, Compile compile = {});

    Readers readersOf(const SourceFile& file) override;
    SourcePtr findInclude(const Unit& unit, const SourceFile& includer, std::string_view name, bool isAngled) override;
    std::vector<UnitPtr> otherStagesOf(const Unit& unit) override;
    std::vector<SourcePtr> filesSpelling(std::string_view word, const SourceFile& near) override;
    bool isIncludedByHost(const SourceFile& file) override;
    std::vector<SourcePtr> hostFilesSpelling(std::string_view word, const SourceFile& near) override;
    std::optional<std::size_t> countCompileErrors(const Unit& unit) override;

private:
    Readers findReaders(const SourceFile& file);
    /// Adds those of the variants of the shader at `path` that may read `wayIn.front()`, the file whose includers
    /// are the rest.
    void addReaders(const std::string& path, std::span<const std::string> wayIn, Readers& readers);
    bool mayRead(const Shader& shader, std::span<const std::string> wayIn);
    const Shader& hold(const ShaderPtr& shader);

    Snapshot& snapshot_;
    Compile compile_;
    std::map<const Unit*, ShaderPtr> shaders_;
    /// Several fixes ask the same. These two are by a file's path.
    std::map<std::string, Readers> readers_;
    std::map<std::string, bool> isIncludedByHost_;
    std::map<std::string, std::vector<SourcePtr>, std::less<>> hostFilesByWord_;
    std::map<std::string, std::vector<SourcePtr>, std::less<>> filesByWord_;
};

} // namespace glslayout

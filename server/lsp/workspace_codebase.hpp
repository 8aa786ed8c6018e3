#pragma once

#include "analysis/queries/codebase.hpp"
#include "server/lsp/documents.hpp"

namespace glslayout {

/// The workspace's shaders for the length of one request, each analysed once.
class WorkspaceCodebase final : public Codebase {
public:
    enum class Purpose : std::uint8_t {
        /// The index serves as it is.
        Reading,
        /// The disk is looked at afresh, since a shader that is missed would be left broken.
        Editing,
    };

    WorkspaceCodebase(Workspace& workspace, Documents& documents, Purpose purpose);

    Readers readersOf(const SourceFile& file) override;
    SourcePtr findInclude(const Unit& unit, const SourceFile& includer, std::string_view name, bool isAngled) override;

private:
    std::vector<std::string> filesIncluding(const std::string& path);
    const Readers& shaderFor(const std::string& path);
    std::string findUnreadableFile();

    Workspace& workspace_;
    Documents& documents_;
    Purpose purpose_;
    /// By the path of a shader or header, the variants of the shader that it is analysed as or through.
    std::map<std::string, Readers> shaders_;
    std::vector<std::string> indexedFiles_;
};

} // namespace glslayout

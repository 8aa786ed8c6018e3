#pragma once

#include "analysis/preprocessor/include_graph.hpp"
#include "analysis/rules/finding.hpp"
#include "protocol/messages/capabilities.hpp"
#include "protocol/messages/diagnostics.hpp"
#include "server/lsp/client_locations.hpp"
#include "server/project/shaders.hpp"

namespace glslayout {

/// What the check of one shader adds to the diagnostics of one file.
struct FileReport {
    /// The file's version then, if it was open.
    std::optional<std::int32_t> version;
    std::vector<lsp::Diagnostic> diagnostics;
};

/// By path.
using ShaderReport = std::map<std::string, FileReport>;

/// Sorts a shader's findings into files. One that is not open gets only those that need attention. One that is open
/// also gets a mark on each `#include` that leads to an error.
class ReportBuilder {
public:
    ReportBuilder(const Shader& shader, const ClientFiles& files, const lsp::ClientCapabilities& client)
        : shader_(shader), files_(files), client_(client) {}

    void add(std::span<const Finding> findings);
    /// Starts the report on a file if there is none yet.
    FileReport& reportOn(const std::string& path);

    ShaderReport report;

private:
    void markIncludes(const Finding& finding);

    const Shader& shader_;
    const ClientFiles& files_;
    const lsp::ClientCapabilities& client_;
    ClientLocations converter_{files_};
    /// The headers whose includes have been marked, and those marks.
    std::unordered_set<const SourceFile*> markedHeaders_;
    std::unordered_set<const Include*> marks_;
    std::optional<IncludeGraph> includes_;
};

lsp::Diagnostic toDiagnostic(const Finding& finding, ClientLocations& converter, const lsp::ClientCapabilities& client);

} // namespace glslayout

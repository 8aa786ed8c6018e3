#include "analysis/queries/include_links.hpp"
#include "server/features/display_requests.hpp"
#include "server/features/features.hpp"
#include "server/lsp/language_server.hpp"
#include "server/project/include_search.hpp"

namespace glslayout {
namespace {

std::string documentLinks(const DisplayedFile& file) {
    // Sections may share an include.
    std::map<Span, std::string> targets;
    for (std::size_t i = 0; i < file.views.size(); ++i) {
        const Shader& shader = *file.shaders[i];
        IncludeSearch search(file.snapshot, shader.id.path, shader.includeDirectories,
                             shader.unit->options.flags.compiler);
        SectionIncludes includes(shader.section(), search);
        for (IncludeLink& link : includeLinksOf(file.views[i], includes))
            targets.try_emplace(link.span, std::move(link.path));
    }
    PositionConverter converter(file.client.encoding);
    JsonWriter writer;
    writer.array(targets, [&](const auto& link) {
        writer.object()
            .field("range", converter.rangeOf({&file.text(), link.first}))
            .field("target", file.client.uriOf(link.second));
    });
    return writer.take();
}

} // namespace

void addDocumentLinks(LanguageServer& server) {
    server.offers.emplace_back(
        [](lsp::InitializeResult& result) { result.providersWithOptions["documentLinkProvider"] = "{}"; });
    handleForDisplay(server, "textDocument/documentLink", documentLinks);
}

} // namespace glslayout

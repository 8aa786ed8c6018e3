#include "protocol/messages/hover.hpp"

#include "server/features/features.hpp"
#include "server/lsp/language_server.hpp"
#include "server/render/hover.hpp"

namespace glslayout {
namespace {

std::optional<lsp::Hover> hover(LanguageServer& server, const lsp::HoverParams& params) {
    const AnalysisPtr analysis = server.documents.analysisOf(params.uri);
    if (!analysis)
        return std::nullopt;
    const SourceFile& file = *analysis->file;
    const std::uint32_t offset = server.documents.offsetOf(file, params.position);
    const std::optional<Cursor> cursor = cursorAt(*analysis->unit, file, offset);
    const Page page = cursor ? describeHover(hoverAt(*cursor)) : Page();
    if (page.empty())
        return std::nullopt;
    const lsp::MarkupKind kind = server.client.hoverFormat;
    return lsp::Hover{{kind == lsp::MarkupKind::Markdown ? page.markdown() : page.plainText(), kind},
                      ClientLocations(server.documents).rangeOf({&file, file.spanOf(*file.tokenAt(offset))})};
}

} // namespace

void addHover(LanguageServer& server) {
    server.offers.emplace_back([](lsp::InitializeResult& result) { result.providers.emplace_back("hoverProvider"); });
    server.connection.router.request<lsp::HoverParams>(
        "textDocument/hover", [&server](const lsp::HoverParams& params) { return hover(server, params); });
}

} // namespace glslayout

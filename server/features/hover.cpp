#include "protocol/messages/hover.hpp"

#include "server/features/features.hpp"
#include "server/features/twins.hpp"
#include "server/project/pipelines.hpp"
#include "server/render/hover.hpp"
#include "server/render/reflection_text.hpp"

namespace glslayout {
namespace {

/// The rules keep the other stages analysed. Until they have run, the hover goes without those of other files.
std::vector<ShaderPtr> otherStagesAtHand(LanguageServer& server, const Shader& shader) {
    return glslayout::otherStagesAtHand(server.documents.snapshot(), shader);
}

std::optional<lsp::Hover> hover(LanguageServer& server, const lsp::HoverParams& params) {
    const AnalysisPtr analysis = server.documents.analysisAt(params.uri, params.position);
    const Document* document = server.documents.find(Documents::pathOf(params.uri));
    if (!analysis && !(document && document->file))
        return std::nullopt;
    const SourceFile& file = analysis ? *analysis->file : *document->file;
    const std::uint32_t offset = server.documents.offsetOf(file, params.position);
    Page page;
    std::optional<Span> span;
    if (analysis) {
        const Hover found = hoverAt(*analysis->unit, file, offset);
        std::vector<ShaderPtr> stages;
        page = describeHover(found, [&](Page& described) {
            if (found.cursor)
                addReflectionFacts(described, *found.cursor,
                                   [&] { return unitsOf(stages = otherStagesAtHand(server, *analysis->shader)); });
        });
        if (found.include)
            span = found.include->location.span;
        for (std::string& line : twinLinesFor(server, *analysis, found))
            page.line(std::move(line));
    }
    for (std::string& line : twinLinesAt(server, file, offset))
        page.line(std::move(line));
    if (page.empty())
        return std::nullopt;
    const lsp::MarkupKind kind = server.client.hoverFormat;
    return lsp::Hover{
        {kind == lsp::MarkupKind::Markdown ? page.markdown() : page.plainText(), kind},
        ClientLocations(server.documents).rangeOf({&file, span ? *span : file.spanOf(*file.tokenAt(offset))})};
}

} // namespace

void addHover(LanguageServer& server) {
    server.offers.emplace_back([](lsp::InitializeResult& result) { result.providers.emplace_back("hoverProvider"); });
    server.connection.router.request<lsp::HoverParams>(
        "textDocument/hover", [&server](const lsp::HoverParams& params) { return hover(server, params); });
}

} // namespace glslayout

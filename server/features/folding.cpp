#include "analysis/queries/folding.hpp"

#include "server/features/display_requests.hpp"
#include "server/features/features.hpp"
#include "server/lsp/language_server.hpp"

namespace glslayout {
namespace {

/// Empty for code, which LSP has no name for.
std::string_view nameOf(Fold::Kind kind) {
    switch (kind) {
    case Fold::Kind::Comment: return "comment";
    case Fold::Kind::Includes: return "imports";
    case Fold::Kind::Region: return "region";
    default: return "";
    }
}

std::string foldingRanges(const DisplayedFile& file) {
    JsonWriter writer;
    writer.array(foldsOf(file.views), [&](const Fold& fold) {
        writer.object()
            .field("startLine", fold.firstLine)
            .field("endLine", fold.lastLine)
            .fieldIf(fold.kind != Fold::Kind::Code, "kind", nameOf(fold.kind));
    });
    return writer.take();
}

} // namespace

void addFolding(LanguageServer& server) {
    server.offers.emplace_back(
        [](lsp::InitializeResult& result) { result.providers.emplace_back("foldingRangeProvider"); });
    handleForDisplay(server, "textDocument/foldingRange", foldingRanges);
}

} // namespace glslayout

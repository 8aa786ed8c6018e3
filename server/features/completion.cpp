#include "analysis/queries/completion.hpp"

#include "analysis/support/format.hpp"
#include "protocol/messages/completion.hpp"
#include "server/features/features.hpp"
#include "server/lsp/language_server.hpp"

namespace glslayout {
namespace {

lsp::CompletionItem::Kind itemKindOf(NameKind kind) {
    using enum lsp::CompletionItem::Kind;
    switch (kind) {
    case NameKind::Struct:
    case NameKind::Type: return Class;
    case NameKind::Block: return Interface;
    case NameKind::Member: return Field;
    case NameKind::Function: return Function;
    case NameKind::Variable: return Variable;
    case NameKind::Keyword: return Keyword;
    default: return Value;
    }
}

lsp::CompletionList complete(LanguageServer& server, const lsp::PositionParams& params) {
    const AnalysisPtr analysis = server.documents.analysisAt(params.uri, params.position);
    if (!analysis)
        return {};
    const SourceFile& file = *analysis->file;
    Completions found = completionsAt(*analysis->unit, file, server.documents.offsetOf(file, params.position));
    lsp::CompletionList list{found.isIncomplete};
    for (Completion& item : found.items)
        list.items.push_back(
            {std::move(item.label), itemKindOf(item.kind), std::move(item.detail), format("{:03}", list.items.size())});
    return list;
}

} // namespace

void addCompletion(LanguageServer& server) {
    server.offers.emplace_back([](lsp::InitializeResult& result) {
        result.providersWithOptions["completionProvider"] = R"({"triggerCharacters":["."]})";
    });
    server.connection.router.request<lsp::PositionParams>("textDocument/completion",
                                                          std::bind_front(complete, std::ref(server)));
}

} // namespace glslayout

#include "protocol/messages/symbols.hpp"

#include "analysis/queries/name_match.hpp"
#include "analysis/queries/outline.hpp"
#include "server/features/features.hpp"
#include "server/lsp/language_server.hpp"

namespace glslayout {
namespace {

constexpr std::size_t mostWorkspaceSymbols = 256;

lsp::SymbolKind symbolKindOf(NameKind kind, bool takesAllKinds) {
    switch (kind) {
    case NameKind::Struct: return takesAllKinds ? lsp::SymbolKind::Struct : lsp::SymbolKind::Class;
    case NameKind::Block: return lsp::SymbolKind::Interface;
    case NameKind::Member: return lsp::SymbolKind::Field;
    case NameKind::Function: return lsp::SymbolKind::Function;
    case NameKind::Variable: return lsp::SymbolKind::Variable;
    default: return lsp::SymbolKind::Constant;
    }
}

std::vector<lsp::DocumentSymbol> nested(std::vector<OutlineItem> items, const SourceFile& file,
                                        ClientLocations& converter, bool takesAllKinds) {
    std::vector<lsp::DocumentSymbol> symbols;
    symbols.reserve(items.size());
    for (OutlineItem& item : items) {
        symbols.push_back({std::string(item.name), std::move(item.detail), symbolKindOf(item.kind, takesAllKinds),
                           converter.rangeOf({&file, item.span}), converter.rangeOf({&file, item.nameSpan}),
                           nested(std::move(item.children), file, converter, takesAllKinds)});
    }
    return symbols;
}

/// `place` picks the text that each symbol's location covers.
std::vector<lsp::SymbolInformation> flat(const Documents& documents, const Analysis& analysis,
                                         Span OutlineItem::* place, bool takesAllKinds) {
    const std::string uri = documents.uriOf(analysis.file->path());
    ClientLocations converter(documents);
    std::vector<lsp::SymbolInformation> symbols;
    const auto add = [&](const OutlineItem& item, std::string_view container) {
        symbols.push_back({std::string(item.name),
                           symbolKindOf(item.kind, takesAllKinds),
                           {uri, converter.rangeOf({analysis.file, item.*place})},
                           std::string(container)});
    };
    for (const OutlineItem& item : outline(*analysis.unit, *analysis.file)) {
        add(item, "");
        for (const OutlineItem& child : item.children)
            add(child, item.name);
    }
    return symbols;
}

auto documentSymbols(LanguageServer& server, const lsp::DocumentParams& params) {
    return [&server, analysis = server.documents.analysisOf(params.uri)](JsonWriter& writer) {
        const bool takesAllKinds = server.client.allDocumentSymbolKinds;
        ClientLocations converter(server.documents);
        if (!analysis)
            writer.value(nullptr);
        else if (server.client.nestedSymbols)
            writer.value(nested(outline(*analysis->unit, *analysis->file), *analysis->file, converter, takesAllKinds));
        else
            writer.value(flat(server.documents, *analysis, &OutlineItem::span, takesAllKinds));
    };
}

/// Editors ask on each key, so each file's symbols are kept until something that it was made from changes.
class WorkspaceSymbols {
public:
    explicit WorkspaceSymbols(LanguageServer& server) : server_(server) {}

    std::vector<lsp::SymbolInformation> operator()(const lsp::WorkspaceSymbolParams& params) {
        update();
        std::vector<std::pair<int, const lsp::SymbolInformation*>> matches;
        for (const auto& [path, file] : files_) {
            for (const lsp::SymbolInformation& symbol : file.symbols) {
                if (holdsInOrder(symbol.name, params.query))
                    matches.emplace_back(rankOf(symbol.name, params.query), &symbol);
            }
        }
        std::ranges::stable_sort(matches, {}, [](const auto& match) { return match.first; });
        std::vector<lsp::SymbolInformation> best;
        for (std::size_t i = 0; i < std::min(matches.size(), mostWorkspaceSymbols); ++i)
            best.push_back(*matches[i].second);
        return best;
    }

private:
    struct File {
        Dependencies dependencies;
        std::vector<lsp::SymbolInformation> symbols;
    };

    static int rankOf(std::string_view name, std::string_view query) {
        return equalsIgnoringCase(name, query) ? 0 : startsLike(name, query) ? 1 : 2;
    }

    void update() {
        Workspace& workspace = server_.workspace;
        if (!workspace.areIndexesBuilt())
            workspace.refreshIndexes(Workspace::Refresh::AndWait);
        std::map<std::string, File> known = std::exchange(files_, {});
        for (const std::string& path : workspace.indexedFiles()) {
            if (auto file = known.extract(path); file && workspace.isCurrent(file.mapped().dependencies)) {
                files_.insert(std::move(file));
                continue;
            }
            const AnalysisPtr analysis = server_.documents.analysisAt(path);
            File& file = files_[path] = {analysis->dependencies};
            if (analysis->unit)
                file.symbols =
                    flat(server_.documents, *analysis, &OutlineItem::nameSpan, server_.client.allWorkspaceSymbolKinds);
        }
    }

    LanguageServer& server_;
    std::map<std::string, File> files_;
};

} // namespace

void addSymbols(LanguageServer& server) {
    server.offers.emplace_back([](lsp::InitializeResult& result) {
        result.providers.emplace_back("documentSymbolProvider");
        result.providers.emplace_back("workspaceSymbolProvider");
    });
    lsp::Router& router = server.connection.router;
    router.request<lsp::DocumentParams>("textDocument/documentSymbol",
                                        std::bind_front(documentSymbols, std::ref(server)));
    router.request<lsp::WorkspaceSymbolParams>("workspace/symbol", WorkspaceSymbols(server));
}

} // namespace glslayout

#include "protocol/messages/symbols.hpp"

#include "analysis/queries/name_match.hpp"
#include "analysis/queries/outline.hpp"
#include "server/features/features.hpp"
#include "server/lsp/language_server.hpp"
#include "server/project/host_mentions.hpp"
#include "server/project/paths.hpp"

#include <set>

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
std::vector<lsp::SymbolInformation> flat(const ClientFiles& files, const std::vector<OutlineItem>& items,
                                         const SourceFile& file, Span OutlineItem::* place, bool takesAllKinds) {
    const std::string uri = files.uriOf(file.path());
    ClientLocations converter(files);
    std::vector<lsp::SymbolInformation> symbols;
    const auto add = [&](const OutlineItem& item, std::string_view container) {
        symbols.push_back({std::string(item.name),
                           symbolKindOf(item.kind, takesAllKinds),
                           {uri, converter.rangeOf({&file, item.*place})},
                           std::string(container)});
    };
    for (const OutlineItem& item : items) {
        add(item, "");
        for (const OutlineItem& child : item.children)
            add(child, item.name);
    }
    return symbols;
}

std::vector<OutlineItem> outlineOfAll(const std::vector<Analysis>& sections) {
    std::vector<OutlineItem> items;
    SectionOverlap overlap;
    for (const Analysis& section : sections) {
        for (OutlineItem& item : outline(*section.unit, *section.file)) {
            if (overlap.claims(section, item.span.begin))
                items.push_back(std::move(item));
        }
    }
    return items;
}

auto documentSymbols(LanguageServer& server, const lsp::DocumentParams& params) {
    return [&server, analyses = server.documents.analysesOf(params.uri)](JsonWriter& writer) {
        const bool takesAllKinds = server.client.allDocumentSymbolKinds;
        ClientLocations converter(server.documents);
        std::vector<OutlineItem> items = outlineOfAll(analyses);
        if (analyses.empty())
            writer.value(nullptr);
        else if (server.client.nestedSymbols)
            writer.value(nested(std::move(items), *analyses[0].file, converter, takesAllKinds));
        else
            writer.value(flat(server.documents, items, *analyses[0].file, &OutlineItem::span, takesAllKinds));
    };
}

/// The GLSL files, shared headers and host files with GLSL of every index, and every open buffer.
std::set<std::string> filesWithSymbols(Snapshot& snapshot) {
    std::set<std::string> paths = hostFilesWithGlsl(snapshot, snapshot.allIndexes());
    for (const IndexPtr& index : snapshot.allIndexes())
        std::ranges::move(index->sources(), std::inserter(paths, paths.end()));
    for (const auto& [path, buffer] : snapshot.buffers().byPath) {
        if (!isHostFileName(path))
            paths.insert(path);
    }
    return paths;
}

int rankOf(std::string_view name, std::string_view query) {
    return equalsIgnoringCase(name, query) ? 0 : startsLike(name, query) ? 1 : 2;
}

ProjectRequests::Work workspaceSymbols(LanguageServer& server, const lsp::WorkspaceSymbolParams& params) {
    return [query = params.query, takesAllKinds = server.client.allWorkspaceSymbolKinds](Snapshot& snapshot,
                                                                                         const ClientFiles& files) {
        using Symbols = std::vector<lsp::SymbolInformation>;
        const std::set<std::string> paths = filesWithSymbols(snapshot);
        std::array<Symbols, 3> byRank;
        std::size_t done = 0;
        for (const std::string& path : paths) {
            // Editors ask on each key.
            const auto symbols = snapshot.remember<Symbols>(path, [&](Snapshot& tracked) {
                const Analysis analysis = analyseFile(tracked, path);
                return analysis.unit ? flat(files, outlineOfAll(sectionsOf(tracked, analysis)), *analysis.file,
                                            &OutlineItem::nameSpan, takesAllKinds)
                                     : Symbols();
            });
            for (const lsp::SymbolInformation& symbol : *symbols) {
                Symbols* rank = holdsInOrder(symbol.name, query) ? &byRank.at(rankOf(symbol.name, query)) : nullptr;
                if (rank && rank->size() < mostWorkspaceSymbols)
                    rank->push_back(symbol);
            }
            if (++done < paths.size())
                snapshot.reportProgress(done, paths.size());
        }
        Symbols best;
        for (Symbols& rank : byRank)
            std::ranges::move(rank, std::back_inserter(best));
        best.resize(std::min(best.size(), mostWorkspaceSymbols));
        return toJson(best);
    };
}

} // namespace

void addSymbols(LanguageServer& server) {
    server.offers.emplace_back([](lsp::InitializeResult& result) {
        result.providers.emplace_back("documentSymbolProvider");
        result.providers.emplace_back("workspaceSymbolProvider");
    });
    lsp::Router& router = server.connection.router;
    router.request<lsp::DocumentParams>("textDocument/documentSymbol",
                                        std::bind_front(documentSymbols, std::ref(server)));
    server.projectRequests.handle<lsp::WorkspaceSymbolParams>("workspace/symbol", {"Finding symbols"},
                                                              std::bind_front(workspaceSymbols, std::ref(server)));
}

} // namespace glslayout

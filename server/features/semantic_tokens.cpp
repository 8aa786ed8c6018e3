// Semantic tokens, and the inactive text for a client that fades it by itself.

#include "analysis/queries/semantic_tokens.hpp"

#include "server/features/display_requests.hpp"
#include "server/features/features.hpp"
#include "server/lsp/language_server.hpp"

namespace glslayout {
namespace {

bool dimsInactiveText(const LanguageServer& server) {
    return server.initializationOptions["dimsInactiveText"].isTrue();
}

void writeProvider(JsonWriter& writer) {
    const auto listOf = [](const auto& names) { return std::vector<std::string_view>(names.begin(), names.end()); };
    const auto writeLegend = [&](JsonWriter& legend) {
        legend.object()
            .field("tokenTypes", listOf(SemanticToken::typeNames))
            .field("tokenModifiers", listOf(SemanticToken::modifierNames));
    };
    writer.object().field("legend", writeLegend).field("range", true).field("full", true);
}

/// Five numbers for each token, whose position counts from that of the one before.
std::vector<std::uint32_t> encode(std::span<const SemanticToken> tokens, const DisplayedFile& file) {
    PositionConverter converter(file.client.encoding);
    std::vector<std::uint32_t> data;
    data.reserve(5 * tokens.size());
    lsp::Position last;
    for (const SemanticToken& token : tokens) {
        const auto [start, end] = converter.rangeOf({&file.text(), token.span});
        data.insert(data.end(),
                    {start.line - last.line, start.character - (start.line == last.line ? last.character : 0),
                     end.character - start.character, static_cast<std::uint32_t>(token.type), token.modifiers});
        last = start;
    }
    return data;
}

DisplayAnswer tokensFor(const LanguageServer& server) {
    return [marksInactiveText = !dimsInactiveText(server),
            needsSyntax = server.client.needsSyntaxTokens](const DisplayedFile& file) {
        const SemanticTokenOptions options{
            .marksInactiveText = marksInactiveText,
            .includesSyntax = needsSyntax || file.shaders.front()->contents->isHostCode,
            .checkpoint = [&] { file.snapshot.throwIfCancelled(); },
        };
        return toJson(objectWith("data", encode(semanticTokensIn(file.views, file.range, options), file)));
    };
}

std::string inactiveRegions(const DisplayedFile& file) {
    PositionConverter converter(file.client.encoding);
    std::vector<lsp::Range> ranges;
    for (const Span span : inactiveTextOf(file.views))
        ranges.push_back(converter.rangeOf({&file.text(), span}));
    return toJson(ranges);
}

} // namespace

void addSemanticTokens(LanguageServer& server) {
    server.offers.emplace_back([](lsp::InitializeResult& result) {
        result.providersWithOptions["semanticTokensProvider"] = toJson(&writeProvider);
    });
    lsp::Router& router = server.connection.router;
    router.deferredRequest<lsp::DocumentParams>(
        "textDocument/semanticTokens/full", [&server](const lsp::DocumentParams& params, const lsp::Reply& reply) {
            answerForDisplay(server, params.uri, std::nullopt, reply, tokensFor(server));
        });
    router.deferredRequest<lsp::RangeParams>(
        "textDocument/semanticTokens/range", [&server](const lsp::RangeParams& params, const lsp::Reply& reply) {
            answerForDisplay(server, params.uri, params.range, reply, tokensFor(server));
        });
    server.onOutsideChange.emplace_back([&server] {
        if (server.client.semanticTokensRefresh)
            server.connection.request("workspace/semanticTokens/refresh", nullptr);
    });

    handleForDisplay(server, "glslayout/inactiveRegions", inactiveRegions);
    server.onAnalysed.emplace_back([&server](const Document& document) {
        if (dimsInactiveText(server))
            server.connection.notify("glslayout/inactiveRegionsChanged",
                                     objectWith("uri", server.documents.uriOf(document.path)));
    });
}

} // namespace glslayout

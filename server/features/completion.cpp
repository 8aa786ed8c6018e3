#include "analysis/queries/completion.hpp"

#include "analysis/queries/completion_directives.hpp"
#include "analysis/support/text.hpp"
#include "analysis/support/wording.hpp"
#include "protocol/messages/completion.hpp"
#include "server/features/features.hpp"
#include "server/lsp/client_locations.hpp"
#include "server/lsp/language_server.hpp"
#include "server/project/includable_names.hpp"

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

lsp::CompletionList complete(LanguageServer& server, const lsp::CompletionParams& params) {
    const AnalysisPtr analysis = server.documents.analysisAt(params.uri, params.position);
    if (!analysis)
        return {};
    const SourceFile& file = *analysis->file;
    const std::uint32_t offset = server.documents.offsetOf(file, params.position);
    // Outside an `#include`, these are operators.
    if (isOneOf(params.triggerCharacter, {"\"", "<", "/"}) && !includePathBefore(file, offset))
        return {};
    Completions found = completionsAt(*analysis->unit, file, offset, [&](std::string_view folder) {
        return includableNames(*analysis->shader, file.path(), folder);
    });

    ClientLocations locations(server.documents);
    lsp::CompletionList list{found.isIncomplete};
    list.items.reserve(found.items.size());
    for (Completion& completion : found.items) {
        lsp::CompletionItem item{std::move(completion.label), itemKindOf(completion.kind), std::move(completion.detail),
                                 std::move(completion.documentation), format("{:03}", list.items.size())};
        if (found.replaced) {
            item.kind = lsp::CompletionItem::Kind::File;
            item.textEdit = {locations.rangeOf({&file, *found.replaced}), item.label};
        }
        if (const std::optional<ExtensionPlace>& place = found.extensionPlace; !completion.extension.empty()) {
            appendItem(item.detail, " · ", format("{} {}", place ? "adds" : "needs", completion.extension));
            if (place)
                item.additionalTextEdits = {
                    {locations.rangeOf({&file, {place->offset, place->offset}}), place->lineFor(completion.extension)}};
        }
        list.items.push_back(std::move(item));
    }
    return list;
}

} // namespace

void addCompletion(LanguageServer& server) {
    server.offers.emplace_back([](lsp::InitializeResult& result) {
        result.providersWithOptions["completionProvider"] = R"({"triggerCharacters":[".","#","\"","<","/"]})";
    });
    server.connection.router.request<lsp::CompletionParams>("textDocument/completion",
                                                            std::bind_front(complete, std::ref(server)));
}

} // namespace glslayout

#include "server/features/display_requests.hpp"

#include "analysis/support/text.hpp"
#include "server/lsp/language_server.hpp"

#include <set>

namespace glslayout {
namespace {

/// A few screens of text, which take less time than waking a thread does.
constexpr std::uint32_t mostBytesOnLoop = 16 * 1024;

/// Its server reads a shared header with the host's macros, and so dims and colours the other branches.
bool isCFamily(std::string_view language) {
    return isOneOf(language, {"c", "cpp", "cuda", "cuda-cpp", "objc", "objcpp", "objective-c", "objective-cpp"});
}

void addViews(std::span<const Analysis> sections, DisplayedFile& displayed) {
    std::set<const Unit*> seen;
    for (const Analysis& section : sections) {
        if (!seen.insert(section.unit.get()).second)
            continue;
        // A section has the blocks that it takes in as further files with the same path.
        for (const SourcePtr& file : section.unit->stream.files) {
            if (file->path() == section.file->path()) {
                displayed.views.push_back({section.unit.get(), file.get()});
                displayed.shaders.push_back(section.shader.get());
            }
        }
    }
}

} // namespace

void answerForDisplay(LanguageServer& server, const std::string& uri, const std::optional<lsp::Range>& range,
                      const lsp::Reply& reply, DisplayAnswer answer) {
    const std::string path = Documents::pathOf(uri);
    const AnalysisPtr analysis = server.documents.analysisOf(uri);
    const auto isInStrings = [&] { return !analysis->isThroughIncluder() && analysis->shader->contents->isHostCode; };
    if (!analysis || (isCFamily(server.documents.languageOf(path)) && !isInStrings())) {
        reply.send(nullptr);
        return;
    }
    const Span span = range ? server.documents.spanOf(*analysis->file, *range)
                            : Span{0, static_cast<std::uint32_t>(analysis->file->text().size())};
    const auto sections = std::make_shared<std::vector<Analysis>>();
    auto work = [analysis, span, sections, answer = std::move(answer)](Snapshot& snapshot, const ClientFiles& client) {
        *sections = sectionsOf(snapshot, *analysis);
        DisplayedFile displayed{.range = span, .snapshot = snapshot, .client = client};
        addViews(*sections, displayed);
        return displayed.views.empty() ? toJson(nullptr) : answer(displayed);
    };
    const auto send = [&server, path, analysis, sections, reply](const std::string& json) {
        // The document keeps them for the next request, and to tell when their includes change.
        if (Document* document = server.documents.find(path);
            document && document->analysis == analysis && sections->size() > 1)
            document->sections = std::move(*sections);
        reply.send([&](JsonWriter& writer) { writer.raw(json); });
    };
    server.projectRequests.start({.isTriedOnLoop = span.end <= span.begin + mostBytesOnLoop, .isForDisplay = true},
                                 std::move(work), reply, send);
}

void handleForDisplay(LanguageServer& server, std::string_view method, DisplayAnswer answer) {
    server.connection.router.deferredRequest<lsp::DocumentParams>(
        method, [&server, answer = std::move(answer)](const lsp::DocumentParams& params, const lsp::Reply& reply) {
            answerForDisplay(server, params.uri, std::nullopt, reply, answer);
        });
}

} // namespace glslayout

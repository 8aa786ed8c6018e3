// `glslayout/spirv` lists the SPIR-V of the block or struct at a position, or of every block.

#include "analysis/queries/cursor.hpp"
#include "analysis/support/format.hpp"
#include "server/children/spirv_view.hpp"
#include "server/features/features.hpp"
#include "server/lsp/compile_queue.hpp"
#include "server/lsp/language_server.hpp"

namespace glslayout {
namespace {

struct SpirvParams : lsp::DocumentParams {
    std::optional<lsp::Position> position;
};

void readJson(const Json& json, SpirvParams& params) {
    lsp::readJson(json, static_cast<lsp::DocumentParams&>(params));
    json.get("position", params.position);
}

/// Null, which stands for all blocks, unless the position is on a global block or struct that has a layout.
const Record* subjectOf(LanguageServer& server, const Analysis& analysis, std::optional<lsp::Position> position) {
    if (!position)
        return nullptr;
    const SourceFile& file = *analysis.file;
    const std::optional<Cursor> cursor = cursorAt(*analysis.unit, file, server.documents.offsetOf(file, *position));
    const Record* record = cursor ? cursor->subjectRecord() : nullptr;
    return record && !analysis.unit->layouts.of(*record).empty() ? record : nullptr;
}

void answer(const lsp::Reply& reply, const SpirvView& view) {
    if (view.failure.empty())
        reply.send(objectWith("text", view.text));
    else
        reply.fail(lsp::ErrorCode::RequestFailed, format("No SPIR-V: {}", view.failure));
}

/// Each request is owed its own reply, so it has a key of its own and replaces no other.
class Requests {
public:
    explicit Requests(lsp::EventLoop& loop) : queue_(loop) {}

    void add(const UnitPtr& unit, const Record* only, const lsp::Reply& reply) {
        withdrawCancelled();
        const std::string key = std::to_string(++count_);
        replies_.emplace(key, reply);
        const auto view = std::make_shared<SpirvView>(SpirvView{.failure = "it could not be listed"});
        queue_.submit({
            .key = key,
            .makeJob = [unit] { return makeSpirvJob(*unit); },
            .onDone = [this, key, view](const CompileOutcome&) { finish(key, *view); },
            .digest = [unit, only, view](const CompileOutcome& outcome) { *view = viewSpirv(outcome, *unit, only); },
        });
    }

private:
    void finish(const std::string& key, const SpirvView& view) {
        if (const auto owed = replies_.extract(key))
            answer(owed.mapped(), view);
        withdrawCancelled();
    }

    void withdrawCancelled() {
        std::erase_if(replies_, [this](const auto& entry) {
            if (entry.second.isAnswered())
                queue_.withdraw(entry.first);
            return entry.second.isAnswered();
        });
    }

    std::uint64_t count_ = 0;
    std::map<std::string, lsp::Reply> replies_;
    CompileQueue queue_;
};

} // namespace

void addSpirv(LanguageServer& server) {
    server.connection.router.deferredRequest<SpirvParams>(
        "glslayout/spirv", [&server, requests = std::make_shared<Requests>(server.loop)](const SpirvParams& params,
                                                                                         const lsp::Reply& reply) {
            const AnalysisPtr analysis = server.documents.analysisAt(params.uri, params.position);
            if (!analysis)
                throw lsp::RpcError(lsp::ErrorCode::RequestFailed, "This file is not a shader");
            requests->add(analysis->unit, subjectOf(server, *analysis, params.position), reply);
        });
}

} // namespace glslayout

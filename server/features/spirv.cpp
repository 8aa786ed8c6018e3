// `glslayout/spirv` lists the SPIR-V of the block or struct at a position, or of every block.

#include "analysis/queries/cursor.hpp"
#include "analysis/support/format.hpp"
#include "server/children/spirv_view.hpp"
#include "server/features/features.hpp"
#include "server/lsp/language_server.hpp"

#include <deque>

namespace glslayout {
namespace {

struct SpirvParams : lsp::DocumentParams {
    std::optional<lsp::Position> position;
};

void readJson(const Json& json, SpirvParams& params) {
    lsp::readJson(json, static_cast<lsp::DocumentParams&>(params));
    json.get("position", params.position);
}

/// Answers requests in turn, with glslang on a thread of its own. That thread never holds a reply.
class SpirvQueue : public std::enable_shared_from_this<SpirvQueue> {
public:
    struct Request {
        UnitPtr unit;
        const Record* only = nullptr;
        lsp::Reply reply;
    };

    explicit SpirvQueue(lsp::EventLoop& loop) : loop_(loop) {}
    ~SpirvQueue() { compiler_.abort(); }

    void add(Request request) {
        requests_.push_back(std::move(request));
        if (requests_.size() == 1)
            startNext();
    }

private:
    void startNext() {
        std::erase_if(requests_, [](const Request& request) { return request.reply.isAnswered(); });
        if (requests_.empty())
            return;
        const Request& next = requests_.front();
        worker_.submit("spirv", [this, queue = weak_from_this(), unit = next.unit, only = next.only] {
            loop_.post([queue, view = viewSpirv(compiler_, *unit, only)] {
                if (const std::shared_ptr<SpirvQueue> alive = queue.lock())
                    alive->finish(view);
            });
        });
    }

    void finish(const SpirvView& view) {
        const lsp::Reply& reply = requests_.front().reply;
        if (view.failure.empty())
            reply.send(objectWith("text", view.text));
        else
            reply.fail(lsp::ErrorCode::RequestFailed, format("No SPIR-V: {}", view.failure));
        startNext();
    }

    lsp::EventLoop& loop_;
    /// The first is being compiled.
    std::deque<Request> requests_;
    CompilerProcess compiler_;
    Worker worker_;
};

/// Null, which stands for all blocks, unless the position is on a global block or struct that has a layout.
const Record* subjectOf(LanguageServer& server, const Analysis& analysis, std::optional<lsp::Position> position) {
    if (!position)
        return nullptr;
    const SourceFile& file = *analysis.file;
    const std::optional<Cursor> cursor = cursorAt(*analysis.unit, file, server.documents.offsetOf(file, *position));
    const Record* record = cursor ? cursor->subjectRecord() : nullptr;
    return record && !analysis.unit->layouts.of(*record).empty() ? record : nullptr;
}

} // namespace

void addSpirv(LanguageServer& server) {
    server.connection.router.deferredRequest<SpirvParams>(
        "glslayout/spirv", [&server, queue = std::make_shared<SpirvQueue>(server.loop)](const SpirvParams& params,
                                                                                        const lsp::Reply& reply) {
            const AnalysisPtr analysis = server.documents.analysisOf(params.uri);
            if (!analysis)
                throw lsp::RpcError(lsp::ErrorCode::RequestFailed, "This file is not a shader");
            queue->add({analysis->unit, subjectOf(server, *analysis, params.position), reply});
        });
}

} // namespace glslayout

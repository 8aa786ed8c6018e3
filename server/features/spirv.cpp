// `glslayout/spirv` lists the SPIR-V of the block or struct at a position, or of every block.

#include "analysis/queries/cursor.hpp"
#include "analysis/queries/packing_text.hpp"
#include "analysis/support/format.hpp"
#include "server/children/spirv_view.hpp"
#include "server/escape_controls.hpp"
#include "server/features/features.hpp"
#include "server/features/view_subject.hpp"
#include "server/lsp/compile_queue.hpp"

namespace glslayout {
namespace {

/// All blocks, unless the offset is on a global block or struct that has a layout.
ViewSubject subjectAt(const Analysis& analysis, std::uint32_t offset) {
    const std::optional<Cursor> cursor = cursorAt(*analysis.unit, *analysis.file, offset);
    const Record* record = cursor ? cursor->subjectRecord() : nullptr;
    return {record && !analysis.unit->layouts.of(*record).empty() ? std::string(record->name) : ""};
}

/// Names the shader that was compiled, which for a header is its includer.
std::string headingOf(const Analysis& analysis) {
    const Target& target = analysis.unit->target();
    std::string text(analysis.unit->stream.root().name());
    for (const std::string_view fact : std::initializer_list<std::string_view>{
             analysis.shader->section().name, nameOf(target.stage), nameOf(target.env), analysis.shader->id.variant}) {
        if (!fact.empty())
            appendFact(text, fact);
    }
    return escapeControls(text);
}

void answer(const lsp::Reply& reply, const View& view, const SpirvView& spirv) {
    if (!spirv.failure.empty()) {
        reply.fail(lsp::ErrorCode::RequestFailed, format("No SPIR-V: {}", spirv.failure));
        return;
    }
    reply.send([&](JsonWriter& writer) {
        JsonWriter::Object object = writer.object();
        writeView(object, view);
        object.field("text", format("; {}\n\n{}", headingOf(*view.analysis), spirv.text));
    });
}

/// Each request is owed its own reply, so it has a key of its own and replaces no other.
class Requests {
public:
    explicit Requests(lsp::EventLoop& loop) : queue_(loop) {}

    void add(const View& view, const Record* only, const lsp::Reply& reply) {
        withdrawCancelled();
        const std::string key = std::to_string(++count_);
        replies_.emplace(key, reply);
        const UnitPtr& unit = view.analysis->unit;
        const auto spirv = std::make_shared<SpirvView>(SpirvView{.failure = "it could not be listed"});
        queue_.submit({
            .key = key,
            .makeJob = [unit] { return makeSpirvJob(*unit); },
            .onDone = [this, key, view, spirv](const CompileOutcome&) { finish(key, view, *spirv); },
            .digest = [unit, only, spirv](const CompileOutcome& outcome) { *spirv = viewSpirv(outcome, *unit, only); },
        });
    }

private:
    void finish(const std::string& key, const View& view, const SpirvView& spirv) {
        if (const auto owed = replies_.extract(key))
            answer(owed.mapped(), view, spirv);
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
    server.connection.router.deferredRequest<ViewParams>(
        "glslayout/spirv", [&server, requests = std::make_shared<Requests>(server.loop)](const ViewParams& params,
                                                                                         const lsp::Reply& reply) {
            const std::optional<View> view = findView(server.documents, params, subjectAt);
            if (!view)
                throw lsp::RpcError(lsp::ErrorCode::RequestFailed, "This file is not a shader");
            const std::string& name = view->subject.name;
            const Record* only = name.empty() ? nullptr : findRecord(*view->analysis->unit, name);
            if (!only && !name.empty())
                throw lsp::RpcError(lsp::ErrorCode::RequestFailed, format("There is no block or struct `{}`", name));
            requests->add(*view, only, reply);
        });
}

} // namespace glslayout

#include "server/lsp/project_requests.hpp"

#include "server/log.hpp"

#include <future>

namespace glslayout {
namespace {

constexpr std::chrono::milliseconds timeOnLoop{2};
constexpr std::chrono::milliseconds watchInterval{100};

} // namespace

ProjectRequests::ProjectRequests(lsp::Connection& connection, const GuardedLoop& loop, Project& project,
                                 const Documents& documents, const lsp::ClientCapabilities& client)
    : connection_(connection), loop_(loop), project_(project), documents_(documents), client_(client) {
    connection.router.notification<Json>("window/workDoneProgress/cancel", [this](const Json& params) {
        for (const auto& [id, request] : pending_) {
            if (request.progress && request.progress->token() == params["token"].dump())
                request.reply.fail(lsp::ErrorCode::RequestCancelled, "the user cancelled the request");
        }
    });
}

ProjectRequests::~ProjectRequests() {
    for (const auto& [id, request] : pending_)
        request.status->isCancelled = true;
}

ProjectRequests::Outcome ProjectRequests::attempt(const Work& work, Snapshot& snapshot, const ClientFiles& files) {
    try {
        return work(snapshot, files);
    } catch (const lsp::RpcError& error) {
        return error;
    } catch (const Cancelled&) {
        return lsp::RpcError(lsp::ErrorCode::RequestCancelled, "the request was cancelled");
    } catch (const std::exception& error) {
        log(LogLevel::Error, "a request failed: {}", error.what());
        return lsp::RpcError(lsp::ErrorCode::InternalError, error.what());
    }
}

void ProjectRequests::answer(const Pending& request, const Outcome& outcome) {
    if (const auto* error = std::get_if<lsp::RpcError>(&outcome))
        request.reply.fail(error->code, error->what());
    else if (!request.reply.isAnswered())
        request.onResult(std::get<std::string>(outcome));
}

CompileOutcome ProjectRequests::compile(const CompileJob& job, const Snapshot& snapshot) {
    if (std::this_thread::get_id() == loopThread_)
        throw Cancelled();
    const auto promise = std::make_shared<std::promise<CompileOutcome>>();
    std::future<CompileOutcome> outcome = promise->get_future();
    loop_.post([this, job, promise] {
        compiler_.submit({"request", [job] { return job; },
                          [promise](CompileOutcome result) { promise->set_value(std::move(result)); }});
    });
    while (outcome.wait_for(watchInterval) != std::future_status::ready)
        snapshot.throwIfCancelled();
    return outcome.get();
}

void ProjectRequests::start(Kind kind, Work work, const lsp::Reply& reply,
                            std::function<void(const std::string&)> onResult, const Json& token) {
    Pending request{kind, token, reply, std::move(onResult), documents_.changeCount()};
    if (kind.isTriedOnLoop) {
        Snapshot hurried(project_, Pace::within(timeOnLoop));
        const auto [outcome, dependencies] =
            hurried.track([&](Snapshot& tracked) { return attempt(work, tracked, documents_); });
        const auto* error = std::get_if<lsp::RpcError>(&outcome);
        const bool ranOutOfTime = error && error->code == lsp::ErrorCode::RequestCancelled;
        if ((kind.isForDisplay || !dependencies->awaitsIndex) && !ranOutOfTime) {
            answer(request, outcome);
            return;
        }
    }

    const std::uint64_t id = ++lastId_;
    const std::shared_ptr<Status> status = pending_.emplace(id, std::move(request)).first->second.status;
    Pace pace{.shouldStop = [status] { return status->isCancelled.load(); },
              .onProgress =
                  [status](std::size_t done, std::size_t total) {
                      status->done = done;
                      status->total = total;
                  }};
    if (kind.isForDisplay)
        pace.indexPatience = std::chrono::milliseconds(0);
    const auto snapshot = std::make_shared<Snapshot>(project_, std::move(pace));
    Worker& worker = kind.isForDisplay ? displayWorker_ : worker_;
    worker.submit(std::to_string(id), [this, id, snapshot, work = std::move(work), files = ClientFiles(documents_)] {
        loop_.post([this, id, outcome = attempt(work, *snapshot, files)] { finish(id, outcome); });
    });
    if (pending_.size() == 1)
        keepWatch();
}

void ProjectRequests::finish(std::uint64_t id, const Outcome& outcome) {
    const auto entry = pending_.extract(id);
    Pending& request = entry.mapped();
    request.progress.reset();
    if (request.kind.editsFiles && request.changeCount != documents_.changeCount())
        request.reply.fail(lsp::ErrorCode::ContentModified, "The text changed while the edit was worked out");
    answer(request, outcome);
}

void ProjectRequests::keepWatch() {
    watch_.start(watchInterval, [this] {
        for (auto& [id, request] : pending_) {
            if (request.reply.isAnswered()) {
                request.status->isCancelled = true;
                request.progress.reset();
            } else if (request.progress) {
                request.progress->update(request.status->done, request.status->total);
            } else if (!request.kind.isForDisplay && (request.token.hasValue() || client_.workDoneProgress)) {
                request.progress =
                    std::make_unique<ProgressReport>(connection_, std::string(request.kind.title), true, request.token);
            }
        }
        if (!pending_.empty())
            keepWatch();
    });
}

} // namespace glslayout

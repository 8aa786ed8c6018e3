#include "server/lsp/progress_report.hpp"

#include "analysis/support/format.hpp"
#include "protocol/messages/progress.hpp"

namespace glslayout {
namespace {

/// A token may be used only once. All sessions run on one thread.
std::string newToken() {
    thread_local std::uint64_t count = 0;
    return quoteJson(format("glslayout/{}", ++count));
}

} // namespace

ProgressReport::ProgressReport(lsp::Connection& connection, std::string title, bool isCancellable, const Json& token)
    : connection_(connection), token_(token.hasValue() ? token.dump() : newToken()) {
    const auto begin = [this, title = std::move(title), isCancellable] {
        *isShown_ = true;
        connection_.notify("$/progress",
                           lsp::ProgressParams{.token = token_,
                                               .kind = "begin",
                                               .title = title,
                                               .isCancellable = isCancellable,
                                               .percentage = isCancellable ? std::optional(0U) : std::nullopt});
    };
    if (token.hasValue()) {
        begin();
        return;
    }
    connection.request<Json>("window/workDoneProgress/create", objectWith("token", Json::parse(token_)),
                             [alive = std::weak_ptr(isShown_), begin](const std::optional<Json>& accepted) {
                                 if (accepted && !alive.expired())
                                     begin();
                             });
}

ProgressReport::~ProgressReport() {
    if (isShown())
        connection_.notify("$/progress", lsp::ProgressParams{token_, "end"});
}

void ProgressReport::update(std::size_t done, std::size_t total) {
    if (!isShown() || total == 0)
        return;
    // Work may make several passes, and the protocol wants a percentage that never falls.
    percentage_ = std::max(percentage_, static_cast<std::uint32_t>(100 * std::min(done, total) / total));
    connection_.notify("$/progress", lsp::ProgressParams{.token = token_,
                                                         .kind = "report",
                                                         .message = format("{} of {} files", done, total),
                                                         .percentage = percentage_});
}

} // namespace glslayout

#include "server/lsp/host_checks.hpp"

#include "analysis/support/format.hpp"
#include "protocol/messages/window.hpp"
#include "server/log.hpp"
#include "server/project/settings_files.hpp"
#include "server/render/twin_text.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace glslayout {
namespace {

/// Its name on the board, which no path or shader has.
const std::string owner = "host structs";
/// Polling takes at most one part in this many of the time.
constexpr int pollShare = 200;

} // namespace

HostChecks::~HostChecks() {
    stop_.request_stop();
    pool_->dropAll(this);
}

void HostChecks::update() {
    Versions versions;
    std::set<std::string> hostDocuments;
    for (const auto& [path, document] : documents_.all()) {
        versions[path] = documents_.versionOf(path);
        if (document.isHostCode())
            hostDocuments.insert(path);
    }
    if (versions == started_ && hostDocuments == hostDocuments_)
        return;
    started_ = std::move(versions);
    hostDocuments_ = std::move(hostDocuments);
    start(false);
}

void HostChecks::poll() {
    if (!isBusy_ && Clock::now() >= nextPoll_)
        start(true);
}

void HostChecks::recheck() {
    nextPoll_ = {};
    poll();
}

bool HostChecks::isCurrentFor(const std::string& path) const {
    const auto reported = reported_.find(path);
    return reported != reported_.end() && reported->second == documents_.versionOf(path);
}

void HostChecks::start(bool mayBeCurrent) {
    std::exchange(stop_, {}).request_stop();
    isBusy_ = true;
    const std::stop_token stop = stop_.get_token();
    const auto result = std::make_shared<Result>();
    const auto snapshot =
        std::make_shared<Snapshot>(project_, Pace{.shouldStop = [stop] { return stop.stop_requested(); }});
    auto run = [this, result, snapshot, versions = started_,
                last = mayBeCurrent ? dependencies_ : nullptr](Child& clang) {
        const Clock::time_point start = Clock::now();
        try {
            if (!last || !snapshot->isCurrent(*last)) {
                auto [report, dependencies] = snapshot->track([&](Snapshot& tracked) {
                    TwinSearch search(tracked, clang, history_);
                    for (const auto& [path, version] : versions) {
                        if (!isExcluded(tracked, path))
                            search.add(path);
                    }
                    return std::make_shared<const TwinReport>(search.finish());
                });
                *result = {std::move(report), std::move(dependencies)};
            } else {
                result->time = Clock::now() - start;
            }
        } catch (const Cancelled&) {
            log(LogLevel::Debug, "a search for host structs has been stopped");
        } catch (const std::exception& error) {
            log(LogLevel::Error, "the search for host structs failed: {}", error.what());
        }
    };
    pool_->submit({.key = {this, owner}, .run = std::move(run), .onDone = [this, result, stop] {
                       if (!stop.stop_requested())
                           apply(std::move(*result));
                   }});
}

void HostChecks::apply(Result result) {
    isBusy_ = false;
    nextPoll_ = Clock::now() + pollShare * result.time;
    for (const std::string& problem : history_.takeProblems())
        connection_.notify("window/showMessage",
                           lsp::MessageParams{lsp::MessageType::Warning, "glslayout: " + problem});
    // An edit may have come in that `update` has not seen yet.
    const auto isAsStarted = [&](const auto& entry) { return documents_.versionOf(entry.first) == entry.second; };
    if (!result.report || !std::ranges::all_of(started_, isAsStarted))
        return;
    report_ = std::move(result.report);
    dependencies_ = std::move(result.dependencies);
    const bool hasSameFiles = std::ranges::equal(std::views::keys(reported_), std::views::keys(started_));
    reported_ = started_;
    publish();

    std::string summary;
    for (const std::shared_ptr<const Twin>& twin : report_->twins) {
        append(summary, "{}{}{}", sentenceAboutHost(*twin), twin->block->shape.typeName,
               twin->block->shape.size.value_or(0));
        for (const MemberShape& field : twin->layout.shape.members())
            append(summary, "{}{}{}", field.typeName, field.name, *field.offset);
    }
    const bool isNews = std::exchange(summary_, summary) != summary || (!hasSameFiles && !summary.empty());
    if (isNews && onChanged)
        onChanged();
}

void HostChecks::publish() {
    const Shader none;
    ReportBuilder builder(none, documents_, client_);
    builder.add(report_->findings);
    board_.post(owner, std::move(builder.report));
    for (const std::string& path : hostDocuments_)
        board_.post(path, {{path, {documents_.versionOf(path)}}});
}

} // namespace glslayout

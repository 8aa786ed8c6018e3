#pragma once

#include "server/children/child_pool.hpp"
#include "server/hosts/twin_search.hpp"
#include "server/lsp/diagnostic_board.hpp"
#include "server/lsp/documents.hpp"

namespace glslayout {

/// Holds the open documents against their twins: a shader's host structs, and the blocks that a host file fills. The
/// search runs in the pool of libclang's children, so no request waits for it. The newest text wins.
class HostChecks {
public:
    HostChecks(lsp::Connection& connection, lsp::EventLoop& loop, Project& project, Documents& documents,
               DiagnosticBoard& board, const lsp::ClientCapabilities& client)
        : connection_(connection), project_(project), documents_(documents), board_(board), client_(client),
          pool_(ChildPool::shared(loop, clangProgram(), clangOptions())) {}
    HostChecks(const HostChecks&) = delete;
    HostChecks& operator=(const HostChecks&) = delete;
    ~HostChecks();

    /// Called when lenses and byte maps have something new to show.
    std::function<void()> onChanged;

    /// Starts a search if any document has been opened, closed, edited or analysed anew.
    void update();
    /// Looks for changes on disk, unless that would take more than a small share of the time.
    void poll();
    /// Something on disk has changed.
    void recheck();

    /// The latest, which may be of older text.
    const std::shared_ptr<const TwinReport>& report() const { return report_; }
    /// Whether the report was made from the present text of a file.
    bool isCurrentFor(const std::string& path) const;

private:
    using Clock = std::chrono::steady_clock;
    /// The version of each open document.
    using Versions = std::map<std::string, std::optional<std::int32_t>>;

    struct Result {
        /// Null if the last report still holds, or the search was stopped.
        std::shared_ptr<const TwinReport> report;
        DependenciesPtr dependencies;
        Clock::duration time{};
    };

    void start(bool mayBeCurrent);
    void apply(Result result);
    void publish();

    lsp::Connection& connection_;
    Project& project_;
    Documents& documents_;
    DiagnosticBoard& board_;
    const lsp::ClientCapabilities& client_;

    std::shared_ptr<const TwinReport> report_ = std::make_shared<const TwinReport>();
    DependenciesPtr dependencies_;
    Versions started_;
    Versions reported_;
    /// The open host files that no shader includes. Nothing else publishes their diagnostics.
    std::set<std::string> hostDocuments_;
    /// Tells whether a new report says anything new.
    std::string summary_;
    bool isBusy_ = false;
    Clock::time_point nextPoll_;
    std::stop_source stop_;
    HostHistory history_;
    std::shared_ptr<ChildPool> pool_;
};

} // namespace glslayout

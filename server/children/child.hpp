#pragma once

// The parent's side of a helper program that runs a library which may crash or hang. Such a program needs a
// `ChildProgram`, a job and a result that wire.hpp can send, and a `main` that calls `serveJobs`.

#include "server/children/wire.hpp"

#include <chrono>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <variant>

namespace glslayout {

class ChildProcess;

struct ChildProgram {
    /// The library that it runs, as messages name it.
    std::string_view name;
    /// The name of its file, which lies beside the running executable.
    std::string_view executable;
    /// False in a build that leaves it out.
    bool isBuilt = true;
    /// What to do if the library cannot be loaded, as a clause.
    std::string_view remedy = "install glslayout again";

    bool operator==(const ChildProgram&) const = default;
};

struct ChildOptions {
    /// A path to start in place of the program's own executable.
    std::string executable;
    /// For each job.
    std::chrono::milliseconds timeLimit = std::chrono::seconds(10);
    std::size_t memoryLimitMiB = 1024;

    bool operator==(const ChildOptions&) const = default;
};

/// Why a job has no result.
struct ChildFailure {
    enum class Cause : std::uint8_t { Crashed, TimeLimit, MemoryLimit, NotStarted, Aborted };

    Cause cause = Cause::Crashed;
    /// For the user, as a clause such as "glslang passed the time limit of 10 s".
    std::string message;
};

template <typename Result>
using ChildOutcome = std::variant<Result, ChildFailure>;

/// Runs jobs in a child process, so that a crash or a hang costs one result. The process starts with the first job,
/// stays warm, and is replaced on the next job if it dies.
class Child {
public:
    explicit Child(ChildProgram program, ChildOptions options = {});
    ~Child();

    /// Blocks for at most the time limit. For one thread at a time.
    template <typename Result>
    ChildOutcome<Result> run(const auto& job) {
        std::optional<Result> result;
        const auto accept = [&](std::string_view body) { return (result = wire::decode<Result>(body)).has_value(); };
        if (std::optional<ChildFailure> failure = exchange(wire::encode(job), accept))
            return std::move(*failure);
        return std::move(*result);
    }

    /// For shutdown, from any thread: the running job and all later ones fail at once as `Aborted`.
    void abort();

    /// Whether this build has an executable to start.
    bool isAvailable() const { return program_.isBuilt || !options_.executable.empty(); }
    /// The line that the program prints for `--version`, or else why it gave none.
    std::string describe() const;

private:
    /// Sends a frame, and passes the reply's body to `accept`, which says whether it is well formed.
    std::optional<ChildFailure> exchange(std::string_view frame, const std::function<bool(std::string_view)>& accept);
    /// Leaves the running process in `process`, unless it fails.
    std::optional<ChildFailure> start(std::unique_ptr<ChildProcess>& process, std::vector<std::string> arguments) const;
    std::optional<ChildFailure> ensureProcess();
    /// Ends a process that gave no result, and says why it gave none.
    ChildFailure discardProcess();
    ChildFailure abortedFailure() const;

    ChildProgram program_;
    ChildOptions options_;
    /// Guards `aborted_`, and the replacing of `process_`.
    std::mutex mutex_;
    std::unique_ptr<ChildProcess> process_;
    bool aborted_ = false;
};

} // namespace glslayout

#pragma once

#include "analysis/compilation/job.hpp"

#include <chrono>
#include <memory>
#include <mutex>
#include <string>
#include <variant>

namespace glslayout {

class ChildProcess;

/// False in a build that has no child. Its users are then told `noGlslangNotice`, once.
bool hasGlslang();
constexpr std::string_view noGlslangNotice = "this build has no glslang, so it reports no compile errors";

/// Why a job has no result.
struct CompileFailure {
    enum class Cause : std::uint8_t { Crashed, TimeLimit, MemoryLimit, NotStarted, Aborted };

    Cause cause = Cause::Crashed;
    /// For the user, as a clause such as "glslang passed the time limit of 10 s".
    std::string message;
};

using CompileOutcome = std::variant<CompileResult, CompileFailure>;

struct CompilerOptions {
    /// Empty for the `glslayout-compiler` beside the running executable.
    std::string executable;
    /// For each job.
    std::chrono::milliseconds timeLimit = std::chrono::seconds(10);
    std::size_t memoryLimitMiB = 1024;
};

/// Runs glslang in a child process, so that a crash or a hang costs one result. The child starts with the first job,
/// stays warm, and is replaced on the next job if it dies.
class CompilerProcess {
public:
    explicit CompilerProcess(CompilerOptions options = {});
    ~CompilerProcess();

    /// Blocks for at most the time limit. For one thread at a time.
    CompileOutcome compile(const CompileJob& job);

    /// For shutdown, from any thread: the running job and all later ones fail at once as `Aborted`.
    void abort();

private:
    std::optional<CompileFailure> ensureChild();
    /// Ends a child that gave no result, and says why it gave none.
    CompileFailure discardChild();

    CompilerOptions options_;
    /// Guards `aborted_`, and the replacing of `child_`.
    std::mutex mutex_;
    std::unique_ptr<ChildProcess> child_;
    bool aborted_ = false;
};

/// One line from the child, with its release and glslang's, or else why it gave none.
std::string describeCompiler(const CompilerOptions& options = {});

} // namespace glslayout

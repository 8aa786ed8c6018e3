#include "server/children/compiler_process.hpp"

#include "analysis/support/format.hpp"
#include "server/children/wire.hpp"
#include "server/platform/child_process.hpp"
#include "server/platform/executable_path.hpp"

#include <system_error>

namespace glslayout {
namespace {

using Cause = CompileFailure::Cause;

CompileFailure abortedFailure() {
    return {Cause::Aborted, "glslang was stopped"};
}

/// Leaves the running child in `child`, unless it fails.
std::optional<CompileFailure> start(std::unique_ptr<ChildProcess>& child, std::string executable,
                                    std::vector<std::string> arguments) {
    if (executable.empty() && !hasGlslang())
        return CompileFailure{Cause::NotStarted, "this build has no glslang"};
    try {
        if (executable.empty())
            executable = siblingExecutablePath("glslayout-compiler");
        arguments.insert(arguments.begin(), executable);
        child = std::make_unique<ChildProcess>(std::move(arguments));
        return std::nullopt;
    } catch (const std::system_error& error) {
        return CompileFailure{Cause::NotStarted,
                              format("the compiler {} could not be started: {}", executable, error.code().message())};
    }
}

std::optional<CompileResult> exchange(ChildProcess& child, const CompileJob& job, ChildProcess::Deadline deadline) {
    if (!child.write(wire::encode(job), deadline))
        return std::nullopt;
    const auto header = child.read(wire::headerSize, deadline);
    const auto size = header ? wire::decodeBodySize(*header) : std::nullopt;
    const auto body = size ? child.read(*size, deadline) : std::nullopt;
    return body ? wire::decodeResult(*body) : std::nullopt;
}

} // namespace

bool hasGlslang() {
    return GLSLAYOUT_HAS_GLSLANG != 0;
}

CompilerProcess::CompilerProcess(CompilerOptions options) : options_(std::move(options)) {}

CompilerProcess::~CompilerProcess() = default;

CompileOutcome CompilerProcess::compile(const CompileJob& job) {
    if (auto failure = ensureChild())
        return std::move(*failure);
    if (auto result = exchange(*child_, job, std::chrono::steady_clock::now() + options_.timeLimit))
        return std::move(*result);
    return discardChild();
}

void CompilerProcess::abort() {
    const std::scoped_lock lock(mutex_);
    aborted_ = true;
    if (child_)
        child_->hangUp();
}

std::optional<CompileFailure> CompilerProcess::ensureChild() {
    const std::scoped_lock lock(mutex_);
    if (aborted_)
        return abortedFailure();
    if (child_ && child_->isRunning())
        return std::nullopt;

    child_.reset();
    return start(child_, options_.executable,
                 {std::string(wire::memoryLimitOption), std::to_string(options_.memoryLimitMiB << 20)});
}

CompileFailure CompilerProcess::discardChild() {
    const std::scoped_lock lock(mutex_);
    const std::unique_ptr<ChildProcess> child = std::move(child_);
    const ChildProcess::Exit exit = child->stop();
    if (aborted_)
        return abortedFailure();
    if (child->timedOut()) {
        const std::chrono::duration<double> seconds = options_.timeLimit;
        return {Cause::TimeLimit, format("glslang passed the time limit of {:g} s", seconds.count())};
    }
    if (exit.status == wire::outOfMemoryStatus)
        return {Cause::MemoryLimit, format("glslang passed the memory limit of {} MiB", options_.memoryLimitMiB)};
    return {Cause::Crashed, format("glslang crashed ({})", exit.description)};
}

std::string describeCompiler(const CompilerOptions& options) {
    std::unique_ptr<ChildProcess> child;
    if (const auto failure = start(child, options.executable, {"--version"}))
        return failure->message;
    const auto deadline = std::chrono::steady_clock::now() + options.timeLimit;
    std::string line;
    while (const auto byte = child->read(1, deadline)) {
        if (*byte == "\r" || *byte == "\n")
            return line;
        line += *byte;
    }
    return format("the compiler gave no version ({})", child->stop().description);
}

} // namespace glslayout

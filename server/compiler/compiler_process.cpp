#include "server/compiler/compiler_process.hpp"

#include "analysis/support/format.hpp"
#include "server/compiler/wire.hpp"
#include "server/platform/child_process.hpp"
#include "server/platform/executable_path.hpp"

#include <system_error>

namespace glslayout {
namespace {

using Cause = CompileFailure::Cause;

CompileFailure abortedFailure() {
    return {Cause::Aborted, "glslang was stopped"};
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
    std::string executable = options_.executable;
    try {
        if (executable.empty())
            executable = siblingExecutablePath("glslayout-compiler");
        child_ = std::make_unique<ChildProcess>(std::vector{executable, std::string(wire::memoryLimitOption),
                                                            std::to_string(options_.memoryLimitMiB << 20)});
        return std::nullopt;
    } catch (const std::system_error& error) {
        return CompileFailure{Cause::NotStarted,
                              format("the compiler {} could not be started: {}", executable, error.code().message())};
    }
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

} // namespace glslayout

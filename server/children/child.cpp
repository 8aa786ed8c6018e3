#include "server/children/child.hpp"

#include "analysis/support/format.hpp"
#include "server/platform/child_process.hpp"
#include "server/platform/executable_path.hpp"

#include <system_error>

namespace glslayout {

using Cause = ChildFailure::Cause;

Child::Child(ChildProgram program, ChildOptions options) : program_(program), options_(std::move(options)) {}

Child::~Child() = default;

void Child::abort() {
    const std::scoped_lock lock(mutex_);
    aborted_ = true;
    if (process_)
        process_->hangUp();
}

std::string Child::describe() const {
    std::unique_ptr<ChildProcess> process;
    if (const auto failure = start(process, {"--version"}))
        return failure->message;
    const auto deadline = std::chrono::steady_clock::now() + options_.timeLimit;
    std::string line;
    while (const auto byte = process->read(1, deadline)) {
        if (*byte == "\r" || *byte == "\n")
            return line;
        line += *byte;
    }
    return format("the compiler gave no version ({})", process->stop().description);
}

std::optional<ChildFailure> Child::exchange(std::string_view frame,
                                            const std::function<bool(std::string_view)>& accept) {
    if (auto failure = ensureProcess())
        return failure;
    const auto deadline = std::chrono::steady_clock::now() + options_.timeLimit;
    if (process_->write(frame, deadline)) {
        const auto body = wire::readBody([&](std::size_t size) { return process_->read(size, deadline); });
        if (body && accept(*body))
            return std::nullopt;
    }
    return discardProcess();
}

std::optional<ChildFailure> Child::start(std::unique_ptr<ChildProcess>& process,
                                         std::vector<std::string> arguments) const {
    if (!isAvailable())
        return ChildFailure{Cause::NotStarted, format("this build has no {}", program_.name)};
    std::string executable = options_.executable;
    try {
        if (executable.empty())
            executable = siblingExecutablePath(program_.executable);
        arguments.insert(arguments.begin(), executable);
        process = std::make_unique<ChildProcess>(std::move(arguments));
        return std::nullopt;
    } catch (const std::system_error& error) {
        return ChildFailure{Cause::NotStarted,
                            format("the compiler {} could not be started: {}", executable, error.code().message())};
    }
}

std::optional<ChildFailure> Child::ensureProcess() {
    const std::scoped_lock lock(mutex_);
    if (aborted_)
        return abortedFailure();
    if (process_ && process_->isRunning())
        return std::nullopt;

    process_.reset();
    return start(process_, {std::string(wire::memoryLimitOption), std::to_string(options_.memoryLimitMiB << 20)});
}

ChildFailure Child::discardProcess() {
    const std::scoped_lock lock(mutex_);
    const std::unique_ptr<ChildProcess> process = std::move(process_);
    const ChildProcess::Exit exit = process->stop();
    const std::string_view name = program_.name;
    if (aborted_)
        return abortedFailure();
    if (process->timedOut()) {
        const std::chrono::duration<double> seconds = options_.timeLimit;
        return {Cause::TimeLimit, format("{} passed the time limit of {:g} s", name, seconds.count())};
    }
    if (exit.status == wire::outOfMemoryStatus)
        return {Cause::MemoryLimit, format("{} passed the memory limit of {} MiB", name, options_.memoryLimitMiB)};
    if (exit.status == wire::noLibraryStatus)
        return {Cause::NotStarted, format("{} could not be loaded: {}", name, program_.remedy)};
    return {Cause::Crashed, format("{} crashed ({})", name, exit.description)};
}

ChildFailure Child::abortedFailure() const {
    return {Cause::Aborted, format("{} was stopped", program_.name)};
}

} // namespace glslayout

#include "tests/server/posix/served_process.hpp"

#include <array>
#include <csignal>
#include <stdexcept>
#include <utility>

#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

namespace glslayout::test {

Channel::Channel(int descriptor) : descriptor_(descriptor) {
    if (descriptor < 0)
        throw std::runtime_error("cannot open a channel");
}

void Channel::close() {
    if (descriptor_ >= 0)
        ::close(std::exchange(descriptor_, -1));
}

void Channel::write(std::string_view bytes) const {
    if (::write(descriptor_, bytes.data(), bytes.size()) != std::ssize(bytes))
        throw std::runtime_error("cannot write to the server");
}

std::string Channel::read() const {
    constexpr int hangMilliseconds = 60'000;
    pollfd waiting{.fd = descriptor_, .events = POLLIN};
    if (poll(&waiting, 1, hangMilliseconds) != 1)
        throw std::runtime_error("the server hangs");
    std::array<char, 65536> bytes{};
    const ssize_t size = ::read(descriptor_, bytes.data(), bytes.size());
    return {bytes.data(), size > 0 ? static_cast<std::size_t>(size) : 0};
}

Json Channel::readMessage() {
    while (true) {
        if (const auto next = frames_.next())
            return Json::parse(next->text);
        const std::string bytes = read();
        if (bytes.empty())
            return {};
        frames_.feed(bytes);
    }
}

ServedProcess::ServedProcess(const std::function<int()>& serve, int input, int output) {
    std::array<int, 2> ends{};
    id_ = pipe(ends.data()) == 0 ? fork() : -1;
    if (id_ < 0)
        throw std::runtime_error("cannot start a process");
    if (id_ == 0) {
        dup2(input, STDIN_FILENO);
        dup2(output, STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        for (int other = STDERR_FILENO + 1; other < FD_SETSIZE; ++other)
            ::close(other);
        _exit(serve());
    }
    ::close(ends[1]);
    errors_.emplace(ends[0]);
}

ServedProcess::~ServedProcess() {
    if (running_)
        stop(SIGKILL);
}

int ServedProcess::wait() {
    // Its standard error ends when it does, and reading that cannot hang for ever.
    while (!readError().empty()) {
    }
    return stop(0);
}

int ServedProcess::stop(int signal) {
    int status = 0;
    kill(id_, signal);
    waitpid(id_, &status, 0);
    running_ = false;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

} // namespace glslayout::test

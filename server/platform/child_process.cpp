#include "server/platform/child_process.hpp"

#include <asio/io_context.hpp>
#include <asio/local/stream_protocol.hpp>
#include <asio/read.hpp>
#include <asio/write.hpp>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char** environ; // NOLINT(readability-redundant-declaration): not every system's headers declare it.

namespace glslayout {
namespace {

// A socket rather than pipes, because asio writes to one without raising SIGPIPE.
using Socket = asio::local::stream_protocol::socket;

/// Unlike `asio::local::connect_pair`, keeps the ends from programs that other threads start meanwhile.
void connectPrivately(Socket& ours, Socket& theirs) {
#ifdef SOCK_CLOEXEC
    constexpr int type = SOCK_STREAM | SOCK_CLOEXEC;
#else
    constexpr int type = SOCK_STREAM;
#endif
    int ends[2];
    if (::socketpair(AF_UNIX, type, 0, ends) != 0)
        throw std::system_error(errno, std::generic_category());
    ours.assign({}, ends[0]);
    theirs.assign({}, ends[1]);
#ifdef SO_NOSIGPIPE
    const int on = 1;
    ::setsockopt(ends[0], SOL_SOCKET, SO_NOSIGPIPE, &on, sizeof on);
#endif
}

pid_t spawn(std::vector<std::string>& command, int channel) {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& argument : command)
        arguments.push_back(argument.data());
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, channel, STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, channel, STDOUT_FILENO);
    pid_t pid = 0;
    const int error = ::posix_spawn(&pid, arguments.front(), &actions, nullptr, arguments.data(), environ);
    ::posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        throw std::system_error(error, std::generic_category());
    return pid;
}

ChildProcess::Exit describeExit(int status) {
    if (WIFEXITED(status))
        return {WEXITSTATUS(status), "exit status " + std::to_string(WEXITSTATUS(status))};
    return {std::nullopt, ::strsignal(WTERMSIG(status))};
}

} // namespace

struct ChildProcess::State {
    asio::io_context context{1};
    Socket socket{context};
    pid_t pid = 0;
    std::optional<Exit> exit;
    bool timedOut = false;

    /// Runs the operation that `start` begins. Past the deadline it stays pending, and is never run again.
    bool complete(Deadline deadline, auto start) {
        std::optional<asio::error_code> outcome;
        start([&outcome](asio::error_code error, std::size_t) { outcome = error; });
        context.restart();
        context.run_until(deadline);
        timedOut = !outcome;
        return outcome && !*outcome;
    }

    void collectExit(int waitOptions) {
        while (!exit) {
            int status = 0;
            const pid_t ended = ::waitpid(pid, &status, waitOptions);
            if (ended == 0)
                return;
            if (ended == pid)
                exit = describeExit(status);
            else if (errno != EINTR) // The system keeps no status while SIGCHLD is ignored.
                exit = Exit{std::nullopt, "cause unknown"};
        }
    }
};

ChildProcess::ChildProcess(std::vector<std::string> command) : state_(std::make_unique<State>()) {
    Socket theirs(state_->context);
    connectPrivately(state_->socket, theirs);
    state_->pid = spawn(command, theirs.native_handle());
}

ChildProcess::~ChildProcess() {
    stop();
}

bool ChildProcess::write(std::string_view bytes, Deadline deadline) {
    return state_->complete(deadline, [&](auto done) { asio::async_write(state_->socket, asio::buffer(bytes), done); });
}

std::optional<std::string> ChildProcess::read(std::size_t size, Deadline deadline) {
    std::string bytes(size, '\0');
    if (!state_->complete(deadline, [&](auto done) { asio::async_read(state_->socket, asio::buffer(bytes), done); }))
        return std::nullopt;
    return bytes;
}

bool ChildProcess::timedOut() const {
    return state_->timedOut;
}

void ChildProcess::hangUp() {
    ::shutdown(state_->socket.native_handle(), SHUT_RDWR);
}

bool ChildProcess::isRunning() {
    state_->collectExit(WNOHANG);
    return !state_->exit;
}

ChildProcess::Exit ChildProcess::stop() {
    if (isRunning())
        ::kill(state_->pid, SIGKILL);
    state_->collectExit(0);
    return state_->exit.value_or(Exit{});
}

} // namespace glslayout

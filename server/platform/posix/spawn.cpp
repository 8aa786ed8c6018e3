#include "server/platform/spawn.hpp"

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

/// Gives the child's end. Unlike `asio::local::connect_pair`, it keeps the ends from programs that other threads start
/// meanwhile.
ChildChannel openChannel(ChildChannel& ours) {
#ifdef SOCK_CLOEXEC
    constexpr int type = SOCK_STREAM | SOCK_CLOEXEC;
#else
    constexpr int type = SOCK_STREAM;
#endif
    int ends[2];
    if (::socketpair(AF_UNIX, type, 0, ends) != 0)
        throw std::system_error(errno, std::generic_category());
    ours.assign({}, ends[0]);
#ifdef SO_NOSIGPIPE
    const int on = 1;
    ::setsockopt(ends[0], SOL_SOCKET, SO_NOSIGPIPE, &on, sizeof on);
#endif
    return {ours.get_executor(), {}, ends[1]};
}

std::optional<ChildProcess::Exit> waitFor(pid_t child, int options) {
    int status = 0;
    pid_t ended = 0;
    do {
        ended = ::waitpid(child, &status, options);
    } while (ended < 0 && errno == EINTR);
    if (ended == 0)
        return std::nullopt;
    if (ended < 0) // The system keeps no status while SIGCHLD is ignored.
        return ChildProcess::Exit{std::nullopt, "cause unknown"};
    if (WIFEXITED(status))
        return ChildProcess::Exit{WEXITSTATUS(status), "exit status " + std::to_string(WEXITSTATUS(status))};
    return ChildProcess::Exit{std::nullopt, ::strsignal(WTERMSIG(status))};
}

} // namespace

ChildId spawn(std::vector<std::string> command, ChildChannel& input, ChildChannel& output) {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& argument : command)
        arguments.push_back(argument.data());
    arguments.push_back(nullptr);

    // Some systems tell of a missing program only by the child's status, which would pass for a missing library.
    if (::access(arguments.front(), X_OK) != 0)
        throw std::system_error(errno, std::generic_category());

    ChildChannel theirInput = openChannel(input);
    ChildChannel theirOutput = openChannel(output);
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, theirInput.native_handle(), STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, theirOutput.native_handle(), STDOUT_FILENO);
    pid_t pid = 0;
    const int error = ::posix_spawn(&pid, arguments.front(), &actions, nullptr, arguments.data(), environ);
    ::posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        throw std::system_error(error, std::generic_category());
    return pid;
}

void disconnect(ChildChannel& channel) {
    ::shutdown(channel.native_handle(), SHUT_RDWR);
}

std::optional<ChildProcess::Exit> collectExit(ChildId child) {
    return waitFor(child, WNOHANG);
}

ChildProcess::Exit killAndCollectExit(ChildId child) {
    ::kill(child, SIGKILL);
    return *waitFor(child, 0);
}

} // namespace glslayout

#include "server/platform/child_setup.hpp"

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <vector>

#include <poll.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

namespace glslayout {
namespace {

/// A client's socket that stayed open here would never be seen to close.
void closeInheritedDescriptors() {
    std::vector<int> descriptors;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator("/dev/fd", ignored))
        descriptors.push_back(std::stoi(entry.path().filename().string()));
    for (const int descriptor : descriptors) {
        if (descriptor > STDERR_FILENO)
            ::close(descriptor);
    }
}

void lowerLimit(int resource, rlim_t value) {
    rlimit limit{};
    ::getrlimit(resource, &limit);
    limit.rlim_cur = std::min(limit.rlim_cur, value);
    ::setrlimit(resource, &limit);
}

void lowerPriority() {
    constexpr int step = 5;
    ::setpriority(PRIO_PROCESS, 0, ::getpriority(PRIO_PROCESS, 0) + step);
}

void exitIfInputHungUp(int /*signal*/) {
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    if (::poll(&input, 1, 0) > 0 && (input.revents & POLLHUP) != 0)
        ::_exit(EXIT_FAILURE);
}

/// An idle child sees its input end. A busy one looks on a timer that counts processor time, and so costs nothing
/// while idle. Linux's parent-death signal would not do: it fires when the thread that started us ends.
void exitWithParent() {
    struct sigaction action{};
    action.sa_handler = exitIfInputHungUp;
    action.sa_flags = SA_RESTART;
    ::sigaction(SIGVTALRM, &action, nullptr);

    sigset_t none;
    sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);

    constexpr timeval interval{.tv_sec = 0, .tv_usec = 50'000};
    constexpr itimerval timer{.it_interval = interval, .it_value = interval};
    ::setitimer(ITIMER_VIRTUAL, &timer, nullptr);
}

} // namespace

void setUpChildProcess(std::size_t memoryLimit) {
    closeInheritedDescriptors();
    lowerLimit(RLIMIT_CORE, 0);
    if (canLimitMemory)
        lowerLimit(RLIMIT_AS, memoryLimit);
    lowerPriority();
    exitWithParent();
}

std::FILE* takeStandardOutput() {
    std::FILE* output = ::fdopen(::dup(STDOUT_FILENO), "wb");
    return std::freopen("/dev/null", "w", stdout) ? output : nullptr;
}

} // namespace glslayout

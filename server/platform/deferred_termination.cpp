#include "server/platform/deferred_termination.hpp"

#include <atomic>
#include <csignal>

namespace glslayout {
namespace {

#ifdef _WIN32
constexpr int endingSignals[] = {SIGINT, SIGTERM, SIGBREAK};
#else
constexpr int endingSignals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ};
#endif

std::mutex turns;
std::atomic<int> deferred = 0;

// A handler, since blocking a signal on one thread would only send it to another.
void defer(int signal) {
    // Windows resets a handler before it calls it.
    std::signal(signal, defer);
    deferred = signal;
}

} // namespace

DeferredTermination::DeferredTermination() : turn_(turns) {
    for (const int signal : endingSignals)
        previous_.emplace_back(signal, std::signal(signal, defer));
}

DeferredTermination::~DeferredTermination() {
    for (const auto& [signal, handler] : previous_)
        std::signal(signal, handler);
    if (const int signal = deferred.exchange(0))
        std::raise(signal);
}

} // namespace glslayout

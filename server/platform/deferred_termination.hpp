#pragma once

#include <mutex>
#include <vector>

namespace glslayout {

/// While this lives, a signal that would end the process, such as Ctrl+C or SIGTERM, waits. It takes effect when this
/// goes. Another thread that makes one waits for its turn.
class DeferredTermination {
public:
    DeferredTermination();
    DeferredTermination(const DeferredTermination&) = delete;
    DeferredTermination& operator=(const DeferredTermination&) = delete;
    ~DeferredTermination();

private:
    using Handler = void (*)(int);

    std::scoped_lock<std::mutex> turn_;
    std::vector<std::pair<int, Handler>> previous_;
};

} // namespace glslayout

#include "server/platform/child_process.hpp"

#include "server/platform/spawn.hpp"

#include <asio/io_context.hpp>
#include <asio/read.hpp>
#include <asio/write.hpp>

#include <atomic>
#include <thread>

namespace glslayout {

struct ChildProcess::State {
    asio::io_context context{1};
    ChildChannel input{context};
    ChildChannel output{context};
    ChildId id{};
    std::optional<Exit> exit;
    bool timedOut = false;
    bool hasClosedItsEnd = false;
    std::atomic<bool> isHungUp = false;

    /// Runs the operation that `start` begins on `channel`.
    bool complete(ChildChannel& channel, Deadline deadline, auto start) {
        std::optional<asio::error_code> outcome;
        start([&outcome](asio::error_code error, std::size_t) { outcome = error; });
        context.restart();
        context.run_until(deadline);
        timedOut = !outcome;
        // Until the operation ends, the system may use its buffer.
        if (timedOut) {
            disconnect(channel);
            context.run();
            return false;
        }
        hasClosedItsEnd = *outcome && !isHungUp;
        return !*outcome;
    }
};

ChildProcess::ChildProcess(std::vector<std::string> command) : state_(std::make_unique<State>()) {
    state_->id = spawn(std::move(command), state_->input, state_->output);
}

ChildProcess::~ChildProcess() {
    stop();
}

bool ChildProcess::write(std::string_view bytes, Deadline deadline) {
    ChildChannel& input = state_->input;
    return state_->complete(input, deadline, [&](auto done) { asio::async_write(input, asio::buffer(bytes), done); });
}

std::optional<std::string> ChildProcess::read(std::size_t size, Deadline deadline) {
    ChildChannel& output = state_->output;
    std::string bytes(size, '\0');
    if (!state_->complete(output, deadline, [&](auto done) { asio::async_read(output, asio::buffer(bytes), done); }))
        return std::nullopt;
    return bytes;
}

bool ChildProcess::readSome(std::string& bytes, Deadline deadline) {
    ChildChannel& output = state_->output;
    return state_->complete(output, deadline, [&](auto done) {
        asio::async_read(output, asio::dynamic_buffer(bytes), asio::transfer_at_least(1), done);
    });
}

bool ChildProcess::timedOut() const {
    return state_->timedOut;
}

void ChildProcess::hangUp() {
    state_->isHungUp = true;
    disconnect(state_->input);
    disconnect(state_->output);
}

bool ChildProcess::isRunning() {
    if (!state_->exit)
        state_->exit = collectExit(state_->id);
    return !state_->exit;
}

ChildProcess::Exit ChildProcess::stop() {
    using namespace std::chrono_literals;
    // An exiting child's streams close first, and to kill it then would lose its status.
    const Deadline lastChance = std::chrono::steady_clock::now() + 2s;
    while (state_->hasClosedItsEnd && isRunning() && std::chrono::steady_clock::now() < lastChance)
        std::this_thread::sleep_for(1ms);
    if (isRunning())
        state_->exit = killAndCollectExit(state_->id);
    return *state_->exit;
}

} // namespace glslayout

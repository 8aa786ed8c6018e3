#pragma once

#include <functional>
#include <string_view>

namespace glslayout::lsp {

/// A two-way stream of bytes to one client.
class Transport {
public:
    /// Never called from within `send`, nor after `close`.
    class Receiver {
    public:
        virtual void receive(std::string_view bytes) = 0;
        /// All that has arrived has been received, or else a long run of it.
        virtual void caughtUp() = 0;
        /// Nothing more will be received. `fault` is empty at an orderly end of input.
        virtual void ended(std::string_view fault) = 0;

    protected:
        ~Receiver() = default;
    };

    virtual ~Transport() = default;

    virtual void start(Receiver& receiver) = 0;
    /// Never blocks: what cannot be written at once is queued.
    virtual void send(std::string_view bytes) = 0;
    /// Stops reading, and calls `done` once the queue is written or given up.
    virtual void close(std::function<void()> done) = 0;
};

} // namespace glslayout::lsp

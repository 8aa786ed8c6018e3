#pragma once

#include "protocol/framing.hpp"
#include "protocol/json/json.hpp"
#include "protocol/transport.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace glslayout::test {

/// A framed request. `params` is JSON text.
std::string request(int id, std::string_view method, std::string_view params = "{}");
/// A framed notification.
std::string notification(std::string_view method, std::string_view params = "{}");

/// The client's end of a connection, in memory: give it to `lsp::Connection` as the transport.
class MemoryClient final : public lsp::Transport {
public:
    /// Delivers bytes as one burst, after which the connection is idle.
    void write(std::string_view bytes);
    void hangUp();
    /// The messages that the server has sent since the last call.
    std::vector<Json> read();
    /// Sends a request and returns the whole reply, or a missing value if there is none yet. Other messages are kept
    /// for `read`.
    Json call(std::string_view method, std::string_view params = "{}");

    void start(Receiver& receiver) override { receiver_ = &receiver; }
    void send(std::string_view bytes) override;
    void close(std::function<void()> done) override;

private:
    Receiver* receiver_ = nullptr;
    lsp::FrameReader frames_;
    std::vector<Json> unread_;
    int lastId_ = 1000;
};

} // namespace glslayout::test

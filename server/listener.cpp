#include "server/listener.hpp"

#include "protocol/stream_transport.hpp"
#include "server/log.hpp"
#include "server/platform/system.hpp"

#include <asio/generic/stream_protocol.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/local/stream_protocol.hpp>
#include <asio/signal_set.hpp>

#include <charconv>
#include <csignal>
#include <filesystem>
#include <optional>
#include <stdexcept>

namespace glslayout {
namespace {

namespace fs = std::filesystem;
using Socket = asio::generic::stream_protocol::socket;
using Acceptor = asio::basic_socket_acceptor<asio::generic::stream_protocol>;

std::optional<std::string> socketPath(std::string_view address) {
    constexpr std::string_view prefix = "unix:";
    if (address.starts_with(prefix) && address != prefix)
        return std::string(address.substr(prefix.size()));
    if (address.find('/') != std::string_view::npos || address.ends_with(".sock"))
        return std::string(address);
    return std::nullopt;
}

/// No name is looked up, since it could lead anywhere.
asio::ip::tcp::endpoint loopbackEndpoint(std::string_view address) {
    const std::size_t colon = address.rfind(':');
    const std::string_view digits = address.substr(colon + 1);
    std::uint16_t port = 0;
    const auto [end, badPort] = std::from_chars(digits.data(), digits.data() + digits.size(), port);
    if (badPort != std::errc() || end != digits.data() + digits.size())
        throw std::runtime_error("expected a port such as 127.0.0.1:7000, or a socket's path such as ./glslayout.sock");

    std::string_view host = colon == std::string_view::npos ? "localhost" : address.substr(0, colon);
    if (host.starts_with('[') && host.ends_with(']'))
        host = host.substr(1, host.size() - 2);
    std::error_code badHost;
    const asio::ip::address ip = asio::ip::make_address(host == "localhost" ? "127.0.0.1" : std::string(host), badHost);
    if (badHost || !ip.is_loopback())
        throw std::runtime_error("only a loopback address, such as 127.0.0.1, is allowed");
    return {ip, port};
}

/// A daemon that was killed leaves its socket behind. Anything else at the path stays, and makes binding fail.
void removeIfStale(asio::io_context& context, const std::string& path) {
    if (!fs::is_socket(fs::symlink_status(path)))
        return;
    std::error_code error;
    std::ignore = Socket(context).connect(asio::local::stream_protocol::endpoint(path), error);
    if (error == asio::error::connection_refused)
        fs::remove(path);
}

} // namespace

class Listener::State {
public:
    State(lsp::EventLoop& loop, Accept accept)
        : loop_(loop), accept_(std::move(accept)), acceptor_(loop.context()), signals_(loop.context(), SIGINT, SIGTERM),
          retry_(loop) {}

    State(const State&) = delete;
    State& operator=(const State&) = delete;

    ~State() {
        std::error_code ignored;
        if (ownsFile_)
            fs::remove(address, ignored);
    }

    void listen(std::string_view wanted) {
        if (const std::optional<std::string> path = socketPath(wanted))
            bindToFile(*path);
        else
            bindToPort(loopbackEndpoint(wanted));
        acceptor_.listen();
        acceptNext();
        signals_.async_wait([&loop = loop_](std::error_code error, int /*signal*/) {
            if (!error)
                loop.stop();
        });
    }

    std::string address;

private:
    void bindToFile(const std::string& path) {
        // There, the file's mode would not keep other users out.
        if (isWindows)
            throw std::runtime_error("on Windows, only a port such as 127.0.0.1:7000 is allowed");
        removeIfStale(loop_.context(), path);
        acceptor_.open(asio::local::stream_protocol());
        acceptor_.bind(asio::local::stream_protocol::endpoint(path));
        address = path;
        ownsFile_ = true;
        // Nobody can connect before `listen`, so the file is never open to others.
        fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write);
    }

    void bindToPort(const asio::ip::tcp::endpoint& endpoint) {
        asio::ip::tcp::acceptor tcp(loop_.context(), endpoint.protocol());
        // On Windows this would allow a port that is taken.
        tcp.set_option(asio::socket_base::reuse_address(!isWindows));
        // Accepted sockets inherit this. Without it, a reply can wait 40 ms behind the message before it.
        tcp.set_option(asio::ip::tcp::no_delay(true));
        tcp.bind(endpoint);
        const std::string host = endpoint.address().to_string();
        address =
            format("{}:{}", endpoint.address().is_v6() ? format("[{}]", host) : host, tcp.local_endpoint().port());
        acceptor_ = std::move(tcp);
    }

    void acceptNext() {
        const auto socket = std::make_shared<Socket>(loop_.context());
        acceptor_.async_accept(*socket, [this, socket](std::error_code error) {
            if (error == asio::error::operation_aborted)
                return;
            if (error) {
                // Most likely out of descriptors, which trying again at once would not cure.
                log(LogLevel::Warning, "cannot accept a connection: {}", error.message());
                retry_.start(std::chrono::seconds(1), [this] { acceptNext(); });
                return;
            }
            acceptNext();
            accept_(std::make_shared<lsp::StreamTransport<Socket>>(loop_, socket, socket));
        });
    }

    lsp::EventLoop& loop_;
    Accept accept_;
    Acceptor acceptor_;
    asio::signal_set signals_;
    lsp::Timer retry_;
    bool ownsFile_ = false;
};

Listener::Listener(lsp::EventLoop& loop, std::string_view address, Accept accept)
    : state_(std::make_unique<State>(loop, std::move(accept))) {
    state_->listen(address);
}

Listener::~Listener() = default;

const std::string& Listener::address() const {
    return state_->address;
}

} // namespace glslayout

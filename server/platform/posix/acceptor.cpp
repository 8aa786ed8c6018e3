#include "server/platform/acceptor.hpp"

#include "analysis/support/format.hpp"
#include "protocol/stream_transport.hpp"
#include "server/platform/posix/port_peer.hpp"

#include <asio/io_context.hpp>
#include <asio/local/stream_protocol.hpp>

#include <charconv>
#include <filesystem>
#include <optional>
#include <stdexcept>

#include <unistd.h>

namespace glslayout {
namespace {

namespace fs = std::filesystem;
using Local = asio::local::stream_protocol;
using Tcp = asio::ip::tcp;

std::optional<std::string> socketPath(std::string_view address) {
    constexpr std::string_view prefix = "unix:";
    if (address.starts_with(prefix) && address != prefix)
        return std::string(address.substr(prefix.size()));
    if (address.find('/') != std::string_view::npos || address.ends_with(".sock"))
        return std::string(address);
    return std::nullopt;
}

/// No name is looked up, since it could lead anywhere.
Tcp::endpoint loopbackEndpoint(std::string_view address) {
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
    std::ignore = Local::socket(context).connect(Local::endpoint(path), error);
    if (error == asio::error::connection_refused)
        fs::remove(path);
}

template <typename Protocol>
class SocketAcceptor : public Acceptor {
protected:
    using Socket = typename Protocol::socket;

    SocketAcceptor(lsp::EventLoop& loop, Handlers handlers)
        : acceptor(loop.context()), loop_(loop), handlers_(std::move(handlers)), retry_(loop) {}

    /// Why a connection is not served, or else nothing.
    virtual std::string refusalOf(Socket& socket) const = 0;

    void acceptNext() {
        const auto socket = std::make_shared<Socket>(loop_.context());
        acceptor.async_accept(*socket, [this, socket](std::error_code error) {
            if (error == asio::error::operation_aborted)
                return;
            if (error) {
                // Most likely out of descriptors, which trying again at once would not cure.
                handlers_.onFault(format("cannot accept a connection: {}", error.message()));
                retry_.start(std::chrono::seconds(1), [this] { acceptNext(); });
                return;
            }
            acceptNext();
            if (const std::string refusal = refusalOf(*socket); !refusal.empty())
                handlers_.onFault(format("refused a connection: {}", refusal));
            else
                handlers_.onClient(std::make_shared<lsp::StreamTransport<Socket>>(loop_, socket, socket));
        });
    }

    typename Protocol::acceptor acceptor;

private:
    lsp::EventLoop& loop_;
    Handlers handlers_;
    lsp::Timer retry_;
};

class FileAcceptor final : public SocketAcceptor<Local> {
public:
    FileAcceptor(lsp::EventLoop& loop, std::string path, Handlers handlers)
        : SocketAcceptor(loop, std::move(handlers)), path_(std::move(path)) {
        removeIfStale(loop.context(), path_);
        acceptor.open();
        acceptor.bind(Local::endpoint(path_));
        // Nobody can connect before `listen`, so the file is never open to others.
        fs::permissions(path_, fs::perms::owner_read | fs::perms::owner_write);
        acceptor.listen();
        acceptNext();
    }

    ~FileAcceptor() override {
        std::error_code ignored;
        fs::remove(path_, ignored);
    }

    std::string address() const override { return path_; }

private:
    /// The file's mode has kept other users out.
    std::string refusalOf(Socket& /*socket*/) const override { return {}; }

    std::string path_;
};

class PortAcceptor final : public SocketAcceptor<Tcp> {
public:
    PortAcceptor(lsp::EventLoop& loop, const Tcp::endpoint& endpoint, Handlers handlers)
        : SocketAcceptor(loop, std::move(handlers)) {
        acceptor.open(endpoint.protocol());
        acceptor.set_option(Tcp::acceptor::reuse_address(true));
        // Accepted sockets inherit this. Without it, a reply can wait 40 ms behind the message before it.
        acceptor.set_option(Tcp::no_delay(true));
        acceptor.bind(endpoint);
        acceptor.listen();
        acceptNext();
    }

    std::string address() const override {
        const Tcp::endpoint endpoint = acceptor.local_endpoint();
        const std::string host = endpoint.address().to_string();
        return format("{}:{}", endpoint.address().is_v6() ? format("[{}]", host) : host, endpoint.port());
    }

private:
    std::string refusalOf(Socket& socket) const override {
        const std::optional<uid_t> user = userOfPeer(socket);
        if (!user)
            return "the system does not say which user made it; a Unix socket needs no such check";
        return *user == ::geteuid() ? "" : format("it is from user {}, and only user {} is served", *user, ::geteuid());
    }
};

} // namespace

std::unique_ptr<Acceptor> acceptOwnUser(lsp::EventLoop& loop, std::string_view address, Acceptor::Handlers handlers) {
    if (std::optional<std::string> path = socketPath(address))
        return std::make_unique<FileAcceptor>(loop, std::move(*path), std::move(handlers));
    if (!canIdentifyPortPeers())
        throw std::runtime_error("on this system, only a socket's path such as ./glslayout.sock keeps other users out");
    return std::make_unique<PortAcceptor>(loop, loopbackEndpoint(address), std::move(handlers));
}

} // namespace glslayout

#include "server/platform/posix/port_peer.hpp"

#ifdef __linux__
#include <asio/generic/datagram_protocol.hpp>

#include <cstring>

#include <linux/inet_diag.h>
#include <linux/netlink.h>
#include <linux/sock_diag.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace glslayout {

#ifdef __linux__

namespace {

template <typename Body>
struct Message {
    nlmsghdr header;
    Body body;
};

void copyAddress(const asio::ip::address& address, void* destination) {
    const auto copy = [&](const auto& bytes) { std::memcpy(destination, bytes.data(), bytes.size()); };
    if (address.is_v4())
        copy(address.to_v4().to_bytes());
    else
        copy(address.to_v6().to_bytes());
}

/// Asks for the socket whose own end is `from`, as sock_diag(7) describes.
Message<inet_diag_req_v2> requestFor(const asio::ip::tcp::endpoint& from, const asio::ip::tcp::endpoint& to) {
    Message<inet_diag_req_v2> request{};
    request.header = {.nlmsg_len = sizeof request, .nlmsg_type = SOCK_DIAG_BY_FAMILY, .nlmsg_flags = NLM_F_REQUEST};
    request.body = {.sdiag_family = static_cast<std::uint8_t>(from.protocol().family()),
                    .sdiag_protocol = IPPROTO_TCP,
                    .idiag_states = ~0U,
                    .id = {.idiag_sport = htons(from.port()),
                           .idiag_dport = htons(to.port()),
                           .idiag_cookie = {INET_DIAG_NOCOOKIE, INET_DIAG_NOCOOKIE}}};
    copyAddress(from.address(), request.body.id.idiag_src);
    copyAddress(to.address(), request.body.id.idiag_dst);
    return request;
}

} // namespace

bool canIdentifyPortPeers() {
    const int kernel = ::socket(AF_NETLINK, SOCK_DGRAM | SOCK_CLOEXEC, NETLINK_SOCK_DIAG);
    return kernel >= 0 && ::close(kernel) == 0;
}

std::optional<uid_t> userOfPeer(asio::ip::tcp::socket& connection) try {
    const auto request = requestFor(connection.remote_endpoint(), connection.local_endpoint());
    asio::generic::datagram_protocol::socket kernel(connection.get_executor(), {AF_NETLINK, NETLINK_SOCK_DIAG});
    // The kernel has answered by the time that `send` returns.
    kernel.non_blocking(true);
    kernel.send(asio::buffer(&request, sizeof request));
    Message<inet_diag_msg> reply{};
    if (kernel.receive(asio::buffer(&reply, sizeof reply)) < sizeof reply ||
        reply.header.nlmsg_type != SOCK_DIAG_BY_FAMILY)
        return std::nullopt;
    // A socket that has been closed has no inode, and may be reported as root's. If the peer is gone altogether, the
    // answer may be about a socket that listens on its port.
    const bool isPeer = reply.body.idiag_inode != 0 && reply.body.id.idiag_dport == request.body.id.idiag_dport;
    return isPeer ? std::optional(reply.body.idiag_uid) : std::nullopt;
} catch (const std::system_error&) {
    return std::nullopt;
}

#else

bool canIdentifyPortPeers() {
    return false;
}

std::optional<uid_t> userOfPeer(asio::ip::tcp::socket& /*connection*/) {
    return std::nullopt;
}

#endif

} // namespace glslayout

#include "server/platform/acceptor.hpp"

#include "analysis/support/format.hpp"
#include "protocol/stream_transport.hpp"
#include "server/platform/windows/pipe_stream.hpp"
#include "server/platform/windows/win32.hpp"

#include <asio/io_context.hpp>
#include <asio/windows/overlapped_ptr.hpp>

#include <algorithm>
#include <stdexcept>

#include <sddl.h>

namespace glslayout {
namespace {

struct LocalFreer {
    void operator()(void* memory) const { LocalFree(memory); }
};
using LocalMemory = std::unique_ptr<void, LocalFreer>;

/// A security descriptor that admits this process's user alone. A pipe's default one lets everyone read.
LocalMemory ownUserOnly() {
    HANDLE token = nullptr;
    win32::check(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token));
    const win32::Handle ownedToken(token);
    struct {
        TOKEN_USER user;
        BYTE sid[SECURITY_MAX_SID_SIZE];
    } information{};
    DWORD size = 0;
    win32::check(GetTokenInformation(token, TokenUser, &information, sizeof information, &size));
    wchar_t* sid = nullptr;
    win32::check(ConvertSidToStringSidW(information.user.User.Sid, &sid));
    const LocalMemory ownedSid(sid);
    const std::wstring text = L"D:P(A;;GA;;;" + std::wstring(sid) + L")";
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    win32::check(
        ConvertStringSecurityDescriptorToSecurityDescriptorW(text.c_str(), SDDL_REVISION_1, &descriptor, nullptr));
    return LocalMemory(descriptor);
}

class PipeAcceptor final : public Acceptor {
public:
    PipeAcceptor(lsp::EventLoop& loop, std::string name, Handlers handlers)
        : loop_(loop), name_(std::move(name)), handlers_(std::move(handlers)), retry_(loop) {
        // With this flag, a name that someone else has taken is refused.
        awaitClient(FILE_FLAG_FIRST_PIPE_INSTANCE);
    }

    std::string address() const override { return name_; }

private:
    /// Each client gets an instance of the pipe to itself.
    void awaitClient(DWORD flags) {
        constexpr DWORD bufferSize = 64 << 10;
        SECURITY_ATTRIBUTES attributes{.nLength = sizeof attributes, .lpSecurityDescriptor = security_.get()};
        win32::Handle pipe = win32::checked(CreateNamedPipeW(
            win32::widen(name_).c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | flags, PIPE_REJECT_REMOTE_CLIENTS,
            PIPE_UNLIMITED_INSTANCES, bufferSize, bufferSize, 0, &attributes));
        const HANDLE handle = pipe.get();
        waiting_ = std::make_shared<PipeStream>(loop_.context(), pipe.release());

        asio::windows::overlapped_ptr connecting(
            loop_.context(), [this, weak = std::weak_ptr(waiting_)](std::error_code error, std::size_t) {
                if (const std::shared_ptr<PipeStream> stream = weak.lock()) {
                    awaitNextClient();
                    if (!error)
                        handlers_.onClient(std::make_shared<lsp::StreamTransport<PipeStream>>(loop_, stream, stream));
                }
            });
        const DWORD status = ConnectNamedPipe(handle, connecting.get()) ? ERROR_IO_PENDING : GetLastError();
        if (status == ERROR_IO_PENDING)
            connecting.release();
        else
            connecting.complete({status == ERROR_PIPE_CONNECTED ? 0 : static_cast<int>(status), std::system_category()},
                                0);
    }

    /// If this fails, `waiting_` keeps the last instance open, so that nobody else can take the name meanwhile.
    void awaitNextClient() {
        try {
            awaitClient(0);
        } catch (const std::system_error& error) {
            handlers_.onFault(format("cannot accept a connection: {}", error.code().message()));
            retry_.start(std::chrono::seconds(1), [this] { awaitNextClient(); });
        }
    }

    lsp::EventLoop& loop_;
    std::string name_;
    Handlers handlers_;
    LocalMemory security_ = ownUserOnly();
    std::shared_ptr<PipeStream> waiting_;
    lsp::Timer retry_;
};

} // namespace

std::unique_ptr<Acceptor> acceptOwnUser(lsp::EventLoop& loop, std::string_view address, Acceptor::Handlers handlers) {
    std::string name(address);
    std::ranges::replace(name, '/', '\\');
    // Windows does not say which user is at the other end of a port, and a socket file has no mode there.
    if (!name.starts_with(R"(\\.\pipe\)"))
        throw std::runtime_error(R"(on Windows, only a named pipe such as \\.\pipe\glslayout keeps other users out)");
    return std::make_unique<PipeAcceptor>(loop, std::move(name), std::move(handlers));
}

} // namespace glslayout

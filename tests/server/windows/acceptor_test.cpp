#include "server/platform/acceptor.hpp"

#include "analysis/support/format.hpp"
#include "server/platform/windows/win32.hpp"
#include "tests/support/catch.hpp"

#include <future>
#include <list>

namespace glslayout::test {
namespace {

struct Echo final : lsp::Transport::Receiver {
    explicit Echo(std::shared_ptr<lsp::Transport> given) : transport(std::move(given)) { transport->start(*this); }

    void receive(std::string_view bytes) override { transport->send(bytes); }
    void caughtUp() override {}
    void ended(std::string_view /*fault*/) override {}

    std::shared_ptr<lsp::Transport> transport;
};

win32::Handle connectTo(const std::string& name) {
    const std::wstring wide = win32::widen(name);
    WaitNamedPipeW(wide.c_str(), 60'000);
    return win32::own(CreateFileW(wide.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, OPEN_EXISTING, 0, nullptr));
}

bool echoes(const win32::Handle& pipe, const std::string& text) {
    DWORD size = 0;
    WriteFile(pipe.get(), text.data(), static_cast<DWORD>(text.size()), &size, nullptr);
    std::string answer(text.size(), '\0');
    for (std::size_t at = 0; at < text.size(); at += size) {
        if (!ReadFile(pipe.get(), &answer[at], static_cast<DWORD>(text.size() - at), &size, nullptr))
            return false;
    }
    return answer == text;
}

} // namespace

TEST_CASE("a named pipe serves several clients, and goes on when one leaves") {
    const std::string name = format("//./pipe/glslayout-test-{}", GetCurrentProcessId());
    lsp::EventLoop loop;
    std::list<Echo> sessions;
    const auto acceptor = acceptOwnUser(loop, name, {[&](auto transport) { sessions.emplace_back(transport); }, {}});

    auto clients = std::async(std::launch::async, [&] {
        win32::Handle first = connectTo(acceptor->address());
        const win32::Handle second = connectTo(acceptor->address());
        const bool servesBoth = echoes(first, "one") && echoes(second, std::string(300'000, 'x'));
        first.reset();
        const bool goesOn = echoes(second, "two");
        loop.post([&] { loop.stop(); });
        return servesBoth && goesOn;
    });
    loop.run();
    CHECK(clients.get());
}

} // namespace glslayout::test

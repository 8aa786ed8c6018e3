#include "server/serve.hpp"

#include "server/features/features.hpp"
#include "server/log.hpp"
#include "server/platform/posix/port_peer.hpp"
#include "tests/server/posix/served_process.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/memory_client.hpp"

#include <array>
#include <csignal>
#include <filesystem>

#include <arpa/inet.h>
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace glslayout;
using namespace glslayout::test;
namespace fs = std::filesystem;

namespace {

struct CountingSession : Session {
    explicit CountingSession(lsp::Connection& connection) {
        connection.router.request<lsp::NoParams>("initialize", [](lsp::NoParams) { return nullptr; });
        connection.router.request<lsp::NoParams>("count", [this](lsp::NoParams) { return ++count; });
        connection.router.request<std::vector<std::size_t>>(
            "text", [](const std::vector<std::size_t>& size) { return std::string(size.at(0), 'x'); });
        connection.router.notification<lsp::NoParams>("edit", [this](lsp::NoParams) { edited = true; });
        connection.onIdle = [this, &connection] {
            if (std::exchange(edited, false))
                connection.notify("analysed", nullptr);
        };
    }

    int count = 0;
    bool edited = false;
};

std::unique_ptr<Session> makeSession(lsp::Connection& connection, lsp::EventLoop& /*loop*/) {
    return std::make_unique<CountingSession>(connection);
}

int stdio() {
    return serveStdio(makeSession);
}

std::function<int()> listening(const std::string& address) {
    return [address] { return serveListening(address, makeSession); };
}

/// Two connected descriptors: `server` reads what `client` writes, and for sockets the other way too.
struct Link {
    explicit Link(bool sockets) : Link(open(sockets)) {}
    explicit Link(std::array<int, 2> ends) : server(ends[0]), client(ends[1]) {}

    static std::array<int, 2> open(bool sockets) {
        std::array<int, 2> ends{};
        REQUIRE((sockets ? socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) : pipe(ends.data())) == 0);
        return ends;
    }

    Channel server;
    Channel client;
};

/// A server whose input and output share one socket, as they do under editors.
struct Editor : Link {
    Editor() : Link(true), process(stdio, server.descriptor(), server.descriptor()) {}

    ServedProcess process;
};

struct Folder {
    Folder() { REQUIRE(mkdtemp(path.data()) != nullptr); }
    ~Folder() { fs::remove_all(path); }

    std::string path = fs::temp_directory_path() / "glslayout-XXXXXX";
};

int connectTo(const auto& address, int family) {
    const int descriptor = socket(family, SOCK_STREAM, 0);
    REQUIRE(connect(descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0);
    return descriptor;
}

int connectToFile(const std::string& path) {
    sockaddr_un address{.sun_family = AF_UNIX};
    path.copy(address.sun_path, sizeof address.sun_path - 1);
    return connectTo(address, AF_UNIX);
}

/// `line` is the one in which a daemon names its address.
sockaddr_in portNamedIn(const std::string& line) {
    REQUIRE_THAT(line, StartsWith("glslayout: listening on 127.0.0.1:"));
    const auto port = static_cast<std::uint16_t>(std::stoi(line.substr(line.rfind(':') + 1)));
    return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

void needsPorts() {
    if (!canIdentifyPortPeers())
        SKIP("this system offers no port");
}

std::string call(Channel& channel, std::string_view method, std::string_view params = "{}") {
    channel.write(request(1, method, params));
    return channel.readMessage()["result"].dump();
}

const std::string opening = request(1, "initialize");
const std::string closing = request(3, "shutdown") + notification("exit");

} // namespace

TEST_CASE("stdio serves pipes, and ends with its input") {
    Link input(false);
    Link output(false);
    ServedProcess process(stdio, input.server.descriptor(), output.client.descriptor());
    input.client.write(opening + notification("edit") + request(2, "count"));
    CHECK(output.server.readMessage()["id"].dump() == "1");
    CHECK(output.server.readMessage()["result"].dump() == "1");
    CHECK(output.server.readMessage()["method"].as<std::string>() == "analysed");

    const bool shutsDown = GENERATE(true, false);
    if (shutsDown)
        input.client.write(request(3, "shutdown"));
    input.client.close();
    CHECK(process.wait() == (shutsDown ? 0 : 1));
}

TEST_CASE("stdio serves files, and does idle work though their input never pauses") {
    const Folder folder;
    const auto openFile = [&](const char* name) { return open((folder.path + name).c_str(), O_RDWR | O_CREAT, 0600); };
    const std::string flood = notification("other", '"' + std::string(2000000, 'x') + '"');
    Channel(openFile("/in")).write(opening + notification("edit") + flood + request(2, "text", "[3]") + closing);
    const Channel input(openFile("/in"));
    const Channel output(openFile("/out"));
    CHECK(ServedProcess(stdio, input.descriptor(), output.descriptor()).wait() == 0);
    CHECK_THAT(Channel(openFile("/out")).read(),
               ContainsSubstring(R"("id":2,"result":"xxx")") && ContainsSubstring("analysed"));
}

TEST_CASE_METHOD(Editor, "replies larger than the socket's buffer are all written before exit") {
    client.write(opening + request(2, "text", "[3000000]") + closing);
    client.readMessage();
    CHECK(client.readMessage()["result"].string().size() == 3000000);
    CHECK(client.readMessage()["id"].dump() == "3");
    CHECK(process.wait() == 0);
    CHECK((fcntl(server.descriptor(), F_GETFL) & O_NONBLOCK) == 0);
}

TEST_CASE_METHOD(Editor, "a client that stops reading is dropped") {
    client.write(opening + request(2, "text", "[35000000]") + request(3, "text", "[35000000]") + request(4, "count"));
    CHECK_THAT(process.readError(), ContainsSubstring("stopped reading"));
    CHECK(process.wait() == 1);
}

TEST_CASE("a client that closes its reading end does not kill the server by a signal") {
    Link input(false);
    Link output(false);
    ServedProcess process(stdio, input.server.descriptor(), output.client.descriptor());
    input.client.write(opening);
    output.server.readMessage();
    output.server.close();
    input.client.write(request(2, "count"));
    CHECK(process.wait() == 1);
}

TEST_CASE_METHOD(Editor, "the server ends when the client's process is gone") {
    ServedProcess parent(pause);
    call(client, "initialize", format(R"({{"processId": {}}})", parent.id()));
    CHECK(call(client, "count") == "1");
    parent.stop(SIGKILL);
    CHECK(process.wait() == 1);
}

TEST_CASE("a daemon keeps its clients apart, on a socket that only its owner can use") {
    const Folder folder;
    const std::string path = folder.path + "/s";
    ServedProcess daemon(listening(path));
    REQUIRE(daemon.readError() == "glslayout: listening on " + path + "\n");
    CHECK(fs::status(path).permissions() == (fs::perms::owner_read | fs::perms::owner_write));

    Channel first(connectToFile(path));
    Channel second(connectToFile(path));
    call(first, "initialize");
    call(second, "initialize");
    CHECK(call(first, "count") == "1");
    CHECK(call(first, "count") == "2");
    first.write(notification("exit"));
    CHECK(first.read().empty());

    const Channel stranger(connectToFile(path));
    stranger.write("POST / HTTP/1.1\r\n" + opening);
    CHECK(stranger.read().empty());
    Channel(connectToFile(path)).write(opening + request(2, "text", "[3000000]"));

    CHECK(call(second, "count") == "1");
    CHECK(daemon.stop(SIGTERM) == 0);
    CHECK_FALSE(fs::exists(path));
}

TEST_CASE("one client's unsaved text, settings and faults never reach another") {
    const Folder folder;
    const std::string path = folder.path + "/s";
    Channel(creat((folder.path + "/a.comp").c_str(), 0600)).write("buffer B { float z, a[1], y; };");
    ServedProcess daemon([&] { return serveListening(path, makeLanguageServer); });
    daemon.readError();
    const std::string document = format(R"("textDocument": {{"uri": "file://{}/a.comp")", folder.path);
    const auto hover = [&](Channel& client) {
        client.write(request(2, "textDocument/hover",
                             format(R"({{{}}}, "position": {{"line": 0, "character": 26}}}})", document)));
        Json message = client.readMessage();
        while (message["method"].hasValue())
            message = client.readMessage();
        return message.dump();
    };
    Channel first(connectToFile(path));
    Channel second(connectToFile(path));
    call(first, "initialize", R"({"initializationOptions": {"settings": {"defines": {"float": "vec2"}}}})");
    call(second, "initialize");
    first.write(notification("textDocument/didOpen",
                             format(R"({{{}, "text": "buffer B {{ float z, a[3], y; }};"}}}})", document)));
    CHECK_THAT(hover(first), ContainsSubstring("offset 32 "));
    CHECK_THAT(hover(second), ContainsSubstring("offset 8 "));

    first.write(lsp::frame("{") + "Content-Length: 100\r\n\r\n{");
    first.close();
    CHECK_THAT(hover(second), ContainsSubstring("offset 8 "));
    CHECK(daemon.stop(SIGTERM) == 0);
}

TEST_CASE("a daemon replaces a stale socket, but no live one and no other file") {
    const Folder folder;
    const std::string path = folder.path + "/s";
    ServedProcess first(listening(path));
    first.readError();
    CHECK(ServedProcess(listening(path)).wait() == 2);
    first.stop(SIGKILL);
    REQUIRE(fs::is_socket(path));
    CHECK_THAT(ServedProcess(listening("unix:" + path)).readError(), StartsWith("glslayout: listening"));

    const std::string notes = folder.path + "/notes";
    Channel(creat(notes.c_str(), 0600)).write("text");
    CHECK(ServedProcess(listening(notes)).wait() == 2);
    CHECK(fs::file_size(notes) == 4);
}

TEST_CASE("a daemon serves a loopback port") {
    needsPorts();
    const ServedProcess daemon(listening(GENERATE("0", "localhost:0", "127.0.0.1:0")));
    Channel client(connectTo(portNamedIn(daemon.readError()), AF_INET));
    call(client, "initialize");
    CHECK(call(client, "count") == "1");
}

TEST_CASE("a daemon's port refuses another user, and goes on serving its owner") {
    needsPorts();
    if (geteuid() != 0)
        SKIP("only root can run a client as another user");
    const ServedProcess daemon(listening("127.0.0.1:0"));
    const sockaddr_in address = portNamedIn(daemon.readError());

    enum Outcome : std::uint8_t { Refused, Answered, NotConnected, NotTried };
    const auto connectAsNobody = [&] {
        constexpr uid_t nobody = 65534;
        if (setuid(nobody) != 0)
            return NotTried;
        const Channel client(socket(AF_INET, SOCK_STREAM, 0));
        if (connect(client.descriptor(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
            return NotConnected;
        client.write(opening);
        return client.read().empty() ? Refused : Answered;
    };
    const int outcome = ServedProcess(connectAsNobody).wait();
    if (outcome == NotTried)
        SKIP("this container has no other user");
    REQUIRE(outcome == Refused);
    CHECK_THAT(daemon.readError(), ContainsSubstring("refused a connection: it is from user 65534"));

    Channel owner(connectTo(address, AF_INET));
    call(owner, "initialize");
    CHECK(call(owner, "count") == "1");
}

TEST_CASE("a daemon's port refuses a client that has closed its socket, whose user is no longer known") {
    needsPorts();
    const ServedProcess daemon(listening("127.0.0.1:0"));
    const sockaddr_in address = portNamedIn(daemon.readError());
    kill(daemon.id(), SIGSTOP);
    waitpid(daemon.id(), nullptr, WUNTRACED);
    Channel(connectTo(address, AF_INET)).write(opening);
    kill(daemon.id(), SIGCONT);
    CHECK_THAT(daemon.readError(), ContainsSubstring("does not say which user"));
}

TEST_CASE("any other address is refused in one line") {
    const std::string address = GENERATE("0.0.0.0:0", "[::]:0", "name.invalid:0", ":0", "127.0.0.1", "65536", "");
    ServedProcess daemon(listening(address));
    const std::string line = daemon.readError();
    REQUIRE_THAT(line, StartsWith("glslayout: cannot listen on " + address + ": "));
    CHECK(line.find('\n') == line.size() - 1);
    CHECK(daemon.wait() == 2);
}

TEST_CASE("the log holds the chosen levels, one line for each message") {
    const Folder folder;
    const std::string path = folder.path + "/log";
    ServedProcess process([&] {
        configureLog(LogLevel::Info, path);
        log(LogLevel::Debug, "hidden");
        log(LogLevel::Info, "opened {}", "a\n\x1b[31m{}");
        return 0;
    });
    CHECK(process.readError().empty());
    const std::string text = Channel(open(path.c_str(), O_RDONLY)).read();
    CHECK_THAT(text, EndsWith("[info] opened a\\x0a\\x1b[31m{}\n"));
    CHECK_THAT(text, !ContainsSubstring("hidden"));
}

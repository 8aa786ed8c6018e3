// The built program, started as an editor starts it.

#include "analysis/support/format.hpp"
#include "protocol/json/json_writer.hpp"
#include "protocol/uri.hpp"
#include "server/platform/child_process.hpp"
#include "tests/server/stand_in.hpp"
#include "tests/support/memory_client.hpp"
#include "tests/support/project.hpp"

#include <algorithm>

namespace glslayout::test {
namespace {

class Server {
public:
    ChildProcess process{{siblingExecutablePath("glslayout"), "--stdio"}};
    std::vector<std::string> received;

    void send(std::string_view bytes) { REQUIRE(process.write(bytes, deadline_)); }

    /// The first message, earlier or still to come, that holds `piece`.
    std::string messageWith(std::string_view piece) {
        for (std::size_t i = 0;; ++i) {
            if (i == received.size())
                receive();
            if (received[i].find(piece) != std::string::npos)
                return received[i];
        }
    }

private:
    void receive() {
        auto message = frames_.next();
        for (; !message; message = frames_.next())
            frames_.feed(process.read(1, deadline_).value());
        received.emplace_back(message->text);
    }

    ChildProcess::Deadline deadline_ = std::chrono::steady_clock::now() + patience;
    lsp::FrameReader frames_;
};

std::string didOpen(const std::string& uri, const std::string& text) {
    return notification("textDocument/didOpen",
                        format(R"({{"textDocument": {{"uri": "{}", "text": {}}}}})", uri, quoteJson(text)));
}

} // namespace

TEST_CASE("the program gives a hover and a diagnostic over its standard streams") {
    const Project project(Files{{"größe 色/types.glsl", "#define T vec3\r\n"}});
    const std::string uri = lsp::uriOfPath(project.path("größe 色/a.comp"));
    const std::string moreThanOneRead = "//" + std::string(200'000, 'x');
    const std::string text = "#version 460\r\n#include \"types.glsl\"\r\n#include \"gone.glsl\"\r\n"
                             "layout(binding = 0) buffer B { T a; float z; };\r\n";
    Server server;
    server.send(request(1, "initialize") + notification("initialized") + didOpen(uri, text + moreThanOneRead) +
                didOpen(uri + ".frag", "#version 460\nvoid main() {}"));
    CHECK_THAT(server.messageWith("include-not-found"), ContainsSubstring(uri) && ContainsSubstring("gone.glsl"));
    server.send(
        request(2, "textDocument/hover",
                format(R"({{"textDocument": {{"uri": "{}"}}, "position": {{"line": 3, "character": 42}}}})", uri)));
    CHECK_THAT(server.messageWith(R"("id":2)"), ContainsSubstring("offset 12 "));

    CHECK_THAT(server.messageWith(uri + ".frag"), ContainsSubstring(R"("diagnostics":[])"));
    const auto isNotice = [](const std::string& message) { return message.find("no glslang") != std::string::npos; };
    CHECK(std::ranges::count_if(server.received, isNotice) == (hasGlslang() ? 0 : 1));

    server.send(request(3, "shutdown") + notification("exit"));
    server.messageWith(R"("id":3)");
    CHECK(eventually([&] { return !server.process.isRunning(); }));
    CHECK(server.process.stop().status == 0);
}

TEST_CASE("the program ends with its input") {
    Server server;
    server.send(request(1, "initialize"));
    server.messageWith("capabilities");
    server.process.hangUp();
    CHECK(eventually([&] { return !server.process.isRunning(); }));
    CHECK(server.process.stop().status == 1);
}

TEST_CASE("the program serves from one file to another") {
    const Project project(Files{{"in", request(1, "initialize") + request(2, "shutdown") + notification("exit")}});
    const Project::Run run = project.run("--stdio < in");
    CHECK(run.status == 0);
    CHECK_THAT(run.output, EndsWith(lsp::frame(R"({"jsonrpc":"2.0","id":2,"result":null})")));
}

} // namespace glslayout::test

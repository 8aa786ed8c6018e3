#include "protocol/connection.hpp"
#include "protocol/messages/hover.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/memory_client.hpp"

using namespace glslayout;
using namespace glslayout::lsp;
using namespace glslayout::test;

namespace {

struct Server {
    explicit Server(Connection::Strangers strangers = Connection::Strangers::Answer) : connection(client, strangers) {
        Router& router = connection.router;
        router.request<NoParams>("initialize", [this](NoParams) {
            connection.notify("early", nullptr);
            connection.notify("window/logMessage", nullptr);
            return "ready";
        });
        router.request<HoverParams>("line", [](const HoverParams& params) { return params.position.line; });
        router.request<NoParams>("null", [](NoParams) { return nullptr; });
        router.request<NoParams>("throw", [](NoParams) -> int { throw std::runtime_error("broke"); });
        router.request<NoParams>("refuse", [](NoParams) -> int { throw RpcError(ErrorCode::RequestFailed, "no"); });
        router.deferredRequest<NoParams>("later", [this](NoParams, const Reply& reply) { kept.push_back(reply); });
        router.notification<DocumentParams>("note", [this](const DocumentParams& params) { events += params.uri; });
        connection.onFault = [this](std::string_view fault) { faults += fault; };
        connection.onClosed = [this](int closedWith) { status = closedWith; };
        connection.start();
    }

    /// What is sent in answer to `bytes`, as "id=result", "id!code" or "method", with spaces between.
    std::string answers(std::string_view bytes = {}) const {
        client->write(bytes);
        std::string summary;
        for (const Json& message : client->read()) {
            summary += summary.empty() ? "" : " ";
            if (message["method"].hasValue())
                summary += message["method"].string();
            if (message["result"].kind() != Json::Kind::Missing)
                summary += message["id"].dump() + "=" + message["result"].dump();
            if (message["error"].hasValue())
                summary += message["id"].dump() + "!" + message["error"]["code"].dump();
        }
        return summary;
    }

    std::shared_ptr<MemoryClient> client = std::make_shared<MemoryClient>();
    std::vector<Reply> kept;
    std::string events;
    std::string faults;
    int status = -1;
    Connection connection;
};

struct RunningServer : Server {
    RunningServer() { answers(request(0, "initialize")); }
};

std::string note(const std::string& uri) {
    return notification("note", R"({"textDocument": {"uri": ")" + uri + "\"}}");
}

std::string cancellation(const std::string& id) {
    return notification("$/cancelRequest", R"({"id": )" + id + "}");
}

} // namespace

TEST_CASE_METHOD(Server, "nothing is served before initialize, and only logs are sent before its reply") {
    CHECK(answers(request(1, "null") + note("a") + request(2, "shutdown")) == "1!-32002 2!-32002");
    CHECK(answers(request(3, "initialize")) == "window/logMessage 3=\"ready\" early");
    CHECK(answers(request(4, "initialize") + note("b")) == "4!-32600");
    CHECK(events == "b");
}

TEST_CASE_METHOD(RunningServer, "after shutdown, requests are refused and exit gives 0") {
    CHECK(answers(request(1, "shutdown", "null") + request(2, "null") + note("a")) == "1=null 2!-32600");
    CHECK(status == -1);
    CHECK(answers(notification("exit") + request(3, "null")).empty());
    CHECK(status == 0);
    CHECK(events.empty());
}

TEST_CASE_METHOD(RunningServer, "an end without shutdown gives 1, and answers what is open") {
    answers(request(1, "later"));
    if (GENERATE(true, false))
        client->hangUp();
    else
        client->write(notification("exit"));
    CHECK(answers() == "1!-32800");
    CHECK(status == 1);
}

TEST_CASE_METHOD(RunningServer, "every request gets one reply") {
    CHECK(answers(request(1, "line", R"({"textDocument": {"uri": "a"}, "position": {"line": 7, "character": 0}})")) ==
          "1=7");
    CHECK(answers(frame(R"({"id": "a\"", "method": "null"})")) == R"("a\""=null)");
    CHECK(answers(request(2, "throw") + request(3, "refuse") + request(4, "$/unknown") + request(5, "line", "[]")) ==
          "2!-32603 3!-32803 4!-32601 5!-32602");
    CHECK_THAT(faults, ContainsSubstring("throw: broke"));
}

TEST_CASE_METHOD(RunningServer, "an error about parameters names the member") {
    const Json reply = client->call("line", R"({"textDocument": {"uri": "a"}, "position": {"line": "7"}})");
    CHECK(reply["error"]["message"].as<std::string>() == "position: line: expected an integer");
}

TEST_CASE_METHOD(RunningServer, "a notification gets no reply, whatever is wrong with it") {
    CHECK(answers(notification("$/unknown") + notification("note", "3") + cancellation("[]") + note("a")).empty());
    CHECK(events == "a");
    CHECK(faults == "note: uri: expected a string");
}

TEST_CASE_METHOD(RunningServer, "a malformed message gets an error, and the next is served") {
    const auto [bytes, answer] = GENERATE(table<std::string, std::string>({
        {frame("{"), "null!-32700"},
        {frame(""), "null!-32700"},
        {frame("{\"method\": \xff}"), "null!-32700"},
        {frame(std::string(100000, '[')), "null!-32700"},
        {"junk", "null!-32700"},
        {frame("[]"), "null!-32600"},
        {frame(R"({"id": 1})"), "1!-32600"},
        {frame(R"({"id": 1, "method": 2})"), "1!-32600"},
        {frame(R"({"id": {}, "method": "null"})"), "null!-32600"},
    }));
    CHECK(answers(bytes + request(9, "null")) == answer + " 9=null");
}

TEST_CASE_METHOD(RunningServer, "a text that is no valid Unicode still arrives, with its columns where they were") {
    const auto [sent, received] = GENERATE(table<std::string, std::string>({
        {"gr\xf6\xdf é", "gr?? é"},
        {"\xe2\x82", "??"},
        {"\xed\xa0\x80 \xe0\x80\x80 \xf4\x90\x80\x80", "??? ??? ????"},
        {R"(\ud83d \uDE42)", "\ufffd \ufffd"},
        {R"(\ud83d\ud83d\ude42\\ud83d)", "\ufffd🙂\\ud83d"},
    }));
    CHECK(answers(notification("note", R"({"textDocument": {"uri": ")" + sent + "\"}}")).empty());
    CHECK(events == received);
}

TEST_CASE_METHOD(RunningServer, "a deferred request is answered once, even if it is dropped") {
    CHECK(answers(request(1, "later") + request(2, "later") + request(3, "null")) == "3=null");
    kept[1].send(5);
    kept[1].send(6);
    kept.clear();
    CHECK(answers() == "2=5 1!-32603");
}

TEST_CASE_METHOD(RunningServer, "cancellation reaches queued and deferred requests") {
    CHECK(answers(request(1, "throw") + request(2, "null") + cancellation("1") + cancellation("\"2\"")) ==
          "1!-32800 2=null");
    answers(request(3, "later") + request(4, "later"));
    CHECK(answers(cancellation("3") + cancellation("3") + cancellation("2")) == "3!-32800");
    CHECK(kept[0].isAnswered());
    kept[0].send(0);
    kept[1].send(0);
    CHECK(answers() == "4=0");
}

TEST_CASE_METHOD(RunningServer, "idle work follows the replies to a whole burst") {
    connection.onIdle = [this] { connection.notify("idle", nullptr); };
    CHECK(answers(note("a") + request(1, "null") + request(2, "null")) == "1=null 2=null idle");
}

TEST_CASE_METHOD(RunningServer, "the client's answers reach their callbacks") {
    for (const std::string name : {"a", "b", "c"})
        connection.request<int>("ask", nullptr, [this, name](std::optional<int> result) {
            events += name + std::to_string(result.value_or(0));
        });
    const std::vector<Json> asked = client->read();
    const auto response = [&](int index, const std::string& rest) {
        return frame(R"({"id": )" + asked.at(index)["id"].dump() + ", " + rest + "}");
    };
    CHECK(answers(response(2, R"("result": 7)") + response(0, R"("error": {"code": 1})") +
                  response(1, R"("result": "x")") + response(2, R"("result": 8)"))
              .empty());
    CHECK(events == "c7a0b0");
}

TEST_CASE("a stranger is dropped unanswered, whatever follows its first line") {
    Server server(Connection::Strangers::Drop);
    CHECK(server.answers("POST / HTTP/1.1\r\n" + request(1, "initialize")).empty());
    CHECK(server.status == 1);
}

TEST_CASE("a method has one handler") {
    Server server;
    CHECK_THROWS_AS(server.connection.router.notification<NoParams>("note", [](NoParams) {}), std::logic_error);
}

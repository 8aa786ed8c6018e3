#include "protocol/framing.hpp"
#include "tests/support/catch.hpp"

#include <vector>

using namespace glslayout::lsp;
using Texts = std::vector<std::string>;

namespace {

/// Each message, or "!" for a fault, when `bytes` arrive `step` at a time.
Texts cut(std::string_view bytes, std::size_t step) {
    FrameReader reader;
    Texts texts;
    for (std::size_t at = 0; at < bytes.size(); at += step) {
        reader.feed(bytes.substr(at, step));
        while (const auto next = reader.next())
            texts.emplace_back(next->isFault ? "!" : next->text);
    }
    return texts;
}

} // namespace

TEST_CASE("Content-Length counts bytes") {
    CHECK(frame("é") == "Content-Length: 2\r\n\r\né");
}

TEST_CASE("frames are the same however the stream is split") {
    const std::string stream = frame("one") + "content-type: a; charset=utf-8\r\nCONTENT-LENGTH:3 \r\n\r\ntwo" +
                               frame("") + "Content-Length: 4\r\nOther: x\r\n\r\n\r\n\r\n";
    for (std::size_t step = 1; step <= stream.size(); ++step)
        CHECK(cut(stream, step) == Texts{"one", "two", "", "\r\n\r\n"});
}

TEST_CASE("a truncated frame gives nothing") {
    const std::string whole = frame("body");
    for (std::size_t size = 0; size < whole.size(); ++size)
        CHECK(cut(whole.substr(0, size), 5).empty());
}

TEST_CASE("a bad header is one fault, and the next message is read") {
    const auto bad = GENERATE(as<std::string>(), "Content-Length: -1\r\n\r\n", "Content-Length: 2x\r\n\r\n{}",
                              "Content-Length:\r\n\r\n", "Content-Length: 99999999999999999999999\r\n\r\n",
                              "Content-Type: a\r\n\r\n{}", "{}", "Content-Type: " + std::string(maxHeaderBytes, 'x'));
    const std::size_t step = GENERATE(1, 7, 5000);
    CHECK(cut(frame("a") + bad + frame("b"), step) == Texts{"a", "!", "b"});
}

TEST_CASE("a message in another charset than UTF-8 is one fault") {
    const auto read = [](const std::string& type) {
        return cut("Content-Type: " + type + "\r\n" + frame("a") + frame("b"), 3);
    };
    for (const char* type : {"application/vscode-jsonrpc", "a;charset=utf8", R"(a; Charset="UTF-8"; b=c)"})
        CHECK(read(type) == Texts{"a", "b"});
    CHECK(read("application/vscode-jsonrpc; charset=utf-16") == Texts{"!", "b"});
}

TEST_CASE("a message past the limit is refused at its header, and skipped") {
    FrameReader reader;
    reader.feed("Content-Length: " + std::to_string(maxMessageBytes + 1) + "\r\n\r\n");
    CHECK_THAT(std::string(reader.next().value().text), ContainsSubstring("64 MiB"));

    CHECK(cut(frame(std::string(maxMessageBytes + 1, ' ')) + frame("b"), 65536) == Texts{"!", "b"});
    CHECK(cut(frame(std::string(maxMessageBytes, ' ')), 65536).at(0).size() == maxMessageBytes);
}

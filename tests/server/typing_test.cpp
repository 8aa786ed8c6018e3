// Shaders are typed and damaged through LSP, and every request is sent after each change.

#include "analysis/support/format.hpp"
#include "server/project/paths.hpp"
#include "tests/fuzz/samples.hpp"
#include "tests/server/editor.hpp"
#include "tests/server/message_check.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random.hpp"

#include <algorithm>

namespace glslayout::test {
namespace {

constexpr std::string_view oldClient = R"({"workspace": {"applyEdit": true}})";
constexpr std::string_view newClient = R"({"general": {"positionEncodings": ["ENCODING"]},
    "workspace": {"workspaceEdit": {"documentChanges": true}},
    "textDocument": {"semanticTokens": {"augmentsSyntaxTokens": false}, "hover": {"contentFormat": ["markdown"]},
        "codeAction": {"codeActionLiteralSupport": {}},
        "documentSymbol": {"hierarchicalDocumentSymbolSupport": true}, "publishDiagnostics": {"relatedInformation": true}}})";

struct Method {
    std::string_view name;
    /// Beside a document, a position and a range, which every request is given.
    std::string_view fields = R"("context": {})";
    /// It may answer with a reason for the user.
    bool mayRefuse = false;
};

constexpr auto methods = std::to_array<Method>({
    {"textDocument/hover"},
    {"textDocument/definition"},
    {"textDocument/references"},
    {"textDocument/documentHighlight"},
    {"textDocument/documentSymbol"},
    {"textDocument/completion"},
    {"textDocument/signatureHelp"},
    {"textDocument/inlayHint"},
    {"textDocument/codeLens"},
    {"textDocument/semanticTokens/full"},
    {"textDocument/semanticTokens/range"},
    {"textDocument/foldingRange"},
    {"textDocument/documentLink"},
    {"textDocument/codeAction"},
    {"textDocument/codeAction", R"("context": {"only": ["source.fixAll"]})"},
    {"textDocument/prepareRename", R"("context": {})", true},
    {"textDocument/rename", R"("newName": "renamed")", true},
    {"workspace/symbol", R"("query": "e")"},
    {"glslayout/status"},
    {"glslayout/inactiveRegions"},
    {"glslayout/select", R"("variant": "")"},
    {"glslayout/byteMap"},
    {"glslayout/byteMap", R"("format": "html")"},
    {"glslayout/export", R"("language": "cpp")", true},
});
constexpr Method spirv{"glslayout/spirv", R"("context": {})", true};

/// What a long run reports. Nothing is asserted of the times.
struct Tally {
    std::uint64_t states = 0;
    std::uint64_t replies = 0;
    std::uint64_t refusals = 0;
    std::uint64_t publications = 0;
    std::pair<double, std::string_view> slowest;
};

class Typist {
public:
    Typist(const Files& files, const std::string& name, Random& random, Tally& tally)
        : check_{random.pick({lsp::PositionEncoding::Utf8, lsp::PositionEncoding::Utf16})},
          editor_(files, capabilities(random), R"({"clientCommands": true})"), name_(name), uri_(editor_.uri(name)),
          random_(random), tally_(tally) {
        for (const auto& [file, text] : files)
            check_.texts[editor_.uri(file)] = text;
        editor_.notify("textDocument/didOpen", format(R"({{"textDocument": {{"uri": {}, "version": 0, "text": {}}}}})",
                                                      quoteJson(uri_), quoteJson(text())));
    }

    /// Takes a piece out and types it again.
    void retype() {
        const Span piece = anyPiece(12);
        const std::string typed = text().substr(piece.begin, piece.size());
        change(piece, "");
        for (std::uint32_t at = piece.begin; at < piece.end;) {
            const std::uint32_t size = sizeOfKey(typed, at - piece.begin);
            if (placeAt(at) != at)
                return;
            change({at, at}, typed.substr(at - piece.begin, size));
            at += size;
        }
    }

    void damage() {
        const Span copied = anyPiece(80);
        const std::string_view junk = random_.pick({"", "", "", "{", "}", "(", ";", ".", "[", "/*", "/* é🙂 */", "色",
                                                    "\r\n", "\r", "\\\n", "\n#if 0\n", "\n#define ", "struct "});
        change(anyPiece(random_.pick({1, 8, 60})),
               random_.oneIn(5) ? text().substr(copied.begin, copied.size()) : std::string(junk));
    }

    /// Also has glslang's thread catch up.
    void pause() {
        const auto isCurrent = [&](const Json& message) { return isCurrentPublication(message); };
        change({}, "");
        ask(spirv, 0);
        REQUIRE(editor_.waitUntil([&] { return std::ranges::any_of(editor_.received, isCurrent); }));
        checkReceived();
    }

private:
    std::string& text() { return check_.texts.at(uri_); }

    std::string capabilities(Random& random) const {
        const bool isUtf8 = check_.encoding == lsp::PositionEncoding::Utf8;
        if (!isUtf8 && random.oneIn(2))
            return std::string(oldClient);
        return std::string(newClient).replace(newClient.find("ENCODING"), 8, isUtf8 ? "utf-8" : "utf-16");
    }

    /// How many bytes from `offset` on one key types.
    static std::uint32_t sizeOfKey(std::string_view text, std::size_t offset) {
        std::uint32_t size = text.substr(offset).starts_with("\r\n") ? 2 : 1;
        while (offset + size < text.size() && (text[offset + size] & 0xC0) == 0x80)
            ++size;
        return size;
    }

    /// The first place for a cursor from `offset` on.
    std::uint32_t placeAt(std::size_t offset) {
        offset = std::min(offset, text().size());
        return offset == 0 ? 0 : static_cast<std::uint32_t>(offset - 1) + sizeOfKey(text(), offset - 1);
    }

    Span anyPiece(std::size_t longest) {
        const std::uint32_t begin = placeAt(random_.below(text().size() + 1));
        return {begin, placeAt(begin + random_.below(longest + 1))};
    }

    /// Mostly near the cursor. Some lie within a character, or past the end of their line or of the text.
    lsp::Position anyPosition(std::size_t cursor) {
        lsp::Position position = check_.positionOf(uri_, random_.oneIn(2) ? cursor : random_.below(text().size() + 1));
        if (random_.oneIn(6))
            (random_.oneIn(2) ? position.line : position.character) += random_.pick({1U, 200U, 2'000'000'000U});
        return position;
    }

    void change(Span span, const std::string& typed) {
        checkReceived();
        const lsp::Range range{check_.positionOf(uri_, span.begin), check_.positionOf(uri_, span.end)};
        text().replace(span.begin, span.size(), typed);
        INFO(text());
        editor_.notify(
            "textDocument/didChange",
            format(
                R"({{"textDocument": {{"uri": {}, "version": {}}}, "contentChanges": [{{"range": {}, "text": {}}}]}})",
                quoteJson(uri_), ++version_, toJson(range), quoteJson(typed)));
        REQUIRE(editor_.textOnServer(name_) == text());
        ++tally_.states;
        for (const Method& method : methods)
            ask(method, span.begin + typed.size());
    }

    void ask(const Method& method, std::size_t cursor) {
        const lsp::Range range{anyPosition(cursor), anyPosition(cursor)};
        const std::string params = format(R"({{{}, "position": {}, "range": {}, {}}})", editor_.document(name_),
                                          toJson(range.start), toJson(range), method.fields);
        INFO(method.name << " " << params);
        const auto start = std::chrono::steady_clock::now();
        const Json reply = editor_.call(method.name, params);
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        if (&method != &spirv)
            tally_.slowest = std::max(tally_.slowest, std::pair(taken.count(), method.name));
        ++tally_.replies;
        ++expectedReplies_;

        const Json error = reply["error"];
        if (method.mayRefuse && error["code"].dump() == toJson(lsp::ErrorCode::RequestFailed))
            ++tally_.refusals;
        else if (error.hasValue() || reply["result"].kind() == Json::Kind::Missing)
            FAIL(reply.dump());
        check_.check(reply, uri_);
        if (method.name.find("semanticTokens") != std::string_view::npos && reply["result"].hasValue())
            check_.checkTokens(reply["result"]["data"], uri_);
        if (method.name.ends_with("foldingRange") && reply["result"].hasValue())
            check_.checkFolds(reply["result"], uri_);
    }

    bool isCurrentPublication(const Json& message) const {
        return message["params"]["version"].dump() == toJson(version_);
    }

    /// Call it before the text changes.
    void checkReceived() {
        const std::vector<Json> received = std::exchange(editor_.received, {});
        const auto isReply = [](const Json& message) { return !message["method"].hasValue(); };
        REQUIRE(std::ranges::count_if(received, isReply) == std::exchange(expectedReplies_, 0));
        INFO(text());
        for (const Json& message : received) {
            if (isCurrentPublication(message)) {
                check_.check(message["params"], uri_);
                ++tally_.publications;
            }
        }
    }

    MessageCheck check_;
    Editor editor_;
    std::string name_;
    std::string uri_;
    Random& random_;
    Tally& tally_;
    int version_ = 0;
    /// At first, that to `initialize`.
    int expectedReplies_ = 1;
};

/// A sample and the neighbours that it names, as an editor would read them.
Files projectOf(const SourceFile& sample, const std::vector<SourcePtr>& samples) {
    Files files;
    for (const SourcePtr& file : samples) {
        const bool isNamed = sample.text().find(file->name()) != std::string::npos;
        if (file.get() != &sample && !(isNamed && parentOf(file->path()) == parentOf(sample.path())))
            continue;
        const std::string_view text = file->text();
        files[std::string(file->name())] =
            Json::parse(quoteJson(text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0))).string();
    }
    return files;
}

} // namespace

TEST_CASE("whatever is typed, each request gets one reply, whose places are in the text", "[typing]") {
    const std::vector<SourcePtr> samples = sampleShaders();
    REQUIRE_FALSE(samples.empty());
    Tally tally;
    for (std::uint64_t seed = 0; seed < seedCount(6); ++seed) {
        Random random(seed);
        const SourceFile& sample = *random.pick(samples);
        INFO("seed " << seed << ", " << sample.path());
        Typist typist(projectOf(sample, samples), std::string(sample.name()), random, tally);
        for (int round = 0; round < 3; ++round) {
            typist.retype();
            for (int count = 0; count < 4; ++count)
                typist.damage();
            typist.pause();
        }
    }
    if (seedCount(0) > 0)
        WARN(format("{} states, {} replies ({} refusals), {} publications; the slowest was {} at {:.3f} s",
                    tally.states, tally.replies, tally.refusals, tally.publications, tally.slowest.second,
                    tally.slowest.first));
}

} // namespace glslayout::test

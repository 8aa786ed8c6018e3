#include "protocol/uri.hpp"
#include "tests/support/catch.hpp"

using namespace glslayout::lsp;

TEST_CASE("every spelling of a URI gives one path") {
    const auto [uri, path] = GENERATE(table<std::string, std::string>({
        {"file:///x/a%20b%2B%C3%A9%40%281%29", "/x/a b+é@(1)"},
        {"file:///x/a%20b+%c3%a9@(1)", "/x/a b+é@(1)"},
        {"FILE://localhost/x", "/x"},
        {"file:/x", "/x"},
        {"file:///", "/"},
        {"file:///100%/%zz/%2/%2541%", "/100%/%zz/%2/%41%"},
        {"file:///a%23b%3F?query#fragment", "/a#b?"},
        {"file:///a%5Cb", "/a\\b"},
        {"file:///C%3A/Dir/a", "c:/Dir/a"},
        {"file:///c:/Dir%5Ca", "c:/Dir/a"},
        {"file://C:/Dir/a", "c:/Dir/a"},
        {"file:///c:d/a", "/c:d/a"},
        {"file://host/share/a", "//host/share/a"},
    }));
    CHECK(pathOfUri(uri).value_or("none") == path);
    CHECK(pathOfUri(uriOfPath(path)).value_or("none") == path);
}

TEST_CASE("a URI that names no file has no path") {
    const auto* uri =
        GENERATE("", "untitled:Untitled-1", "git:/x/a.comp", "file:", "file://", "file:a", "file:///a%00");
    CHECK_FALSE(pathOfUri(uri));
}

TEST_CASE("a path is escaped in its URI") {
    CHECK(uriOfPath("/a b/é+%#.comp") == "file:///a%20b/%C3%A9%2B%25%23.comp");
    CHECK(uriOfPath(R"(C:\Dir\a.comp)") == "file:///c:/Dir/a.comp");
    CHECK(uriOfPath(R"(\\host\share\a)") == "file://host/share/a");
}

#include "analysis/source/source_file.hpp"
#include "analysis/support/format.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random.hpp"
#include "tests/support/random_shader.hpp"

#include <algorithm>
#include <ranges>

namespace glslayout::test {
namespace {

std::string spellings(std::string text) {
    const SourceFile file("a", std::move(text));
    std::string joined;
    for (const Token& token : file.tokens())
        append(joined, "{}{}", joined.empty() ? "" : " ", token.text());
    return joined;
}

bool isSame(const Token& a, const Token& b) {
    const auto parts = [](const Token& t) {
        return std::tuple(t.text(), t.hash, t.offset, t.kind, t.startsLine, t.atMargin, t.followsSpace, t.isSpliced);
    };
    return parts(a) == parts(b);
}

} // namespace

TEST_CASE("numbers, operators and comments end where GLSL ends them") {
    CHECK(spellings("1.5e-3f+0xE+1 2.0.xx .5 a[1].x") == "1.5e-3f + 0xE + 1 2.0 . xx .5 a [ 1 ] . x");
    CHECK(spellings("a<<=b^^c>>d+++e##f") == "a <<= b ^^ c >> d ++ + e ## f");
    CHECK(spellings("\xEF\xBB\xBF"
                    "a/*/ b */c// d\re \"f\\\" // g\" /* h") == "a c e \"f\\\" // g\"");
}

TEST_CASE("lines end at LF, CRLF or a lone CR") {
    const LineIndex lines("a\nbc\r\n\rd");
    CHECK(lines.count() == 4);
    CHECK(lines.span(1) == Span{2, 4});
    CHECK(lines.span(9) == Span{8, 8});
    const std::vector<std::uint32_t> expected{0, 0, 1, 1, 1, 1, 2, 3, 3};
    for (std::uint32_t offset = 0; offset < expected.size(); ++offset)
        CHECK(lines.lineOf(offset) == expected[offset]);
}

TEST_CASE("after random edits, reused tokens and lines equal those of a fresh lexing", "[property]") {
    for (std::uint64_t seed = 0; seed < seedCount(40); ++seed) {
        Random random(seed);
        auto file = std::make_shared<const SourceFile>("a", randomShader(seed));
        for (int edit = 0; edit < 60; ++edit) {
            std::string text = file->text();
            const std::size_t at = random.oneIn(10) ? 0 : random.below(text.size() + 1);
            const std::size_t removed = random.oneIn(2) ? 0 : random.below(random.oneIn(8) ? 200 : 4);
            text.replace(at, removed,
                         random.pick({"", "", "x", "1", ".", "/*", "*/", "//", "\"", "#", "\n", "\r", " ", "\\",
                                      " \\\n", "=", "\xEF\xBB\xBF"}));
            const SourceFile fresh("a", text);
            file = std::make_shared<const SourceFile>("a", text, file.get());
            INFO("seed " << seed << ", edit " << edit);
            REQUIRE(std::ranges::equal(file->tokens(), fresh.tokens(), isSame));
            REQUIRE(std::ranges::equal(file->directives(), fresh.directives()));
            REQUIRE(file->lines().count() == fresh.lines().count());
            const auto spanIn = [](const SourceFile& source) {
                return [&](std::uint32_t line) { return source.lines().span(line); };
            };
            const auto lines = std::views::iota(0U, fresh.lines().count());
            REQUIRE(std::ranges::equal(lines, lines, {}, spanIn(*file), spanIn(fresh)));
            REQUIRE(file->hasContinuedComment() == fresh.hasContinuedComment());
        }
    }
}

} // namespace glslayout::test

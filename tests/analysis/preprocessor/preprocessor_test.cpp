#include "analysis/compilation/make_job.hpp"
#include "analysis/glslang/compiler.hpp"
#include "analysis/support/format.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/glslang_version.hpp"
#include "tests/support/random.hpp"
#include "tests/support/shader.hpp"

namespace glslayout::test {
namespace {

std::string joined(std::span<const Token> tokens) {
    std::string text;
    for (const Token& token : tokens) {
        if (token.kind != TokenKind::End)
            append(text, "{}{}", text.empty() ? "" : " ", token.text());
    }
    return text;
}

std::string expand(const std::string& text, const Files& headers = {}) {
    return joined(analyseText(text, {}, headers)->stream.tokens);
}

/// What glslang's preprocessor gives, without the directives that it passes on. Nothing, if it objects.
std::optional<std::string> expandWithGlslang(const Unit& unit) {
    const CompileResult result = compile(makeCompileJob(unit, CompileGoal::Preprocess));
    if (result.hasErrors())
        return std::nullopt;
    const SourceFile output("output", result.preprocessed);
    std::vector<Token> tokens;
    bool isDirective = false;
    for (const Token& token : output.tokens()) {
        isDirective = token.startsLine ? token.kind == TokenKind::Hash : isDirective;
        if (!isDirective)
            tokens.push_back(token);
    }
    return joined(tokens);
}

/// Writes macros, conditionals and their uses at random. A macro's body names only those of a lower number, since
/// glslang never finishes expanding one that passes itself as an argument.
class MacroSoup {
public:
    explicit MacroSoup(std::uint64_t seed) : random_(seed) {}

    std::string generate() {
        return "#version 460\n#define GLUE(a, b) a##b\n#define LATE_GLUE(a, b) GLUE(a, b)\n" + lines(0);
    }

private:
    std::string lines(int depth) {
        std::string text;
        for (std::size_t count = random_.between(1, depth == 0 ? 14 : 3); count > 0; --count) {
            const std::size_t id = random_.below(3);
            usableMacros_ = id;
            switch (random_.below(depth < 3 ? 9 : 7)) {
            case 0: append(text, "#undef M{0}\n#define M{0} {1}\n", id, phrase(1, false)); break;
            case 1:
                append(text, "#undef F{0}\n#define F{0}(p, q) {1}\n", id, phrase(1, true));
                break;
                // A number may name itself, which glslang 12 expands once more.
            case 2: append(text, "#undef N{0}\n#define N{0} {1}\n", id, hasCurrentGlslang ? number(2) : "7 - 2"); break;
            case 3: append(text, "#undef {}{}\n", random_.pick({"M", "F", "N"}), id); break;
            case 7:
            case 8: text += conditional(depth); break;
            default:
                usableMacros_ = 3;
                append(text, "{} ;{}\n", phrase(0, false), random_.pick({"", " // note", " /* a\n b */ z"}));
            }
        }
        return text;
    }

    std::string conditional(int depth) {
        std::string text = random_.oneIn(3) ? format("#{} N{}\n", random_.pick({"ifdef", "ifndef"}), random_.below(3))
                                            : format("# if {}\n", condition());
        text += lines(depth + 1);
        while (random_.oneIn(3)) {
            append(text, "#elif {}\n", condition());
            text += lines(depth + 1);
        }
        return text + (random_.oneIn(2) ? "#else\n" + lines(depth + 1) : "") + "#endif\n";
    }

    std::string condition() {
        const std::string_view name =
            random_.pick({"M0", "F1", "VULKAN", "GL_EXT_buffer_reference", "GL_ES", "GL_COMPUTE_SHADER"});
        const std::string_view operation = random_.pick({"&&", "||", "=="});
        return random_.oneIn(2) ? number(0) : format("defined({}) {} {}", name, operation, number(1));
    }

    std::string number(int depth) {
        if (depth > 2 || random_.oneIn(3))
            return random_.pick({"0", "1", "7", "0x1F", "010", "N0", "N1", "N2", "__VERSION__", "nothing"});
        const std::string left = number(depth + 1);
        if (random_.oneIn(4))
            return format("{}({})", random_.pick({"!", "-", "~", ""}), left);
        if (random_.oneIn(4))
            return format("({} {})", left, random_.pick({"/ 3", "% 4", "<< 2", ">> 1"}));
        const std::string_view operation =
            random_.pick({"+", "-", "*", "&", "|", "^", "<", ">=", "==", "!=", "&&", "||"});
        return format("{} {} {}", left, operation, number(depth + 1));
    }

    std::string phrase(int depth, bool hasParameters) {
        std::string text;
        for (std::size_t count = random_.between(1, 4); count > 0; --count)
            append(text, "{}{}", word(depth, hasParameters), random_.oneIn(12) ? " \\\n " : " ");
        return text;
    }

    std::string word(int depth, bool hasParameters) {
        const std::size_t choice = random_.below(usableMacros_ == 0 ? 4 : depth < 3 ? 10 : 6);
        if (choice < 2 && hasParameters)
            return random_.pick({"p", "q"});
        if (choice < 4)
            return random_.pick({"x", "y1", "2", "1.5", "+", "[ 3 ]", "float"});
        if (choice < 6)
            return format("{}{}", random_.pick({"M", "N"}), random_.below(usableMacros_));
        if (choice == 6) {
            const std::string_view macro = random_.pick({"GLUE", "LATE_GLUE"});
            const std::string_view left = random_.pick({"M", "N", "y"});
            return format("{}({}, {})", macro, left, random_.pick({"0", "z"}));
        }
        const std::string first = phrase(depth + 1, hasParameters);
        if (choice == 7)
            return format("( {}, y1 )", first);
        const std::size_t id = random_.below(usableMacros_);
        return format("F{} ({}, {})", id, first, phrase(depth + 1, hasParameters));
    }

    Random random_;
    std::size_t usableMacros_ = 0;
};

} // namespace

TEST_CASE("macros expand as in C") {
    CHECK(expand("#define N 4\n#define TWICE(x) (x + x)\nTWICE(N) TWICE") == "( 4 + 4 ) TWICE");
    CHECK(expand("#define A B\n#define B A\nA B") == "A B");
    CHECK(expand("#define F(x) x F\nF(1)(2)") == "1 F ( 2 )");
    CHECK(expand("#define CALL F\n#define F(x) [x]\nCALL(\n1\n)") == "[ 1 ]");
    CHECK(expand("#define NONE()\n#define SPACED (x)\nNONE() SPACED") == "( x )");
    CHECK(expand("#define N 1\n#undef N\nN") == "N");
}

TEST_CASE("a macro that names itself expands again in each nested argument, as in glslang") {
    NEEDS_CURRENT_GLSLANG("its way with such macros");
    const UnitPtr unit =
        analyseText("#version 460\n#define N N + 1\n#define ID(x) x\n#define WRAP(x) ID(x)\nID(N) WRAP(N)");
    CHECK(joined(unit->stream.tokens) == "N + 1 N + 1 + 1");
    CHECK(joined(unit->stream.tokens) == expandWithGlslang(*unit).value_or("an error"));
}

TEST_CASE("braces protect commas in a macro's argument") {
    CHECK(expand("#define FIRST(a, b) a\nFIRST({ float x, y; }, 2)") == "{ float x , y ; }");
}

TEST_CASE("pasting joins arguments before they expand") {
    const std::string macros = "#define N 3\n#define GLUE(a, b) a ## b\n#define LATE(a, b) GLUE(a, b)\n";
    CHECK(expand(macros + "GLUE(vec, N) LATE(vec, N)") == "vecN vec3");
    CHECK(expand(macros + "GLUE(, x) GLUE(x, ) GLUE(image, 2D) GLUE(<, <)") == "x x image2D <<");
    CHECK(expand("#define THREE(a, b, c) a##b##c\nTHREE(u, 8, vec2) THREE(x, , y)") == "u8vec2 xy");
}

TEST_CASE("conditionals choose one branch") {
    CHECK(expand("#if 0\na\n#if 1\nb\n#else\nc\n#endif\n#elif 2 > 1\nd\n#elif 1\ne\n#else\nf\n#endif\ng") == "d g");
    CHECK(expand("#define HAS defined(X)\n#define X\n#if HAS && !defined Y\nyes\n#endif") == "yes");
    CHECK(expand("#if 1 +\na\n#else\nb\n#endif\n#endif\n#else\nc") == "b c");
    CHECK(expand("#if (-2147483647 - 1) / -1 || 1 / 0\na\n#endif") == "a");
}

TEST_CASE("line continuations join lines, even inside a token or a comment") {
    const std::string end = GENERATE("\n", "\r\n", "\r");
    CHECK(expand("#define LONG a \\" + end + "b" + end + "LO\\" + end + "NG // c \\" + end + "d" + end + "e") ==
          "a b e");
}

TEST_CASE("a backslash does not continue a comment in versions that have no continuations") {
    needsGlslang();
    const std::string head =
        GENERATE("330", "410 core", "100", "420", "300 es", "330\n#extension GL_ARB_shading_language_420pack : enable");
    const UnitPtr unit = analyseText("#version " + head + "\n// /\\\nint a;\nint b;", {}, {}, "a.vert");
    CHECK(joined(unit->stream.tokens) == expandWithGlslang(*unit));
}

TEST_CASE("a header's comment is continued only if its includer's version has continuations") {
    const Files headers{{"a.h", "a // C:\\\nb"}};
    CHECK(expand("#version 330\n#include \"a.h\"", headers) == "a b");
    CHECK(expand("#version 420\n#include \"a.h\"", headers) == "a");
}

TEST_CASE("__LINE__ follows #line") {
    CHECK(expand("__LINE__\n#line 40 7\n__LINE__ __FILE__\n__LINE__") == "1 40 7 41");
}

TEST_CASE("includes nest, and #pragma once and guards hold") {
    const Files headers{{"once.h", "#pragma once\no"},
                        {"guard.h", "#ifndef G\n#define G\ng\n#endif"},
                        {"a//b.h", "#include \"once.h\"\nab"}};
    CHECK(expand("#include <a//b.h>\n#include \"once.h\"\n#include \"guard.h\"\n#include \"guard.h\"\nz", headers) ==
          "o ab g z");
}

TEST_CASE("a half-typed macro call takes nothing with it") {
    CHECK(expand("#define F(x) x\nF(a\nstruct S") == "F ( a struct S");
}

TEST_CASE("a token knows where it was written and where it was expanded") {
    const UnitPtr unit = analyseText("#define PTR(T) T T##Ptr ;\nplain PTR(Box)");
    const TokenStream& stream = unit->stream;
    const auto textOf = [](const std::optional<Location>& at) { return at ? at->file->text(at->span) : "nowhere"; };
    REQUIRE(joined(stream.tokens) == "plain Box BoxPtr ;");
    CHECK(textOf(stream.locate(1)) == "Box");
    CHECK(textOf(stream.locate(2)) == "PTR(Box)");
    CHECK(textOf(stream.spelledAt(2)) == "nowhere");
    CHECK(stream.spelledAt(3)->span.begin == 24);
    CHECK(textOf(stream.editableText({0, 4})) == "plain PTR(Box)");
    CHECK(textOf(stream.editableText({0, 2})) == "nowhere");
}

TEST_CASE("runaway input stops at a limit that is named") {
    const auto breachOf = [](const std::string& text, const Files& headers = {}) {
        const UnitPtr unit = analyseText(text, {}, headers);
        return unit->stream.breach ? unit->stream.breach->message : "none";
    };
    CHECK(breachOf("#include \"a\"", {{"a", "#include \"a\"\n#include \"a\""}}) ==
          "includes are nested more than 64 deep");
    std::string doubling = "#define M0 x\n";
    std::string nested = "#define F(x) x\n";
    for (int i = 1; i <= 40; ++i)
        append(doubling, "#define M{} M{} M{}\n", i, i - 1, i - 1);
    for (int i = 0; i < 300; ++i)
        nested += "F(";
    CHECK(breachOf(doubling + "M40") == "macros expand to more than 2000000 tokens");
    CHECK(breachOf(nested + std::string(300, ')')) == "macro calls are nested more than 256 deep");
}

TEST_CASE("the predefined macros are glslang's") {
    NEEDS_CURRENT_GLSLANG("its list of extensions");
    const std::string version = GENERATE("460", "450 compatibility", "330", "320 es", "310 es");
    const TargetEnv env = GENERATE(TargetEnv::OpenGl, TargetEnv::Vulkan13);
    if (version.ends_with("compatibility") && env != TargetEnv::OpenGl)
        return;
    std::string text = format("#version {}\n__VERSION__\n", version);
    for (const char* name : {"VULKAN", "GL_SPIRV", "GL_ES", "GL_core_profile", "GL_compatibility_profile",
                             "GL_FRAGMENT_SHADER", "GL_VERTEX_SHADER", "GL_EXT_buffer_reference2",
                             "GL_ARB_bindless_texture", "GL_OES_texture_3D", "GL_EXT_long_vector", "GL_ARM_tensors",
                             "GL_EXT_multiview", "GL_GOOGLE_include_directive", "__VERSION__", "__LINE__"})
        append(text, "#ifdef {0}\nhas{0}\n#endif\n", name);
    const UnitPtr unit = analyseText(text, {.stage = Stage::Fragment, .env = env});
    CHECK(joined(unit->stream.tokens) == expandWithGlslang(*unit).value_or("an error"));
}

TEST_CASE("random macros give glslang's tokens", "[property]") {
    std::uint64_t compared = 0;
    for (std::uint64_t seed = 0; seed < seedCount(500); ++seed) {
        const std::string text = MacroSoup(seed).generate();
        INFO("seed " << seed << "\n" << text);
        const UnitPtr unit = analyseText(text);
        if (const std::optional<std::string> expected = unit->stream.breach ? std::nullopt : expandWithGlslang(*unit)) {
            REQUIRE(joined(unit->stream.tokens) == *expected);
            ++compared;
        }
    }
    CHECK(compared > seedCount(500) * 9 / 10);
}

TEST_CASE("every token that comes from a written one is found from it", "[property]") {
    for (std::uint64_t seed = 0; seed < seedCount(100); ++seed) {
        const UnitPtr unit = analyseText(MacroSoup(seed).generate());
        const TokenStream& stream = unit->stream;
        INFO("seed " << seed);
        for (const Token& written : stream.root().tokens()) {
            std::vector<TokenIndex> expected;
            const char* spelling = stream.root().tokenAt(written.offset)->spelling;
            for (TokenIndex index = 0; index < stream.all().end; ++index) {
                if (stream[index].spelling == spelling)
                    expected.push_back(index);
            }
            REQUIRE(stream.spelledFrom(stream.root(), written.offset) == expected);
        }
    }
}

} // namespace glslayout::test

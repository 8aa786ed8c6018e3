// An edit in a function's body reuses the declarations, and no answer may show it.

#include "analysis/rules/check.hpp"
#include "analysis/support/format.hpp"
#include "tests/fuzz/samples.hpp"
#include "tests/server/editor.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random.hpp"

namespace glslayout::test {
namespace {

/// A shader that is analysed after each edit, as the server does it.
struct EditedShader {
    explicit EditedShader(SourcePtr first) : file(std::move(first)), unit(fresh()) {}
    explicit EditedShader(std::string text)
        : EditedShader(std::make_shared<const SourceFile>("a.comp", std::move(text))) {}

    UnitPtr fresh() { return analyse(file, {}, resolver); }

    /// Returns whether the declarations were reused.
    bool replace(Span span, std::string_view text) {
        file = std::make_shared<const SourceFile>(
            file->path(), std::string(file->text()).replace(span.begin, span.size(), text), file.get());
        const std::weak_ptr<const Declarations> before = unit->declarations;
        unit = analyse(file, {}, resolver, {}, std::exchange(unit, nullptr)->declarations);
        return unit->declarations == before.lock();
    }

    bool replace(std::string_view before, std::string_view after) {
        const auto begin = static_cast<std::uint32_t>(file->text().find(before));
        return replace({begin, begin + static_cast<std::uint32_t>(before.size())}, after);
    }

    NeighbourResolver resolver;
    SourcePtr file;
    UnitPtr unit;
};

std::string placeOf(const Location& location) {
    return format("{}:{}-{}", location.file->name(), location.span.begin, location.span.end);
}

void describeMentions(const Unit& unit, const Bindings& bindings, std::string& text) {
    for (const Mention& mention : bindings.mentions) {
        const Symbol& symbol = *mention.symbol;
        append(text, "{} is {} of {} {}\n", placeOf(unit.stream.locate(mention.token)),
               spell(*symbol.type, symbol.name), placeOf(unit.stream.locate(symbol.token)), symbol.cause);
    }
}

/// The target, what each name means, every number, and the findings.
std::string describe(const Unit& unit) {
    std::string text = format("{} because {}; {} because {}\n", nameOf(unit.target().stage), unit.stageReason,
                              nameOf(unit.target().env), unit.envReason);
    describeMentions(unit, unit.globals, text);
    for (const Function* function : unit.globals.functions) {
        const Body body = unit.bodyOf(*function);
        append(text, "body {} {}\n", placeOf(unit.stream.locate(function->declaration->body)), body.tree.hasErrors);
        describeMentions(unit, body.bindings, text);
    }
    for (const Record* record : unit.globals.records) {
        for (const RecordLayout* layout : unit.packingsOf(*record)) {
            for (const MemberLayout& member : layout->members)
                append(text, "{}.{} {} {} {} {}\n", record->name, member.member->name, member.offset.value_or(-1),
                       member.size.value_or(-1), member.stride.value_or(-1), member.cause);
        }
    }
    for (const Token& written : unit.stream.root().tokens()) {
        for (const TokenIndex token : unit.stream.spelledFrom(unit.stream.root(), written.offset))
            append(text, "{} ", unit.stream.realIndexOf(token));
    }
    for (const Finding& finding : checkRules(unit))
        append(text, "{} {}\n", placeOf(finding.location), finding.message);
    return text;
}

/// Mostly a place in one function's body.
Span anyPlace(const EditedShader& shader, std::size_t function, Random& random) {
    const Unit& unit = *shader.unit;
    Span within{0, static_cast<std::uint32_t>(shader.file->text().size())};
    if (const auto& functions = unit.globals.functions; !functions.empty() && !random.oneIn(12)) {
        const Location body = unit.stream.locate(functions[function % functions.size()]->declaration->body);
        if (body.file == shader.file.get() && body.span.size() > 2)
            within = {body.span.begin + 1, body.span.end - 1};
    }
    const auto begin = static_cast<std::uint32_t>(random.between(within.begin, within.end));
    return {begin, std::min(within.end, begin + static_cast<std::uint32_t>(random.pick({0, 0, 0, 1, 3, 20})))};
}

std::string anyTyping(const std::string& text, Random& random) {
    if (random.oneIn(4))
        return text.substr(random.below(text.size()), random.below(30));
    return random.pick({"",          "x",
                        "1",         " ",
                        "\n",        ";",
                        ".",         "(",
                        ")",         "{}",
                        "{",         "}",
                        "/*",        "int k = 2;",
                        "[7]",       "gl_VertexID",
                        "__LINE__",  "\n#define float int\n",
                        "\n#if 0\n", "struct L { int a; };"});
}

} // namespace

TEST_CASE("typing in a body reuses the declarations, except once as the body first grows") {
    EditedShader shader("#version 460\n#define NAME(n) n##Block\nfloat half(float x) { return x / 2; }\n"
                        "layout(binding = 0) buffer NAME(Data) { vec3 a; float b[2]; };\nvoid main() { b[0] = 1; }");
    CHECK(shader.replace("x / 2", "x * 0.5"));
    CHECK(shader.replace("#version 460", "#version 460 // Moves all that follows.\n"));
    CHECK_FALSE(shader.replace("return", "x += 1; return"));
    CHECK(shader.replace("return", "if (x > 1) { x = 0; } return"));
    CHECK(shader.replace("b[0] = 1;", ""));
    CHECK(shader.replace("x += 1;", ""));
    CHECK(describe(*shader.unit) == describe(*shader.fresh()));
    CHECK(shader.unit->blocks().front()->record->name == "DataBlock");
    CHECK_FALSE(shader.replace("b[2]", "b[3]"));
}

TEST_CASE("an edit in a body that bears on the declarations is seen") {
    const auto [text, before, after] = GENERATE(table<std::string, std::string, std::string>({
        {"buffer B { float a[]; float b; }; void main() { a[1] = 0; }", "a[1]", "a[5]"},
        {"uniform U { float a; vec3 b; }; void main() { int i = gl_VertexIndex; }", "gl_VertexIndex", "gl_VertexID"},
        {"void main() {\n}\nbuffer B { float a[__LINE__]; };", "{\n", "{\n\n"},
        {"void main() {\n#define N 2\n}\nbuffer B { float a[N]; };", "N 2", "N 3"},
        {"void main() { int a; }\nbuffer B { float b; /**/ };", "int a;", "/*"},
    }));
    EditedShader shader("#version 460\n" + text);
    const std::string described = describe(*shader.unit);
    CHECK_FALSE(shader.replace(before, after));
    CHECK(describe(*shader.unit) != described);
    CHECK(describe(*shader.unit) == describe(*shader.fresh()));
}

TEST_CASE("after random edits, a unit that reuses declarations equals a fresh one", "[property][reuse]") {
    const std::vector<SourcePtr> samples = sampleShaders();
    std::uint64_t edits = 0;
    std::uint64_t reuses = 0;
    for (std::uint64_t seed = 0; seed < seedCount(samples.size()); ++seed) {
        Random random(seed);
        EditedShader shader(samples[seed % samples.size()]);
        for (int edit = 0; edit < 12; ++edit, ++edits) {
            const std::string text = shader.file->text();
            const Span place = anyPlace(shader, seed + edit / 6, random);
            const std::string typed = anyTyping(text, random);
            reuses += shader.replace(place, typed) ? 1 : 0;
            INFO("seed " << seed << ", edit " << edit << ":\n" << shader.file->text());
            REQUIRE(describe(*shader.unit) == describe(*shader.fresh()));
            // Otherwise nearly every shader would soon be broken for good.
            if (shader.unit->tree.hasErrors || random.oneIn(2))
                shader.replace({place.begin, place.begin + static_cast<std::uint32_t>(typed.size())},
                               text.substr(place.begin, place.size()));
        }
    }
    INFO(reuses << " of " << edits << " edits reused the declarations");
    CHECK(reuses > edits / 3);
}

TEST_CASE("each request has the same answer after typing as in a file that was just opened", "[reuse]") {
    const std::string typed = "float k = scale(b[1]) + a.x; ";
    std::string text =
        "#version 460\n#define TWICE(x) (2 * (x))\nlayout(binding = 0) buffer B { vec3 a; float b[2]; };\n"
        "float scale(float v) { return TWICE(v); }\nvoid first() {\n    b[0] = 1;\n}\n"
        "struct Late { float s; vec4 t; };\nlayout(binding = 1) buffer C { Late late; };\n"
        "void main() { first(); late.s = scale(a.y); }\n";
    Editor editor({{"a.comp", text}});
    const auto answers = [&] {
        const SourceFile file("a.comp", text);
        std::vector<std::string> replies;
        for (const Token& token : file.tokens()) {
            const std::string place = editor.at("a.comp", std::string(text).insert(token.offset, "^"));
            for (const char* method :
                 {"hover", "definition", "documentHighlight", "completion", "signatureHelp", "rename"}) {
                const Json reply =
                    editor.call(format("textDocument/{}", method), format(R"({{{}, "newName": "k"}})", place));
                replies.push_back(reply["result"].dump() + reply["error"].dump());
            }
        }
        for (const char* method : {"documentSymbol", "codeLens", "foldingRange", "semanticTokens/full"}) {
            const Json reply =
                editor.call(format("textDocument/{}", method), format("{{{}}}", editor.document("a.comp")));
            replies.push_back(reply["result"].dump());
        }
        return replies;
    };

    editor.open("a.comp");
    for (const char key : typed) {
        editor.replace("a.comp", "b[0]", key + std::string("b[0]"));
        editor.hover("a.comp", "^Late {");
    }
    text.insert(text.find("b[0]"), typed);
    const std::vector<std::string> afterTyping = answers();
    editor.close("a.comp");
    editor.open("a.comp", text);
    CHECK(afterTyping == answers());
}

} // namespace glslayout::test

// A `$` stands before each name that must be replaced, and a `^` marks the cursor.

#include "analysis/rename/rename.hpp"
#include "tests/analysis/marked_codebase.hpp"
#include "tests/analysis/oracle.hpp"
#include "tests/support/catch.hpp"

#include <set>

namespace glslayout::test {
namespace {

std::vector<UnitOptions> withAndWithoutWide() {
    return {{}, {.defines = {{"WIDE", "1"}}}};
}

/// The reason for a refusal, or else the text with a `$` before each place.
std::string outcomeOf(MarkedCodebase& codebase, std::string_view newName) {
    const auto outcome = renameAt(codebase.unit(), codebase.file(), codebase.offset(), newName, codebase);
    if (const auto* refusal = std::get_if<RenameRefusal>(&outcome))
        return refusal->reason;
    return codebase.rewritten(std::get<Renaming>(outcome).places,
                              [](std::string_view name) { return "$" + std::string(name); });
}

void checkRename(const std::string& marked, std::string_view newName = "fresh",
                 const std::vector<UnitOptions>& variants = {{}}) {
    MarkedCodebase codebase(without(marked, "$"), variants);
    CHECK(outcomeOf(codebase, newName) == without(marked, "^"));
}

void checkRefusal(const std::string& marked, const std::string& reason, std::string_view newName = "fresh",
                  const std::vector<UnitOptions>& variants = {{}}) {
    MarkedCodebase codebase(marked, variants);
    CHECK_THAT(outcomeOf(codebase, newName), StartsWith("Cannot rename") && ContainsSubstring(reason));
}

} // namespace

TEST_CASE("types, members, variables and functions are renamed") {
    checkRename("struct $^S { int m; }; $S f($S s) { return $S(s.m); } // S");
    checkRename("layout(buffer_reference) buffer $R; layout(buffer_reference) buffer $^R { $R next; };");
    checkRename("struct S { int $^x; }; int f(S s, ivec2 v) { int x = s.$x; return v.x + textureSize(t, 0).x; }");
    checkRename("buffer B { layout(offset = 0) int $^offset; }; void f() { $offset = 1; }");
    checkRename("void f(int $a) { ^$a++; { int a = $a; a++; } } void g(int a) {}");
    checkRename("void $g(int i); void f() { ^$g(1); $g(UNKNOWN); } void $g(int i) {}");
    checkRename("void $^g(int i) {} void g(float f) {} void f() { $g(1); g(1.0); }");
    checkRename("void f() { float a = step(0.0, 1.0); float $^step = a; $step++; }");
    checkRename("int $^lo\\\nng1; int b = $long1;");
}

TEST_CASE("a rename goes through macros that mean one thing") {
    checkRename("#define GET(s) s.$m\n#define F(m) m\nstruct S { int $^m; } s; int a = GET(s) + GET(s) + F(s.$m);");
    checkRename("#define REF(T) layout(buffer_reference) buffer T { int v; };\nREF($A)\n^$A a;");
}

TEST_CASE("a name that could be pasted together under other conditions is not renamed") {
    const std::string head = "#define JOIN(a, b) a##b\n#define APPLY(f, x) f(x, _near)\n";
    const std::string use = GENERATE("JOIN(depth, _near)", "APPLY(JOIN, depth)", "JOIN(JOIN(de, pth), _near)");
    const std::string hidden = "\n#ifdef WIDE\nfloat copy = " + use + ";\n#endif\n";
    checkRefusal(head + "float ^depth_near;" + hidden, "the macro at test.comp:5 may paste `depth_near` together");
    checkRefusal(head + "void f(float ^depth_near) {" + hidden + "}", "may paste `depth_near`");
    checkRefusal(head + "float ^other;" + hidden, "may paste `depth_near`", "depth_near");
    checkRename(head + "float $^depth_far;" + hidden);
    checkRename(head + "float $^ab;" + hidden);
    checkRename(head + "void f(float $^depth_near) {}" + hidden);
}

TEST_CASE("nor is one that another definition of a macro would paste") {
    const std::string head = "#ifdef WIDE\n#define PICK(x) x##64\n#else\n#define PICK(x) x##32\n#endif\n";
    checkRefusal(head + "int ^sum64, sum32, used = PICK(sum);", "the macro at test.comp:6 may paste `sum64`");
    checkRename(head + "int $^sum16, sum32, used = PICK(sum);");
    checkRename("#define JOIN(a, b) a##b\nint $^yx, xy, used = JOIN(x, y);");
}

TEST_CASE("a rename covers every includer and variant") {
    checkRename(R"(#include "h.glsl"
        int a = s.^$m;
        //- other.comp
        #include "h.glsl"
        #ifdef WIDE
        int b = int(s.$m);
        #endif
        //- stranger.comp
        struct S { int m; } s;
        //- h.glsl
        #ifdef WIDE
        struct S { double $m; } s;
        #else
        struct S { int $m; } s;
        #endif)",
                "fresh", withAndWithoutWide());
}

TEST_CASE("a header that uses what each shader declares ties those declarations together") {
    checkRename(R"(int $^data;
        #include "h.glsl"
        //- other.comp
        float $data;
        #include "h.glsl"
        void g() { $data = 2; }
        //- h.glsl
        void f() { $data = 1; })");
}

TEST_CASE("a macro that makes a rename unsafe is the reason for refusing") {
    const std::string paste = "#define REF(T) struct T { int v; }; struct T##Ref { T t; };\n";
    checkRefusal(paste + "REF(A)\n^ARef r;", "the macro at test.comp:2 pastes it together");
    checkRefusal(paste + "REF(^A)", "pastes it into `ARef`");
    checkRefusal("#define REF(T) struct T##Ref { int v; };\nstruct ^A { int v; };\nREF(A)", "drops or pastes");
    checkRefusal("#define GET(s) s.m\nstruct A { int ^m; } a; struct B { int m; } b;\nint c = GET(a) + GET(b);",
                 "test.comp:1 also names something else, through the macro at test.comp:3");
    checkRefusal("#define GET(s) s.^m\nstruct A { int m; } a; struct B { int m; } b; int c = GET(a) + GET(b);",
                 "several symbols");
    checkRefusal("#define COPY(f) a.f = b.f\nstruct A { int ^m; } a; struct B { int m; } b; void f() { COPY(m); }",
                 "also names something else");
    checkRefusal("#define GET(s) s.m\nstruct A { int ^m; };", "the macro `GET` at test.comp:1, which never expands");
    checkRefusal("#define LOG(x)\nvoid f(int ^a) { LOG(a); }", "drops or pastes");
    checkRefusal("#define ^N 1", "it is a macro");
    checkRefusal("struct ^A { int m; }; T t;", "configured defines", "fresh", {{.defines = {{"T", "A"}}}});
}

TEST_CASE("an inactive branch that may use the name is the reason for refusing") {
    checkRefusal("int ^a;\n#ifdef WIDE\nint b = a;\n#endif", "inactive branch at test.comp:3");
    checkRefusal("int a;\n#ifdef WIDE\nint b = ^a;\n#endif", "it is in an inactive branch");
    checkRefusal(
        "int ^a;\n#ifdef WIDE\n#include \"h.glsl\"\n#endif\n//- h.glsl\n#include \"i.glsl\"\n//- i.glsl\nint b = a;",
        "inactive branch at i.glsl:1");
    checkRefusal("#ifdef WIDE\n#define X (i * 2)\n#else\n#define X 1\n#endif\nint f(int ^i) { return X; }",
                 "inactive branch at test.comp:2");
    checkRefusal("#define GET(s) s.m\nstruct A { int ^m; } a; int b = GET(a);\n#if 0\nint c = GET(other);\n#endif",
                 "the macro `GET` names it, and is used in an inactive branch");
    checkRefusal("int ^a;\n#ifdef WIDE\nint b;\n#endif", "`b` is in an inactive branch", "b");
}

TEST_CASE("unread text that cannot use the name is no obstacle") {
    checkRename("void f(int $^i) {}\n#define EACH for (int i;;)\n#if 0\nvoid g(int i) {}\n#endif");
    checkRename("int $^a;\n#if 0\nint b = s.a;\n#include <absent.h>\n#error a\n#endif");
}

TEST_CASE("an unread name with no dot is no obstacle to renaming a member that needs one") {
    const std::string declaration = GENERATE("struct S { int $^id; };", "uniform B { int $^id; } b;",
                                             "layout(buffer_reference) buffer R {\n#if 1\nint $^id;\n#endif\n};");
    const std::string unread =
        GENERATE("void f() { hash(id); }", "void f() { int id = 1; id++; }", "void f() { if (a) { int b, id; } }",
                 "flat in uint id;", "void f(int id[2]);", "#define NEXT (1 + id)", "int a = GET(b, c[id]);");
    checkRename("#define GET(s, m) s.m\n" + declaration + "\n#ifdef WIDE\n" + unread + "\n#endif");
}

TEST_CASE("it is an obstacle if a macro or a branch could put a dot ahead of it") {
    const std::string unread =
        GENERATE("int a = s.id;", "void f() { p->id = 1; }", "int a = GET(s, id);", "int a = PICK(GET)(s, id);",
                 "#define FIELD id\nint a = s.FIELD;", "#define FIELD id\nint a = GET(s, FIELD);",
                 "#define OF_S s.\nint a = f(OF_S id);", "#define NOTHING\nint a = f(s.NOTHING id);",
                 "int a = f(s.\n#if 1\nid\n#endif\n);");
    checkRefusal("#define GET(s, m) s.m\n#define PICK(m) m\nstruct S { int ^id; } s;\n#ifdef WIDE\n" + unread +
                     "\n#endif",
                 "the name is in an inactive branch");
}

TEST_CASE("it is an obstacle if it could declare a member") {
    const std::string other =
        GENERATE("struct S { uint id; };", "struct S { uint a, id[2]; };", "uniform S { uint id; };",
                 "struct S { float* id = 0; };", "#define STRUCT(name) struct name\nSTRUCT(S) { uint id; };",
                 "#define ID uint id;", "#define BEGIN out S {\nBEGIN out uint id; };",
                 "#define MAKE(body) struct S body;\nMAKE({ uint id; })");
    checkRefusal("#ifdef WIDE\n" + other + "\n#else\nstruct S { int ^id; };\n#endif",
                 "the name is in an inactive branch");
    checkRefusal("struct S {\n#ifdef WIDE\nuint id;\n#else\nint ^id;\n#endif\n};", "inactive branch at test.comp:3");
    checkRefusal("#ifdef WIDE\nstruct S {\n#include \"h.glsl\"\n};\n#else\nstruct S { int ^id; };\n#endif\n"
                 "//- h.glsl\nuint id;",
                 "inactive branch at h.glsl:1");
}

TEST_CASE("it is an obstacle if the member could be that of a nameless block, or of a C++ class") {
    const std::string declaration =
        GENERATE("uniform B { int ^id; };", "uniform B { int ^id; }\n#ifndef WIDE\nb\n#endif\n;",
                 "#ifdef WIDE\n#define NAME\n#else\n#define NAME b\n#endif\nuniform B { int ^id; } NAME;",
                 "#ifdef WIDE\n#define b\n#endif\nuniform B { int ^id; } b;",
                 "#ifdef WIDE\nuniform S {\n#else\nstruct S {\n#endif\nint ^id; };",
                 "#ifdef WIDE\n#define KIND uniform\n#else\n#define KIND struct\n#endif\nKIND S { int ^id; };",
                 "struct S { int ^id; };\n#ifdef __cplusplus\n#endif");
    checkRefusal(declaration + "\n#ifdef WIDE\nint get() { return id; }\n#endif", "the name is in an inactive branch");
}

TEST_CASE("a use whose meaning is in doubt is the reason for refusing") {
    checkRefusal("struct S { int ^m; }; void f(T t) { t.m = 1; }", "the type before the `.` at test.comp:1 is unknown");
    checkRefusal("void ^g(int i) {} void g(float f) {} void f() { g(UNKNOWN); }", "which overload");
    checkRefusal("void ^driverOnly(int i) {} void f() { driverOnly(1, 2); }", "which overload");
    checkRefusal("void f() { a = 1; } int ^a;", "where nothing declares it");
    checkRefusal("int ^a; int b = 1 2 a;", "cannot be parsed");
    checkRefusal("float ^a[]; float a[4];", "declares it again");
}

TEST_CASE("a shader that cannot be read is the reason for refusing") {
    checkRefusal(
        "#include \"h.glsl\"\n//- other.comp\n#include \"h.glsl\"\n#include \"absent.glsl\"\n//- h.glsl\nint ^a;",
        "other.comp:2 includes `absent.glsl`, which cannot be read");
    MarkedCodebase codebase("int ^a;");
    codebase.failure = "other.comp cannot be read";
    CHECK(outcomeOf(codebase, "b") == "Cannot rename `a`, because other.comp cannot be read.");
    CHECK(std::holds_alternative<RenameRefusal>(
        prepareRename(codebase.unit(), codebase.file(), codebase.offset(), codebase)));
}

TEST_CASE("the new name must be valid and free") {
    for (const char* name : {"", "1a", "a b", "a;", "é"})
        checkRefusal("int ^a;", "letters, digits and underscores", name);
    for (const char* name : {"if", "vec3", "buffer", "sampler2D", "gl_a", "a__b", "class", "main", "void"})
        checkRefusal("int ^a;", "is reserved", name);
    checkRefusal("struct S { int ^a; };", "is reserved", "length");
    checkRefusal("void ^f() {}", "built-in function", "sin");
    checkRefusal("void ^main() {}", "GLSL gives that name its meaning");
    checkRefusal("int ^a;\n#define B 1", "`B` is a macro, defined at test.comp:2", "B");
}

TEST_CASE("a name that would collide or be captured is refused") {
    checkRefusal("struct S { int ^a; int b; };", "already declared", "b");
    checkRefusal("buffer B { int ^a; };\nint b;", "already declared at test.comp:2", "b");
    checkRefusal("void f(int ^a) { int b; }", "already declared", "b");
    checkRefusal("void f() { for (int ^a;;) { int b; } }", "already declared", "b");
    checkRefusal("void ^f(int i) {} void g(float x) {}", "already declared", "g");
    checkRefusal("#include \"h.glsl\"\n//- other.comp\n#include \"h.glsl\"\nint b;\n//- h.glsl\nint ^a;",
                 "already declared at other.comp:2", "b");
    checkRefusal("int ^a; void f(int b) {\n a = 1; }", "would change what the name at test.comp:2 means", "b");
    checkRefusal("int b; void f(int ^a) { b = 1; }", "would change what", "b");
    checkRefusal("void f(float ^a) { sin(1.0); }", "would change what", "sin");
    checkRefusal("#define F(n) (a * n)\nint ^a; int c = F(2);", "would expand differently", "n");

    checkRename("struct S { int $^a; }; struct T { int b; }; int b;", "b");
    checkRename("int b; void f(int $^a) { $a = 1; } void g() { b = 1; }", "b");
}

TEST_CASE("whichever word of a shader is renamed to whichever other, it is refused or glslang still accepts it") {
    const std::string shader = R"(#version 460
        #extension GL_EXT_buffer_reference : require
        #define AT(list, i) list.cells[i * scale]
        const uint scale = 2;
        struct Cell { vec3 place; float x; };
        layout(buffer_reference) buffer List { uint count; Cell cells[]; };
        layout(push_constant) uniform Push { List list; float step; };
        layout(binding = 0) buffer Out { float x; } result;
        float weigh(Cell cell, float by) { return length(cell.place) * cell.x * by + cell.place.x; }
        void main() {
            for (uint i = 0; i < list.count; ++i) { Cell cell = AT(list, i); result.x += weigh(cell, step); }
        })";
    int accepted = 0;
    const SourceFile source("test.comp", shader);
    std::set<std::string_view> tried;
    for (const Token& word : source.tokens()) {
        if (word.kind != TokenKind::Identifier || !tried.insert(word.text()).second)
            continue;
        MarkedCodebase codebase(std::string(shader).insert(word.offset, "^"));
        for (const char* name : {"fresh", "x", "i", "Cell", "List", "Out", "cell", "list", "length", "weigh"}) {
            const auto outcome = renameAt(codebase.unit(), codebase.file(), codebase.offset(), name, codebase);
            if (const auto* renaming = std::get_if<Renaming>(&outcome)) {
                const std::string text = codebase.rewritten(renaming->places, [&](std::string_view) { return name; });
                INFO(text);
                CHECK(summarize(diagnose(*analyseText(text))).empty());
                ++accepted;
            }
        }
    }
    CHECK(accepted > 50);
}

} // namespace glslayout::test

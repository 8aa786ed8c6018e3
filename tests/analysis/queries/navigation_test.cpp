// Definitions and references. A `$` stands before each place that the answer must hold.

#include "analysis/queries/definition.hpp"
#include "analysis/queries/references.hpp"
#include "tests/analysis/marked_codebase.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>

namespace glslayout::test {
namespace {

void checkPlaces(const MarkedCodebase& codebase, const std::vector<Location>& places, const std::string& marked) {
    CHECK(codebase.rewritten(places, [](std::string_view name) { return "$" + std::string(name); }) ==
          without(marked, "^"));
}

void checkDefinitions(const std::string& marked) {
    const MarkedCodebase codebase(without(marked, "$"));
    checkPlaces(codebase, definitionsAt(*codebase.unit(), codebase.file(), codebase.offset()), marked);
}

void checkReferences(const std::string& marked, const std::vector<UnitOptions>& variants = {{}}) {
    MarkedCodebase codebase(without(marked, "$"), variants);
    const References found = referencesAt(codebase.unit(), codebase.file(), codebase.offset(), &codebase);
    std::vector<Location> places;
    std::ranges::transform(found.places, std::back_inserter(places), &Reference::location);
    checkPlaces(codebase, places, marked);
}

} // namespace

TEST_CASE("a name leads to its declaration") {
    checkDefinitions("int a; void f(int a) { { int $a; ^a = 1; } }");
    checkDefinitions("struct S { int $m; }; struct T { int m; }; void f(S s[2]) { s[0].m^ = 1; }");
    checkDefinitions(
        "layout(buffer_reference) buffer R; struct S { ^R r; }; layout(buffer_reference) buffer $R { S s; };");
    checkDefinitions("void g(); void f() { ^g(); } void $g() {}");
    checkDefinitions("void f() { vec2 v; v.^x = sin(1.0); }");
}

TEST_CASE("a call leads to its overload, or to all when that is not certain") {
    checkDefinitions("void $g(int i) {} void g(float f) {} void f() { ^g(1); }");
    checkDefinitions("void $g(int i) {} void $g(float f) {} void f() { ^g(UNKNOWN); }");
    checkDefinitions("struct S { int i; }; S max(S a) { return a; } void f() { ^max(1, 2); }");
}

TEST_CASE("macros and includes have definitions") {
    checkDefinitions("#include \"^h.glsl\"\n//- h.glsl\n$int a;");
    checkDefinitions("#define N 1\n#undef N\n#define $N 2\nint a[^N];");
    checkDefinitions("#include \"h.glsl\"\n#if ^N\n#endif\n//- h.glsl\n#define $N 1\n");
    checkDefinitions("#define REF(T) struct T##Ref { int v; };\n$REF(A)\n^ARef r;");
    checkDefinitions("#define REF(T) struct T { int $v; };\nREF(A)\nvoid f(A a) { a.^v; }");
    checkDefinitions("#define GET(s) s.^m\nstruct A { int $m; } a; struct B { int $m; } b; int c = GET(a) + GET(b);");
    checkDefinitions("int $a;\n#if 0\nint b = ^a;\n#endif");
}

TEST_CASE("references follow scopes and types") {
    checkReferences("int $a; void f() { ^$a = 1; int a = $a; a++; } void g() { $a++; }");
    checkReferences("struct S { int $^m; }; struct T { int m; }; int f(S s, T t) { int m; return s.$m + t.m + m; }");
    checkReferences("const int $^offset = 4; buffer B { layout(offset = $offset) int a; };");
}

TEST_CASE("a macro's body does not join the symbols that it names") {
    checkReferences(
        "#define GET(s) s.$m\nstruct A { int $^m; } a; struct B { int m; } b; int c = GET(a) + GET(b) + b.m;");
    checkReferences(
        "#define COPY(f) a.f = b.f\nstruct A { int $^m; } a; struct B { int m; } b; void f() { COPY($m); }");
}

TEST_CASE("references cover every shader that includes the header, and every variant") {
    checkReferences(R"(#include "h.glsl"
        int a = s.^$m;
        //- other.comp
        #include "h.glsl"
        #ifdef WIDE
        int b = s.$m;
        #endif
        //- stranger.comp
        struct S { int m; } s;
        //- h.glsl
        struct S { int $m; } s;)",
                    {{}, {.defines = {{"WIDE", "1"}}}});
}

TEST_CASE("references include what may be a use in text that no variant reads") {
    checkReferences(R"(#include "h.glsl"
        #if DLSS
        #include "motion.glsl"
        int f(int m) { return m + view.$m; }
        #endif
        #define UNUSED view.$m
        //- motion.glsl
        int a = view.$m;
        //- h.glsl
        struct View { int $^m; };
        //- stranger.comp
        #if 0
        int b = view.m;
        #endif)");
    checkReferences("int $^a;\n#if 0\nint b = $a + s.a;\n#error a\n#endif\n#ifdef __cplusplus\nint a;\n#endif");
    checkReferences("void f(int $^i) {\n#if 0\n$i++;\n#endif\n}\n#if 0\nvoid g(int i) {}\n#endif");
    checkReferences("struct S { int $^m; };\n#if 0\nS s;\n#endif\nint a = s.$m;");
}

TEST_CASE("references can start from inactive text, if one declaration fits the name") {
    checkReferences("struct S { int $m; } s; int m = s.$m;\n#if 0\nint b = s.$^m;\n#endif");
    checkReferences("int a; void e(int a) {}\nvoid f(int $a) {\n#if 0\n$^a++;\n#endif\n}");
    checkReferences("void e(int a) {}\nint $a;\nvoid f() {\n#if 0\n$^a++;\n#endif\n}");
    checkReferences("#define $N 1\n#if 0\nint a[$^N];\n#include \"h.glsl\"\n#endif\n//- h.glsl\nint b = $N;");
    checkReferences("struct S { int m; }; struct T { int m; };\n#if 0\nint b = s.^m;\n#endif");
}

TEST_CASE("a macro's references include conditions, but not parameters of the same name") {
    checkReferences("#ifndef $N\n#define $N 2\n#endif\n#define F(N) N\n#define G $N\nint a[^$N];\n#undef $N\nint N;");
}

TEST_CASE("references tell writes from reads") {
    const MarkedCodebase codebase("struct S { int m; }; void f() { S ^s; s.m = s.m; s.m++; }");
    std::vector<Occurrence::Role> roles;
    for (const Reference& place : referencesAt(codebase.unit(), codebase.file(), codebase.offset(), nullptr).places)
        roles.push_back(place.role);
    using enum Occurrence::Role;
    CHECK(roles == std::vector{Declaration, Write, Read, Write});
}

} // namespace glslayout::test

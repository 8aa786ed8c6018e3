#include "analysis/support/format.hpp"
#include "protocol/json/json.hpp"
#include "server/platform/executable_path.hpp"
#include "tests/server/host_project.hpp"

namespace glslayout::test {
namespace {

const std::string mote = "struct Mote { vec3 place; float age; };\n";
const std::string warmMote = "struct Mote { vec3 place; float heat; float age; };\n";

std::string shader(std::string_view declarations) {
    return format("#version 460\n#extension GL_EXT_buffer_reference : require\n{}\nvoid main() {{}}\n", declarations);
}

std::string swarmIncluding(std::string_view header) {
    return shader(format("#include \"{}\"\nlayout(std430, binding = 0) buffer Swarm {{ Mote motes[]; }};", header));
}

/// A project whose files have been committed.
class Repo : public Project {
public:
    explicit Repo(const Files& files) : Project(files) {
        if (shell("git --version >/dev/null 2>&1") != 0)
            SKIP("there is no git");
        git("init -q . && git config user.name Test && git config user.email test@example.invalid");
        write(".git/info/exclude", ".output\n.errors\n");
        commit();
    }

    /// The rest of the line may be more commands. None reads the user's own settings.
    void git(std::string_view arguments) const {
        REQUIRE(shell(format("unset GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE; "
                             "export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1; git {}",
                             arguments)) == 0);
    }
    void commit() const { git("add -A && git commit -qm next"); }

    /// The text, without the summary.
    std::string changes(std::string_view arguments = "") const {
        const Run diff = run(format("diff --exit-code {}", arguments));
        INFO(diff.errors);
        const std::string text = diff.output.substr(0, diff.output.rfind("Layouts since"));
        CHECK(diff.status == (text.empty() ? 0 : 1));
        return text.substr(0, text.find_last_not_of('\n') + 1);
    }
};

std::string changesBetween(std::string_view before, std::string_view after) {
    const Repo repo(Files{{"a.comp", shader(before)}});
    repo.write("a.comp", shader(after));
    return repo.changes();
}

} // namespace

TEST_CASE("a member that takes another struct does not rename the one that it had") {
    const std::string structs = "struct A { float x, y; }; struct B { int x, y; };\n";
    const std::string changes = changesBetween(structs + "layout(binding = 0) buffer Both { A s; };",
                                               structs + "layout(binding = 0) buffer Both { B s; };");
    CHECK_THAT(changes, ContainsSubstring("Both"));
    CHECK_THAT(changes, !ContainsSubstring("struct B"));
}

TEST_CASE("diff lists a header's change once, and a change in copies once", "[diff]") {
    const Repo repo(
        {{"mote.glsl", mote}, {"a.comp", swarmIncluding("mote.glsl")}, {"b.comp", swarmIncluding("mote.glsl")}});
    CHECK_THAT(repo.run("diff").output, EndsWith("): no change, 3 the same\n"));
    repo.write("mote.glsl", warmMote);
    const std::string index = repo.read(".git/index");
    CHECK(repo.changes("HEAD") == "changed buffer Swarm · std430 · a.comp:4, b.comp:4\n"
                                  "  resized  Mote motes[]  stride 16 → 32\n\n"
                                  "changed struct Mote · std430 · size 16 → 32 · mote.glsl:1\n"
                                  "  added    float heat  offset 12, size 4\n"
                                  "  moved    float age   offset 12 → 16");
    CHECK(repo.run("diff").status == 0);
    CHECK_THAT(repo.changes("mote.glsl"), StartsWith("changed struct Mote") && !ContainsSubstring("Swarm"));
    CHECK_THAT(repo.changes("HEAD -- b.comp"), StartsWith("changed buffer Swarm · std430 · b.comp:4\n"));
    CHECK(repo.read(".git/index") == index);
    CHECK(repo.read("mote.glsl") == warmMote);

    const Json changed = Json::parse(repo.run("diff --format json").output)["changes"].elements().at(1);
    CHECK(changed["shaders"].elements().size() == 2);
    CHECK(changed["differences"]["size"]["after"].dump() == "32");
    CHECK(changed["members"].elements().at(0)["differences"]["offset"]["before"].dump() == "null");
}

TEST_CASE("diff names each way in which a member or a block changes", "[diff]") {
    CHECK(changesBetween("buffer B { float a; int b; uint c; mat2x4 m; };",
                         "buffer B { float first; uint b; layout(row_major) mat2x4 m; };") ==
          "changed buffer B · std430 · size 48 → 40 · a.comp:3\n"
          "  renamed  float first  name a → first\n"
          "  retyped  uint b       type int → uint\n"
          "  removed  uint c       offset 8, size 4\n"
          "  retyped  mat2x4 m     offset 16 → 8, matrix order column_major → row_major, matrix stride 16 → 8");
    CHECK_THAT(changesBetween("uniform U { float a[2][2]; };", "layout(push_constant) uniform U { float a[2][2]; };"),
               ContainsSubstring("kind uniform → push_constant") &&
                   ContainsSubstring("inner stride 16 → 4, stride 32 → 8"));
    CHECK_THAT(changesBetween("layout(buffer_reference) buffer R { int a; };",
                              "layout(buffer_reference, buffer_reference_align = 4) buffer R { int a; };"),
               ContainsSubstring("pointer stride 16 → 4, reference alignment 16 → 4"));
    CHECK_THAT(changesBetween("buffer B { int a; };", "buffer C { int a; };"), ContainsSubstring("name B → C"));
    CHECK(changesBetween("buffer B { int a; };", "buffer C { vec2 b; };") ==
          "added buffer C · std430 · size 8 · a.comp:3\nremoved buffer B · std430 · size 4 · a.comp:3");
    CHECK_THAT(changesBetween("struct X { mat4 m; }; buffer B { X x; };",
                              "struct X { mat4 m; }; buffer B { layout(row_major) X y; };"),
               ContainsSubstring("matrix order column_major → row_major"));
    // A struct is followed into another packing, though its old one is still in use.
    const std::string others =
        "struct S { float a[2]; }; layout(std140) buffer A { S x; }; layout(std430) buffer C { S y; };";
    CHECK_THAT(
        changesBetween(others + "layout(std140) buffer B { S s; };", others + "layout(std430) buffer B { S s; };"),
        ContainsSubstring("changed struct S · std430 · size 32 → 8, packing std140 → std430"));
}

TEST_CASE("diff is silent about edits that move no byte", "[diff]") {
    CHECK(changesBetween("layout(std140) buffer B { vec4 a; };", "\n// new\nlayout(std430) buffer B {\n vec4 a; };")
              .empty());
    CHECK(changesBetween("struct Local { int a; };", "struct Local { vec2 b; };").empty());

    const Repo repo({{"a.comp", shader(mote + "layout(std430, binding = 0) buffer Swarm { Mote motes[]; };")},
                     {"old/b.comp", shader("buffer Params { int n; };")}});
    repo.write("mote.glsl", "\xEF\xBB\xBFstruct Mote {\r\n vec3 place;\r\n float age;\r\n};\r\n");
    repo.write("a.comp", swarmIncluding("mote.glsl"));
    repo.git("mv old new");
    CHECK(repo.changes().empty());
    repo.write("new/b.comp", shader("buffer Params { int n; int m; };"));
    CHECK_THAT(repo.changes(), StartsWith("changed buffer Params") && EndsWith("int m  offset 4, size 4"));
    repo.write("new/b.comp", shader("buffer Params { vec4 unrelated; };"));
    CHECK_THAT(repo.changes(), StartsWith("added buffer Params") && ContainsSubstring("removed buffer Params"));
    CHECK_THAT(repo.changes("-- old"), StartsWith("removed buffer Params"));
}

TEST_CASE("diff compares the structs of a named header though no block holds them", "[diff]") {
    const Repo repo(Files{{"mote.h", mote}});
    repo.write("mote.h", warmMote);
    CHECK_THAT(repo.changes("mote.h"), ContainsSubstring("float heat"));
}

TEST_CASE("diff reads the configuration of each side, and says which variant changes", "[diff]") {
    const auto settings = [](int count) {
        return format(R"({{"variants": {{"low": {{"defines": {{"N": "1"}}}}, "high": {{"defines": {{"N": "{}"}}}}}}}})",
                      count);
    };
    const Repo repo({{"a.comp", shader("buffer B { int a[N]; };")}, {"glslayout.json", settings(2)}});
    repo.write("glslayout.json", settings(3));
    CHECK_THAT(repo.changes(), ContainsSubstring("int[2] → int[3]") && EndsWith("only for a.comp as high."));
    CHECK(repo.changes("--variant low").empty());
    repo.write("glslayout.json", "{");
    CHECK_THAT(repo.changes(), StartsWith("not compared: a.comp in the working tree: glslayout.json has a mistake"));
}

TEST_CASE("diff never takes an unknown layout for an unchanged one", "[diff]") {
    CHECK_THAT(changesBetween("buffer B { int a[2]; };", "buffer B { int a[N]; };"),
               StartsWith("unknown buffer B") && ContainsSubstring("is unknown now: "));
    CHECK_THAT(changesBetween("buffer B { Gone a; };", "buffer B { int a; };"),
               ContainsSubstring("was unknown at HEAD"));
    CHECK_THAT(changesBetween("buffer B { int a; };", "buffer B { int a; vec"), StartsWith("unknown buffer B"));
    CHECK_THAT(
        changesBetween("const int K = 2; buffer B { int a[K * N]; };", "const int K = 3; buffer B { int a[K * N]; };"),
        ContainsSubstring("unknown on both sides"));

    const Repo repo({{"a.comp", shader("buffer B { int a[N]; };")},
                     {"b.comp", shader("#include \"c.glsl\"")},
                     {"c.glsl", "buffer C { int c; };"}});
    repo.write("a.comp", shader("buffer B { int a[N]; }; void more() {}"));
    CHECK_THAT(repo.run("diff").output, EndsWith("no change, 1 the same, 1 unknown but not edited\n"));
    repo.git("rm -q c.glsl");
    CHECK_THAT(repo.changes(), StartsWith("unknown buffer C") && ContainsSubstring("c.glsl cannot be included"));
}

TEST_CASE("diff takes ignored files from the disk, and untracked ones as new", "[diff]") {
    const Repo repo({{".gitignore", "made/\n"},
                     {"made/count.h", "#define N 3"},
                     {"a.comp", shader("#include \"count.h\"\nbuffer B { int a[N]; };")}});
    CHECK(repo.changes().empty());
    repo.write("a.comp", shader("#include \"count.h\"\nbuffer B { int a[N + 1]; };"));
    repo.write("n é.comp", shader("buffer Fresh { int a; };"));
    CHECK_THAT(repo.changes(),
               ContainsSubstring("int[3] → int[4]") && EndsWith("added buffer Fresh · std430 · size 4 · n é.comp:3"));
}

TEST_CASE("diff reads both sides with the commands of an untracked build", "[diff]") {
    const Repo repo(Files{{"a.comp", shader("#ifdef WIDE\nbuffer B { dvec2 a; };\n#endif")}});
    repo.write("build/CMakeCache.txt", "");
    repo.write("build/compile_commands.json",
               format(R"([{{"directory": "{}", "file": "a.comp", "command": "glslc -DWIDE a.comp"}}])", repo.root()));
    CHECK_THAT(repo.run("diff").output, EndsWith("no change, 1 the same\n"));
}

TEST_CASE("diff follows a commit's links and submodules, from any folder", "[diff]") {
    const Repo library(Files{{"mote.glsl", mote}});
    const Repo repo({{"src/a.comp", swarmIncluding("linked/mote.glsl")}, {"other/mote.glsl", warmMote}});
    repo.git(
        format("-c protocol.file.allow=always submodule -q add '{}' lib && ln -s ../lib src/linked && ln -s loop loop",
               library.root()));
    repo.commit();
    CHECK(repo.changes().empty());

    repo.write("lib/mote.glsl", warmMote);
    // As in a hook, where git names the outer repository.
    CHECK(repo.shell(format("cd src && GIT_DIR='{}' GIT_WORK_TREE='{}' '{}' diff --exit-code . >../.output",
                            repo.path(".git"), repo.root(), siblingExecutablePath("glslayout"))) == 1);
    CHECK_THAT(repo.read(".output"), ContainsSubstring("· a.comp:4\n") && ContainsSubstring("mote.glsl:1\n  added"));

    repo.git("-C lib checkout -q . && rm src/linked && ln -s ../other src/linked");
    CHECK_THAT(repo.changes(), ContainsSubstring("other/mote.glsl:1\n  added"));

    repo.git(format("update-index --cacheinfo 160000,{},lib && git commit -qm next", std::string(40, '1')));
    CHECK_THAT(repo.changes(), ContainsSubstring("not compared: lib is a submodule"));
}

TEST_CASE("diff can start where a branch did", "[diff]") {
    const Repo repo({{"a.comp", shader("buffer A { int a; };")}, {"b.comp", shader("buffer B { int b; };")}});
    repo.git("checkout -qb base");
    repo.write("a.comp", shader("buffer A { uint a; };"));
    repo.commit();
    repo.git("checkout -q HEAD~");
    CHECK_THAT(repo.changes("base"), ContainsSubstring("uint → int"));
    CHECK(repo.changes("--merge-base base").empty());
}

TEST_CASE("diff names the host structs of a change", "[diff]") {
    const std::string host = "#[repr(C)]\npub struct Mote { pub place: [f32; 3], pub age: f32 }\n";
    const Repo repo({{"mote.glsl", "// glslayout: host Mote\n" + mote},
                     {"a.comp", swarmIncluding("mote.glsl")},
                     {"mote.rs", host}});
    repo.write("mote.glsl", "// glslayout: host Mote\n" + warmMote);
    CHECK_THAT(linesWith("The host", repo.changes()), StartsWith("  The host struct Mote (mote.rs:2) differs: "));
    CHECK_THAT(repo.run("diff --format json").output, ContainsSubstring(R"("line":2,"type":"Mote","agrees":false)"));
}

TEST_CASE("diff keeps names as text in Markdown", "[diff]") {
    const std::string name = "<b>@all`[x](y)*\n#1.comp";
    const Repo repo(Files{{name, shader("buffer _B_ { int _a_; };")}});
    repo.write(name, shader("buffer _B_ { uint _a_; };"));
    CHECK_THAT(
        repo.run("diff --format markdown").output,
        EndsWith("\n\n**changed buffer `_B_` · std430 · `<b>@all'[x](y)* #1.comp:3`**\n\n"
                 "| Change | Member | Details |\n|---|---|---|\n| retyped | `uint _a_` | type `int` → `uint` |\n"));
}

TEST_CASE("diff refuses what is no revision or path", "[diff]") {
    const Repo repo({{"a.comp", shader("")}, {"notes/a.txt", ""}});
    for (const char* wrong : {"nothing", "HEAD~9", "HEAD:a.comp", "HEAD..HEAD", "-- --output=made", "HEAD missing.comp",
                              "HEAD ..", "HEAD notes", "HEAD notes/a.txt"}) {
        INFO(wrong);
        const Project::Run run = repo.run(format("diff {}", wrong));
        CHECK(run.status == 2);
        CHECK(run.output.empty());
    }
    CHECK(repo.shell("test -e made") != 0);
    // An object that is gone must not pass for an empty file.
    repo.git("rev-parse HEAD:a.comp | sed 's|..|.git/objects/&/|' | xargs rm -f");
    CHECK_THAT(repo.run("diff").errors, ContainsSubstring("lacks the object"));
}

} // namespace glslayout::test

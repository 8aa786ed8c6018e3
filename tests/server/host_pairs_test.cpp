// Which host struct fills a block, and which differences are reported.

#include "analysis/rules/rule.hpp"
#include "analysis/support/text.hpp"
#include "tests/server/host_project.hpp"

namespace glslayout::test {
namespace {

const std::string viewBlock = "layout(binding = 0) uniform View { mat4 toClip; mat3 bend; vec3 eye; vec3 gaze; };";
const std::string viewShader = fragmentShader(viewBlock, "eye, 1");
const std::string wrongFields = "{\n glm::mat4 toClip;\n glm::mat3 bend;\n glm::vec3 eye;\n glm::vec3 gaze;\n};\n";
const std::string rightFields = "{ glm::mat4 toClip; glm::mat3x4 bend; glm::vec4 eye; glm::vec3 gaze; };\n";

std::string reported(const Files& files, const std::string& paths = ".") {
    return linesWith("[host-", Project(files).run("check --all " + paths).output);
}

/// The verdict on a host struct with these fields, for a block with these members.
std::string verdictOn(const std::string& layout, const std::string& members, const std::string& fields) {
    const std::string said =
        hostsOf({{"a.frag", fragmentShader("// glslayout: host H\n" + layout + " B { " + members + " };")},
                 {"a.cpp", "using namespace glm;\nstruct H { " + fields + " };"}});
    return said.substr(said.find(") ") + 2);
}

} // namespace

TEST_CASE("a mismatch is reported in both files, given a folder, the shader or the host file") {
    needLibclang();
    const Project project(
        {{".git/HEAD", ""}, {"shaders/lit.frag", viewShader}, {"src/view.cpp", "struct View " + wrongFields}});
    const Project::Run run =
        project.run(std::string("check ") + GENERATE(".", "shaders", "src", "shaders/lit.frag", "src/view.cpp"));
    const std::string message =
        ": warning: `bend` has matrix stride 16 in `View` (std140) but 12 in `View` (view.cpp); "
        "`eye` is at offset 112 but at 100 [host-mismatch]";
    CHECK(linesWith("[host-", run.output) == "shaders/lit.frag:5:54" + message + "\nsrc/view.cpp:3:12" + message);
    CHECK(run.status == 1);
}

TEST_CASE("a file with shaders of its own, in strings or in a generated header, fills no other file's") {
    needLibclang();
    const auto beside = [](const std::string& own) {
        return reported({{"a.glsl", viewShader},
                         {"b.glsl", fragmentShader("")},
                         {"a.cpp", "#include \"a.glsl.h\"\n"},
                         {"b.cpp", "struct View " + wrongFields + own}});
    };
    CHECK_FALSE(beside("").empty());
    CHECK(beside("#include \"b.glsl.h\"\n").empty());
    CHECK(beside("auto s = R\"(#version 450\nvoid main() {})\";\n").empty());
}

TEST_CASE("a mismatch that no shader reads is a hint") {
    needLibclang();
    const std::string host = "struct View " + wrongFields;
    CHECK_THAT(reported({{"a.frag", fragmentShader(viewBlock, "toClip[0]")}, {"a.hpp", host}}),
               ContainsSubstring("hint: `bend`"));
    CHECK_THAT(reported({{"a.frag", fragmentShader(viewBlock + "\n#ifdef X\nvec3 f(V v) { return v.eye; }\n#endif")},
                         {"a.hpp", host}}),
               ContainsSubstring("warning: `bend`"));
}

TEST_CASE("the same bytes in other words agree") {
    needLibclang();
    const auto [layout, members, fields] = GENERATE(table<std::string, std::string, std::string>({
        {"uniform", "vec4 light; uint n;", "vec3 light; float power; int n;"},
        {"uniform", "vec4 at; float end;", "vec3 at; alignas(16) float end;"},
        {"uniform", "vec3 at;", "float x, y, z;"},
        {"uniform", "mat4 m; mat3 n;", "float m[16]; float n[12];"},
        {"uniform", "vec4 splits[2];", "float splits[8];"},
        {"uniform", "mat4 a; mat4 b; float c;", "struct { mat4 a, b; } matrices; float m_c;"},
        {"uniform", "float a; float b;", "float a, b, c, d;"},
        {"uniform", "uint count; vec4 lights[8];", "uint32_t count; alignas(16) vec4 lights[2];"},
        {"uniform", "float N; int n;", "float N; int n;"},
        {"uniform", "vec3 a; float pad; vec2 b;", "vec3 a; alignas(16) vec2 b;"},
        {"buffer", "uvec2 address; uint halves; uint bytes;", "void* address; uint16_t low, high; uint8_t r, g, b, a;"},
        {"buffer", "f16vec2 uv; bool on;", "uint32_t uv; uint32_t on;"},
        {"buffer", "uint flags; float w;", "uint32_t a : 4, b : 8; float w;"},
        {"buffer", "uint count; vec4 items[];", "uint32_t count;"},
        {"layout(push_constant) uniform", "layout(offset = 64) vec4 tint; float fade;", "vec4 tint; float fade;"},
        {"layout(push_constant) uniform", "layout(offset = 64) vec4 tint; float fade;",
         "mat4 model; vec4 tint; float fade;"},
        {"layout(push_constant) uniform", "vec4 tint; layout(offset = 32) float fade;", "vec4 tint;"},
    }));
    INFO(members << "\n" << fields);
    CHECK(verdictOn(layout, members, fields) == "agrees.");
}

TEST_CASE("each kind of mismatch is named") {
    needLibclang();
    const auto [members, fields, shaderSide, hostSide] =
        GENERATE(table<std::string, std::string, std::string, std::string>({
            {"float a; vec3 b;", "float a; vec3 b;", "b is at offset 16", "at 4"},
            {"mat4 view; mat4 model;", "mat4 model; mat4 view;", "view is at offset 0", "at 64"},
            {"float w[4];", "float w[4];", "w has stride 16", "4"},
            {"vec3 w[2];", "float w[6];", "w has stride 16", "4"},
            {"mat4 m;", "mat3 m;", "m has matrix stride 16", "12"},
            {"mat3 m;", "float m[9];", "m has matrix stride 16", "4"},
            {"uint style;", "float style;", "style is uint", "float"},
            {"float t;", "double t;", "t is float (4 bytes)", "double (8 bytes)"},
            {"bool on; int n;", "bool on; int n;", "on is bool (4 bytes)", "bool (1 byte)"},
            {"float a; float b;", "float a;", "b is float at byte 4", "there are only 4 bytes"},
            {"float a; float b;", "float a; float _pad;", "b is float at byte 4", "that is padding"},
            {"float a; float b;", "float a; int count;", "b is float at byte 4", "that is int count"},
        }));
    CHECK(verdictOn("uniform", members, fields) ==
          "differs: " + shaderSide + " in B (std140) but " + hostSide + " in H (a.cpp).");
}

TEST_CASE("a struct's size matters only where it is an array's element") {
    needLibclang();
    const auto with = [](const std::string& member) {
        return reported(
            {{"a.frag",
              fragmentShader("struct Node { vec4 color; float depth; uint next; };\nlayout(binding = 0) buffer B { " +
                             member + " };")},
             {"a.c", "typedef struct { float color[4]; float depth; uint32_t next; } Node;"}});
    };
    CHECK(with("Node node;").empty());
    CHECK_THAT(with("Node nodes[];"),
               ContainsSubstring("an array of `Node` has stride 32 under std430, but `Node` (a.c) takes 24 bytes"));
}

TEST_CASE("a struct that need not be the block's is not blamed") {
    needLibclang();
    const std::string wrong = "struct View " + wrongFields;
    const std::string loadsIt = "auto name = \"lit.frag.spv\";\n";
    const auto [why, hosts] = GENERATE_COPY(table<std::string, Files>({
        {"a rival agrees", {{"a.hpp", wrong}, {"b.hpp", "struct View " + rightFields}}},
        {"a rival is unknown", {{"a.hpp", wrong}, {"b.hpp", "struct View { M toClip; M bend; V eye; V gaze; };"}}},
        {"the file that loads the shader has its own",
         {{"a.hpp", wrong}, {"b.cpp", loadsIt + "struct Ubo " + rightFields}}},
        {"its file loads other shaders",
         {{"a.cpp", "auto name = \"other.frag\";" + wrong}, {"other.frag", fragmentShader("")}, {"b.cpp", loadsIt}}},
        {"it is vendored", {{"third_party/a.hpp", wrong}}},
        {"it shares few names", {{"a.hpp", "struct Camera { glm::vec3 eye, gaze, up; float fov, speed; };"}}},
        {"it owns memory",
         {{"a.hpp", "struct View { glm::mat4 toClip; glm::mat3 bend; glm::vec3 eye, gaze; std::vector<int> list; };"}}},
        {"it is converted before it is uploaded",
         {{"a.hpp", "struct View { glm::dmat4 toClip; glm::dmat3 bend; glm::dvec3 eye, gaze; };"}}},
        {"it is for push constants", {{"a.hpp", "struct Push { glm::mat4 toClip; glm::mat3 bend; glm::vec3 eye; };"}}},
        {"it is GLSL",
         {{"a.h", "struct View { mat4 toClip; float bend; vec3 eye; vec3 gaze; };"},
          {"b.frag", fragmentShader("#include \"a.h\"")}}},
    }));
    INFO(why);
    Files files = hosts;
    files["lit.frag"] = viewShader;
    CHECK(reported(files).empty());
}

TEST_CASE("a struct is blamed even if most of its members lack their padding") {
    needLibclang();
    CHECK_THAT(
        reported({{"a.frag", fragmentShader("layout(binding = 0) uniform View { mat3 bend; vec3 eye; bool on; };",
                                            "bend * eye, on")},
                  {"a.hpp", "struct View { float bend[3][3]; float eye[3]; bool on; };"}}),
        ContainsSubstring("warning: `bend` has matrix stride 16"));
}

TEST_CASE("a struct that completes a short one is compared in its place") {
    needLibclang();
    const auto beside = [](const std::string& other) {
        return reported({{"a.frag", fragmentShader("layout(binding = 0) uniform Haze { float low, high, lift, tilt, "
                                                   "from, to; };",
                                                   "from")},
                         {"a.hpp", "struct Haze { float low, high, lift, tilt; };"},
                         {"b.cpp", "#include \"a.hpp\"\n" + other}});
    };
    CHECK(beside("struct Upload { Haze haze; float from, to; };").empty());
    CHECK(beside("struct Upload : Haze { float from, to, pad[2]; };").empty());
    CHECK_THAT(beside("struct Upload { Haze haze; float to, from; };"), ContainsSubstring("at 20 in `Upload`"));
    CHECK_THAT(beside("struct Scene { Haze haze; float from, to, speed; };"), ContainsSubstring("only 16 bytes"));
}

TEST_CASE("a host may write out flat what the shader nests") {
    needLibclang();
    CHECK(reported({{"a.frag", fragmentShader("struct Eye { vec4 at; vec4 up; vec4 to; vec4 lens; };\nlayout(binding = "
                                              "0) uniform B { vec4 tint; Eye eye; };",
                                              "eye.at")},
                    {"a.hpp", "struct Frame { glm::vec4 tint, at, up, to, lens; };"}})
              .empty());
}

TEST_CASE("each file that loads a shader is judged by itself, and an ambiguous name links none") {
    needLibclang();
    const std::string small =
        fragmentShader("layout(binding = 0) uniform UBO { float fade; vec3 tint; };", "tint, fade");
    const auto host = [](const std::string& load, const std::string& tint) {
        return "void draw() {\nstruct { float fade; " + tint + " tint; float spare; int mode; } push;\nload(" + load +
               ");\n}\n";
    };
    Files files{
        {"shaders/sky/a.frag", small},
        {"shaders/sea/a.frag", fragmentShader("")},
        {"one/good.cpp", "struct Ubo { float fade; alignas(16) glm::vec3 tint; }; auto s = \"sky/a.frag.spv\";"},
        {"two/stale.cpp", "struct Ubo { float fade; glm::vec3 tint; }; auto s = load(\"sky\", \"a.frag.spv\");"},
        {"six/vague.cpp", host("\"a.frag.spv\"", "glm::vec3")}};
    const std::string said = reported(files);
    CHECK_THAT(said, ContainsSubstring("two/stale.cpp:1:36: warning: `tint`"));
    CHECK(linesWith("good.cpp", said).empty());
    CHECK(linesWith("vague.cpp", said).empty());
}

TEST_CASE("a comment or glslayout.json names a pair, or denies one") {
    needLibclang();
    const std::string block = "layout(binding = 0) uniform Reeds { float phase[12]; };";
    const std::string host =
        "namespace gpu { struct Sway { float phase[12]; }; }\nstruct Sway { glm::vec4 phase[12]; };";
    const auto commented = [&](const std::string& comment) {
        return reported({{"a.frag", fragmentShader(comment + block, "phase[0]")}, {"a.cpp", host}}, "a.cpp a.frag");
    };
    CHECK(commented("").empty());
    CHECK_THAT(commented("// glslayout: host gpu::Sway\r\n// More words.\n"),
               ContainsSubstring("a.cpp:1:37: warning: `phase` has stride 16"));
    CHECK_THAT(commented("// glslayout: host Sway\n"),
               ContainsSubstring("`Reeds` is not checked: 2 host structs are called `Sway`"));
    CHECK_THAT(commented("// glslayout: host Gone\n"),
               ContainsSubstring("`Reeds` is not checked: the workspace has no host struct `Gone`"));
    CHECK_THAT(reported({{"a.frag", fragmentShader(block, "phase[0]")},
                         {"a.cpp", host},
                         {"b.cpp", host},
                         {"glslayout.json", R"({"hosts": {"Reeds": "gpu::Sway b.cpp"}})"}},
                        "b.cpp"),
               ContainsSubstring("b.cpp:1:37: warning"));

    const std::string wrong = "struct View " + wrongFields;
    CHECK(reported({{"a.frag", fragmentShader("// glslayout: host none\n" + viewBlock, "eye, 1")}, {"a.hpp", wrong}})
              .empty());
    CHECK(reported({{"a.frag", viewShader}, {"a.hpp", wrong}, {"glslayout.json", R"({"hosts": {"View": "none"}})"}})
              .empty());
    CHECK(reported(
              {{"a.frag", viewShader}, {"a.hpp", wrong}, {"glslayout.json", R"({"rules": {"host-mismatch": "off"}})"}})
              .empty());
    CHECK(reported({{"a.frag", fragmentShader("// glslayout: ignore host-mismatch\n" + viewBlock, "eye, 1")},
                    {"a.hpp", wrong}})
              .empty());
}

TEST_CASE("a shared header is read as the host's compiler reads it") {
    needLibclang();
    const auto with = [](const std::string& cppSide, const std::string& members) {
        return reported({{"a.frag", fragmentShader("#include \"a.h\"\nlayout(binding = 0) buffer B { S s[]; };")},
                         {"a.h", "#ifdef __cplusplus\n" + cppSide + "\n#else\n#define ALIGNED\n#endif\nstruct S { " +
                                     members + " };\n"}},
                        "a.h");
    };
    CHECK(with("using glm::vec3;", "float range; vec3 color;") ==
          "a.h:6:30: information: `color` is at offset 16 in `S` (std430) but at 4 on the host [host-layout-differs]");
    CHECK(with("using glm::vec3;", "vec3 color; float range;").empty());
    CHECK(with("using glm::vec3;\n#define ALIGNED alignas(16)", "float range; ALIGNED vec3 color;").empty());
    CHECK_THAT(with("using vec3 = glm::aligned_vec3;", "vec3 color; float range;"),
               ContainsSubstring("`range` is at offset 12"));
}

TEST_CASE("show lists the host structs of a layout") {
    const Project project(
        {{"a.frag",
          fragmentShader("struct Coat { vec4 ink; uint style; };\nlayout(binding = 0) uniform B { Coat coat; };")},
         {"src/coat.rs", "#[repr(C)]\npub struct Coat { ink: [f32; 4], style: u32 }"}});
    CHECK_THAT(project.run("show --format json --type Coat a.frag").output,
               ContainsSubstring(R"("hosts":[{"file":"src/coat.rs","line":2,"type":"Coat","agrees":true}])"));
    project.write("src/coat.rs", "pub struct Coat { ink: [f32; 4], style: u32 }");
    CHECK_THAT(project.run("show --format json --type Coat a.frag").output,
               ContainsSubstring(R"("agrees":null,"unknown":)"));
    CHECK_THAT(project.run("check --all src/coat.rs").output,
               ContainsSubstring("src/coat.rs:1:12: information: `Coat` lacks `#[repr(C)]`"));
}

TEST_CASE("each host rule reports its wrong example, and not its right one") {
    needLibclang();
    const Rule& rule = *findRule(GENERATE("host-mismatch", "host-layout-differs", "host-order-unspecified"));
    const auto filesOf = [](std::string_view example) {
        Files files;
        std::string* text = nullptr;
        forEachPart(example, '\n', [&](std::string_view line) {
            if (line.starts_with("// "))
                text = &files[std::string(line.substr(3))];
            else
                text->append(line).push_back('\n');
        });
        files["lamp.frag"] = fragmentShader(files["lamp.frag"]);
        return files;
    };
    CHECK_THAT(reported(filesOf(rule.wrong)), ContainsSubstring(std::string(rule.name)));
    CHECK(reported(filesOf(rule.right)).empty());
}

} // namespace glslayout::test

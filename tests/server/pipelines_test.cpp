#include "analysis/rules/rule.hpp"
#include "analysis/support/wording.hpp"
#include "server/project/findings.hpp"
#include "tests/server/code_actions.hpp"
#include "tests/support/catch.hpp"

namespace glslayout::test {
namespace {

/// What a rule points at in all the files, in the order of their names.
std::string reported(std::string_view rule, const Files& files) {
    const Project project(files);
    glslayout::Project read({.defaultRoot = project.root()});
    Snapshot snapshot(read);
    std::string names;
    for (const auto& [name, text] : files) {
        if (name.ends_with(".json"))
            continue;
        const std::shared_ptr<const ShaderFile> file = shaderFileAt(snapshot, project.path(name));
        for (const ShaderId& id : file->shaders) {
            const ShaderFindings results = runRules(snapshot, analyseShader(snapshot, id));
            for (const Finding& finding : results.findings) {
                if (finding.rule == rule)
                    appendItem(names, " ", finding.location.file->text(finding.location.span));
            }
        }
    }
    return names;
}

/// `@N` stands for `layout(location = N)`.
std::string shader(std::string_view globals, std::string_view body = "", std::string_view version = "460") {
    std::string text = format("#version {}\n", version);
    for (std::size_t i = 0; i < globals.size(); ++i)
        text += globals[i] == '@' ? format("layout(location = {})", globals[++i]) : std::string(1, globals[i]);
    return format("{}\nvoid main() {{ {} }}\n", text, body);
}

/// The fragment shader reads `a`.
std::string link(std::string_view outputs, std::string_view inputs, std::string_view version = "460") {
    return reported("interface-mismatch",
                    {{"s.vert", shader(outputs, "", version)}, {"s.frag", shader(inputs, "a;", version)}});
}

Files filesOfExample(std::string_view example) {
    Files files;
    std::string name;
    for (std::size_t end = 0; !example.empty(); example.remove_prefix(std::min(end + 1, example.size()))) {
        end = std::min(example.find('\n'), example.size());
        if (example.starts_with("// "))
            name = example.substr(3, end - 3);
        else
            append(files[name], "{}\n", example.substr(0, end));
    }
    return files;
}

} // namespace

TEST_CASE("the rules over several files report their wrong examples only", "[pipelines]") {
    for (const char* name : {"interface-mismatch", "payload-mismatch", "struct-copies-differ"}) {
        INFO(name);
        CHECK_FALSE(reported(name, filesOfExample(findRule(name)->wrong)).empty());
        CHECK(reported(name, filesOfExample(findRule(name)->right)).empty());
    }
}

TEST_CASE("inputs are matched by location and component", "[pipelines]") {
    CHECK(link("@0 out vec4 a;", "@0 in vec2 a;").empty());
    CHECK(link("@0 out vec2 a;", "@0 in vec4 a;") == "a");
    CHECK(link("@0 out ivec2 b;", "@0 in vec2 a;") == "a");
    CHECK(link("@0 out vec2 b;", "@1 in vec2 a;") == "a");
    CHECK(link("@0 out vec2 b;", "@0 in vec2 a; @1 in vec2 unread;").empty());
    CHECK(link("@0 out mat4 m;", "@3 in vec4 a;").empty());
    CHECK(link("@0 out mat4 a;", "@0 in mat3 a;") == "a");
    CHECK(link("@0 out dvec3 b;", "@1 flat in double a;").empty());
    CHECK(link("@0 out dvec3 b;", "@1 flat in dvec2 a;") == "a");
    CHECK(link("@0 out vec3 b;", "layout(location = 0, component = 2) in float a;").empty());
    CHECK(link("@0 out vec3 b;", "layout(location = 0, component = 3) in float a;") == "a");
    CHECK(link("@0 out V { mat2 m; vec3 a; };", "@0 in V { mat2 m; vec3 a; };").empty());
    CHECK(link("@0 out V { vec3 b; vec3 a; };", "@0 in V { vec3 a; };") == "a");
    CHECK(reported("interface-mismatch", {{"s.vert", shader("@0 out vec3 outA; @1 out vec3 outB;")},
                                          {"s.frag", shader("@1 in vec3 inA; @0 in vec3 inB;", "inA + inB;")}}) ==
          "inA inB");
}

TEST_CASE("OpenGL matches by name, and ES needs one precision for a uniform", "[pipelines]") {
    CHECK(link("out vec2 b; out vec3 a;", "in vec3 a;", "330").empty());
    CHECK(link("out vec4 a;", "in vec3 a;", "330") == "a");
    CHECK(link("out vec3 b;", "in vec3 a;", "330") == "a");
    CHECK(link("varying vec3 b;", "varying vec3 a;", "120") == "a");
    CHECK(link("out highp vec3 a;", "in mediump vec3 a;", "300 es").empty());
    const auto uniforms = [](std::string_view precision, std::string_view version) {
        return reported("interface-mismatch",
                        {{"s.vert", shader("uniform float t;", "t;", version)},
                         {"s.frag", shader(format("precision {} float; uniform float t;", precision), "t;", version)}});
    };
    CHECK(uniforms("mediump", "300 es") == "t");
    CHECK(uniforms("highp", "300 es").empty());
    CHECK(uniforms("mediump", "330").empty());
}

TEST_CASE("an input is not judged against what is unknown", "[pipelines]") {
    CHECK(link("#ifdef LIT\n@0 out vec3 b;\n#endif", "@0 in vec3 a;").empty());
    CHECK(link("layout(location = SLOT) out vec3 b;", "@0 in vec3 a;").empty());
    CHECK(link("#include \"missing.glsl\"", "@0 in vec3 a;").empty());
    CHECK(link("OUTPUTS", "@0 in vec3 a;").empty());
    CHECK(link("@0 out vec", "@0 in vec3 a;").empty());
}

TEST_CASE("per-vertex arrays take no locations, and each stage reads the nearest before it", "[pipelines]") {
    Files files{{"s.vert", shader("@0 out vec3 a;")},
                {"s.tesc", shader("@0 in vec3 a[]; @0 out vec2 b[]; @1 patch out float p[2];", "a;")},
                {"s.tese", shader("@0 in vec2 b[]; @1 patch in float p[2]; @0 out V { vec4 c; };", "b; p;")},
                {"s.geom", shader("@0 in V { vec4 c; } v[]; @4 out uint d;", "v[0].c;")},
                {"s.frag", shader("@4 flat in uint d;", "d;")}};
    CHECK(reported("interface-mismatch", files).empty());
    files["s.tese"] = shader("@0 in vec3 b[]; @0 out V { vec2 c; };", "b;");
    CHECK(reported("interface-mismatch", files) == "c b");
    const auto afterMesh = [](std::string_view input) {
        return reported("interface-mismatch",
                        {{"s.mesh", shader("@0 out vec3 a[];")}, {"s.frag", shader(input, "a;")}});
    };
    CHECK(afterMesh("@0 in vec3 a;").empty());
    CHECK(afterMesh("@1 in vec3 a;") == "a");
}

TEST_CASE("stages are paired by their names, unless the folder shows other partners", "[pipelines]") {
    const std::string writer = shader("@0 out vec2 uv;");
    const std::string reader = shader("@1 in vec3 a;", "a;");
    const std::string fitting = shader("@1 out vec3 a;");
    const auto found = [](const Files& files) { return reported("interface-mismatch", files); };
    CHECK(found({{"w_vert.glsl", writer}, {"w_frag.glsl", reader}}) == "a");
    CHECK(found({{"w_vert.glsl", "vec3 header;"}, {"w_frag.glsl", reader}}).empty());
    CHECK(found({{"w.vert", writer}, {"w.frag", reader}, {"common.vert", fitting}}).empty());
    CHECK(found({{"w.vert", writer}, {"w.frag", reader}, {"shadow.vert", shader("")}}) == "a");
    CHECK(found({{"w.vert", writer}, {"w.frag", reader}, {"x.vert", fitting}, {"x.frag", reader}}) == "a");
    CHECK(found({{"w.vert", writer}, {"w.vs", fitting}, {"w.frag", reader}}).empty());
    CHECK(found({{"w.vert", writer},
                 {"w.frag", reader},
                 {"x.vert", fitting},
                 {"x.frag", reader},
                 {"glslayout.json", R"({"pipelines": [["x.vert", "w.frag"]]})"}})
              .empty());
    CHECK(found({{"w.vert", writer}, {"w.eval", ""}, {"w.frag", reader}}).empty());
    CHECK(found({{"w.vs", writer}, {"w.es", ""}, {"w.fs", reader}}).empty());
    CHECK(found({{"w.vert", fitting}, {"w.geom", shader("@5 in vec3 g[];", "g;")}, {"w.frag", reader}}).empty());
    CHECK(found({{"w.vert", fitting}, {"w.geom", shader("@1 in vec3 a[];", "a;")}, {"w.frag", reader}}) == "a");
    CHECK(found({{"w.geom", shader("layout(location = 1, passthrough) in vec3 a[];")}, {"w.frag", reader}}).empty());
    const std::string positioned = shader("@0 out vec2 uv;", "gl_Position = vec4(0);");
    CHECK(found({{"vert.glsl", positioned}, {"frag.glsl", reader}}) == "a");
    CHECK(found({{"waterVS.glsl", positioned}, {"waterFS.glsl", reader}}) == "a");
}

TEST_CASE("stages are paired where host code plainly loads them together", "[pipelines]") {
    const auto pairs = [](const std::string& code, Files more = {}) {
        more.insert({{"main.cpp", "void f() {\n" + code + "\n}\n"},
                     {"shaders/quad.vert", shader("@0 out vec2 uv;")},
                     {"shaders/blur.frag", shader("@1 in vec3 a;", "a;")}});
        return reported("interface-mismatch", more) == "a";
    };
    CHECK(pairs(R"(Shader s("quad.vert", "blur.frag"); Shader t("x.vs", "y.fs");)"));
    CHECK(pairs(R"(s[0] = load(dir + "shaders\\quad.vert.spv", VS); // "x.vert";
                   s[1] = load(dir + "shaders/blur.frag.spv", FS); create(); load("x.vert");)"));
    CHECK(pairs(R"(auto v = load("quad.vert"); auto f = load("blur.frag");)"));
    CHECK(pairs(R"(desc.vs = load("quad.vert", "main"); desc.fs = load("blur.frag", "main");)"));
    CHECK(pairs(R"(link(load("quad.vert"), load("blur.frag"));)"));
    CHECK(pairs(R"(program({{VERTEX, "quad.vert"}, {FRAGMENT, "blur.frag"}});)"));

    for (const char* code : {
             R"(// Shader s("quad.vert", "blur.frag");)",
             R"(all = {"x.vert", "quad.vert", "blur.frag", "y.frag"};)",
             R"(load("quad.vert"); create(); load("blur.frag");)",
             R"(load("blur.frag"); load("quad.vert");)",
             R"(Shader s(post ? "x.vert" : "quad.vert", post ? "blur.frag" : "x.frag");)",
             R"(cache["mesh"] = load("quad.vert"); cache["post"] = load("blur.frag");)",
             R"(shadow.init("quad.vert"); post.init("blur.frag");)",
             R"(passes = {depthPass("quad.vert"), screenPass("blur.frag")};)",
             "#if 0\nShader s(\"quad.vert\", \"blur.frag\");\n#endif",
             "#if 0\n#ifdef A\n#else\n#endif\nShader s(\"quad.vert\", \"blur.frag\");\n#endif",
             R"(if (a) load("quad.vert"); else load("blur.frag");)",
             R"(load("quad.vert"); } void g() { load("blur.frag");)",
             R"(s.add("quad.vert"); s.add("blur.frag"); create(); load("quad.frag");)",
             R"(S u("x.vert"); other(); S v("quad.vert"); S f("blur.frag"); link(u, f);)",
             R"(s.add("quad.vert"); s.add("blur.frag"); create(); load("fur.geom");)",
             R"(Shader s("quad.vert", "blur.frag"); s.add(GL_GEOMETRY_SHADER, path);)",
             R"(Shader s("quad.vert", "absent.geom", "blur.frag");)",
         }) {
        INFO(code);
        CHECK_FALSE(pairs(code));
    }
    const std::string plain = R"(Shader s("quad.vert", "blur.frag");)";
    CHECK_FALSE(pairs(plain, {{"other/quad.vert", shader("")}}));
    CHECK_FALSE(pairs(plain, {{"shaders/quad.geom", shader("")}}));
    CHECK_FALSE(pairs(plain, {{"glslayout.json", R"({"pipelines": [["shaders/blur.frag", "x.vert"]]})"}}));
}

TEST_CASE("sokol's programs and a host file's lone strings are pipelines", "[pipelines]") {
    const std::string sections = "@vs good\nlayout(binding = 0) uniform U { float a, b; };\nvoid main() {}\n@end\n"
                                 "@vs bad\nlayout(binding = 0) uniform U { float b; };\nvoid main() {}\n@end\n"
                                 "@fs fs\nlayout(binding = 0) uniform U { float a, b; };\nvoid main() {}\n@end\n";
    CHECK(reported("block-mismatch", {{"a.glsl", sections + "@program bad good fs\n"}}).empty());
    CHECK(reported("block-mismatch", {{"a.glsl", sections + "@program p good fs\n@program q bad fs\n"}}) == "b b");

    const std::string vertex = format("auto vs = R\"({})\";\n", shader("@0 out vec2 uv;"));
    const std::string fragment = format("auto fs = R\"({})\";\n", shader("@1 in vec3 a;", "a;"));
    CHECK(reported("interface-mismatch", {{"a.cpp", vertex + fragment}}) == "a");
    CHECK(reported("interface-mismatch", {{"a.cpp", vertex + fragment + fragment}}).empty());
}

TEST_CASE("a binding conflicts only where Vulkan uses it as two kinds", "[pipelines]") {
    const auto within = [](std::string_view first, std::string_view second, std::string_view body = "a; b;") {
        const std::string globals = format("layout(set = 0, binding = 1) {}; layout(binding = 1) {};", first, second);
        return reported("binding-conflict", {{"s.frag", shader(globals, body)}});
    };
    CHECK(within("uniform sampler2D a", "uniform B { vec4 b; }") == "B");
    CHECK(within("uniform sampler2D a", "uniform B { vec4 b; }", "a;").empty());
    CHECK(within("uniform texture2D a", "uniform sampler b").empty());
    CHECK(within("uniform texture2D a[]", "buffer B { vec4 v; } b[]").empty());
    CHECK(reported("binding-conflict", {{"sokol.glsl", "@fs fs\nlayout(binding = 0) uniform A { vec4 a; };\n"
                                                       "layout(binding = 0) uniform texture2D t;\n"
                                                       "void main() { a; t; }\n@end\n"}})
              .empty());
    Files files{{"s.vert", shader("layout(binding = 0) uniform A { vec4 a; };", "a;")},
                {"s.frag", shader("layout(binding = 0) uniform sampler2D b;", "b;")}};
    CHECK(reported("binding-conflict", files).empty());
    files["glslayout.json"] = R"({"targetEnv": "vulkan1.2"})";
    CHECK(reported("binding-conflict", files) == "b A");
}

TEST_CASE("a payload must agree with one that is sent", "[pipelines]") {
    const auto received = [](std::string_view globals, std::string_view body = "p;") {
        return reported("payload-mismatch",
                        {{"s.rgen", shader("struct P { float a; float b; }; @0 rayPayloadEXT P p; "
                                           "@1 rayPayloadEXT bool lit; @0 callableDataEXT uint c;")},
                         {"s.rchit", shader(globals, body)}});
    };
    CHECK(received("struct Q { float x; float y; }; @0 rayPayloadInEXT Q p;").empty());
    CHECK(received("struct P { float b; float a; }; @0 rayPayloadInEXT P p;") == "p");
    CHECK(received("@0 rayPayloadInEXT bool p;").empty());
    CHECK(received("@0 rayPayloadInEXT vec3 p;") == "p");
    CHECK(received("@0 callableDataInEXT vec3 p;") == "p");
    CHECK(received("hitAttributeEXT vec3 p;").empty());
    CHECK(received("@1 rayPayloadEXT vec3 p;", "p.x = 1;") == "p");
    CHECK(received("@1 rayPayloadEXT vec3 p;", "p.x = 1; traceRayEXT(world, 1);").empty());
}

TEST_CASE("copies of a struct are compared in blocks of one name and binding", "[pipelines]") {
    const auto copies = [](std::string_view members, int binding = 0) {
        const auto holding = [](std::string_view list, int at) {
            return shader(format("struct D {{ {} }}; layout(std430, binding = {}) buffer Ds {{ D d[]; }};", list, at));
        };
        return reported("struct-copies-differ",
                        {{"a.comp", holding("float x; float y; float z;", 0)}, {"b.comp", holding(members, binding)}});
    };
    CHECK(copies("float x; float z; float y;") == "y z");
    CHECK(copies("float x; float y; float z; float w;") == "z w");
    CHECK(copies("float x; float z; float y;", 1).empty());
    CHECK(copies("vec4 x; vec4 y;").empty());
    CHECK(copies("float p; float q; float x;").empty());

    const auto extended = [](std::string_view added) {
        const auto holding = [](std::string_view rest) {
            return shader(
                format("struct V {{ vec4 a, b, c, d, e; {} }}; layout(binding = 0) buffer Vs {{ V v[]; }};", rest));
        };
        return reported("struct-copies-differ", {{"a.comp", holding("")}, {"b.comp", holding(added)}});
    };
    CHECK_FALSE(extended("float age, pad0, pad1, pad2;").empty());
    CHECK(extended("ivec4 bones; vec4 weights; int count;").empty());
}

TEST_CASE("the fixes give the right location and the next free binding", "[pipelines]") {
    const Files files{
        {"s.vert", shader("@0 out vec3 b; @1 out vec3 a; layout(set = 0, binding = 1) uniform U { vec4 u; };", "u;")},
        {"s.frag", shader("@0 in vec3 a;\nlayout(set = 0, binding = 0) uniform sampler2D t;\n"
                          "layout(set = 0, binding = 0) uniform Tint { vec4 v; };",
                          "a; v; textureSize(t, 0);")}};
    Editor editor(files, actionClient);
    editor.open("s.frag");
    const auto after = [&](const std::string& marked, std::string_view title) {
        const std::vector<Action> actions = actionsAt(editor, files, "s.frag", marked);
        const auto action = std::ranges::find_if(actions, [&](const Action& a) { return a.title.starts_with(title); });
        REQUIRE(action != actions.end());
        REQUIRE(action->refusal.empty());
        return action->files.at("s.frag");
    };
    CHECK_THAT(after("vec3 ^a", "Read `a`"), ContainsSubstring("layout(location = 1) in vec3 a"));
    CHECK_THAT(after("^Tint", "Move `Tint`"), ContainsSubstring("binding = 2) uniform Tint"));
}

TEST_CASE("no location is offered that another pipeline does not write", "[pipelines]") {
    const int location = GENERATE(0, 1);
    const Files files{{"glslayout.json", R"({"pipelines": [["one.vert", "s.frag"], ["two.vert", "s.frag"]]})"},
                      {"one.vert", shader(format("@{} out vec3 a;", location))},
                      {"two.vert", shader("@1 out vec3 a;")},
                      {"s.frag", shader("@0 in vec3 a;", "a;")}};
    Editor editor(files, actionClient);
    editor.open("s.frag");
    const std::vector<Action> actions = actionsAt(editor, files, "s.frag", "vec3 ^a");
    CHECK(std::ranges::any_of(actions, [](const Action& a) { return a.title.starts_with("Read `a`"); }) ==
          (location == 1));
}

TEST_CASE("hovers, hints and the lens show locations, shared memory and device features", "[pipelines]") {
    Editor editor(
        {{"s.vert", shader("@2 out mat4 m;")},
         {"s.frag", shader("@2 in mat4 n;")},
         {"s.comp", shader("layout(local_size_x = 8, local_size_y = 4) in; shared float a; shared vec3 b[4];\n"
                           "layout(scalar) buffer Tight { vec3 p[]; };\n"
                           "layout(scalar) buffer Loose { float f; vec3 q; };\n"
                           "layout(std430) uniform Small { float16_t h[4]; };")}});
    for (const char* name : {"s.vert", "s.frag", "s.comp"})
        editor.open(name);
    CHECK_THAT(editor.hover("s.vert", "mat4 ^m"), ContainsSubstring("locations 2 to 5 · takes 4 locations"));
    CHECK(editor.waitUntil([&] { return editor.hover("s.vert", "mat4 ^m").find("s.frag:2") != std::string::npos; }));
    CHECK(editor.waitUntil([&] { return editor.hover("s.frag", "mat4 ^n").find("s.vert:2") != std::string::npos; }));
    editor.replace("s.frag", "main() {", "main() { ");
    CHECK_THAT(editor.hover("s.frag", "mat4 ^n"), ContainsSubstring("s.vert:2"));
    CHECK_THAT(editor.hover("s.comp", "vec3 ^b"), ContainsSubstring("64 bytes") && ContainsSubstring("80 bytes"));
    CHECK_THAT(editor.hover("s.comp", "^Tight"), ContainsSubstring("scalarBlockLayout"));
    CHECK_THAT(editor.hover("s.comp", "^Loose"), !ContainsSubstring("device feature"));
    CHECK_THAT(editor.hover("s.comp", "^Small"), ContainsSubstring("uniformBufferStandardLayout") &&
                                                     ContainsSubstring("uniformAndStorageBuffer16BitAccess"));
    CHECK_THAT(toJson(editor.call("textDocument/codeLens", format("{{{}}}", editor.document("s.comp")))),
               ContainsSubstring("8 × 4 × 1 = 32 invocations · shared 80 bytes"));
    constexpr std::string_view all = R"({"start": {"line": 0, "character": 0}, "end": {"line": 2, "character": 0}})";
    CHECK_THAT(
        toJson(editor.call("textDocument/inlayHint", format(R"({{{}, "range": {}}})", editor.document("s.vert"), all))),
        ContainsSubstring("locations 2 to 5"));
}

TEST_CASE("show lists what a shader and its pipeline bind", "[pipelines]") {
    const std::string eye = "layout(set = 1, binding = 2) uniform Eye { mat4 m; } eyes[3];";
    const Project project(
        {{"s.vert", shader(eye + "@0 in mat2 a; layout(push_constant) uniform P { layout(offset = 16) vec2 p; };")},
         {"s.frag", shader(eye + "layout(constant_id = 7) const float gain = 0.5; @1 out vec4 c;")}});
    const std::string json = project.run("show --format json s.vert").output;
    for (const char* part : {R"("set":1,"binding":2,"name":"Eye","kind":"uniform_buffer","count":3})",
                             R"("count":3,"stages":["vert","frag"])", R"({"name":"P","offset":16,"size":8})",
                             R"({"location":0,"component":0,"locations":2,"name":"a","type":"mat2"})",
                             R"({"stage":"frag","id":7,"name":"gain","type":"float","default":0.5})"})
        CHECK_THAT(json, ContainsSubstring(part));
    CHECK_THAT(
        project.run("show s.frag").output,
        ContainsSubstring("pipeline of s.vert, s.frag\n  set 1, binding 2  uniform_buffer Eye[3]  vert, frag\n"));
}

} // namespace glslayout::test

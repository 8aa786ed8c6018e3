// After any edit that is offered in a random project, everything compiles, constructed values mean what they did, and
// nothing moves unless the title says so.

#include "analysis/compilation/verify.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/wording.hpp"
#include "tests/server/code_actions.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/glslang_version.hpp"
#include "tests/support/host_compiler.hpp"
#include "tests/support/placements.hpp"
#include "tests/support/random.hpp"

namespace glslayout::test {
namespace {

/// A header with a struct and a block, and readers of every kind. Each asserts the values that it constructs.
class RandomProject {
public:
    explicit RandomProject(std::uint64_t seed) : random_(seed) {
        for (std::size_t count = random_.between(2, 4); count > 0; --count)
            types_.emplace_back(random_.pick({"float", "int", "vec2", "vec3", "vec4"}));
        const std::string block =
            format("layout({}binding = 0) uniform View {{ {}}}{};\n", random_.pick({"", "std140, "}),
                   members("v", random_.pick({"", " float weights[COUNT];"})), random_.pick({"", " view"}));
        files["item.h"] = format("struct Item {{ {}}};\n#ifndef __cplusplus\n{}#endif\n", members("m", ""), block);
        for (const char* name : {"a.comp", "b.comp", "c.comp"})
            files[name] = includer(name[0]);
        if (random_.oneIn(2))
            files["glslayout.json"] = R"({"variants": {"plain": {}, "debug": {"defines": {"DEBUG": 1}}}})";
        if (random_.oneIn(3) && hasHostCompiler("cpp"))
            files["main.cpp"] = hostCode();
        const std::string eye = format("#version 450\nlayout(std140, {}binding = 1) uniform Eye {{ {}}};\n",
                                       random_.pick({"", "set = 0, "}), members("e", ""));
        files["p.vert"] = eye + "void main() {}\n";
        if (random_.oneIn(2))
            files["p.frag"] = eye + "void main() {}\n";
    }

    Files files;

private:
    std::string members(std::string_view prefix, std::string_view last) const {
        std::string text;
        for (std::size_t i = 0; i < types_.size(); ++i)
            append(text, "{} {}{}; ", types_[i], prefix, i);
        return text.append(last);
    }

    /// Member `i` holds `i + 1`, or the array's length is negative.
    std::string construction(std::string_view name) {
        std::string values;
        std::string checks;
        for (std::size_t i = 0; i < types_.size(); ++i) {
            appendItem(values, ", ", format("{}({})", types_[i], i + 1));
            appendItem(checks, " && ", format("{}.m{} == {}({})", name, i, types_[i], i + 1));
        }
        return format("const Item {0} = {1};\nfloat {0}Check[{2} ? 1 : -1];\n", name,
                      random_.oneIn(2) ? "Item(" + values + ")" : "{" + values + "}", checks);
    }

    std::string includer(char letter) {
        const bool mayBeScalar = random_.oneIn(3);
        std::string text =
            format("#version 460\n{}#define COUNT {}\n",
                   mayBeScalar ? "#extension GL_EXT_scalar_block_layout : require\n" : "", random_.between(1, 3));
        if (mayBeScalar && random_.oneIn(2))
            text += "layout(scalar) uniform;\n";
        std::string uses = "#include \"item.h\"\n";
        if (letter == 'a' || random_.oneIn(2))
            append(uses, "layout({}, binding = 2) buffer Items {{ Item items[]; }};\n",
                   mayBeScalar && random_.oneIn(2) ? "scalar" : random_.pick({"std430", "std140"}));
        if (random_.oneIn(2))
            uses += construction("made");
        if (random_.oneIn(6)) {
            files[format("{}_debug.glsl", letter)] = construction("probe");
            append(uses, "#ifdef DEBUG\n#include \"{}_debug.glsl\"\n#endif\n", letter);
        }
        return text + (letter == 'c' && random_.oneIn(2) ? "#ifdef DEBUG\n" + uses + "#endif\n" : uses) +
               "void main() {}\n";
    }

    std::string hostCode() const {
        std::string values;
        std::string checks;
        for (std::size_t i = 0; i < types_.size(); ++i) {
            appendItem(values, ", ", std::to_string(i + 1));
            append(checks, "static_assert(made.m{} == {}, \"\");\n", i, i + 1);
        }
        return format("using vec2 = float; using vec3 = float; using vec4 = float;\n#include \"item.h\"\n"
                      "#pragma GCC diagnostic ignored \"-Wmissing-field-initializers\"\nconstexpr Item made{{{}}};\n{}",
                      values, checks);
    }

    Random random_;
    std::vector<std::string> types_;
};

/// By shader and setting.
using AllPlacements = std::map<std::string, Placements>;

class Judge {
public:
    std::size_t applied = 0;
    std::size_t refused = 0;

    AllPlacements requireSound(const Files& files) {
        AllPlacements all;
        for (const auto& [name, text] : files) {
            if (name.ends_with(".comp")) {
                all[name] = placementsOf(*analyseText(text, {}, files, name));
                all[name + " with DEBUG"] =
                    placementsOf(*analyseText(text, {.defines = {{"DEBUG", "1"}}}, files, name));
            } else if (name.starts_with("p.")) {
                all[name] = placementsOf(*analyseText(text, {}, files, name));
            }
        }
        // Where OpenGL could link the stages their blocks must be alike, and under Vulkan their bytes.
        if (files.contains("p.frag") && files.at("p.frag").find("set = 0") == std::string::npos)
            REQUIRE(files.at("p.vert") == files.at("p.frag"));
        if (files.contains("p.frag"))
            REQUIRE(lostPlacements(all["p.frag"], all["p.vert"]).empty());
        return all;
    }

    void requireSafe(const Files& before, const AllPlacements& placements, const Action& action) {
        INFO(action.title << "\n" << listing(action.files));
        AllPlacements after = requireSound(action.files);
        for (const auto& [shader, earlier] : placements) {
            const std::vector<std::string> lost = lostPlacements(earlier, after[shader]);
            CAPTURE(shader, lost);
            REQUIRE((lost.empty() || action.title.find("moves `") != std::string::npos ||
                     action.title.find("stride of `") != std::string::npos ||
                     action.title.find("changes the size of `Item`") != std::string::npos));
        }
        if (before.contains("main.cpp") && structIn(before) != structIn(action.files)) {
            std::string source = before.at("main.cpp");
            constexpr std::string_view include = "#include \"item.h\"";
            const HostBuild build =
                compileHostCode("cpp", source.replace(source.find(include), include.size(), action.files.at("item.h")));
            INFO(build.log);
            REQUIRE(build.succeeded);
        }
        ++applied;
    }

    static std::string listing(const Files& files) {
        std::string text;
        for (const auto& [name, content] : files)
            append(text, "--- {}\n{}\n", name, content);
        return text;
    }

private:
    static std::string structIn(const Files& files) {
        return files.at("item.h").substr(0, files.at("item.h").find('}'));
    }

    Placements placementsOf(const Unit& unit) {
        const CompileResult result = std::get<CompileResult>(compiler_.compile(makeVerifyJob(unit)));
        INFO(unit.stream.root().name() << ": " << (result.messages.empty() ? "" : result.messages.front().text));
        REQUIRE_FALSE(result.hasErrors());
        return placementsIn(readSpirvTypes(result.spirv).value());
    }

    CompilerProcess compiler_;
};

} // namespace

TEST_CASE("every edit that is offered in a random project holds for all that reads it", "[property]") {
    needsGlslang();
    Judge judge;
    for (std::uint64_t seed = 0; seed < seedCount(12); ++seed) {
        const Files files = RandomProject(seed).files;
        INFO("seed " << seed << "\n" << Judge::listing(files));
        const AllPlacements placements = judge.requireSound(files);
        Editor editor(files, actionClient);
        for (const auto& [name, marked] : {std::pair("item.h", "^m0"), {"item.h", "^v0"}, {"p.vert", "^e0"}}) {
            editor.open(name);
            for (const Action& action : actionsAt(editor, files, name, marked)) {
                if (action.refusal.empty())
                    judge.requireSafe(files, placements, action);
                else
                    ++judge.refused;
            }
        }

        editor.project.run("check --fix . item.h");
        Action all{"--fix", "", files};
        for (auto& [name, text] : all.files)
            text = editor.project.read(name);
        if (all.files != files)
            judge.requireSafe(files, placements, all);
    }
    CHECK(judge.applied > seedCount(12));
    CHECK(judge.refused > 0);
    if (seedCount(0) > 0)
        WARN(judge.applied << " edits applied, " << judge.refused << " refused");
}

} // namespace glslayout::test

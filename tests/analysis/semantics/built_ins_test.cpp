#include "analysis/queries/signatures.hpp"
#include "analysis/queries/type_meanings.hpp"
#include "analysis/semantics/layout_qualifiers.hpp"
#include "analysis/semantics/vocabulary.hpp"
#include "analysis/support/text.hpp"
#include "analysis/support/wording.hpp"
#include "tests/analysis/oracle.hpp"
#include "tests/support/glslang_version.hpp"
#include "tests/support/shader.hpp"

#include <set>

namespace glslayout::test {
namespace {

UnitPtr shaderOf(const std::string& text, std::string name = "a.frag") {
    return analyseText(text, {.env = TargetEnv::Vulkan13}, {}, std::move(name));
}

/// The type of each statement of `main` that is an expression.
std::vector<std::string> statementTypes(const Unit& unit) {
    const Body body = unit.bodyOf(*unit.entryPoint());
    std::vector<std::string> types;
    for (const Statement* statement : body.tree.body->statements) {
        if (statement->expression)
            types.push_back(spell(*body.bindings[*statement->expression].type));
    }
    return types;
}

std::string typeOf(std::string_view expression) {
    return statementTypes(*shaderOf(format("uniform usampler2D u; uniform sampler2DShadow depth; uniform sampler2D s;\n"
                                           "void main() {{ vec3 v; uint n; int64_t wide; {}; }}",
                                           expression)))
        .at(0);
}

/// Calls with variables such as `a_vec3`. Where a parameter is a `float`, a second call passes an `int`.
void addCalls(std::string_view name, const BuiltInCall& call, std::set<std::string>& calls) {
    std::string exact;
    std::string converted;
    for (const TypePattern& parameter : call.overload->parameters) {
        const Type* type = parameter.brackets.empty() ? call.typeOf(parameter) : nullptr;
        if (!type)
            return;
        const bool converts = type->name == "float" && parameter.direction.empty() && !exact.empty();
        appendItem(exact, ", ", format("a_{}", type->name));
        appendItem(converted, ", ", format("a_{}", converts ? "int" : type->name));
    }
    calls.insert({format("{}({})", name, exact), format("{}({})", name, converted)});
}

} // namespace

TEST_CASE("a call to a built-in function has the type of its overload") {
    CHECK(typeOf("normalize(v)") == "vec3");
    CHECK(typeOf("smoothstep(0, 1, v)") == "vec3");
    CHECK(typeOf("texture(u, v.xy)") == "uvec4");
    CHECK(typeOf("texture(depth, v)") == "float");
    CHECK(typeOf("texture2D(s, v.xy).rg") == "vec2");
    CHECK(typeOf("textureGrad(s, v.xy, v.xy, v.xy)") == "vec4");
    CHECK(typeOf("transpose(mat2x3(1))") == "mat3x2");
    CHECK(typeOf("unpack32(wide)") == "ivec2");
    CHECK(typeOf("gl_in[0].gl_Position.xy") == "vec2");
    CHECK(typeOf("gl_TessLevelOuter[1]") == "float");
}

TEST_CASE("an argument of unknown type leaves a call's type unknown only if it could change it") {
    CHECK(typeOf("texture(u, missing)") == "uvec4");
    CHECK(typeOf("subgroupBroadcast(n, missing)") == "uint");
    CHECK(typeOf("texture(missing, v.xy)") == "?");
    CHECK(typeOf("normalize(missing)") == "?");
    CHECK(typeOf("cross(v, missing)") == "?");
    CHECK(typeOf("cross(v, v.xy)") == "?");
}

TEST_CASE("glslang gives every call on numbers the type that we give it") {
    NEEDS_CURRENT_GLSLANG("the table's functions");
    std::string head = "#version 460\n#extension GL_KHR_shader_subgroup_arithmetic : require\n";
    const UnitPtr empty = shaderOf(head);
    const Language language(*empty);
    std::set<std::string> calls;
    for (const std::string_view name : builtInFunctionNames()) {
        const BuiltInFunction& function = *findBuiltInFunction(name);
        // These take only certain variables, or were taken out of Vulkan by other means than the table.
        if (!language.supportOf(function).isReady() || name.starts_with("atomic") || name.starts_with("interpolate") ||
            name.find("Invocation") != std::string_view::npos)
            continue;
        for (BuiltInCall call : usableOverloads(function, language)) {
            for (call.size = 1; call.size <= 4; ++call.size) {
                if (call.typeOf(call.overload->result) && (call.size > 1 || call.overload->result.shape != "V") &&
                    (call.size > 1 || call.overload->parameters.empty() || call.overload->parameters[0].shape != "V"))
                    addCalls(name, call, calls);
            }
        }
    }
    REQUIRE(calls.size() > 800);

    // `probe` has an overload for each type, and only the one for the call's own type returns the right struct.
    for (const std::string& name : builtInTypeNames()) {
        const Type* type = findNumericType(Name::of(name));
        if (type && type->name == name && meaningOfType(language, name)->support.isReady())
            append(head, "{0} a_{0}; struct Is_{0} {{ int n; }}; Is_{0} probe({0} x) {{ return Is_{0}(0); }}\n", name);
    }
    std::string statements;
    for (const std::string& call : calls)
        append(statements, "{};\n", call);
    const std::vector<std::string> types =
        statementTypes(*shaderOf(format("{}void main() {{\n{}}}", head, statements)));
    std::string probes;
    auto type = types.begin();
    for (const std::string& call : calls)
        append(probes, "{{ Is_{} result = probe({}); }}\n", *type++, call);
    CHECK(summarize(diagnose(*shaderOf(format("{}void main() {{\n{}}}", head, probes)))) == "");
}

TEST_CASE("each type compiles with the extension that it is said to need") {
    NEEDS_CURRENT_GLSLANG("the newest types");
    const UnitPtr empty = shaderOf("#version 460\n");
    for (const std::string& name : builtInTypeNames()) {
        const TypeMeaning meaning = *meaningOfType(Language(*empty), name);
        const bool takesParameters =
            meaning.text.find('<') != std::string::npos || name.ends_with("coopmatNV") || name.starts_with("tensor");
        if (meaning.support.state == Support::State::Unavailable || takesParameters || name == "void")
            continue;
        INFO(name);
        const std::string line =
            meaning.support.isReady() ? "" : format("#extension {} : require", meaning.support.extension);
        CHECK(summarize(diagnose(*shaderOf(format("#version 460\n{}\nvoid f({} x);\nvoid main() {{}}", line, name)))) ==
              "");
    }
}

TEST_CASE("what Vulkan has without an extension is described, with a name for each parameter") {
    const UnitPtr unit = shaderOf("#version 460\n", GENERATE("a.vert", "a.tese", "a.geom", "a.frag", "a.comp"));
    const Language language(*unit);
    std::string lacking;
    for (const std::string_view name : builtInFunctionNames()) {
        const BuiltInFunction& function = *findBuiltInFunction(name);
        for (const Signature& signature :
             language.supportOf(function).isReady() ? signaturesOf(function, language) : std::vector<Signature>()) {
            if (signature.documentation.empty() || signature.label().find(" arg") != std::string::npos)
                appendItem(lacking, "\n", signature.label());
        }
    }
    for (const std::string_view name : builtInVariableNames()) {
        const bool isCore = !isUpper(name.back()) && name.find("Cooperative") == std::string_view::npos;
        if (isCore && language.supportOf(*findBuiltInVariable(name)).isReady() &&
            describeVariable(name).meaning.empty())
            appendItem(lacking, "\n", name);
    }
    CHECK(lacking == "");
}

TEST_CASE("the words' conditions name real stages and extensions, and every qualifier of a block is a word") {
    for (auto kind = WordKind::Statement; kind <= WordKind::Preprocessor;
         kind = static_cast<WordKind>(static_cast<int>(kind) + 1)) {
        CHECK(!wordsOfKind(kind).empty());
        for (const DescribedWord& word : wordsOfKind(kind)) {
            forEachPart(word.conditions, ' ', [&](std::string_view condition) {
                INFO(word.name << ": " << condition);
                CHECK((parseStage(condition) || parseGlslVersion(condition) ||
                       isOneOf(condition, {"vulkan", "opengl", "desktop"}) ||
                       std::ranges::count(extensionNames(), condition) == 1));
            });
        }
    }
    for (const LayoutIdName& qualifier : blockLayoutIds())
        CHECK(findWord(WordKind::Layout, qualifier.name));
}

TEST_CASE("a vendor's function with a plain name is left to the user") {
    CHECK(isBuiltInFunction("subgroupRotate"));
    CHECK(isBuiltInFunction("timeAMD"));
    CHECK(!isBuiltInFunction("max3"));
    CHECK(!isBuiltInFunction("subgroupAddress"));
}

} // namespace glslayout::test

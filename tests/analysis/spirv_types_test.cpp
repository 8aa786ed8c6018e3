#include "analysis/compilation/spirv_types.hpp"
#include "analysis/glslang/compiler.hpp"
#include "analysis/support/format.hpp"
#include "tests/support/compile_job.hpp"
#include "tests/support/glslang_version.hpp"

namespace glslayout {
namespace {

SpirvTypes typesOf(std::string text, TargetEnv env = TargetEnv::Vulkan13) {
    const CompileResult result = compile(jobFor(std::move(text), CompileGoal::Spirv, {.env = env}));
    INFO((result.messages.empty() ? "" : result.messages[0].token + ": " + result.messages[0].text));
    const auto types = readSpirvTypes(result.spirv);
    REQUIRE(types);
    return *types;
}

/// Each member as `name@offset`, then its lengths and strides.
std::string describe(const SpirvStruct* type) {
    REQUIRE(type);
    std::string text;
    for (const SpirvMember& member : type->members) {
        append(text, "{}@{}", member.name, member.offset ? std::to_string(*member.offset) : "?");
        for (const SpirvArrayDimension& dimension : member.type.dimensions)
            append(text, " [{}]/{}", dimension.length ? std::to_string(*dimension.length) : "",
                   dimension.stride.value_or(0));
        if (member.matrixStride)
            append(text, " {} {}", member.rowMajor ? "rows" : "columns", *member.matrixStride);
        text += "; ";
    }
    return text;
}

TEST_CASE("SPIR-V members have their offsets and strides") {
    const SpirvTypes types = typesOf(R"(
        #extension GL_EXT_shader_explicit_arithmetic_types : require
        buffer B { uint8_t a; i16vec3 b; dvec2 c; layout(row_major) mat2x3 d[2]; f16mat3 e; float f[][3]; };)");
    CHECK(describe(types.findBlock("B")) == "a@0; b@8; c@16; d@32 [2]/24 rows 8; e@80 columns 8; f@104 []/12 [3]/4; ");
}

TEST_CASE("a struct has a SPIR-V type for each packing") {
    const SpirvTypes types = typesOf("struct S { float a[2]; float b; }; uniform U { S u; }; buffer B { S s[2]; };");
    const auto structIn = [&](std::string_view block) {
        return describe(types.findStruct(types.findBlock(block)->members.at(0).type.structId.value()));
    };
    CHECK(structIn("U") == "a@0 [2]/16; b@32; ");
    CHECK(structIn("B") == "a@0 [2]/4; b@8; ");
    CHECK(types.findBlock("S") == nullptr);
}

TEST_CASE("SPIR-V array lengths follow specialization constants but not expressions") {
    const SpirvTypes types = typesOf("layout(constant_id = 0) const int N = 3; buffer B { int a[N]; int b[N + 1]; };");
    CHECK(describe(types.findBlock("B")) == "a@0 [3]/4; b@12 []/4; ");
}

TEST_CASE("a SPIR-V variable leads to its block, under either decoration") {
    const SpirvTypes types =
        typesOf("buffer B { float a; } items[4];", GENERATE(TargetEnv::Vulkan10, TargetEnv::Vulkan13));
    REQUIRE(types.variables.size() == 1);
    REQUIRE(types.findBlock("B"));
    const SpirvType type = types.variables[0].type.value();
    CHECK(type.dimensions.at(0).length == 4U);
    CHECK(type.structId == types.findBlock("B")->id);
    const auto pointer = std::ranges::find(types.pointers, types.variables[0].pointerId, &SpirvPointer::id);
    REQUIRE(pointer != types.pointers.end());
    CHECK(pointer->pointee == type.id);
}

TEST_CASE("a reference is a pointer, also to its own type") {
    const SpirvTypes types = typesOf(R"(
        #extension GL_EXT_buffer_reference : require
        layout(buffer_reference) buffer Node;
        layout(buffer_reference) buffer Node { float value; Node next[2]; };
        Node head;)");
    const SpirvStruct* node = types.findBlock("Node");
    CHECK(describe(node) == "value@0; next@8 [2]/8; ");
    CHECK_FALSE(node->members[1].type.structId);
    CHECK(std::ranges::count(types.pointers, std::optional(node->id), &SpirvPointer::pointee) > 0);
}

TEST_CASE("a descriptor heap gives untyped pointers") {
    NEEDS_CURRENT_GLSLANG("descriptor heaps");
    const SpirvTypes types = typesOf(R"(
        #extension GL_EXT_descriptor_heap : require
        layout(descriptor_heap) buffer B { float a; vec2 b; } buffers[];
        void main() { buffers[1].a = 1; })");
    CHECK(describe(types.findBlock("B")) == "a@0; b@8; ");
    CHECK(std::ranges::any_of(types.pointers, [](const SpirvPointer& pointer) { return !pointer.pointee; }));
    CHECK(std::ranges::any_of(types.variables, [](const SpirvVariable& variable) { return !variable.type; }));
}

TEST_CASE("SPIR-V names are the shader's own, where the assembly has to tell ids apart") {
    const SpirvTypes types = typesOf("struct v4float { vec4 a; }; buffer float_0 { v4float uint_1; float b; };");
    CHECK(describe(types.findBlock("float_0")) == "uint_1@0; b@16; ");
    CHECK(types.findStruct(types.findBlock("float_0")->members[0].type.structId.value())->name == "v4float");
}

} // namespace
} // namespace glslayout

#include "analysis/compilation/spirv_types.hpp"
#include "analysis/compiler/compiler.hpp"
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

/// Each member as `type name@offset`, then its strides.
std::string describe(const SpirvStruct* type) {
    REQUIRE(type);
    std::string text;
    for (const SpirvMember& member : type->members) {
        append(text, "{} {}@{}", member.type.name, member.name, member.offset ? std::to_string(*member.offset) : "?");
        for (const SpirvArrayDimension& dimension : member.type.dimensions)
            append(text, " /{}", dimension.stride.value_or(0));
        if (member.matrixStride)
            append(text, " {} {}", member.rowMajor ? "rows" : "columns", *member.matrixStride);
        text += "; ";
    }
    return text;
}

TEST_CASE("SPIR-V members have their types, offsets and strides") {
    const SpirvTypes types = typesOf(R"(
        #extension GL_EXT_shader_explicit_arithmetic_types : require
        buffer B { uint8_t a; i16vec3 b; dvec2 c; layout(row_major) mat2x3 d[2]; f16mat3 e; float f[][3]; };)");
    CHECK(describe(types.findBlock("B")) == "uint8_t a@0; i16vec3 b@8; dvec2 c@16; mat2x3[2] d@32 /24 rows 8; "
                                            "f16mat3 e@80 columns 8; float[][3] f@104 /12 /4; ");
    CHECK(types.findBlock("B")->members.back().type.dimensions ==
          std::vector<SpirvArrayDimension>{{.stride = 12, .isRuntime = true}, {.length = 3, .stride = 4}});
}

TEST_CASE("a struct has a SPIR-V type for each packing") {
    const SpirvTypes types = typesOf("struct S { float a[2]; float b; }; uniform U { S u; }; buffer B { S s[2]; };");
    const auto structIn = [&](std::string_view block) {
        return describe(types.findStruct(types.findBlock(block)->members.at(0).type.structId.value()));
    };
    CHECK(structIn("U") == "float[2] a@0 /16; float b@32; ");
    CHECK(structIn("B") == "float[2] a@0 /4; float b@8; ");
    CHECK(types.findBlock("S") == nullptr);
}

TEST_CASE("SPIR-V array lengths follow specialization constants but not expressions") {
    const SpirvTypes types = typesOf("layout(constant_id = 0) const int N = 3; buffer B { int a[N]; int b[N + 1]; };");
    CHECK(describe(types.findBlock("B")) == "int[3] a@0 /4; int[?] b@12 /4; ");
}

TEST_CASE("SPIR-V variables have a storage class, set and binding") {
    const std::string text = "layout(set = 2, binding = 5) buffer B { float a; } items[4];";
    const SpirvTypes types = typesOf(text);
    REQUIRE(types.variables.size() == 1);
    const SpirvVariable& variable = types.variables[0];
    CHECK(variable.name == "items");
    CHECK(variable.set == 2U);
    CHECK(variable.binding == 5U);
    CHECK(variable.storageClass == SpirvStorageClass::StorageBuffer);
    CHECK(variable.type.value().name == "B[4]");
    CHECK(variable.type.value().structId == types.findBlock("B")->id);
    CHECK(types.findPointer(variable.pointerId)->pointee == variable.type.value().id);

    CHECK(types.findBlock("B")->decoration == SpirvBlockDecoration::Block);
    CHECK(typesOf(text, TargetEnv::Vulkan10).findBlock("B")->decoration == SpirvBlockDecoration::BufferBlock);
}

TEST_CASE("a reference is a physical pointer, also to its own type") {
    const SpirvTypes types = typesOf(R"(
        #extension GL_EXT_buffer_reference : require
        layout(buffer_reference) buffer Node;
        layout(buffer_reference) buffer Node { float value; Node next[2]; };
        Node head;)");
    const SpirvStruct* node = types.findBlock("Node");
    CHECK(describe(node) == "float value@0; Node[2] next@8 /8; ");
    CHECK_FALSE(node->members[1].type.structId);
    const SpirvPointer* pointer = types.findPointer(node->members[1].type.pointerId.value());
    CHECK(pointer->storageClass == SpirvStorageClass::PhysicalStorageBuffer);
    CHECK(pointer->pointee == node->id);
}

TEST_CASE("SPIR-V small floats and long vectors are named") {
    NEEDS_CURRENT_GLSLANG("bfloat16, float8 and long vectors");
    const SpirvTypes types = typesOf(R"(
        #extension GL_EXT_bfloat16 : require
        #extension GL_EXT_float_e4m3 : require
        #extension GL_EXT_long_vector : require
        buffer B { floate4m3_t a; bf16vec3 b; vector<float, 5> c; };)");
    CHECK(describe(types.findBlock("B")) == "floate4m3_t a@0; bf16vec3 b@8; vector<float, 5> c@16; ");
}

TEST_CASE("a descriptor heap gives untyped pointers") {
    NEEDS_CURRENT_GLSLANG("descriptor heaps");
    const SpirvTypes types = typesOf(R"(
        #extension GL_EXT_descriptor_heap : require
        layout(descriptor_heap) buffer B { float a; vec2 b; } buffers[];
        void main() { buffers[1].a = 1; })");
    CHECK(describe(types.findBlock("B")) == "float a@0; vec2 b@8; ");
    CHECK(std::ranges::any_of(types.pointers, [](const SpirvPointer& pointer) { return !pointer.pointee; }));
    CHECK(std::ranges::any_of(types.variables, [](const SpirvVariable& variable) { return !variable.type; }));
}

TEST_CASE("malformed SPIR-V is refused") {
    std::vector<std::uint32_t> words{0x07230203, 0x10000, 0, 9, 0};
    CHECK(readSpirvTypes(words));
    CHECK_FALSE(readSpirvTypes(std::span(words).first(4)));
    words.push_back(GENERATE(0U, 2U << 16 | 30U));
    CHECK_FALSE(readSpirvTypes(words));
}

} // namespace
} // namespace glslayout

#include "analysis/compilation/spirv_listing.hpp"

#include "analysis/compilation/verify.hpp"
#include "analysis/glslang/compiler.hpp"
#include "analysis/queries/cursor.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/glslang_version.hpp"
#include "tests/support/shader.hpp"
#include "tests/support/squeezed.hpp"

namespace glslayout::test {
namespace {

std::string listed(std::string shader, std::string_view only = "") {
    const UnitPtr unit = analyseText(std::move(shader));
    return squeezed(listSpirv(*unit, compile(makeVerifyJob(*unit)).spirv, findRecord(*unit, only)));
}

} // namespace

TEST_CASE("a block's SPIR-V is listed below its members") {
    NEEDS_CURRENT_GLSLANG("the order of its decorations");
    CHECK(listed(
              "struct Mote { vec3 at; }; layout(set = 1, binding = 2) buffer Swarm { uint n; Mote motes[]; } swarm;") ==
          R"(; buffer Swarm (std430)
%Swarm = OpTypeStruct %uint %_runtimearr_Mote
OpDecorate %Swarm Block
; uint n
 OpMemberDecorate %Swarm 0 Offset 0
; Mote motes[]
 OpMemberDecorate %Swarm 1 Offset 16
 %_runtimearr_Mote = OpTypeRuntimeArray %Mote
 OpDecorate %_runtimearr_Mote ArrayStride 16
; Swarm swarm
 %_ptr_StorageBuffer_Swarm = OpTypePointer StorageBuffer %Swarm
 %swarm = OpVariable %_ptr_StorageBuffer_Swarm StorageBuffer
 OpDecorate %swarm Binding 2
 OpDecorate %swarm DescriptorSet 1

; struct Mote (std430)
%Mote = OpTypeStruct %v3float
; vec3 at
 OpMemberDecorate %Mote 0 Offset 0
)");
}

TEST_CASE("a reference type is listed although nothing uses it") {
    const std::string text = listed("layout(buffer_reference, scalar, row_major) buffer R { mat2x3 m[2]; };");
    CHECK_THAT(text,
               ContainsSubstring("OpMemberDecorate %R 0 RowMajor") && ContainsSubstring("; mat2x3 m[2]\n OpMember"));
    CHECK_THAT(text, ContainsSubstring("OpMemberDecorate %R 0 MatrixStride 8"));
    CHECK_THAT(text, ContainsSubstring("OpDecorate %_arr_mat2v3float_uint_2 ArrayStride 24"));
    CHECK_THAT(text, ContainsSubstring("= OpTypePointer PhysicalStorageBuffer %R"));
    CHECK_THAT(text, !ContainsSubstring("Probe"));
}

TEST_CASE("one block is listed alone, and one struct in each of its layouts") {
    const std::string shader = "struct S { float a[2]; }; layout(binding = 0) uniform U { S s; };"
                               "layout(binding = 1) buffer B { S t; };";
    CHECK_THAT(listed(shader, "B"), ContainsSubstring("%S_0 = ") && !ContainsSubstring("%U"));
    CHECK_THAT(listed(shader, "S"), ContainsSubstring("ArrayStride 16") && ContainsSubstring("ArrayStride 4") &&
                                        !ContainsSubstring("Block"));
}

} // namespace glslayout::test

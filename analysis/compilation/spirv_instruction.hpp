#pragma once

// SPIR-V's binary encoding, as far as types need it.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace glslayout {

using SpirvId = std::uint32_t;

enum class SpirvOp : std::uint16_t {
    Name = 5,
    MemberName = 6,
    TypeBool = 20,
    TypeInt = 21,
    TypeFloat = 22,
    TypeVector = 23,
    TypeMatrix = 24,
    TypeArray = 28,
    TypeRuntimeArray = 29,
    TypeStruct = 30,
    TypePointer = 32,
    Constant = 43,
    SpecConstant = 50,
    Function = 54,
    Variable = 59,
    Decorate = 71,
    MemberDecorate = 72,
    TypeUntypedPointer = 4417,
    UntypedVariable = 4418,
    TypeVectorId = 5288,
};

enum class SpirvDecoration : std::uint32_t {
    Block = 2,
    BufferBlock = 3,
    RowMajor = 4,
    ColMajor = 5,
    ArrayStride = 6,
    MatrixStride = 7,
    Binding = 33,
    DescriptorSet = 34,
    Offset = 35,
};

enum class SpirvStorageClass : std::uint32_t {
    UniformConstant = 0,
    Uniform = 2,
    Workgroup = 4,
    PushConstant = 9,
    StorageBuffer = 12,
    ShaderRecordBuffer = 5343,
    PhysicalStorageBuffer = 5349,
};

struct SpirvInstruction {
    SpirvOp op;
    std::span<const std::uint32_t> operands;

    std::optional<std::uint32_t> optionalOperand(std::size_t index) const;
    /// A missing operand reads as 0, which is no id.
    std::uint32_t operator[](std::size_t index) const { return optionalOperand(index).value_or(0); }
    /// The string that starts at operand `index`.
    std::string text(std::size_t index) const;
};

/// The instructions ahead of the first function, or nothing if `words` is malformed.
std::optional<std::vector<SpirvInstruction>> readSpirvDeclarations(std::span<const std::uint32_t> words);

} // namespace glslayout

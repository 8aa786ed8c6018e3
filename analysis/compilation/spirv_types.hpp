#pragma once

// The types and layout decorations of a SPIR-V module: the truth that our own numbers are held against.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace glslayout {

using SpirvId = std::uint32_t;

/// Has the specification's values, and may hold one that is not listed.
enum class SpirvStorageClass : std::uint32_t {
    UniformConstant = 0,
    Input = 1,
    Uniform = 2,
    Output = 3,
    Workgroup = 4,
    Private = 6,
    Function = 7,
    PushConstant = 9,
    StorageBuffer = 12,
    ShaderRecordBuffer = 5343,
    PhysicalStorageBuffer = 5349,
};

enum class SpirvBlockDecoration : std::uint8_t { None, Block, BufferBlock };

struct SpirvArrayDimension {
    /// Absent for a runtime array and for a specialization expression. A specialization constant gives its default.
    std::optional<std::uint32_t> length;
    std::optional<std::uint32_t> stride;
    bool isRuntime = false;

    bool operator==(const SpirvArrayDimension&) const = default;
};

/// The type of a member or variable.
struct SpirvType {
    SpirvId id = 0;
    /// As GLSL spells it, such as `mat2x3[4][]`. A `bool` in a block is stored as, and so named, `uint`.
    std::string name;
    /// Outermost first.
    std::vector<SpirvArrayDimension> dimensions;
    /// The struct that it is, or is an array of.
    std::optional<SpirvId> structId;
    /// The pointer type that it is, or is an array of: a buffer reference.
    std::optional<SpirvId> pointerId;
};

struct SpirvMember {
    std::string name;
    SpirvType type;
    /// Absent in a struct with no explicit layout, and where the device decides, as after a descriptor in a heap.
    std::optional<std::uint32_t> offset;
    std::optional<std::uint32_t> matrixStride;
    bool rowMajor = false;
};

/// One GLSL struct gives one of these for each layout that it is used in, all with the same name.
struct SpirvStruct {
    SpirvId id = 0;
    std::string name;
    SpirvBlockDecoration decoration = SpirvBlockDecoration::None;
    std::vector<SpirvMember> members;
};

struct SpirvPointer {
    SpirvId id = 0;
    SpirvStorageClass storageClass = SpirvStorageClass::Function;
    /// Absent for an untyped pointer.
    std::optional<SpirvId> pointee;
};

struct SpirvVariable {
    SpirvId id = 0;
    /// Empty for a block with no instance name.
    std::string name;
    SpirvId pointerId = 0;
    SpirvStorageClass storageClass = SpirvStorageClass::Private;
    /// What it holds. Absent for an untyped variable that does not say, such as a descriptor heap.
    std::optional<SpirvType> type;
    std::optional<std::uint32_t> set;
    std::optional<std::uint32_t> binding;
};

/// Each list is in the module's order.
struct SpirvTypes {
    std::vector<SpirvStruct> structs;
    std::vector<SpirvPointer> pointers;
    /// Those outside functions.
    std::vector<SpirvVariable> variables;

    /// Null where there is none.
    const SpirvStruct* findStruct(SpirvId id) const;
    const SpirvPointer* findPointer(SpirvId id) const;
    /// The `Block` or `BufferBlock` of that name; reference types are among them.
    const SpirvStruct* findBlock(std::string_view name) const;
};

/// Gives nothing if `words` is not a SPIR-V module, or is cut short.
std::optional<SpirvTypes> readSpirvTypes(std::span<const std::uint32_t> words);

} // namespace glslayout

#pragma once

// The types and layout decorations of a SPIR-V module: the truth that our own numbers are held against.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace glslayout {

class SpirvAssembly;

/// As the assembly spells it, such as `%v3float`.
using SpirvId = std::string;

struct SpirvArrayDimension {
    /// Absent for a runtime array and for a specialization expression. A specialization constant gives its default.
    std::optional<std::uint32_t> length;
    std::optional<std::uint32_t> stride;
};

/// The type of a member or variable.
struct SpirvType {
    SpirvId id;
    /// Outermost first.
    std::vector<SpirvArrayDimension> dimensions;
    /// The struct that it is, or is an array of.
    std::optional<SpirvId> structId;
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
    SpirvId id;
    std::string name;
    /// Reference types are blocks too.
    bool isBlock = false;
    std::vector<SpirvMember> members;
};

struct SpirvPointer {
    SpirvId id;
    /// Absent for an untyped pointer.
    std::optional<SpirvId> pointee;
};

struct SpirvVariable {
    SpirvId id;
    SpirvId pointerId;
    /// What it holds. Absent for an untyped variable that does not say, such as a descriptor heap.
    std::optional<SpirvType> type;
};

/// Each list is in the module's order.
struct SpirvTypes {
    std::vector<SpirvStruct> structs;
    std::vector<SpirvPointer> pointers;
    /// Those outside functions.
    std::vector<SpirvVariable> variables;

    /// Null where there is none.
    const SpirvStruct* findStruct(std::string_view id) const;
    const SpirvStruct* findBlock(std::string_view name) const;
};

SpirvTypes readSpirvTypes(const SpirvAssembly& assembly);
/// Reads `CompileResult::spirv`. Gives nothing if that is empty.
std::optional<SpirvTypes> readSpirvTypes(std::string_view text);

} // namespace glslayout

#pragma once

#include "analysis/compilation/spirv_instruction.hpp"

#include <map>

namespace glslayout {

/// Writes a module's types and variables as SPIR-V assembly, with ids named much as `spirv-dis` names them.
class SpirvAssembly {
public:
    /// The instructions view words that must outlive this.
    explicit SpirvAssembly(std::span<const SpirvInstruction> instructions);

    /// The instruction that defines a struct, array, pointer or variable.
    std::string definition(SpirvId id) const;
    /// The decorations that bear on the layout or binding of an id, or of one of its members.
    std::vector<std::string> decorations(SpirvId id, std::optional<std::uint32_t> member = {}) const;
    /// An array's element type. Nothing for any other id.
    std::optional<SpirvId> elementOf(SpirvId id) const;

private:
    void define(SpirvId id, const SpirvInstruction& instruction);
    std::string deriveName(const SpirvInstruction& instruction) const;
    std::string nameOf(SpirvId id) const;

    std::map<SpirvId, SpirvInstruction> definitions_;
    std::map<SpirvId, std::string> names_;
    std::map<std::string, std::size_t> nameCounts_;
    std::multimap<std::pair<SpirvId, std::optional<std::uint32_t>>, SpirvInstruction> decorations_;
};

} // namespace glslayout

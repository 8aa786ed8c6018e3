#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace glslayout {

/// One line of SPIR-V assembly, such as `%S = OpTypeStruct %int %float`.
struct SpirvInstruction {
    std::string_view line;
    /// Empty if it defines no id.
    std::string_view result;
    std::string_view op;
    std::vector<std::string_view> operands;

    /// Empty past the last operand.
    std::string_view operator[](std::size_t index) const { return index < operands.size() ? operands[index] : ""; }
    /// Nothing unless the operand is an integer that fits.
    std::optional<std::uint32_t> number(std::size_t index) const;
    bool isArrayType() const { return op == "OpTypeArray" || op == "OpTypeRuntimeArray"; }
};

/// An index of the instructions ahead of a module's first function, in the text that SPIRV-Tools writes.
class SpirvAssembly {
public:
    /// An id, or one of its members.
    struct Subject {
        std::string_view id;
        std::optional<std::uint32_t> member;

        auto operator<=>(const Subject&) const = default;
    };

    struct Decoration {
        std::string_view line;
        std::string_view kind;
        std::optional<std::uint32_t> value;
    };

    /// `text` must outlive this.
    explicit SpirvAssembly(std::string_view text);

    /// The instructions that define an id, in order.
    const std::vector<SpirvInstruction>& definitions() const { return definitions_; }
    /// An instruction with no `op` if nothing defines the id.
    const SpirvInstruction& definitionOf(std::string_view id) const;
    /// The name in the shader, which may be empty.
    std::string_view nameOf(const Subject& subject) const;
    const std::vector<Decoration>& decorationsOf(const Subject& subject) const;

private:
    void add(SpirvInstruction instruction);

    struct Annotations {
        std::string_view name;
        std::vector<Decoration> decorations;
    };
    const Annotations& annotationsOf(const Subject& subject) const;

    std::vector<SpirvInstruction> definitions_;
    std::unordered_map<std::string_view, std::size_t> indexById_;
    std::map<Subject, Annotations> annotations_;
};

} // namespace glslayout

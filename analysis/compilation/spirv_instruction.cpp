#include "analysis/compilation/spirv_instruction.hpp"

namespace glslayout {

std::optional<std::uint32_t> SpirvInstruction::optionalOperand(std::size_t index) const {
    return index < operands.size() ? std::optional(operands[index]) : std::nullopt;
}

std::string SpirvInstruction::text(std::size_t index) const {
    std::string result;
    // Four bytes to a word, lowest first.
    for (std::size_t byte = 0;; ++byte) {
        const auto character = static_cast<char>((*this)[index + byte / 4] >> (byte % 4 * 8));
        if (character == '\0')
            return result;
        result += character;
    }
}

std::optional<std::vector<SpirvInstruction>> readSpirvDeclarations(std::span<const std::uint32_t> words) {
    constexpr std::uint32_t magic = 0x07230203;
    constexpr std::size_t headerWords = 5;
    if (words.size() < headerWords || words.front() != magic)
        return std::nullopt;

    std::vector<SpirvInstruction> instructions;
    for (words = words.subspan(headerWords); !words.empty();) {
        const std::size_t wordCount = words.front() >> 16;
        const auto op = static_cast<SpirvOp>(words.front() & 0xffff);
        if (wordCount == 0 || wordCount > words.size())
            return std::nullopt;
        if (op == SpirvOp::Function)
            break;
        instructions.push_back({op, words.subspan(1, wordCount - 1)});
        words = words.subspan(wordCount);
    }
    return instructions;
}

} // namespace glslayout

#include "analysis/compilation/spirv_assembly.hpp"

#include <algorithm>
#include <charconv>

namespace glslayout {
namespace {

/// Removes the text up to the next separator from `rest`, and gives it.
std::string_view takeUntil(std::string_view& rest, char separator) {
    const std::string_view taken = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(taken.size() + 1, rest.size()));
    return taken;
}

/// The only strings that we read are GLSL identifiers, which hold no spaces or escapes.
SpirvInstruction parse(std::string_view line) {
    SpirvInstruction instruction{.line = line};
    if (line.starts_with('%')) {
        instruction.result = takeUntil(line, ' ');
        takeUntil(line, ' ');
    }
    instruction.op = takeUntil(line, ' ');
    while (!line.empty())
        instruction.operands.push_back(takeUntil(line, ' '));
    return instruction;
}

} // namespace

std::optional<std::uint32_t> SpirvInstruction::number(std::size_t index) const {
    const std::string_view text = (*this)[index];
    std::uint32_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

SpirvAssembly::SpirvAssembly(std::string_view text) {
    while (!text.empty()) {
        SpirvInstruction instruction = parse(takeUntil(text, '\n'));
        if (instruction.op == "OpFunction")
            break;
        add(std::move(instruction));
    }
}

void SpirvAssembly::add(SpirvInstruction in) {
    const bool isOnMember = in.op.starts_with("OpMember");
    const Subject subject{in[0], isOnMember ? in.number(1) : std::nullopt};
    const std::size_t next = isOnMember ? 2 : 1;
    if (in.op == "OpName" || in.op == "OpMemberName") {
        std::string_view quoted = in[next];
        takeUntil(quoted, '"');
        annotations_[subject].name = takeUntil(quoted, '"');
    } else if (in.op == "OpDecorate" || in.op == "OpMemberDecorate") {
        annotations_[subject].decorations.push_back({in.line, in[next], in.number(next + 1)});
    } else if (!in.result.empty()) {
        indexById_[in.result] = definitions_.size();
        definitions_.push_back(std::move(in));
    }
}

const SpirvInstruction& SpirvAssembly::definitionOf(std::string_view id) const {
    static const SpirvInstruction none;
    const auto found = indexById_.find(id);
    return found == indexById_.end() ? none : definitions_[found->second];
}

const SpirvAssembly::Annotations& SpirvAssembly::annotationsOf(const Subject& subject) const {
    static const Annotations none;
    const auto found = annotations_.find(subject);
    return found == annotations_.end() ? none : found->second;
}

std::string_view SpirvAssembly::nameOf(const Subject& subject) const {
    return annotationsOf(subject).name;
}

const std::vector<SpirvAssembly::Decoration>& SpirvAssembly::decorationsOf(const Subject& subject) const {
    return annotationsOf(subject).decorations;
}

} // namespace glslayout

#include "analysis/compilation/spirv_assembly.hpp"

#include "analysis/support/format.hpp"

namespace glslayout {
namespace {

std::string spell(SpirvStorageClass storageClass) {
    switch (storageClass) {
    case SpirvStorageClass::UniformConstant: return "UniformConstant";
    case SpirvStorageClass::Uniform: return "Uniform";
    case SpirvStorageClass::Workgroup: return "Workgroup";
    case SpirvStorageClass::PushConstant: return "PushConstant";
    case SpirvStorageClass::StorageBuffer: return "StorageBuffer";
    case SpirvStorageClass::ShaderRecordBuffer: return "ShaderRecordBufferKHR";
    case SpirvStorageClass::PhysicalStorageBuffer: return "PhysicalStorageBuffer";
    default: return std::to_string(static_cast<std::uint32_t>(storageClass));
    }
}

/// Empty for one that has no bearing on layout or binding.
std::string_view spell(SpirvDecoration decoration) {
    switch (decoration) {
    case SpirvDecoration::Block: return "Block";
    case SpirvDecoration::BufferBlock: return "BufferBlock";
    case SpirvDecoration::RowMajor: return "RowMajor";
    case SpirvDecoration::ColMajor: return "ColMajor";
    case SpirvDecoration::ArrayStride: return "ArrayStride";
    case SpirvDecoration::MatrixStride: return "MatrixStride";
    case SpirvDecoration::Binding: return "Binding";
    case SpirvDecoration::DescriptorSet: return "DescriptorSet";
    case SpirvDecoration::Offset: return "Offset";
    default: return "";
    }
}

std::string integerName(std::uint32_t bits, bool isSigned) {
    return format("{}{}", isSigned ? "" : "u", bits == 8 ? "char" : bits == 16 ? "short" : bits == 32 ? "int" : "long");
}

std::string floatName(std::uint32_t bits, bool hasEncoding) {
    if (hasEncoding)
        return format("fp{}", bits);
    return bits == 16 ? "half" : bits == 32 ? "float" : "double";
}

} // namespace

SpirvAssembly::SpirvAssembly(std::span<const SpirvInstruction> instructions) {
    for (const SpirvInstruction& in : instructions) {
        switch (in.op) {
        case SpirvOp::Name:
        case SpirvOp::TypeBool:
        case SpirvOp::TypeInt:
        case SpirvOp::TypeFloat:
        case SpirvOp::TypeVector:
        case SpirvOp::TypeVectorId:
        case SpirvOp::TypeMatrix:
        case SpirvOp::TypeArray:
        case SpirvOp::TypeRuntimeArray:
        case SpirvOp::TypeStruct:
        case SpirvOp::TypePointer:
        case SpirvOp::TypeUntypedPointer: define(in[0], in); break;
        case SpirvOp::Constant:
        case SpirvOp::Variable:
        case SpirvOp::UntypedVariable: define(in[1], in); break;
        case SpirvOp::Decorate: decorations_.insert({{in[0], std::nullopt}, in}); break;
        case SpirvOp::MemberDecorate: decorations_.insert({{in[0], in[1]}, in}); break;
        default: break;
        }
    }
}

std::string SpirvAssembly::definition(SpirvId id) const {
    const SpirvInstruction& in = definitions_.at(id);
    std::string text = format("%{} = ", nameOf(id));
    const auto finish = [&](std::string_view head, std::size_t firstId) {
        text += head;
        for (const SpirvId operand : in.operands.subspan(std::min(firstId, in.operands.size())))
            append(text, " %{}", nameOf(operand));
        return text;
    };
    const auto variable = [&](std::string_view op) {
        return finish(format("{} %{} {}", op, nameOf(in[0]), spell(SpirvStorageClass{in[2]})), 3);
    };
    switch (in.op) {
    case SpirvOp::TypeArray: return finish("OpTypeArray", 1);
    case SpirvOp::TypeRuntimeArray: return finish("OpTypeRuntimeArray", 1);
    case SpirvOp::TypePointer: return finish("OpTypePointer " + spell(SpirvStorageClass{in[1]}), 2);
    case SpirvOp::TypeUntypedPointer: return finish("OpTypeUntypedPointerKHR " + spell(SpirvStorageClass{in[1]}), 2);
    case SpirvOp::Variable: return variable("OpVariable");
    case SpirvOp::UntypedVariable: return variable("OpUntypedVariableKHR");
    default: return finish("OpTypeStruct", 1);
    }
}

std::vector<std::string> SpirvAssembly::decorations(SpirvId id, std::optional<std::uint32_t> member) const {
    std::vector<std::string> lines;
    const std::size_t kindAt = member ? 2 : 1;
    for (auto [found, end] = decorations_.equal_range({id, member}); found != end; ++found) {
        const SpirvInstruction& in = found->second;
        const std::string_view kind = spell(SpirvDecoration{in[kindAt]});
        if (kind.empty())
            continue;
        lines.push_back(member ? format("OpMemberDecorate %{} {} {}", nameOf(id), *member, kind)
                               : format("OpDecorate %{} {}", nameOf(id), kind));
        if (const std::optional<std::uint32_t> value = in.optionalOperand(kindAt + 1))
            append(lines.back(), " {}", *value);
    }
    return lines;
}

std::optional<SpirvId> SpirvAssembly::elementOf(SpirvId id) const {
    const auto found = definitions_.find(id);
    const bool isArray = found != definitions_.end() &&
                         (found->second.op == SpirvOp::TypeArray || found->second.op == SpirvOp::TypeRuntimeArray);
    return isArray ? std::optional(found->second[1]) : std::nullopt;
}

/// `OpName` comes ahead of all definitions, so the shader's own name wins.
void SpirvAssembly::define(SpirvId id, const SpirvInstruction& instruction) {
    definitions_.insert_or_assign(id, instruction);
    if (names_.contains(id))
        return;
    const std::string name = deriveName(instruction);
    if (name.empty())
        return;
    std::string unique = name;
    while (nameCounts_.contains(unique))
        unique = format("{}_{}", name, nameCounts_[name]++);
    nameCounts_[unique] = 0;
    names_[id] = std::move(unique);
}

std::string SpirvAssembly::deriveName(const SpirvInstruction& in) const {
    switch (in.op) {
    case SpirvOp::Name: return in.text(1).empty() ? "_" : in.text(1);
    case SpirvOp::TypeBool: return "bool";
    case SpirvOp::TypeInt: return integerName(in[1], in[2] != 0);
    case SpirvOp::TypeFloat: return floatName(in[1], in.optionalOperand(2).has_value());
    case SpirvOp::TypeVector: return format("v{}{}", in[2], nameOf(in[1]));
    case SpirvOp::TypeVectorId: return format("_vec_{}_{}", nameOf(in[1]), nameOf(in[2]));
    case SpirvOp::TypeMatrix: return format("mat{}{}", in[2], nameOf(in[1]));
    case SpirvOp::TypeArray: return format("_arr_{}_{}", nameOf(in[1]), nameOf(in[2]));
    case SpirvOp::TypeRuntimeArray: return format("_runtimearr_{}", nameOf(in[1]));
    case SpirvOp::TypePointer: return format("_ptr_{}_{}", spell(SpirvStorageClass{in[1]}), nameOf(in[2]));
    case SpirvOp::TypeUntypedPointer: return format("_ptr_{}", spell(SpirvStorageClass{in[1]}));
    // Only an array's length is ever shown, and that is a small integer.
    case SpirvOp::Constant: return format("{}_{}", nameOf(in[0]), in[2]);
    default: return "";
    }
}

std::string SpirvAssembly::nameOf(SpirvId id) const {
    const auto found = names_.find(id);
    return found == names_.end() ? std::to_string(id) : found->second;
}

} // namespace glslayout

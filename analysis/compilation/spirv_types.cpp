#include "analysis/compilation/spirv_types.hpp"

#include "analysis/compilation/spirv_assembly.hpp"

#include <algorithm>

namespace glslayout {
namespace {

using Subject = SpirvAssembly::Subject;

template <typename Item, typename Predicate>
const Item* findIf(const std::vector<Item>& items, Predicate matches) {
    const auto found = std::ranges::find_if(items, matches);
    return found == items.end() ? nullptr : &*found;
}

class TypeReader {
public:
    explicit TypeReader(const SpirvAssembly& assembly) : assembly_(assembly) {}

    SpirvTypes read() const {
        SpirvTypes types;
        for (const SpirvInstruction& in : assembly_.definitions()) {
            const SpirvId id(in.result);
            if (in.op == "OpTypeStruct")
                types.structs.push_back(readStruct(in));
            else if (in.op == "OpTypePointer")
                types.pointers.push_back({id, SpirvId(in[1])});
            else if (in.op == "OpTypeUntypedPointerKHR")
                types.pointers.push_back({id, std::nullopt});
            else if (in.op == "OpVariable")
                types.variables.push_back({id, SpirvId(in[0]), readType(assembly_.definitionOf(in[0])[1])});
            else if (in.op == "OpUntypedVariableKHR")
                types.variables.push_back(
                    {id, SpirvId(in[0]), in[2].empty() ? std::nullopt : std::optional(readType(in[2]))});
        }
        return types;
    }

private:
    SpirvStruct readStruct(const SpirvInstruction& in) const {
        const Subject whole{in.result};
        SpirvStruct result{.id = SpirvId(in.result),
                           .name = std::string(assembly_.nameOf(whole)),
                           .isBlock = find(whole, "Block") || find(whole, "BufferBlock")};
        for (std::uint32_t index = 0; index < in.operands.size(); ++index) {
            const Subject member{in.result, index};
            result.members.push_back({.name = std::string(assembly_.nameOf(member)),
                                      .type = readType(in[index]),
                                      .offset = valueOf(member, "Offset"),
                                      .matrixStride = valueOf(member, "MatrixStride"),
                                      .rowMajor = find(member, "RowMajor") != nullptr});
        }
        return result;
    }

    SpirvType readType(std::string_view id) const {
        SpirvType type{.id = SpirvId(id)};
        const SpirvInstruction* in = &assembly_.definitionOf(id);
        for (; in->isArrayType(); in = &assembly_.definitionOf((*in)[0]))
            type.dimensions.push_back({.length = constant((*in)[1]), .stride = valueOf({in->result}, "ArrayStride")});
        if (in->op == "OpTypeStruct")
            type.structId = in->result;
        return type;
    }

    std::optional<std::uint32_t> constant(std::string_view id) const {
        const SpirvInstruction& in = assembly_.definitionOf(id);
        return in.op == "OpConstant" || in.op == "OpSpecConstant" ? in.number(1) : std::nullopt;
    }

    const SpirvAssembly::Decoration* find(const Subject& subject, std::string_view kind) const {
        return findIf(assembly_.decorationsOf(subject),
                      [&](const auto& decoration) { return decoration.kind == kind; });
    }

    std::optional<std::uint32_t> valueOf(const Subject& subject, std::string_view kind) const {
        const SpirvAssembly::Decoration* decoration = find(subject, kind);
        return decoration ? decoration->value : std::nullopt;
    }

    const SpirvAssembly& assembly_;
};

} // namespace

const SpirvStruct* SpirvTypes::findStruct(std::string_view id) const {
    return findIf(structs, [&](const SpirvStruct& candidate) { return candidate.id == id; });
}

const SpirvStruct* SpirvTypes::findBlock(std::string_view name) const {
    return findIf(structs, [&](const SpirvStruct& candidate) { return candidate.isBlock && candidate.name == name; });
}

SpirvTypes readSpirvTypes(const SpirvAssembly& assembly) {
    return TypeReader(assembly).read();
}

std::optional<SpirvTypes> readSpirvTypes(std::string_view text) {
    return text.empty() ? std::nullopt : std::optional(readSpirvTypes(SpirvAssembly(text)));
}

} // namespace glslayout

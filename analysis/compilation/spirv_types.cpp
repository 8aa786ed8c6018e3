#include "analysis/compilation/spirv_types.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace glslayout {
namespace {

template <typename Map>
std::optional<typename Map::mapped_type> lookUp(const Map& map, typename Map::key_type key) {
    const auto found = map.find(key);
    return found == map.end() ? std::nullopt : std::optional(found->second);
}

template <typename Item, typename Predicate>
const Item* findIf(const std::vector<Item>& items, Predicate matches) {
    const auto found = std::ranges::find_if(items, matches);
    return found == items.end() ? nullptr : &*found;
}

class TypeReader {
public:
    SpirvTypes read(const std::vector<SpirvInstruction>& instructions) && {
        for (const SpirvInstruction& instruction : instructions)
            add(instruction);
        return std::move(types_);
    }

private:
    /// What a name or decoration is on: an id, or one of its members.
    using Subject = std::pair<SpirvId, std::optional<std::uint32_t>>;

    /// Names and decorations come ahead of all types, and a type ahead of those made from it.
    void add(const SpirvInstruction& in) {
        switch (in.op) {
        case SpirvOp::Name: names_[{in[0], {}}] = in.text(1); break;
        case SpirvOp::MemberName: names_[{in[0], in[1]}] = in.text(2); break;
        case SpirvOp::Decorate: decorations_[{{in[0], {}}, SpirvDecoration{in[1]}}] = in[2]; break;
        case SpirvOp::MemberDecorate: decorations_[{{in[0], in[1]}, SpirvDecoration{in[2]}}] = in[3]; break;
        case SpirvOp::Constant:
        case SpirvOp::SpecConstant: constants_[in[1]] = in[2]; break;
        case SpirvOp::TypePointer:
        case SpirvOp::TypeUntypedPointer: addPointer({in[0], in.optionalOperand(2)}); break;
        case SpirvOp::TypeArray:
        case SpirvOp::TypeRuntimeArray: addArray(in); break;
        case SpirvOp::TypeStruct: addStruct(in); break;
        case SpirvOp::Variable: addVariable(in, lookUp(pointees_, in[0])); break;
        case SpirvOp::UntypedVariable: addVariable(in, in.optionalOperand(3)); break;
        default: break;
        }
    }

    void addPointer(const SpirvPointer& pointer) {
        types_.pointers.push_back(pointer);
        if (pointer.pointee)
            pointees_[pointer.id] = *pointer.pointee;
    }

    void addArray(const SpirvInstruction& in) {
        SpirvType array = type(in[1]);
        array.id = in[0];
        array.dimensions.insert(
            array.dimensions.begin(),
            {.length = lookUp(constants_, in[2]), .stride = decoration({in[0], {}}, SpirvDecoration::ArrayStride)});
        aggregates_[in[0]] = std::move(array);
    }

    void addStruct(const SpirvInstruction& in) {
        const Subject whole{in[0], {}};
        const bool isBlock =
            decoration(whole, SpirvDecoration::Block) || decoration(whole, SpirvDecoration::BufferBlock);
        SpirvStruct result{.id = in[0], .name = name(whole), .isBlock = isBlock};
        for (std::uint32_t index = 0; index + 1 < in.operands.size(); ++index) {
            const Subject member{result.id, index};
            result.members.push_back({.name = name(member),
                                      .type = type(in[index + 1]),
                                      .offset = decoration(member, SpirvDecoration::Offset),
                                      .matrixStride = decoration(member, SpirvDecoration::MatrixStride),
                                      .rowMajor = decoration(member, SpirvDecoration::RowMajor).has_value()});
        }
        aggregates_[result.id] = {.id = result.id, .structId = result.id};
        types_.structs.push_back(std::move(result));
    }

    void addVariable(const SpirvInstruction& in, std::optional<SpirvId> dataType) {
        types_.variables.push_back(
            {.id = in[1], .pointerId = in[0], .type = dataType ? std::optional(type(*dataType)) : std::nullopt});
    }

    SpirvType type(SpirvId id) const { return lookUp(aggregates_, id).value_or(SpirvType{.id = id}); }

    std::string name(const Subject& subject) const { return lookUp(names_, subject).value_or(""); }

    std::optional<std::uint32_t> decoration(const Subject& subject, SpirvDecoration kind) const {
        return lookUp(decorations_, {subject, kind});
    }

    std::map<Subject, std::string> names_;
    std::map<std::pair<Subject, SpirvDecoration>, std::uint32_t> decorations_;
    std::map<SpirvId, std::uint32_t> constants_;
    std::map<SpirvId, SpirvId> pointees_;
    std::map<SpirvId, SpirvType> aggregates_;
    SpirvTypes types_;
};

} // namespace

const SpirvStruct* SpirvTypes::findStruct(SpirvId id) const {
    return findIf(structs, [&](const SpirvStruct& candidate) { return candidate.id == id; });
}

const SpirvStruct* SpirvTypes::findBlock(std::string_view name) const {
    return findIf(structs, [&](const SpirvStruct& candidate) { return candidate.isBlock && candidate.name == name; });
}

std::optional<SpirvTypes> readSpirvTypes(std::span<const std::uint32_t> words) {
    const auto instructions = readSpirvDeclarations(words);
    return instructions ? std::optional(TypeReader().read(*instructions)) : std::nullopt;
}

} // namespace glslayout

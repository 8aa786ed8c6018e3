#include "analysis/compilation/spirv_types.hpp"

#include "analysis/compilation/spirv_instruction.hpp"
#include "analysis/support/format.hpp"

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

/// A type, with what it takes to name the types that are made from it.
struct Shape {
    SpirvType type{.name = "opaque"};
    /// What goes before `vec` and `mat`.
    std::string prefix;
    std::uint32_t components = 0;
};

Shape scalarShape(std::string name, std::string prefix) {
    return {.type = {.name = std::move(name)}, .prefix = std::move(prefix)};
}

Shape integerShape(std::uint32_t bits, bool isSigned) {
    const std::string name = isSigned ? "int" : "uint";
    const std::string prefix = isSigned ? "i" : "u";
    return bits == 32 ? scalarShape(name, prefix)
                      : scalarShape(format("{}{}_t", name, bits), format("{}{}", prefix, bits));
}

Shape floatShape(std::uint32_t bits, std::optional<std::uint32_t> encoding) {
    constexpr std::uint32_t bfloat16 = 0;
    constexpr std::pair<std::uint32_t, std::string_view> smallFloats[] = {
        {4214, "e4m3"}, {4215, "e5m2"}, {4223, "e2m3"}, {4224, "e3m2"}, {4225, "e2m1"}};
    for (const auto& [value, name] : smallFloats) {
        if (encoding == value)
            return scalarShape(format("float{}_t", name), format("f{}", name));
    }
    if (encoding == bfloat16)
        return scalarShape("bfloat16_t", "bf16");
    switch (bits) {
    case 32: return scalarShape("float", "");
    case 64: return scalarShape("double", "d");
    default: return scalarShape(format("float{}_t", bits), format("f{}", bits));
    }
}

std::string lengthText(std::optional<std::uint32_t> length) {
    return length ? std::to_string(*length) : "?";
}

Shape vectorShape(Shape shape, std::optional<std::uint32_t> components) {
    shape.components = components.value_or(0);
    shape.type.name = shape.components >= 2 && shape.components <= 4
                          ? format("{}vec{}", shape.prefix, shape.components)
                          : format("vector<{}, {}>", shape.type.name, lengthText(components));
    return shape;
}

Shape matrixShape(Shape shape, std::uint32_t columns) {
    shape.type.name = format("{}mat{}", shape.prefix, columns);
    if (shape.components != columns)
        append(shape.type.name, "x{}", shape.components);
    return shape;
}

Shape arrayShape(Shape shape, const SpirvArrayDimension& dimension) {
    SpirvType& type = shape.type;
    type.dimensions.insert(type.dimensions.begin(), dimension);
    type.name.insert(std::min(type.name.find('['), type.name.size()),
                     format("[{}]", dimension.isRuntime ? "" : lengthText(dimension.length)));
    return shape;
}

class TypeReader {
public:
    SpirvTypes read(const std::vector<SpirvInstruction>& instructions) && {
        // A struct may hold a pointer that is defined after it, so pointers are read with the annotations.
        for (const SpirvInstruction& instruction : instructions)
            readAnnotationOrPointer(instruction);
        for (const SpirvInstruction& instruction : instructions)
            readDeclaration(instruction);
        return std::move(types_);
    }

private:
    /// What a name or decoration is on: an id, or one of its members.
    using Subject = std::pair<SpirvId, std::optional<std::uint32_t>>;

    void readAnnotationOrPointer(const SpirvInstruction& in) {
        switch (in.op) {
        case SpirvOp::Name: names_[{in[0], {}}] = in.text(1); break;
        case SpirvOp::MemberName: names_[{in[0], in[1]}] = in.text(2); break;
        case SpirvOp::Decorate: decorations_[{{in[0], {}}, SpirvDecoration{in[1]}}] = in[2]; break;
        case SpirvOp::MemberDecorate: decorations_[{{in[0], in[1]}, SpirvDecoration{in[2]}}] = in[3]; break;
        case SpirvOp::TypePointer:
        case SpirvOp::TypeUntypedPointer: addPointer({in[0], SpirvStorageClass{in[1]}, in.optionalOperand(2)}); break;
        default: break;
        }
    }

    void readDeclaration(const SpirvInstruction& in) {
        switch (in.op) {
        case SpirvOp::Constant:
        case SpirvOp::SpecConstant: constants_[in[1]] = in[2]; break;
        case SpirvOp::TypeBool: shapes_[in[0]] = scalarShape("bool", "b"); break;
        case SpirvOp::TypeInt: shapes_[in[0]] = integerShape(in[1], in[2] != 0); break;
        case SpirvOp::TypeFloat: shapes_[in[0]] = floatShape(in[1], in.optionalOperand(2)); break;
        case SpirvOp::TypeVector: shapes_[in[0]] = vectorShape(shapes_[in[1]], in[2]); break;
        case SpirvOp::TypeVectorId: shapes_[in[0]] = vectorShape(shapes_[in[1]], lookUp(constants_, in[2])); break;
        case SpirvOp::TypeMatrix: shapes_[in[0]] = matrixShape(shapes_[in[1]], in[2]); break;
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
        shapes_[pointer.id].type = {.name = pointer.pointee ? name({*pointer.pointee, {}}) : "pointer",
                                    .pointerId = pointer.id};
    }

    void addArray(const SpirvInstruction& in) {
        shapes_[in[0]] = arrayShape(shapes_[in[1]], {.length = lookUp(constants_, in[2]),
                                                     .stride = decoration({in[0], {}}, SpirvDecoration::ArrayStride),
                                                     .isRuntime = in.op == SpirvOp::TypeRuntimeArray});
    }

    void addStruct(const SpirvInstruction& in) {
        const Subject whole{in[0], {}};
        SpirvStruct result{.id = in[0], .name = name(whole)};
        if (decoration(whole, SpirvDecoration::Block))
            result.decoration = SpirvBlockDecoration::Block;
        else if (decoration(whole, SpirvDecoration::BufferBlock))
            result.decoration = SpirvBlockDecoration::BufferBlock;

        for (std::uint32_t index = 0; index + 1 < in.operands.size(); ++index) {
            const Subject member{result.id, index};
            result.members.push_back({.name = name(member),
                                      .type = type(in[index + 1]),
                                      .offset = decoration(member, SpirvDecoration::Offset),
                                      .matrixStride = decoration(member, SpirvDecoration::MatrixStride),
                                      .rowMajor = decoration(member, SpirvDecoration::RowMajor).has_value()});
        }
        shapes_[result.id].type = {.name = result.name, .structId = result.id};
        types_.structs.push_back(std::move(result));
    }

    void addVariable(const SpirvInstruction& in, std::optional<SpirvId> dataType) {
        const Subject variable{in[1], {}};
        types_.variables.push_back({.id = in[1],
                                    .name = name(variable),
                                    .pointerId = in[0],
                                    .storageClass = SpirvStorageClass{in[2]},
                                    .type = dataType ? std::optional(type(*dataType)) : std::nullopt,
                                    .set = decoration(variable, SpirvDecoration::DescriptorSet),
                                    .binding = decoration(variable, SpirvDecoration::Binding)});
    }

    SpirvType type(SpirvId id) {
        SpirvType result = shapes_[id].type;
        result.id = id;
        return result;
    }

    std::string name(const Subject& subject) const { return lookUp(names_, subject).value_or(""); }

    std::optional<std::uint32_t> decoration(const Subject& subject, SpirvDecoration kind) const {
        return lookUp(decorations_, {subject, kind});
    }

    std::map<Subject, std::string> names_;
    std::map<std::pair<Subject, SpirvDecoration>, std::uint32_t> decorations_;
    std::map<SpirvId, std::uint32_t> constants_;
    std::map<SpirvId, SpirvId> pointees_;
    std::map<SpirvId, Shape> shapes_;
    SpirvTypes types_;
};

} // namespace

const SpirvStruct* SpirvTypes::findStruct(SpirvId id) const {
    return findIf(structs, [&](const SpirvStruct& candidate) { return candidate.id == id; });
}

const SpirvPointer* SpirvTypes::findPointer(SpirvId id) const {
    return findIf(pointers, [&](const SpirvPointer& candidate) { return candidate.id == id; });
}

const SpirvStruct* SpirvTypes::findBlock(std::string_view name) const {
    return findIf(structs, [&](const SpirvStruct& candidate) {
        return candidate.decoration != SpirvBlockDecoration::None && candidate.name == name;
    });
}

std::optional<SpirvTypes> readSpirvTypes(std::span<const std::uint32_t> words) {
    const auto instructions = readSpirvDeclarations(words);
    return instructions ? std::optional(TypeReader().read(*instructions)) : std::nullopt;
}

} // namespace glslayout

#include "analysis/reflection/reflection.hpp"

#include "analysis/reflection/declarations.hpp"
#include "analysis/support/text.hpp"

#include <set>

namespace glslayout {
namespace {

std::optional<ResourceKind> kindOfOpaque(std::string_view name) {
    using enum ResourceKind;
    const auto has = [&](std::string_view part) { return name.find(part) != std::string_view::npos; };
    if (has("accelerationStructure"))
        return AccelerationStructure;
    if (name == "atomic_uint")
        return AtomicCounter;
    if (name == "tensorARM")
        return Tensor;
    if (!isTextureTypeName(name))
        return std::nullopt;
    if (has("subpassInput"))
        return InputAttachment;
    if (has("image"))
        return has("Buffer") ? StorageTexelBuffer : StorageImage;
    if (has("Buffer"))
        return UniformTexelBuffer;
    if (has("texture"))
        return SampledImage;
    return isOneOf(name, {"sampler", "samplerShadow"}) ? Sampler : CombinedImageSampler;
}

/// Whether an array of this extent lies in a type at any depth.
bool hasExtent(const Type& type, Extent extent, std::set<const Record*>& seen) {
    if (type.is(TypeKind::Array))
        return type.extent == extent || hasExtent(*type.element, extent, seen);
    return type.is(TypeKind::Record) && seen.insert(type.record).second &&
           std::ranges::any_of(type.record->members,
                               [&](const Member& member) { return hasExtent(*member.type, extent, seen); });
}

bool hasExtent(const Type& type, Extent extent) {
    std::set<const Record*> seen;
    return hasExtent(type, extent, seen);
}

class Reflector {
public:
    explicit Reflector(const Unit& unit) : unit_(unit), scratch_(unit.layouts.context()) {
        const TokenStream& stream = unit.stream;
        result_.unit = &unit;
        result_.isComplete = !unit.tree.hasErrors && !stream.missingInclude() && !stream.ambiguousInclude() &&
                             !stream.breach && unit.options.layoutDoubt.empty();
        const bool isFragment = unit.target().stage == Stage::Fragment;
        floatPrecision_ = isFragment ? "" : "highp";
        intPrecision_ = isFragment ? "mediump" : "highp";
    }

    Reflection run() {
        auto record = unit_.globals.records.begin();
        for (const Declaration* declaration : unit_.tree.declarations) {
            const RecordSyntax* syntax = declaration->type.record;
            if (declaration->isFunction || declaration->isBroken)
                continue;
            result_.isComplete &= declaration->qualifiers.unreadable == noToken;
            if (syntax && syntax->isBlock) {
                record = std::ranges::find(record, unit_.globals.records.end(), syntax, &Record::syntax);
                if (record != unit_.globals.records.end())
                    addBlock(**record);
            } else if (declaration->declarators.empty()) {
                addStatement(*declaration);
            } else {
                for (const Declarator& declarator : declaration->declarators)
                    addVariable(*unit_.globals.symbolOf(declarator));
            }
        }
        return std::move(result_);
    }

private:
    void addStatement(const Declaration& declaration) {
        const TokenStream& stream = unit_.stream;
        if (stream[declaration.range.begin].kind == TokenKind::Precision) {
            const std::string_view type = stream[declaration.type.range.begin].text();
            if (type == "float" || type == "int")
                (type == "int" ? intPrecision_ : floatPrecision_) = precisionOf(declaration);
        }
        const bool sizesWorkgroup = std::ranges::any_of(declaration.qualifiers.layout, [&](const LayoutQualifier& q) {
            return stream[q.name].text().starts_with("local_size_") && q.value;
        });
        if (!sizesWorkgroup || result_.workgroupDeclaration)
            return;
        result_.workgroupDeclaration = &declaration;
        if (const Constant* size = unit_.globals.workGroupSize) {
            const auto along = [&](std::size_t axis) {
                return static_cast<std::uint32_t>(size->components[axis].integer);
            };
            result_.workgroupSize = {along(0), along(1), along(2)};
        }
    }

    void addBlock(const Record& block) {
        const Type& type = *(block.instance ? block.instance->type : block.type);
        switch (block.recordKind) {
        case RecordKind::Uniform: addResource(block, type, ResourceKind::UniformBuffer); break;
        case RecordKind::Buffer: addResource(block, type, ResourceKind::StorageBuffer); break;
        case RecordKind::PushConstant: result_.pushConstants = unit_.layoutOf(block); break;
        case RecordKind::Shared: addShared(block, type); break;
        case RecordKind::Interface: addExchanged(block); break;
        default: break;
        }
    }

    void addVariable(const Symbol& variable) {
        const Declaration& declaration = *variable.declaration;
        const Type& inner = variable.type->innermost();
        // An undefined macro in the place of a type may stand for `out vec4` or for a sampler.
        result_.isComplete &= !inner.is(TypeKind::Unknown);
        switch (declaration.qualifiers.storage) {
        case TokenKind::Uniform:
            if (!inner.is(TypeKind::Opaque))
                addLooseUniform(variable);
            else if (const std::optional<ResourceKind> kind = kindOfOpaque(inner.name))
                addResource(variable, *variable.type, *kind);
            break;
        case TokenKind::Shared: addShared(variable, *variable.type); break;
        case TokenKind::Const:
            if (const QualifierValue id = qualifierNamed(unit_, declaration, "constant_id"); id.isWritten())
                result_.specializationConstants.push_back({&variable, id.value});
            break;
        default: addExchanged(variable);
        }
    }

    void addExchanged(const Symbol& symbol) {
        const Declaration& declaration = *symbol.declaration;
        if (declaration.qualifiers.storageToken == noToken)
            return;
        const std::string_view storage = unit_.stream[declaration.qualifiers.storageToken].text();
        const Stage stage = unit_.target().stage;
        const auto addPayload = [&](PayloadKind kind, bool isIncoming) {
            result_.payloads.push_back({&symbol, kind, isIncoming, valueOrZero(unit_, declaration, "location")});
        };
        // It is an output too, with one vertex for each that comes in.
        if (qualifierNamed(unit_, declaration, "passthrough").isWritten())
            addVaryings(unit_, symbol, true, result_.outputs);
        if (storage == "in" || storage == "attribute" || (storage == "varying" && stage == Stage::Fragment))
            addVaryings(unit_, symbol, true, result_.inputs);
        else if (storage == "out" || storage == "varying")
            addVaryings(unit_, symbol, false, result_.outputs);
        else if (storage.starts_with("rayPayload"))
            addPayload(PayloadKind::Ray, storage.starts_with("rayPayloadIn"));
        else if (storage.starts_with("callableData"))
            addPayload(PayloadKind::Callable, storage.starts_with("callableDataIn"));
        else if (storage.starts_with("hitAttribute"))
            addPayload(PayloadKind::HitAttribute, stage != Stage::Intersection);
    }

    void addResource(const Symbol& symbol, const Type& type, ResourceKind kind) {
        const Declaration& declaration = *symbol.declaration;
        if (qualifierNamed(unit_, declaration, "descriptor_heap").isWritten() ||
            qualifierNamed(unit_, declaration, "buffer_type").isWritten())
            return;
        Resource resource{.symbol = &symbol,
                          .kind = kind,
                          .set = isVulkan(unit_.target().env) ? valueOrZero(unit_, declaration, "set") : std::nullopt,
                          .binding = qualifierNamed(unit_, declaration, "binding"),
                          .count = 1,
                          .isRuntimeSized = type.isUnsizedArray()};
        for (const Type* array = &type; array->is(TypeKind::Array); array = array->element) {
            const bool isKnown = array->extent == Extent::Fixed || array->extent == Extent::Specialized;
            if (isKnown && resource.count && *resource.count <= UINT32_MAX)
                *resource.count *= array->length;
            else
                resource.count.reset();
        }
        result_.resources.push_back(resource);
    }

    void addShared(const Symbol& symbol, const Type& type) {
        SharedVariable shared{.symbol = &symbol, .isSpecialized = hasExtent(type, Extent::Specialized)};
        if (hasExtent(type, Extent::SpecializedExpression)) {
            shared.cause = "a length is computed from specialization constants";
        } else if (!symbol.asRecord()) {
            const TypeLayout layout = scratch_.layOutType(type, Packing::Std430);
            shared.size = layout.size;
            shared.alignment = layout.alignment.value_or(1);
            shared.cause = layout.cause;
        } else if (const RecordLayout* layout = unit_.layoutOf(*symbol.asRecord()); !type.is(TypeKind::Array)) {
            shared.size = layout->size;
            shared.cause = layout->cause;
        } else {
            shared.cause = "the driver places an array of blocks";
        }
        result_.shared.push_back(std::move(shared));
    }

    void addLooseUniform(const Symbol& variable) {
        const Scalar* scalar = variable.type->innermost().scalar;
        std::string_view precision;
        if (unit_.target().profile == Profile::Es && scalar && scalar->kind != ScalarClass::Bool) {
            precision = precisionOf(*variable.declaration);
            if (precision.empty())
                precision = scalar->isFloat() ? floatPrecision_ : intPrecision_;
        }
        result_.looseUniforms.push_back({&variable, precision});
    }

    std::string_view precisionOf(const Declaration& declaration) const {
        return keywordAmong(unit_, declaration, {"lowp", "mediump", "highp"});
    }

    const Unit& unit_;
    Layouts scratch_;
    std::string_view floatPrecision_;
    std::string_view intPrecision_;
    Reflection result_;
};

} // namespace

std::string_view nameOf(ResourceKind kind) {
    static constexpr auto names =
        std::to_array<std::string_view>({"uniform_buffer", "storage_buffer", "combined_image_sampler", "sampled_image",
                                         "sampler", "storage_image", "uniform_texel_buffer", "storage_texel_buffer",
                                         "input_attachment", "acceleration_structure", "atomic_counter", "tensor"});
    return names.at(static_cast<std::size_t>(kind));
}

Bytes totalOf(std::span<const SharedVariable> variables) {
    std::uint64_t total = 0;
    for (const SharedVariable& variable : variables) {
        if (!variable.size)
            return std::nullopt;
        total = variable.symbol->asRecord() ? std::max(total, *variable.size)
                                            : roundUp(total, variable.alignment) + *variable.size;
    }
    return total;
}

std::optional<ByteRange> Reflection::pushConstantRange() const {
    if (!pushConstants || !pushConstants->size)
        return std::nullopt;
    const std::uint64_t start = pushConstants->membersByOffset().front()->offset.value_or(0) / 4 * 4;
    return ByteRange{start, roundUp(*pushConstants->size, 4) - start};
}

Reflection reflect(const Unit& unit) {
    return Reflector(unit).run();
}

std::vector<Reflection> reflect(std::span<const Unit* const> units) {
    std::vector<Reflection> reflections;
    for (const Unit* unit : units)
        reflections.push_back(reflect(*unit));
    return reflections;
}

bool isSurelyVulkan(const Unit& unit) {
    return isVulkan(unit.target().env) && !unit.isEnvAssumed;
}

} // namespace glslayout

#include "analysis/compilation/verify.hpp"

#include "analysis/compilation/make_job.hpp"
#include "analysis/layout/differences.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>

namespace glslayout {
namespace {

constexpr std::string_view probeStruct = "GlslayoutProbe";

std::string strideProbeFor(const Record& block) {
    return format("strideOf{}", block.name);
}

/// SPIR-V leaves out a reference type that nothing uses, and has no decoration for a pointer stride.
/// A struct with a member of each type, and an array as long as each stride, brings both out.
std::string probesFor(const Unit& unit) {
    // Pointer arithmetic crashes glslang under ES.
    const bool canMeasure = unit.target().profile != Profile::Es;
    std::string members;
    for (const RecordLayout* block : unit.blocks()) {
        const Record& record = *block->record;
        if (!record.is(RecordKind::BufferReference) || record.syntax->name == noToken)
            continue;
        append(members, "{0} referenceTo{0};\n", record.name);
        if (canMeasure && block->pointerStride)
            append(members, "int {}[int(uint64_t({}(0ul) + 1))];\n", strideProbeFor(record), record.name);
    }
    if (members.empty())
        return {};
    const std::string_view extensions = "#extension GL_EXT_buffer_reference2 : enable\n"
                                        "#extension GL_EXT_shader_explicit_arithmetic_types_int64 : enable\n";
    return format("\n\n{}struct {} {{\n{}}} glslayoutProbe;\n", canMeasure ? extensions : "", probeStruct, members);
}

/// The shapes of a module's types, with just what its decorations say: offsets, strides and matrix order.
class SpirvShapes {
public:
    explicit SpirvShapes(const SpirvTypes& types) : types_(types) {}

    const Shape& of(const SpirvStruct& type) {
        if (const auto known = structs_.find(type.id); known != structs_.end())
            return known->second;
        std::vector<MemberShape> members;
        members.reserve(type.members.size());
        for (const SpirvMember& member : type.members)
            members.push_back({of(member, member.type.dimensions), member.name, member.offset});
        return structs_[type.id] = structShape({}, std::nullopt, std::move(members));
    }

private:
    Shape of(const SpirvMember& member, std::span<const SpirvArrayDimension> dimensions) {
        if (!dimensions.empty()) {
            return {.kind = ShapeKind::Array,
                    .stride = dimensions.front().stride,
                    .element = std::make_shared<const Shape>(of(member, dimensions.subspan(1)))};
        }
        if (const SpirvStruct* nested = member.type.structId ? types_.findStruct(*member.type.structId) : nullptr)
            return of(*nested);
        return {.kind = member.matrixStride ? ShapeKind::Matrix : ShapeKind::Unknown,
                .stride = member.matrixStride,
                .isRowMajor = member.rowMajor};
    }

    const SpirvTypes& types_;
    std::unordered_map<SpirvId, Shape> structs_;
};

std::string describeNumbers(std::string_view subject, std::string_view fact, std::uint64_t ours, std::uint64_t theirs) {
    return format("{}: {} is {}, but {} in glslang's SPIR-V", subject, fact, ours, theirs);
}

std::string describe(const Record& block, const Difference& difference) {
    std::string subject(block.name);
    for (const auto [ours, theirs] : difference.path)
        append(subject, ".{}", (ours ? ours : theirs)->name);
    const auto numbers = [&](std::string_view fact) {
        return describeNumbers(subject, fact, difference.inFirst, difference.inSecond);
    };
    switch (difference.kind) {
    case DifferenceKind::Offset: return numbers("offset");
    case DifferenceKind::ArrayStride: return numbers("stride");
    case DifferenceKind::MatrixStride: return numbers("matrix stride");
    case DifferenceKind::MatrixOrder: return numbers("row_major");
    default: return format("{}: it is declared otherwise in glslang's SPIR-V", subject);
    }
}

void verifyPointerStride(const RecordLayout& block, const SpirvTypes& types, Verification& result) {
    const auto probe = std::ranges::find(types.structs, probeStruct, &SpirvStruct::name);
    if (probe == types.structs.end())
        return;
    const auto array = std::ranges::find(probe->members, strideProbeFor(*block.record), &SpirvMember::name);
    const Bytes theirs = array == probe->members.end() ? std::nullopt : array->type.dimensions.at(0).length;
    if (theirs == block.pointerStride)
        ++result.agreed;
    else if (theirs)
        result.differences.push_back(
            describeNumbers(block.record->name, "pointer stride", *block.pointerStride, *theirs));
}

} // namespace

const SpirvStruct* findCounterpart(const Record& block, const SpirvTypes& types) {
    // Blocks of different interfaces may share a name; their members tell them apart.
    const auto found = std::ranges::find_if(types.structs, [&](const SpirvStruct& candidate) {
        return candidate.name == block.name && candidate.isBlock &&
               std::ranges::equal(candidate.members, block.members, {}, &SpirvMember::name, &Member::name);
    });
    return found == types.structs.end() ? types.findBlock(block.name) : &*found;
}

CompileJob makeVerifyJob(const Unit& unit) {
    CompileJob job = makeCompileJob(unit, CompileGoal::Spirv);
    job.files.front().text += probesFor(unit);
    return job;
}

Verification verify(const Unit& unit, const SpirvTypes& types) {
    Verification result;
    Shapes ours;
    SpirvShapes theirs(types);
    for (const RecordLayout* block : unit.blocks()) {
        if (const SpirvStruct* counterpart = findCounterpart(*block->record, types)) {
            const Comparison comparison = compareShapes(ours.of(*block), theirs.of(*counterpart), pairByPosition);
            result.agreed += comparison.agreed;
            result.unknown += comparison.unknownInFirst;
            for (const Difference& difference : comparison.differences) {
                // The SPIR-V shapes carry no lengths.
                if (!difference.is(DifferenceKind::RuntimeSized))
                    result.differences.push_back(describe(*block->record, difference));
            }
        }
        if (block->pointerStride)
            verifyPointerStride(*block, types, result);
    }
    return result;
}

} // namespace glslayout

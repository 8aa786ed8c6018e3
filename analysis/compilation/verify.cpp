#include "analysis/compilation/verify.hpp"

#include "analysis/compilation/make_job.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>
#include <set>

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

class Verifier {
public:
    explicit Verifier(const SpirvTypes& types) : types_(types) {}

    void compareMembers(const RecordLayout& ours, const SpirvStruct& theirs, const std::string& path) {
        // A struct that is used twice in one way needs comparing once, which bounds the work on nested ones.
        if (!compared_.emplace(&ours, theirs.id).second)
            return;
        if (ours.members.size() != theirs.members.size()) {
            compare(path, "member count", ours.members.size(), theirs.members.size());
            return;
        }
        for (std::size_t i = 0; i < ours.members.size(); ++i)
            compareMember(ours.members[i], theirs.members[i], format("{}.{}", path, theirs.members[i].name));
    }

    void comparePointerStride(const RecordLayout& block) {
        const auto probe = std::ranges::find(types_.structs, probeStruct, &SpirvStruct::name);
        if (probe == types_.structs.end())
            return;
        const auto array = std::ranges::find(probe->members, strideProbeFor(*block.record), &SpirvMember::name);
        if (array != probe->members.end())
            compare(block.record->name, "pointer stride", block.pointerStride, array->type.dimensions.at(0).length);
    }

    Verification result;

private:
    void compareMember(const MemberLayout& ours, const SpirvMember& theirs, const std::string& path) {
        compare(path, "offset", ours.offset, theirs.offset);
        const std::vector<Bytes> strides = ours.arrayStrides();
        for (std::size_t i = 0; i < theirs.type.dimensions.size(); ++i)
            compare(path, "stride", i < strides.size() ? strides[i] : std::nullopt, theirs.type.dimensions[i].stride);
        if (theirs.matrixStride) {
            compare(path, "matrix stride", ours.matrixStride(), theirs.matrixStride);
            if (ours.matrixStride())
                compare(path, "row_major", ours.innermost().isRowMajor, theirs.rowMajor);
        }
        const SpirvStruct* nested = theirs.type.structId ? types_.findStruct(*theirs.type.structId) : nullptr;
        if (nested && ours.innermost().record)
            compareMembers(*ours.innermost().record, *nested, path);
    }

    void compare(std::string_view subject, std::string_view fact, Bytes ours, Bytes theirs) {
        if (!theirs)
            return;
        if (!ours)
            ++result.unknown;
        else if (ours == theirs)
            ++result.agreed;
        else
            result.differences.push_back(
                format("{}: {} is {}, but {} in glslang's SPIR-V", subject, fact, *ours, *theirs));
    }

    const SpirvTypes& types_;
    std::set<std::pair<const RecordLayout*, SpirvId>> compared_;
};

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
    Verifier verifier(types);
    for (const RecordLayout* block : unit.blocks()) {
        if (const SpirvStruct* counterpart = findCounterpart(*block->record, types))
            verifier.compareMembers(*block, *counterpart, std::string(block->record->name));
        if (block->pointerStride)
            verifier.comparePointerStride(*block);
    }
    return std::move(verifier.result);
}

} // namespace glslayout

#include "analysis/rules/block_mismatch.hpp"

#include "analysis/rules/check.hpp"
#include "analysis/semantics/filler.hpp"
#include "analysis/semantics/member_finder.hpp"
#include "analysis/support/format.hpp"

#include <set>

namespace glslayout {

extern const Rule blockMismatch;

namespace {

/// Whether two blocks of different stages are given the same bytes.
bool shareBinding(const Record& a, const Record& b, TargetEnv env) {
    if (a.recordKind != b.recordKind)
        return false;
    if (a.is(RecordKind::PushConstant))
        return true;
    if (!a.is(RecordKind::Uniform) && !a.is(RecordKind::Buffer))
        return false;
    // Without a binding, OpenGL matches blocks by name.
    if (!a.binding.isWritten() || !b.binding.isWritten())
        return env == TargetEnv::OpenGl && a.name == b.name;
    const auto setOf = [](const Record& block) { return block.set.isWritten() ? block.set.value : 0; };
    return a.binding.value && a.binding.value == b.binding.value && setOf(a) && setOf(a) == setOf(b);
}

struct Mismatch {
    const MemberLayout* ours;
    const MemberLayout* theirs;
};

using LayoutPairs = std::set<std::pair<const RecordLayout*, const RecordLayout*>>;

/// The first member, at any depth, that both sides have and place differently.
std::optional<Mismatch> findMismatch(const RecordLayout& ours, const RecordLayout& theirs, LayoutPairs& compared) {
    if (!isFinished(*ours.record) || !isFinished(*theirs.record) || !compared.emplace(&ours, &theirs).second)
        return std::nullopt;
    MemberFinder finder;
    for (const MemberLayout& member : ours.members) {
        const Member* namesake = finder.find(*theirs.record, member.member->name);
        if (!namesake || isFillerName(namesake->name))
            continue;
        const MemberLayout& other = theirs[*namesake];
        if (member.offset && other.offset && member.offset != other.offset)
            return Mismatch{&member, &other};
        if (member.innermost().record && other.innermost().record) {
            if (const std::optional<Mismatch> inner =
                    findMismatch(*member.innermost().record, *other.innermost().record, compared))
                return inner;
        }
    }
    return std::nullopt;
}

std::vector<const RecordLayout*> blocksBoundLike(const Record& block, const Unit& unit) {
    std::vector<const RecordLayout*> found = unit.blocks();
    std::erase_if(found,
                  [&](const RecordLayout* other) { return !shareBinding(block, *other->record, unit.target().env); });
    return found;
}

} // namespace

void checkBlockMismatch(const Unit& unit, const Unit& peer, std::vector<Finding>& findings) {
    for (const RecordLayout* block : unit.blocks()) {
        const Record& record = *block->record;
        std::vector<const RecordLayout*> counterparts = blocksBoundLike(record, peer);
        // Several blocks on one binding are deliberate views, so only namesakes are then meant to agree.
        if (counterparts.size() > 1 || (counterparts.size() == 1 && blocksBoundLike(record, unit).size() > 1))
            std::erase_if(counterparts, [&](const RecordLayout* other) { return other->record->name != record.name; });
        LayoutPairs compared;
        const std::optional<Mismatch> mismatch =
            counterparts.empty() ? std::nullopt : findMismatch(*block, *counterparts.front(), compared);
        // Stages may each have a range of the push constants, set apart by `offset`, and use the same names in it.
        const auto startOf = [](const RecordLayout& layout) { return layout.membersByOffset().front()->offset; };
        if (!mismatch || (record.is(RecordKind::PushConstant) && (startOf(*block) >= counterparts.front()->size ||
                                                                  startOf(*counterparts.front()) >= block->size)))
            continue;

        const Member& ours = *mismatch->ours->member;
        const Member& theirs = *mismatch->theirs->member;
        const std::string_view other = peer.stream.root().name();
        admit(unit, blockMismatch,
              {
                  .location = unit.stream.locate(ours.token),
                  .message = format(
                      "`{}` is at offset {} in `{}` here, but at {} in `{}` of {}; both stages read the same bytes",
                      ours.name, *mismatch->ours->offset, ours.owner->name, *mismatch->theirs->offset,
                      theirs.owner->name, other),
                  .related = {{peer.stream.locate(theirs.token),
                               format("`{}` is at offset {} for {}", theirs.name, *mismatch->theirs->offset, other)}},
              },
              findings);
    }
}

extern const Rule blockMismatch{
    .name = "block-mismatch",
    .severity = Severity::Warning,
    .summary = "Two stages of one pipeline place the same member of a shared block at different offsets.",
    .explanation =
        R"(Blocks at the same set and binding, and push constants, are given the same bytes in every stage, so one of the
two stages reads the wrong ones. A pipeline is the files of one folder whose names differ only in their stage, such as
`water.vert` and `water.frag`, or a list under `pipelines` in `glslayout.json`. A copy that stops early is fine, and so
are fillers, separate push-constant ranges, and several views of one binding within a file.)",
    .wrong = R"(// water.vert
layout(std140, binding = 0) uniform Eye { mat4 current; mat4 previous; vec4 where; };
// water.frag
layout(std140, binding = 0) uniform Eye { mat4 current; vec4 where; };)",
    .right = R"(// water.vert
layout(std140, binding = 0) uniform Eye { mat4 current; mat4 previous; vec4 where; };
// water.frag
layout(std140, binding = 0) uniform Eye { mat4 current; layout(offset = 128) vec4 where; };)",
    .check = nullptr,
};

} // namespace glslayout

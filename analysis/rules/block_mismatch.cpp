#include "analysis/rules/rule.hpp"
#include "analysis/semantics/filler.hpp"
#include "analysis/semantics/member_finder.hpp"
#include "analysis/support/format.hpp"

#include <map>
#include <set>
#include <tuple>

namespace glslayout {
namespace {

/// What gives a block its bytes: its kind, set and binding. Nothing where the shader does not say.
using Binding = std::optional<std::tuple<RecordKind, std::uint32_t, std::uint32_t>>;

bool takesBinding(const Record& block) {
    return block.is(RecordKind::Uniform) || block.is(RecordKind::Buffer);
}

Binding bindingOf(const Record& block) {
    if (block.is(RecordKind::PushConstant))
        return {{block.recordKind, 0, 0}};
    const std::optional<std::uint32_t> set = block.set.isWritten() ? block.set.value : 0;
    if (!takesBinding(block) || !set || !block.binding.value)
        return std::nullopt;
    return {{block.recordKind, *set, *block.binding.value}};
}

/// The blocks of one stage.
class StageBlocks {
public:
    explicit StageBlocks(const Unit& unit) : matchesByName_(unit.target().env == TargetEnv::OpenGl) {
        for (const RecordLayout* block : unit.blocks()) {
            const Record& record = *block->record;
            byName_.try_emplace({record.recordKind, record.name}, block);
            if (const Binding binding = bindingOf(record))
                byBinding_[binding].push_back(block);
        }
    }

    /// The block of another stage that is meant to agree with one of these, if there is one.
    const RecordLayout* counterpartIn(const StageBlocks& peer, const Record& block) const {
        const Binding binding = bindingOf(block);
        if (const auto namesake = peer.byName_.find({block.recordKind, block.name}); namesake != peer.byName_.end()) {
            const Record& other = *namesake->second->record;
            const bool isUnbound = takesBinding(block) && (!block.binding.isWritten() || !other.binding.isWritten());
            if (isUnbound ? matchesByName_ : binding && binding == bindingOf(other))
                return namesake->second;
        }
        // Several blocks on one binding are deliberate views, so only namesakes are then meant to agree.
        return soleBlockOn(binding) ? peer.soleBlockOn(binding) : nullptr;
    }

private:
    const RecordLayout* soleBlockOn(const Binding& binding) const {
        const auto found = byBinding_.find(binding);
        return found != byBinding_.end() && found->second.size() == 1 ? found->second.front() : nullptr;
    }

    /// OpenGL does, for blocks that have no binding.
    bool matchesByName_;
    std::map<std::pair<RecordKind, std::string_view>, const RecordLayout*> byName_;
    std::map<Binding, std::vector<const RecordLayout*>> byBinding_;
};

/// Stages may each have a range of the push constants, set apart by `offset`, and use the same names in it.
bool areSeparateRanges(const RecordLayout& a, const RecordLayout& b) {
    const auto startOf = [](const RecordLayout& layout) { return layout.membersByOffset().front()->offset; };
    return a.record->is(RecordKind::PushConstant) && (startOf(a) >= b.size || startOf(b) >= a.size);
}

struct Mismatch {
    const MemberLayout* ours;
    const MemberLayout* theirs;
};

using LayoutPairs = std::set<std::pair<const RecordLayout*, const RecordLayout*>>;

/// The first member, at any depth, that both sides have and place differently.
std::optional<Mismatch> findMismatch(const RecordLayout& ours, const RecordLayout& theirs, LayoutPairs& compared) {
    if (!ours.record->isFinished() || !theirs.record->isFinished() || !compared.emplace(&ours, &theirs).second)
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

void checkAgainst(RuleContext& context, const Unit& peer) {
    const Unit& unit = context.unit;
    const StageBlocks ourBlocks(unit);
    const StageBlocks theirBlocks(peer);
    for (const RecordLayout* block : unit.blocks()) {
        const RecordLayout* counterpart = ourBlocks.counterpartIn(theirBlocks, *block->record);
        LayoutPairs compared;
        const std::optional<Mismatch> mismatch =
            counterpart ? findMismatch(*block, *counterpart, compared) : std::nullopt;
        if (!mismatch || areSeparateRanges(*block, *counterpart))
            continue;

        const Member& ours = *mismatch->ours->member;
        const Member& theirs = *mismatch->theirs->member;
        const std::string_view other = peer.stream.root().name();
        context.report({
            .location = unit.stream.locate(ours.token),
            .message =
                format("`{}` is at offset {} in `{}` here, but at {} in `{}` of {}; both stages read the same bytes",
                       ours.name, *mismatch->ours->offset, ours.owner->name, *mismatch->theirs->offset,
                       theirs.owner->name, other),
            .related = {{peer.stream.locate(theirs.token),
                         format("`{}` is at offset {} for {}", theirs.name, *mismatch->theirs->offset, other)}},
        });
    }
}

void check(RuleContext& context) {
    if (context.blocks().empty())
        return;
    for (const Unit* peer : context.otherStages())
        checkAgainst(context, *peer);
}

} // namespace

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
    .check = check,
};

} // namespace glslayout

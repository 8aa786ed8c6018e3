#include "analysis/layout/differences.hpp"
#include "analysis/rules/rule.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>
#include <map>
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
    explicit StageBlocks(const Unit& unit) : matchesByName_(isDriverCompiled(unit.target().env)) {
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

/// A stage may declare fewer members, components or elements than another, and have padding members of its own.
bool changesWhatIsRead(const Difference& difference) {
    if (difference.path.empty() || difference.isInPadding() || difference.onlyRegroupsIntegers())
        return false;
    switch (difference.kind) {
    case DifferenceKind::Offset:
    case DifferenceKind::ScalarType:
    case DifferenceKind::MatrixOrder:
    case DifferenceKind::MatrixStride: return true;
    case DifferenceKind::ArrayStride: return difference.first->length != 1U && difference.second->length != 1U;
    default: return false;
    }
}

void checkAgainst(RuleContext& context, const Unit& peer, Shapes& shapes) {
    const Unit& unit = context.unit;
    const StageBlocks ourBlocks(unit);
    const StageBlocks theirBlocks(peer);
    for (const RecordLayout* block : unit.blocks()) {
        const RecordLayout* counterpart = ourBlocks.counterpartIn(theirBlocks, *block->record);
        if (!counterpart)
            continue;
        const std::vector<Difference> differences =
            compareShapes(shapes.of(*block), shapes.of(*counterpart)).differences;
        const auto mismatch = std::ranges::find_if(differences, changesWhatIsRead);
        if (mismatch == differences.end() || areSeparateRanges(*block, *counterpart))
            continue;

        const std::vector<MemberPair>& path = mismatch->path;
        const auto [ours, theirs] = path.back();
        const bool isNested = path.size() > 1;
        const Shape& ourOwner = isNested ? path[path.size() - 2].first->innermost() : shapes.of(*block);
        const Shape& theirOwner = isNested ? path[path.size() - 2].second->innermost() : shapes.of(*counterpart);
        const Contrast contrast = contrastOf(*mismatch);
        const std::string_view other = peer.stream.root().name();
        context.report({
            .location = unit.stream.locate(ours->origin),
            .message = format("`{}` {} in `{}` here, but {} in `{}` of {}; both stages read the same bytes", ours->name,
                              contrast.first, ourOwner.typeName, contrast.second, theirOwner.typeName, other),
            .related = {{peer.stream.locate(theirs->origin), format("`{}` as {} declares it", theirs->name, other)}},
        });
    }
}

void check(RuleContext& context) {
    if (context.blocks().empty())
        return;
    Shapes shapes;
    for (const Unit* peer : context.otherStages())
        checkAgainst(context, *peer, shapes);
}

} // namespace

extern const Rule blockMismatch{
    .name = "block-mismatch",
    .severity = Severity::Warning,
    .summary = "Two stages of one pipeline lay out the same member of a shared block differently.",
    .explanation =
        R"(Blocks at the same set and binding, and push constants, are given the same bytes in every stage, so one of the
two stages reads the wrong ones. Members of the same name are compared, at any depth: their offsets, scalar types, array
strides, and the order and stride of matrices.

[Pipelines](pipelines.md) says which stages are compared.
A copy that stops early is fine, and so are padding members, an address
declared as `uint64_t` in one stage and `uvec2` in the other, separate push-constant ranges, and several views of one
binding within a file.)",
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

#include "analysis/reflection/links.hpp"

#include "analysis/layout/differences.hpp"
#include "analysis/reflection/usage.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"

namespace glslayout {
namespace {

using Kind = LinkFault::Kind;

template <typename Predicate>
const Varying* findIn(const std::vector<Varying>& varyings, const Predicate& predicate) {
    const auto found = std::ranges::find_if(varyings, predicate);
    return found == varyings.end() ? nullptr : &*found;
}

bool areNamesakes(const Varying& a, const Varying& b) {
    return a.name == b.name && (a.block && b.block ? a.block->name == b.block->name : a.block == b.block);
}

/// `inNormal`, `out_Normal` and `Normal` are all about `Normal`.
std::string_view subjectOf(std::string_view name) {
    for (const std::string_view prefix : {"in", "out"}) {
        if (name.size() > prefix.size() && name.starts_with(prefix)) {
            const char next = name[prefix.size()];
            if (next == '_' || isUpper(next))
                return name.substr(prefix.size() + (next == '_' ? 1 : 0));
        }
    }
    return name;
}

/// Null unless the variable takes that component of that location.
const Slot* slotAt(const Varying& varying, std::uint64_t location, std::uint32_t component) {
    if (!varying.location || location < *varying.location || location - *varying.location >= varying.slots.size())
        return nullptr;
    const Slot& slot = varying.slots[location - *varying.location];
    return slot.first <= component && component < slot.first + slot.count ? &slot : nullptr;
}

/// Whether each component of an input is written as the same scalar type, by whichever outputs.
bool isCovered(const Varying& input, const Reflection& producer) {
    std::uint64_t location = *input.location;
    for (const Slot& slot : input.slots) {
        for (std::uint32_t component = slot.first; component < slot.first + slot.count; ++component) {
            if (!findIn(producer.outputs, [&](const Varying& output) {
                    const Slot* written = slotAt(output, location, component);
                    return written && written->scalar == slot.scalar && output.isPatch == input.isPatch;
                }))
                return false;
        }
        ++location;
    }
    return true;
}

bool isKnown(const Varying& varying) {
    return !varying.slots.empty() && varying.isPlaced == varying.location.has_value();
}

/// Whether text that a condition leaves out has such a word. The build may well take it in.
bool hasInactiveWord(const Unit& unit, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(unit.stream.inactiveRegions, [&](const Location& region) {
        return std::ranges::any_of(region.file->tokensIn(region.span),
                                   [&](const Token& token) { return isOneOf(token.text(), words); });
    });
}

class Linker {
public:
    Linker(const Reflection& consumer, const Reflection& producer) : consumer_(consumer), producer_(producer) {}

    std::optional<LinkFault> faultOf(const Varying& input) const {
        const Varying* source = sourceOf(input, producer_);
        if (input.location) {
            if (const Varying* meant = outputMeantFor(input, source))
                return LinkFault{Kind::OtherLocation, &input, meant};
        }
        if (!source)
            return mayHaveUnseenSource(input) ? std::nullopt : std::optional(LinkFault{Kind::NoOutput, &input});
        return fits(input, *source) ? std::nullopt : std::optional(LinkFault{Kind::OtherType, &input, source});
    }

private:
    /// One of its name. A name such as `outUv` for `inUv` counts only if the actual source is named for another input.
    const Varying* outputMeantFor(const Varying& input, const Varying* source) const {
        if (source && subjectOf(source->name) == subjectOf(input.name))
            return nullptr;
        const bool isCrossed = !source || findIn(consumer_.inputs, [&](const Varying& other) {
            return subjectOf(other.name) == subjectOf(source->name);
        });
        return findIn(producer_.outputs, [&](const Varying& output) {
            return output.location &&
                   (areNamesakes(input, output) ||
                    (isCrossed && !input.block && !output.block && subjectOf(output.name) == subjectOf(input.name)));
        });
    }

    /// A compiler that hands out locations does so by order, whatever the names.
    bool mayHaveUnseenSource(const Varying& input) const {
        const bool mayGoByOrder = input.isPlaced || isSurelyVulkan(*consumer_.unit) || isSurelyVulkan(*producer_.unit);
        if (mayGoByOrder && findIn(producer_.outputs, [&](const Varying& v) { return !v.isPlaced || !input.isPlaced; }))
            return true;
        return input.isPlaced && hasInactiveWord(*producer_.unit, {"out"});
    }

    bool fits(const Varying& input, const Varying& output) const {
        const bool isByLocation = input.location && output.location;
        if (isByLocation && !isCovered(input, producer_))
            return false;
        const auto isPlain = [](const Varying& v) { return v.type->scalar && !v.type->is(TypeKind::Matrix); };
        const bool isOpenGl = !isVulkan(consumer_.unit->target().env) || !isVulkan(producer_.unit->target().env);
        // A shorter vector is allowed. Under another name, so is any part, such as a column of a matrix.
        if (isByLocation &&
            (subjectOf(input.name) != subjectOf(output.name) || (isPlain(input) && isPlain(output) && !isOpenGl)))
            return true;
        return input.isPatch == output.isPatch && input.slots.size() == output.slots.size() &&
               !typeDisagreement(*consumer_.unit, *input.symbol, *input.type, *producer_.unit, *output.type);
    }

    const Reflection& consumer_;
    const Reflection& producer_;
};

} // namespace

bool canFeed(Stage producer, Stage consumer) {
    switch (consumer) {
    case Stage::TessControl: return producer == Stage::Vertex;
    case Stage::TessEvaluation: return producer == Stage::TessControl;
    case Stage::Geometry: return producer == Stage::Vertex || producer == Stage::TessEvaluation;
    case Stage::Fragment: return producer == Stage::Mesh || (producer < consumer && producer != Stage::TessControl);
    default: return false;
    }
}

std::vector<const Reflection*> stagesBefore(const Reflection& stage, std::span<const Reflection> others) {
    Stage nearest = Stage::Vertex;
    for (const Reflection& other : others) {
        if (other.stage() < stage.stage())
            nearest = std::max(nearest, other.stage());
    }
    std::vector<const Reflection*> before;
    for (const Reflection& other : others) {
        if ((other.stage() == nearest || other.stage() == Stage::Mesh) && canFeed(other.stage(), stage.stage()))
            before.push_back(&other);
    }
    return before;
}

std::vector<const Reflection*> stagesAfter(const Reflection& stage, std::span<const Reflection> others) {
    Stage nearest = Stage::Fragment;
    for (const Reflection& other : others) {
        if (other.stage() > stage.stage())
            nearest = std::min(nearest, other.stage());
    }
    std::vector<const Reflection*> after;
    for (const Reflection& other : others) {
        if (other.stage() == nearest && canFeed(stage.stage(), nearest))
            after.push_back(&other);
    }
    return after;
}

const Varying* sourceOf(const Varying& input, const Reflection& producer) {
    const Varying* placed = findIn(producer.outputs, [&](const Varying& output) {
        return input.location && input.component && slotAt(output, *input.location, *input.component);
    });
    return placed ? placed : findIn(producer.outputs, [&](const Varying& output) {
        return (!input.isPlaced || !output.isPlaced) && areNamesakes(input, output);
    });
}

std::vector<LinkFault> linkFaults(const Reflection& consumer, const Reflection& producer) {
    std::vector<LinkFault> faults;
    if (!consumer.isComplete || !producer.isComplete || !producer.unit->entryPoint() ||
        !std::ranges::all_of(producer.outputs, isKnown))
        return faults;
    const Linker linker(consumer, producer);
    Usage usage(*consumer.unit);
    for (const Varying& input : consumer.inputs) {
        const std::optional<LinkFault> fault = isKnown(input) ? linker.faultOf(input) : std::nullopt;
        if (fault && !hasInactiveWord(*producer.unit, {input.name}) && usage.uses(*input.symbol))
            faults.push_back(*fault);
    }
    return faults;
}

std::optional<std::string> typeDisagreement(const Unit& ours, const Symbol& value, const Type& type, const Unit& theirs,
                                            const Type& theirType) {
    // These values have no packing. Under scalar packing, offsets differ only where members do.
    Layouts ourLayouts(ours.layouts.context());
    Layouts theirLayouts(theirs.layouts.context());
    Shapes shapes;
    const Shape first = shapes.of(ourLayouts.layOutType(type, Packing::Scalar));
    const Shape second = shapes.of(theirLayouts.layOutType(theirType, Packing::Scalar));
    if (!first.size || !second.size)
        return std::nullopt;
    const auto describe = [&](const Difference& difference) {
        const MemberPair pair = difference.path.empty() ? MemberPair() : difference.path.back();
        const MemberShape* member = pair.first ? pair.first : pair.second;
        const Contrast contrast = contrastOf(difference);
        return format("`{}` {} here, but {}", member ? member->name : value.name, contrast.first, contrast.second);
    };
    for (const Difference& difference : compareShapes(first, second).differences) {
        if (difference.is(DifferenceKind::Offset) && !difference.isInPadding())
            return describe(difference);
    }
    for (const Difference& difference : compareShapes(first, second, pairByPosition).differences) {
        if (!difference.is(DifferenceKind::TypeName))
            return describe(difference);
    }
    return std::nullopt;
}

bool sendsMatch(const Reflection& sender, const Reflection& receiver, const Payload& incoming) {
    return std::ranges::any_of(sender.payloads, [&](const Payload& sent) {
        return !sent.isIncoming && sent.kind == incoming.kind &&
               !typeDisagreement(*receiver.unit, *incoming.symbol, *incoming.symbol->type, *sender.unit,
                                 *sent.symbol->type);
    });
}

} // namespace glslayout

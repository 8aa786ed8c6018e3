#include "analysis/queries/inlay_hints.hpp"

#include "analysis/layout/waste.hpp"
#include "analysis/queries/packing_text.hpp"
#include "analysis/reflection/reflection.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "analysis/support/wording.hpp"

#include <map>

namespace glslayout {
namespace {

std::string number(std::uint64_t bytes, const InlayHintOptions& options) {
    return options.isHexadecimal ? format("0x{:X}", bytes) : std::to_string(bytes);
}

std::string describe(const MemberLayout& member, const InlayHintOptions& options) {
    std::string label;
    const auto addPadding = [&](Bytes bytes, std::string_view where) {
        if (options.padding && bytes > 0U)
            appendFact(label, format("padding {} {}", number(*bytes, options), where));
    };
    if (options.offsets && member.offset)
        appendFact(label, "offset " + number(*member.offset, options));

    std::string strides;
    Bytes elementPadding;
    for (const TypeLayout* array = &member; array->element; array = array->element) {
        if (array->stride)
            appendItem(strides, ", ", number(*array->stride, options));
        elementPadding = stridePadding(*array);
    }
    if (options.strides && !strides.empty())
        appendFact(label, "stride " + strides);
    addPadding(elementPadding, "per element");

    // A matrix stride is shown only if the columns are padded.
    const TypeLayout& matrix = member.innermost();
    if (options.strides && stridePadding(matrix) > 0U)
        appendFact(label, "matrix stride " + number(*matrix.stride, options));
    addPadding(stridePadding(matrix), matrix.isRowMajor ? "per row" : "per column");

    addPadding(member.paddingAfter, "after");
    return label;
}

/// Other shaders may pack a header's struct in other ways, which are then tried out in `trials`.
std::string labelOf(const Member& member, std::span<const RecordLayout* const> layouts, Layouts* trials,
                    const InlayHintOptions& options) {
    const auto describeIn = [&](const RecordLayout& layout) { return describe(layout[member], options); };
    std::string label = describePerPacking(layouts, describeIn);
    if (!trials || !member.owner->is(RecordKind::Struct) || label.empty() || label != describeIn(*layouts.front()))
        return label;
    for (const Packing packing : fixedPackings) {
        if (describeIn(trials->layOutStruct(*member.owner, packing)) != label)
            return format("{}: {}", packingLabels(layouts), label);
    }
    return label;
}

/// The text that a member's hint follows. A member that a macro's body declares has no text of its own.
std::optional<Location> anchorOf(const TokenStream& stream, const Symbol& member) {
    if (!member.declarator)
        return std::nullopt;
    const Declaration& declaration = *member.declaration;
    const TokenIndex end = declaration.declarators.size() == 1 ? declaration.range.end : member.declarator->range.end;
    if (const std::optional<Location> text = stream.editableText({member.token, end});
        text && stream.originOf(member.token).kind == Origin::Kind::Source)
        return text;
    if (stream.originOf(member.token).kind == Origin::Kind::MacroArgument)
        return stream.locate(member.token);
    return std::nullopt;
}

/// Labels the locations that a declaration does not spell out, and the size of each `shared` variable.
template <typename AddLabel>
void labelVariables(const Unit& unit, const InlayHintOptions& options, const AddLabel& addLabel) {
    const Reflection reflection = reflect(unit);
    for (const std::vector<Varying>* varyings : {&reflection.inputs, &reflection.outputs}) {
        for (const Varying& varying : *varyings) {
            if (varying.slots.size() > 1 || !varying.locationQualifier)
                addLabel(*varying.symbol, [&] { return varying.place(); });
        }
    }
    for (const SharedVariable& variable : reflection.shared) {
        if (variable.size && !variable.isSpecialized)
            addLabel(*variable.symbol, [&] { return "size " + number(*variable.size, options); });
    }
}

} // namespace

std::vector<InlayHint> inlayHints(const Unit& unit, const Location& visible, const InlayHintOptions& options) {
    const bool isHeader = visible.file != &unit.stream.root();
    Layouts trials(unit.layouts.context());
    std::map<std::uint32_t, std::string> labels;
    const auto addLabel = [&](const Symbol& symbol, const auto& makeLabel) {
        const std::optional<Location> anchor = anchorOf(unit.stream, symbol);
        if (!anchor || anchor->file != visible.file || !visible.span.touches({anchor->span.end, anchor->span.end}))
            return;
        const std::string label = makeLabel();
        // Text that is read twice, through a macro or a second include, declares two members.
        if (const auto known = labels.try_emplace(anchor->span.end, label).first; known->second != label)
            known->second.clear();
    };
    for (const Record* record : unit.globals.records) {
        const std::span<const RecordLayout* const> layouts = unit.packingsOf(*record);
        if (layouts.empty())
            continue;
        for (const Member& member : record->members)
            addLabel(member, [&] { return labelOf(member, layouts, isHeader ? &trials : nullptr, options); });
    }
    if (options.offsets)
        labelVariables(unit, options, addLabel);
    std::vector<InlayHint> hints;
    for (auto& [offset, label] : labels) {
        if (!label.empty() && hints.size() < limits::listedEntries)
            hints.push_back({offset, std::move(label)});
    }
    return hints;
}

} // namespace glslayout

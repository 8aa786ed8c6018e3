#include "analysis/refactor/record_editor.hpp"

#include "analysis/refactor/edit.hpp"
#include "analysis/refactor/layout_change.hpp"
#include "analysis/refactor/member_text.hpp"
#include "analysis/refactor/qualifiers.hpp"
#include "analysis/refactor/reach.hpp"
#include "analysis/refactor/settings.hpp"
#include "analysis/refactor/uses.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "analysis/support/wording.hpp"

#include <algorithm>
#include <utility>

namespace glslayout {
namespace {

constexpr std::string_view scalarExtension = "GL_EXT_scalar_block_layout";
/// Stands for the text of a qualifier that exists only in the edited copy.
constexpr LayoutQualifier newQualifier;

bool needsScalarExtension(const Record& block, Packing packing) {
    return packing == Packing::Scalar || (packing == Packing::Std430 && block.is(RecordKind::Uniform));
}

/// A header that is included twice, under different macros, makes two records of one text.
bool sharesItsText(const Unit& unit, const Record& record) {
    const TokenIndex brace = record.syntax->braces.begin;
    return unit.stream.originOf(brace).kind == Origin::Kind::Source &&
           std::ranges::any_of(unit.globals.records, [&](const Record* other) {
               return other != &record &&
                      unit.stream[other->syntax->braces.begin].spelling == unit.stream[brace].spelling;
           });
}

// Where a macro supplies the argument, the new one goes with the punctuation beside it.

std::optional<Edit> insertFirstArgument(const TokenStream& stream, TokenRange first, const std::string& text) {
    return isJoinedByMacro(stream, first.begin - 1) ? insertAfter(stream, first.begin - 1, text + ", ")
                                                    : insertBefore(stream, first.begin, text + ", ");
}

std::optional<Edit> insertArgumentAfter(const TokenStream& stream, TokenRange previous, const std::string& text) {
    return isJoinedByMacro(stream, previous.end - 1) ? insertBefore(stream, previous.end, ", " + text)
                                                     : insertAfter(stream, previous.end - 1, ", " + text);
}

std::string zeroOf(const Type& type) {
    if (type.scalar->size != 4)
        return format("{}(0)", type.name);
    return type.scalar->isFloat() ? "0.0" : type.scalar->kind == ScalarClass::Unsigned ? "0u" : "0";
}

} // namespace

bool isEditable(const Record& record) {
    return record.isFinished() && record.members.size() <= limits::editedMembers;
}

bool allowsPacking(const Unit& unit, const Record& block, Packing packing) {
    return !isDriverDefined(packing) && !block.is(RecordKind::Heap) &&
           (isVulkan(unit.target().env) || !needsScalarExtension(block, packing));
}

RecordEditor::RecordEditor(const Unit& unit, const RecordLayout& layout, Fillers* fillers)
    : unit_(unit), layout_(layout), record_(*layout.record), ownFillers_(unit),
      fillers_(fillers ? *fillers : ownFillers_), draft_(record_),
      hasFailed_(!isEditable(record_) || sharesItsText(unit, record_)) {
    slots_.reserve(record_.members.size());
    for (const Member& member : record_.members)
        slots_.push_back({member, &member});
}

void RecordEditor::setPacking(Packing packing) {
    const TokenStream& stream = unit_.stream;
    hasFailed_ |= !allowsPacking(unit_, record_, packing);
    if (needsScalarExtension(record_, packing) && !stream.hasExtension(scalarExtension))
        add(requireExtension(stream, *record_.declaration, scalarExtension));
    const LayoutQualifier* own = record_.packingSource == PackingSource::Written ? record_.packingQualifier : nullptr;
    add(writeQualifier(stream, *record_.declaration, own, std::string(nameOf(packing))));
    draft_.packing = packing;
    draft_.packingSource = PackingSource::Written;

    // With the packing named, glslang refuses an `offset` that does not suit its member.
    Layouts layouts(unit_.layouts.context());
    for (const Slot& slot : slots_) {
        if (const Member& member = slot.member; member.offset.value) {
            const Bytes alignment =
                layouts.layOutType(*member.type, packing, member.isRowMajor.value_or(record_.isRowMajor)).alignment;
            hasFailed_ |= !alignment || *member.offset.value % *alignment != 0;
        }
    }
}

void RecordEditor::setReferenceAlignment(std::uint32_t alignment) {
    add(writeQualifier(unit_.stream, *record_.declaration, record_.referenceAlign.syntax,
                       format("buffer_reference_align = {}", alignment)));
    draft_.referenceAlign = {&newQualifier, alignment};
}

void RecordEditor::setOffset(const Member& member, std::uint32_t offset) {
    hasFailed_ |= member.declaration->declarators.size() != 1;
    add(writeQualifier(unit_.stream, *member.declaration, member.offset.syntax, format("offset = {}", offset)));
    slotOf(member)->member.offset = {&newQualifier, offset};
    changesOffsets_ = true;
}

void RecordEditor::setType(const Member& member, const Type& type) {
    add(retypeMember(unit_.stream, member, type));
    slotOf(member)->member.type = &type;
    changesTypes_ = true;
}

void RecordEditor::setLength(const Member& member, std::uint32_t dimension, std::uint32_t length) {
    // In `float[2] a[3]`, the brackets after the name are the outer ones, and the others may serve more names.
    const std::span<const Dimension> outer = member.declarator->dimensions;
    const bool isOuter = dimension < outer.size();
    hasFailed_ |= !isOuter && member.declaration->declarators.size() > 1;
    const Dimension& brackets =
        isOuter ? outer[dimension] : member.declaration->type.dimensions[dimension - outer.size()];
    add(replaceTokens(unit_.stream, brackets.range, format("[{}]", length)));

    Type* array = arena_.make(*slotOf(member)->member.type);
    slotOf(member)->member.type = array;
    for (; dimension > 0; --dimension) {
        Type* inner = arena_.make(*array->element);
        std::exchange(array, inner)->element = inner;
    }
    array->extent = Extent::Fixed;
    array->length = length;
}

void RecordEditor::padAfter(const Member& member, std::uint64_t bytes) {
    const Bytes end = layout_[member].end();
    hasFailed_ |= !end;
    if (!hasFailed_)
        insertFillers(&member, makeFillers(*end, *end + bytes));
}

void RecordEditor::padTo(const Member& member, std::uint64_t offset) {
    const auto position = static_cast<std::size_t>(slotOf(member) - slots_.begin());
    const Bytes end = position == 0 ? 0 : preview().members[position - 1].end();
    hasFailed_ |= !end || *end > offset;
    if (!hasFailed_)
        insertFillers(member.index == 0 ? nullptr : &record_.members[member.index - 1], makeFillers(*end, offset));
}

void RecordEditor::replaceWithPadding(const Member& member, std::uint64_t begin, std::uint64_t end) {
    const std::vector<Slot> fillers = makeFillers(begin, end, member.name);
    hasFailed_ |= fillers.empty() || isAccessed(unit_, member);
    if (hasFailed_)
        return;
    add(retypeMember(unit_.stream, member, *fillers.front().member.type));
    insertFillers(&member, std::span(fillers).subspan(1));
    Slot& slot = *slotOf(member);
    slot.member.type = fillers.front().member.type;
    slot.source = nullptr;
    changesMembers_ = true;
}

void RecordEditor::reorder(std::span<const Declaration* const> order) {
    const std::optional<std::vector<Edit>> edits = reorderDeclarations(unit_.stream, record_, order);
    hasFailed_ |= !edits || std::ranges::any_of(record_.members, &QualifierValue::isWritten, &Member::offset);
    if (!edits)
        return;
    edits_.insert(edits_.end(), edits->begin(), edits->end());
    std::unordered_map<const Declaration*, std::size_t> ranks;
    for (const Declaration* declaration : order)
        ranks.emplace(declaration, ranks.size());
    std::ranges::stable_sort(slots_, {}, [&](const Slot& slot) { return ranks[slot.member.declaration]; });
    changesMembers_ = changesOrder_ = true;
}

void RecordEditor::add(std::optional<Edit> edit) {
    hasFailed_ |= !edit;
    if (edit)
        edits_.push_back(std::move(*edit));
}

const RecordLayout& RecordEditor::preview() {
    // Every step that changes the layout makes an edit.
    if (!preview_ || previewedEdits_ != edits_.size())
        preview_ = &layOutLike(layout_);
    previewedEdits_ = edits_.size();
    return *preview_;
}

std::optional<Fix> RecordEditor::finish(std::string title) {
    if (hasFailed_ || edits_.empty())
        return std::nullopt;
    updateUses();
    if (hasFailed_ || !sortEdits(edits_))
        return std::nullopt;
    std::string remarks = describeEffect();
    Safety safety = remarks.empty() ? Safety::KeepsLayout : Safety::ChangesLayout;
    const auto addDoubt = [&](const std::string& remark) {
        safety = std::max(safety, Safety::KeepsLayoutHere);
        if (!remark.empty())
            appendItem(remarks, "; ", remark);
    };
    if (const std::string risk = changesMembers_ || changesTypes_ ? riskOfNewMembers(unit_, record_) : "";
        !risk.empty())
        addDoubt(risk);
    // Fillers, an order and offsets suit only the numbers of this setting. A packing or an alignment suits any.
    if (const std::string setting = remarks.empty() ? settingBehind(unit_, record_, constructions_) : "";
        !setting.empty())
        addDoubt(changesMembers_ || changesOffsets_ ? format("depends on {}", setting) : "");
    if (!remarks.empty())
        append(title, " ({})", remarks);
    return Fix{std::move(title), safety, std::move(edits_)};
}

void RecordEditor::offer(std::string title, std::vector<Fix>& fixes) {
    if (std::optional<Fix> fix = finish(std::move(title)))
        fixes.push_back(std::move(*fix));
}

std::vector<RecordEditor::Slot>::iterator RecordEditor::slotOf(const Member& member) {
    return std::ranges::find(slots_, member.token, [](const Slot& slot) { return slot.member.token; });
}

std::vector<RecordEditor::Slot> RecordEditor::makeFillers(std::uint64_t begin, std::uint64_t end,
                                                          std::string_view firstName) {
    const std::optional<std::vector<FillerType>> types = fillers_.typesFor(layout_, begin, end);
    hasFailed_ |= !types;
    std::vector<Slot> fillers;
    for (const auto& [element, count] : types.value_or(std::vector<FillerType>())) {
        const bool isNamed = fillers.empty() && !firstName.empty();
        Member& filler = fillers.emplace_back().member;
        filler.name = isNamed ? firstName : arena_.copyText(fillers_.nextName(record_));
        filler.type =
            count == 1 ? element : arena_.make(Type{.kind = TypeKind::Array, .length = count, .element = element});
    }
    return fillers;
}

void RecordEditor::insertFillers(const Member* previous, std::span<const Slot> fillers) {
    if (fillers.empty())
        return;
    std::vector<std::string> declarations;
    for (const Slot& filler : fillers)
        declarations.push_back(spell(*filler.member.type, filler.member.name) + ';');
    add(insertMembers(unit_.stream, record_, previous, declarations));
    slots_.insert(previous ? slotOf(*previous) + 1 : slots_.begin(), fillers.begin(), fillers.end());
    changesMembers_ = true;
}

const RecordLayout& RecordEditor::layOutLike(const RecordLayout& original) {
    LayoutContext context = unit_.layouts.context();
    Record& record = *arena_.make(draft_);
    const std::span<Member> members = arena_.makeArray<Member>(slots_.size());
    record.members = members;
    for (std::uint32_t i = 0; i < members.size(); ++i) {
        members[i] = slots_[i].member;
        members[i].owner = &record;
        members[i].index = i;
        if (auto length = context.implicitLengths.extract(slots_[i].source)) {
            length.key() = &members[i];
            context.implicitLengths.insert(std::move(length));
        }
    }
    Layouts& layouts = trials_.emplace_back(std::move(context));
    return record.is(RecordKind::Struct) ? layouts.layOutStruct(record, original.packing, original.isRowMajor)
                                         : layouts.layOutBlock(record);
}

/// What holds a struct stays as it is if the struct keeps its own size and alignment.
std::string RecordEditor::describeEffect() {
    std::string effect = describeChange(layout_, preview());
    for (const RecordLayout* other : unit_.packingsOf(record_)) {
        if (!effect.empty() || other == &layout_)
            continue;
        effect = describeChange(*other, layOutLike(*other));
        if (!effect.empty())
            append(effect, " under {}", nameOf(other->packing));
    }
    return effect;
}

void RecordEditor::updateUses() {
    if (!record_.is(RecordKind::Struct) || (!changesMembers_ && !changesTypes_))
        return;
    const StructUses uses = usesOfStruct(unit_, record_);
    hasFailed_ |= uses.isHalfTyped || (uses.isCompared && slots_.size() > record_.members.size());
    for (const auto& [arguments, isOrderSensitive] : uses.constructions) {
        hasFailed_ |=
            changesTypes_ || (changesOrder_ && isOrderSensitive) || arguments.size() != record_.members.size();
        if (hasFailed_)
            return;
        updateArguments(arguments);
        constructions_.push_back({arguments.front().begin - 1, arguments.back().end + 1});
    }
}

void RecordEditor::updateArguments(std::span<const TokenRange> arguments) {
    const TokenStream& stream = unit_.stream;
    std::size_t next = 0;
    for (const auto& [member, source] : slots_) {
        if (member.token == noToken) {
            const std::string zero = zeroOf(*member.type);
            add(next == 0 ? insertFirstArgument(stream, arguments.front(), zero)
                          : insertArgumentAfter(stream, arguments[next - 1], zero));
            continue;
        }
        const TokenRange place = arguments[next++];
        if (!source) {
            add(replaceTokens(stream, place, zeroOf(*member.type)));
        } else if (source->index + 1 != next) {
            const std::optional<Location> text = stream.editableText(arguments[source->index]);
            add(text ? replaceTokens(stream, place, std::string(text->file->text(text->span))) : std::nullopt);
        }
    }
}

} // namespace glslayout

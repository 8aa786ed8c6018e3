#include "analysis/refactor/record_editor.hpp"

#include "analysis/refactor/edit.hpp"
#include "analysis/refactor/layout_change.hpp"
#include "analysis/refactor/member_text.hpp"
#include "analysis/refactor/qualifiers.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"

#include <algorithm>
#include <utility>

namespace glslayout {
namespace {

/// Stands for the text of a qualifier that exists only in the edited copy.
constexpr LayoutQualifier newQualifier;

/// A header that is included twice, under different macros, makes two records of one text.
bool sharesItsText(const Unit& unit, const Record& record) {
    const TokenIndex brace = record.syntax->braces.begin;
    return unit.stream.originOf(brace).kind == Origin::Kind::Source &&
           std::ranges::any_of(unit.globals.records, [&](const Record* other) {
               return other != &record &&
                      unit.stream[other->syntax->braces.begin].spelling == unit.stream[brace].spelling;
           });
}

} // namespace

bool isEditable(const Record& record) {
    return record.isFinished() && record.members.size() <= limits::editedMembers;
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
    change_.packing = packing;
    const LayoutQualifier* own = record_.packingSource == PackingSource::Written ? record_.packingQualifier : nullptr;
    write(writeQualifier(stream, *record_.declaration, own, std::string(nameOf(packing))));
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
    write(writeQualifier(unit_.stream, *record_.declaration, record_.referenceAlign.syntax,
                         format("buffer_reference_align = {}", alignment)));
    // An address that breaks the promise may itself be the bug, which a lower promise would only hide.
    needsReview_ |= alignment < record_.referenceAlign.value.value_or(defaultReferenceAlignment);
    draft_.referenceAlign = {&newQualifier, alignment};
}

void RecordEditor::setOffset(const Member& member, std::uint32_t offset) {
    hasFailed_ |= member.declaration->declarators.size() != 1;
    write(writeQualifier(unit_.stream, *member.declaration, member.offset.syntax, format("offset = {}", offset)));
    slotOf(member)->member.offset = {&newQualifier, offset};
    change_.writesOffsets = true;
}

void RecordEditor::setType(const Member& member, const Type& type) {
    write(retypeMember(unit_.stream, member, type));
    slotOf(member)->member.type = &type;
    slotOf(member)->kind = Kind::Retyped;
}

void RecordEditor::setLength(const Member& member, std::uint32_t dimension, std::uint32_t length) {
    // In `float[2] a[3]`, the brackets after the name are the outer ones, and the others may serve more names.
    const std::span<const Dimension> outer = member.declarator->dimensions;
    const bool isOuter = dimension < outer.size();
    hasFailed_ |= !isOuter && member.declaration->declarators.size() > 1;
    const Dimension& brackets =
        isOuter ? outer[dimension] : member.declaration->type.dimensions[dimension - outer.size()];
    write(replaceTokens(unit_.stream, brackets.range, format("[{}]", length)));

    Type* array = arena_.make(*slotOf(member)->member.type);
    slotOf(member)->member.type = array;
    for (; dimension > 0; --dimension) {
        Type* inner = arena_.make(*array->element);
        std::exchange(array, inner)->element = inner;
    }
    array->extent = Extent::Fixed;
    array->length = length;
    change_.hasOtherEdits = true;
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
    hasFailed_ |= fillers.empty();
    if (hasFailed_)
        return;
    write(retypeMember(unit_.stream, member, *fillers.front().member.type));
    insertFillers(&member, std::span(fillers).subspan(1));
    Slot& slot = *slotOf(member);
    slot.member.type = fillers.front().member.type;
    slot.source = nullptr;
    slot.kind = Kind::MadePadding;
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
}

void RecordEditor::add(std::optional<Edit> edit) {
    change_.hasOtherEdits = true;
    write(std::move(edit));
}

void RecordEditor::write(std::optional<Edit> edit) {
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
    const auto change = std::make_shared<const RecordChange>(describe());
    const Adaptation own = adapt(unit_, record_, *change);
    edits_.insert(edits_.end(), own.edits.begin(), own.edits.end());
    if (own.obstacle || !sortEdits(edits_))
        return std::nullopt;
    if (change->effect.empty())
        return Fix{
            std::move(title), needsReview_ ? Safety::NeedsReview : Safety::KeepsLayout, std::move(edits_), {change}};
    return Fix{format("{} ({})", title, change->effect), Safety::ChangesLayout, std::move(edits_), {change}};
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
        Member& filler = fillers.emplace_back(Slot{.kind = Kind::Added}).member;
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
    write(insertMembers(unit_.stream, record_, previous, declarations));
    slots_.insert(previous ? slotOf(*previous) + 1 : slots_.begin(), fillers.begin(), fillers.end());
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

RecordChange RecordEditor::describe() {
    RecordChange change = change_;
    const Location name = unit_.stream.locate(record_.token);
    change.name = record_.name;
    change.path = name.file->path();
    change.span = name.span;
    change.effect = describeEffect();
    for (const Member& member : record_.members)
        change.oldMembers.emplace_back(member.name);
    for (const auto& [member, source, kind] : slots_)
        change.members.push_back({std::string(member.name), kind, member.index, member.type->innermost().scalar});
    return change;
}

} // namespace glslayout

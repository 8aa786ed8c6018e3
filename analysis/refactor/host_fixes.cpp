#include "analysis/refactor/host_fixes.hpp"

#include "analysis/refactor/edit.hpp"
#include "analysis/refactor/record_editor.hpp"
#include "analysis/support/format.hpp"
#include "analysis/twins/host_padding.hpp"

#include <algorithm>

namespace glslayout {
namespace {

Edit insertion(const SourceFile& file, std::uint32_t offset, std::string text) {
    return {{&file, {offset, offset}}, std::move(text)};
}

/// The struct's end is moved by aligning its first field, which C allows too.
std::optional<Fix> alignFields(const Twin& twin, std::span<const HostGap> gaps, const SourceFile& file) {
    const std::vector<FieldSketch>& fields = twin.sketch.fields;
    const bool hasLoneFirst =
        twin.sketch.bases.empty() && (fields.size() < 2 || fields[0].declaration != fields[1].declaration);
    Fix fix{format("Align the fields of `{}` as the shader does", twin.sketch.name)};
    std::uint64_t greatest = 0;
    for (const HostGap& gap : gaps) {
        if (gap.alignment == 0 || (!gap.field && !hasLoneFirst))
            return std::nullopt;
        if (gap.field || gap.alignment > greatest)
            fix.edits.push_back(insertion(file, (gap.field ? *gap.field : fields.front()).declaration.begin,
                                          format("{}({}) ", twin.layout.isC ? "_Alignas" : "alignas", gap.alignment)));
        greatest = std::max(greatest, gap.alignment);
    }
    return fix;
}

class PaddingWriter {
public:
    PaddingWriter(const Twin& twin, const SourceFile& file)
        : twin_(twin), file_(file), isRust_(twin.role == FileRole::Rust) {}

    /// It goes behind the field ahead of the gap, so that comments stay with their fields.
    Edit fill(const HostGap& gap) {
        const std::vector<FieldSketch>& fields = twin_.sketch.fields;
        const FieldSketch& ahead = *std::prev(gap.field ? gap.field : std::to_address(fields.end()));
        std::uint32_t end = ahead.declaration.end;
        const std::size_t next = file_.text().find_first_not_of(" \t", end);
        const bool lacksComma = isRust_ && file_.text()[next] != ',';
        end = isRust_ && !lacksComma ? static_cast<std::uint32_t>(next + 1) : end;
        const bool isPublic = file_.text(ahead.declaration).starts_with("pub ");
        const std::string field = (isRust_ && isPublic ? "pub " : "") + declaration(gap.bytes);
        const std::optional<std::uint32_t> lineEnd = lacksComma ? std::nullopt : endOfTrailingComments(file_, end);
        if (!lineEnd)
            return insertion(file_, end, format("{} {}", lacksComma ? "," : "", field));
        return insertion(file_, *lineEnd,
                         format("{}{}{}", lineEndOf(file_), indentationAt(file_, ahead.declaration.begin), field));
    }

private:
    std::string declaration(std::uint64_t bytes) {
        std::string name;
        do
            name = format("_pad{}", count_++);
        while (std::ranges::count(twin_.sketch.fields, name, &FieldSketch::name) > 0);
        return isRust_ ? format("{}: [u8; {}],", name, bytes) : format("unsigned char {}[{}];", name, bytes);
    }

    const Twin& twin_;
    const SourceFile& file_;
    bool isRust_;
    int count_ = 0;
};

/// The struct that has the hole behind a member: the member's owner, or else one that the member ends with.
const RecordLayout* ownerOfHoleAfter(const RecordLayout& owner, const MemberLayout& member) {
    if (member.paddingAfter > 0U)
        return &owner;
    return member.record ? ownerOfHoleAfter(*member.record, member.record->members.back()) : nullptr;
}

const RecordLayout* findLayout(const ShaderStruct& block, const Unit& unit) {
    for (const Record* record : unit.globals.records) {
        const Location name = unit.stream.locate(record->token);
        for (const RecordLayout* layout : unit.layouts.of(*record)) {
            if (name.span == block.nameSpan && name.file->path() == block.path && layout->packing == block.packing)
                return layout;
        }
    }
    return nullptr;
}

} // namespace

std::vector<Fix> hostStructFixes(const Twin& twin, const SourceFile& file) {
    const std::vector<HostGap> gaps = gapsThatCure(twin);
    if (gaps.empty() || twin.sketch.fields.empty() || gaps.front().field == twin.sketch.fields.data() ||
        holdsDirective({&file, twin.sketch.body}))
        return {};
    // In C and C++ a new field would silently take the next value of a braced initializer.
    if (std::optional<Fix> fix = twin.role == FileRole::Rust ? std::nullopt : alignFields(twin, gaps, file))
        return {std::move(*fix)};
    Fix fix{format("Add padding fields to `{}`; code that initializes it may need them too", twin.sketch.name)};
    PaddingWriter writer(twin, file);
    for (const HostGap& gap : gaps)
        fix.edits.push_back(writer.fill(gap));
    return {std::move(fix)};
}

std::vector<Fix> sharedStructFixes(const Twin& twin, const Unit& unit) {
    const RecordLayout* layout = findLayout(*twin.block, unit);
    const Mismatch& first = twin.agreement.mismatches.front();
    if (!layout || first.path.size() > 1 || gapsThatCure(twin).empty())
        return {};
    const std::size_t index =
        first.path.empty() ? layout->members.size() : first.path[0] - twin.block->shape.members().data();
    const RecordLayout* owner = index > 0 ? ownerOfHoleAfter(*layout, layout->members[index - 1]) : nullptr;
    if (!owner || !isEditable(*owner->record) || unit.stream.locate(owner->record->token).file->path() != twin.path)
        return {};
    // It fills all of the struct's holes, so that one fix is enough.
    RecordEditor editor(unit, *owner);
    for (const MemberLayout& member : owner->members) {
        if (member.paddingAfter > 0U)
            editor.padAfter(*member.member, *member.paddingAfter);
    }
    std::vector<Fix> fixes;
    editor.offer(format("Write out the padding of `{}`, so that the host has it too", owner->record->name), fixes);
    return fixes;
}

} // namespace glslayout

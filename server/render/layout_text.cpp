#include "server/render/layout_text.hpp"

#include "analysis/layout/waste.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// Each stride as ` · stride 16`.
std::string strideFacts(const TypeLayout& layout) {
    std::string text;
    for (const Bytes stride : layout.arrayStrides())
        append(text, "{}{}stride {}", factSeparator, text.empty() ? "" : "inner ", describeBytes(stride));
    if (const Bytes stride = layout.matrixStride())
        append(text, "{}matrix stride {}{}", factSeparator, *stride,
               layout.innermost().isRowMajor ? " (row_major)" : "");
    return text;
}

std::string sizeOf(const RecordLayout& layout) {
    if (!layout.size)
        return "unknown";
    const std::uint64_t size = *layout.size;
    if (const MemberLayout* array = layout.runtimeArray())
        return format("{} + {} per element", size, describeBytes(array->stride));
    // A push-constant range is a multiple of 4 bytes. OpenGL and most reflection tools round a uniform block to 16.
    const Record& record = *layout.record;
    const bool isStd140Uniform = record.is(RecordKind::Uniform) && layout.packing == Packing::Std140;
    const std::uint64_t unit = record.is(RecordKind::PushConstant) ? 4 : isStd140Uniform ? 16 : 1;
    return size % unit == 0 ? std::to_string(size)
                            : format("{} ({} rounded up to {})", size, roundUp(size, unit), unit);
}

class Table {
public:
    explicit Table(TableOptions options) : options_(options) {}

    void addMembers(const RecordLayout& layout, Bytes base, std::uint32_t depth) {
        const auto from = [&](Bytes offset) { return base && offset ? Bytes(*base + *offset) : std::nullopt; };
        const std::string indent(std::size_t{2} * depth, ' ');
        const std::vector<const MemberLayout*> members = layout.membersByOffset();
        if (!members.empty() && members.front()->offset > 0U)
            add({bytesCell(base), bytesCell(members.front()->offset), indent + "(unused)"});
        for (const MemberLayout* member : members) {
            if (rows_.size() > options_.maxRows) {
                ++omitted_;
                continue;
            }
            const std::string strides = strideFacts(*member);
            add({bytesCell(from(member->offset)), member->isRuntimeSized ? "" : bytesCell(member->size),
                 indent + declarationOf(*member->member),
                 strides.substr(std::min(strides.size(), factSeparator.size()))});
            if (const RecordLayout* nested = member->innermost().record; nested && depth < options_.depth)
                addMembers(*nested, from(member->offset), depth + 1);
            if (member->paddingAfter > 0U) {
                // A member that lies within another ends before the padding starts.
                const Bytes end = member->behindPadding ? member->behindPadding->offset : layout.size;
                add({bytesCell(from(*end - *member->paddingAfter)), bytesCell(member->paddingAfter),
                     format("{}(padding: {})", indent, paddingReason(layout, *member))});
            }
        }
    }

    std::string text() const {
        std::array<std::size_t, 3> widths{};
        for (const Row& row : rows_) {
            widths[0] = std::max(widths[0], row.offset.size());
            widths[1] = std::max(widths[1], row.size.size());
            widths[2] = std::max(widths[2], row.note.empty() ? 0 : row.label.size());
        }
        std::string lines;
        for (const Row& row : rows_) {
            append(lines, "{:>{}}  {:>{}}", row.offset, widths[0], row.size, widths[1]);
            if (!row.note.empty())
                append(lines, "  {:<{}}    {}", row.label, widths[2], row.note);
            else if (!row.label.empty())
                append(lines, "  {}", row.label);
            lines += '\n';
        }
        if (omitted_ > 0)
            append(lines, "and {} more members\n", omitted_);
        return lines;
    }

private:
    struct Row {
        std::string offset;
        std::string size;
        std::string label;
        std::string note;
    };

    void add(Row row) { rows_.push_back(std::move(row)); }

    TableOptions options_;
    std::vector<Row> rows_{{"offset", "size"}};
    std::size_t omitted_ = 0;
};

} // namespace

std::string describeBytes(Bytes bytes) {
    return bytes ? std::to_string(*bytes) : "unknown";
}

std::string bytesCell(Bytes bytes) {
    return bytes ? std::to_string(*bytes) : "?";
}

std::string declarationOf(const Member& member) {
    return member.declarator ? spell(*member.type, member.name) : "(unfinished)";
}

std::string describeKindAndName(const Record& record) {
    return format("{} {}", nameOf(record.recordKind), record.name);
}

std::string memberFacts(const MemberLayout& member) {
    std::string text = format("offset {}", describeBytes(member.offset));
    if (member.offset >= 10U)
        append(text, " ({:#x})", *member.offset);
    if (!member.isRuntimeSized)
        append(text, "{}size {}", factSeparator, describeBytes(member.size));
    append(text, "{}align {}{}", factSeparator, describeBytes(member.alignment), strideFacts(member));
    if (member.paddingAfter && !member.isRuntimeSized)
        append(text, "{}padding {}{}", factSeparator, *member.paddingAfter, *member.paddingAfter > 0 ? " after" : "");
    return text;
}

std::string recordFacts(const RecordLayout& layout) {
    const Record& record = *layout.record;
    std::string text = format("size {}{}align ", sizeOf(layout), factSeparator);
    if (!record.is(RecordKind::BufferReference)) {
        text += describeBytes(layout.alignment);
    } else {
        append(text, "{}{}", describeBytes(layout.referenceAlignment),
               record.referenceAlign.isWritten() ? "" : " (the default)");
        if (std::ranges::none_of(layout.members, &MemberLayout::isRuntimeSized))
            append(text, "{}pointer stride {}", factSeparator, describeBytes(layout.pointerStride));
    }
    if (const Bytes wasted = wastedBytes(layout); wasted > 0U)
        append(text, "{}padding {} in all", factSeparator, *wasted);
    return text;
}

std::string packingOrigin(const RecordLayout& layout) {
    const Record& record = *layout.record;
    const std::string packing = packingLabel(layout);
    if (record.is(RecordKind::Struct))
        return layout.user ? format("{}, as in `{}`", packing, layout.user->name) : packing;
    if (!record.cause.empty())
        return "packing unknown";
    switch (record.packingSource) {
    case PackingSource::Written: return packing + ", written on the block";
    case PackingSource::DefaultStatement: return packing + ", from a default statement";
    default: return packing + (isDriverDefined(layout.packing) ? ", OpenGL's default" : ", the default");
    }
}

std::string paddingReason(const RecordLayout& owner, const MemberLayout& member) {
    const MemberLayout* next = member.behindPadding;
    if (!next)
        return format("the size of {} rounds up to a multiple of {}", owner.record->name,
                      describeBytes(owner.alignment));
    if (next->member->offset.isWritten())
        return format("{} has its own offset", next->member->name);
    if (next->member->align.isWritten() || owner.record->align.isWritten())
        return format("{} aligns to {}", next->member->name, describeBytes(next->alignment));
    if (member.record && member.paddingAfter >= next->alignment)
        return format("beside a descriptor, the size of {} rounds up to a multiple of {}", member.type->name,
                      describeBytes(member.alignment));
    const bool isStd140Array = next->element && owner.packing == Packing::Std140;
    return format("{} aligns to {}", isStd140Array ? "a std140 array" : next->type->innermost().name,
                  describeBytes(next->alignment));
}

std::string layoutTable(const RecordLayout& layout, TableOptions options) {
    Table table(options);
    table.addMembers(layout, 0, 0);
    return table.text();
}

std::string comparisonTable(std::span<const RecordLayout* const> layouts, std::size_t maxRows) {
    const std::span<const Member> members = layouts.front()->record->members;
    std::vector<std::string> rows(std::min(members.size(), maxRows) + 1);
    for (const RecordLayout* layout : layouts) {
        const std::string heading = packingLabel(*layout);
        const std::size_t width = std::max(heading.size(), bytesCell(layout->size).size());
        append(rows[0], "{:>{}}  ", heading, width);
        for (std::size_t i = 1; i < rows.size(); ++i)
            append(rows[i], "{:>{}}  ", bytesCell(layout->members[i - 1].offset), width);
    }
    std::string text = rows[0] + "(offsets)\n";
    for (std::size_t i = 1; i < rows.size(); ++i)
        append(text, "{}{}\n", rows[i], declarationOf(members[i - 1]));
    if (members.size() > maxRows)
        append(text, "and {} more members\n", members.size() - maxRows);
    return text;
}

} // namespace glslayout

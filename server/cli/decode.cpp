#include "server/cli/decode.hpp"

#include "analysis/layout/differences.hpp"
#include "analysis/queries/byte_at.hpp"
#include "analysis/support/wording.hpp"
#include "server/cli/dump_file.hpp"
#include "server/cli/named_layouts.hpp"
#include "server/render/dump_text.hpp"
#include "server/render/dump_writer.hpp"
#include "server/render/layout_text.hpp"
#include "server/render/page.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// A struct can be read under any packing, whether or not a block gives it that one.
void applyPacking(NamedLayouts& named, std::string_view label) {
    const RecordLayout& first = *named.layouts.front();
    std::erase_if(named.layouts, [&](const RecordLayout* layout) { return packingLabel(*layout) != label; });
    if (!named.layouts.empty())
        return;
    if (!first.record->is(RecordKind::Struct))
        throw CommandError(format("`{}` is a block, and its packing is {}", first.record->name, packingLabel(first)));
    for (const Packing packing : fixedPackings) {
        if (const bool isRowMajor = label == format("{} row_major", nameOf(packing));
            isRowMajor || label == nameOf(packing))
            named.layouts = {&named.scratch.layOutStruct(*first.record, packing, isRowMajor)};
    }
    if (named.layouts.empty())
        throw CommandError(format("there is no packing `{}`; choose std140, std430 or scalar", label));
}

/// A guess between layouts that differ would print wrong numbers.
const RecordLayout& onlyLayoutOf(std::span<const NamedLayouts> sections) {
    const RecordLayout& first = *sections.front().layouts.front();
    const auto differs = [&](const RecordLayout* other) {
        return other->size != first.size || !compareShapes(shapeOf(first), shapeOf(*other)).differences.empty();
    };
    if (std::ranges::any_of(sections.front().layouts, differs))
        throw CommandError(format("the layout of `{}` depends on its packing ({}); choose one with `--packing`",
                                  first.record->name, packingLabels(sections.front().layouts)));
    if (std::ranges::any_of(sections,
                            [&](const NamedLayouts& other) { return std::ranges::any_of(other.layouts, differs); }))
        throw CommandError(
            format("the sections of {} lay out `{}` differently", sections.front().name, first.record->name));
    return first;
}

class Decoder {
public:
    Decoder(const DecodeArguments& arguments, const RecordLayout& layout)
        : arguments_(arguments), plan_(planDump(layout, arguments.stride)), type_(layout.record->name),
          start_(arguments.offset.value_or(0)), dump_(arguments.dump) {
        if (!plan_.elements && (arguments.first || arguments.count))
            throw DumpRefusal("it has no elements to choose among; with `--stride`, the whole block repeats");
    }

    /// `heading` goes above a table.
    ExitStatus run(const Page& heading) {
        const bool isTable = arguments_.format == "text";
        const auto makeWriter = isTable                       ? makeTableDumpWriter
                                : arguments_.format == "json" ? makeJsonDumpWriter
                                                              : makeCsvDumpWriter;
        const std::unique_ptr<DumpWriter> writer = makeWriter(plan_, printOutput);
        const std::string_view head = requireStart();
        if (isTable)
            printOutput(heading.plainText() + '\n');
        if (plan_.head)
            writer->writeHead({head, start_, 0, scanner_.scan(*plan_.head, head, start_)});
        if (plan_.elements)
            writeElements(*plan_.elements, *writer);
        writer->finish();
        reportOddities(isTable);
        reportWhatIsLeftOut();
        const std::string misfit = plan_.elements ? describeMisfit(*plan_.elements) : "";
        if (!misfit.empty())
            printProblem(format("{}: {}", dump_.name(), misfit));
        return misfit.empty() ? ExitStatus::Fine : ExitStatus::Findings;
    }

private:
    /// The head, or else the first element.
    std::string_view requireStart() {
        const std::uint64_t needed = plan_.head ? plan_.head->size : plan_.elements->leastSize;
        const std::string_view bytes = dump_.read(start_, std::max<std::uint64_t>(needed, 1));
        if (bytes.empty() && start_ > 0)
            throw CommandError(format("{} is too short: it has {}, and `--offset` is {}", dump_.name(),
                                      bytesText(*dump_.size()), start_));
        if (bytes.empty())
            throw CommandError(format("{} is too short: it is empty", dump_.name()));
        if (bytes.size() < needed)
            throw CommandError(format("{} is too short: it has {}{}, and `{}` needs {}", dump_.name(),
                                      bytesText(bytes.size()), start_ > 0 ? " after the offset" : "", type_, needed));
        return bytes;
    }

    void writeElements(const DumpElements& elements, DumpWriter& writer) {
        const std::uint64_t first = arguments_.first.value_or(0);
        const std::uint64_t origin = start_ + elements.offset;
        const std::uint64_t reachable = (largestByteOffset - std::min(origin, largestByteOffset)) / elements.stride + 1;
        const std::uint64_t end =
            std::min(first + arguments_.count.value_or(largestByteOffset), elements.count.value_or(reachable));
        for (std::uint64_t index = first; index < end; ++index) {
            const std::uint64_t position = origin + index * elements.stride;
            const std::string_view bytes =
                dump_.read(position, index + 1 == elements.count ? elements.leastSize : elements.size);
            if (bytes.size() < elements.leastSize)
                break;
            writer.writeElement({bytes, position, index, scanner_.scan(elements.element, bytes, position)});
        }
    }

    void reportOddities(bool isTable) const {
        Page page;
        for (const std::string& line : describeOddities(plan_, scanner_.oddities(), start_)) {
            if (isTable)
                page.line("! " + line);
            else
                printProblem(format("{}: {}", dump_.name(), line));
        }
        if (!page.empty())
            printOutput(format("\n{}\n", page.plainText()));
    }

    void reportWhatIsLeftOut() {
        if (!plan_.specializedArray.empty())
            printProblem(
                format("`{}` is read at the length that it has without specialization", plan_.specializedArray));
        if (arguments_.format == "csv" && plan_.elements && plan_.head && !plan_.head->parts.empty())
            printProblem(format("CSV has only the elements of `{}`; text and JSON have the other members too",
                                plan_.elements->name));
        // A buffer is often rounded up to 16 bytes.
        const std::uint64_t size = *plan_.layout->size;
        if ((!plan_.elements || plan_.elements->count) && !dump_.read(start_ + roundUp(size, 16), 1).empty())
            printProblem(format("{}: it goes on past the {} of `{}`; `--stride` reads several in a row", dump_.name(),
                                bytesText(size), type_));
    }

    /// Empty if the dump's length and the range suit the elements, as far as that length is known.
    std::string describeMisfit(const DumpElements& elements) const {
        const std::string what = format("`{}`", elements.name.empty() ? type_ : elements.name);
        std::optional<std::uint64_t> count = elements.count;
        if (const std::optional<std::uint64_t> size = dump_.size()) {
            const std::uint64_t bytes = *size - std::min(*size, start_ + elements.offset);
            const std::uint64_t whole =
                bytes < elements.leastSize ? 0 : (bytes - elements.leastSize) / elements.stride + 1;
            if (count && whole < *count)
                return format("it is too short: it holds {} of the {} of {}", whole, counted(*count, "element"), what);
            if (!count && bytes > whole * elements.stride)
                return format("it is no whole number of elements: {} of {} at stride {}, and {} left over", whole, what,
                              elements.stride, bytesText(bytes - whole * elements.stride));
            count = count.value_or(whole);
        }
        if (arguments_.first && count && *arguments_.first >= *count)
            return format("it has no element {}, only {} of {}", *arguments_.first, *count, what);
        return {};
    }

    const DecodeArguments& arguments_;
    const DumpPlan plan_;
    const std::string_view type_;
    const std::uint64_t start_;
    DumpFile dump_;
    OddityScanner scanner_;
};

} // namespace

ExitStatus runDecode(const DecodeArguments& arguments) {
    if (arguments.paths.front() == "-" && arguments.dump == "-")
        throw CommandError("the shader and the dump cannot both be standard input");
    Inputs inputs(arguments);
    if (!inputs.folders.empty())
        throw CommandError(format("{} is a folder, and `decode` takes one shader or header", arguments.paths.front()));
    Snapshot snapshot(inputs.project);
    std::vector<NamedLayouts> sections;
    for (const Analysis& section : shadersOf(snapshot, inputs.require(snapshot, inputs.files.front(), true))) {
        NamedLayouts named = layoutsNamed(inputs, section, arguments.type);
        if (!named.layouts.empty() && !arguments.packing.empty())
            applyPacking(named, arguments.packing);
        if (!named.layouts.empty())
            sections.push_back(std::move(named));
    }
    if (sections.empty() || arguments.type.empty())
        refuseMissingType(arguments.type);

    const RecordLayout& layout = onlyLayoutOf(sections);
    const std::string& variant = sections.front().analysis.shader->id.variant;
    Page heading;
    heading.line(format("{}{}{}{}", describeKindAndName(*layout.record), factSeparator, packingOrigin(layout),
                        variant.empty() ? "" : format("{}variant {}", factSeparator, variant)));
    try {
        return Decoder(arguments, layout).run(heading);
    } catch (const DumpRefusal& refusal) {
        throw CommandError(format("`{}` is not decoded: {}", arguments.type, refusal.what()));
    }
}

} // namespace glslayout

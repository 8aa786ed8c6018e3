#include "analysis/queries/byte_at.hpp"
#include "analysis/unit/unit.hpp"
#include "protocol/json/json.hpp"
#include "server/render/dump_text.hpp"
#include "server/render/dump_writer.hpp"
#include "tests/fuzz/input_files.hpp"
#include "tests/fuzz/promise.hpp"
#include "tests/fuzz/targets.hpp"

namespace glslayout::test {
namespace {

/// What a writer makes of a dump that holds at least the head. Each record is a copy of no more than its own bytes, so
/// that a sanitizer sees a read past them.
std::string decode(const DumpPlan& plan, std::string_view dump, decltype(makeJsonDumpWriter) makeWriter) {
    std::string text;
    const std::unique_ptr<DumpWriter> writer = makeWriter(plan, [&](std::string_view piece) { text += piece; });
    OddityScanner scanner;
    std::vector<char> copy;
    const auto recordAt = [&](const ValueNode& node, std::uint64_t position, std::uint64_t size, std::uint64_t index) {
        const std::string_view own = dump.substr(position, size);
        copy = std::vector(own.begin(), own.end());
        const std::string_view bytes(copy.data(), copy.size());
        return DumpRecord{bytes, position, index, scanner.scan(node, bytes, position)};
    };
    if (plan.head)
        writer->writeHead(recordAt(*plan.head, 0, plan.head->size, 0));
    for (std::uint64_t index = 0; plan.elements && index != plan.elements->count; ++index) {
        const DumpElements& elements = *plan.elements;
        const std::uint64_t position = elements.offset + index * elements.stride;
        if (position + elements.leastSize > dump.size())
            break;
        writer->writeElement(recordAt(elements.element, position, elements.size, index));
    }
    writer->finish();
    const std::vector<Oddity> oddities = scanner.oddities();
    for (const Oddity& oddity : oddities)
        promise(oddity.firstByte < dump.size() && oddity.count > 0, "an odd value lies in the dump");
    describeOddities(plan, oddities, 0);
    return text;
}

/// `decode` and `show --at` walk a layout in ways of their own.
void promiseSamePlaces(const RecordLayout& layout, const ValueNode& head) {
    forEachScalar(head, 0, [&](const ValueNode& scalar, std::uint64_t offset) {
        const ByteAt at = byteAt(layout, offset);
        promise(at.kind == ByteAt::Kind::Value, "a value is read from where a value lies");
        promise(offset + scalar.size <= head.size, "a value lies in its record");
    });
}

void decodeAs(const RecordLayout& layout, std::string_view dump) try {
    const DumpPlan plan = planDump(layout);
    promise(!plan.elements || plan.elements->stride > 0, "elements are apart");
    if (dump.size() < (plan.head ? plan.head->size : plan.elements->leastSize))
        return;
    if (plan.head)
        promiseSamePlaces(layout, *plan.head);
    Json::parse(decode(plan, dump, makeJsonDumpWriter));
    decode(plan, dump, makeTableDumpWriter);
    decode(plan, dump, makeCsvDumpWriter);
} catch (const DumpRefusal& refusal) {
    promise(!std::string_view(refusal.what()).empty(), "a refusal has a reason");
}

} // namespace

void fuzzDump(std::string_view input) {
    const InputFiles files(input);
    ShaderAndHeader shader{InputFiles(files.first)};
    const UnitPtr unit = analyse(shader.shader, {}, shader);
    for (const Record* record : unit->globals.records) {
        for (const RecordLayout* layout : unit->layouts.of(*record))
            decodeAs(*layout, files.second.value_or(input));
    }
}

} // namespace glslayout::test

#include "server/render/dump_writer.hpp"

#include "analysis/support/wording.hpp"
#include "server/render/dump_text.hpp"
#include "server/render/number_text.hpp"

#include <utility>

namespace glslayout {
namespace {

// A name in GLSL is letters, digits and underscores, so neither format has anything to escape or quote.

/// Each element gets a line.
class JsonDumpWriter final : public DumpWriter {
public:
    JsonDumpWriter(const DumpPlan& plan, Sink sink) : DumpWriter(plan, std::move(sink)) {
        text_ = plan.head ? "{" : "[";
    }

    void writeHead(const DumpRecord& head) override {
        writeParts(*plan_.head, head.bytes.data());
        if (plan_.elements)
            append(text_, "{}\"{}\":[", plan_.head->parts.empty() ? "" : ",", plan_.elements->name);
    }

    void writeElement(const DumpRecord& element) override {
        text_ += std::exchange(hasElements_, true) ? ",\n" : "\n";
        writeValue(plan_.elements->element, element.bytes.data());
    }

    void finish() override {
        append(text_, "{}{}{}\n", hasElements_ ? "\n" : "", plan_.elements ? "]" : "", plan_.head ? "}" : "");
        DumpWriter::finish();
    }

private:
    void writeValue(const ValueNode& node, const char* bytes) {
        passOn();
        if (node.kind == ValueNode::Kind::Scalar)
            return appendScalar(text_, node, bytes, Notation::Json);
        const bool isObject = node.kind == ValueNode::Kind::Struct;
        text_ += isObject ? '{' : '[';
        writeParts(node, bytes);
        text_ += isObject ? '}' : ']';
    }

    void writeParts(const ValueNode& node, const char* bytes) {
        for (std::uint64_t i = 0; i < node.count; ++i) {
            for (const ValueNode& part : node.parts) {
                if (i > 0 || &part != node.parts.data())
                    text_ += ',';
                if (!part.name.empty())
                    ((text_ += '"') += part.name) += "\":";
                writeValue(part, bytes + i * node.stride + part.offset);
            }
        }
    }

    bool hasElements_ = false;
};

class CsvDumpWriter final : public DumpWriter {
public:
    CsvDumpWriter(const DumpPlan& plan, Sink sink) : DumpWriter(plan, std::move(sink)) {
        constexpr std::uint64_t columnLimit = 65'536;
        if (const std::uint64_t count = (plan.elements ? plan.elements->element : *plan.head).scalarCount;
            count > columnLimit)
            throw DumpRefusal(
                format("a row of {} columns passes the limit of {} for CSV; choose text or JSON", count, columnLimit));
        text_ = plan.elements ? indexColumn : "";
        for (const std::string& name : columnNames(plan))
            appendItem(text_, ",", name);
        text_ += '\n';
    }

    void writeHead(const DumpRecord& head) override {
        if (!plan_.elements)
            writeRow(*plan_.head, head);
    }

    void writeElement(const DumpRecord& element) override {
        appendNumber(text_, element.index);
        text_ += ',';
        writeRow(plan_.elements->element, element);
    }

private:
    void writeRow(const ValueNode& node, const DumpRecord& record) {
        forEachScalar(node, 0, [&](const ValueNode& scalar, std::uint64_t offset) {
            appendScalar(text_, scalar, record.bytes.data() + offset);
            text_ += ',';
        });
        text_.back() = '\n';
        passOn();
    }
};

} // namespace

std::unique_ptr<DumpWriter> makeJsonDumpWriter(const DumpPlan& plan, DumpWriter::Sink sink) {
    return std::make_unique<JsonDumpWriter>(plan, std::move(sink));
}

std::unique_ptr<DumpWriter> makeCsvDumpWriter(const DumpPlan& plan, DumpWriter::Sink sink) {
    return std::make_unique<CsvDumpWriter>(plan, std::move(sink));
}

} // namespace glslayout

#pragma once

// The values of a dump as a table, JSON or CSV. All three pass their text on in pieces, so none grows with the dump.

#include "analysis/queries/dump_plan.hpp"

#include <functional>
#include <memory>

namespace glslayout {

/// The head or one element, as it lies in the dump.
struct DumpRecord {
    /// They hold at least its values.
    std::string_view bytes;
    std::uint64_t position = 0;
    /// Of an element.
    std::uint64_t index = 0;
    /// An `OddityScanner` found something in it.
    bool isOdd = false;
};

/// Give it the head if the plan has one, then each element, and then finish it. It views the plan.
class DumpWriter {
public:
    using Sink = std::function<void(std::string_view)>;

    DumpWriter(const DumpPlan& plan, Sink sink) : plan_(plan), sink_(std::move(sink)) {}
    DumpWriter(const DumpWriter&) = delete;
    DumpWriter& operator=(const DumpWriter&) = delete;
    virtual ~DumpWriter() = default;

    virtual void writeHead(const DumpRecord& head) = 0;
    virtual void writeElement(const DumpRecord& element) = 0;
    virtual void finish() { passOn(0); }

protected:
    /// Hands `text_` to the sink once there is enough of it.
    void passOn(std::size_t least = 1 << 16) {
        if (text_.size() >= least) {
            sink_(text_);
            text_.clear();
        }
    }

    const DumpPlan& plan_;
    std::string text_;

private:
    Sink sink_;
};

std::unique_ptr<DumpWriter> makeJsonDumpWriter(const DumpPlan& plan, DumpWriter::Sink sink);
/// It leaves out the head of a plan that has elements. Throws DumpRefusal where a row would have too many columns.
std::unique_ptr<DumpWriter> makeCsvDumpWriter(const DumpPlan& plan, DumpWriter::Sink sink);
std::unique_ptr<DumpWriter> makeTableDumpWriter(const DumpPlan& plan, DumpWriter::Sink sink);

} // namespace glslayout

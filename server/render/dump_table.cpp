#include "analysis/support/format.hpp"
#include "server/render/dump_text.hpp"
#include "server/render/dump_writer.hpp"
#include "server/render/number_text.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// Aligns rows a page at a time. A column that has grown stays wide.
class Grid {
public:
    /// The first `numberCount` columns are aligned to the right, and the rest to the left.
    Grid(std::span<const std::string> headings, std::size_t numberCount)
        : numberCount_(numberCount), widths_(headings.size()) {
        for (const std::string& heading : headings)
            nextCell() += heading;
    }

    /// What is appended to this is the cell's text.
    std::string& nextCell() {
        starts_.push_back(cells_.size());
        return cells_;
    }

    bool isFull() const { return starts_.size() >= pageRows * widths_.size(); }

    void moveTo(std::string& text) {
        starts_.push_back(cells_.size());
        const std::size_t columns = widths_.size();
        for (std::size_t row = 0; row + 1 < starts_.size(); row += columns) {
            for (std::size_t column = 0; column < columns; ++column)
                widths_[column] = std::max(widths_[column], cell(row + column).size());
        }
        std::size_t lineWidth = 0;
        for (const std::size_t width : widths_)
            lineWidth += width + spacing;
        for (std::size_t row = 0; row + 1 < starts_.size(); row += columns) {
            std::size_t at = text.size();
            text.append(lineWidth, ' ');
            for (std::size_t column = 0; column < columns; at += widths_[column++] + spacing) {
                const std::string_view content = cell(row + column);
                content.copy(&text[at + (column < numberCount_ ? widths_[column] - content.size() : 0)],
                             content.size());
            }
            text.resize(text.find_last_not_of(' ') + 1);
            text += '\n';
        }
        cells_.clear();
        starts_.clear();
    }

private:
    static constexpr std::size_t pageRows = 1'000;
    static constexpr std::size_t spacing = 2;

    std::string_view cell(std::size_t index) const {
        return std::string_view(cells_).substr(starts_[index], starts_[index + 1] - starts_[index]);
    }

    std::size_t numberCount_;
    std::vector<std::size_t> widths_;
    std::string cells_;
    std::vector<std::size_t> starts_;
};

/// The head is a list of members. Elements get a row each, or are listed too if a row would not fit on a screen.
class TableDumpWriter final : public DumpWriter {
public:
    using DumpWriter::DumpWriter;

    void writeHead(const DumpRecord& head) override { list(*plan_.head, "", head); }

    void writeElement(const DumpRecord& element) override {
        constexpr std::uint64_t widestRow = 16;
        const DumpElements& elements = *plan_.elements;
        if (elements.element.scalarCount > widestRow)
            return list(elements.element, format("{}[{}]", elements.name, element.index), element);
        if (!hasRows_)
            startRows();
        appendNumber(grid_->nextCell(), element.position);
        appendNumber(grid_->nextCell(), element.index);
        forEachScalar(elements.element, 0, [&](const ValueNode& scalar, std::uint64_t offset) {
            appendScalar(grid_->nextCell(), scalar, element.bytes.data() + offset);
        });
        grid_->nextCell() += element.isOdd ? "!" : "";
        endRow();
    }

    void finish() override {
        if (grid_)
            grid_->moveTo(text_);
        DumpWriter::finish();
    }

private:
    void list(const ValueNode& whole, std::string path, const DumpRecord& record) {
        const auto addRow = [&](const ValueNode& node, const std::string& name, std::uint64_t start) {
            if (!grid_)
                grid_.emplace(std::vector<std::string>{"offset", "member", "value"}, 1);
            appendNumber(grid_->nextCell(), record.position + start);
            grid_->nextCell() += name;
            std::string& cell = grid_->nextCell();
            forEachScalar(node, start, [&](const ValueNode& scalar, std::uint64_t offset) {
                cell += offset == start ? "" : ", ";
                appendScalar(cell, scalar, record.bytes.data() + offset);
            });
            endRow();
        };
        forEachPath(whole, std::move(path), 0, addRow);
    }

    void startRows() {
        hasRows_ = true;
        if (grid_) {
            grid_->moveTo(text_);
            text_ += '\n';
        }
        std::vector<std::string> headings = columnNames(plan_);
        headings.insert(headings.begin(), {"offset", format("{}{}", plan_.elements->name, indexColumn)});
        headings.emplace_back();
        grid_.emplace(headings, headings.size());
    }

    void endRow() {
        if (grid_->isFull()) {
            grid_->moveTo(text_);
            passOn();
        }
    }

    std::optional<Grid> grid_;
    bool hasRows_ = false;
};

} // namespace

std::unique_ptr<DumpWriter> makeTableDumpWriter(const DumpPlan& plan, DumpWriter::Sink sink) {
    return std::make_unique<TableDumpWriter>(plan, std::move(sink));
}

} // namespace glslayout

#include "analysis/queries/inactive_text.hpp"

#include "analysis/queries/written_structure.hpp"

#include <map>
#include <set>

namespace glslayout {
namespace {

/// What the preprocessor recorded of a file, which it may have read several times.
class Readings {
public:
    explicit Readings(const FileView& view) : file_(*view.file) {
        for (const Conditional& conditional : view.unit->stream.conditionals) {
            if (conditional.extent.file == &file_)
                ++timesReached_[conditional.extent.span.begin];
        }
        for (const Location& region : view.unit->stream.inactiveRegions) {
            if (region.file == &file_)
                ++timesLeftOut_[region.span.begin];
        }
    }

    /// What a branch starts with tells. One that has only comments counts as taken.
    bool neverTake(const Branch& branch) const {
        const std::span<const Token> tokens = file_.tokens();
        std::uint32_t first = branch.begin;
        while (first < branch.end && startsDirective(tokens[first]) && file_.directiveAt(first).empty())
            ++first;
        if (first == branch.end || timesReached_.empty())
            return false;
        const bool isDirective = startsDirective(tokens[first]);
        const std::uint32_t offset = tokens[isDirective ? first + 1 : first].offset;
        if (isDirective && conditionalPartOf(file_.directiveAt(first)) == ConditionalPart::If)
            return !timesReached_.contains(offset);
        // Every reading reaches the file's first conditional.
        const auto leftOut = timesLeftOut_.find(offset);
        return leftOut != timesLeftOut_.end() && leftOut->second == timesReached_.begin()->second;
    }

private:
    const SourceFile& file_;
    /// By the offset of each conditional, and of each piece of inactive text.
    std::map<std::uint32_t, std::size_t> timesReached_;
    std::map<std::uint32_t, std::size_t> timesLeftOut_;
};

} // namespace

std::vector<Span> inactiveTextOf(const FileView& view) {
    const SourceFile& file = *view.file;
    const TokenStream& stream = view.unit->stream;
    if (stream.breach)
        return {};
    const Readings readings(view);
    std::vector<Span> inactive;
    std::set<std::uint32_t> decidedByHost;
    std::uint32_t settledUpTo = 0;
    for (const Branch& branch : branchesOf(file)) {
        if (branch.directive < settledUpTo)
            continue;
        const Span lines = linesOf(file, branch);
        if (!isAsWritten(file,
                         {file.tokens()[branch.directive].offset, file.spanOf(file.tokens()[branch.begin - 1]).end}))
            decidedByHost.insert(branch.conditional);
        if (!readings.neverTake(branch))
            continue;
        settledUpTo = branch.end;
        if (!decidedByHost.contains(branch.conditional))
            inactive.push_back(lines);
    }
    return inactive;
}

std::vector<Span> inactiveTextOf(std::span<const FileView> views) {
    /// How many views have the text as code, and how many of those have it active.
    struct Counts {
        int code = 0;
        int active = 0;
    };
    std::map<std::uint32_t, Counts> steps;
    const auto add = [&](Span span, int Counts::* count, int amount) {
        steps[span.begin].*count += amount;
        steps[span.end].*count -= amount;
    };
    for (const FileView& view : views) {
        const Span whole{0, static_cast<std::uint32_t>(view.file->code().size())};
        const std::vector<Span> inactive = inactiveTextOf(view);
        for (const Span part : view.file->parts().empty() ? std::span(&whole, 1) : view.file->parts()) {
            add(part, &Counts::code, 1);
            add(part, &Counts::active, 1);
            for (const Span span : inactive) {
                if (span.touches(part))
                    add({std::max(span.begin, part.begin), std::min(span.end, part.end)}, &Counts::active, -1);
            }
        }
    }

    std::vector<Span> inactive;
    Counts counts;
    bool isInside = false;
    for (const auto& [offset, step] : steps) {
        if (isInside)
            inactive.back().end = offset;
        counts = {counts.code + step.code, counts.active + step.active};
        const bool wasInside = std::exchange(isInside, counts.code > 0 && counts.active == 0);
        if (isInside && !wasInside)
            inactive.push_back({offset, offset});
    }
    return inactive;
}

} // namespace glslayout

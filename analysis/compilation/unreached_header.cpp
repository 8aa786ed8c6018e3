#include "analysis/compilation/unreached_header.hpp"

#include "analysis/compilation/compile_findings.hpp"
#include "analysis/support/format.hpp"

namespace glslayout {
namespace {

/// The offset of each `#include` on the way to a place, and then its own. Places are read in the order of
/// these.
std::vector<std::uint32_t> routeTo(Location place, const TokenStream& stream) {
    std::vector<std::uint32_t> route{place.span.begin};
    while (place.file != &stream.root()) {
        const auto first = std::ranges::find(stream.includes, place.file, &Include::file);
        // The preamble comes before all else.
        if (first == stream.includes.end())
            return {};
        place = first->location;
        route.insert(route.begin(), place.span.begin);
    }
    return route;
}

} // namespace

bool hidesErrorsOf(const SourceFile& header, const Finding& finding, const Unit& unit) {
    return finding.unchecked == Unchecked::Everything ||
           (finding.unchecked == Unchecked::WhatFollows &&
            routeTo(finding.location, unit.stream) < routeTo({&header}, unit.stream));
}

Finding notReached(const SourceFile& header, const Finding& cause) {
    Finding notice = notCompiled(header, format("in {}: {}", cause.location.file->name(), cause.message));
    notice.related = {{cause.location, cause.message}};
    // The header itself may be correct.
    notice.severity = Severity::Information;
    return notice;
}

} // namespace glslayout

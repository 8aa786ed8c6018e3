#include "analysis/preprocessor/include_graph.hpp"

namespace glslayout {

IncludeGraph::IncludeGraph(const TokenStream& stream) {
    for (const Include& include : stream.includes) {
        if (include.file) {
            byIncluder_[include.location.file].push_back(&include);
            byIncluded_[include.file].push_back(&include);
        }
    }
}

template <typename FarEnd>
std::vector<const Include*> IncludeGraph::walk(const Includes& edges, const SourceFile& start, FarEnd farEnd) {
    std::vector<const Include*> taken;
    std::unordered_set<const SourceFile*> seen{&start};
    for (std::size_t done = 0; done <= taken.size(); ++done) {
        const auto next = edges.find(done == 0 ? &start : farEnd(*taken[done - 1]));
        if (next == edges.end())
            continue;
        for (const Include* include : next->second) {
            if (seen.insert(farEnd(*include)).second)
                taken.push_back(include);
        }
    }
    return taken;
}

std::unordered_set<const SourceFile*> IncludeGraph::filesReachedFrom(const SourceFile& file) const {
    std::unordered_set<const SourceFile*> files{&file};
    for (const Include* include : walk(byIncluder_, file, [](const Include& edge) { return edge.file; }))
        files.insert(include->file);
    return files;
}

std::vector<const Include*> IncludeGraph::includesLeadingTo(const SourceFile& header) const {
    return walk(byIncluded_, header, [](const Include& edge) { return edge.location.file; });
}

} // namespace glslayout

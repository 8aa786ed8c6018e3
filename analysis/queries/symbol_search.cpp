#include "analysis/queries/symbol_search.hpp"

#include "analysis/queries/written_text.hpp"

#include <algorithm>
#include <map>

namespace glslayout {
namespace {

/// A token's identity across units. Files are numbered by their paths.
struct Site {
    /// Where it is written; for what a macro produces, where that is used.
    std::uint32_t file = 0;
    std::uint32_t offset = 0;
    /// Where in the macro it is spelled, and how often that text was read before in this use.
    std::uint32_t spelling = 0;
    std::uint32_t repeat = 0;

    auto operator<=>(const Site&) const = default;
};

class Searcher {
public:
    Searcher(SymbolSearch& search, Codebase* codebase) : search_(search), codebase_(codebase) {}

    void add(const UnitPtr& unit) {
        std::vector<const UnitOptions*>& variants = variants_[unit->stream.root().path()];
        if (std::ranges::none_of(variants, [&](const UnitOptions* known) { return *known == unit->options; })) {
            variants.push_back(&unit->options);
            search_.readings.push_back({unit, occurrencesOf(*unit, search_.name)});
            sites_.push_back(sitesOf(search_.readings.back()));
        }
    }

    void spread() {
        for (std::size_t known = SIZE_MAX; std::exchange(known, matches_.size()) != matches_.size();) {
            // The list grows during the loop.
            for (std::size_t i = 0; i < search_.readings.size(); ++i) {
                for (const SourceFile* file : takeMatches(search_.readings[i], sites_[i]))
                    addReadersOf(*file);
            }
        }
    }

private:
    std::vector<Site> sitesOf(const Reading& reading) {
        const TokenStream& stream = reading.unit->stream;
        std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> repeats;
        std::vector<Site> sites;
        for (const Occurrence& occurrence : reading.occurrences) {
            const Origin& origin = stream.originOf(occurrence.token);
            const bool isExpanded = origin.kind != Origin::Kind::Source;
            const Location use = stream.sourceOf(occurrence.token);
            const std::uint32_t spelling = stream[occurrence.token].offset;
            const auto file = fileNumbers_.try_emplace(use.file->path(), fileNumbers_.size()).first;
            sites.push_back(
                {file->second, use.span.begin, spelling, isExpanded ? repeats[{origin.expansion, spelling}]++ : 0});
        }
        return sites;
    }

    /// Merges the symbols that are named at known sites, and records their other sites. Returns the new files.
    std::vector<const SourceFile*> takeMatches(Reading& reading, std::span<const Site> sites) {
        for (std::size_t i = 0; i < sites.size(); ++i) {
            if (isCertain(reading.occurrences[i]) && matches_.contains(sites[i]))
                reading.symbols.insert(reading.occurrences[i].symbol);
        }
        const TokenStream& stream = reading.unit->stream;
        std::vector<const SourceFile*> reached;
        for (std::size_t i = 0; i < sites.size(); ++i) {
            const Occurrence& occurrence = reading.occurrences[i];
            if (!isCertain(occurrence) || !reading.isMatch(occurrence))
                continue;
            matches_.insert(sites[i]);
            for (const SourceFile* file :
                 {stream.locate(occurrence.token).file, stream.originOf(occurrence.token).file}) {
                if (file && file != stream.preamble.get() && reachedFiles_.insert(file->path()).second)
                    reached.push_back(file);
            }
        }
        return reached;
    }

    static bool isCertain(const Occurrence& occurrence) {
        return occurrence.symbol != noToken && occurrence.doubt == Occurrence::Doubt::None;
    }

    void addReadersOf(const SourceFile& file) {
        if (!codebase_)
            return;
        Codebase::Readers readers = codebase_->readersOf(file);
        for (const UnitPtr& unit : readers.units)
            add(unit);
        if (search_.failure.empty())
            search_.failure = std::move(readers.failure);
    }

    SymbolSearch& search_;
    Codebase* codebase_;
    /// For each reading, the site of each of its occurrences.
    std::vector<std::vector<Site>> sites_;
    /// By a shader's path, the options of its readings.
    std::map<std::string_view, std::vector<const UnitOptions*>> variants_;
    std::set<Site> matches_;
    std::map<std::string_view, std::uint32_t> fileNumbers_;
    std::set<std::string_view> reachedFiles_;
};

} // namespace

std::optional<SymbolSearch> searchSymbolAt(const UnitPtr& unit, const SourceFile& file, std::uint32_t offset,
                                           Codebase* codebase) {
    const Token* word = wordAt(file, offset);
    if (!word)
        return std::nullopt;
    SymbolSearch search{word->text()};
    Searcher searcher(search, codebase);
    searcher.add(unit);
    Reading& first = search.readings.front();
    for (const TokenIndex token : unit->stream.spelledFrom(file, offset)) {
        if (const TokenIndex symbol = occurrenceAt(first.occurrences, token).symbol; symbol != noToken)
            first.symbols.insert(symbol);
    }
    if (first.symbols.empty())
        return std::nullopt;
    search.subject = occurrenceAt(first.occurrences, *first.symbols.begin());
    searcher.spread();
    return search;
}

} // namespace glslayout

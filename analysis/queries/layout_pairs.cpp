#include "analysis/queries/layout_pairs.hpp"

#include "analysis/support/format.hpp"

#include <algorithm>
#include <unordered_set>

namespace glslayout {
namespace {

using Group = std::vector<const ListedLayout*>;

/// The layouts of both sides that have one key.
struct Sides {
    Group before;
    Group after;
};

using Likeness = bool (*)(const ListedLayout&, const ListedLayout&);

bool areAlikeInOnePacking(const ListedLayout& a, const ListedLayout& b) {
    return a.packing == b.packing && areAlike(a, b);
}

bool haveOnePacking(const ListedLayout& a, const ListedLayout& b) {
    return a.packing == b.packing;
}

bool areBlocks(const ListedLayout& a, const ListedLayout& b) {
    return !a.isStruct() && !b.isStruct();
}

/// Many unrelated shaders have a block called `Params`.
bool shareMostMembers(const ListedLayout& a, const ListedLayout& b) {
    const std::vector<MemberPair> pairs = pairByName(a.shape, b.shape);
    const auto shared = std::ranges::count_if(pairs, [](const MemberPair& pair) { return pair.first && pair.second; });
    return 2 * shared >= std::ssize(pairs) && (haveOnePacking(a, b) || areBlocks(a, b));
}

std::string nameKey(const ListedLayout& layout) {
    return format("{} {}", layout.isStruct(), layout.name());
}

std::string declarationKey(const ListedLayout& layout) {
    return format("{} {}", nameKey(layout), layout.path);
}

/// The same for a declaration that has only been renamed.
std::string contentKey(const ListedLayout& layout) {
    std::string key = format("{} {}\n", layout.isStruct(), layout.path);
    for (const MemberShape& member : layout.shape.members())
        append(key, " {}", member.name);
    return key;
}

class Matcher {
public:
    Matcher(const LayoutCatalog& before, const LayoutCatalog& after) : before_(before), after_(after) {}

    /// From the surest evidence to the weakest.
    std::vector<LayoutPair> run() {
        pairWithinShaders();
        pairTheRest(declarationKey, {areAlikeInOnePacking, haveOnePacking, areBlocks});
        pairWithCopiesInPlace();
        pairTheRest(nameKey, {areAlikeInOnePacking, shareMostMembers});
        noteStructsStillDeclared(before_, after_);
        noteStructsStillDeclared(after_, before_);
        pairTheRest(contentKey, {haveOnePacking, areBlocks});
        for (const ListedLayout& layout : before_.layouts) {
            if (isAlone(layout))
                pairs_.push_back({&layout, nullptr, layout.readers});
        }
        for (const ListedLayout& layout : after_.layouts) {
            if (isAlone(layout))
                pairs_.push_back({nullptr, &layout, layout.readers});
        }
        return std::move(pairs_);
    }

private:
    /// What one shader knows by one name is one thing, wherever it is declared.
    void pairWithinShaders() {
        std::map<std::pair<std::string, LayoutReader>, Sides> groups;
        forEachLayout([&](const ListedLayout& layout, Group Sides::* side) {
            for (const LayoutReader& reader : layout.readers)
                (groups[{nameKey(layout), reader}].*side).push_back(&layout);
        });
        for (auto& [key, sides] : groups) {
            if (!sides.before.empty() && !sides.after.empty() && sides.before.front()->isStruct()) {
                lasting_.insert(sides.before.begin(), sides.before.end());
                lasting_.insert(sides.after.begin(), sides.after.end());
            }
            pairUp(sides, {areAlikeInOnePacking, haveOnePacking, areBlocks}, &key.second);
        }
    }

    void pairTheRest(std::string (*keyOf)(const ListedLayout&), std::initializer_list<Likeness> tests) {
        std::map<std::string, Sides> groups;
        forEachLayout([&](const ListedLayout& layout, Group Sides::* side) {
            if (isAlone(layout))
                (groups[keyOf(layout)].*side).push_back(&layout);
        });
        for (auto& [key, sides] : groups)
            pairUp(sides, tests, nullptr);
    }

    /// A declaration may have the same layout twice, once for each of two structs that are alike.
    void pairWithCopiesInPlace() {
        std::map<std::string, Sides> groups;
        forEachLayout([&](const ListedLayout& layout, Group Sides::* side) {
            (groups[declarationKey(layout)].*side).push_back(&layout);
        });
        for (const auto& [key, sides] : groups) {
            for (const ListedLayout* before : sides.before) {
                for (const ListedLayout* after : sides.after) {
                    if (!(paired_.contains(before) && paired_.contains(after)) && areAlike(*before, *after))
                        add(*before, *after, nullptr);
                }
            }
        }
    }

    void pairUp(Sides& sides, std::initializer_list<Likeness> tests, const LayoutReader* reader) {
        for (const Likeness test : tests) {
            std::erase_if(sides.before, [&](const ListedLayout* before) {
                const auto after =
                    std::ranges::find_if(sides.after, [&](const ListedLayout* other) { return test(*before, *other); });
                if (after == sides.after.end())
                    return false;
                add(*before, **after, reader);
                sides.after.erase(after);
                return true;
            });
        }
    }

    /// Without a `reader`, the pair holds for all that read the later one.
    void add(const ListedLayout& before, const ListedLayout& after, const LayoutReader* reader) {
        const auto [entry, isNew] = indices_.try_emplace({&before, &after}, pairs_.size());
        if (isNew)
            pairs_.push_back({&before, &after});
        std::set<LayoutReader>& readers = pairs_[entry->second].readers;
        if (reader)
            readers.insert(*reader);
        else
            readers.insert(after.readers.begin(), after.readers.end());
        if (!isNew)
            return;
        paired_.insert({&before, &after});
        // This is how a struct is followed from one packing to another.
        for (const auto [first, second] : pairThroughRenames(before.shape, after.shape)) {
            const ListedLayout* was = first ? before.nested[first - before.shape.members().data()] : nullptr;
            const ListedLayout* is = second ? after.nested[second - after.shape.members().data()] : nullptr;
            if (was && is && was->name() == is->name())
                add(*was, *is, reader);
        }
    }

    /// Such a struct has only come into use or gone out of it. It is not new, gone or renamed.
    void noteStructsStillDeclared(const LayoutCatalog& side, const LayoutCatalog& other) {
        for (const ListedLayout& layout : side.layouts) {
            if (layout.isStruct() && other.structs.contains({layout.path, layout.name()}))
                lasting_.insert(&layout);
        }
    }

    bool isAlone(const ListedLayout& layout) const { return !paired_.contains(&layout) && !lasting_.contains(&layout); }

    void forEachLayout(const std::function<void(const ListedLayout&, Group Sides::*)>& visit) const {
        for (const ListedLayout& layout : before_.layouts)
            visit(layout, &Sides::before);
        for (const ListedLayout& layout : after_.layouts)
            visit(layout, &Sides::after);
    }

    const LayoutCatalog& before_;
    const LayoutCatalog& after_;
    std::vector<LayoutPair> pairs_;
    std::map<std::pair<const ListedLayout*, const ListedLayout*>, std::size_t> indices_;
    std::unordered_set<const ListedLayout*> paired_;
    /// The structs that are on both sides, under whatever packing.
    std::unordered_set<const ListedLayout*> lasting_;
};

} // namespace

std::vector<MemberPair> pairThroughRenames(const Shape& before, const Shape& after) {
    std::vector<MemberPair> pairs = pairByName(before, after);
    std::map<std::pair<std::uint64_t, std::string_view>, MemberPair*> gone;
    for (MemberPair& pair : pairs) {
        const MemberShape& member = pair.first ? *pair.first : *pair.second;
        if ((pair.first && pair.second) || !member.offset)
            continue;
        if (pair.first)
            gone.try_emplace({*member.offset, member.typeName}, &pair);
        else if (const auto replaced = gone.extract({*member.offset, member.typeName}))
            std::swap(replaced.mapped()->second, pair.second);
    }
    std::erase_if(pairs, [](const MemberPair& pair) { return !pair.first && !pair.second; });
    return pairs;
}

std::vector<LayoutPair> pairLayouts(const LayoutCatalog& before, const LayoutCatalog& after) {
    return Matcher(before, after).run();
}

} // namespace glslayout

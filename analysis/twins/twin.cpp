#include "analysis/twins/twin.hpp"

#include "analysis/support/wording.hpp"

#include <algorithm>

namespace glslayout {
namespace {

using Verdict = Twin::Verdict;

/// With more equally likely structs than this, none is blamed, and so none has to be laid out.
constexpr std::size_t mostFinalists = 8;

class Judge {
public:
    Judge(const std::shared_ptr<const ShaderStruct>& block, const HostAccess& hosts) : block_(block), hosts_(hosts) {}

    Twin compare(const HostCandidate& host, const std::set<std::string>& shaders) const {
        Twin twin{block_, shaders, host.file->path(), host.file->role(), *host.sketch, hosts_.layOut(host)};
        if (twin.layout.isKnown())
            twin.agreement = compareWithHost(*block_, twin.layout.shape);
        if (!twin.layout.isSizeKnown && twin.agreement.mismatches.size() == 1 &&
            twin.agreement.mismatches[0].kind == Mismatch::Kind::ElementStride) {
            twin.layout = {.cause = "its size depends on the build"};
            twin.agreement = {};
        }
        return twin;
    }

    /// The likeliest struct is blamed only if each of its rivals is known to differ too.
    std::optional<Twin> decide(const Contest& contest) const {
        Twin best = compare(contest.finalists.front(), contest.shaders);
        if (best.verdict() != Verdict::Differs)
            return best;
        const bool isUnlike = best.agreement.hasOtherKinds || (best.agreement.hasOtherSizes && !contest.isLinked);
        if (isUnlike || fillsHolder(best) || contest.finalists.size() > mostFinalists)
            return std::nullopt;
        for (const HostCandidate& rival : std::span(contest.finalists).subspan(1)) {
            if (Twin other = compare(rival, contest.shaders); other.verdict() != Verdict::Differs)
                return other;
        }
        return best;
    }

    /// The block's own declaration, if it is in a header that the host includes too.
    std::optional<HostCandidate> sharedDeclaration() const {
        const HostIndex::File* file = hosts_.index.find(block_->path);
        if (!file || !file->isHost)
            return std::nullopt;
        const std::vector<StructSketch>& structs = hosts_.sketchOf(*file).structs;
        const auto own = std::ranges::find(structs, block_->nameSpan, &StructSketch::nameSpan);
        return own == structs.end() || own->isBlock ? std::nullopt : std::optional(HostCandidate{file, &*own});
    }

private:
    /// A host may write out flat what the shader has as a struct among other members.
    bool fillsHolder(const Twin& twin) const {
        return std::ranges::any_of(block_->holders, [&](const Shape& holder) {
            return holder.size > block_->shape.size && twin.layout.shape.size >= holder.size &&
                   compareWithHost({.shape = holder}, twin.layout.shape).mismatches.empty();
        });
    }

    const std::shared_ptr<const ShaderStruct>& block_;
    const HostAccess& hosts_;
};

void add(Twin twin, std::vector<Twin>& twins) {
    const auto same = std::ranges::find_if(
        twins, [&](const Twin& other) { return other.path == twin.path && other.sketch.body == twin.sketch.body; });
    if (same == twins.end())
        twins.push_back(std::move(twin));
    else
        same->shaders.merge(twin.shaders);
}

} // namespace

Verdict Twin::verdict() const {
    if (!layout.isKnown())
        return Verdict::Unknown;
    return agreement.mismatches.empty() ? Verdict::Agrees : Verdict::Differs;
}

const MemberShape* Twin::fieldFilling(std::string_view member) const {
    const std::span<const MemberShape> fields = agreement.namesakes.members();
    const auto found = std::ranges::find(fields, member, &MemberShape::name);
    return found == fields.end() ? nullptr : &*found;
}

std::vector<Twin> findTwins(const std::shared_ptr<const ShaderStruct>& block, const std::optional<HostChoice>& choice,
                            const HostAccess& hosts, const HostFilter& isWanted) {
    const Judge judge(block, hosts);
    const auto isOfInterest = [&](const HostCandidate& host) { return isWanted(*host.file); };
    if (choice && choice->type.empty())
        return {};
    if (choice) {
        const std::vector<HostCandidate> named = findChosen(*choice, *block, hosts.index, hosts.sketchOf);
        if (named.size() == 1)
            return isOfInterest(named[0]) ? std::vector{judge.compare(named[0], block->shaders)} : std::vector<Twin>();
        std::string cause =
            named.empty() ? format("the workspace has no host struct `{}`", choice->type)
                          : format("{} host structs are called `{}`; add the file of the right one, as in `{} {}`",
                                   named.size(), choice->type, choice->type, baseNameOf(named[0].file->path()));
        return {{.block = block, .shaders = block->shaders, .layout = {.cause = std::move(cause)}}};
    }
    if (const std::optional<HostCandidate> own = judge.sharedDeclaration()) {
        if (Twin twin = judge.compare(*own, block->shaders); twin.layout.cause != leftOutCause)
            return {std::move(twin)};
    }
    std::vector<Twin> twins;
    for (const Contest& contest : findContests(*block, hosts.index, hosts.sketchOf)) {
        if (std::ranges::none_of(contest.finalists, isOfInterest))
            continue;
        if (std::optional<Twin> twin = judge.decide(contest))
            add(std::move(*twin), twins);
    }
    return twins;
}

std::string describeHost(const Twin& twin) {
    return format("`{}` ({})", twin.sketch.name, baseNameOf(twin.path));
}

std::string describe(const Twin& twin, const Mismatch& mismatch) {
    const ShaderStruct& block = *twin.block;
    const std::string host = describeHost(twin);
    const std::string_view packing = nameOf(block.packing);
    if (mismatch.kind == Mismatch::Kind::ElementStride)
        return format("an array of `{}` {} under {}, but {} takes {}", block.shape.typeName, mismatch.contrast.first,
                      packing, twin.isShared() ? "on the host the struct" : host, bytesText(*twin.layout.shape.size));
    std::string member;
    for (const MemberShape* step : mismatch.path)
        appendItem(member, ".", step->name);
    return format("`{}` {} in `{}` ({}) but {} {}", member, mismatch.contrast.first, block.shape.typeName, packing,
                  mismatch.contrast.second, twin.isShared() ? "on the host" : "in " + host);
}

} // namespace glslayout

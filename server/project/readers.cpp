#include "server/project/readers.hpp"

#include "analysis/dialects/host_strings.hpp"
#include "analysis/support/limits.hpp"
#include "analysis/unit/inference.hpp"
#include "server/project/host_mentions.hpp"
#include "server/project/neighbours.hpp"
#include "server/project/paths.hpp"
#include "server/project/shader_summary.hpp"

#include <algorithm>
#include <unordered_set>

namespace glslayout {
namespace {

bool hasPreambleNaming(const Configuration& configuration, std::string_view name) {
    const auto namesIt = [&](const auto& scope) {
        return scope.settings.options.preamble.find(name) != std::string::npos;
    };
    const auto namesItAnywhere = [&](const auto& scope) {
        return namesIt(scope) || std::ranges::any_of(scope.variants, namesIt);
    };
    return namesItAnywhere(configuration) || std::ranges::any_of(configuration.overrides, namesItAnywhere);
}

/// Any shader may include a file that a preamble names.
bool isNamedInPreamble(Snapshot& snapshot, std::span<const IndexPtr> indexes, const std::string& path) {
    const auto namesIt = [&](const Configuration& configuration) {
        return hasPreambleNaming(configuration, fileNameOf(path));
    };
    const auto fileNamesIt = [&](const std::string& file) { return namesIt(*configurationAt(snapshot, file).good); };
    return std::ranges::any_of(snapshot.settings().configurations, namesIt) ||
           namesIt(*configurationOf(snapshot, parentOf(path)).good) ||
           std::ranges::any_of(indexes, [&](const IndexPtr& index) {
               return std::ranges::any_of(index->configurationFiles(), fileNamesIt);
           });
}

std::vector<std::string> filesNaming(Snapshot& snapshot, const std::vector<IndexPtr>& indexes,
                                     const std::string& path) {
    std::vector<std::string> found;
    for (const IndexPtr& index : indexes)
        std::ranges::move(index->filesNaming(path), std::back_inserter(found));
    for (const auto& [includer, buffer] : snapshot.buffers().byPath) {
        const auto namesIt = [&](const std::string& name) { return couldName(name, path); };
        if (isGlslName(includer) && std::ranges::any_of(buffer->includes, namesIt))
            found.push_back(includer);
    }
    if (!stageOfFileName(fileNameOf(path)))
        std::ranges::copy(hostFilesNaming(snapshot, indexes, path), std::back_inserter(found));
    if (isCommonFile(snapshot, path))
        std::ranges::copy(*filesBeside(snapshot, path), std::back_inserter(found));
    if (!stageOfFileName(fileNameOf(path)) && isNamedInPreamble(snapshot, indexes, path)) {
        for (const IndexPtr& index : indexes)
            std::ranges::copy_if(index->sources(), std::back_inserter(found),
                                 [&](const std::string& file) { return shaderFileAt(snapshot, file)->isShader; });
    }
    std::erase(found, path);
    return found;
}

/// Finds out how one shader file after another comes to include a header.
class HeaderSearch {
public:
    HeaderSearch(Snapshot& snapshot, const std::string& header) : snapshot_(snapshot), header_(header) {}

    /// An `#include` that would have led to the header, if the search has met one that is left out.
    std::string leftOutAt;

    bool isReadBy(const ShaderId& shader) { return summaryOf(snapshot_, shader)->reads(header_); }

    std::optional<ShaderId> readerAmongVariants(const std::string& includer, std::string_view variant) {
        const std::shared_ptr<const ShaderFile> file = shaderFileAt(snapshot_, includer);
        const ShaderId& preferred = file->variantNamed(
            variant.empty() ? snapshot_.settings().choiceFor(includer).variant : std::string(variant));
        if (isReadBy(preferred))
            return preferred;
        const auto found =
            std::ranges::find_if(file->shaders, [&](const ShaderId& shader) { return isReadBy(shader); });
        return found != file->shaders.end() ? *found : withSwitchesOn(preferred);
    }

    /// For a shader that does not read the header as it stands.
    std::optional<ShaderId> withSwitchesOn(ShaderId shader) {
        while (true) {
            const std::shared_ptr<const ShaderSummary> summary = summaryOf(snapshot_, shader);
            // A switch that leads to files which are not there has turned on some other language's side.
            if (!shader.switches.empty() && summary->hasMissingInclude)
                return std::nullopt;
            if (summary->reads(header_))
                return shader;
            const std::string name = switchLeadingOn(*summary);
            if (name.empty() || shader.switches.size() == limits::assumedSwitches)
                return std::nullopt;
            shader.soughtHeader = header_;
            shader.switches.push_back(name);
        }
    }

private:
    std::string switchLeadingOn(const ShaderSummary& summary) {
        if (wayIn_.empty() && !summary.inactiveIncludes.empty()) {
            wayIn_ = filesIncluding(snapshot_, header_);
            wayIn_.push_back(header_);
        }
        for (const ShaderSummary::InactiveInclude& include : summary.inactiveIncludes) {
            const auto isLeftOut = [&](const std::string& path) {
                return couldName(include.name, path) && !summary.reads(path);
            };
            if (std::ranges::none_of(wayIn_, isLeftOut))
                continue;
            if (leftOutAt.empty())
                leftOutAt = include.place;
            if (!include.switchName.empty())
                return include.switchName;
        }
        return {};
    }

    Snapshot& snapshot_;
    const std::string& header_;
    /// The header and the files that may include it.
    std::vector<std::string> wayIn_;
};

/// How badly a shader serves a header. Zero is perfect; earlier parts weigh more.
using Shortcomings = std::tuple<std::size_t, bool, bool, std::size_t, std::size_t>;

Shortcomings shortcomingsOf(Snapshot& snapshot, const ShaderId& shader, const std::string& header) {
    const std::shared_ptr<const ShaderSummary> summary = summaryOf(snapshot, shader);
    const std::vector<std::string>& unknown = summary->filesOfUnknownRecords;
    return {shader.switches.size(), summary->hasMissingInclude, !summary->hasEntryPoint,
            std::ranges::count(unknown, header), unknown.size()};
}

} // namespace

std::vector<std::string> filesIncluding(Snapshot& snapshot, const std::string& path) {
    if (!isDiskPath(path))
        return {};
    const std::vector<IndexPtr> indexes = snapshot.indexesAround(path);
    std::vector<std::string> found{path};
    std::unordered_set<std::string> seen{path};
    for (std::size_t i = 0; i < found.size(); ++i) {
        for (std::string& includer : filesNaming(snapshot, indexes, found[i])) {
            if (seen.insert(includer).second)
                found.push_back(std::move(includer));
        }
    }
    found.erase(found.begin());
    sortByDistance(found, path);
    return found;
}

bool isCompiledAlone(Snapshot& snapshot, const std::string& path) {
    if (!isGlslName(path))
        return stringSyntaxOf(extensionOf(path)) && shaderFileAt(snapshot, path)->isHostCode;
    return shaderFileAt(snapshot, path)->otherLanguage.empty() &&
           (filesNaming(snapshot, snapshot.indexesAround(path), path).empty() ||
            shaderFileAt(snapshot, path)->isShader);
}

std::vector<std::string> shadersIncluding(Snapshot& snapshot, const std::string& path) {
    std::vector<std::string> files = filesIncluding(snapshot, path);
    std::erase_if(files, [&](const std::string& file) { return !isCompiledAlone(snapshot, file); });
    return files;
}

std::vector<ShaderId> includersOf(Snapshot& snapshot, const std::string& path) {
    HeaderSearch search(snapshot, path);
    const std::vector<std::string> candidates = shadersIncluding(snapshot, path);
    std::vector<ShaderId> includers;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        snapshot.reportProgress(i, candidates.size());
        const std::shared_ptr<const ShaderFile> file = shaderFileAt(snapshot, candidates[i]);
        const std::size_t countBefore = includers.size();
        std::ranges::copy_if(file->shaders, std::back_inserter(includers),
                             [&](const ShaderId& shader) { return search.isReadBy(shader); });
        if (std::optional<ShaderId> switched =
                includers.size() == countBefore ? search.withSwitchesOn(file->shaders.front()) : std::nullopt)
            includers.push_back(std::move(*switched));
    }
    return includers;
}

std::vector<ShaderId> shadersToCheck(Snapshot& snapshot, const std::string& path) {
    const std::shared_ptr<const ShaderFile> file = shaderFileAt(snapshot, path);
    if (file->standsAlone)
        return file->shaders;
    std::vector<ShaderId> shaders = includersOf(snapshot, path);
    // No build is known to define those switches, or to compile a header that nothing includes.
    std::erase_if(shaders, [&](const ShaderId& shader) {
        return !shader.switches.empty() ||
               !(summaryOf(snapshot, shader)->hasEntryPoint || shaderFileAt(snapshot, shader.path)->isShader);
    });
    if (file->isShader)
        shaders.insert(shaders.begin(), file->shaders.begin(), file->shaders.end());
    if (!shaders.empty())
        return shaders;
    const std::optional<ShaderId> best = bestReaderOf(snapshot, path);
    if (!best)
        return {};
    return *best == file->shaders.front() ? file->shaders : std::vector{*best};
}

std::optional<ShaderId> readerAmongVariants(Snapshot& snapshot, const std::string& includer, const std::string& header,
                                            std::string_view variant) {
    return HeaderSearch(snapshot, header).readerAmongVariants(includer, variant);
}

std::optional<ShaderId> bestReaderOf(Snapshot& snapshot, const std::string& header, std::string_view variant) {
    HeaderSearch search(snapshot, header);
    std::optional<std::pair<Shortcomings, ShaderId>> best;
    std::size_t compared = 0;
    std::vector<std::string> candidates = shadersIncluding(snapshot, header);
    // A hover waits for this, and thousands of shaders may include some other file of the same name.
    candidates.resize(std::min(candidates.size(), limits::triedIncluders));
    for (const std::string& candidate : candidates) {
        std::optional<ShaderId> reader = search.readerAmongVariants(candidate, variant);
        if (!reader)
            continue;
        if (const Shortcomings shortcomings = shortcomingsOf(snapshot, *reader, header);
            !best || shortcomings < best->first)
            best = {shortcomings, std::move(*reader)};
        if (++compared == limits::comparedIncluders || best->first == Shortcomings())
            break;
    }
    if (best)
        return best->second;

    const SourcePtr file = snapshot.read(header).file;
    if (!shaderFileAt(snapshot, header)->otherLanguage.empty())
        return std::nullopt;
    if (file && isHostHeaderName(header) && file->versionDirectives().empty())
        return std::nullopt;
    ShaderId alone = shaderFileAt(snapshot, header)->variantNamed(variant);
    alone.leftOutAt = search.leftOutAt;
    return alone;
}

} // namespace glslayout

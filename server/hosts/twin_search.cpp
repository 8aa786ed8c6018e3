#include "server/hosts/twin_search.hpp"

#include "analysis/rules/host_findings.hpp"
#include "server/hosts/host_files.hpp"
#include "server/project/paths.hpp"
#include "server/project/readers.hpp"

#include <algorithm>
#include <utility>

namespace glslayout {
namespace {

using File = HostIndex::File;

/// The blocks and structs that one file declares, as all its readers lay them out.
struct DeclaredStructs {
    std::vector<ShaderStruct> structs;
    std::vector<ShaderId> readers;
};

std::shared_ptr<const DeclaredStructs> structsOf(Snapshot& snapshot, const std::string& path) {
    return snapshot.remember<DeclaredStructs>(path, [&](Snapshot& tracked) {
        DeclaredStructs declared;
        for (ShaderId& reader : shadersToCheck(tracked, path)) {
            const ShaderPtr shader = analyseShader(tracked, reader);
            if (shader->unit && shader->unit->stream.findFile(path) && !shader->configuration.fault) {
                addShaderStructs(*shader->unit, path, declared.structs);
                declared.readers.push_back(std::move(reader));
            }
        }
        return declared;
    });
}

std::shared_ptr<const std::set<std::string>> usedMembersOf(Snapshot& snapshot, const ShaderId& reader) {
    return snapshot.remember<std::set<std::string>>(
        reader.key(), [&](Snapshot& tracked) { return membersUsedBy(*analyseShader(tracked, reader)->unit); });
}

/// A comment takes precedence.
std::optional<HostChoice> choiceFor(const ShaderStruct& block, const std::map<std::string, std::string>& configured) {
    for (const std::string& name : block.names) {
        if (const auto named = configured.find(name); named != configured.end() && !block.choice)
            return HostChoice::parse(named->second);
    }
    return block.choice;
}

} // namespace

std::vector<const Twin*> TwinReport::twinsOf(const Unit& unit, const RecordLayout& layout) const {
    const RecordLayout& judged = judgedLayoutOf(layout);
    const std::string& path = unit.stream.locate(judged.record->token).file->path();
    std::vector<const Twin*> found;
    for (const std::shared_ptr<const Twin>& twin : twins) {
        const ShaderStruct& block = *twin->block;
        if (block.shape.typeName == judged.record->name && block.path == path && layout.cause.empty() &&
            compareShapes(block.shape, shapeOf(judged)).differences.empty())
            found.push_back(twin.get());
    }
    return found;
}

std::vector<const Twin*> TwinReport::twinsOf(const Unit& unit, const Record& record) const {
    std::vector<const Twin*> found;
    for (const RecordLayout* layout : unit.packingsOf(record)) {
        for (const Twin* twin : twinsOf(unit, *layout)) {
            if (std::ranges::count(found, twin) == 0)
                found.push_back(twin);
        }
    }
    return found;
}

void TwinSearch::add(const std::string& path) {
    const std::shared_ptr<const HostIndex> index = hostIndexFor(snapshot_, path);
    const File* file = index->find(path);
    if (!file)
        return;
    report_.hasHostCode = report_.hasHostCode || std::ranges::any_of(index->files(), [](const File& each) {
                              return each.isHost && !each.digest->structs.empty();
                          });
    for (const File* reached : file->isGlsl ? index->reachedFrom(*file) : std::vector<const File*>()) {
        if (reached->isGlsl)
            addShaderFile(reached->path(), *index, nullptr);
    }
    if (file->isHost)
        addHostFile(*file, *index);
}

const TwinSearch::HostNames& TwinSearch::configuredHosts(const std::string& path) {
    const auto [entry, isNew] = configured_.try_emplace(path);
    if (isNew) {
        OptionLayer settings;
        configurationOf(snapshot_, parentOf(path)).good->applyTo(path, settings);
        snapshot_.settings().configurationOf(path).applyTo(path, settings);
        entry->second = std::move(settings.hosts);
    }
    return entry->second;
}

void TwinSearch::addHostFile(const File& host, const HostIndex& index) {
    if (host.digest->declared.empty())
        return;
    const std::vector<const File*> likely = index.shadersFor(host);
    for (const File& file : index.files()) {
        if (file.isGlsl && !searched_.contains(file.path()) &&
            (std::ranges::binary_search(likely, &file) || isNamedByUser(file)))
            addShaderFile(file.path(), index, &host);
    }
}

bool TwinSearch::isNamedByUser(const File& file) {
    return file.digest->namesHost ||
           (!file.digest->declared.empty() && std::ranges::any_of(configuredHosts(file.path()), [&](const auto& entry) {
               return file.digest->declares(entry.first);
           }));
}

void TwinSearch::addShaderFile(const std::string& path, const HostIndex& index, const File* onlyHost) {
    if (searched_.contains(path))
        return;
    if (!onlyHost)
        searched_.insert(path);
    const File& file = *index.find(path);
    const bool mayBeShared = file.isHost && !file.digest->declared.empty();
    if (!mayBeShared && !index.mayBeFilled(file) && !isNamedByUser(file))
        return;
    const HostNames& configured = configuredHosts(path);

    const auto sketchOfFile = [&](const File& host) -> const FileSketch& {
        std::shared_ptr<const FileSketch>& sketch = sketches_[host.path()];
        return *(sketch = sketch ? sketch : sketchOf(snapshot_, host));
    };
    const HostAccess hosts{index, sketchOfFile,
                           [&](const HostCandidate& host) { return compilers_.layOut(snapshot_, index, host); }};
    const std::shared_ptr<const DeclaredStructs> declared = structsOf(snapshot_, path);
    for (const ShaderStruct& each : declared->structs) {
        const std::shared_ptr<const ShaderStruct> block(declared, &each);
        for (Twin& twin : findTwins(block, choiceFor(each, configured), hosts,
                                    [&](const File& host) { return !onlyHost || &host == onlyHost; })) {
            if ((onlyHost && twin.path != onlyHost->path()) ||
                !added_.emplace(path, &each - declared->structs.data(), twin.path, twin.sketch.body).second)
                continue;
            report_.twins.push_back(std::make_shared<const Twin>(std::move(twin)));
            if (needsReport(*report_.twins.back()))
                addFindings(*report_.twins.back(), declared->readers);
        }
    }
}

void TwinSearch::addFindings(const Twin& twin, std::span<const ShaderId> readers) {
    ShaderPtr shader;
    std::set<std::string> used;
    for (const ShaderId& reader : readers) {
        if (!twin.shaders.contains(reader.path))
            continue;
        shader = shader ? shader : analyseShader(snapshot_, reader);
        if (twin.verdict() != Twin::Verdict::Differs || twin.isShared() || isAnyUsed(twin, used))
            break;
        const std::shared_ptr<const std::set<std::string>> more = usedMembersOf(snapshot_, reader);
        used.insert(more->begin(), more->end());
    }
    const SourcePtr hostFile = twin.path.empty() ? nullptr : snapshot_.read(twin.path).file;
    const SourceFile* shaderFile = shader && shader->unit ? shader->unit->stream.findFile(twin.block->path) : nullptr;
    if (!shaderFile || (!hostFile && !twin.path.empty()))
        return;
    report_.viewed.insert(report_.viewed.end(), {shader, hostFile});
    std::ranges::move(findingsOf(twin, {*shader->unit, *shaderFile, hostFile.get(), used}),
                      std::back_inserter(report_.findings));
}

/// A difference within a nested struct is found from that struct's own pair too, and one host struct may fill like
/// blocks of several shaders. Each is said once.
TwinReport TwinSearch::finish() {
    const auto placeOf = [](const Location& location) { return std::tie(location.file->path(), location.span); };
    const auto placesOf = [&](const Finding& finding) {
        return std::tuple(placeOf(finding.location),
                          placeOf(finding.related.empty() ? finding.location : finding.related[0].location));
    };
    std::vector<Finding> found = std::exchange(report_.findings, {});
    // The shortest path of members is that of the innermost struct.
    std::ranges::stable_sort(found, {}, [&](const Finding& finding) {
        return std::tuple(placesOf(finding), finding.severity, finding.message.find('`', 1));
    });
    found.erase(std::ranges::unique(found, {}, placesOf).begin(), found.end());
    // A host struct may fill one shader that reads what differs, and another that does not.
    std::ranges::stable_sort(
        found, {}, [&](const Finding& finding) { return std::pair(placeOf(finding.location), finding.severity); });
    for (Finding& finding : found) {
        Finding* last = report_.findings.empty() ? nullptr : &report_.findings.back();
        if (last && placeOf(last->location) == placeOf(finding.location) && finding.message.starts_with(last->message))
            last->related.insert(last->related.end(), finding.related.begin(), finding.related.end());
        else
            report_.findings.push_back(std::move(finding));
    }
    return std::move(report_);
}

} // namespace glslayout

#include "analysis/twins/pairing.hpp"

#include "analysis/support/text.hpp"
#include "analysis/twins/names.hpp"

namespace glslayout {
namespace {

using File = HostIndex::File;

/// How much less a rival may score and still be the twin.
constexpr double margin = 0.15;
constexpr double nearNameWeight = 0.6;

enum class Link : std::uint8_t { None, LikeFolders, SameFile, SameFunction };

/// What speaks for one host struct, whichever file loads the shader.
struct Evidence {
    HostCandidate host;
    std::size_t equalNames = 0;
    /// The share of each side's members that the other side names too.
    double ofShader = 0;
    double ofHost = 0;
    /// 1 if the types' names are equal, 0.5 if they overlap.
    double typeName = 0;
    /// 1 if a word such as `push` in the name fits the block's kind, -1 if it contradicts it.
    int kind = 0;
    Link link = Link::None;

    double score() const {
        constexpr std::array linkScores{0.0, 0.5, 1.0, 1.5};
        return ofShader + ofHost / 2 + typeName / 2 + (kind > 0 ? 0.25 : kind * 0.5) +
               linkScores[static_cast<std::size_t>(link)];
    }
    bool covers(double shader, double hostSide) const { return ofShader >= shader && ofHost >= hostSide; }
};

struct MemberName {
    std::string_view written;
    std::string key;
};

/// A struct that owns memory or holds text is not copied to the GPU.
bool isPlainData(const StructSketch& sketch) {
    return !sketch.isPolymorphic && std::ranges::none_of(sketch.fields, [](const FieldSketch& field) {
        return isOneOf(field.type, {"string", "vector", "map", "unordered_map", "unique_ptr", "shared_ptr", "function",
                                    "optional", "String", "Vec", "HashMap", "Box", "Arc", "Rc", "Option"});
    });
}

/// The innermost folder that says what a file is about, and not merely what kind of file it is.
std::string_view topicOf(std::string_view path) {
    std::string_view topic;
    forEachPart(folderOf(path), '/', [&](std::string_view folder) {
        if (!isOneOf(memberKey(folder), {"src", "source", "sources", "include", "inc", "shader", "shaders", "glsl",
                                         "assets", "data", "res", "resources"}))
            topic = folder;
    });
    return topic;
}

int fitOfKind(std::string_view hostName, RecordKind kind) {
    const bool saysPush = containsIgnoringCase(hostName, "push");
    const bool saysUniform = containsIgnoringCase(hostName, "uniform") || containsIgnoringCase(hostName, "ubo");
    if (saysPush)
        return kind == RecordKind::PushConstant ? 1 : -1;
    if (saysUniform)
        return kind == RecordKind::Uniform ? 1 : -int{kind == RecordKind::PushConstant};
    return 0;
}

/// A file's structs by name. Generated bindings have thousands.
class StructNames {
public:
    explicit StructNames(const FileSketch& file) {
        for (const StructSketch& each : file.structs) {
            named_[each.name].push_back(&each);
            named_[each.alias].push_back(&each);
        }
    }

    /// The struct of this name that is declared last before the end of `user`, which is the one in scope.
    const StructSketch* find(std::string_view name, const StructSketch& user) const {
        const auto entry = named_.find(name);
        if (name.empty() || entry == named_.end())
            return nullptr;
        const std::vector<const StructSketch*>& structs = entry->second;
        const auto later = std::ranges::partition_point(
            structs, [&](const StructSketch* each) { return each->body.begin < user.body.end; });
        const auto found = std::find_if(std::reverse_iterator(later), structs.rend(),
                                        [&](const StructSketch* each) { return each->body.end < user.body.end; });
        return found == structs.rend() ? nullptr : *found;
    }

private:
    std::unordered_map<std::string_view, std::vector<const StructSketch*>> named_;
};

/// Weighs host structs against one block.
class Weigher {
public:
    explicit Weigher(const ShaderStruct& block) : block_(block) {
        for (const MemberShape& member : block.shape.members()) {
            if (!isPaddingName(member.name) && !member.isRuntimeSized)
                members_.push_back({member.name, memberKey(member.name)});
        }
        for (const std::string& name : block.names)
            names_.push_back(tellingWords(name));
        names_.push_back(tellingWords(stemOf(block.path)));
    }

    std::vector<NameHash> hashes() const {
        std::vector<NameHash> hashes;
        hashes.reserve(members_.size());
        for (const MemberName& member : members_)
            hashes.push_back(hashName(member.key));
        return hashes;
    }

    /// Two names must be equal or, in a file that loads the shader, near.
    std::optional<Evidence> weigh(HostCandidate host, const StructNames& file, bool isLinked) const {
        std::vector<const FieldSketch*> fields;
        addFields(*host.sketch, file, fields, 0);
        std::vector<const MemberName*> unmatched;
        const std::size_t fieldCount = fields.size();
        for (const MemberName& member : members_) {
            if (const auto equal = std::ranges::find(fields, member.key, &FieldSketch::key); equal != fields.end())
                fields.erase(equal);
            else
                unmatched.push_back(&member);
        }
        const std::size_t equalNames = members_.size() - unmatched.size();
        if (equalNames < 2 && !isLinked)
            return std::nullopt;
        auto weight = static_cast<double>(equalNames);
        for (const MemberName* member : unmatched) {
            const auto near = std::ranges::find_if(
                fields, [&](const FieldSketch* field) { return areNearNames(field->name, member->written); });
            if (near != fields.end()) {
                fields.erase(near);
                weight += nearNameWeight;
            }
        }
        if (fieldCount - fields.size() < 2)
            return std::nullopt;
        const StructSketch& sketch = *host.sketch;
        const std::string_view topic = topicOf(block_.path);
        const bool isAlike = topic == topicOf(host.file->path()) || topic == stemOf(host.file->path());
        return Evidence{.host = host,
                        .equalNames = equalNames,
                        .ofShader = weight / static_cast<double>(members_.size()),
                        .ofHost = weight / static_cast<double>(fieldCount),
                        .typeName = std::max(likenessOf(sketch.name), likenessOf(sketch.alias)),
                        .kind = fitOfKind(sketch.name, block_.kind),
                        .link = isAlike ? Link::LikeFolders : Link::None};
    }

    std::optional<HostCandidate> completionOf(const StructSketch& head, const std::set<const File*>& files,
                                              const SketchOf& sketchOf) const {
        for (const File* file : files) {
            for (const StructSketch& whole : sketchOf(*file).structs) {
                if (isCompletedBy(head, whole))
                    return HostCandidate{file, &whole};
            }
        }
        return std::nullopt;
    }

private:
    /// Whether `whole` starts with the struct `head`, and adds only members of the block that the head lacks.
    bool isCompletedBy(const StructSketch& head, const StructSketch& whole) const {
        if (whole.fields.empty())
            return false;
        const std::string& first = whole.bases.empty() ? whole.fields.front().type : whole.bases.front();
        const auto added = std::span(whole.fields).subspan(whole.bases.empty() ? 1 : 0);
        const auto isLacked = [&](const FieldSketch& field) {
            return hasMember(field) && std::ranges::count(head.fields, field.key, &FieldSketch::key) == 0;
        };
        return first == head.name && std::ranges::any_of(added, isLacked) &&
               std::ranges::all_of(
                   added, [&](const FieldSketch& field) { return isLacked(field) || isPaddingName(field.name); });
    }

    bool hasMember(const FieldSketch& field) const {
        return std::ranges::count(members_, field.key, &MemberName::key) > 0;
    }

    /// A nested struct that the block has no member for is opened up, if the block has its fields.
    void addFields(const StructSketch& sketch, const StructNames& file, std::vector<const FieldSketch*>& fields,
                   int depth) const {
        constexpr int deepest = 3;
        const auto open = [&](std::string_view type) {
            const StructSketch* inner = depth == deepest ? nullptr : file.find(type, sketch);
            std::vector<const FieldSketch*> opened;
            if (inner)
                addFields(*inner, file, opened, depth + 1);
            if (std::ranges::none_of(opened, [&](const FieldSketch* field) { return hasMember(*field); }))
                return false;
            fields.insert(fields.end(), opened.begin(), opened.end());
            return true;
        };
        for (const std::string& base : sketch.bases)
            open(base);
        for (const FieldSketch& field : sketch.fields) {
            const bool isOpened = !hasMember(field) && open(field.type);
            if (!isOpened && !isPaddingName(field.name))
                fields.push_back(&field);
        }
    }

    double likenessOf(std::string_view typeName) const {
        const std::vector<std::string> words = tellingWords(typeName);
        if (words.empty())
            return std::ranges::count(block_.names, typeName) > 0 ? 0.5 : 0;
        if (std::ranges::count(names_, words) > 0)
            return 1;
        const bool overlaps = std::ranges::any_of(names_, [&](const std::vector<std::string>& name) {
            return !name.empty() &&
                   (!std::ranges::search(name, words).empty() || !std::ranges::search(words, name).empty());
        });
        return overlaps ? 0.5 : 0;
    }

    const ShaderStruct& block_;
    std::vector<MemberName> members_;
    std::vector<std::vector<std::string>> names_;
};

bool isConvincing(const Evidence& evidence, const HostIndex& index) {
    if (evidence.kind < 0 && !evidence.covers(1, 1))
        return false;
    if (evidence.link >= Link::SameFile) {
        const bool isHelped = evidence.link == Link::SameFunction || evidence.typeName == 1 || evidence.kind > 0;
        return evidence.covers(0.6, 0.6) || (isHelped && evidence.covers(0.5, 0.5));
    }
    if (evidence.equalNames < 3 && !evidence.covers(1, 1))
        return false;
    const bool isNear = evidence.link == Link::LikeFolders;
    const std::size_t neededNames = isNear || evidence.typeName > 0 ? 3 : 4;
    const bool isStrong = (evidence.typeName == 1 && evidence.covers(0.6, isNear ? 0.6 : 0.75)) ||
                          (evidence.equalNames >= neededNames && evidence.covers(0.7, 0.7));
    return isStrong && (evidence.covers(0.75, 0.75) || !index.hasBlockOf(memberHashes(*evidence.host.sketch)));
}

/// The host files that name any of some shaders, with the places and the shaders.
struct Loader {
    std::vector<std::uint32_t> offsets;
    std::set<std::string> shaders;
};

std::map<const File*, Loader> loadersOf(const ShaderStruct& block, const HostIndex& index) {
    std::map<const File*, Loader> loaders;
    for (const std::string& path : block.shaders) {
        const File* shader = index.find(path);
        for (const HostIndex::Load& load : shader ? std::span(shader->loads) : std::span<const HostIndex::Load>()) {
            loaders[load.host].offsets.push_back(load.offset);
            loaders[load.host].shaders.insert(path);
        }
    }
    return loaders;
}

/// Nothing if the struct belongs to a file that loads shaders of its own, and which `file` cannot see into.
std::optional<Link> linkOf(const Evidence& evidence, const File& file, const Loader& loader) {
    const File& home = *evidence.host.file;
    const Span function = evidence.host.sketch->function;
    if (&home == &file && std::ranges::any_of(loader.offsets, [&](std::uint32_t at) { return function.contains(at); }))
        return Link::SameFunction;
    if (&home == &file || &home == file.ownHeader())
        return Link::SameFile;
    if (home.loadsShaders && home.role() != FileRole::Header)
        return std::nullopt;
    return evidence.link;
}

void addContest(std::vector<Evidence> entrants, const std::set<std::string>& shaders, const HostIndex& index,
                std::vector<Contest>& contests) {
    std::ranges::stable_sort(entrants, std::greater(), &Evidence::score);
    if (entrants.empty() || !isConvincing(entrants.front(), index))
        return;
    Contest contest{.shaders = shaders, .isLinked = entrants.front().link >= Link::SameFile};
    for (const Evidence& entrant : entrants) {
        if (entrant.score() >= entrants.front().score() - margin)
            contest.finalists.push_back(entrant.host);
    }
    const auto same = std::ranges::find(contests, contest.finalists, &Contest::finalists);
    if (same == contests.end())
        contests.push_back(std::move(contest));
    else
        same->shaders.insert(shaders.begin(), shaders.end());
}

} // namespace

std::vector<Contest> findContests(const ShaderStruct& block, const HostIndex& index, const SketchOf& sketchOf) {
    const Weigher weigher(block);
    const std::map<const File*, Loader> loaders = loadersOf(block, index);
    std::vector<Evidence> entrants;
    std::set<const File*> linked;
    for (const auto& [file, loader] : loaders)
        linked.insert({file, file->ownHeader() ? file->ownHeader() : file});
    std::set<const File*> files = linked;
    const std::vector<const File*> resembling = index.hostsResembling(weigher.hashes());
    for (const File* file : resembling) {
        if (loaders.empty() || !file->loadsShaders || file->role() == FileRole::Header)
            files.insert(file);
    }
    for (const File* file : files) {
        const FileSketch& sketch = sketchOf(*file);
        const StructNames names(sketch);
        for (const StructSketch& each : sketch.structs) {
            const bool isItself = file->path() == block.path && each.nameSpan == block.nameSpan;
            if (each.isBlock || isItself || !isPlainData(each))
                continue;
            if (const std::optional<Evidence> evidence = weigher.weigh({file, &each}, names, linked.contains(file)))
                entrants.push_back(*evidence);
        }
    }
    // What is uploaded may be a longer struct that starts with an entrant. It stands in the entrant's place.
    files.insert(resembling.begin(), resembling.end());
    for (Evidence& entrant : entrants) {
        if (entrant.ofShader < 1)
            entrant.host = weigher.completionOf(*entrant.host.sketch, files, sketchOf).value_or(entrant.host);
    }
    std::vector<Contest> contests;
    if (loaders.empty())
        addContest(entrants, block.shaders, index, contests);
    for (const auto& [file, loader] : loaders) {
        std::vector<Evidence> ofFile;
        for (const Evidence& entrant : entrants) {
            if (const std::optional<Link> link = linkOf(entrant, *file, loader))
                ofFile.emplace_back(entrant).link = *link;
        }
        addContest(std::move(ofFile), loader.shaders, index, contests);
    }
    return contests;
}

std::vector<HostCandidate> findChosen(const HostChoice& choice, const ShaderStruct& block, const HostIndex& index,
                                      const SketchOf& sketchOf) {
    const std::string_view name = std::string_view(choice.type).substr(choice.type.rfind(':') + 1);
    const std::string scope = "::" + choice.type.substr(0, choice.type.size() - name.size());
    const std::map<const File*, Loader> loaders = loadersOf(block, index);
    std::vector<HostCandidate> found;
    for (const File& file : index.files()) {
        if (!file.isHost || !file.digest->declares(name) ||
            !(choice.file.empty() || file.path().ends_with('/' + choice.file)))
            continue;
        // A Rust file is a module.
        const std::string module = file.role() == FileRole::Rust ? "::" + std::string(stemOf(file.path())) : "";
        for (const StructSketch& each : sketchOf(file).structs) {
            if (!each.isBlock && (each.name == name || each.alias == name) &&
                (module + "::" + each.scope).ends_with(scope))
                found.push_back({&file, &each});
        }
    }
    const auto isLinked = [&](const HostCandidate& host) {
        return std::ranges::any_of(loaders, [&](const auto& loader) {
            return loader.first == host.file || loader.first->ownHeader() == host.file;
        });
    };
    if (std::ranges::any_of(found, isLinked))
        std::erase_if(found, std::not_fn(isLinked));
    return found;
}

} // namespace glslayout

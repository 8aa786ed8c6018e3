#include "server/project/pipelines.hpp"

#include "analysis/reflection/links.hpp"
#include "analysis/unit/inference.hpp"
#include "server/project/host_mentions.hpp"
#include "server/project/neighbours.hpp"
#include "server/project/paths.hpp"
#include "server/project/stage_names.hpp"

#include <algorithm>
#include <set>

namespace glslayout {
namespace {

bool canShareAPipeline(Stage a, Stage b) {
    return a != b && a != Stage::Compute && b != Stage::Compute && isRayTracing(a) == isRayTracing(b);
}

std::set<std::string> configuredPartners(Snapshot& snapshot, const Shader& shader) {
    const std::string& path = shader.id.path;
    std::set<std::string> paths;
    for (const Configuration* configuration :
         {shader.configuration.good.get(), &snapshot.settings().configurationOf(path)}) {
        for (const std::vector<std::string>& pipeline : configuration->pipelines) {
            if (std::ranges::find(pipeline, path) != pipeline.end())
                paths.insert(pipeline.begin(), pipeline.end());
        }
    }
    paths.erase(path);
    return paths;
}

bool isStageFile(Snapshot& snapshot, const std::string& path, const StageName& name) {
    return snapshot.probe(path).isFile() && (name.isInExtension() || shaderFileAt(snapshot, path)->isShader);
}

/// The files whose names differ from this one only in the word for their stage, which may be the same stage.
std::map<std::string, Stage> namesakesOf(Snapshot& snapshot, const std::string& path) {
    const std::optional<StageName> name = isDiskPath(path) ? splitAtStage(fileNameOf(path)) : std::nullopt;
    if (!name || name->stage == Stage::Compute || !isStageFile(snapshot, path, *name))
        return {};
    std::map<std::string, Stage> namesakes;
    for (const std::string_view word : stageExtensions()) {
        const Stage stage = *stageOfExtension(word);
        std::string other = joinPath(parentOf(path), name->with(word));
        if (other != path && (stage == name->stage || canShareAPipeline(name->stage, stage)) &&
            isStageFile(snapshot, other, *name))
            namesakes.emplace(std::move(other), stage);
    }
    return namesakes;
}

std::set<std::string> pathsOfOtherStages(Snapshot& snapshot, const Shader& shader) {
    std::set<std::string> paths = configuredPartners(snapshot, shader);
    for (const auto& [path, stage] : namesakesOf(snapshot, shader.id.path)) {
        if (stage != splitAtStage(fileNameOf(shader.id.path))->stage)
            paths.insert(path);
    }
    return paths;
}

std::optional<ShaderId> idToGoWith(Snapshot& snapshot, const Shader& shader, const std::string& path) {
    if (!snapshot.probe(path).isFile())
        return std::nullopt;
    const std::shared_ptr<const ShaderFile> file = shaderFileAt(snapshot, path);
    // Nothing says which of another file's variants goes with this one, unless they share a name.
    const ShaderId& id = file->variantNamed(shader.id.variant);
    return file->shaders.size() == 1 || id.variant == shader.id.variant ? std::optional(id) : std::nullopt;
}

bool sendsAllPayloads(const Reflection& sender, const Reflection& receiver) {
    return std::ranges::all_of(receiver.payloads, [&](const Payload& payload) {
        return !payload.isIncoming || payload.kind == PayloadKind::HitAttribute ||
               sendsMatch(sender, receiver, payload);
    });
}

bool fits(const Reflection& earlier, const Reflection& later) {
    if (isRayTracing(later.stage()))
        return sendsAllPayloads(earlier, later);
    return canFeed(earlier.stage(), later.stage()) && linkFaults(later, earlier).empty();
}

/// Tells whether two stages of one name that do not fit each other were ever meant to. A folder says no when it has a
/// stray, which is a stage that lacks its other half, and the stray fits one of the two.
class Strays {
public:
    Strays(Snapshot& snapshot, const Shader& shader) : snapshot_(snapshot), shader_(shader) {}

    bool explain(const Reflection& earlier, const Reflection& later) {
        if (!strays_)
            find();
        return std::ranges::any_of(*strays_, [&](const ShaderPtr& shader) {
            const Reflection stray = reflect(*shader->unit);
            if (isRayTracing(later.stage()))
                return fits(stray, later);
            return (stray.isComplete && fits(stray, later)) ||
                   (takesAllOutputs(stray, earlier) && fits(earlier, stray));
        });
    }

private:
    /// A stage that reads one coordinate fits nearly anything, which shows nothing.
    static bool takesAllOutputs(const Reflection& later, const Reflection& earlier) {
        return later.isComplete && !later.inputs.empty() && later.inputs.size() == earlier.outputs.size();
    }

    void find() {
        const std::shared_ptr<const std::vector<std::string>> paths = filesBeside(snapshot_, shader_.id.path);
        std::map<std::pair<std::string_view, std::string_view>, std::map<Stage, const std::string*>> stems;
        for (const std::string& path : *paths) {
            if (const std::optional<StageName> name = splitAtStage(fileNameOf(path)))
                stems[{name->before, name->after}][name->stage] = &path;
        }
        const Stage own = shader_.unit->target().stage;
        strays_.emplace();
        for (const auto& [stem, files] : stems) {
            const bool isWhole = isRayTracing(own) ? files.contains(Stage::RayGeneration) && files.size() > 1
                                                   : files.contains(Stage::Fragment) &&
                                                         (files.contains(Stage::Vertex) || files.contains(Stage::Mesh));
            for (const auto& [stage, path] : files) {
                if (isWhole || (stage != own && !canShareAPipeline(stage, own)) || *path == shader_.id.path ||
                    strays_->size() == comparedNeighbours)
                    continue;
                if (ShaderPtr stray = shaderToGoWith(snapshot_, shader_, *path); stray && stray->unit->entryPoint())
                    strays_->push_back(std::move(stray));
            }
        }
    }

    Snapshot& snapshot_;
    const Shader& shader_;
    std::optional<std::vector<ShaderPtr>> strays_;
};

/// A geometry shader that fits neither of two stages that fit each other is not meant to stand between them.
bool hasIdleGeometryStage(const std::vector<Reflection>& stages) {
    const auto find = [&](Stage stage) { return std::ranges::find(stages, stage, &Reflection::stage); };
    const auto vertex = find(Stage::Vertex);
    const auto geometry = find(Stage::Geometry);
    const auto fragment = find(Stage::Fragment);
    return stages.size() == 3 && vertex != stages.end() && geometry != stages.end() && fragment != stages.end() &&
           !fits(*vertex, *geometry) && !fits(*geometry, *fragment) && fits(*vertex, *fragment);
}

/// Some projects name their middle stages with words that tell no compiler anything.
bool hasUnrecognizedStage(Snapshot& snapshot, const std::string& path) {
    constexpr auto words =
        std::to_array<std::string_view>({"eval", "es", "te", "tev", "tesh", "tess", "ds", "domain", "geo"});
    const StageName name = *splitAtStage(fileNameOf(path));
    return std::ranges::any_of(words, [&](std::string_view word) {
        return snapshot.probe(joinPath(parentOf(path), name.with(word))).isFile();
    });
}

/// Whether the folder shows that the stages of one name need not run together.
bool haveOtherPartners(Snapshot& snapshot, const Shader& shader, const std::vector<ShaderPtr>& namesakes) {
    std::vector<Reflection> stages = reflect(unitsOf(namesakes));
    stages.push_back(reflect(*shader.unit));
    Strays strays(snapshot, shader);
    return hasIdleGeometryStage(stages) || std::ranges::any_of(stages, [&](const Reflection& later) {
               if (isRayTracing(later.stage()))
                   return std::ranges::none_of(stages, [&](const Reflection& sender) { return fits(sender, later); }) &&
                          strays.explain(later, later);
               return std::ranges::any_of(stagesBefore(later, stages), [&](const Reflection* earlier) {
                   return !fits(*earlier, later) &&
                          (hasUnrecognizedStage(snapshot, shader.id.path) || strays.explain(*earlier, later));
               });
           });
}

/// Whether names leave open which files go together: two are of one stage, as `a.vert` and `a.vs` are, or a middle
/// stage is not among `stages`, so that those around it would seem to be neighbours.
bool areNamesAmbiguous(Snapshot& snapshot, const Shader& shader, const std::vector<ShaderPtr>& stages) {
    std::set<Stage> seen{splitAtStage(fileNameOf(shader.id.path))->stage};
    return std::ranges::any_of(namesakesOf(snapshot, shader.id.path), [&](const auto& namesake) {
        const Stage stage = namesake.second;
        const auto isIt = [&](const ShaderPtr& found) { return found->id.path == namesake.first; };
        return !seen.insert(stage).second || (isMiddleStage(stage) && std::ranges::none_of(stages, isIt));
    });
}

/// The files that host code loads with this one. A list is passed over if a middle stage that is named after one of
/// its files is not in it, since the host may add that in some other way.
std::set<std::string> loadedPartners(Snapshot& snapshot, const Shader& shader) {
    const Stage stage = shader.unit->target().stage;
    std::set<std::string> partners;
    if (stage == Stage::Compute || isRayTracing(stage))
        return partners;
    for (const std::vector<std::string>& paths : pipelinesLoadedWith(snapshot, shader.id.path)) {
        const auto isLeftOut = [&](const auto& namesake) {
            return isMiddleStage(namesake.second) && std::ranges::count(paths, namesake.first) == 0;
        };
        const auto lacksMiddleStage = [&](const std::string& path) {
            return !splitAtStage(fileNameOf(path)) || hasUnrecognizedStage(snapshot, path) ||
                   std::ranges::any_of(namesakesOf(snapshot, path), isLeftOut);
        };
        if (std::ranges::none_of(paths, lacksMiddleStage))
            partners.insert(paths.begin(), paths.end());
    }
    partners.erase(shader.id.path);
    return partners;
}

std::vector<ShaderId> idsInOwnFile(const Shader& shader) {
    std::vector<ShaderId> ids;
    const Section& own = shader.section();
    for (const Section& section : shader.contents->sections) {
        if (std::ranges::find_first_of(own.pipelines, section.pipelines) != own.pipelines.end() &&
            canShareAPipeline(*own.options.stage, *section.options.stage))
            ids.emplace_back(shader.id).section = static_cast<std::size_t>(&section - shader.contents->sections.data());
    }
    return ids;
}

std::vector<ShaderId> idsWith(Snapshot& snapshot, const Shader& shader, const std::set<std::string>& paths) {
    std::vector<ShaderId> ids = idsInOwnFile(shader);
    for (const std::string& path : paths) {
        if (std::optional<ShaderId> id = idToGoWith(snapshot, shader, path))
            ids.push_back(std::move(*id));
    }
    return ids;
}

/// Only those that have a unit.
std::vector<ShaderPtr> analyseAll(Snapshot& snapshot, const std::vector<ShaderId>& ids) {
    std::vector<ShaderPtr> shaders;
    for (const ShaderId& id : ids) {
        if (ShaderPtr shader = analyseShader(snapshot, id); shader->unit)
            shaders.push_back(std::move(shader));
    }
    return shaders;
}

std::vector<ShaderPtr> findOtherStages(Snapshot& snapshot, const Shader& shader) {
    const std::set<std::string> configured = configuredPartners(snapshot, shader);
    const std::set<std::string> loaded =
        configured.empty() ? loadedPartners(snapshot, shader) : std::set<std::string>();
    std::set<std::string> paths = pathsOfOtherStages(snapshot, shader);
    paths.insert(loaded.begin(), loaded.end());
    std::vector<ShaderPtr> stages = analyseAll(snapshot, idsWith(snapshot, shader, paths));
    // What an engine supplies may declare anything.
    if (!shader.section().gaps.empty() ||
        std::ranges::any_of(stages, [](const ShaderPtr& stage) { return !stage->section().gaps.empty(); }))
        return {};

    // Settings count for more than host code, and host code for more than names.
    const auto isInferred = [&](const ShaderPtr& stage) {
        return stage->id.path != shader.id.path && !configured.contains(stage->id.path);
    };
    const auto isNamesake = [&](const ShaderPtr& stage) {
        return isInferred(stage) && !loaded.contains(stage->id.path);
    };
    std::erase_if(stages, [&](const ShaderPtr& stage) {
        return (isInferred(stage) && (!configured.empty() || !configuredPartners(snapshot, *stage).empty())) ||
               (isNamesake(stage) && !loaded.empty() && !loadedPartners(snapshot, *stage).empty());
    });
    if (std::ranges::any_of(stages, isNamesake) &&
        (areNamesAmbiguous(snapshot, shader, stages) || haveOtherPartners(snapshot, shader, stages)))
        std::erase_if(stages, isNamesake);
    return stages;
}

} // namespace

std::vector<ShaderId> idsOfOtherStages(Snapshot& snapshot, const Shader& shader) {
    return idsWith(snapshot, shader, pathsOfOtherStages(snapshot, shader));
}

std::vector<ShaderPtr> everyOtherStageOf(Snapshot& snapshot, const Shader& shader) {
    std::set<std::string> paths = pathsOfOtherStages(snapshot, shader);
    paths.merge(loadedPartners(snapshot, shader));
    std::vector<ShaderPtr> stages = analyseAll(snapshot, idsWith(snapshot, shader, paths));
    for (const std::string& path : paths) {
        if (!snapshot.read(path).file)
            continue;
        const std::shared_ptr<const ShaderFile> file = shaderFileAt(snapshot, path);
        for (const ShaderId& id : file->shaders) {
            const bool isKnown = std::ranges::any_of(stages, [&](const ShaderPtr& known) { return known->id == id; });
            if (ShaderPtr stage = isKnown ? nullptr : analyseShader(snapshot, id); stage && stage->unit)
                stages.push_back(std::move(stage));
        }
    }
    return stages;
}

std::vector<ShaderPtr> otherStagesOf(Snapshot& snapshot, const Shader& shader) {
    return *keptStagesOf(snapshot, shader);
}

std::shared_ptr<const std::vector<ShaderPtr>> keptStagesOf(Snapshot& snapshot, const Shader& shader) {
    const auto find = [&](Snapshot& tracked) {
        // The result depends on the shader's text, and `shader` may be of an earlier moment.
        const ShaderPtr current = analyseShader(tracked, shader.id);
        return current->unit ? findOtherStages(tracked, *current) : std::vector<ShaderPtr>();
    };
    const std::string key = shader.id.key();
    auto stages = snapshot.remember<std::vector<ShaderPtr>>(key, find, Snapshot::Keep::WhileInUse);
    // An edit drops the rules' last result. Hovers still need the stages, and the next run need not analyse them again.
    snapshot.keepWhileOpen(shader.id.path, key, stages);
    return stages;
}

std::vector<ShaderPtr> otherStagesAtHand(Snapshot snapshot, const Shader& shader) {
    const auto kept = snapshot.earlier<std::vector<ShaderPtr>>(shader.id.key());
    return kept ? *kept : analyseAll(snapshot, idsInOwnFile(shader));
}

ShaderPtr shaderToGoWith(Snapshot& snapshot, const Shader& shader, const std::string& path) {
    const std::optional<ShaderId> id = idToGoWith(snapshot, shader, path);
    const ShaderPtr other = id ? analyseShader(snapshot, *id) : nullptr;
    return other && other->unit && other->contents->sections.size() == 1 ? other : nullptr;
}

std::vector<const Unit*> unitsOf(const std::vector<ShaderPtr>& shaders) {
    std::vector<const Unit*> units;
    std::ranges::transform(shaders, std::back_inserter(units), [](const ShaderPtr& s) { return s->unit.get(); });
    return units;
}

} // namespace glslayout

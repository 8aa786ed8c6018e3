#include "server/project/shaders.hpp"

#include "analysis/dialects/dialect.hpp"
#include "analysis/dialects/embedded_shaders.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "analysis/unit/inference.hpp"
#include "server/project/build_folders.hpp"
#include "server/project/host_mentions.hpp"
#include "server/project/include_search.hpp"
#include "server/project/paths.hpp"
#include "server/project/pipelines.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// `named` is as for `commandsFor`.
std::vector<Variant> commandsAnywhere(Snapshot& snapshot, const std::string& path, const std::string& named) {
    std::vector<Variant> commands = commandsFor(snapshot, path, named);
    for (const std::string& folder : named.empty() ? buildFoldersAround(snapshot, path) : std::vector<std::string>()) {
        if (commands.empty())
            commands = commandsFor(snapshot, path, folder);
    }
    return commands.empty() ? macroCommandsFor(snapshot, path) : commands;
}

/// All that says how one file is compiled.
class FileSettings {
public:
    FileSettings(Snapshot& snapshot, const std::string& path)
        : configuration(configurationOf(snapshot, parentOf(path))), path_(path), project_(*configuration.good),
          user_(snapshot.settings().configurationOf(path)),
          variants_((user_.variantsOf(path).empty() ? project_ : user_).variantsOf(path)),
          commands_(
              commandsAnywhere(snapshot, path, (user_.compileCommands.empty() ? project_ : user_).compileCommands)) {}

    const LoadedConfiguration configuration;

    /// Those that are configured, or else one for each of the build's commands if it has several.
    std::vector<std::string> variantNames() const {
        std::vector<std::string> names;
        if (!variants_.empty() || commands_.size() > 1)
            std::ranges::transform(variants_.empty() ? commands_ : variants_, std::back_inserter(names),
                                   &Variant::name);
        return names;
    }

    /// From the weakest source to the strongest: the build's command, `glslayout.json`, the variant, the user.
    OptionLayer optionsOf(const ShaderId& id) const {
        const auto chosen = [&](const std::vector<Variant>& choices) {
            const auto found = std::ranges::find(choices, id.variant, &Variant::name);
            return found != choices.end() ? found->settings
                   : choices.empty()      ? OptionLayer()
                                          : choices.front().settings;
        };
        OptionLayer layer = chosen(commands_);
        project_.applyTo(path_, layer);
        layer.apply(chosen(variants_));
        user_.applyTo(path_, layer);
        layer.apply({.options = {.stage = id.stage, .env = id.env}});
        for (const std::string& name : id.switches)
            layer.define(name + "=1");
        return layer;
    }

private:
    const std::string& path_;
    const Configuration& project_;
    const Configuration& user_;
    const std::vector<Variant>& variants_;
    std::vector<Variant> commands_;
};

std::shared_ptr<const Contents> contentsOf(Snapshot& snapshot, const std::string& path) {
    const auto compute = [&](Snapshot& tracked) {
        return readContents(tracked, tracked.read(path).file, FileSettings(tracked, path).optionsOf({}));
    };
    return snapshot.remember<Contents>(path, compute, Snapshot::Keep::WhileInUse);
}

/// Whether the file's name, its markers or its dialect give it a stage.
bool hasStage(const SourceFile& file, const Section& first, bool hasVersion) {
    const EngineDialect* dialect = first.dialect;
    if (!dialect)
        return stageOfFileName(file.name()).has_value();
    if (!hasVersion && (dialect->needsVersion || dialect->hasSectionsInIncludes))
        return false;
    return stageOfFileName(file.name()) || dialect->stage || (!first.name.empty() && !dialect->signs.hasStageMacros);
}

ShaderFile classify(const SourceFile& file, const Contents& contents) {
    const bool hasVersion = !file.versionDirectives().empty();
    const bool isStage = hasStage(file, contents.sections.front(), hasVersion);
    const bool isShader =
        contents.isHostCode || (hasVersion && isStage) || ((hasVersion || isStage) && countMains(file) > 0);
    return {.isShader = isShader && contents.otherLanguage.empty(),
            .standsAlone = isShader && contents.otherLanguage.empty() && (hasVersion || contents.isHostCode),
            .otherLanguage = contents.otherLanguage,
            .isHostCode = contents.isHostCode};
}

ShaderFile readShaderFile(Snapshot& snapshot, const std::string& path) {
    ShaderFile result;
    std::size_t sectionCount = 1;
    if (const SourcePtr file = snapshot.read(path).file) {
        const std::shared_ptr<const Contents> contents = contentsOf(snapshot, path);
        result = classify(*file, *contents);
        sectionCount = contents->sections.size();
    }
    std::vector<std::string> variants = FileSettings(snapshot, path).variantNames();
    variants.resize(std::max<std::size_t>(variants.size(), 1));
    const UserChoice choice = snapshot.settings().choiceFor(path);
    for (std::size_t section = 0; section < sectionCount; ++section) {
        for (const std::string& variant : variants)
            result.shaders.push_back({path, variant, choice.stage, choice.env, section});
    }
    return result;
}

/// Takes in the files of limits, and gives up the layouts if the command has a flag that we cannot follow.
void completeFlags(Snapshot& snapshot, OptionLayer& layer) {
    std::string limits;
    for (const std::string& path : layer.limitFiles) {
        if (const SourcePtr file = snapshot.read(path).file)
            append(limits, "{}\n", file->text());
        else
            layer.unknownFlags.emplace_back(fileNameOf(path));
    }
    layer.options.flags.limits.insert(0, limits);
    for (const std::string& flag : layer.unknownFlags) {
        if (std::ranges::count(layer.ignoredFlags, flag) == 0)
            layer.options.layoutDoubt = format(
                "the build's command has `{}`, whose effect is not known; if it has none, list it in `ignoredFlags`",
                flag);
    }
}

/// `env` stands in for one that the settings give.
Shader analyseByItself(Snapshot& snapshot, const ShaderId& id, const OtherReaders& others,
                       const std::optional<Inferred<TargetEnv>>& env = {}) {
    FileLookup lookup = snapshot.read(id.path);
    if (!lookup.file)
        return {.id = id, .failure = std::move(lookup.failure)};
    const FileSettings settings(snapshot, id.path);
    const OptionLayer given = settings.optionsOf(id);
    Shader shader{.id = id,
                  .configuration = settings.configuration,
                  .variants = settings.variantNames(),
                  .includeDirectories = given.includeDirectories,
                  .contents = contentsOf(snapshot, id.path)};
    const Contents& contents = *shader.contents;
    if (!contents.otherLanguage.empty() || !contents.failure.empty())
        return {.id = id,
                .failure = contents.failure.empty() ? format("it is {}", contents.otherLanguage) : contents.failure};

    const Section& section = shader.section();
    OptionLayer layer{section.options};
    layer.apply(given);
    // One stage cannot be meant for all of several sections.
    if (contents.sections.size() > 1)
        std::tie(layer.options.stage, layer.options.stageReason) =
            std::tie(section.options.stage, section.options.stageReason);
    completeFlags(snapshot, layer);
    if (env)
        layer.apply({.options = {.env = env->value, .envReason = env->reason}});
    IncludeSearch search(snapshot, id.path, layer.includeDirectories, layer.options.flags.compiler);
    SectionIncludes includes(section, search);
    shader.unit = analyse(section.file, std::move(layer.options), includes, others, snapshot.takeOffered(id.key()));
    shader.inferredIncludeDirectories = std::move(search.inferredDirectories);
    return shader;
}

/// The target that another stage's own code or settings give it, if one has any.
std::optional<Inferred<TargetEnv>> envOfOtherStages(Snapshot& snapshot, const Shader& shader) {
    using Evidence = std::optional<TargetEnv>;
    for (const ShaderId& id : idsOfOtherStages(snapshot, shader)) {
        const Evidence env = *snapshot.remember<Evidence>(id.key(), [&](Snapshot& tracked) {
            const UnitPtr unit = analyseByItself(tracked, id, {}).unit;
            return unit && !unit->isEnvAssumed ? Evidence(unit->target().env) : std::nullopt;
        });
        const std::string_view name = id.path == shader.id.path
                                          ? std::string_view(shader.contents->sections[id.section].name)
                                          : fileNameOf(id.path);
        if (env)
            return Inferred<TargetEnv>{*env, format("`{}` has that target", name)};
    }
    return std::nullopt;
}

Shader analyseAfresh(Snapshot& snapshot, const ShaderId& id, const OtherReaders& others) {
    Shader shader = analyseByItself(snapshot, id, others);
    if (!shader.unit || !shader.unit->isEnvAssumed)
        return shader;
    // A Vulkan stage confirms the assumption. Its version of Vulkan may be lower than this stage needs.
    const std::optional<Inferred<TargetEnv>> env = envOfOtherStages(snapshot, shader);
    return env && !isVulkan(env->value) ? analyseByItself(snapshot, id, others, env) : shader;
}

} // namespace

std::string ShaderId::key() const {
    std::string text = format("{}\n{}\n{}\n{}\n{}\n{}\n{}", path, section, variant, stage ? nameOf(*stage) : "",
                              env ? nameOf(*env) : "", soughtHeader, leftOutAt);
    for (const std::string& name : switches)
        append(text, "\n{}", name);
    return text;
}

const ShaderId& ShaderFile::variantNamed(std::string_view name) const {
    const auto found = std::ranges::find(shaders, name, &ShaderId::variant);
    return found == shaders.end() ? shaders.front() : *found;
}

std::shared_ptr<const ShaderFile> shaderFileAt(Snapshot& snapshot, const std::string& path) {
    return snapshot.remember<ShaderFile>(path, [&](Snapshot& tracked) { return readShaderFile(tracked, path); });
}

bool holdsGlsl(Snapshot& snapshot, const std::string& path) {
    if (isGlslName(path))
        return shaderFileAt(snapshot, path)->otherLanguage.empty();
    // A project has many host files, so each is only searched as bytes first.
    return stringSyntaxOf(extensionOf(path)) && snapshot.probe(path).size <= limits::fileBytes &&
           mayHoldShader(snapshot.files().bytesOf(path).value_or("")) && shaderFileAt(snapshot, path)->isHostCode;
}

std::vector<std::string> Shader::inferredDefines() const {
    std::vector<std::string> names = unit->inferredDefines;
    names.insert(names.end(), id.switches.begin(), id.switches.end());
    return names;
}

ShaderPtr analyseShader(Snapshot& snapshot, const ShaderId& id, const OtherReaders& others) {
    const auto compute = [&](Snapshot& tracked) { return analyseAfresh(tracked, id, others); };
    if (others != OtherReaders())
        return std::make_shared<const Shader>(compute(snapshot));
    return snapshot.remember<Shader>(id.key(), compute, Snapshot::Keep::WhileInUse);
}

} // namespace glslayout

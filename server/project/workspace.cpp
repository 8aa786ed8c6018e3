// Settings and includes: from a path to a unit.

#include "server/project/workspace.hpp"

#include "server/project/paths.hpp"

#include <algorithm>

namespace glslayout {

/// Looks beside the includer, in the include directories, and then for the nearest file of that name anywhere.
class Workspace::Resolver final : public IncludeResolver {
public:
    Resolver(Workspace& workspace, const std::string& shader, const OptionLayer& settings, Analysis& analysis)
        : workspace_(workspace), shader_(shader), settings_(settings), analysis_(analysis) {}

    FileLookup resolve(const SourceFile& includer, std::string_view given, bool isAngled) override {
        std::string name(given);
        std::ranges::replace(name, '\\', '/');
        const auto reached = reachedAs_.find(includer.path());
        const std::string& from = reached != reachedAs_.end() ? reached->second : shader_;
        // Headers that are included many times over are looked for once.
        const auto [known, isNew] = resolved_.try_emplace({std::string(parentOf(from)), name, isAngled});
        if (isNew)
            known->second = search(from, name, isAngled);
        return known->second;
    }

private:
    FileLookup search(const std::string& from, const std::string& name, bool isAngled) {
        const FileStamps& stamps = analysis_.dependencies.files;
        std::vector<std::string> folders = settings_.includeDirectories;
        // A compiler would not look beside the includer for `<name>`, but that is the best guess once the rest fail.
        folders.insert(isAngled ? folders.end() : folders.begin(), std::string(parentOf(from)));
        FileLookup missing{.failure = "no such file"};
        for (const std::string& folder : folders) {
            FileLookup lookup = read(normalizePath(name, folder));
            if (lookup.file || stamps.back().second.isFile())
                return lookup;
            if (stamps.back().second.kind != FileStamp::Kind::Missing)
                missing = std::move(lookup);
        }

        std::vector<std::string> candidates;
        for (const IndexPtr& index : workspace_.indexesFor(shader_, analysis_.dependencies))
            std::ranges::move(index->filesNamed(name), std::back_inserter(candidates));
        std::erase(candidates, from);
        if (candidates.empty())
            return missing;
        const std::string nearest = std::ranges::min(candidates, {}, [&](const std::string& path) {
            return std::pair(distanceBetween(from, path), std::string_view(path));
        });
        noteInferred(nearest, name);
        return read(nearest);
    }

    FileLookup read(const std::string& path) {
        FileLookup lookup = workspace_.files.read(path, analysis_.dependencies.files);
        if (lookup.file)
            reachedAs_.emplace(lookup.file->path(), path);
        return lookup;
    }

    void noteInferred(std::string_view path, std::string_view name) {
        std::vector<std::string>& inferred = analysis_.inferredIncludeDirectories;
        const std::string_view folder = parentOf(
            comparablePath(path).ends_with(comparablePath(name)) ? path.substr(0, path.size() - name.size()) : path);
        if (std::ranges::find(inferred, folder) == inferred.end())
            inferred.emplace_back(folder);
    }

    Workspace& workspace_;
    const std::string& shader_;
    const OptionLayer& settings_;
    Analysis& analysis_;
    std::map<std::tuple<std::string, std::string, bool>, FileLookup> resolved_;
    /// By an included file's path, the one that led to it. A compiler looks beside a link, not beside its target.
    std::map<std::string, std::string> reachedAs_;
};

void Workspace::setUserSettings(std::vector<Configuration> settings) {
    const std::scoped_lock lock(mutex_);
    userSettings_.clear();
    for (Configuration& configuration : settings)
        userSettings_.push_back(std::make_shared<const Configuration>(std::move(configuration)));
    ++settingsVersion_;
}

std::shared_ptr<const Configuration> Workspace::userSettingsOf(std::string_view path) {
    const std::scoped_lock lock(mutex_);
    if (userSettings_.empty())
        return std::make_shared<const Configuration>();
    return std::ranges::max(userSettings_, {}, [&](const auto& settings) {
        return isBelow(path, settings->folder) ? settings->folder.size() : 0;
    });
}

LoadedConfiguration Workspace::configurationOf(std::string_view folder, FileStamps& stamps) {
    return options_.configurationPath.empty() ? projectFiles.nearestConfiguration(folder, stamps)
                                              : projectFiles.configurationAt(options_.configurationPath, stamps);
}

/// From the weakest source to the strongest: the build's command, `glslayout.json`, the variant, the user.
OptionLayer Workspace::settingsOf(const std::string& path, const UserChoice& selection, Analysis& analysis) {
    FileStamps& stamps = analysis.dependencies.files;
    analysis.configuration = configurationOf(parentOf(path), stamps);
    const Configuration& project = *analysis.configuration.good;
    const std::shared_ptr<const Configuration> user = userSettingsOf(path);

    std::vector<Variant> commands;
    if (const std::string& named = user->compileCommands.empty() ? project.compileCommands : user->compileCommands;
        !named.empty()) {
        commands = projectFiles.commandsFor(path, named, stamps);
    } else if (const std::string root = rootOf(path); !root.empty()) {
        commands = projectFiles.commandsFor(path, joinPath(root, "compile_commands.json"), stamps);
        if (commands.empty())
            commands = projectFiles.commandsFor(path, joinPath(root, "build/compile_commands.json"), stamps);
    }

    const std::vector<Variant>& variants = (user->variantsOf(path).empty() ? project : *user).variantsOf(path);
    const auto chosen = [&](const std::vector<Variant>& choices) {
        const auto found = std::ranges::find(choices, selection.variant, &Variant::name);
        return found != choices.end() ? *found : choices.empty() ? Variant{} : choices.front();
    };
    if (const std::vector<Variant>& choices = variants.empty() ? commands : variants;
        !variants.empty() || commands.size() > 1) {
        analysis.variant = chosen(choices).name;
        std::ranges::transform(choices, std::back_inserter(analysis.variants), &Variant::name);
    }

    OptionLayer settings = chosen(commands).settings;
    project.applyTo(path, settings);
    settings.apply(chosen(variants).settings);
    user->applyTo(path, settings);
    settings.apply({.options = {.stage = selection.stage, .env = selection.env}});
    for (const std::string& name : selection.switches)
        settings.define(name);
    return settings;
}

Analysis Workspace::startAnalysis() {
    const std::scoped_lock lock(mutex_);
    return {.dependencies = {.settingsVersion = settingsVersion_}};
}

Analysis Workspace::analyseConfiguration(const std::string& path) {
    Analysis analysis = startAnalysis();
    analysis.configuration = projectFiles.configurationAt(path, analysis.dependencies.files);
    return analysis;
}

Analysis Workspace::analyseAlone(const std::string& path, const UserChoice& selection) {
    Analysis analysis = startAnalysis();
    FileLookup lookup = files.read(path, analysis.dependencies.files);
    analysis.failure = std::move(lookup.failure);
    if (!lookup.file)
        return analysis;
    const OptionLayer settings = settingsOf(path, selection, analysis);
    Resolver resolver(*this, path, settings, analysis);
    analysis.unit = glslayout::analyse(lookup.file, settings.options, resolver);
    analysis.file = &analysis.unit->stream.root();
    return analysis;
}

bool Workspace::isCurrent(const Dependencies& dependencies) {
    {
        const std::scoped_lock lock(mutex_);
        if (dependencies.settingsVersion != settingsVersion_)
            return false;
    }
    return files.areCurrent(dependencies.files) && std::ranges::all_of(dependencies.indexes, [&](const auto& asked) {
               return indexerOf(asked.first)->index({}) == asked.second;
           });
}

} // namespace glslayout

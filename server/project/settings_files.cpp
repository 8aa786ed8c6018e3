#include "server/project/settings_files.hpp"

#include "server/project/build_files.hpp"
#include "server/project/compile_commands.hpp"
#include "server/project/paths.hpp"
#include "server/project/project.hpp"

namespace glslayout {
namespace {

LoadedConfiguration load(Snapshot& snapshot, const std::string& path) {
    LoadedConfiguration loaded{path};
    if (const auto earlier = snapshot.earlier<LoadedConfiguration>(path))
        loaded.good = loaded.fallback = earlier->fallback;

    FileLookup lookup = snapshot.read(path);
    // Its paths are relative to this folder, even if it is a link to a file that is open.
    if (lookup.file && lookup.file->path() != path)
        lookup.file = std::make_shared<const SourceFile>(path, lookup.file->text());
    ConfigurationResult result =
        lookup.file ? readConfiguration(lookup.file)
                    : ConfigurationFault{std::make_shared<const SourceFile>(path, ""), {}, lookup.failure};
    if (auto* fault = std::get_if<ConfigurationFault>(&result)) {
        loaded.fault = std::move(*fault);
        return loaded;
    }
    loaded.good = std::make_shared<const Configuration>(std::get<Configuration>(std::move(result)));
    if (!lookup.file->text().empty())
        loaded.fallback = loaded.good;
    return loaded;
}

/// CMake writes this file last, each time that it generates Makefiles.
constexpr std::string_view makefileStamp = "CMakeFiles/Makefile.cmake";

/// `path` is a `compile_commands.json`, a Ninja file or CMake's `makefileStamp`. What that leads to is written with it,
/// and may be hundreds of files, so only `path` is watched. All may be far larger than a source file may.
CompileCommands readShaderCommands(const FileSource& files, const std::string& path) {
    const auto read = [&](const std::string& file) { return files.bytesOf(file).value_or(""); };
    if (path.ends_with(".ninja"))
        return readNinjaCommands(path, read);
    if (path.ends_with(makefileStamp))
        return readMakefileCommands(std::string(parentOf(parentOf(path))), read);
    return readCompileCommands(read(path), std::string(parentOf(path)));
}

HostCommands readHostCommandsAt(const FileSource& files, const std::string& path) {
    const bool isJson = !path.ends_with(".ninja") && !path.ends_with(makefileStamp);
    return isJson ? readHostCommands(files.bytesOf(path).value_or(""), std::string(parentOf(path))) : HostCommands();
}

/// The files that may hold a file's commands. `named` is one of them, or a folder of them.
std::vector<std::string> buildFilesFor(Snapshot& snapshot, const std::string& file, const std::string& named) {
    std::vector<std::string> places{named};
    if (const std::string root = named.empty() ? snapshot.rootOf(file) : ""; !root.empty()) {
        places = {root};
        // Where CMake's and Meson's manuals, CLion and Visual Studio put a build.
        for (const std::string_view name : {"build", "builddir", "cmake-build-debug", "out/build/x64-Debug"})
            places.push_back(joinPath(root, name));
    }
    std::vector<std::string> paths;
    for (const std::string& place : places) {
        const FileStamp stamp = place.empty() ? FileStamp() : snapshot.probe(place);
        if (stamp.isFile())
            paths.push_back(place);
        for (const std::string_view name :
             {std::string_view("compile_commands.json"), {"build.ninja"}, makefileStamp}) {
            if (stamp.kind == FileStamp::Kind::Folder)
                paths.push_back(joinPath(place, name));
        }
    }
    return paths;
}

/// What `read` makes of the first of those that has a command for `file`, or else an empty value.
template <typename Commands>
typename Commands::mapped_type commandOf(Snapshot& snapshot, const std::string& file, const std::string& named,
                                         Commands (*read)(const FileSource&, const std::string&)) {
    for (const std::string& path : buildFilesFor(snapshot, file, named)) {
        if (!snapshot.probe(path).isFile())
            continue;
        const auto commands = snapshot.remember<Commands>(path, [&](Snapshot& tracked) {
            tracked.probe(path);
            return read(tracked.files(), path);
        });
        if (const auto found = commands->find(file); found != commands->end())
            return found->second;
    }
    return {};
}

} // namespace

LoadedConfiguration configurationAt(Snapshot& snapshot, const std::string& path) {
    return *snapshot.remember<LoadedConfiguration>(path, [&](Snapshot& tracked) { return load(tracked, path); });
}

LoadedConfiguration configurationOf(Snapshot& snapshot, std::string_view folder) {
    if (const std::string& named = snapshot.options().configurationPath; !named.empty())
        return configurationAt(snapshot, named);
    for (; isDiskPath(folder); folder = parentOf(folder)) {
        if (const std::string path = joinPath(folder, configurationName); snapshot.probe(path).isFile())
            return configurationAt(snapshot, path);
    }
    return {};
}

std::vector<Variant> commandsFor(Snapshot& snapshot, const std::string& shader, const std::string& named) {
    return commandOf(snapshot, shader, named, readShaderCommands);
}

std::shared_ptr<const std::vector<std::string>> hostFlagsFor(Snapshot& snapshot, const std::string& source) {
    std::string named = snapshot.settings().configurationOf(source).compileCommands;
    if (named.empty())
        named = configurationOf(snapshot, parentOf(source)).good->compileCommands;
    return commandOf(snapshot, source, named, readHostCommandsAt);
}

/// A path is judged by the `glslayout.json` nearest to it, which may lie below `folder`.
PathFilter exclusionsBelow(const Snapshot& snapshot, const std::string& folder) {
    const auto moment = std::make_shared<const Snapshot>(snapshot.fork());
    return
        [moment, &user = moment->fork().settings().configurationOf(joinPath(folder, "*")), lastFolder = std::string(),
         project = std::shared_ptr<const Configuration>()](const std::string& path) mutable {
            if (lastFolder != parentOf(path)) {
                Snapshot unrecorded = moment->fork();
                lastFolder = parentOf(path);
                project = configurationOf(unrecorded, lastFolder).good;
            }
            return project->excludes(path) || user.excludes(path);
        };
}

bool isExcluded(Snapshot& snapshot, const std::string& path) {
    if (snapshot.settings().configurationOf(path).excludes(path))
        return true;
    // A `glslayout.json` in an excluded folder does not bring that folder back.
    const std::string root = snapshot.rootOf(path);
    for (std::string below = path; !root.empty() && isBelow(below, root);) {
        const LoadedConfiguration nearest = configurationOf(snapshot, parentOf(below));
        if (nearest.good->excludes(path))
            return true;
        below = isBelow(below, parentOf(nearest.path)) ? parentOf(nearest.path) : "";
    }
    return false;
}

} // namespace glslayout

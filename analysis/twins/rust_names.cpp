#include "analysis/twins/rust_names.hpp"

#include "analysis/support/text.hpp"
#include "analysis/twins/rust_libraries.hpp"

namespace glslayout {
namespace {

/// Re-exports that are followed for one name.
constexpr int mostSteps = 6;

/// Manifests often rename these crates.
std::string_view crateNamed(std::string_view name) {
    return name == "na" ? "nalgebra" : name == "uv" ? "ultraviolet" : name;
}

/// The folder that holds a file's `src`, or else the file.
std::string_view crateFolderOf(std::string_view path) {
    const std::size_t source = path.rfind("/src/");
    return path.substr(0, (source == std::string_view::npos ? path.rfind('/') : source) + 1);
}

/// Whether a folder on the way to a file, or the file itself, has the name of a module or crate.
bool liesIn(std::string_view path, std::string_view module) {
    bool isFound = false;
    forEachPart(path.substr(0, path.rfind('.')), '/', [&](std::string_view part) {
        isFound |= std::ranges::equal(part, module, [](char a, char b) { return (a == '-' ? '_' : a) == b; });
    });
    return isFound;
}

class Resolver {
public:
    explicit Resolver(const RustWorkspace& workspace) : workspace_(workspace) {}

    /// All that the path could mean.
    std::vector<RustMeaning> meanings;

    void resolve(const RustModule& module, std::size_t at, RustPath path, int steps) {
        if (steps > mostSteps)
            return;
        if (path.size() == 1 && addItems(module, module.itemsInScope(path[0], at)))
            return;
        bool isImported = false;
        for (const RustModule::Import& import : module.imports) {
            if (import.name != path[0])
                continue;
            isImported = true;
            RustPath full = import.path;
            full.insert(full.end(), path.begin() + 1, path.end());
            resolveFull(module, full, steps);
        }
        if (!isImported && path.size() > 1)
            resolveFull(module, path, steps);
        for (const RustModule::Import& import : module.imports) {
            if (!isImported && path.size() == 1 && import.name == "*") {
                RustPath full = import.path;
                full.push_back(path[0]);
                resolveFull(module, full, steps);
            }
        }
    }

private:
    void add(const RustMeaning& meaning) {
        if (std::ranges::count(meanings, meaning) == 0)
            meanings.push_back(meaning);
    }

    bool addItems(const RustModule& module, const std::vector<std::size_t>& items) {
        for (const std::size_t item : items)
            add({.module = &module, .item = item});
        return !items.empty();
    }

    /// A library counts anywhere in the path, since crates re-export one another.
    void resolveFull(const RustModule& from, const RustPath& path, int steps) {
        const std::string_view name = path.back();
        for (const std::string_view segment : path) {
            if (const std::string_view crate = crateNamed(segment); isKnownRustLibrary(crate)) {
                if (rustLibraryType(crate, name, rustPrimitive("f32")))
                    add({.library = crate, .name = name});
                return;
            }
        }
        for (const RustModule* module : workspace_.modulesDeclaring(name)) {
            if (!leadsTo(from, path, *module) || addItems(*module, module->itemsNamed(name)))
                continue;
            if (std::ranges::count(followed_, module) == 0) {
                followed_.push_back(module);
                resolve(*module, 0, {name}, steps + 1);
            }
        }
    }

    /// Whether every module that the path names lies on the way to the file, or in it.
    static bool leadsTo(const RustModule& from, const RustPath& path, const RustModule& module) {
        if (path.size() < 2)
            return false;
        return std::all_of(path.begin(), path.end() - 1, [&](std::string_view segment) {
            if (isOneOf(segment, {"crate", "self", "super"}))
                return crateFolderOf(module.path) == crateFolderOf(from.path);
            return liesIn(module.path, segment) || module.declaresModule(segment);
        });
    }

    const RustWorkspace& workspace_;
    std::vector<const RustModule*> followed_;
};

} // namespace

RustMeaning resolveRustPath(const RustWorkspace& workspace, const RustModule& module, std::size_t at, RustPath path) {
    Resolver resolver(workspace);
    resolver.resolve(module, at, std::move(path), 0);
    return resolver.meanings.size() == 1 ? resolver.meanings.front() : RustMeaning();
}

} // namespace glslayout

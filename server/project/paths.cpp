#include "server/project/paths.hpp"

#include "analysis/support/text.hpp"
#include "analysis/unit/inference.hpp"
#include "server/platform/native_path.hpp"

#include <array>

namespace glslayout {
namespace {

constexpr auto glslExtensions =
    std::to_array<std::string_view>({"glsl", "glslh", "glslinc", "glslv", "glslf", "glsli", "slang"});
constexpr auto hostHeaderExtensions = std::to_array<std::string_view>({"h", "hh", "hpp", "hxx", "inl", "inc"});
constexpr auto hostSourceExtensions =
    std::to_array<std::string_view>({"c", "cc", "cpp", "cxx", "cppm", "ixx", "m", "mm", "cu", "rs"});

bool isShaderExtension(std::string_view extension) {
    // These belong to C# and PostScript far more often.
    return stageOfExtension(extension) && !isOneOf(extension, {"cs", "ps"});
}

/// Keeps the set of pattern positions that the path so far can reach, so that no pattern takes exponential time.
bool matchesFromStart(std::string_view pattern, std::string_view path) {
    std::vector<bool> reached(pattern.size() + 1);
    reached[0] = true;
    for (std::size_t at = 0;; ++at) {
        const bool startsName = at == 0 || path[at - 1] == '/';
        for (std::size_t i = 0; i < pattern.size(); ++i) {
            if (reached[i] && pattern[i] == '*')
                reached[i + 1] = true;
            if (reached[i] && startsName && pattern.substr(i).starts_with("**/"))
                reached[i + 3] = true;
        }
        if (at == path.size() || (reached.back() && path[at] == '/'))
            return reached.back();
        std::vector<bool> next(reached.size());
        for (std::size_t i = 0; i < pattern.size(); ++i) {
            if (reached[i] && pattern[i] == '*')
                next[i] = next[i] || path[at] != '/' || pattern.substr(i).starts_with("**");
            else if (reached[i])
                next[i + 1] = pattern[i] == '?' ? path[at] != '/' : pattern[i] == path[at];
        }
        reached = std::move(next);
    }
}

} // namespace

std::string workingDirectory() {
    return normalizePath(portablePath(std::filesystem::current_path()), "");
}

bool isDiskPath(std::string_view path) {
    return path.starts_with('/') || (path.size() > 1 && path[1] == ':');
}

std::string_view parentOf(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    const bool isShare = path.starts_with("//") && std::ranges::count(path, '/') <= 3;
    if (slash == std::string_view::npos || path.size() == 1 || isShare)
        return {};
    return path.substr(0, std::max<std::size_t>(slash, 1));
}

std::string_view fileNameOf(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

std::string_view extensionOf(std::string_view path) {
    const std::string_view name = fileNameOf(path);
    const std::size_t dot = name.rfind('.');
    return dot == std::string_view::npos ? "" : name.substr(dot + 1);
}

std::string joinPath(std::string_view folder, std::string_view name) {
    return std::string(folder).append(folder.ends_with('/') ? "" : "/").append(name);
}

bool isBelow(std::string_view path, std::string_view folder) {
    return path.size() > folder.size() && path.starts_with(folder) && (folder == "/" || path[folder.size()] == '/');
}

std::string_view relativePath(std::string_view path, std::string_view folder) {
    return isBelow(path, folder) ? path.substr(folder.size() + (folder == "/" ? 0 : 1)) : path;
}

std::size_t stepsUp(std::string_view from, std::string_view to) {
    return static_cast<std::size_t>(std::count(std::ranges::mismatch(from, to).in1, from.end(), '/'));
}

void sortByDistance(std::vector<std::string>& paths, std::string_view from) {
    std::ranges::sort(paths, {},
                      [&](std::string_view to) { return std::tuple(stepsUp(from, to), stepsUp(to, from), to); });
}

bool matchesGlob(std::string_view glob, std::string_view path) {
    std::string pattern = comparablePath(glob);
    if (pattern.ends_with('/'))
        pattern.pop_back();
    if (pattern.starts_with("./"))
        pattern.erase(0, 2);
    else if (pattern.find('/') == std::string::npos)
        pattern.insert(0, "**/");
    return matchesFromStart(pattern, comparablePath(path));
}

bool isGlslName(std::string_view path) {
    const std::string_view extension = extensionOf(path);
    return std::ranges::count(glslExtensions, extension) > 0 || isShaderExtension(extension);
}

bool isHostHeaderName(std::string_view path) {
    return std::ranges::count(hostHeaderExtensions, extensionOf(path)) > 0;
}

bool isHostSourceName(std::string_view path) {
    return std::ranges::count(hostSourceExtensions, extensionOf(path)) > 0;
}

bool isHostFileName(std::string_view path) {
    return isHostHeaderName(path) || isHostSourceName(path);
}

bool isBuildFileName(std::string_view path) {
    return isOneOf(fileNameOf(path),
                   {"CMakeLists.txt", "CMakePresets.json", "Makefile", "makefile", "GNUmakefile", "meson.build",
                    "premake5.lua", "xmake.lua", "BUILD", "SConstruct", "Cargo.toml"}) ||
           isOneOf(extensionOf(path), {"cmake", "vcxproj", "props", "mk", "bazel", "gn", "pro"});
}

std::vector<std::string_view> sourceExtensions() {
    std::vector<std::string_view> extensions(glslExtensions.begin(), glslExtensions.end());
    std::ranges::copy_if(stageExtensions(), std::back_inserter(extensions), isShaderExtension);
    std::ranges::copy(hostHeaderExtensions, std::back_inserter(extensions));
    std::ranges::copy(hostSourceExtensions, std::back_inserter(extensions));
    return extensions;
}

} // namespace glslayout

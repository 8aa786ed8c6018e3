#include "server/platform/libclang.hpp"

#include "analysis/support/text.hpp"
#include "server/platform/executable_path.hpp"
#include "server/platform/native_path.hpp"
#include "server/platform/windows/win32.hpp"

#include <algorithm>
#include <vector>

namespace glslayout {
namespace {

namespace fs = std::filesystem;

std::string variable(const wchar_t* name) {
    return win32::textFrom([&](wchar_t* buffer, DWORD size) { return GetEnvironmentVariableW(name, buffer, size); });
}

/// In falling order of name, which puts a later release of Visual Studio first.
std::vector<fs::path> childrenOf(const fs::path& folder) {
    std::error_code ignored;
    std::vector<fs::path> children(fs::directory_iterator(folder, ignored), fs::directory_iterator());
    std::ranges::sort(children, std::greater());
    return children;
}

std::vector<fs::path> likelyFolders() {
    const fs::path programFiles = nativePath(variable(L"ProgramW6432"));
    std::vector<fs::path> folders{nativePath(variable(L"LIBCLANG_PATH")),
                                  nativePath(siblingExecutablePath("glslayout")).parent_path(),
                                  programFiles / "LLVM/bin"};
    for (const fs::path& release : childrenOf(programFiles / "Microsoft Visual Studio")) {
        for (const fs::path& edition : childrenOf(release))
            folders.push_back(edition / "VC/Tools/Llvm/x64/bin");
    }
    // It comes last, since other programs bring libclangs that are old or lack Clang's own headers.
    forEachPart(variable(L"PATH"), ';', [&](std::string_view folder) { folders.push_back(nativePath(folder)); });
    return folders;
}

/// A relative folder would lie in the workspace, whose files must never be run.
bool loadFrom(const fs::path& folder) {
    fs::path library = (folder / "libclang.dll").lexically_normal();
    const bool isAbsolute = library.is_absolute() || folder.native().starts_with(LR"(\\)");
    constexpr DWORD whereItsOwnLibrariesAre = LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_SYSTEM32;
    return isAbsolute && LoadLibraryExW(library.make_preferred().c_str(), nullptr, whereItsOwnLibrariesAre) != nullptr;
}

} // namespace

// The program asks for libclang.dll by name at its first call, and Windows then answers with the one that is loaded.
bool loadLibclang() {
    // A library for another processor is passed over, with no dialog.
    SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS);
    return std::ranges::any_of(likelyFolders(), loadFrom);
}

std::string_view howToGetLibclang() {
    return "install LLVM (winget install LLVM.LLVM), or set LIBCLANG_PATH to the folder of a 64-bit libclang.dll";
}

} // namespace glslayout

#include "server/project/replace_file.hpp"

#include "analysis/support/format.hpp"
#include "server/platform/native_path.hpp"
#include "server/project/file_store.hpp"

#include <fstream>
#include <random>

namespace glslayout {

namespace fs = std::filesystem;

std::string replaceFile(const SourceFile& original, std::string_view text) {
    constexpr std::string_view hasChanged = "it has changed since it was read";
    const std::string bytes = readBytes(original.path()).value_or("");
    const std::string_view mark = bytes.starts_with(byteOrderMark) ? byteOrderMark : "";
    if (std::string_view(bytes).substr(mark.size()) != original.text())
        return std::string(hasChanged);

    fs::path draft;
    std::string failure;
    try {
        const fs::path target = nativePath(realPath(original.path()));
        const fs::perms mode = fs::status(target).permissions();
        if ((mode & fs::perms::owner_write) == fs::perms::none)
            return "it is read-only";
        // Beside the target, since a rename is atomic only within one file system.
        draft = target.parent_path() / format(".glslayout-{:08x}.tmp", std::random_device()());
        std::ofstream stream(draft, std::ios::binary);
        if (stream)
            fs::permissions(draft, mode);
        stream << mark << text;
        stream.close();
        if (!stream)
            failure = std::generic_category().message(errno);
        else if (readBytes(original.path()) != bytes)
            failure = hasChanged;
        else
            fs::rename(draft, target);
    } catch (const fs::filesystem_error& error) {
        failure = error.code().message();
    }
    if (std::error_code unchecked; !failure.empty())
        fs::remove(draft, unchecked);
    return failure;
}

} // namespace glslayout

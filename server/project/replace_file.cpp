#include "server/project/replace_file.hpp"

#include "analysis/support/format.hpp"
#include "server/platform/deferred_termination.hpp"
#include "server/platform/file_writing.hpp"
#include "server/platform/native_path.hpp"
#include "server/project/file_store.hpp"

#include <random>

namespace glslayout {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view hasChanged = "it has changed since it was read";

/// A temporary file beside the target, since a rename is atomic only within one file system.
class Draft {
public:
    explicit Draft(const fs::path& target)
        : path(target.parent_path() / format(".glslayout-{:08x}.tmp", std::random_device()())) {
        createPrivateFile(path);
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        if (std::error_code unchecked; !isKept)
            fs::remove(path, unchecked);
    }

    const fs::path path;
    bool isKept = false;
};

/// Gives the cause of a failure, or else nothing.
std::string tryToOverwrite(const fs::path& path, std::string_view bytes) {
    try {
        overwriteFile(path, bytes);
        return {};
    } catch (const std::system_error& error) {
        return error.code().message();
    }
}

std::string replaceBytes(const std::string& path, std::string_view before, std::string_view after) {
    const fs::path target = nativePath(realPath(path));
    if ((fs::status(target).permissions() & fs::perms::owner_write) == fs::perms::none)
        return "it is read-only";

    const DeferredTermination uninterrupted;
    Draft draft(target);
    overwriteFile(draft.path, after);
    if (readBytes(path) != before)
        return std::string(hasChanged);
    if (moveIntoPlace(draft.path, target))
        return {};

    // The file must stay the same file. Until it is whole again, the draft is its backup.
    std::string failure = tryToOverwrite(target, after);
    if (failure.empty() || readBytes(path) == before || tryToOverwrite(target, before).empty())
        return failure;
    draft.isKept = true;
    return format("{}; it may be damaged, and its fixed text is in {}", failure, portablePath(draft.path));
}

} // namespace

std::string replaceFile(const SourceFile& original, std::string_view text) {
    const std::string before = readBytes(original.path()).value_or("");
    const std::string_view mark = before.starts_with(byteOrderMark) ? byteOrderMark : "";
    const std::string_view present = std::string_view(before).substr(mark.size());
    // As when it has been fixed through another hard link.
    if (present == text)
        return {};
    if (present != original.text())
        return std::string(hasChanged);
    try {
        return replaceBytes(original.path(), before, std::string(mark).append(text));
    } catch (const std::system_error& error) {
        return error.code().message();
    }
}

} // namespace glslayout

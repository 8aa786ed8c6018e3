#include "server/project/git.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"
#include "server/platform/system.hpp"
#include "server/project/file_store.hpp"
#include "server/project/paths.hpp"

#include <charconv>
#include <cstdlib>

namespace glslayout {
namespace {

/// A partial clone fetches what it lacks, which may take a while.
ChildProcess::Deadline nextDeadline() {
    return std::chrono::steady_clock::now() + std::chrono::minutes(2);
}

/// A relative folder in `PATH` is passed over, since it would run a program from the repository.
std::string findGit() {
    const char* folders = std::getenv("PATH"); // NOLINT(concurrency-mt-unsafe): nothing sets the environment
    std::string found;
    forEachPart(folders ? folders : "", isWindows ? ';' : ':', [&](std::string_view folder) {
        const std::string path = joinPath(withPortableSeparators(folder), isWindows ? "git.exe" : "git");
        if (found.empty() && isDiskPath(folder) && stampOnDisk(path).isFile())
            found = path;
    });
    if (found.empty())
        throw GitError("there is no `git` in PATH");
    return found;
}

std::string withoutLineEnd(std::string line) {
    if (line.ends_with('\n'))
        line.pop_back();
    return line;
}

} // namespace

// A file system monitor is a program that the repository's settings name, and we need none.
Repository::Repository() : command_{findGit(), "--no-optional-locks", "-c", "core.fsmonitor=false"} {
    const std::string top = withoutLineEnd(tryToRun({"rev-parse", "--show-toplevel"}).value_or(""));
    if (top.empty())
        throw GitError(format("{} is in no git working tree", workingDirectory()));
    root_ = normalizePath(top, "");
    command_.insert(command_.end(), {"-C", root_});
}

// In a hook, `GIT_DIR` names the outer repository, so this one is named outright.
Repository::Repository(const Repository& parent, const std::string& path) : command_(parent.command_), root_(path) {
    command_.insert(command_.end(), {"-C", path, "--git-dir=.git", "--work-tree=."});
}

std::optional<std::string> Repository::commitOf(const std::string& revision) const {
    // No revision starts so, and git would take it for an option or a negation.
    if (revision.empty() || revision.starts_with('-') || revision.starts_with('^'))
        return std::nullopt;
    // In two steps, since a revision such as `:/fix` runs to the end of the word.
    std::optional<std::string> id = tryToRun({"rev-parse", "--verify", "--quiet", revision});
    if (id)
        id = tryToRun({"rev-parse", "--verify", "--quiet", withoutLineEnd(*id) + "^{commit}"});
    return id ? std::optional(withoutLineEnd(*id)) : std::nullopt;
}

std::string Repository::mergeBaseOf(const std::string& commit) const {
    const std::optional<std::string> id = tryToRun({"merge-base", commit, "HEAD"});
    if (!id)
        throw GitError("that revision and HEAD have no commit in common; a shallow clone needs more history");
    return withoutLineEnd(*id);
}

std::vector<TreeEntry> Repository::treeOf(const std::string& commit) const {
    std::vector<TreeEntry> entries;
    // Each is `MODE TYPE ID\tPATH`.
    forEachPart(run({"ls-tree", "-r", "-z", "--full-tree", commit}), '\0', [&](std::string_view line) {
        const std::string_view facts = line.substr(0, line.find('\t'));
        entries.push_back({facts.starts_with("120000")   ? TreeEntry::Kind::Link
                           : facts.starts_with("160000") ? TreeEntry::Kind::Submodule
                                                         : TreeEntry::Kind::File,
                           std::string(facts.substr(facts.rfind(' ') + 1)),
                           std::string(line.substr(facts.size() + 1))});
    });
    return entries;
}

std::vector<std::string> Repository::foreignPaths() const {
    std::vector<std::string> paths;
    forEachPart(run({"ls-files", "-z", "--others", "--exclude-standard", "--ignored", "--directory"}), '\0',
                [&](std::string_view path) { paths.emplace_back(path); });
    // Of the untracked folders, git lists as a whole only those that are repositories.
    forEachPart(run({"ls-files", "-z", "--others", "--exclude-standard"}), '\0', [&](std::string_view path) {
        const std::string_view name = fileNameOf(path);
        if (name.empty() || name == "compile_commands.json")
            paths.emplace_back(path);
        else if (isOneOf(name, {"CMakeCache.txt", "build.ninja"}))
            paths.emplace_back(name == path ? path : parentOf(path));
    });
    return paths;
}

/// The answer is `ID blob SIZE`, the bytes and a line end; or else `ID missing`.
Repository::Blob Repository::readBlob(const std::string& id, std::uint64_t sizeLimit) {
    if (!blobs_)
        blobs_ = start({"cat-file", "--batch"});
    if (!blobs_->write(id + '\n', nextDeadline()))
        throw GitError("`git cat-file` has stopped");
    while (unread_.find('\n') == std::string::npos)
        readMoreOfBlobs();
    const std::string head = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, head.size() + 1);
    Blob blob;
    if (std::from_chars(head.data() + (head.rfind(' ') + 1), head.data() + head.size(), blob.size).ec != std::errc())
        throw GitError(format("the repository lacks the object {}", id));
    for (std::uint64_t left = blob.size + 1; left > 0;) {
        if (unread_.empty())
            readMoreOfBlobs();
        const std::size_t count = std::min<std::uint64_t>(left, unread_.size());
        left -= count;
        if (blob.size <= sizeLimit)
            blob.bytes.append(unread_, 0, left > 0 ? count : count - 1);
        unread_.erase(0, count);
    }
    return blob;
}

void Repository::readMoreOfBlobs() {
    if (!blobs_->readSome(unread_, nextDeadline()))
        throw GitError("`git cat-file` has stopped");
}

std::unique_ptr<ChildProcess> Repository::start(const std::vector<std::string>& arguments) const {
    std::vector<std::string> command = command_;
    command.insert(command.end(), arguments.begin(), arguments.end());
    try {
        return std::make_unique<ChildProcess>(std::move(command));
    } catch (const std::system_error& error) {
        throw GitError(format("cannot start {}: {}", command_.front(), error.what()));
    }
}

std::optional<std::string> Repository::tryToRun(const std::vector<std::string>& arguments) const {
    const std::unique_ptr<ChildProcess> child = start(arguments);
    std::string output;
    while (child->readSome(output, nextDeadline())) {
    }
    if (child->timedOut())
        throw GitError(format("`git {}` does not answer", arguments.front()));
    return child->stop().status == 0 ? std::optional(std::move(output)) : std::nullopt;
}

std::string Repository::run(const std::vector<std::string>& arguments) const {
    std::optional<std::string> output = tryToRun(arguments);
    if (!output)
        throw GitError(format("`git {}` has failed in {}", arguments.front(), root_));
    return std::move(*output);
}

} // namespace glslayout

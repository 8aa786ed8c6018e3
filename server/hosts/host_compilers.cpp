#include "server/hosts/host_compilers.hpp"

#include "analysis/layout/differences.hpp"
#include "analysis/support/format.hpp"
#include "analysis/twins/rust_layout.hpp"
#include "server/hosts/host_files.hpp"
#include "server/project/paths.hpp"
#include "server/project/settings_files.hpp"

#include <algorithm>
#include <list>
#include <utility>

namespace glslayout {
namespace {

using File = HostIndex::File;

HostLayout layOutRust(Snapshot& snapshot, const HostIndex& index, const HostCandidate& host) {
    std::list<std::string> texts;
    std::map<const File*, RustModule> modules;
    const auto moduleOf = [&](const File& file) -> const RustModule& {
        if (!modules.contains(&file))
            modules.try_emplace(&file, file.path(), texts.emplace_back(hostTextOf(snapshot, file.path())));
        return modules.at(&file);
    };
    const auto modulesDeclaring = [&](std::string_view name) {
        std::vector<const RustModule*> found;
        for (const File& file : index.files()) {
            if (file.role() == FileRole::Rust && (file.digest->declares(name) || file.digest->declares("*")))
                found.push_back(&moduleOf(file));
        }
        return found;
    };
    return layOutRustStruct({modulesDeclaring, index.mayChangeGlam}, moduleOf(*host.file), host.sketch->body.begin);
}

/// The prelude stands in for these, and the real ones would not compile beside it.
bool isInPrelude(std::string_view include) {
    return include.starts_with("glm/") || include.starts_with("vulkan/vulkan");
}

/// Editors' buffers, the file itself as its sketch saw it, and blanks for the headers that the prelude replaces.
std::vector<HostText> textsFor(Snapshot& snapshot, const ClangJob& job, std::span<const File* const> reached) {
    std::map<std::string, std::string> texts{{job.file, hostTextOf(snapshot, job.file)}};
    for (const File* file : reached) {
        if (snapshot.fork().probe(file->path()).kind == FileStamp::Kind::Buffer)
            texts.emplace(file->path(), hostTextOf(snapshot, file->path()));
        for (const std::string& include : file->digest->includes) {
            if (job.headers == ClangHeaders::Prelude && isInPrelude(include))
                texts.emplace(joinPath(parentOf(job.mainFile), include), "");
        }
    }
    std::vector<HostText> list;
    list.reserve(texts.size());
    for (auto& [path, text] : texts)
        list.push_back({path, std::move(text)});
    return list;
}

/// The index leaves out vendored libraries, so their folders are guessed here. The system's own headers come first.
std::vector<std::string> vendoredFolderFlags(Snapshot& snapshot, const HostIndex& index, const File& main) {
    std::set<std::string> flags;
    for (const IndexPtr& workspace : snapshot.indexesFor(main.path())) {
        for (const File* file : index.reachedFrom(main)) {
            for (const std::string& name : file->digest->includes) {
                const std::vector<std::string> found = workspace->filesNamed(name);
                if (found.size() == 1 && !index.find(found[0]) && found[0].ends_with(name))
                    flags.insert("-idirafter" + found[0].substr(0, found[0].size() - name.size() - 1));
            }
        }
    }
    return {flags.begin(), flags.end()};
}

bool hasUnsavedText(Snapshot& snapshot, const std::string& path) {
    return snapshot.probe(path).kind == FileStamp::Kind::Buffer &&
           !readBytes(path).value_or("").ends_with(hostTextOf(snapshot, path));
}

bool isAboutFiles(std::string_view flag) {
    return flag.starts_with("-I") || flag.starts_with("-i");
}

} // namespace

/// One way to compile a host file.
struct HostCompilers::Attempt {
    /// The file itself, or a source file that includes it.
    const File* main = nullptr;
    ClangHeaders headers = ClangHeaders::Prelude;
    std::vector<std::string> flags;
    bool isC = false;
};

HostLayout HostCompilers::layOut(Snapshot& snapshot, const HostIndex& index, const HostCandidate& host) {
    if (host.file->role() == FileRole::Rust)
        return layOutRust(snapshot, index, host);
    if (clang_.isAvailable())
        return layOutWithClang(snapshot, index, host);
    history_.noteProblem(std::string(noLibclangNotice));
    return {.cause = "this build has no libclang"};
}

/// Tries the quick ways first.
HostLayout HostCompilers::layOutWithClang(Snapshot& snapshot, const HostIndex& index, const HostCandidate& host) {
    const File* source = host.file->isSource() ? host.file : index.sourceIncluding(*host.file);
    const std::shared_ptr<const std::vector<std::string>> build =
        source ? hostFlagsFor(snapshot, source->path()) : nullptr;
    Attempt attempt{.main = host.file, .isC = source && source->role() == FileRole::CSource};
    if (build)
        std::ranges::remove_copy_if(*build, std::back_inserter(attempt.flags), isAboutFiles);
    HostLayout layout = layOutEitherWay(snapshot, index, host, attempt);
    if (!layout.isKnown() && source && source != host.file) {
        attempt.main = source;
        if (HostLayout through = layOutEitherWay(snapshot, index, host, attempt);
            through.isKnown() || layout.cause == leftOutCause)
            layout = std::move(through);
    }
    // Real headers take seconds, which is too long to spend on each half-typed line.
    const std::string name = format("{}\n{}{}", host.file->path(), host.sketch->scope, host.sketch->name);
    if (layout.isKnown())
        history_.noteKnownWithPrelude(name);
    if (layout.isKnown() || (layout.cause == leftOutCause && host.file->isGlsl) ||
        (history_.wasKnownWithPrelude(name) && hasUnsavedText(snapshot, host.file->path())))
        return layout;
    attempt.headers = build ? ClangHeaders::RealWithBuildFlags : ClangHeaders::Real;
    attempt.flags = build ? *build : vendoredFolderFlags(snapshot, index, *attempt.main);
    HostLayout real = layOutEitherWay(snapshot, index, host, attempt);
    // Without the build's flags, headers that were not found hide the first cause.
    return real.isKnown() || build ? real : layout;
}

/// Whether GLM's macro for aligned vectors takes effect depends on the compiler, the processor and the order of
/// includes. So unless the build's flags are known, only a layout that is the same either way is.
HostLayout HostCompilers::layOutEitherWay(Snapshot& snapshot, const HostIndex& index, const HostCandidate& host,
                                          Attempt attempt) {
    if (!index.mayAlignGlm || attempt.headers == ClangHeaders::RealWithBuildFlags || attempt.isC)
        return layOutOnce(snapshot, index, host, attempt);
    std::erase_if(attempt.flags, [](std::string_view flag) { return flag.starts_with("-DGLM_FORCE_"); });
    HostLayout packed = layOutOnce(snapshot, index, host, attempt);
    if (!packed.isKnown())
        return packed;
    attempt.flags.insert(attempt.flags.end(), {"-DGLM_FORCE_DEFAULT_ALIGNED_GENTYPES", "-DGLM_FORCE_INTRINSICS"});
    const HostLayout aligned = layOutOnce(snapshot, index, host, attempt);
    // A vector that grows into the padding behind it moves nothing.
    const auto moves = [](const Difference& difference) {
        return difference.is(DifferenceKind::Offset) || difference.is(DifferenceKind::ArrayStride);
    };
    if (!aligned.isKnown() || std::ranges::any_of(compareShapes(packed.shape, aligned.shape).differences, moves))
        return {.cause = "it depends on whether `GLM_FORCE_DEFAULT_ALIGNED_GENTYPES` takes effect"};
    packed.isSizeKnown = packed.shape.size == aligned.shape.size;
    return packed;
}

HostLayout HostCompilers::layOutOnce(Snapshot& snapshot, const HostIndex& index, const HostCandidate& host,
                                     const Attempt& attempt) {
    ClangJob job{.mainFile = attempt.main->path(),
                 .file = host.file->path(),
                 .arguments = attempt.flags,
                 .headers = attempt.headers,
                 .isC = attempt.isC,
                 .needsFunctionBodies = host.sketch->function.size() > 0};
    if (job.headers != ClangHeaders::RealWithBuildFlags) {
        job.arguments.push_back(format("-I{}", parentOf(job.mainFile)));
        for (const std::string& folder : index.includeFoldersOf(*attempt.main))
            job.arguments.push_back("-I" + folder);
    }
    // The result must not depend on the index, or each edit of a shader would have host files parsed again.
    const std::vector<const File*> reached = index.reachedFrom(*attempt.main);
    std::string way =
        format("{} {} {} {}", static_cast<int>(job.headers), job.isC, job.needsFunctionBodies, reached.size());
    for (const std::string& argument : job.arguments)
        append(way, " {}", argument);
    const std::string key = format("{}\n{}\n{}", job.file, job.mainFile, std::hash<std::string>()(way));
    const auto layouts = snapshot.remember<FileLayouts>(key, [&](Snapshot& tracked) {
        for (const StructSketch& each : sketchOf(tracked, *host.file)->structs) {
            if (!each.isBlock && (job.needsFunctionBodies || each.function.size() == 0))
                job.bodies.push_back(each.body.begin);
        }
        job.texts = textsFor(tracked, job, reached);
        return run(tracked, job);
    });
    const auto found = layouts->find(host.sketch->body.begin);
    return found == layouts->end() ? HostLayout{.cause = "its file has changed"} : found->second;
}

HostCompilers::FileLayouts HostCompilers::run(Snapshot& snapshot, const ClangJob& job) {
    const ChildOutcome<ClangResult> outcome = clang_.run<ClangResult>(job);
    FileLayouts found;
    if (const auto* failure = std::get_if<ChildFailure>(&outcome)) {
        if (failure->cause == ChildFailure::Cause::Aborted)
            throw Cancelled();
        const bool isOfFile = failure->cause != ChildFailure::Cause::NotStarted;
        history_.noteProblem(
            format("the host structs{} are not checked: {}", isOfFile ? " of " + job.file : "", failure->message));
        for (const std::uint32_t body : job.bodies)
            found[body].cause = failure->message;
        return found;
    }
    const auto& result = std::get<ClangResult>(outcome);
    for (const std::string& path : result.filesRead)
        snapshot.probe(normalizePath(withPortableSeparators(path), parentOf(job.mainFile)));
    std::vector<HostLayout> layouts = layoutsOf(result);
    for (std::size_t position = 0; position < layouts.size(); ++position) {
        layouts[position].isC = job.isC;
        found[job.bodies[position]] = std::move(layouts[position]);
    }
    return found;
}

void HostHistory::noteProblem(std::string problem) {
    const std::scoped_lock lock(mutex_);
    if (std::ranges::count(problems_, problem) == 0)
        problems_.push_back(std::move(problem));
}

std::vector<std::string> HostHistory::takeProblems() {
    const std::scoped_lock lock(mutex_);
    return {problems_.begin() + std::exchange(takenProblems_, problems_.size()), problems_.end()};
}

void HostHistory::noteKnownWithPrelude(std::string name) {
    const std::scoped_lock lock(mutex_);
    knownWithPrelude_.insert(std::move(name));
}

bool HostHistory::wasKnownWithPrelude(const std::string& name) {
    const std::scoped_lock lock(mutex_);
    return knownWithPrelude_.contains(name);
}

} // namespace glslayout

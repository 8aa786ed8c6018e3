#include "server/cli/fix.hpp"

#include "analysis/proof/fix_all.hpp"
#include "analysis/support/format.hpp"
#include "server/project/project_codebase.hpp"
#include "server/project/replace_file.hpp"

#include <set>

namespace glslayout {
namespace {

/// A fix may span several files, and half of it would break them. So if one cannot be written, those before it are put
/// back. Returns whether all were written.
bool writeAllOrNone(const EditedFiles& files, Snapshot& snapshot, const Inputs& inputs) {
    // These are read first, while the disk still has what the fixes were made for.
    std::vector<std::pair<SourcePtr, SourcePtr>> versions;
    versions.reserve(files.byPath.size());
    for (const auto& [path, fixed] : files.byPath)
        versions.emplace_back(snapshot.read(path).file, fixed);
    for (std::size_t i = 0; i < versions.size(); ++i) {
        const auto& [original, fixed] = versions[i];
        const std::string failure = original ? replaceFile(*original, fixed->text()) : "it cannot be read";
        if (failure.empty())
            continue;
        printProblem(format("cannot fix {}: {}", inputs.nameOf(fixed->path()), failure));
        for (const auto& [before, after] : std::span(versions).first(i)) {
            if (const std::string why = replaceFile(*after, before->text()); !why.empty())
                printProblem(format("cannot undo the fix to {}: {}", inputs.nameOf(after->path()), why));
        }
        return false;
    }
    for (const auto& [path, fixed] : files.byPath)
        printProblem(format("fixed {}", inputs.nameOf(path)));
    return true;
}

} // namespace

bool fixFiles(Inputs& inputs) {
    std::set<std::string> editable;
    for (const Inputs::File& file : inputs.files) {
        if (stampOnDisk(file.path).kind == FileStamp::Kind::Missing)
            throw CommandError("--fix edits files in place, and cannot take standard input");
        editable.insert(file.path);
    }

    bool hasWrittenAll = true;
    // One after another, so that each shader sees the headers as those before it left them.
    for (const Inputs::File& file : inputs.files) {
        Snapshot snapshot(inputs.project);
        const Analysis analysis = analyseFile(snapshot, file.path, inputs.choice);
        if (!analysis.unit || analysis.shader->configuration.fault)
            continue;
        ProjectCodebase codebase(snapshot, analysis.shader);
        const AllFixes fixes = fixAll(analysis.unit, file.path, codebase,
                                      [&](const std::string& path) { return editable.contains(path); });
        hasWrittenAll &= writeAllOrNone(fixes.files, snapshot, inputs);
        for (const std::string& refusal : fixes.refusals)
            printProblem(format("{}: {}", inputs.nameOf(file.path), refusal));
    }
    return hasWrittenAll;
}

} // namespace glslayout

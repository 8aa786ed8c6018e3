#include "server/cli/fix.hpp"

#include "analysis/rules/fix_all.hpp"
#include "analysis/support/format.hpp"
#include "server/project/replace_file.hpp"

#include <set>

namespace glslayout {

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
        const auto mayEdit = [&](const std::string& path) { return editable.contains(path); };
        for (const auto& [path, text] : fixAll(analysis.unit, mayEdit)) {
            const std::string failure = replaceFile(*analysis.unit->stream.findFile(path), text);
            printProblem(failure.empty() ? format("fixed {}", inputs.nameOf(path))
                                         : format("cannot fix {}: {}", inputs.nameOf(path), failure));
            if (!failure.empty()) {
                editable.erase(path);
                hasWrittenAll = false;
            }
        }
    }
    return hasWrittenAll;
}

} // namespace glslayout

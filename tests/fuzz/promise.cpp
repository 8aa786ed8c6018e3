#include "tests/fuzz/promise.hpp"

#include "analysis/refactor/edit.hpp"
#include "analysis/source/source_file.hpp"

#include <stdexcept>

namespace glslayout::test {

void promise(bool holds, std::string_view what) {
    if (!holds)
        throw std::logic_error("broken promise: " + std::string(what));
}

void promiseInFile(const Location& location) {
    const auto [begin, end] = location.span;
    promise(location.file && begin <= end && end <= location.file->text().size(), "a location lies in its file");
}

void promiseLocated(const Finding& finding) {
    promiseInFile(finding.location);
    for (const Note& note : finding.related)
        promiseInFile(note.location);
}

void promiseApplicable(std::vector<Fix> fixes) {
    for (Fix& fix : fixes) {
        promise(!fix.title.empty() && !fix.edits.empty(), "a fix has a title and edits");
        for (const Edit& edit : fix.edits)
            promiseInFile(edit.location);
        promise(sortEdits(fix.edits), "a fix's edits do not overlap");
    }
}

} // namespace glslayout::test

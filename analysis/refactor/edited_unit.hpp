#pragma once

#include "analysis/refactor/fix.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout {

/// Files after some rounds of edits.
class EditedFiles {
public:
    /// Each file that the edits are in, with them made.
    std::map<std::string, SourcePtr, std::less<>> byPath;

    /// The edits are to the files as they are by now.
    void apply(std::vector<Edit> edits);
    /// The new version of a file as it was at first. If only parts of that are code, the same parts of this are.
    SourcePtr versionOf(const SourcePtr& file) const;

private:
    struct Step {
        std::string path;
        Span span;
        std::string text;
    };

    /// Each applies to the text that those before it leave.
    std::vector<Step> steps_;
};

EditedFiles filesAfter(const std::vector<Edit>& edits);

/// What a unit becomes with new versions of some files. Each `#include` leads to the file that it led to before.
UnitPtr analyseEdited(const Unit& unit, const EditedFiles& files);

} // namespace glslayout

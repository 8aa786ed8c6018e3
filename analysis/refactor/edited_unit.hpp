#pragma once

#include "analysis/refactor/fix.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout {

/// New versions of files, by path.
using EditedFiles = std::map<std::string, SourcePtr, std::less<>>;

/// Each file that the edits are in, with them made.
EditedFiles filesAfter(const std::vector<Edit>& edits);

/// What a unit becomes with new versions of some files. Each `#include` leads to the file that it led to before.
UnitPtr analyseEdited(const Unit& unit, const EditedFiles& files);

} // namespace glslayout

#pragma once

#include "analysis/unit/unit.hpp"

namespace glslayout {

/// The layouts worth showing for a record: a block's own, or a struct's for each way in which blocks use it.
/// A struct that none uses is laid out as std140, std430 and scalar in `scratch`, which must outlive the result.
std::vector<const RecordLayout*> layoutsToShow(const Unit& unit, const Record& record, Layouts& scratch);

/// For a struct with no packing, the sentence that says why those three are shown. Empty for any other record.
std::string whyNoPacking(const Unit& unit, const Record& record);

/// Why some number of a layout is unknown, at any depth. Empty if none is.
std::string_view whyIncomplete(const RecordLayout& layout);

} // namespace glslayout

#pragma once

#include "analysis/source/location.hpp"

#include <memory>
#include <string>
#include <vector>

namespace glslayout {

/// Replaces the text at a location.
struct Edit {
    Location location;
    std::string text;
};

/// Whether every offset, size and stride stays as it is. Host code relies on those.
enum class Safety : std::uint8_t {
    KeepsLayout,
    /// It does, but whether the fix is right is for a person to say, so it is never applied unasked.
    NeedsReview,
    ChangesLayout,
};

struct RecordChange;

/// A fix as one shader sees it. Others may read the same text, so it is offered only once a `Prover` has passed it.
struct Fix {
    std::string title;
    Safety safety = Safety::ChangesLayout;
    /// They refer to the original text, and do not overlap.
    std::vector<Edit> edits;
    /// What the edits do to structs and blocks, in terms that other shaders can follow.
    std::vector<std::shared_ptr<const RecordChange>> changes;
};

} // namespace glslayout

#pragma once

#include "analysis/queries/signatures.hpp"

namespace glslayout {

struct SignatureHelp {
    /// Never empty.
    std::vector<Signature> signatures;
    /// The one that the arguments so far fit best.
    std::size_t activeSignature = 0;
    std::size_t activeParameter = 0;
};

/// For the innermost call whose parentheses are around a place, whether or not they have been closed.
std::optional<SignatureHelp> signatureHelpAt(const Unit& unit, const SourceFile& file, std::uint32_t offset);

} // namespace glslayout

#pragma once

// Holds a shader's scalars against a host's, byte for byte and whatever their names.

#include "analysis/twins/mismatches.hpp"

namespace glslayout {

struct HostScalar {
    /// Absent for bytes of no known meaning, which may hold anything.
    std::optional<ScalarType> type;
    std::uint64_t start = 0;
    std::uint64_t size = 0;
    /// The innermost field around it that is written in the struct's own file.
    const MemberShape* field = nullptr;
};

/// Whether the host's scalar can be what a shader reads at `offset`, or a part of that.
bool suits(const HostScalar& found, std::uint64_t offset, const ScalarType& wanted);

/// What covers a byte of a host struct; nothing for padding. Within a union, it prefers what suits `wanted`.
std::optional<HostScalar> hostScalarAt(const Shape& host, std::uint64_t offset, const ScalarType& wanted);

/// Adds a mismatch for each innermost member of `member` that has a scalar which meets none of its kind in the host.
/// `namesake` is the host's field of the same name, and may be null.
void findUnmetScalars(const Shape& block, const MemberShape& member, const Shape& host, const MemberShape* namesake,
                      std::vector<Mismatch>& mismatches);

/// The bytes of a matrix's column, or of its row if it is row-major.
std::uint64_t vectorBytesOf(const Shape& matrix);

} // namespace glslayout

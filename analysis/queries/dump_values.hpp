#pragma once

// The values in a dump, and those among them that suggest a mistake.

#include "analysis/queries/dump_plan.hpp"

#include <map>

namespace glslayout {

/// A little-endian scalar of 1, 2, 4 or 8 bytes.
inline std::uint64_t readBits(const char* bytes, std::uint64_t size) {
    const auto byte = [bytes](unsigned i) { return std::uint64_t{static_cast<unsigned char>(bytes[i])} << 8 * i; };
    switch (size) {
    case 1: return byte(0);
    case 2: return byte(0) | byte(1);
    case 4: return byte(0) | byte(1) | byte(2) | byte(3);
    default: return byte(0) | byte(1) | byte(2) | byte(3) | byte(4) | byte(5) | byte(6) | byte(7);
    }
}

/// The value of any floating-point type. It is exact, and for all but `double` it fits a `float`.
double floatValue(const Scalar& scalar, std::uint64_t bits);

enum class OddityKind : std::uint8_t {
    NaN,
    /// It is not zero.
    Padding,
    /// A padding member is not zero.
    Filler,
    /// It is neither 0 nor 1, as when the host writes a `bool` of one byte.
    Bool,
};

/// One kind of odd value at one place of the layout, over all the elements of the arrays around it.
struct Oddity {
    OddityKind kind = OddityKind::NaN;
    /// Where in the dump it first occurs.
    std::uint64_t firstByte = 0;
    std::uint64_t count = 0;
};

/// Takes memory for each place in a layout, however many bytes it is given.
class OddityScanner {
public:
    /// `bytes` lie at `position` in the dump, and hold at least the node's values. Says whether anything in them is
    /// odd.
    bool scan(const ValueNode& node, std::string_view bytes, std::uint64_t position);
    /// In the order in which they first occur.
    std::vector<Oddity> oddities() const;

private:
    void visit(const ValueNode& node, std::uint64_t offset, std::uint64_t limit);
    void visitScalar(const ValueNode& node, std::uint64_t offset);
    void add(const void* place, OddityKind kind, std::uint64_t offset);

    std::string_view bytes_;
    std::uint64_t position_ = 0;
    bool hasFoundAny_ = false;
    /// By node or gap.
    std::map<const void*, Oddity> found_;
};

} // namespace glslayout

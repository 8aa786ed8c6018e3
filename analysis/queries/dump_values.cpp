#include "analysis/queries/dump_values.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace glslayout {
namespace {

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

double single(std::uint64_t bits) {
    return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
}

/// A sign, an exponent and a fraction, as in IEEE 754.
template <int ExponentBits, int FractionBits, bool HasInfinity>
double smallFloat(std::uint64_t bits) {
    constexpr int topExponent = (1 << ExponentBits) - 1;
    constexpr int one = 1 << FractionBits;
    const int exponent = static_cast<int>(bits >> FractionBits) & topExponent;
    const int fraction = static_cast<int>(bits) & (one - 1);
    const double sign = bits >> (ExponentBits + FractionBits) ? -1 : 1;
    if (exponent == topExponent && (HasInfinity || fraction == one - 1))
        return fraction == 0 ? sign * std::numeric_limits<double>::infinity() : notANumber;
    return sign * std::ldexp(exponent == 0 ? fraction : one + fraction,
                             std::max(exponent, 1) - topExponent / 2 - FractionBits);
}

struct FloatEncoding {
    const Scalar* scalar;
    double (*decode)(std::uint64_t bits);
};

/// The 8-bit types are those of the OCP's microscaling formats.
constexpr auto floatEncodings = std::to_array<FloatEncoding>({
    {&scalarNamed("float"), single},
    {&scalarNamed("float16_t"), smallFloat<5, 10, true>},
    {&scalarNamed("double"), [](std::uint64_t bits) { return std::bit_cast<double>(bits); }},
    {&scalarNamed("bfloat16_t"), [](std::uint64_t bits) { return single(bits << 16); }},
    {&scalarNamed("floate5m2_t"), smallFloat<5, 2, true>},
    {&scalarNamed("floate4m3_t"), smallFloat<4, 3, false>},
    {&scalarNamed("floatue8m0_t"),
     [](std::uint64_t bits) { return bits == 0xFF ? notANumber : std::ldexp(1, static_cast<int>(bits) - 127); }},
    {&scalarNamed("floatmxint8_t"), [](std::uint64_t bits) { return static_cast<std::int8_t>(bits) / 64.0; }},
});
static_assert(std::ranges::count(scalars, ScalarClass::Float, &Scalar::kind) == std::ssize(floatEncodings));

} // namespace

double floatValue(const Scalar& scalar, std::uint64_t bits) {
    return std::ranges::find(floatEncodings, &scalar, &FloatEncoding::scalar)->decode(bits);
}

bool OddityScanner::scan(const ValueNode& node, std::string_view bytes, std::uint64_t position) {
    bytes_ = bytes;
    position_ = position;
    hasFoundAny_ = false;
    visit(node, 0, bytes.size());
    return hasFoundAny_;
}

/// `limit` is where the enclosing node ends, which may be within the padding of its last element.
void OddityScanner::visit(const ValueNode& node, std::uint64_t offset, std::uint64_t limit) {
    for (const ValueNode::Gap& gap : node.gaps) {
        const std::size_t set =
            bytes_.substr(0, std::min(offset + gap.end, limit)).find_first_not_of('\0', offset + gap.begin);
        if (set != std::string_view::npos)
            add(&gap, OddityKind::Padding, set);
    }
    if (node.kind == ValueNode::Kind::Scalar)
        return visitScalar(node, offset);
    const std::uint64_t end = std::min(limit, offset + node.size);
    for (std::uint64_t i = 0; i < node.count; ++i, offset += node.stride) {
        for (const ValueNode& part : node.parts)
            visit(part, offset + part.offset, end);
    }
}

void OddityScanner::visitScalar(const ValueNode& node, std::uint64_t offset) {
    const Scalar* scalar = node.type->scalar;
    const std::uint64_t bits = readBits(bytes_.data() + offset, node.size);
    if (bits == 0 || !scalar)
        return;
    if (node.isFiller)
        add(&node, OddityKind::Filler, offset);
    else if (scalar->isFloat() && std::isnan(floatValue(*scalar, bits)))
        add(&node, OddityKind::NaN, offset);
    else if (scalar->kind == ScalarClass::Bool && bits > 1)
        add(&node, OddityKind::Bool, offset);
}

void OddityScanner::add(const void* place, OddityKind kind, std::uint64_t offset) {
    hasFoundAny_ = true;
    ++found_.try_emplace(place, Oddity{kind, position_ + offset}).first->second.count;
}

std::vector<Oddity> OddityScanner::oddities() const {
    std::vector<Oddity> list;
    list.reserve(found_.size());
    for (const auto& [place, oddity] : found_)
        list.push_back(oddity);
    std::ranges::sort(list, {},
                      [](const Oddity& oddity) { return std::tuple(oddity.firstByte, oddity.kind, oddity.count); });
    return list;
}

} // namespace glslayout

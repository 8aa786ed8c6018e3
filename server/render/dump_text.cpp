#include "server/render/dump_text.hpp"

#include "analysis/queries/byte_at.hpp"
#include "analysis/support/wording.hpp"
#include "server/render/number_text.hpp"

#include <cmath>

namespace glslayout {
namespace {

using Kind = ValueNode::Kind;

constexpr std::size_t listedOddities = 20;

void appendFloat(std::string& text, const Scalar& scalar, double value, Notation notation) {
    if (!std::isfinite(value)) {
        const std::string_view quote = notation == Notation::Json ? "\"" : "";
        text.append(quote).append(std::isnan(value) ? "NaN" : value < 0 ? "-Infinity" : "Infinity").append(quote);
    } else if (scalar.size == sizeof(double)) {
        appendNumber(text, value);
    } else {
        appendNumber(text, static_cast<float>(value));
    }
}

void visitPaths(const ValueNode& node, std::string& path, std::uint64_t offset, const PathVisitor& visit) {
    if (node.kind == Kind::Scalar || node.kind == Kind::Vector)
        return visit(node, path, offset);
    const std::size_t length = path.size();
    for (std::uint64_t i = 0; i < node.count; ++i, offset += node.stride) {
        for (const ValueNode& part : node.parts) {
            if (node.kind == Kind::Struct)
                appendItem(path, ".", part.name);
            else
                append(path, "[{}]", i);
            visitPaths(part, path, offset + part.offset, visit);
            path.resize(length);
        }
    }
}

std::string pathOfByte(const DumpPlan& plan, std::uint64_t offset) {
    if (plan.head)
        return byteAt(*plan.layout, offset).path;
    const std::string within = byteAt(*plan.layout, offset % plan.elements->stride).path;
    return format("[{}]{}{}", offset / plan.elements->stride, within.empty() ? "" : ".", within);
}

std::string describeOddity(OddityKind kind, const std::string& path) {
    switch (kind) {
    case OddityKind::NaN: return format("`{}` is NaN", path);
    case OddityKind::Filler: return format("the padding member `{}` is not zero", path);
    case OddityKind::Bool: return format("the `bool` `{}` is neither 0 nor 1", path);
    default:
        return format("padding {} is not zero", path.empty() ? "ahead of the first member" : "after `" + path + '`');
    }
}

} // namespace

void appendScalar(std::string& text, const ValueNode& scalar, const char* bytes, Notation notation) {
    const std::uint64_t bits = readBits(bytes, scalar.size);
    const Scalar* type = scalar.type->scalar;
    if (!type)
        return notation == Notation::Json ? appendNumber(text, bits) : append(text, "{:#x}", bits);
    const std::uint64_t spareBits = 64 - 8 * scalar.size;
    switch (type->kind) {
    case ScalarClass::Bool: text += bits == 0 ? "false" : "true"; break;
    case ScalarClass::Signed: appendNumber(text, static_cast<std::int64_t>(bits << spareBits) >> spareBits); break;
    case ScalarClass::Unsigned: appendNumber(text, bits); break;
    case ScalarClass::Float: appendFloat(text, *type, floatValue(*type, bits), notation); break;
    }
}

void forEachPath(const ValueNode& node, std::string path, std::uint64_t offset, const PathVisitor& visit) {
    visitPaths(node, path, offset, visit);
}

std::vector<std::string> columnNames(const DumpPlan& plan) {
    const ValueNode& row = plan.elements ? plan.elements->element : *plan.head;
    std::vector<std::string> names;
    const auto addNames = [&](const ValueNode& node, const std::string& path, std::uint64_t) {
        for (std::uint64_t i = 0; i < node.count; ++i)
            names.push_back(node.kind == Kind::Vector ? path + componentSuffix(*node.type, i) : path);
    };
    forEachPath(row, std::string(row.kind == Kind::Struct ? "" : plan.elements->name), 0, addNames);
    return names;
}

std::vector<std::string> describeOddities(const DumpPlan& plan, std::span<const Oddity> oddities, std::uint64_t start) {
    std::vector<std::string> lines;
    for (const Oddity& oddity : oddities.first(std::min(oddities.size(), listedOddities))) {
        std::string& line = lines.emplace_back(format(
            "byte {}: {}", oddity.firstByte, describeOddity(oddity.kind, pathOfByte(plan, oddity.firstByte - start))));
        if (oddity.count > 1)
            append(line, ", and {} more like it", oddity.count - 1);
    }
    if (oddities.size() > listedOddities)
        lines.push_back(format("and odd values in {}", counted(oddities.size() - listedOddities, "more place")));
    return lines;
}

} // namespace glslayout

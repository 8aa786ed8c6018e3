#include "analysis/queries/reflection_labels.hpp"

#include "analysis/support/wording.hpp"

#include <algorithm>
#include <cmath>

namespace glslayout {

std::string describeWorkgroup(const Reflection& reflection) {
    if (!reflection.workgroupSize)
        return {};
    const auto [x, y, z] = *reflection.workgroupSize;
    const std::uint64_t plane = std::uint64_t{x} * y;
    const bool isSpecialized = reflection.unit->globals.workGroupSize->specialization != Specialization::None;
    return format("{} × {} × {}{}{}", x, y, z, plane <= UINT32_MAX ? " = " + counted(plane * z, "invocation") : "",
                  isSpecialized ? " by default" : "");
}

std::string describeSharedTotal(const Reflection& reflection) {
    const Bytes total = reflection.sharedBytes();
    if (reflection.shared.empty() || !total)
        return {};
    return bytesText(*total) +
           (std::ranges::any_of(reflection.shared, &SharedVariable::isSpecialized) ? " by default" : "");
}

std::string describeDefault(const SpecializationConstant& constant) {
    const Constant* value = constant.symbol->value;
    if (!value || value->components.size() != 1)
        return {};
    const Number& number = value->components.front();
    switch (number.scalar->kind) {
    case ScalarClass::Bool: return number.isTrue() ? "true" : "false";
    case ScalarClass::Signed: return std::to_string(number.integer);
    case ScalarClass::Unsigned: return std::to_string(static_cast<std::uint64_t>(number.integer));
    default: return std::isfinite(number.real) ? format("{}", number.real) : "";
    }
}

} // namespace glslayout

#include "analysis/reflection/declarations.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>

namespace glslayout {
namespace {

constexpr std::uint32_t componentsOfLocation = 4;
/// Devices have a few dozen.
constexpr std::size_t mostLocations = 4096;

/// Whether the outer dimension counts vertices or primitives, and so takes no locations.
bool isPerVertex(const Unit& unit, const Declaration& declaration, bool isInput, bool isPatch) {
    switch (unit.target().stage) {
    case Stage::TessControl: return !isPatch;
    case Stage::TessEvaluation: return isInput && !isPatch;
    case Stage::Geometry: return isInput;
    case Stage::Mesh: return !isInput;
    default: return !keywordAmong(unit, declaration, {"pervertexEXT", "pervertexNV"}).empty();
    }
}

/// Lists the slots of a type. OpenGL gives a vertex attribute one location even if it is a `dvec4`.
struct SlotList {
    std::uint32_t component = 0;
    bool splitsWideVectors = true;
    std::vector<Slot> slots;

    /// False if they are unknown.
    bool add(const Type& type) {
        switch (type.kind) {
        case TypeKind::Scalar:
        case TypeKind::Vector: return addVector(*type.scalar, type.length);
        case TypeKind::Reference: return addVector(scalarNamed("uint64_t"), 1);
        case TypeKind::Matrix:
        case TypeKind::Array:
            for (std::uint32_t i = 0; i < type.length; ++i) {
                if (type.extent != Extent::Fixed || !add(*type.element))
                    return false;
            }
            return true;
        case TypeKind::Record:
            return !type.record->members.empty() &&
                   std::ranges::all_of(type.record->members, [&](const Member& member) { return add(*member.type); });
        default: return false;
        }
    }

    bool addVector(const Scalar& scalar, std::uint32_t length) {
        const std::uint32_t count = scalar.size == 8 ? 2 * length : length;
        slots.push_back({&scalar, component, std::min(count, componentsOfLocation)});
        if (count > componentsOfLocation && splitsWideVectors)
            slots.push_back({&scalar, 0, count - componentsOfLocation});
        return slots.size() <= mostLocations;
    }
};

Varying varyingOf(const Unit& unit, const Symbol& symbol, const Type& type, bool isInput) {
    const Declaration& declaration = *symbol.declaration;
    const QualifierValue location = qualifierNamed(unit, declaration, "location");
    Varying varying{.symbol = &symbol,
                    .name = symbol.name,
                    .type = &type,
                    .location = location.value,
                    .component = valueOrZero(unit, declaration, "component"),
                    .locationQualifier = location.syntax,
                    .isPlaced = location.isWritten() || declaration.qualifiers.unreadable != noToken,
                    .isPatch = !keywordAmong(unit, declaration, {"patch"}).empty()};
    const bool isAttribute = isInput && unit.target().stage == Stage::Vertex;
    SlotList list{varying.component.value_or(0), !isAttribute || isVulkan(unit.target().env)};
    if (varying.component && keywordAmong(unit, declaration, {"perviewNV"}).empty() && list.add(type))
        varying.slots = std::move(list.slots);
    return varying;
}

/// A member with no location of its own follows the one before it.
void addMembers(const Unit& unit, const Record& block, const Varying& whole, bool isInput,
                std::vector<Varying>& varyings) {
    std::optional<std::uint32_t> next = whole.location;
    bool isPlaced = whole.isPlaced;
    for (const Member& member : block.members) {
        if (!member.declarator) {
            next.reset();
            continue;
        }
        Varying& varying = varyings.emplace_back(varyingOf(unit, member, *member.type, isInput));
        varying.block = &block;
        varying.isPatch |= whole.isPatch;
        if (!varying.isPlaced)
            varying.location = next;
        varying.isPlaced = isPlaced = isPlaced || varying.isPlaced;
        next.reset();
        if (varying.location && !varying.slots.empty())
            next = *varying.location + static_cast<std::uint32_t>(varying.slots.size());
    }
}

} // namespace

void addVaryings(const Unit& unit, const Symbol& symbol, bool isInput, std::vector<Varying>& varyings) {
    const Declaration& declaration = *symbol.declaration;
    if (symbol.name.starts_with("gl_") || !keywordAmong(unit, declaration, {"taskNV"}).empty())
        return;
    const Record* block = symbol.asRecord();
    const Symbol& variable = block && block->instance ? *block->instance : symbol;
    const Type* type = variable.type;
    const bool isPatch = !keywordAmong(unit, declaration, {"patch"}).empty();
    if (type->is(TypeKind::Array) && isPerVertex(unit, declaration, isInput, isPatch))
        type = type->element;
    Varying whole = varyingOf(unit, variable, *type, isInput);
    whole.name = symbol.name;
    if (block && !type->is(TypeKind::Array))
        addMembers(unit, *block, whole, isInput, varyings);
    else
        varyings.push_back(std::move(whole));
}

std::string Varying::fullName() const {
    return block ? format("{}.{}", block->name, name) : std::string(name);
}

std::string Varying::place() const {
    if (!location)
        return {};
    std::string text = slots.size() > 1 ? format("locations {} to {}", *location, *location + slots.size() - 1)
                                        : format("location {}", *location);
    if (component > 0U)
        append(text, ", component {}", *component);
    return text;
}

} // namespace glslayout

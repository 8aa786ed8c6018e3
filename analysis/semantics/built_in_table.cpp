// Reads what built_in_table/generate.py writes. A line of names is followed by the rows that they share, indented:
//
//     min max                                  A function's row is `result(parameters)|scalars|availability`. `T` is
//      T:N(T:N,T)|int uint|12                  each of the scalars, and a shape follows a colon.
//     gl_in                                    A variable's row is `storage type|availability`, and a member's starts
//      in block[]|4;76 GL_EXT_geometry_shader  with a dot. Each part of an availability is a set of targets, and any
//      .gl_Position float:4|192                extensions that are needed there.
//
// A set of targets is a line of targets.inc, counted from 0. Its rules read `core,vulkan 400-420 vert,frag`.

#include "analysis/semantics/built_in_table.hpp"

#include "analysis/support/text.hpp"

#include <charconv>
#include <climits>
#include <deque>
#include <memory>
#include <mutex>

namespace glslayout {
namespace {

/// Removes the text up to a separator, and that separator if there is one.
std::string_view takeUntil(std::string_view& text, char separator) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

int numberIn(std::string_view digits, int otherwise = 0) {
    std::from_chars(digits.data(), digits.data() + digits.size(), otherwise);
    return otherwise;
}

/// Each is a bit of a set.
enum Family : std::uint8_t { Core = 1, Compatibility = 2, Es = 4, Vulkan = 8, VulkanEs = 16 };

Family familyNamed(std::string_view name) {
    if (name.starts_with("vulkan"))
        return name == "vulkan" ? Vulkan : VulkanEs;
    return name == "core" ? Core : name == "es" ? Es : Compatibility;
}

Family familyOf(const Target& target) {
    constexpr int firstWithProfiles = 150;
    if (isVulkan(target.env))
        return target.profile == Profile::Es ? VulkanEs : Vulkan;
    if (target.profile == Profile::Es)
        return Es;
    return target.profile == Profile::Compatibility && target.version >= firstWithProfiles ? Compatibility : Core;
}

unsigned bitOf(Stage stage) {
    return 1U << static_cast<unsigned>(stage);
}

struct TargetRule {
    unsigned families = 0;
    int firstVersion = 0;
    int lastVersion = 0;
    unsigned stages = 0;
};

TargetRule readRule(std::string_view text) {
    TargetRule rule;
    forEachPart(takeUntil(text, ' '), ',', [&](std::string_view name) { rule.families |= familyNamed(name); });
    rule.firstVersion = numberIn(takeUntil(text, '-'));
    rule.lastVersion = numberIn(takeUntil(text, ' '), INT_MAX);
    forEachPart(text, ',',
                [&](std::string_view name) { rule.stages |= name == "all" ? ~0U : bitOf(*parseStage(name)); });
    return rule;
}

std::vector<std::vector<TargetRule>> readTargetSets() {
    constexpr std::string_view table =
#include "analysis/semantics/built_in_table/targets.inc"
        ;
    std::vector<std::vector<TargetRule>> sets;
    forEachPart(table, '\n', [&](std::string_view line) {
        sets.emplace_back();
        forEachPart(line, ';', [&](std::string_view rule) { sets.back().push_back(readRule(rule)); });
    });
    return sets;
}

Availability readAvailability(std::string_view text) {
    Availability availability;
    forEachPart(text, ';', [&](std::string_view part) {
        const auto targets = static_cast<std::uint32_t>(numberIn(takeUntil(part, ' ')));
        availability.push_back({targets, part});
    });
    return availability;
}

const Scalar* findScalar(std::string_view name) {
    const Type* type = findNumericType(Name::of(name));
    return type ? type->scalar : nullptr;
}

TypePattern readType(std::string_view text) {
    TypePattern type;
    if (text.find(' ') != std::string_view::npos)
        type.direction = takeUntil(text, ' ');
    type.brackets = text.substr(std::min(text.find('['), text.size()));
    text.remove_suffix(type.brackets.size());
    const std::string_view name = takeUntil(text, ':');
    type.shape = text;
    type.hasOpenScalar = name.starts_with('T');
    type.scalar = type.hasOpenScalar ? nullptr : findScalar(name);
    if (!type.scalar)
        type.name = name.substr(type.hasOpenScalar ? 1 : 0);
    return type;
}

void read(std::string_view name, std::string_view rows, BuiltInFunction& function) {
    function.name = name;
    forEachPart(rows, '\n', [&](std::string_view row) {
        row.remove_prefix(1);
        Overload& overload = function.overloads.emplace_back();
        overload.result = readType(takeUntil(row, '('));
        const std::string_view parameters = takeUntil(row, ')');
        overload.parameters.reserve(static_cast<std::size_t>(std::ranges::count(parameters, ',')) + 1);
        forEachPart(parameters, ',', [&](std::string_view type) { overload.parameters.push_back(readType(type)); });
        row.remove_prefix(1);
        forEachPart(takeUntil(row, '|'), ' ',
                    [&](std::string_view scalar) { overload.scalars.push_back(findScalar(scalar)); });
        if (overload.scalars.empty())
            overload.scalars.push_back(nullptr);
        overload.availability = readAvailability(row);
    });
}

void read(std::string_view name, std::string_view rows, BuiltInVariable& variable) {
    variable.name = name;
    forEachPart(rows, '\n', [&](std::string_view row) {
        const bool isMember = row.starts_with(" .");
        row.remove_prefix(isMember ? 2 : 1);
        const std::string_view word = takeUntil(row, ' ');
        const TypePattern type = readType(takeUntil(row, '|'));
        (isMember ? variable.members : variable.declarations).push_back({word, type, readAvailability(row)});
    });
    const TypePattern& first = variable.declarations.front().type;
    const Type* numeric = first.numericType();
    const auto agrees = [&](const BuiltInDeclaration& other) { return other.type.numericType() == numeric; };
    if (!numeric || !std::ranges::all_of(variable.declarations, agrees))
        variable.type = unknownType();
    else if (first.brackets.empty())
        variable.type = *numeric;
    else
        variable.type = {.kind = TypeKind::Array, .extent = Extent::Unsized, .element = numeric};
}

void read(std::string_view /*name*/, std::string_view rows, Availability& availability) {
    availability = readAvailability(takeUntil(rows, '\n').substr(1));
}

/// Any thread may look a name up.
template <typename Entry>
class Table {
public:
    Table(std::initializer_list<std::string_view> texts) {
        for (std::string_view text : texts) {
            while (!text.empty()) {
                const std::string_view names = takeUntil(text, '\n');
                const std::string_view rest = text;
                while (text.starts_with(' '))
                    takeUntil(text, '\n');
                forEachPart(names, ' ', [&](std::string_view name) {
                    names_.push_back(name);
                    Slot& slot = slots_.emplace_back();
                    slot.name = name;
                    slot.rows = rest.substr(0, rest.size() - text.size());
                    byName_[Name::of(name)] = &slot;
                });
            }
        }
    }

    std::span<const std::string_view> names() const { return names_; }

    const Entry* find(std::string_view name) const {
        Slot* slot = byName_.find(Name::of(name));
        if (!slot)
            return nullptr;
        std::call_once(slot->once, [&] {
            slot->entry = std::make_unique<Entry>();
            read(slot->name, slot->rows, *slot->entry);
        });
        return slot->entry.get();
    }

private:
    struct Slot {
        std::string_view name;
        std::string_view rows;
        std::once_flag once;
        std::unique_ptr<Entry> entry;
    };

    std::vector<std::string_view> names_;
    std::deque<Slot> slots_;
    NameMap<Slot*> byName_;
};

const Table<BuiltInFunction>& functions() {
    static const Table<BuiltInFunction> table{
#include "analysis/semantics/built_in_table/functions.inc"
        ,
#include "analysis/semantics/built_in_table/sampler_functions.inc"
        ,
#include "analysis/semantics/built_in_table/image_functions.inc"
    };
    return table;
}

const Table<BuiltInVariable>& variables() {
    static const Table<BuiltInVariable> table{
#include "analysis/semantics/built_in_table/variables.inc"
    };
    return table;
}

const Table<Availability>& textureTypes() {
    static const Table<Availability> table{
#include "analysis/semantics/built_in_table/texture_types.inc"
    };
    return table;
}

} // namespace

bool Provision::covers(const Target& target, bool inAnyStage) const {
    static const std::vector<std::vector<TargetRule>> sets = readTargetSets();
    return std::ranges::any_of(sets[targets], [&](const TargetRule& rule) {
        return (rule.families & familyOf(target)) != 0 && rule.firstVersion <= target.version &&
               target.version <= rule.lastVersion && (inAnyStage || (rule.stages & bitOf(target.stage)) != 0);
    });
}

const Type* TypePattern::numericType(const Scalar* openScalar, std::uint32_t size) const {
    const Scalar* own = hasOpenScalar ? openScalar : scalar;
    if (!own || !name.empty())
        return nullptr;
    const auto digit = [&](std::size_t index) { return static_cast<std::uint32_t>(shape[index] - '0'); };
    if (shape.size() == 3)
        return &matrixType(*own, digit(0), digit(2));
    if (!hasOpenSize())
        size = shape.empty() ? 1 : shape.size() == 1 ? digit(0) : 0;
    return size >= 1 && size <= 4 ? &vectorType(*own, size) : nullptr;
}

std::span<const std::string_view> builtInFunctionNames() {
    return functions().names();
}

std::span<const std::string_view> builtInVariableNames() {
    return variables().names();
}

std::span<const std::string_view> textureTypeNames() {
    return textureTypes().names();
}

std::span<const std::string_view> extensionNames() {
    static const Table<Availability> table{
#include "analysis/semantics/built_in_table/extensions.inc"
    };
    return table.names();
}

const BuiltInFunction* findBuiltInFunction(std::string_view name) {
    return functions().find(name);
}

const BuiltInVariable* findBuiltInVariable(std::string_view name) {
    return name.starts_with("gl_") ? variables().find(name) : nullptr;
}

const Availability* findTextureType(std::string_view name) {
    return textureTypes().find(name);
}

} // namespace glslayout

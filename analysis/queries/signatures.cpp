#include "analysis/queries/signatures.hpp"

#include "analysis/queries/comments.hpp"
#include "analysis/queries/declaration_text.hpp"
#include "analysis/support/text.hpp"
#include "analysis/support/wording.hpp"

namespace glslayout {
namespace {

/// Sums a cost over the arguments, unless there are too many or one does not fit.
std::optional<int> totalCost(ArgumentTypes arguments, ArgumentTypes parameters, const auto& costOf) {
    if (arguments.size() > parameters.size())
        return std::nullopt;
    int total = 0;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::optional<int> cost = costOf(*arguments[i], *parameters[i]);
        if (!cost)
            return std::nullopt;
        total += *cost;
    }
    return total;
}

/// A constructor converts between any two scalars, so only the shapes count.
std::optional<int> reshapingCost(const Type& from, const Type& to) {
    if (!from.scalar || !to.scalar)
        return conversionCost(from, to);
    return from.kind == to.kind && (from.length == to.length || to.is(TypeKind::Matrix)) ? std::optional(0)
                                                                                         : std::nullopt;
}

/// The parameters of one constructor.
class Constructor {
public:
    Constructor& add(const Type& type, std::string_view name) {
        types_.push_back(&type);
        parameters_.push_back(spell(type, name));
        return *this;
    }

    Signature of(const Type& type, ArgumentTypes arguments) const {
        return {.head = spell(type), .parameters = parameters_, .cost = totalCost(arguments, types_, reshapingCost)};
    }

private:
    std::vector<const Type*> types_;
    std::vector<std::string> parameters_;
};

/// Each way to cut the components into scalars and shorter vectors, and then one scalar for them all.
std::vector<Constructor> vectorConstructors(const Type& type) {
    constexpr std::string_view letters = "xyzw";
    std::vector<Constructor> constructors;
    for (std::uint32_t joins = 0; joins < 1U << (type.length - 1); ++joins) {
        Constructor& constructor = constructors.emplace_back();
        for (std::uint32_t start = 0, end = 1; end <= type.length; ++end) {
            if ((joins >> (end - 1) & 1) != 0)
                continue;
            constructor.add(vectorType(*type.scalar, end - start), letters.substr(start, end - start));
            start = end;
        }
    }
    constructors.emplace_back().add(*type.element, "all");
    return constructors;
}

std::vector<Constructor> matrixConstructors(const Type& type) {
    Constructor columns;
    Constructor components;
    for (std::uint32_t column = 0; column < type.length; ++column) {
        columns.add(*type.element, format("column{}", column));
        for (std::uint32_t row = 0; row < type.element->length; ++row)
            components.add(*type.element->element, format("c{}r{}", column, row));
    }
    return {columns, Constructor().add(*type.element->element, "diagonal"), Constructor().add(type, "other"),
            components};
}

std::vector<Constructor> typedConstructors(const Type& type) {
    switch (type.kind) {
    case TypeKind::Scalar: return {Constructor().add(type, "value")};
    case TypeKind::Vector: return type.length <= 4 ? vectorConstructors(type) : std::vector<Constructor>();
    case TypeKind::Matrix: return matrixConstructors(type);
    case TypeKind::Reference:
        return {Constructor().add(vectorType(scalarNamed("uint64_t")), "address"),
                Constructor().add(vectorType(scalarNamed("uint"), 2), "address")};
    case TypeKind::Record: {
        Constructor constructor;
        for (const Member& member : type.record->members)
            constructor.add(*member.type, member.name);
        return {constructor};
    }
    default: return {};
    }
}

} // namespace

std::string Signature::label() const {
    std::string list;
    for (const std::string& parameter : parameters)
        appendItem(list, ", ", parameter);
    return format("{}({})", head, list);
}

std::vector<const Type*> argumentTypesOf(const Expr& call, const Bindings& bindings) {
    std::vector<const Type*> types;
    for (const Expr* argument : call.arguments())
        types.push_back(bindings[*argument].type);
    return types;
}

std::vector<const Function*> overloadsNamed(const Unit& unit, Name name) {
    std::vector<const Function*> overloads;
    const Symbol* last = unit.globals.globals.find(name).symbol;
    for (const Function* function = last ? last->asFunction() : nullptr; function; function = function->previous)
        overloads.push_back(function);
    std::ranges::reverse(overloads);
    return overloads;
}

Signature signatureOf(const Unit& unit, const Function& function, ArgumentTypes arguments) {
    Signature signature{.head = format("{} {}", spell(*function.type), function.name),
                        .documentation = commentOn(unit, function)};
    std::vector<const Type*> types;
    for (const Symbol* parameter : function.parameters) {
        signature.parameters.push_back(spellDeclaration(unit.stream, *parameter));
        types.push_back(parameter->type);
    }
    signature.cost = totalCost(arguments, types, conversionCost);
    return signature;
}

Signature signatureOf(const Macro& macro) {
    Signature signature{.head = std::string(macro.name), .cost = 0, .documentation = commentOn(macro)};
    for (const Token& parameter : macro.parameters)
        signature.parameters.emplace_back(parameter.text());
    appendItem(signature.documentation, "\n", spellDefinition(macro));
    return signature;
}

std::vector<Signature> constructorsOf(const Type& type, ArgumentTypes arguments) {
    if (type.is(TypeKind::Array))
        return {{.head = spell(type), .parameters = {spell(*type.element) + " ..."}, .isVariadic = true, .cost = 0}};
    // Vulkan joins a texture and a sampler into one.
    if (const std::size_t word = type.name.find("sampler");
        type.is(TypeKind::Opaque) && word != std::string_view::npos) {
        const std::string_view kind = type.name.substr(word + std::string_view("sampler").size());
        const std::string texture =
            format("{}texture{} image", type.name.substr(0, word), kind.substr(0, kind.find("Shadow")));
        return {{.head = spell(type), .parameters = {texture, "sampler filtering"}, .cost = 0}};
    }
    std::vector<Signature> signatures;
    for (const Constructor& constructor : typedConstructors(type))
        signatures.push_back(constructor.of(type, arguments));
    return signatures;
}

} // namespace glslayout

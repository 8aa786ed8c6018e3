#include "analysis/queries/signatures.hpp"
#include "analysis/support/text.hpp"
#include "analysis/support/wording.hpp"

namespace glslayout {
namespace {

/// `genType` for floats and `genIType` for ints, as GLSL's reference pages have them.
std::string genericName(const Scalar& scalar) {
    std::string prefix(prefixOf(scalar));
    for (char& letter : prefix)
        letter = isDigit(letter) ? letter : static_cast<char>(letter - 'a' + 'A');
    return format("gen{}Type", prefix);
}

/// Where `call` has no scalar, an open one is any kind of texel.
std::string spellType(const TypePattern& type, const BuiltInCall& call) {
    if (const Type* numeric = call.typeOf(type))
        return std::string(numeric->name);
    const Scalar* scalar = type.hasOpenScalar ? call.scalar : type.scalar;
    if (type.hasOpenScalar && !scalar)
        return format("g{}", type.name.empty() ? "vec4" : type.name);
    if (type.name.empty())
        return type.shape == "N" ? genericName(*scalar) : std::string(scalar->names.vector);
    if (!type.shape.empty())
        return format("vector<{}, {}>", type.name, type.shape);
    return format("{}{}", scalar ? prefixOf(*scalar) : "", type.name);
}

std::string spellParameter(const TypePattern& type, const BuiltInCall& call, std::string_view name) {
    return format("{}{}{} {}{}", type.direction, type.direction.empty() ? "" : " ", spellType(type, call), name,
                  type.brackets);
}

/// Those of the described names that this overload has: `sample@MS` needs `MS` in the first parameter's type.
std::vector<std::string_view> parameterNames(std::string_view described, const Overload& overload) {
    std::vector<std::string_view> names;
    const std::string_view first = overload.parameters.empty() ? "" : overload.parameters.front().name;
    forEachPart(described, ' ', [&](std::string_view name) {
        const std::size_t at = name.find('@');
        const std::string_view condition = at == std::string_view::npos ? "" : name.substr(at + 1);
        const bool isNegated = condition.starts_with('!');
        if ((first.find(condition.substr(isNegated ? 1 : 0)) != std::string_view::npos) != isNegated)
            names.push_back(name.substr(0, at));
    });
    return names;
}

Signature describeCall(std::string_view name, const Description& description, const BuiltInCall& call) {
    const Overload& overload = *call.overload;
    Signature signature{.head = format("{} {}", spellType(overload.result, call), name),
                        .isVariadic = description.names.ends_with("..."),
                        .documentation = std::string(description.meaning)};
    const std::vector<std::string_view> names = parameterNames(description.names, overload);
    // glslang declares such a function with no parameters, and checks its calls by other means.
    if (signature.isVariadic)
        signature.parameters.assign(names.begin(), names.end());
    for (std::size_t i = signature.parameters.size(); i < overload.parameters.size(); ++i) {
        signature.parameters.push_back(spellParameter(
            overload.parameters[i], call, i < names.size() ? std::string(names[i]) : format("arg{}", i + 1)));
    }
    return signature;
}

/// Whether one signature with `gsampler2D` and `gvec4` can stand for all of its scalars.
bool isForAnyTexel(const Overload& overload) {
    const auto suits = [](const TypePattern& type) {
        return !type.hasOpenScalar || !type.name.empty() || type.shape == "4";
    };
    constexpr std::array texels{&scalarNamed("float"), &scalarNamed("int"), &scalarNamed("uint")};
    return std::ranges::equal(overload.scalars, texels) && !overload.parameters.front().name.empty() &&
           suits(overload.result) && std::ranges::all_of(overload.parameters, suits);
}

/// Lower for what is commoner: 32-bit floats, and then textures of two dimensions.
int rarityOf(const BuiltInCall& call) {
    int rarity = 0;
    for (const TypePattern& type : call.overload->parameters) {
        const Scalar* scalar = type.hasOpenScalar ? call.scalar : type.scalar;
        const int own = !type.name.empty() ? (type.name.ends_with("2D") ? 0 : 8) + int{scalar != nullptr}
                        : !scalar          ? 0
                                           : (scalar->size == 4 ? 0 : 4) + int{!scalar->isFloat()};
        rarity = std::max(rarity, own);
    }
    return rarity;
}

std::optional<int> lowestCost(const BuiltInCall& call, ArgumentTypes arguments) {
    std::optional<int> lowest;
    for (const Scalar* scalar : call.scalar ? std::span(&call.scalar, 1) : std::span(call.overload->scalars)) {
        if (const std::optional<BuiltInCall> fit = fitArguments(*call.overload, scalar, arguments))
            lowest = std::min(lowest.value_or(fit->cost), fit->cost);
    }
    return lowest;
}

} // namespace

Signature signatureOf(const BuiltInFunction& function, const BuiltInCall& call) {
    return describeCall(function.name, describeFunction(function.name), call);
}

std::vector<BuiltInCall> usableOverloads(const BuiltInFunction& function, const Language& language) {
    const Support best = language.supportOf(function);
    std::vector<BuiltInCall> calls;
    for (const Overload& overload : function.overloads) {
        const bool isMerged = isForAnyTexel(overload);
        for (const Scalar* scalar : std::span(overload.scalars).first(isMerged ? 1 : overload.scalars.size())) {
            const Support own = language.supportOf(overload, scalar);
            if (own.state == best.state && (own.isReady() || own.extension == best.extension))
                calls.push_back({&overload, isMerged ? nullptr : scalar});
        }
    }
    std::ranges::stable_sort(calls, {}, rarityOf);
    return calls;
}

std::vector<Signature> signaturesOf(const BuiltInFunction& function, const Language& language,
                                    ArgumentTypes arguments) {
    const Description description = describeFunction(function.name);
    std::vector<Signature> signatures;
    for (const BuiltInCall& call : usableOverloads(function, language)) {
        Signature& signature = signatures.emplace_back(describeCall(function.name, description, call));
        signature.cost = signature.isVariadic ? 0 : lowestCost(call, arguments);
    }
    return signatures;
}

std::string spell(const TypePattern& type, std::string_view name) {
    return name.empty() ? spellType(type, {}).append(type.brackets) : spellParameter(type, {}, name);
}

} // namespace glslayout

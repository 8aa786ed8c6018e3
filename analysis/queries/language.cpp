#include "analysis/queries/language.hpp"

#include "analysis/support/text.hpp"
#include "analysis/unit/inference.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout {
namespace {

using enum Support::State;

constexpr Support unavailable{Unavailable};

/// Of two that are alike, the first, unless only the second does without an extension.
Support better(const Support& a, const Support& b) {
    return b.state < a.state || (b.state == a.state && b.extension.empty()) ? b : a;
}

/// A header that is read by itself could be for any stage.
bool hasKnownStage(const Unit& unit) {
    return unit.options.stage || unit.stream.pragmaStage || stageOfFileName(unit.stream.root().name()) ||
           unit.entryPoint();
}

bool holdsFor(std::string_view condition, const Target& target) {
    if (condition == "desktop")
        return target.profile != Profile::Es;
    return isVulkan(target.env) == (condition == "vulkan");
}

/// The table does not say which extension a type needs.
std::string_view extensionsOfOpaque(std::string_view name) {
    if (name.starts_with("i64image") || name.starts_with("u64image"))
        return "GL_EXT_shader_image_int64";
    if (name.ends_with("attachmentEXT"))
        return "GL_EXT_shader_tile_image";
    if (name == "samplerExternalOES")
        return "GL_OES_EGL_image_external_essl3 GL_OES_EGL_image_external";
    return name == "coopvecNV" ? "GL_NV_cooperative_vector" : "";
}

} // namespace

Language::Language(const Unit& unit) : targets_{unit.target()}, isAnyStage_(!hasKnownStage(unit)) {
    if (unit.isEnvAssumed) {
        Target other = unit.target();
        other.env = isVulkan(other.env) ? TargetEnv::OpenGl : Target().env;
        targets_.push_back(other);
    }
    for (const std::string_view extension : unit.stream.extensions) {
        if (!isIdentifier(extension))
            continue;
        extensions_.push_back(extension);
        forEachPart(describeExtension(extension).names, ' ', [&](std::string_view too) { extensions_.push_back(too); });
    }
    std::ranges::transform(scalars, scalarSupport_.begin(), [&](const Scalar& scalar) {
        return supportOf(*findWord(WordKind::Type, scalar.names.scalar));
    });
}

bool Language::enables(std::string_view extension) const {
    return std::ranges::any_of(extensions_, [&](std::string_view pattern) { return fitsPattern(extension, pattern); });
}

Support Language::supportOfAny(std::string_view extensions) const {
    Support support = extensions.empty() ? Support() : unavailable;
    forEachPart(extensions, ' ', [&](std::string_view extension) {
        support = better(support, {enables(extension) ? Ready : NeedsExtension, extension});
    });
    return support;
}

Support Language::supportOf(const DescribedWord& word) const {
    const std::size_t firstExtension = std::min(word.conditions.find("GL_"), word.conditions.size());
    bool hasApi = true;
    bool namesStages = false;
    bool hasStage = isAnyStage_;
    std::string_view extensions = word.conditions.substr(firstExtension);
    forEachPart(word.conditions.substr(0, firstExtension), ' ', [&](std::string_view condition) {
        if (isOneOf(condition, {"vulkan", "opengl", "desktop"})) {
            hasApi &= std::ranges::any_of(targets_, [&](const Target& target) { return holdsFor(condition, target); });
        } else if (const std::optional<GlslVersion> version = parseGlslVersion(condition)) {
            extensions = targets_.front().version >= version->number ? "" : extensions;
        } else {
            namesStages = true;
            hasStage |= condition == nameOf(targets_.front().stage);
        }
    });
    return hasApi && (hasStage || !namesStages) ? supportOfAny(extensions) : unavailable;
}

Support Language::supportOf(const Availability& availability) const {
    Support support = unavailable;
    for (const Provision& provision : availability) {
        if (std::ranges::any_of(targets_, [&](const Target& target) { return provision.covers(target, isAnyStage_); }))
            support = better(support, supportOfAny(provision.extensions));
    }
    return support;
}

Support Language::supportOf(const Overload& overload, const Scalar* openScalar) const {
    Support support = supportOf(overload.availability);
    const auto need = [&](const TypePattern& type) {
        const Scalar* scalar = type.hasOpenScalar ? openScalar : type.scalar;
        const Support own = scalar ? scalarSupport_[static_cast<std::size_t>(scalar - scalars.data())]
                                   : supportOfAny(extensionsOfOpaque(type.name));
        if (own.state > support.state)
            support = own;
    };
    need(overload.result);
    std::ranges::for_each(overload.parameters, need);
    return support;
}

Support Language::supportOf(const BuiltInFunction& function) const {
    Support support = unavailable;
    for (const Overload& overload : function.overloads) {
        for (const Scalar* scalar : overload.scalars) {
            support = better(support, supportOf(overload, scalar));
            if (support.isReady())
                return support;
        }
    }
    return support;
}

Support Language::supportOf(const BuiltInVariable& variable) const {
    Support support = unavailable;
    for (const BuiltInDeclaration& declaration : variable.declarations)
        support = better(support, supportOf(declaration.availability));
    return support;
}

Support Language::supportOfTexture(std::string_view name, const Availability& availability) const {
    return supportOf(availability).isReady() ? supportOfAny(extensionsOfOpaque(name)) : unavailable;
}

const BuiltInVariable* builtInRecordOf(const TokenStream& stream, const Expr& expr) {
    const Expr& root = expr.kind == ExprKind::Index ? expr.left() : expr;
    const BuiltInVariable* variable =
        root.kind == ExprKind::Name ? findBuiltInVariable(stream[root.token].text()) : nullptr;
    return variable && !variable->members.empty() ? variable : nullptr;
}

} // namespace glslayout

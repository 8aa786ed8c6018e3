#include "analysis/reflection/links.hpp"
#include "analysis/reflection/usage.hpp"
#include "analysis/rules/rule.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// Whether any call could trace with the payload. Such calls name it by its location, in their last argument.
bool mayBeTraced(const Unit& unit, const Payload& payload) {
    for (const Function* function : unit.globals.functions) {
        const Body body = unit.bodyOf(*function);
        for (const Expr* expr : body.tree.expressions) {
            if (expr->kind != ExprKind::Call || expr->arguments().empty() || body.bindings[*expr].symbol)
                continue;
            const std::string_view callee = unit.stream[expr->left().token].text();
            const std::optional<std::int64_t> location = body.bindings[*expr->arguments().back()].integer();
            if ((callee.starts_with("trace") || callee.starts_with("hitObject")) &&
                (!location || !payload.location || location == payload.location))
                return true;
        }
        if (body.tree.hasErrors)
            return true;
    }
    return std::ranges::any_of(unit.stream.inactiveRegions, [](const Location& region) {
        return region.file->text(region.span).find("trace") != std::string_view::npos;
    });
}

void checkOutgoing(RuleContext& context, const Reflection& own, const Payload& payload, Usage& usage) {
    const Symbol& symbol = *payload.symbol;
    const bool receives = std::ranges::any_of(
        own.payloads, [](const Payload& other) { return other.isIncoming && other.kind == PayloadKind::Ray; });
    // Beside an incoming payload, one that is read again serves as a variable.
    if (!usage.assigns(symbol) || (receives && usage.reads(symbol)) || mayBeTraced(context.unit, payload))
        return;
    const std::string_view storage = context.unit.stream[symbol.declaration->qualifiers.storageToken].text();
    context.report({context.locate(symbol.token),
                    format("`{}` is an outgoing payload that this shader writes but never traces with, so the caller "
                           "gets nothing; the caller's payload is a `rayPayloadIn{}`",
                           symbol.name, storage.ends_with("NV") ? "NV" : "EXT")});
}

/// Triangles need no intersection shader, and give two floats, which much code declares as a `vec3`.
bool takesBarycentrics(const Reflection& own, const Payload& payload) {
    const auto agreesWith = [&](std::uint32_t components) {
        return !typeDisagreement(*own.unit, *payload.symbol, *payload.symbol->type, *own.unit,
                                 vectorType(scalarNamed("float"), components));
    };
    return payload.kind == PayloadKind::HitAttribute && (agreesWith(2) || agreesWith(3));
}

void checkIncoming(RuleContext& context, const Reflection& own, const Payload& payload, Usage& usage) {
    std::vector<Reflection> stages = reflect(context.otherStages());
    // Without the stage that starts it all, most of the pipeline is elsewhere.
    const Stage origin = payload.kind == PayloadKind::HitAttribute ? Stage::Intersection : Stage::RayGeneration;
    if (std::ranges::count(stages, origin, &Reflection::stage) == 0 || takesBarycentrics(own, payload))
        return;
    std::ranges::stable_sort(stages, {}, &Reflection::stage);
    stages.push_back(own);
    const Symbol& symbol = *payload.symbol;
    const Reflection* sender = nullptr;
    const Symbol* closest = nullptr;
    for (const Reflection& stage : stages) {
        if (!stage.isComplete || sendsMatch(stage, own, payload))
            return;
        for (const Payload& sent : stage.payloads) {
            const auto isNamesake = [&](const Symbol* other) { return other->type->name == symbol.type->name; };
            if (!sent.isIncoming && sent.kind == payload.kind &&
                (!closest || (isNamesake(sent.symbol) && !isNamesake(closest)))) {
                sender = &stage;
                closest = sent.symbol;
            }
        }
    }
    if (!closest || !usage.uses(symbol))
        return;
    context.report({
        .location = context.locate(symbol.token),
        .message = format("`{}` agrees with nothing that its pipeline sends: {} in `{}` of {}", symbol.name,
                          *typeDisagreement(context.unit, symbol, *symbol.type, *sender->unit, *closest->type),
                          closest->name, sender->fileName()),
        .related = {{sender->unit->stream.locate(closest->token),
                     format("`{}` as {} declares it", closest->name, sender->fileName())}},
    });
}

void check(RuleContext& context) {
    const Stage stage = context.unit.target().stage;
    if (!isRayTracing(stage) || stage == Stage::RayGeneration)
        return;
    const Reflection own = reflect(context.unit);
    if (!own.isComplete)
        return;
    Usage usage(context.unit);
    for (const Payload& payload : own.payloads) {
        if (payload.isIncoming)
            checkIncoming(context, own, payload, usage);
        else if (payload.kind == PayloadKind::Ray)
            checkOutgoing(context, own, payload, usage);
    }
}

} // namespace

extern const Rule payloadMismatch{
    .name = "payload-mismatch",
    .severity = Severity::Warning,
    .summary = "A ray payload, callable data or hit attribute is not what its pipeline sends.",
    .explanation =
        R"(The receiver sees the sender's variable as its own type, so where the two differ it reads and writes other members than
it means to. An incoming variable must agree with one that some stage of its [pipeline](pipelines.md) sends. Members are
compared in order, and those of one name must be in one place. A `vec2` or `vec3` hit attribute always fits, since
triangles give one.

The rule also reports a hit or miss shader that writes a `rayPayloadEXT` and never traces with it. That is nearly always
a `rayPayloadInEXT` that lacks its `In`, and the caller never sees the result.)",
    .wrong = R"(// path.rgen
struct Carry { vec3 light; float reach; uint seed; };
layout(location = 0) rayPayloadEXT Carry carry;
// path.rchit
struct Carry { vec3 light; uint seed; };
layout(location = 0) rayPayloadInEXT Carry carry;
void main() { carry.seed = 1; })",
    .right = R"(// path.rgen
struct Carry { vec3 light; float reach; uint seed; };
layout(location = 0) rayPayloadEXT Carry carry;
// path.rchit
struct Carry { vec3 light; float reach; uint seed; };
layout(location = 0) rayPayloadInEXT Carry carry;
void main() { carry.seed = 1; })",
    .check = check,
};

} // namespace glslayout

#include "analysis/addresses/expressions.hpp"
#include "analysis/rules/rule.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>

namespace glslayout {
namespace {

void report(RuleContext& context, const Expr& use, const Member& array, std::string message) {
    context.report({
        .location = context.locate(use.range),
        .message = std::move(message),
        .related = {{context.locate(array.token), format("`{}` is unsized", array.name)}},
    });
}

void checkLength(RuleContext& context, const Bindings& bindings, const Expr& call) {
    const Expr& callee = call.left();
    if (callee.kind != ExprKind::Member || context.unit.stream[callee.token].text() != "length")
        return;
    const Symbol* symbol = bindings[callee.left()].symbol;
    const Member* array = symbol ? symbol->asMember() : nullptr;
    // A block that is both a reference type and a binding does have a size through its instance.
    if (array && array->type->isUnsizedArray() && callee.left().kind == ExprKind::Member &&
        bindings[callee.left().left()].type->is(TypeKind::Reference)) {
        report(context, call, *array,
               format("`{}` has no length here: a `{}` is only an address, and does not know how large its buffer is",
                      array->name, array->owner->name));
    }
}

void checkArithmetic(RuleContext& context, const Expr& expr, const Record& stepped) {
    const auto array = std::ranges::find_if(stepped.members, [](const Member& m) { return m.type->isUnsizedArray(); });
    if (array != stepped.members.end()) {
        report(context, expr, *array,
               format("there is no stride to step a `{}` by, since its member `{}` is unsized", stepped.name,
                      array->name));
    }
}

void check(RuleContext& context) {
    if (!context.hasReferenceTypes())
        return;
    for (const Body& body : context.notableBodies()) {
        for (const Expr* expr : body.tree.expressions) {
            if (expr->kind == ExprKind::Call)
                checkLength(context, body.bindings, *expr);
            else if (const Record* stepped = steppedType(*expr, body.bindings))
                checkArithmetic(context, *expr, *stepped);
        }
    }
}

} // namespace

extern const Rule unsizedReferenceHasNoSize{
    .name = "unsized-reference-has-no-size",
    .severity = Severity::Error,
    .summary = "`.length()` or pointer arithmetic needs the size of a reference type that ends in `[]`.",
    .explanation =
        R"(A reference is a bare address. Unlike a bound buffer it carries no range, so its unsized array has no length
and the type has no stride. Pass the count beside the reference, and index the array rather than the reference.)",
    .wrong = R"(layout(buffer_reference, std430) buffer Series { float points[]; };
float last(Series series) { return series.points[series.points.length() - 1]; })",
    .right = R"(layout(buffer_reference, std430) buffer Series { uint count; float points[]; };
float last(Series series) { return series.points[series.count - 1]; })",
    .check = check,
};

} // namespace glslayout

#include "analysis/rules/rule.hpp"
#include "analysis/unit/limit_breaches.hpp"

namespace glslayout {
namespace {

void check(RuleContext& context) {
    for (LimitBreach& breach : limitBreaches(context.unit, context.notableBodies()))
        context.report(
            {.location = breach.location, .message = std::move(breach.message), .unchecked = Unchecked::Everything});
}

} // namespace

extern const Rule limitExceeded{
    .name = "limit-exceeded",
    .severity = Severity::Error,
    .summary = "The shader exceeds one of the limits that keep the analysis quick.",
    .explanation =
        R"(The limits lie far above real use, so the usual cause is a header that includes itself, or macros that
multiply. The message names the limit. What comes before it keeps its layouts, and glslang is not run.)",
    .wrong = R"(#define TEN(x) x x x x x x x x x x
TEN(TEN(TEN(TEN(TEN(TEN(TEN(;))))))))",
    .right = R"(#define TEN(x) x x x x x x x x x x
void rest() { TEN(TEN(;)) })",
    .check = check,
};

} // namespace glslayout

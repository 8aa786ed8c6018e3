#include "analysis/rules/rule.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"

namespace glslayout {
namespace {

void checkNesting(RuleContext& context, const SyntaxTree& tree) {
    if (tree.tooDeep != noToken) {
        context.report({context.locate(tree.tooDeep),
                        format("the code is nested more than {} deep, or chains more than {} operators",
                               limits::nesting, limits::chainLength)});
    }
}

void check(RuleContext& context) {
    if (const std::optional<LimitBreach>& breach = context.unit.stream.breach)
        context.report({breach->location, breach->message + "; the rest of the shader is not read"});
    checkNesting(context, context.unit.tree);
    for (const Body& body : context.bodies())
        checkNesting(context, body.tree);
}

} // namespace

extern const Rule limitExceeded{
    .name = "limit-exceeded",
    .severity = Severity::Error,
    .summary = "The shader passes one of the limits that keep the analysis quick.",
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

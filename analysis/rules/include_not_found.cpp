#include "analysis/dialects/written_includes.hpp"
#include "analysis/rules/rule.hpp"

namespace glslayout {
namespace {

void check(RuleContext& context) {
    for (const Include& include : context.unit.stream.includes) {
        if (!include.file)
            context.report(
                {.location = include.location, .message = whyNotIncluded(include), .unchecked = Unchecked::Everything});
    }
}

} // namespace

extern const Rule includeNotFound{
    .name = "include-not-found",
    .severity = Severity::Error,
    .summary = "An `#include` names no file that can be read.",
    .explanation =
        R"(A name in quotes is looked for beside the including file, and any name in the include directories and then
anywhere in the workspace. Until the file is found, whatever needs its types or macros is unknown, and glslang is not
run. Add its folder to `includeDirectories` in `glslayout.json`, or pass it with `-I`.)",
    .wrong = R"(#include "no/such/file.glsl")",
    .right = R"(#ifdef __cplusplus
#include "no/such/file.hpp"
#endif)",
    .check = check,
};

} // namespace glslayout

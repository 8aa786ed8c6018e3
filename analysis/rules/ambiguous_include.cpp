#include "analysis/dialects/written_includes.hpp"
#include "analysis/rules/rule.hpp"
#include "analysis/support/format.hpp"

namespace glslayout {
namespace {

void check(RuleContext& context) {
    for (const Include& include : context.unit.stream.includes) {
        if (include.rivals.empty())
            continue;
        Finding finding{.location = include.location,
                        .message = format("`{}` could be any of {} different files, so numbers that depend on it are "
                                          "unknown. Add its folder to `includeDirectories` in glslayout.json",
                                          writtenNameOf(include), include.rivals.size() + 1),
                        .related = {{{include.file, include.file->lines().span(0)}, "it could be this file"}}};
        for (const SourcePtr& rival : include.rivals)
            finding.related.push_back({{rival.get(), rival->lines().span(0)}, "or this one"});
        context.report(std::move(finding));
    }
}

} // namespace

extern const Rule ambiguousInclude{
    .name = "ambiguous-include",
    .severity = Severity::Information,
    .summary = "Several files in the workspace fit an `#include`, and they differ.",
    .explanation =
        R"(An include that is neither beside its includer nor in an include folder is looked for in the whole workspace, and the
file that shares most of the includer's path is taken. Where several share as much and their code differs, the shader is
read with each. A number is shown only if all give the same one, and no fix is offered that rests on the others. If the
shader does not compile with the first, it is reported as not compiled. Add the right folder to `includeDirectories` in
`glslayout.json`, or pass it with `-I`.)",
    .wrong = "// shaders/sun.frag, with both desktop/limits.glsl and mobile/limits.glsl in the workspace\n"
             "#include \"limits.glsl\"",
    .right = "// shaders/sun.frag\n"
             "#include \"../desktop/limits.glsl\"",
    .check = check,
};

} // namespace glslayout

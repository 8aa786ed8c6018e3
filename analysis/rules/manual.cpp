#include "analysis/rules/manual.hpp"

#include "analysis/support/format.hpp"

namespace glslayout {
namespace {

constexpr std::string_view introduction = R"(# Rules

<!-- Generated from analysis/rules/. To refresh it: GLSLAYOUT_REFRESH=1 ./dev test -R analysis -->

An error or a warning means a bug. What is often deliberate is information, or a hint, which `glslayout check` prints
only with `--all`. Nothing is reported from an unknown layout or a half-typed declaration, and where a rule and glslang find
the same fault, only the rule reports it. `glslayout explain RULE` prints one rule's page.

`"rules": {"implicit-padding": "off", "padded-element": "warning"}` in `glslayout.json` sets levels. The comment
`// glslayout: ignore RULE, RULE` silences its own line, or the next one when it stands alone. `"glslang": "off"` among
the levels keeps the layouts and the rules, and compiles nothing.

| Rule | Level | Fires when |
|---|---|---|
)";

constexpr std::string_view fixes = R"(
## Fixes and refactorings

A fix that changes an offset, a size or a stride says so in its title: "moves `place` from 4 to 16". With the cursor in
a struct or block, these refactorings are offered too:

| Refactoring | Does |
|---|---|
| Insert explicit padding | Fills one hole, or all of them with the tail, and moves nothing |
| Reorder | Finds the smallest order. An unsized array stays last. Comments move with their members, which must then have a line each |
| Write the offsets | Gives each member of a block its `layout(offset = N)` |
| Pack as std140, std430 or scalar | Names the packing, and requires the extension that it needs |

Padding is made of scalars that the shader has enabled, and is named like the file's own padding. A struct's constructor
calls and initializer lists are kept in step. A struct gets no padding if that would change its layout under another
packing that uses it, if `==` compares it, or while one of its constructor calls is half typed.

### What is checked first

Many shaders may include a header, so each fix and refactoring is tried on all of them: every shader that includes the
file, in every variant, and with the macro defined if it includes the file under an `#ifdef`. One edit updates the
constructors in all of them. If it moves something in another shader only, the title says so. Otherwise it is refused,
and VS Code, Neovim and `--fix` give the reason:

| Refused where | For example |
|---|---|
| Padding or written offsets would move a member in some shader | One includer has `layout(scalar) uniform;` ahead of the header |
| They suit only the present value of a macro that a build could change | The array ahead of the hole has `COUNT` elements, and `COUNT` has a default under `#ifndef` |
| Code that no shader reads names the struct | A constructor under `#ifdef DEBUG`. Add a variant that defines `DEBUG`, and it is updated too |
| Host code, or HLSL, Slang or Metal, includes the header and names the struct | `Draw quad{0, 4096, 6};` would give its values to other members |
| OpenGL could link the stage with a file that has its own copy | `a.vert` and `a.frag` both declare the block |
| The struct is an input, an output, a payload or a loose uniform | Its members would take other locations |
| Some reader would get a new error or warning | A reordered block no longer matches the other stage's |
| A reader cannot be read in full | One of its includes is missing or ambiguous |

`glslayout check --fix` and the editor's `source.fixAll` apply only preferred fixes that keep every layout in every
shader. They never lower a `buffer_reference_align`, since the address may be what is wrong. Nor do they touch a
layout that depends on a macro from the settings, which may list only some of your builds.

`--fix` edits only the files that it is given or finds in a given folder, and writes all the files of a fix or none.
Each keeps its byte-order mark, line ends, owner, permissions, extended attributes and links. A file that cannot be
written, or has changed since it was read, stays as it is. Ctrl+C and SIGTERM take effect once the file being written is
whole.

On Linux a file is replaced in one step. It is written in place on other systems, and where a new file could not keep all
of the above, as with a hard link. If the power fails or SIGKILL arrives just then, the fixed text is beside the file in
`.glslayout-*.tmp`.
)";

} // namespace

std::string manualPage(const Rule& rule) {
    std::string page =
        format("## {}\n\nLevel: {}. {}\n\n{}\n", rule.name, nameOf(rule.severity), rule.summary, rule.explanation);
    if (!rule.wrong.empty())
        append(page, "\nWrong:\n\n```glsl\n{}\n```\n\nRight:\n\n```glsl\n{}\n```\n", rule.wrong, rule.right);
    return page;
}

std::string rulesManual() {
    std::string text(introduction);
    for (const Rule* rule : allRules())
        append(text, "| [{0}](#{0}) | {1} | {2} |\n", rule->name, nameOf(rule->severity), rule->summary);
    text += fixes;
    for (const Rule* rule : allRules())
        append(text, "\n{}", manualPage(*rule));
    return text;
}

} // namespace glslayout

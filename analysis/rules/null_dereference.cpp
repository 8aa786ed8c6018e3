#include "analysis/addresses/addresses.hpp"
#include "analysis/rules/rule.hpp"
#include "analysis/support/format.hpp"

namespace glslayout {
namespace {

void check(RuleContext& context) {
    for (const NullAccess& null : context.addresses().nullAccesses) {
        Finding finding{
            .location = context.locate(null.access),
            .message = format(
                "`{}` is accessed through a `{}` that is null on every path, which can fault and lose the device",
                null.member->name, null.member->owner->name),
        };
        if (!null.origin.empty() && !null.access.contains(null.origin.begin))
            finding.related.push_back({context.locate(null.origin), "the null reference is made here"});
        context.report(std::move(finding));
    }
}

} // namespace

extern const Rule nullDereference{
    .name = "null-dereference",
    .severity = Severity::Warning,
    .summary = "A member is accessed through a reference that is null on every path.",
    .explanation =
        R"(Making and storing a null reference is fine. Accessing memory through one is undefined, and robust buffer access
does not cover it: the GPU may fault and lose the device.

The rule stays silent if any path, round of a loop or call gives the reference another value, and for an access that a
null check keeps from running.)",
    .wrong = R"(layout(buffer_reference, std430) buffer Link { uint value; };
uint read(Link given) {
    Link link = Link(0ul);
    return link.value;
})",
    .right = R"(layout(buffer_reference, std430) buffer Link { uint value; };
uint read(Link given) {
    Link link = given;
    return uint64_t(link) == 0ul ? 0u : link.value;
})",
    .check = check,
};

} // namespace glslayout

#include "analysis/rules/block_limit.hpp"

namespace glslayout {
namespace {

void check(RuleContext& context) {
    checkBlockLimit(context, RecordKind::PushConstant, "push constants", context.unit.options.pushConstantLimit,
                    context.unit.target().env >= TargetEnv::Vulkan14 ? 256 : 128);
}

} // namespace

extern const Rule pushConstantsTooLarge{
    .name = "push-constants-too-large",
    .severity = Severity::Information,
    .summary = "A push-constant block is larger than devices must support.",
    .explanation =
        R"(Vulkan guarantees 128 bytes, and 256 from version 1.4. Many devices have more; on one that does not, the pipeline layout
is invalid. Set `pushConstantLimit` in `glslayout.json` to the least `maxPushConstantsSize` among your devices: the rule
is then silent up to that size, and a warning past it.)",
    .wrong = R"(layout(push_constant) uniform Draw { mat4 toWorld; mat4 toClip; uint batch; };)",
    .right = R"(layout(push_constant) uniform Draw { mat4x3 toWorld; uint batch; };)",
    .check = check,
};

} // namespace glslayout

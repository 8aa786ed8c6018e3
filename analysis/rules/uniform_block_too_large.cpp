#include "analysis/rules/block_limit.hpp"

namespace glslayout {
namespace {

void check(RuleContext& context) {
    checkBlockLimit(context, RecordKind::Uniform, "a uniform buffer", context.unit.options.uniformBlockLimit,
                    context.unit.target().env >= TargetEnv::Vulkan14 ? 65536 : 16384);
}

} // namespace

extern const Rule uniformBlockTooLarge{
    .name = "uniform-block-too-large",
    .severity = Severity::Information,
    .summary = "A uniform block is larger than devices must support.",
    .explanation =
        R"(Vulkan and OpenGL guarantee 16 KiB, and Vulkan 1.4 guarantees 64 KiB. A device with no more cannot bind the whole block.
Make it a `readonly buffer`, or set `uniformBlockLimit` in `glslayout.json` to the least `maxUniformBufferRange` among
your devices: the rule is then silent up to that size, and a warning past it.)",
    .wrong = R"(layout(std140, binding = 0) uniform Skin { mat4 bones[512]; };)",
    .right = R"(layout(std430, binding = 0) readonly buffer Skin { mat4 bones[512]; };)",
    .check = check,
};

} // namespace glslayout

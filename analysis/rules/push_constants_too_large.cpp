#include "analysis/rules/rule.hpp"
#include "analysis/support/format.hpp"

namespace glslayout {
namespace {

void check(RuleContext& context) {
    const TargetEnv env = context.unit.target().env;
    const std::optional<std::uint32_t> configured = context.unit.options.pushConstantLimit;
    const std::uint32_t limit = configured.value_or(env >= TargetEnv::Vulkan14 ? 256 : 128);
    for (const RecordLayout* block : context.blocks()) {
        const Record& record = *block->record;
        if (!record.is(RecordKind::PushConstant) || block->size <= limit)
            continue;
        const std::string bound = configured ? format("the configured limit of {}", limit)
                                             : format("the {} that every {} device supports", limit, nameOf(env));
        context.report({
            .location = context.locate(record.token),
            .message = format("`{}` takes {} bytes of push constants, more than {}", record.name, *block->size, bound),
            .severity = configured ? Severity::Warning : Severity::Information,
        });
    }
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

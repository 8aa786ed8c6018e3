#include "server/render/twin_text.hpp"

#include "analysis/support/format.hpp"

namespace glslayout {
namespace {

std::string_view wordFor(Twin::Verdict verdict) {
    return verdict == Twin::Verdict::Agrees    ? "agrees"
           : verdict == Twin::Verdict::Differs ? "differs"
                                               : "is not checked";
}

std::string outcomeOf(const Twin& twin) {
    if (twin.verdict() == Twin::Verdict::Agrees)
        return "agrees";
    const bool differs = twin.verdict() == Twin::Verdict::Differs;
    return format("{}: {}", wordFor(twin.verdict()),
                  differs ? describe(twin, twin.agreement.mismatches.front()) : twin.layout.cause);
}

} // namespace

std::string sentenceAboutHost(const Twin& twin) {
    if (twin.path.empty() || twin.isShared())
        return format("The host's layout {}.", outcomeOf(twin));
    return format("The host struct `{}` ({}:{}) {}.", twin.sketch.name, baseNameOf(twin.path), twin.sketch.line + 1,
                  outcomeOf(twin));
}

std::string sentenceAboutBlock(const Twin& twin) {
    return format("It fills `{}` ({}), and {}.", twin.block->shape.typeName, baseNameOf(twin.block->path),
                  outcomeOf(twin));
}

std::string sentenceAboutField(const Twin& twin, std::string_view member) {
    const MemberShape* field = twin.fieldFilling(member);
    if (!field)
        return {};
    return format("The host has it at offset {} in {}, as `{}`.", *field->offset, describeHost(twin), field->typeName);
}

std::string sentenceAboutMember(const Twin& twin, const MemberShape& member) {
    const ShaderStruct& block = *twin.block;
    return format("It is at offset {}. `{}` ({}, {}) has `{} {}` at offset {}.",
                  *twin.fieldFilling(member.name)->offset, block.shape.typeName, baseNameOf(block.path),
                  nameOf(block.packing), member.typeName, member.name, *member.offset);
}

std::string labelOfHost(const Twin& twin) {
    if (twin.path.empty() || twin.isShared())
        return format("host {}", wordFor(twin.verdict()));
    return format("{} ({}) {}", twin.sketch.name, baseNameOf(twin.path), wordFor(twin.verdict()));
}

std::string labelOfBlock(const Twin& twin) {
    return format("{} ({}) {}", twin.block->shape.typeName, baseNameOf(twin.block->path), wordFor(twin.verdict()));
}

} // namespace glslayout

#include "analysis/addresses/comparison_text.hpp"

#include "analysis/support/format.hpp"

namespace glslayout {
namespace {

std::string declarationOf(const Field& field) {
    return spell(*field.layout->type, field.name());
}

} // namespace

std::string describeMismatch(const CastComparison& comparison, const FieldPair& pair) {
    const FieldDifference& difference = *pair.difference;
    const auto typeOf = [](const CastSide& side) {
        return format("`{}` ({})", side.name(), nameOf(side.layout->packing));
    };
    const bool isRenamed = pair.source.name() != pair.target.name();
    return format("`{}` {} in {} but {} in {}{}", difference.path, difference.contrast.first, typeOf(comparison.source),
                  difference.contrast.second, typeOf(comparison.target),
                  isRenamed ? format(", which calls it `{}`", pair.target.name()) : "");
}

std::string describeStarts(const CastComparison& comparison) {
    return format("`{}` starts with `{}` but `{}` with `{}`", comparison.source.name(),
                  declarationOf(comparison.source.fields.front()), comparison.target.name(),
                  declarationOf(comparison.target.fields.front()));
}

std::string describeAgreement(const CastComparison& comparison) {
    const auto& [source, target, head, agreeing, startsDifferently] = comparison;
    if (const FieldPair* pair = comparison.mismatch())
        return format("They stop agreeing at offset {}: {}.", pair->difference->offset,
                      describeMismatch(comparison, *pair));
    if (startsDifferently)
        return format("They disagree from the first byte: {}.", describeStarts(comparison));

    const bool coversSource = agreeing == source.fields.size();
    const bool coversTarget = agreeing == target.fields.size();
    if (coversSource && coversTarget)
        return "They agree throughout.";
    if (coversSource || coversTarget)
        return format("They agree on all of `{}`.", (coversSource ? source : target).name());
    const Field& a = source.fields[agreeing];
    const Field& b = target.fields[agreeing];
    if (!differenceOf(a, b) || !a.offset || !b.offset)
        return format("Whether they agree from `{}` on is unknown.", declarationOf(b));
    return format("{} From offset {} on, `{}` has `{}` at {}, and `{}` has `{}` at {}.",
                  head.empty() && agreeing == 0 ? "They share no member." : "The heads agree.",
                  std::min(*a.offset, *b.offset), source.name(), declarationOf(a), *a.offset, target.name(),
                  declarationOf(b), *b.offset);
}

} // namespace glslayout

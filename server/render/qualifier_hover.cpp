#include "analysis/support/format.hpp"
#include "analysis/support/wording.hpp"
#include "server/render/hover.hpp"
#include "server/render/layout_text.hpp"

#include <algorithm>

namespace glslayout {
namespace {

std::string describeAlternatives(std::span<const AlternativeSize> alternatives) {
    std::string text;
    for (const auto& [packing, size, perElement] : alternatives) {
        append(text, "{} {} it would take {}", text.empty() ? "As" : "; as", nameOf(packing), bytesText(size));
        if (perElement)
            append(text, " and {} per element", *perElement);
    }
    return text.empty() ? text : text + '.';
}

void addMembers(Page& page, std::span<const MemberLayout* const> members) {
    for (const MemberLayout* member : members.first(std::min(members.size(), mostHoverRows)))
        page.line(format("`{}`: {}", member->member->name, memberFacts(*member)));
    if (members.size() > mostHoverRows)
        page.line(format("and {} more members", members.size() - mostHoverRows));
}

} // namespace

void addQualifier(Page& page, const Unit& unit, const QualifierHover& hover) {
    page.code(format("layout({})", unit.stream.spell(hover.range)));
    page.line(std::string(hover.meaning));
    if (hover.isIgnoredAlign)
        page.line("glslang ignores it here, since the block does not name its packing.");
    if (hover.isOnBlock) {
        page.line(format("`{}`: {}", hover.block->record->name, recordFacts(*hover.block)));
        addCause(page, hover.block->cause);
        page.line(describeAlternatives(hover.alternatives));
    }
    addMembers(page, hover.members);
    if (hover.isMisplaced)
        page.line("It has no effect here, only on the definition of a reference block.");
    if (const std::optional<TokenIndex> keyword = hover.defaultFor)
        page.line(format("It holds for the `{}` blocks below that do not say otherwise.",
                         unit.stream.spell({*keyword, *keyword + 1})));
}

} // namespace glslayout

#include "server/render/hover.hpp"

#include "analysis/support/format.hpp"

namespace glslayout {

Page describeHover(const Hover& hover) {
    if (const auto* member = std::get_if<MemberHover>(&hover.subject))
        return describeMember(*hover.unit, *member);
    if (const auto* record = std::get_if<RecordHover>(&hover.subject))
        return describeRecord(*record);
    if (const auto* cast = std::get_if<Cast>(&hover.subject))
        return describeCast(*hover.unit, *cast);
    if (const auto* qualifier = std::get_if<QualifierHover>(&hover.subject))
        return describeQualifier(*hover.unit, *qualifier);
    return {};
}

void addCause(Page& page, std::string_view cause) {
    if (!cause.empty())
        page.line(format("Unknown: {}.", cause));
}

} // namespace glslayout

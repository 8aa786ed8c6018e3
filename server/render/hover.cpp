#include "server/render/hover.hpp"

#include "analysis/support/format.hpp"

namespace glslayout {

Page describeCursor(const Cursor& cursor) {
    const Mention* mention = cursor.mention();
    if (!mention)
        return describeQualifier(cursor);
    if (const Member* member = mention->symbol->asMember())
        return describeMember(cursor, *member, mention->expr);
    if (const std::optional<Cast> cast = castAt(cursor))
        return describeCast(cursor.unit(), *cast);
    const Record* record = mention->symbol->type->innermost().record;
    return record && !mention->symbol->asFunction() ? describeRecord(cursor.unit(), *record) : Page();
}

void addCause(Page& page, std::string_view cause) {
    if (!cause.empty())
        page.line(format("Unknown: {}.", cause));
}

} // namespace glslayout

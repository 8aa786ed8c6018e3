#include "server/render/hover.hpp"

#include "analysis/support/format.hpp"

namespace glslayout {
namespace {

void addLayout(Page& page, const Hover& hover) {
    if (const auto* member = std::get_if<MemberHover>(&hover.subject))
        addMember(page, *hover.unit, *member);
    else if (const auto* record = std::get_if<RecordHover>(&hover.subject))
        addRecord(page, *record);
    else if (const auto* cast = std::get_if<CastHover>(&hover.subject))
        addCast(page, *cast);
    else if (const auto* qualifier = std::get_if<QualifierHover>(&hover.subject))
        addQualifier(page, *hover.unit, *qualifier);
}

/// The layout of a variable's struct does not name the variable.
bool isOnVariableOfRecord(const Hover& hover) {
    const auto* record = std::get_if<RecordHover>(&hover.subject);
    return record && hover.symbol && hover.symbol->symbol != record->record &&
           (!record->record->isMemoryBlock() || hover.symbol->symbol != record->record->instance);
}

} // namespace

Page describeHover(const Hover& hover, const std::function<void(Page&)>& addFacts) {
    Page page;
    if (hover.include)
        page.table(hover.include->file->path());
    if (hover.macro)
        addMacro(page, *hover.unit, *hover.macro);
    if (isOnVariableOfRecord(hover))
        addDeclaration(page, *hover.unit, *hover.symbol);
    addLayout(page, hover);
    if (addFacts)
        addFacts(page);
    if (hover.symbol && page.empty())
        addDeclaration(page, *hover.unit, *hover.symbol);
    if (hover.symbol)
        addSymbolNotes(page, *hover.unit, *hover.symbol);
    if (hover.language)
        addLanguageName(page, *hover.unit, *hover.language);
    return page;
}

void addCause(Page& page, std::string_view cause) {
    if (!cause.empty())
        page.line(format("Unknown: {}.", cause));
}

} // namespace glslayout

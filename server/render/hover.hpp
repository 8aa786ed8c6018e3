#pragma once

#include "analysis/queries/hover.hpp"
#include "server/render/page.hpp"

namespace glslayout {

/// Puts a hover into words. The page is empty if there is nothing to say. `addFacts` may add what only the project
/// knows, behind the layout. A variable that it describes is not declared a second time.
Page describeHover(const Hover& hover, const std::function<void(Page&)>& addFacts = {});

/// Members past this many are only counted.
constexpr std::size_t mostHoverRows = 100;

// The kinds of hover, each in a file of its own.

void addMember(Page& page, const Unit& unit, const MemberHover& hover);
void addRecord(Page& page, const RecordHover& hover);
void addCast(Page& page, const CastHover& hover);
void addQualifier(Page& page, const Unit& unit, const QualifierHover& hover);

// These are in name_hover.cpp.

void addDeclaration(Page& page, const Unit& unit, const SymbolHover& hover);
/// Its set and binding, and its comment.
void addSymbolNotes(Page& page, const Unit& unit, const SymbolHover& hover);
void addMacro(Page& page, const Unit& unit, const MacroHover& hover);
void addLanguageName(Page& page, const Unit& unit, const LanguageHover& hover);

/// Adds the line that says why something is unknown, if `cause` is not empty.
void addCause(Page& page, std::string_view cause);

} // namespace glslayout

#include "analysis/queries/hover.hpp"

#include "analysis/layout/waste.hpp"
#include "analysis/queries/record_layouts.hpp"
#include "analysis/queries/written_text.hpp"

#include <algorithm>

namespace glslayout {
namespace {

PlacedMember place(const Unit& unit, const RecordLayout& owner, const MemberLayout& member) {
    PlacedMember placed{.owner = &owner, .layout = &member};
    const MemberLayout* previous = member.member->index > 0 ? &member - 1 : nullptr;
    if (previous && previous->behindPadding == &member)
        placed.paddedPrevious = previous;

    const TypeLayout* array = &member;
    while (array->element && array->element->element)
        array = array->element;
    if (const Bytes padding = array->element ? wastedPerElement(*array) : std::nullopt)
        placed.elements = {.stride = *array->stride, .data = *array->stride - *padding};
    if (const TypeLayout& matrix = member.innermost(); matrix.stride)
        placed.columns = {.stride = *matrix.stride, .data = *matrix.stride - *stridePadding(matrix)};

    if (const Type& inner = member.type->innermost(); inner.is(TypeKind::Reference))
        placed.pointee = unit.layoutOf(*inner.record);
    return placed;
}

/// The indices that follow a member belong to the place that the user is looking at.
const Expr& withIndices(const Cursor& cursor, const Expr& use) {
    const Expr* outermost = &use;
    for (const Expr* expr : std::span(cursor.tree().expressions).subspan(use.id)) {
        if (expr->kind == ExprKind::Index && &expr->left() == outermost &&
            cursor.bindings()[*outermost].type->is(TypeKind::Array))
            outermost = expr;
    }
    return *outermost;
}

/// `use` is the expression that names the member, or null at its declaration.
MemberHover memberHover(const Cursor& cursor, const Member& member, const Expr* use) {
    const Unit& unit = cursor.unit();
    const auto resolve = [&](const Expr& expr) { return resolveAccess(expr, cursor.bindings(), unit.layouts); };
    MemberHover hover{.member = &member};
    if (const std::optional<Access> access = use ? resolve(*use) : std::nullopt) {
        const Expr& whole = withIndices(cursor, *use);
        hover.placements = {place(unit, *access->owner, *access->member)};
        hover.access = {.expr = &whole, .access = resolve(whole).value_or(*access)};
        return hover;
    }
    hover.scratch = std::make_unique<Layouts>(unit.layouts.context());
    for (const RecordLayout* owner : layoutsToShow(unit, *member.owner, *hover.scratch))
        hover.placements.push_back(place(unit, *owner, (*owner)[member]));
    hover.whyNoPacking = whyNoPacking(unit, *member.owner);
    hover.isCopy = use && hover.placements.front().owner->user;
    return hover;
}

std::uint32_t wrapperDepth(const RecordLayout& layout) {
    const RecordLayout* inner = layout.members.size() == 1 ? layout.members[0].innermost().record : nullptr;
    return inner ? 1 + wrapperDepth(*inner) : 0;
}

Bytes secondElementOf(const CastSide& side) {
    return side.array ? Bytes(side.array->offset.value_or(0) + *side.array->layout->stride) : std::nullopt;
}

CastHover castHover(const Unit& unit, const Cast& cast) {
    const RecordLayout* source = cast.source ? unit.layoutOf(*cast.source) : nullptr;
    const RecordLayout* target = unit.layoutOf(*cast.target);
    if (!source || !target || source == target)
        return {.cast = cast, .target = hoverOf(unit, *cast.target)};
    CastHover hover{cast, compareReferences(*source, *target)};
    if (source->size && target->size > source->size && !source->runtimeArray() && !target->runtimeArray())
        hover.excess = *target->size - *source->size;
    hover.secondOfSource = secondElementOf(hover.comparison->source);
    hover.secondOfTarget = secondElementOf(hover.comparison->target);
    return hover;
}

void addLayout(Hover& hover, const Cursor& cursor, const Symbol& symbol, const Expr* use) {
    if (const Member* member = symbol.asMember()) {
        if (!member->owner->is(RecordKind::Interface))
            hover.subject = memberHover(cursor, *member, use);
    } else if (const std::optional<Cast> cast = castAt(cursor)) {
        hover.subject = castHover(cursor.unit(), *cast);
    } else if (const Record* record = symbol.type->innermost().record) {
        if (!symbol.asFunction() && !record->is(RecordKind::Interface))
            hover.subject = hoverOf(cursor.unit(), *record);
    }
}

/// For a word that nothing binds: in inactive or broken text, an unused macro, or an argument that is only pasted.
void addByName(Hover& hover, const SourceFile& file, const Token& word) {
    const Unit& unit = *hover.unit;
    const auto index = static_cast<std::size_t>(&word - file.tokens().data());
    if (!mayNameSomething(file, word) || (index > 0 && file.tokens()[index - 1].kind == TokenKind::Dot))
        return;
    const Symbol* global = unit.globals.globals.find(word.name()).symbol;
    // In a function that is not read, a local variable could hide a global one.
    const bool mayBeLocal = hover.cursor || isInactive(unit.stream, file, word.offset);
    if (!global || (mayBeLocal && !global->asFunction() && !global->asRecord())) {
        hover.language = languageHoverAt(unit, file.tokens(), index);
        return;
    }
    hover.symbol = symbolHover(unit, *global, false);
    if (const Record* record = global->asRecord(); record && !record->is(RecordKind::Interface))
        hover.subject = hoverOf(unit, *record);
}

/// Whether a macro's use is all about the token at the cursor: a type that it declares, or the member that it ends in.
bool standsFor(const MacroHover& macro, const Cursor& cursor) {
    if (!macro.expansion)
        return false;
    const Mention* mention = cursor.mention();
    const std::span<const Token> tokens = cursor.unit().stream.tokens;
    const auto isOperator = [](const Token& token) { return precedenceOf(token.kind) > 0; };
    return (mention && !mention->expr) ||
           std::none_of(&tokens[macro.expansion->begin], &tokens[macro.expansion->end], isOperator);
}

const Include* includeAt(const TokenStream& stream, const SourceFile& file, std::uint32_t offset) {
    const auto found = std::ranges::find_if(stream.includes, [&](const Include& include) {
        return include.file && include.location.file == &file && include.location.span.contains(offset);
    });
    return found == stream.includes.end() ? nullptr : &*found;
}

} // namespace

RecordHover hoverOf(const Unit& unit, const Record& record) {
    RecordHover hover{.record = &record,
                      .whyNoPacking = whyNoPacking(unit, record),
                      .scratch = std::make_unique<Layouts>(unit.layouts.context())};
    hover.layouts = layoutsToShow(unit, record, *hover.scratch);
    if (hover.layouts.empty())
        return hover;
    hover.wrapperDepth = wrapperDepth(*hover.layouts.front());
    return hover;
}

Hover hoverAt(const Cursor& cursor) {
    const Unit& unit = cursor.unit();
    Hover hover{.unit = &unit};
    const Mention* mention = cursor.mention();
    if (mention && !callsBuiltIn(cursor)) {
        const Expr* call = cursor.call();
        hover.symbol = symbolHover(unit, *mention->symbol, !call || cursor.bindings()[*call].symbol);
        addLayout(hover, cursor, *mention->symbol, mention->expr);
    } else if (std::optional<QualifierHover> qualifier = qualifierHoverAt(cursor)) {
        hover.subject = std::move(*qualifier);
    } else {
        hover.language = languageHoverAt(cursor);
    }
    return hover;
}

Hover hoverAt(const Unit& unit, const SourceFile& file, std::uint32_t offset) {
    Hover hover{.unit = &unit, .include = includeAt(unit.stream, file, offset)};
    const Token* word = wordAt(file, offset);
    if (hover.include || !word)
        return hover;
    std::optional<MacroHover> macro = macroHoverAt(unit, file, *word);
    if (std::optional<Cursor> cursor = cursorAt(unit, file, offset); cursor && (!macro || standsFor(*macro, *cursor))) {
        auto owned = std::make_unique<const Cursor>(std::move(*cursor));
        hover = hoverAt(*owned);
        hover.cursor = std::move(owned);
    }
    if (hover.symbol && isDefine(directiveAround(file, *word))) {
        const std::optional<Location> declared = unit.stream.spelledAt(hover.symbol->symbol->token);
        hover.symbol->hasSeveralValues =
            !declared || unit.stream.spelledFrom(*declared->file, declared->span.begin).size() > 1;
    }
    if (macro) {
        // The end of a longer expansion is of interest only for its bytes.
        hover.symbol.reset();
        if (!macro->expansion || macro->expansion->end - macro->expansion->begin != 1)
            hover.language.reset();
        hover.macro = std::move(macro);
    } else if (std::optional<LanguageHover> directive = directiveHoverAt(unit, file, *word)) {
        hover.language = std::move(directive);
    } else if (!hover.symbol && !hover.language && hover.subject.index() == 0) {
        addByName(hover, file, *word);
    }
    return hover;
}

} // namespace glslayout

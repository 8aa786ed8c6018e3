#include "analysis/queries/completion.hpp"

#include "analysis/layout/access.hpp"
#include "analysis/queries/completion_words.hpp"
#include "analysis/queries/cursor.hpp"
#include "analysis/queries/written_text.hpp"
#include "analysis/support/text.hpp"

#include <ranges>

namespace glslayout {
namespace {

using enum TokenKind;

/// The text just before a cursor.
struct Typing {
    /// The part of the word that has been typed. It may be empty.
    Span word;
    /// How many of the file's tokens come before the word.
    std::size_t index = 0;
    const Token* previous = nullptr;
};

/// `gap` is the text since the last token, so it holds only spaces and comments.
bool endsInComment(std::string_view gap) {
    for (std::size_t start = gap.find('/'); start != std::string_view::npos; start = gap.find('/', start)) {
        const bool isBlock = gap.substr(start).starts_with("/*");
        const std::size_t end = isBlock ? gap.find("*/", start + 2) : gap.find_first_of("\r\n", start);
        if (end == std::string_view::npos)
            return true;
        start = end + (isBlock ? 2 : 1);
    }
    return false;
}

/// Nothing within a comment, a string or a number.
std::optional<Typing> typingAt(const SourceFile& file, std::uint32_t offset) {
    const std::span<const Token> tokens = file.tokens();
    Typing typing{{offset, offset}};
    typing.index =
        static_cast<std::size_t>(std::ranges::lower_bound(tokens, offset, {}, &Token::offset) - tokens.begin());
    const Token* last = typing.index > 0 ? &tokens[typing.index - 1] : nullptr;
    const std::uint32_t end = last ? file.spanOf(*last).end : 0;
    if (last && offset <= end && isWord(last->kind)) {
        typing.word.begin = last->offset;
        --typing.index;
    } else if (last && offset <= end ? last->kind <= String : endsInComment(file.text({end, offset}))) {
        return std::nullopt;
    }
    typing.previous = typing.index > 0 ? &tokens[typing.index - 1] : nullptr;
    return typing;
}

/// Whether the word is on the same logical line as the token before it.
bool continuesLine(const SourceFile& file, const Typing& typing) {
    if (!typing.previous)
        return false;
    const std::string_view gap = file.text({file.spanOf(*typing.previous).end, typing.word.begin});
    const std::size_t lineEnd = gap.find_first_of("\r\n");
    return lineEnd == std::string_view::npos || (lineEnd > 0 && gap[lineEnd - 1] == '\\');
}

/// The first token of the unit that comes from `file` at or after `offset`, or else the one after the file's last.
TokenIndex nextTokenOf(const TokenStream& stream, const SourceFile& file, std::uint32_t offset) {
    auto next = static_cast<TokenIndex>(stream.tokens.size() - 1);
    for (TokenIndex index = 0; index + 1 < stream.tokens.size(); ++index) {
        const Origin& origin = stream.originOf(index);
        const bool isSource = origin.kind == Origin::Kind::Source;
        if ((isSource ? origin.file : stream.expansions[origin.expansion].file) != &file)
            continue;
        if ((isSource ? stream[index].offset : stream.expansions[origin.expansion].span.begin) >= offset)
            return index;
        if (&file != &stream.root())
            next = index + 1;
    }
    return next;
}

void addMembersOf(const Expr& object, const Cursor& cursor, CompletionList& list) {
    const Unit& unit = cursor.unit();
    const ExprFacts& facts = cursor.bindings()[object];
    const Type& type = *facts.type;
    if (facts.isType)
        return;
    if (type.record) {
        // Inside a block, only that block's packing applies.
        const std::optional<Access> access = resolveAccess(object, cursor.bindings(), unit.layouts);
        const bool isPlaced = access && access->layout->record;
        for (const Member& member : type.record->members) {
            if (member.declarator)
                list.add(member, isPlaced ? std::span(&access->layout->record, 1) : unit.packingsOf(*type.record));
        }
    }
    if (type.is(TypeKind::Scalar) || type.is(TypeKind::Vector))
        addSwizzles(list, type);
    if (type.element)
        list.add("length()", NameKind::Function, "int");
}

void addMembers(const Unit& unit, const Token& dot, CompletionList& list) {
    const std::vector<Token>& tokens = unit.stream.tokens;
    const auto found = std::ranges::find(tokens, dot.spelling, &Token::spelling);
    if (found == tokens.end())
        return;
    const Cursor cursor(unit, static_cast<TokenIndex>(found - tokens.begin()));
    for (const Expr* expr : cursor.tree().expressions) {
        const bool isAccess =
            expr->kind == ExprKind::Member || (expr->kind == ExprKind::Error && expr->operation == Dot);
        if (isAccess && expr->operands.size() == 1 && expr->left().range.end == cursor.token())
            return addMembersOf(expr->left(), cursor, list);
    }
}

void addMacros(const TokenStream& stream, const SourceFile& file, std::uint32_t offset, CompletionList& list) {
    for (const Macro* macro : stream.macros) {
        if (macro->definition.file != &file || macro->definition.span.end < offset)
            list.add(macro->name, NameKind::Macro, "macro");
    }
}

/// Returns whether the place is in a function.
bool addLocals(const Unit& unit, TokenIndex next, CompletionList& list) {
    const Function* function = next > 0 ? unit.functionAround(next - 1) : nullptr;
    if (!function)
        return false;
    const TokenRange range = function->declaration->body;
    if (next == range.end && unit.stream[next - 1].kind == RightBrace)
        return false;
    const Body body = unit.bodyOf(*function);
    for (const LocalName& local : std::views::reverse(body.bindings.locals)) {
        // A body that lacks its `}` ends with the last token that was typed.
        if (local.scope.contains(next) || (next == range.end && local.scope.end == next))
            list.add(*local.symbol, {});
    }
    return true;
}

/// The nearest first.
void addGlobals(const Unit& unit, TokenIndex next, CompletionList& list) {
    for (const Mention& mention : std::views::reverse(unit.globals.mentions)) {
        const Symbol& symbol = *mention.symbol;
        if (mention.expr || mention.token >= next ||
            unit.globals.globals.find(unit.stream[mention.token].name()).symbol != &symbol)
            continue;
        const Record* record = symbol.asMember() ? symbol.asMember()->owner : symbol.asRecord();
        list.add(symbol, record ? unit.packingsOf(*record) : std::span<const RecordLayout* const>());
    }
}

/// After a type comes a name that does not exist yet.
bool namesType(const Unit& unit, const Token& token) {
    const Symbol* symbol = unit.globals.globals.find(token.name()).symbol;
    return token.kind == Struct || findNumericType(token.name()) || isOpaqueTypeName(token.text()) ||
           (symbol && symbol->asRecord());
}

void addNames(const Unit& unit, const SourceFile& file, std::uint32_t offset, CompletionList& list) {
    const TokenIndex next = nextTokenOf(unit.stream, file, offset);
    const bool isInFunction = addLocals(unit, next, list);
    addGlobals(unit, next, list);
    addMacros(unit.stream, file, offset, list);
    addLanguageWords(list, isInFunction);
}

} // namespace

Completions completionsAt(const Unit& unit, const SourceFile& file, std::uint32_t offset) {
    const std::optional<Typing> typing = typingAt(file, offset);
    if (!typing)
        return {};
    CompletionList list(file.text(typing->word));
    const Token* before = continuesLine(file, *typing) ? typing->previous : nullptr;
    const std::span<const Token> directive = before ? directiveAround(file, *before) : std::span<const Token>();
    if (before && before->kind == Hash && before->startsLine) {
        list.addEach("define undef include if ifdef ifndef elif else endif extension version pragma error line",
                     NameKind::Keyword);
    } else if (!directive.empty() && (!isDefine(directive) || before == directive.data())) {
        if (isOneOf(directive[0].text(), {"if", "ifdef", "ifndef", "elif", "undef"}))
            addMacros(unit.stream, file, offset, list);
    } else if (typing->previous && typing->previous->kind == Dot) {
        addMembers(unit, *typing->previous, list);
    } else if (isLayoutQualifierPlace(file.tokens(), typing->index)) {
        addLayoutQualifiers(list);
    } else if (!before || !namesType(unit, *before)) {
        addNames(unit, file, typing->word.begin, list);
    }
    return list.take();
}

} // namespace glslayout

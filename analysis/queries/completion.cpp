#include "analysis/queries/completion.hpp"

#include "analysis/layout/access.hpp"
#include "analysis/queries/completion_directives.hpp"
#include "analysis/queries/completion_words.hpp"
#include "analysis/queries/cursor.hpp"
#include "analysis/queries/typing.hpp"
#include "analysis/queries/written_text.hpp"

#include <algorithm>
#include <ranges>

namespace glslayout {
namespace {

using enum TokenKind;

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
    if (const BuiltInVariable* record = type.record ? nullptr : builtInRecordOf(unit.stream, object))
        addBuiltInMembers(list, Language(unit), *record);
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

bool namesType(const Unit& unit, const Token& token) {
    const Symbol* symbol = unit.globals.globals.find(token.name()).symbol;
    return token.kind == Struct || findNumericType(token.name()) || isOpaqueTypeName(token.text()) ||
           (symbol && symbol->asRecord());
}

/// Whether the tokens end in a comma between the variables of one declaration, as in `float a = f(x, y),`.
bool endsBetweenDeclarators(const Unit& unit, std::span<const Token> tokens) {
    std::size_t start = tokens.size();
    for (int depth = 0; start > 0; --start) {
        const TokenKind kind = tokens[start - 1].kind;
        if (kind == Semicolon || kind == LeftBrace || kind == RightBrace)
            break;
        depth += int{kind == RightParen || kind == RightBracket} - int{kind == LeftParen || kind == LeftBracket};
        if (depth < 0)
            return false;
    }
    while (start < tokens.size() && isQualifier(tokens[start].kind))
        ++start;
    return start + 1 < tokens.size() && namesType(unit, tokens[start]) && isName(tokens[start + 1].kind);
}

/// After a type, or a macro that stands for one, comes a name that does not exist yet.
bool isNewName(const Unit& unit, const SourceFile& file, const Typing& typing) {
    if (typing.before && typing.before->kind == Comma)
        return endsBetweenDeclarators(unit, file.tokens().first(typing.index));
    if (!typing.before || !isWord(typing.before->kind))
        return false;
    const Macro* macro = namesType(unit, *typing.before) ? nullptr : macroMeantBy(unit.stream, file, *typing.before);
    return namesType(unit, macro && !macro->body.empty() ? macro->body.back() : *typing.before);
}

/// The `uniform`, `buffer`, `in` or `out` that the word follows, if it could be the name of a new block. Else `End`.
TokenKind storageOfBlock(std::span<const Token> tokens, const Typing& typing) {
    TokenKind storage = End;
    std::size_t index = typing.before ? typing.index : 0;
    for (; index > 0 && isQualifier(tokens[index - 1].kind); --index) {
        if (const TokenKind kind = tokens[index - 1].kind;
            kind == Uniform || kind == Buffer || kind == In || kind == Out)
            storage = kind;
    }
    const bool isParameter = index > 0 && (tokens[index - 1].kind == LeftParen || tokens[index - 1].kind == Comma);
    return isParameter ? End : storage;
}

/// Whether a place outside functions is in an initializer or an array's length.
bool isInExpression(std::span<const Token> tokens, const Typing& typing) {
    if (!typing.previous || typing.previous->kind == RightParen || isWord(typing.previous->kind))
        return false;
    for (std::size_t index = typing.index; index-- > 1;) {
        const TokenKind kind = tokens[index].kind;
        const TokenKind before = tokens[index - 1].kind;
        if (kind == Equal || kind == LeftBracket)
            return true;
        // An initializer's braces follow `=`, `,` or another brace, and a definition's a word or `)`.
        if (kind == Semicolon || (kind == LeftBrace && (isWord(before) || before == RightParen)))
            break;
    }
    return false;
}

/// The line often ends after a block's name, so all that could be taken for a guess at that name is left out.
void addAfterStorage(const Unit& unit, const SourceFile& file, const Typing& typing, TokenKind storage,
                     CompletionList& list) {
    const std::span<const Token> rest = file.tokens().subspan(typing.index + (typing.word.size() > 0 ? 1 : 0));
    const bool isType = !rest.empty() && !rest.front().startsLine && isName(rest.front().kind);
    if (!isType)
        list.takeOnlyPrefixes();
    if (storage != Buffer && (isType || typing.word.size() == 0)) {
        for (const Record* record : unit.globals.records) {
            if (record->is(RecordKind::Struct) && !record->name.empty())
                list.add(*record, {});
        }
    }
    const Language language(unit);
    addWords(list, language, WordKind::Declaration);
    addWords(list, language, WordKind::Anywhere);
    if (storage != Buffer)
        addTypes(list, language);
}

void addNames(const Unit& unit, const SourceFile& file, const Typing& typing, bool isInMacro, CompletionList& list) {
    const TokenIndex next = nextTokenOf(unit.stream, file, typing.word.begin);
    const bool isInFunction = addLocals(unit, next, list);
    // What follows the braces of a struct or block is its instance's name.
    if (!isInFunction && !isInMacro && typing.before && typing.before->kind == RightBrace)
        return;
    addGlobals(unit, next, list);
    addMacros(list, unit.stream, file, typing.word.begin);
    const Language language(unit);
    if (isInFunction || isInMacro)
        addWords(list, language, WordKind::Statement);
    if (!isInFunction)
        addWords(list, language, WordKind::Declaration);
    addWords(list, language, WordKind::Anywhere);
    addTypes(list, language);
    if (isInFunction || isInMacro || isInExpression(file.tokens(), typing))
        addBuiltIns(list, language);
    list.expectLineEndAfter("else");
    if (!typing.before || typing.before->kind == RightParen || typing.before->kind == Else)
        list.expectLineEndAfter("do");
}

void addCompletions(const Unit& unit, const SourceFile& file, const Typing& typing, CompletionList& list) {
    const Token* before = typing.before;
    const std::span<const Token> directive = before ? directiveAround(file, *before) : std::span<const Token>();
    const bool isInMacro = isDefine(directive) && before != directive.data();
    if (before && !isInMacro && (!directive.empty() || (before->kind == Hash && before->startsLine)))
        addInDirective(list, unit, file, typing, directive);
    else if (typing.previous && typing.previous->kind == Dot)
        addMembers(unit, *typing.previous, list);
    else if (isLayoutQualifierPlace(file.tokens(), typing.index))
        addWords(list, Language(unit), WordKind::Layout);
    else if (isAttributePlace(file.tokens(), typing.index))
        addWords(list, Language(unit), WordKind::Attribute);
    else if (const TokenKind storage = storageOfBlock(file.tokens(), typing); storage != End)
        addAfterStorage(unit, file, typing, storage, list);
    else if (!isNewName(unit, file, typing))
        addNames(unit, file, typing, isInMacro, list);
}

} // namespace

Completions completionsAt(const Unit& unit, const SourceFile& file, std::uint32_t offset,
                          const IncludeLister& listIncludes) {
    if (const std::optional<Span> path = includePathBefore(file, offset))
        return listIncludes ? completeIncludePath(file, *path, listIncludes) : Completions();
    const std::optional<Typing> typing = typingAt(file, offset);
    if (!typing)
        return {};
    CompletionList list(file.text(typing->word));
    addCompletions(unit, file, *typing, list);
    Completions completions = list.take();
    if (std::ranges::any_of(completions.items, [](const Completion& item) { return !item.extension.empty(); }))
        completions.extensionPlace = extensionPlaceIn(unit, file, typing->word.begin);
    return completions;
}

} // namespace glslayout

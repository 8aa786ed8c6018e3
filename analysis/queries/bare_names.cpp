#include "analysis/queries/bare_names.hpp"

#include "analysis/queries/occurrences.hpp"
#include "analysis/queries/written_structure.hpp"

#include <algorithm>

namespace glslayout {
namespace {

using enum TokenKind;

bool isAnyOf(TokenKind kind, std::initializer_list<TokenKind> kinds) {
    return std::ranges::find(kinds, kind) != kinds.end();
}

/// As in `vector<float, 5> name`, or in the `float* name` of another language that shares the header.
bool mayEndType(const Token& token) {
    return isName(token.kind) || isAnyOf(token.kind, {Greater, Star, Ampersand});
}

bool leadsToExpression(const Token& token) {
    return (token.kind >= Plus && token.kind <= PipeEqual && !mayEndType(token)) ||
           isAnyOf(token.kind, {LeftBracket, Question, Return, Case});
}

/// `->` and `::`, which the lexer splits.
bool followsHostAccess(std::span<const Token> tokens, std::uint32_t index) {
    return index >= 2 && ((tokens[index - 2].kind == Minus && tokens[index - 1].kind == Greater) ||
                          (tokens[index - 2].kind == Colon && tokens[index - 1].kind == Colon));
}

/// The token ahead of one. Null if there is none, or if a directive lies between so that it could be another.
const Token* tokenBefore(const SourceFile& file, std::uint32_t index) {
    const Token* before = index > 0 ? &file.tokens()[index - 1] : nullptr;
    const bool isOutOfReach = before && file.tokens()[index].startsLine && !directiveAround(file, *before).empty();
    return isOutOfReach ? nullptr : before;
}

/// Whether a struct or block has one pair of braces, and no directives but whole conditionals between them.
bool hasFixedFrame(std::span<const Token> declaration) {
    int braces = 0;
    int conditionals = 0;
    for (std::size_t index = 0; index < declaration.size(); ++index) {
        const Token& token = declaration[index];
        const bool isBrace = token.kind == LeftBrace || token.kind == RightBrace;
        braces += int{isBrace};
        if (isBrace && conditionals > 0)
            return false;
        if (!startsDirective(token))
            continue;
        const ConditionalPart part = conditionalPartOf(declaration.subspan(index + 1));
        conditionals += int{part == ConditionalPart::If};
        if (braces != 1 || conditionals == 0 || declaration[index + 1].text() == "include")
            return false;
        conditionals -= int{part == ConditionalPart::EndIf};
    }
    return braces == 2;
}

} // namespace

bool alwaysNeedsDot(const Unit& unit, TokenIndex member, const WrittenMacros& macros) {
    const Mention* mention = unit.globals.mentionAt(member);
    const Record* owner = mention && mention->symbol->asMember() ? mention->symbol->asMember()->owner : nullptr;
    if (!owner || !owner->hasOwnScope() || !owner->syntax->isClosed)
        return false;
    const TokenStream& stream = unit.stream;
    const TokenRange whole = globalDeclarationAround(unit, member)->range;
    const TokenRange braces = owner->syntax->braces;
    const Location place = stream.locate(whole);
    const auto isWritten = [&](TokenIndex token) {
        const Origin& origin = stream.originOf(token);
        return origin.kind == Origin::Kind::Source && origin.file == place.file &&
               !macros.isMacro(stream[token].text());
    };
    // `struct`, `buffer_reference` or the instance's name is what gives the members a scope.
    bool hasWrittenScope = owner->instance && isWritten(owner->instance->token);
    for (TokenIndex token = whole.begin; token < braces.begin; ++token)
        hasWrittenScope |=
            (stream[token].kind == Struct || stream[token].text() == "buffer_reference") && isWritten(token);
    return hasWrittenScope && isWritten(member) && isWritten(braces.begin) && isWritten(braces.end - 1) &&
           hasFixedFrame(place.file->tokensIn(place.span));
}

BareNames::BareNames(std::span<const SourceFile* const> texts, const WrittenMacros& macros) : macros_(macros) {
    for (const SourceFile* file : texts)
        noteHazardsIn(*file);
}

void BareNames::noteHazardsIn(const SourceFile& file) {
    const std::span<const Token> tokens = file.tokens();
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        // C++ has `...`.
        if (tokens[index].kind != Dot || (index > 0 && tokens[index - 1].kind == Dot))
            continue;
        const Token* next = index + 1 < tokens.size() ? &tokens[index + 1] : nullptr;
        const std::span<const Token> directive = directiveAround(file, tokens[index]);
        if (directive.empty() || isDefine(directive))
            hasLooseDot_ |= !next || (!isWord(next->kind) && next->kind != Dot) || isMacro(*next) ||
                            (next->startsLine && !directive.empty());
    }
    for (const std::uint32_t hash : file.directives()) {
        const std::span<const Token> directive = file.directiveAt(hash);
        hasLooseBrace_ |= isDefine(directive) && std::ranges::count(directive, LeftBrace, &Token::kind) !=
                                                     std::ranges::count(directive, RightBrace, &Token::kind);
    }
}

bool BareNames::mayBeMember(const Word& word) {
    const SourceFile& file = *word.file;
    const auto index = static_cast<std::uint32_t>(word.token - file.tokens().data());
    if (word.followsDot() || followsHostAccess(file.tokens(), index))
        return true;
    // No expansion parts a word from the operator ahead of it.
    if (const Token* before = tokenBefore(file, index); before && leadsToExpression(*before))
        return false;
    return hasLooseDot_ || !word.directive.empty() || isInMacroCall(file, index) || mayDeclareMember(file, index);
}

bool BareNames::isInMacroCall(const SourceFile& file, std::uint32_t index) {
    const std::vector<std::uint32_t>& enclosing = bracketsOf(file);
    for (std::uint32_t open = enclosing[index]; open != noToken; open = enclosing[open]) {
        // A call may also expand to the name of a macro.
        const Token* callee = tokenBefore(file, open);
        if (file.tokens()[open].kind == LeftParen && (!callee || isMacro(*callee) || callee->kind == RightParen))
            return true;
    }
    return false;
}

bool BareNames::mayDeclareMember(const SourceFile& file, std::uint32_t index) {
    const std::span<const Token> tokens = file.tokens();
    const TokenKind next = index + 1 < tokens.size() ? tokens[index + 1].kind : End;
    const bool followsType = index > 0 && mayEndType(tokens[index - 1]);
    if (!followsType && !isWord(next) && !isAnyOf(next, {Semicolon, Comma, LeftBracket, RightBrace, Hash, End}))
        return false;
    const std::uint32_t open = bracketsOf(file)[index];
    if (open != noToken && tokens[open].kind != LeftBrace)
        return false;
    if (hasLooseBrace_)
        return true;
    if (open != noToken)
        return !opensStatements(file, open);
    // A file may be included as a list of members. Those need no storage qualifier, as a global variable does.
    for (const Token* before = nullptr; (before = tokenBefore(file, index)) && before->kind != Semicolon; --index) {
        if (isAnyOf(before->kind, {Const, Uniform, Shared, In, Out}))
            return false;
    }
    return true;
}

bool BareNames::opensStatements(const SourceFile& file, std::uint32_t brace) {
    const Token* before = tokenBefore(file, brace);
    if (!before || before->kind != RightParen)
        return before && isAnyOf(before->kind, {Else, Do, Semicolon, LeftBrace, RightBrace, Colon});
    const std::uint32_t parameters = bracketsOf(file)[brace - 1];
    const Token* name = parameters == noToken ? nullptr : tokenBefore(file, parameters);
    return name && isWord(name->kind) && !isMacro(*name);
}

const std::vector<std::uint32_t>& BareNames::bracketsOf(const SourceFile& file) {
    const auto [entry, isNew] = brackets_.try_emplace(&file);
    if (isNew)
        entry->second = enclosingBrackets(file);
    return entry->second;
}

} // namespace glslayout

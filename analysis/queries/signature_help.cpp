#include "analysis/queries/signature_help.hpp"

#include "analysis/queries/typing.hpp"
#include "analysis/queries/written_text.hpp"

#include <algorithm>

namespace glslayout {
namespace {

using enum TokenKind;

struct OpenCall {
    const Token* parenthesis = nullptr;
    /// How many of its commas come before the cursor.
    std::size_t commas = 0;
};

/// The file's own tokens are read, since a half-typed call may not parse, and a macro's is gone once it is expanded.
std::optional<OpenCall> callAround(const TokenStream& stream, const SourceFile& file, std::uint32_t offset) {
    const std::span<const Token> before = file.tokensIn({0, offset});
    const std::span<const Token> directive = directiveBefore(file, offset);
    const Token* first = directive.empty() ? before.data() : directive.data();
    const bool isCursorInactive = !before.empty() && isInactive(stream, file, before.back().offset);
    const auto isLeftOut = [&](const Token& token) {
        return directive.empty() &&
               (!directiveAround(file, token).empty() || (!isCursorInactive && isInactive(stream, file, token.offset)));
    };
    OpenCall call;
    std::size_t depth = 0;
    for (const Token* token = before.empty() ? first : &before.back(); token > first; --token) {
        if (isLeftOut(*token))
            continue;
        const TokenKind kind = token->kind;
        if (kind == Semicolon || kind == LeftBrace || kind == RightBrace)
            break;
        if (kind == RightParen || kind == RightBracket) {
            ++depth;
        } else if (kind == Comma) {
            call.commas += depth == 0 ? 1 : 0;
        } else if ((kind == LeftParen || kind == LeftBracket) && depth > 0) {
            --depth;
        } else if (kind == LeftParen && (token[-1].kind == Identifier || token[-1].kind == RightBracket)) {
            return OpenCall{token, call.commas};
        } else if (kind == LeftParen || kind == LeftBracket) {
            call.commas = 0;
        }
    }
    return std::nullopt;
}

std::vector<Signature> signaturesNamed(const Unit& unit, Name name, ArgumentTypes arguments) {
    const Symbol* global = unit.globals.globals.find(name).symbol;
    if (const Type* type = global && global->asRecord() ? global->type : findNumericType(name))
        return constructorsOf(*type, arguments);
    std::vector<Signature> signatures;
    for (const Function* function : overloadsNamed(unit, name))
        signatures.push_back(signatureOf(unit, *function, arguments));
    // The user's own overloads hide a built-in function that the shader could not call.
    const BuiltInFunction* builtIn = findBuiltInFunction(name.text);
    if (const Language language(unit); builtIn && (signatures.empty() || language.supportOf(*builtIn).isReady()))
        std::ranges::move(signaturesOf(*builtIn, language, arguments), std::back_inserter(signatures));
    return signatures;
}

/// The call, finished or not, whose `(` is at the cursor.
const Expr* callOpenedAt(const Cursor& cursor) {
    const auto found = std::ranges::find_if(cursor.tree().expressions, [&](const Expr* expr) {
        return expr->token == cursor.token() && !expr->operands.empty() && expr->left().range.end == cursor.token();
    });
    return found == cursor.tree().expressions.end() ? nullptr : *found;
}

std::vector<Signature> signaturesFor(const Unit& unit, const SourceFile& file, const Token& parenthesis) {
    const Token& written = (&parenthesis)[-1];
    const Token* beforeName = &written == file.tokens().data() ? nullptr : &written - 1;
    const std::span<const Token> directive = directiveAround(file, written);
    if (isDefine(directive) && &written == &directive[1])
        return {};
    if (const Macro* macro = macroMeantBy(unit.stream, file, written); macro && macro->isFunction)
        return {signatureOf(*macro)};

    const auto token = std::ranges::find(unit.stream.tokens, parenthesis.spelling, &Token::spelling);
    if (token != unit.stream.tokens.end()) {
        const Cursor cursor(unit, static_cast<TokenIndex>(token - unit.stream.tokens.begin()));
        if (const Expr* call = callOpenedAt(cursor)) {
            const ExprFacts& callee = cursor.bindings()[call->left()];
            const std::vector<const Type*> arguments = argumentTypesOf(*call, cursor.bindings());
            if (callee.isType)
                return constructorsOf(*callee.type, arguments);
            return call->left().kind == ExprKind::Name
                       ? signaturesNamed(unit, unit.stream[call->left().token].name(), arguments)
                       : std::vector<Signature>();
        }
    }
    // In inactive or broken text there is only the name to go by. After a type, it is being declared.
    const bool isNoCall = beforeName && (beforeName->kind == Dot ||
                                         (beforeName->kind == Identifier && !written.startsLine && directive.empty()));
    return isNoCall ? std::vector<Signature>() : signaturesNamed(unit, written.name(), {});
}

} // namespace

std::optional<SignatureHelp> signatureHelpAt(const Unit& unit, const SourceFile& file, std::uint32_t offset) {
    const std::optional<OpenCall> call = callAround(unit.stream, file, offset);
    if (!call)
        return std::nullopt;
    SignatureHelp help{signaturesFor(unit, file, *call->parenthesis)};
    if (help.signatures.empty())
        return std::nullopt;
    const auto best = std::ranges::min_element(help.signatures, {}, [&](const Signature& signature) {
        const bool isTooShort =
            call->commas > 0 && call->commas >= signature.parameters.size() && !signature.isVariadic;
        return std::tuple(isTooShort, !signature.cost, signature.cost.value_or(0));
    });
    help.activeSignature = static_cast<std::size_t>(best - help.signatures.begin());
    help.activeParameter = best->isVariadic ? std::min(call->commas, best->parameters.size() - 1) : call->commas;
    return help;
}

} // namespace glslayout

#include "analysis/queries/written_structure.hpp"

#include "analysis/support/text.hpp"

namespace glslayout {
namespace {

using enum TokenKind;

/// `gap` is the text from the comment's start up to the next token.
std::size_t lengthOfComment(std::string_view gap) {
    if (gap.starts_with("/*"))
        return std::min(gap.find("*/", 2), gap.size() - 2) + 2;
    const auto endOfLine = [&](std::size_t from) { return std::min(gap.find_first_of("\r\n", from), gap.size()); };
    std::size_t end = endOfLine(0);
    // A token on the next line shows that this version of GLSL has no continuations.
    while (gap[end - 1] == '\\') {
        const std::size_t next = endOfLine(end + (gap.substr(end).starts_with("\r\n") ? 2 : 1));
        if (next == gap.size())
            break;
        end = next;
    }
    return end;
}

} // namespace

ConditionalPart conditionalPartOf(std::span<const Token> directive) {
    const std::string_view name = directive.empty() ? "" : directive[0].text();
    if (isOneOf(name, {"if", "ifdef", "ifndef"}))
        return ConditionalPart::If;
    if (isOneOf(name, {"elif", "else"}))
        return ConditionalPart::ElseOrElif;
    return name == "endif" ? ConditionalPart::EndIf : ConditionalPart::None;
}

std::vector<Branch> branchesOf(const SourceFile& file) {
    const auto tokenCount = static_cast<std::uint32_t>(file.tokens().size());
    std::vector<Branch> branches;
    std::vector<std::size_t> open;
    for (const std::uint32_t hash : file.directives()) {
        const std::span<const Token> directive = file.directiveAt(hash);
        const ConditionalPart part = conditionalPartOf(directive);
        if (part == ConditionalPart::None || (part != ConditionalPart::If && open.empty()))
            continue;
        std::uint32_t conditional = hash;
        if (part != ConditionalPart::If) {
            branches[open.back()].end = hash;
            conditional = branches[open.back()].conditional;
            open.pop_back();
        }
        if (part != ConditionalPart::EndIf) {
            open.push_back(branches.size());
            branches.push_back(
                {conditional, hash, hash + 1 + static_cast<std::uint32_t>(directive.size()), tokenCount});
        }
    }
    return branches;
}

Span linesOf(const SourceFile& file, const Branch& branch) {
    const LineIndex& lines = file.lines();
    const std::span<const Token> tokens = file.tokens();
    const std::uint32_t begin = lines.span(lines.lineOf(file.spanOf(tokens[branch.begin - 1]).end) + 1).begin;
    const std::uint32_t end = branch.end < tokens.size() ? lines.span(lines.lineOf(tokens[branch.end].offset) - 1).end
                                                         : static_cast<std::uint32_t>(file.code().size());
    return {std::min(begin, end), end};
}

std::vector<std::uint32_t> enclosingBrackets(const SourceFile& file) {
    const std::span<const Token> tokens = file.tokens();
    std::vector<std::uint32_t> enclosing(tokens.size(), noToken);
    std::vector<std::uint32_t> openAtIf;
    std::uint32_t open = noToken;
    const auto isOpen = [&](TokenKind kind) { return open != noToken && tokens[open].kind == kind; };
    for (std::uint32_t index = 0; index < tokens.size(); ++index) {
        if (startsDirective(tokens[index])) {
            const std::span<const Token> directive = file.directiveAt(index);
            const ConditionalPart part = conditionalPartOf(directive);
            if (part == ConditionalPart::If)
                openAtIf.push_back(open);
            else if (part == ConditionalPart::ElseOrElif && !openAtIf.empty())
                open = openAtIf.back();
            else if (part == ConditionalPart::EndIf && !openAtIf.empty())
                openAtIf.pop_back();
            index += static_cast<std::uint32_t>(directive.size());
            continue;
        }
        const TokenKind kind = tokens[index].kind;
        // A brace also ends the brackets that were left open inside it.
        while (kind == RightBrace && open != noToken && !isOpen(LeftBrace))
            open = enclosing[open];
        enclosing[index] = open;
        if (kind == LeftBrace || kind == LeftParen || kind == LeftBracket)
            open = index;
        else if ((kind == RightBrace && isOpen(LeftBrace)) || (kind == RightParen && isOpen(LeftParen)) ||
                 (kind == RightBracket && isOpen(LeftBracket)))
            open = enclosing[open];
    }
    return enclosing;
}

std::vector<Span> commentsIn(const SourceFile& file, Span span) {
    const std::string_view code = file.code();
    const std::span<const Token> tokens = file.tokens();
    auto next = std::ranges::lower_bound(tokens, span.begin, {}, &Token::offset);
    std::vector<Span> comments;
    // Between two tokens there is only space and comments, so a slash there starts one.
    std::size_t at = code.find('/', next == tokens.begin() ? 0 : next[-1].offset);
    for (; at < span.end; at = code.find('/', at)) {
        next = std::ranges::upper_bound(next, tokens.end(), at, {}, &Token::offset);
        if (const std::size_t tokenEnd = next == tokens.begin() ? 0 : file.spanOf(next[-1]).end; at < tokenEnd) {
            at = tokenEnd;
            continue;
        }
        const auto begin = static_cast<std::uint32_t>(at);
        at += lengthOfComment(code.substr(0, next == tokens.end() ? code.size() : next->offset).substr(at));
        if (at > span.begin)
            comments.push_back({begin, static_cast<std::uint32_t>(at)});
    }
    return comments;
}

bool isAsWritten(const SourceFile& file, Span span) {
    return file.parts().empty() || file.text(span) == std::string_view(file.code()).substr(span.begin, span.size());
}

} // namespace glslayout

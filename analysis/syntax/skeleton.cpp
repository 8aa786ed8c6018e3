#include "analysis/syntax/skeleton.hpp"

#include "analysis/syntax/parser.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// About forty lines of code.
constexpr std::uint32_t roomToGrow = 512;
/// Each run slows some look-ups in the stream. Only an edit of a macro changes so many bodies.
constexpr std::size_t mostSpareRuns = 32;

/// Compares all that the parser and the binder read of a token, which leaves out where it is written.
constexpr auto isSameToken = [](const Token& a, const Token& b) {
    const bool isPunctuation = a.kind >= TokenKind::LeftParen && !isWord(a.kind);
    return a.kind == b.kind && a.startsLine == b.startsLine && a.atMargin == b.atMargin &&
           a.followsSpace == b.followsSpace && (isPunctuation || a.name() == b.name());
};

} // namespace

Skeleton skeletonOf(const TokenStream& stream, const SyntaxTree& tree) {
    Skeleton skeleton;
    // Recovery from an error may look ahead into the bodies.
    if (tree.hasErrors)
        return skeleton;
    std::size_t count = stream.tokens.size();
    for (const Declaration* declaration : tree.declarations) {
        if (!declaration->body.empty())
            count -= skeleton.bodies.emplace_back(declaration->body).size();
    }
    skeleton.tokens.reserve(count);
    auto next = stream.tokens.begin();
    for (const TokenRange body : skeleton.bodies) {
        skeleton.tokens.insert(skeleton.tokens.end(), next, stream.tokens.begin() + body.begin);
        next = stream.tokens.begin() + body.end;
    }
    skeleton.tokens.insert(skeleton.tokens.end(), next, stream.tokens.end());
    return skeleton;
}

bool fitToSkeleton(TokenStream& stream, const Skeleton& skeleton) {
    if (skeleton.tokens.empty())
        return false;
    std::span<const Token> expected = skeleton.tokens;
    TokenIndex next = 0;
    const auto skipSame = [&](std::size_t count) {
        const std::span<const Token> found = std::span(stream.tokens).subspan(next);
        if (count > found.size() || !std::ranges::equal(found.first(count), expected.first(count), isSameToken))
            return false;
        expected = expected.subspan(count);
        next += static_cast<TokenIndex>(count);
        return true;
    };

    const Parser parser(stream, {0, stream.all().end - 1});
    std::vector<SpareTokens> fillings;
    std::vector<SpareTokens> growths;
    TokenIndex previousEnd = 0;
    for (const TokenRange place : skeleton.bodies) {
        if (!skipSame(place.begin - previousEnd) || stream[next].kind != TokenKind::LeftBrace)
            return false;
        const TokenRange body{next, parser.endOfBody(next)};
        if (body.size() < place.size())
            fillings.push_back({body.begin, place.size() - body.size()});
        else if (body.size() > place.size())
            growths.push_back({body.begin, roomToGrow});
        next = body.end;
        previousEnd = place.end;
    }
    if (!skipSame(expected.size()) || fillings.size() + growths.size() > mostSpareRuns)
        return false;
    stream.insertSpareTokens(growths.empty() ? fillings : growths);
    return growths.empty();
}

} // namespace glslayout

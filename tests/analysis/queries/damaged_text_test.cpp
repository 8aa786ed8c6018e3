#include "analysis/queries/code_lenses.hpp"
#include "analysis/queries/completion.hpp"
#include "analysis/queries/definition.hpp"
#include "analysis/queries/hover.hpp"
#include "analysis/queries/inlay_hints.hpp"
#include "analysis/queries/references.hpp"
#include "analysis/queries/signature_help.hpp"
#include "analysis/rename/rename.hpp"
#include "tests/analysis/marked_codebase.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>

namespace glslayout::test {
namespace {

constexpr std::string_view shader = R"(#define REF(T) layout(buffer_reference) buffer T##s { T at[]; };
#define MASS(m) m.mass
struct Mote { float mass; mat3 spin[2]; };
REF(Mote)
layout(push_constant) uniform Push { layout(offset = 8) Motes motes; };
float weigh(Mote mote, int n);
#if 0
int unused;
#endif
float weigh(Mote mote, int n) {
    struct Local { int n; } local; /* n */
    for (int i = 0; i < n; ++i) { local.n += int(MASS(motes.at[i])); }
    return weigh(mote, local.n) * mote.spin[0][0].x;
})";

/// Whatever the answers are, each must point at the word that was asked about.
bool answersStayOnTheWord(MarkedCodebase& codebase, const Token& word) {
    const UnitPtr& unit = codebase.unit();
    const SourceFile& file = codebase.file();
    std::vector<Location> places = definitionsAt(*unit, file, word.offset);
    for (const Reference& reference : referencesAt(unit, file, word.offset, &codebase).places)
        places.push_back(reference.location);
    // A pasted name is found at the use of its macro.
    std::erase_if(places,
                  [&](const Location& place) { return std::ranges::count(unit->stream.expansions, place) > 0; });
    const auto outcome = renameAt(unit, file, word.offset, "fresh", codebase);
    if (const auto* renaming = std::get_if<Renaming>(&outcome))
        places.insert(places.end(), renaming->places.begin(), renaming->places.end());
    return std::ranges::all_of(places, [&](const Location& place) { return file.text(place.span) == word.text(); });
}

/// A hover is about the word under it, and signature help points at a signature that it has.
bool describesTheWord(const Unit& unit, const SourceFile& file, const Token& token) {
    const Hover hover = hoverAt(unit, file, token.offset);
    const std::optional<SignatureHelp> help = signatureHelpAt(unit, file, token.offset + token.length);
    const std::string_view word = file.tokenAt(token.offset)->text();
    return (!hover.symbol || hover.symbol->symbol->name == word) && (!hover.macro || hover.macro->name == word) &&
           (!help || help->activeSignature < help->signatures.size());
}

void checkQueries(const std::string& text, std::uint32_t cursor) {
    INFO(text);
    const auto isEmpty = [](std::string_view label) { return label.empty(); };
    MarkedCodebase codebase(text);
    const Unit& unit = *codebase.unit();
    const SourceFile& file = codebase.file();
    CHECK(std::ranges::all_of(file.tokens(), [&](const Token& token) {
        return token.kind != TokenKind::Identifier || answersStayOnTheWord(codebase, token);
    }));
    CHECK(std::ranges::all_of(file.tokens(), [&](const Token& token) {
        // Only the tokens near the damage, since each takes a parse.
        return std::abs(std::int64_t{token.offset} - cursor) > 40 || describesTheWord(unit, file, token);
    }));
    CHECK(std::ranges::none_of(completionsAt(unit, file, cursor).items, isEmpty, &Completion::label));
    CHECK(std::ranges::none_of(outline(unit, file), isEmpty, &OutlineItem::name));
    CHECK(std::ranges::none_of(codeLenses(unit, file), isEmpty, &CodeLens::title));
    CHECK(std::ranges::is_sorted(inlayHints(unit, {&file, {0, UINT32_MAX}}, {}), {}, &InlayHint::offset));
}

} // namespace

TEST_CASE("the queries hold up when the text stops at any token, or lacks any token") {
    const SourceFile whole("test.comp", std::string(shader));
    for (const Token& token : whole.tokens()) {
        checkQueries(whole.text().substr(0, token.offset + token.length), token.offset + token.length);
        checkQueries(std::string(shader).erase(token.offset, token.length), token.offset);
    }
}

} // namespace glslayout::test

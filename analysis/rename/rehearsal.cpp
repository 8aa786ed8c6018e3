#include "analysis/rename/rehearsal.hpp"

#include "analysis/refactor/edited_unit.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// The places that lie in a unit, as edits to its own copies of the files.
std::vector<Edit> editsIn(const TokenStream& stream, const RenamedPlaces& places, std::string_view newName) {
    std::vector<Edit> edits;
    for (const auto& [path, placesOfFile] : places) {
        const SourceFile* file = stream.findFile(path);
        if (!file)
            continue;
        for (const auto& [start, place] : placesOfFile)
            edits.push_back({{file, place.span}, std::string(newName)});
    }
    return edits;
}

Obstacle findMacro(const TokenStream& stream, std::string_view name) {
    const auto macro = std::ranges::find(stream.macros, name, &Macro::name);
    if (macro == stream.macros.end())
        return std::nullopt;
    const Location& where = (*macro)->definition;
    return format("`{}` is a macro, defined {}", name,
                  where.file == stream.preamble.get() ? "by the configuration" : "at " + fileAndLine(where));
}

Obstacle findCollision(const Reading& reading, std::span<const Occurrence> rivals, std::string_view newName) {
    for (const TokenIndex symbol : reading.symbols) {
        const TokenIndex scopeEnd = occurrenceAt(reading.occurrences, symbol).scopeEnd;
        for (const Occurrence& rival : rivals) {
            if (rival.role == Occurrence::Role::Declaration && rival.scopeEnd == scopeEnd)
                return format("`{}` is already declared at {}", newName,
                              fileAndLine(reading.unit->stream.locate(rival.token)));
        }
    }
    return std::nullopt;
}

Obstacle findStrayChange(const Reading& reading, const TokenStream& after, std::string_view oldName,
                         std::string_view newName) {
    const TokenStream& before = reading.unit->stream;
    // Both end in the same token, so streams of different lengths differ before the shorter one runs out.
    for (TokenIndex token = 0; token < before.tokens.size(); ++token) {
        const std::string_view was = before[token].text();
        const bool isMatch = was == oldName && reading.isMatch(occurrenceAt(reading.occurrences, token));
        if (before[token].kind == TokenKind::Spare ||
            after[before.realIndexOf(token)].text() == (isMatch ? newName : was))
            continue;
        const std::string where = fileAndLine(before.locate(token));
        if (before.originOf(token).kind == Origin::Kind::Synthetic)
            return format("the macro at {} pastes it into `{}`", where, was);
        return format("the macro at {} would expand differently", where);
    }
    return std::nullopt;
}

/// The tokens keep their real indices, so a symbol is the same if its declaring token is.
Obstacle findCapture(const Unit& unit, std::span<const Occurrence> before, std::span<const Occurrence> after,
                     std::string_view newName) {
    for (const Occurrence& occurrence : before) {
        const TokenIndex token = unit.stream.realIndexOf(occurrence.token);
        const TokenIndex symbol = occurrence.symbol == noToken ? noToken : unit.stream.realIndexOf(occurrence.symbol);
        const auto now = std::ranges::lower_bound(after, token, {}, &Occurrence::token);
        if (now != after.end() && now->token == token && now->symbol != symbol)
            return format("`{}` would change what the name at {} means", newName,
                          fileAndLine(unit.stream.locate(occurrence.token)));
    }
    return std::nullopt;
}

} // namespace

Obstacle rehearse(const Reading& reading, const RenamedPlaces& places, std::string_view oldName,
                  std::string_view newName) {
    const Unit& unit = *reading.unit;
    if (Obstacle obstacle = reading.symbols.empty() ? std::nullopt : findMacro(unit.stream, newName))
        return obstacle;
    const std::vector<Occurrence> rivals = occurrencesOf(unit, newName);
    if (Obstacle obstacle = findCollision(reading, rivals, newName))
        return obstacle;

    const UnitPtr renamed = analyseEdited(unit, filesAfter(editsIn(unit.stream, places, newName)));
    if (Obstacle obstacle = findStrayChange(reading, renamed->stream, oldName, newName))
        return obstacle;
    for (const std::string_view name : {newName, oldName}) {
        const std::vector<Occurrence> after = occurrencesOf(*renamed, name);
        for (const std::vector<Occurrence>* before : {&reading.occurrences, &rivals}) {
            if (Obstacle obstacle = findCapture(unit, *before, after, newName))
                return obstacle;
        }
    }
    return std::nullopt;
}

} // namespace glslayout

#include "analysis/rename/rename.hpp"

#include "analysis/host/host_language.hpp"
#include "analysis/queries/host_branches.hpp"
#include "analysis/queries/written_text.hpp"
#include "analysis/rename/linked_names.hpp"
#include "analysis/rename/rehearsal.hpp"
#include "analysis/rename/unread_text.hpp"
#include "analysis/semantics/vocabulary.hpp"
#include "analysis/support/text.hpp"

namespace glslayout {
namespace {

using Doubt = Occurrence::Doubt;

/// glslang's limit on a token.
constexpr std::size_t longestName = 1024;
constexpr std::string_view noName = "There is no name here to rename.";

Obstacle whyUnreadable(const SymbolSearch& search) {
    if (!search.failure.empty())
        return search.failure;
    for (const Reading& reading : search.readings) {
        const TokenStream& stream = reading.unit->stream;
        if (stream.breach)
            return format("{} cannot be read to its end: {}", stream.root().name(), stream.breach->message);
        if (const Include* missing = stream.missingInclude(); missing && !search.subject.isLocal)
            return format("{} includes `{}`, which cannot be read", fileAndLine(missing->location), missing->name);
    }
    return std::nullopt;
}

/// Gathers the text to replace, which each match must have.
Obstacle gatherPlaces(const SymbolSearch& search, RenamedPlaces& places) {
    for (const Reading& reading : search.readings) {
        const TokenStream& stream = reading.unit->stream;
        for (const Occurrence& occurrence : reading.occurrences) {
            if (!reading.isMatch(occurrence))
                continue;
            const std::optional<Location> spelled = stream.spelledAt(occurrence.token);
            if (!spelled)
                return format("the macro at {} pastes it together", fileAndLine(stream.locate(occurrence.token)));
            if (spelled->file == stream.preamble.get())
                return "the configured defines or preamble name it";
            places[spelled->file->path()].try_emplace(spelled->span.begin, *spelled);
        }
    }
    return std::nullopt;
}

/// Whether a token whose meaning is in doubt could mean the subject.
bool mayBeSubject(const SymbolSearch& search, const Reading& reading, const Occurrence& occurrence) {
    const Occurrence& subject = search.subject;
    const auto isInSameDeclaration = [&](TokenIndex symbol) {
        return globalDeclarationAround(*reading.unit, symbol) ==
               globalDeclarationAround(*reading.unit, occurrence.token);
    };
    if (subject.isLocal && std::ranges::none_of(reading.symbols, isInSameDeclaration))
        return false;
    switch (occurrence.doubt) {
    case Doubt::UnknownObject: return subject.needsDot;
    case Doubt::UnknownOverload: return subject.kind == SymbolKind::Function;
    case Doubt::Undeclared: return !subject.needsDot;
    default: return occurrence.doubt == Doubt::Unparsed;
    }
}

std::string describeDoubt(Doubt doubt, const Location& where) {
    switch (doubt) {
    case Doubt::UnknownObject: return format("the type before the `.` at {} is unknown", fileAndLine(where));
    case Doubt::UnknownOverload: return format("it is not certain which overload {} calls", fileAndLine(where));
    case Doubt::Undeclared: return format("{} uses the name where nothing declares it", fileAndLine(where));
    default: return format("{} has the name in code that cannot be parsed", fileAndLine(where));
    }
}

Obstacle whyAmbiguous(const SymbolSearch& search, const RenamedPlaces& places) {
    for (const Reading& reading : search.readings) {
        const TokenStream& stream = reading.unit->stream;
        for (const Occurrence& occurrence : reading.occurrences) {
            const Location use = stream.locate(occurrence.token);
            if (mayBeSubject(search, reading, occurrence))
                return describeDoubt(occurrence.doubt, use);
            const std::optional<Location> spelled = stream.spelledAt(occurrence.token);
            if (spelled && !reading.isMatch(occurrence) && isRenamed(places, *spelled))
                return format("the text at {} also names something else, through {}", fileAndLine(*spelled),
                              *spelled == use ? std::string(stream.root().name()) : "the macro at " + fileAndLine(use));
            // An array may be declared again to give it a size.
            const bool isGlobalVariable = occurrence.kind == SymbolKind::Variable && !occurrence.isLocal;
            if (isGlobalVariable && search.subject.kind == SymbolKind::Variable && !search.subject.isLocal &&
                !reading.symbols.empty() && occurrence.symbol != noToken && !reading.isMatch(occurrence))
                return format("{} declares it again", fileAndLine(use));
        }
    }
    return std::nullopt;
}

/// A macro's body or argument can name several symbols at once, and the user means one.
Obstacle whyShared(const SymbolSearch& search, const SourceFile& file, std::uint32_t offset) {
    const Reading& first = search.readings.front();
    const std::vector<TokenIndex> tokens = first.unit->stream.spelledFrom(file, offset);
    const bool namesSeveral = std::ranges::any_of(tokens, [&](TokenIndex token) {
        return first.unit->stream.originOf(token).kind != Origin::Kind::Source &&
               occurrenceAt(first.occurrences, token).symbol != search.subject.symbol;
    });
    return namesSeveral ? Obstacle("a macro uses this text for several symbols") : std::nullopt;
}

Obstacle whyInvalid(std::string_view name, const Occurrence& subject) {
    if (!isIdentifier(name))
        return "a name is made of letters, digits and underscores, and does not start with a digit";
    if (name.size() > longestName)
        return format("a name has at most {} characters", longestName);
    if (isReservedWord(name) || (subject.needsDot && name == "length") || (!subject.isLocal && name == "main"))
        return format("`{}` is reserved", name);
    if (!subject.isLocal && !subject.needsDot && isBuiltInFunction(name))
        return format("`{}` is a built-in function", name);
    return std::nullopt;
}

/// All that does not depend on the new name.
struct Plan {
    std::optional<SymbolSearch> search;
    RenamedPlaces places;
    Obstacle obstacle;
};

Obstacle whyNoSymbol(const TokenStream& stream, const SourceFile& file, const Token& word) {
    if (!macrosAt(stream, file, word).empty())
        return "it is a macro; only types, members, variables and functions are renamed";
    if (isInactive(stream, file, word.offset))
        return "it is in an inactive branch";
    return "it names nothing that this shader is known to declare";
}

/// Fills in `places` on the way.
Obstacle whyUnsafe(const SymbolSearch& search, const SourceFile& file, std::uint32_t offset, RenamedPlaces& places,
                   Codebase& codebase, HostCode host) {
    if (Obstacle obstacle = whyShared(search, file, offset))
        return obstacle;
    if (Obstacle obstacle = whyUnreadable(search))
        return obstacle;
    if (Obstacle obstacle = gatherPlaces(search, places))
        return obstacle;
    if (Obstacle obstacle = whyAmbiguous(search, places))
        return obstacle;
    if (Obstacle obstacle = findLinkedNamesake(search, codebase))
        return obstacle;
    return findUnreadUse(search, places, codebase, host);
}

Plan planRename(const UnitPtr& unit, const SourceFile& file, const Token& word, Codebase& codebase, HostCode host) {
    Plan plan{searchSymbolAt(unit, file, word.offset, &codebase)};
    if (!plan.search)
        return {.obstacle = whyNoSymbol(unit->stream, file, word)};
    const SymbolSearch& search = *plan.search;
    if (search.name.starts_with("gl_") || (search.name == "main" && search.subject.kind == SymbolKind::Function))
        return {.obstacle = "GLSL gives that name its meaning"};
    plan.obstacle = whyUnsafe(search, file, word.offset, plan.places, codebase, host);
    if (!plan.obstacle && host == HostCode::IsLeft)
        plan.obstacle = findHostUse(search, plan.places, codebase);
    return plan;
}

Obstacle whyHostRefusesName(const RenamedPlaces& places, std::string_view name, Codebase& codebase) {
    if (cppLanguage.identifier(name) == name)
        return std::nullopt;
    for (const auto& [path, edits] : places) {
        const SourceFile& file = *edits.begin()->second.file;
        if (std::ranges::count(file.tokens(), "__cplusplus", &Token::text) > 0 || codebase.isIncludedByHost(file))
            return format("`{}` is reserved in C++, which reads {} too", name, file.name());
    }
    return std::nullopt;
}

Obstacle whyNameFails(const Plan& plan, std::string_view newName, Codebase& codebase) {
    if (Obstacle obstacle = whyInvalid(newName, plan.search->subject))
        return obstacle;
    if (Obstacle obstacle = whyHostRefusesName(plan.places, newName, codebase))
        return obstacle;
    for (const Reading& reading : plan.search->readings) {
        if (Obstacle obstacle = rehearse(reading, plan.places, plan.search->name, newName))
            return obstacle;
    }
    return findUnreadRival(*plan.search, newName, codebase);
}

RenameRefusal refuse(const Token& word, std::string_view obstacle) {
    return {format("Cannot rename `{}`, because {}.", word.text(), obstacle)};
}

} // namespace

std::variant<Span, RenameRefusal> prepareRename(const UnitPtr& unit, const SourceFile& file, std::uint32_t offset,
                                                Codebase& codebase) {
    const Token* word = wordAt(file, offset);
    if (!word)
        return RenameRefusal{std::string(noName)};
    if (const Obstacle obstacle = planRename(unit, file, *word, codebase, HostCode::IsLeft).obstacle)
        return refuse(*word, *obstacle);
    return file.spanOf(*word);
}

std::variant<Renaming, RenameRefusal> renameAt(const UnitPtr& unit, const SourceFile& file, std::uint32_t offset,
                                               std::string_view newName, Codebase& codebase, HostCode host) {
    const Token* word = wordAt(file, offset);
    if (!word)
        return RenameRefusal{std::string(noName)};
    if (host == HostCode::IsRenamedToo && isInHostBranch(file, *word))
        return Renaming{};
    const Plan plan = planRename(unit, file, *word, codebase, host);
    if (plan.obstacle)
        return refuse(*word, *plan.obstacle);
    if (newName == word->text())
        return Renaming{};
    if (const Obstacle obstacle = whyNameFails(plan, newName, codebase))
        return refuse(*word, *obstacle);

    Renaming renaming;
    for (const Reading& reading : plan.search->readings)
        renaming.units.push_back(reading.unit);
    for (const auto& [path, places] : plan.places) {
        for (const auto& [start, place] : places)
            renaming.places.push_back(place);
    }
    return renaming;
}

} // namespace glslayout

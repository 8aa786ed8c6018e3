#include "analysis/proof/distant_uses.hpp"

#include "analysis/dialects/unread_strings.hpp"
#include "analysis/refactor/linking.hpp"
#include "analysis/refactor/reach.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace glslayout {
namespace {

using Kind = RecordChange::NewMember::Kind;
using Names = std::set<std::string_view>;

/// Code that constructs a struct has to name it, or a struct that holds it.
Names namesOfHolders(std::span<const Declared> views) {
    Names names;
    for (const auto& [unit, record] : views) {
        for (const Record* holder : holdersOf(*unit, *record)) {
            if (holder == record || holder->is(RecordKind::Struct))
                names.insert(holder->name);
        }
    }
    return names;
}

/// Adds the macros that could expand to any of the names.
void addMacrosNaming(std::span<const Declared> views, Names& names) {
    const auto isNamed = [&](const Token& token) { return isName(token.kind) && names.contains(token.text()); };
    for (std::size_t count = 0; std::exchange(count, names.size()) != names.size();) {
        for (const Declared& view : views) {
            for (const Macro* macro : view.unit->stream.macros) {
                if (std::ranges::any_of(macro->body, isNamed))
                    names.insert(macro->name);
            }
        }
    }
}

/// An initializer may leave out the last members, so padding at the end shifts none of its values.
bool onlyAppends(const RecordChange& change) {
    const auto isKept = [](const RecordChange::NewMember& member) { return member.kind == Kind::Kept; };
    return !change.changesOrder() &&
           std::ranges::all_of(std::span(change.members).first(change.oldMembers.size()), isKept);
}

/// Nothing but its declaration names a block, even through a macro. A struct's name is used in other ways too.
std::optional<Location> findCopy(const SourceFile& file, const RecordChange& change, bool isStruct) {
    const auto found = std::ranges::adjacent_find(file.tokens(), [&](const Token& word, const Token& next) {
        const bool isOriginal = file.path() == change.path && change.span.contains(word.offset);
        return word.text() == change.name && !isOriginal && (!isStruct || next.kind == TokenKind::LeftBrace);
    });
    return found == file.tokens().end() ? std::nullopt : std::optional(Location{&file, file.spanOf(*found)});
}

/// Whether another section of the record's own file declares it too.
bool hasCopyInOwnFile(const Declared& view, Codebase& codebase) {
    const Location own = view.unit->stream.locate(view.record->token);
    const auto declaresCopy = [&](const UnitPtr& reader) {
        return std::ranges::any_of(reader->globals.records, [&](const Record* record) {
            const Location other = reader->stream.locate(record->token);
            return record->name == view.record->name && other.file->path() == own.file->path() &&
                   other.span != own.span && reader->target().stage != view.unit->target().stage;
        });
    };
    return std::ranges::any_of(codebase.readersOf(*own.file).units, declaresCopy);
}

/// An OpenGL program may be made of any files. A shader that is only assumed to be for Vulkan is taken to be linked
/// with its other stages, and with the shaders beside it.
bool mayBeLinked(const Declared& view, const SourceFile& other, Codebase& codebase) {
    if (isLinkedByOpenGl(*view.unit))
        return true;
    if (isForVulkanAlone(*view.unit, *view.record))
        return false;
    const auto readsOther = [&](const UnitPtr& unit) { return unit->stream.findFile(other.path()); };
    return std::ranges::any_of(codebase.otherStagesOf(*view.unit), readsOther) ||
           (areInOneFolder(other, view.unit->stream.root()) &&
            std::ranges::any_of(codebase.readersOf(other).units,
                                [](const UnitPtr& unit) { return unit->target().stage != Stage::Compute; }));
}

} // namespace

Obstacle findUnreadUse(const RecordChange& change, std::span<const Declared> views, const AllText& text) {
    const Record& record = *views.front().record;
    const SourceFile& file = *views.front().unit->stream.locate(record.token).file;
    if (const std::optional<std::string> use = findInUnreadString(file, record.name, LookUps::Ignore))
        return format("`{}` is also in a string at {}, which is not read as a shader", record.name, *use);
    if (!change.changesMembers())
        return std::nullopt;
    Names names = record.is(RecordKind::Struct) ? namesOfHolders(views) : Names();
    for (const RecordChange::NewMember& member : change.members) {
        if (member.kind == Kind::Added ? !record.hasOwnScope() : member.kind != Kind::Kept)
            names.insert(member.name);
    }
    addMacrosNaming(views, names);
    for (const std::string_view name : names) {
        for (const Word& word : text.unreadWords(name)) {
            if (!word.isMacroName())
                return format("`{}` is {}", name, text.describe(word));
        }
    }
    return std::nullopt;
}

Obstacle findHostUse(const RecordChange& change, std::span<const Declared> views, const AllText& text,
                     Codebase& codebase) {
    if (!change.changesMembers() || onlyAppends(change))
        return std::nullopt;
    const SourceFile& header = *views.front().unit->stream.findFile(change.path);
    Names names = namesOfHolders(views);
    addMacrosNaming(views, names);
    for (const std::string_view name : names) {
        if (const std::optional<std::string> use = text.findInHostCode(name, header, codebase))
            return format("the host's code uses `{}` at {}, and may initialize its members in order", name, *use);
    }
    return std::nullopt;
}

Obstacle findLinkedCopy(const RecordChange& change, std::span<const Declared> views, Codebase& codebase) {
    for (const auto& [unit, record] : views) {
        if (change.changesMembers() && record->is(RecordKind::Struct) && isPassedBetweenStages(*unit, *record))
            return format("{} passes `{}` by locations, which would shift", unit->stream.root().name(), record->name);
    }
    if (std::ranges::all_of(views, [](const Declared& view) {
            return !isLinkedByOpenGl(*view.unit) && isForVulkanAlone(*view.unit, *view.record);
        }))
        return std::nullopt;
    if (hasCopyInOwnFile(views.front(), codebase))
        return format(
            "another stage in the file declares `{}` too, and OpenGL links stages only if they declare it alike",
            change.name);
    for (const SourcePtr& file : codebase.filesSpelling(change.name, views.front().unit->stream.root())) {
        const std::optional<Location> copy = findCopy(*file, change, views.front().record->is(RecordKind::Struct));
        if (copy &&
            std::ranges::any_of(views, [&](const Declared& view) { return mayBeLinked(view, *file, codebase); }))
            return format("{} declares `{}` too, and OpenGL links stages only if they declare it alike",
                          fileAndLine(*copy), change.name);
    }
    return std::nullopt;
}

} // namespace glslayout

#include "analysis/refactor/record_change.hpp"

#include "analysis/refactor/edit.hpp"
#include "analysis/refactor/fillers.hpp"
#include "analysis/refactor/qualifiers.hpp"
#include "analysis/refactor/uses.hpp"

#include <algorithm>

namespace glslayout {
namespace {

using Kind = RecordChange::NewMember::Kind;

constexpr std::string_view scalarExtension = "GL_EXT_scalar_block_layout";

bool needsScalarExtension(const Record& block, Packing packing) {
    return packing == Packing::Scalar || (packing == Packing::Std430 && block.is(RecordKind::Uniform));
}

// Where a macro supplies the argument, the new one goes with the punctuation beside it.

std::optional<Edit> insertFirstArgument(const TokenStream& stream, TokenRange first, const std::string& text) {
    return isJoinedByMacro(stream, first.begin - 1) ? insertAfter(stream, first.begin - 1, text + ", ")
                                                    : insertBefore(stream, first.begin, text + ", ");
}

std::optional<Edit> insertArgumentAfter(const TokenStream& stream, TokenRange previous, const std::string& text) {
    return isJoinedByMacro(stream, previous.end - 1) ? insertBefore(stream, previous.end, ", " + text)
                                                     : insertAfter(stream, previous.end - 1, ", " + text);
}

std::string zeroOf(const Scalar& scalar) {
    if (scalar.size != 4)
        return format("{}(0)", scalar.names.scalar);
    return scalar.isFloat() ? "0.0" : scalar.kind == ScalarClass::Unsigned ? "0u" : "0";
}

class Adapter {
public:
    Adapter(const Unit& unit, const Record& record, const RecordChange& change)
        : unit_(unit), stream_(unit.stream), record_(record), change_(change) {}

    Adaptation run() {
        if (change_.writesOffsets && !allowsOffsets(unit_, record_))
            fail(format("the version of {} has no `offset` qualifier", shaderName()));
        if (change_.packing)
            adaptToPacking(*change_.packing);
        if (change_.changesMembers() || change_.writesOffsets)
            adaptToMembers();
        return std::move(result_);
    }

private:
    std::string_view shaderName() const { return stream_.root().name(); }

    void fail(std::string why) {
        if (!result_.obstacle)
            result_.obstacle = std::move(why);
    }

    void add(std::optional<Edit> edit, TokenIndex place) {
        if (edit)
            result_.edits.push_back(std::move(*edit));
        else
            fail(format("the code at {} cannot be edited to match", fileAndLine(stream_.locate(place))));
    }

    void adaptToPacking(Packing packing) {
        if (!allowsPacking(unit_, record_, packing))
            fail(format("the target of {} has no {} for such a block", shaderName(), nameOf(packing)));
        if (needsScalarExtension(record_, packing) && !stream_.hasExtension(scalarExtension))
            add(requireExtension(stream_, *record_.declaration, scalarExtension), record_.token);
    }

    void adaptToMembers() {
        if (!record_.isFinished() || !std::ranges::equal(record_.members, change_.oldMembers, {}, &Member::name)) {
            fail(format("`{}` has other members in {}", record_.name, shaderName()));
            return;
        }
        for (const RecordChange::NewMember& member : change_.members) {
            if (member.kind == Kind::Added && isTaken(member.name))
                fail(format("{} already uses the name `{}`", shaderName(), member.name));
            if (member.kind == Kind::MadePadding && isAccessed(unit_, record_.members[member.oldIndex]))
                fail(format("{} uses `{}`", shaderName(), member.name));
            if ((member.kind == Kind::Added || member.kind == Kind::MadePadding) &&
                !canPadWith(unit_, record_, *member.scalar))
                fail(format("{} cannot have a `{}` there", shaderName(), member.scalar->names.scalar));
        }
        if (record_.is(RecordKind::Struct) && change_.changesMembers())
            adaptUses();
    }

    bool isTaken(std::string_view name) const {
        return std::ranges::count(stream_.macros, name, &Macro::name) > 0 ||
               (!record_.hasOwnScope() && unit_.globals.globals.find(Name::of(name)).symbol);
    }

    void adaptUses() {
        const StructUses uses = usesOfStruct(unit_, record_);
        if (uses.isHalfTyped)
            fail(format("{} has a constructor call that cannot be read", shaderName()));
        if (uses.isCompared && change_.has(Kind::Added))
            fail(format("{} compares whole values of `{}`, and would compare the padding too", shaderName(),
                        record_.name));
        for (const auto& [arguments, isOrderSensitive] : uses.constructions) {
            if (arguments.size() != record_.members.size()) {
                fail(format("{} constructs `{}` from too few or too many values", shaderName(), record_.name));
                return;
            }
            const TokenRange whole =
                result_.constructions.emplace_back(arguments.front().begin - 1, arguments.back().end + 1);
            const Location text = stream_.locate(whole);
            if (change_.has(Kind::Retyped) || (change_.changesOrder() && isOrderSensitive) || holdsDirective(text))
                fail(format("the constructor at {} would change its meaning", fileAndLine(text)));
            adaptArguments(arguments);
        }
    }

    void adaptArguments(std::span<const TokenRange> arguments) {
        std::size_t next = 0;
        for (const auto& [name, kind, oldIndex, scalar] : change_.members) {
            if (kind == Kind::Added) {
                add(next == 0 ? insertFirstArgument(stream_, arguments.front(), zeroOf(*scalar))
                              : insertArgumentAfter(stream_, arguments[next - 1], zeroOf(*scalar)),
                    arguments.front().begin);
                continue;
            }
            const TokenRange place = arguments[next++];
            if (kind == Kind::MadePadding) {
                add(replaceTokens(stream_, place, zeroOf(*scalar)), place.begin);
            } else if (oldIndex + 1 != next) {
                const std::optional<Location> text = stream_.editableText(arguments[oldIndex]);
                add(text ? replaceTokens(stream_, place, std::string(text->file->text(text->span))) : std::nullopt,
                    place.begin);
            }
        }
    }

    const Unit& unit_;
    const TokenStream& stream_;
    const Record& record_;
    const RecordChange& change_;
    Adaptation result_;
};

} // namespace

bool RecordChange::has(NewMember::Kind kind) const {
    return std::ranges::count(members, kind, &NewMember::kind) > 0;
}

bool RecordChange::changesOrder() const {
    std::uint32_t expected = 0;
    return std::ranges::any_of(
        members, [&](const NewMember& member) { return member.kind != Kind::Added && member.oldIndex != expected++; });
}

bool RecordChange::changesMembers() const {
    return has(Kind::Added) || has(Kind::Retyped) || has(Kind::MadePadding) || changesOrder();
}

std::vector<const Record*> recordsOf(const Unit& unit, const RecordChange& change) {
    std::vector<const Record*> records;
    for (const Record* record : unit.globals.records) {
        // A macro's use may declare several, and a macro may give one name several meanings.
        const Location place = unit.stream.locate(record->token);
        const bool isWrittenOut = unit.stream.originOf(record->token).kind == Origin::Kind::Source;
        if (place.span == change.span && place.file->path() == change.path &&
            (isWrittenOut || record->name == change.name))
            records.push_back(record);
    }
    return records;
}

Adaptation adapt(const Unit& unit, const Record& record, const RecordChange& change) {
    return Adapter(unit, record, change).run();
}

bool allowsPacking(const Unit& unit, const Record& block, Packing packing) {
    return !isDriverDefined(packing) && !block.is(RecordKind::Heap) &&
           (isVulkan(unit.target().env) || !needsScalarExtension(block, packing));
}

bool allowsOffsets(const Unit& unit, const Record& block) {
    const Target& target = unit.target();
    return !block.is(RecordKind::Heap) &&
           (!isDriverCompiled(target.env) || unit.stream.hasExtension("GL_ARB_enhanced_layouts") ||
            (target.version >= 440 && target.profile != Profile::Es));
}

} // namespace glslayout

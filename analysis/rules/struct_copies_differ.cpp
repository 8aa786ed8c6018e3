#include "analysis/rules/struct_copies_differ.hpp"

#include "analysis/layout/differences.hpp"
#include "analysis/reflection/reflection.hpp"
#include "analysis/rules/check.hpp"
#include "analysis/semantics/filler.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

namespace glslayout {

extern const Rule structCopiesDiffer{
    .name = "struct-copies-differ",
    .severity = Severity::Warning,
    .summary = "Two shaders of one folder each have a copy of a buffer's struct, and place a member differently.",
    .explanation =
        R"(Passes that share a buffer often each declare its struct, and a change then misses one copy. The rule compares structs of
one name that two shaders of a folder declare in their own files and hold in a block of one name, set and binding. It
reports a member at two offsets, or one or two last members that one copy lacks if that changes an array's stride. Structs
that do not share most members, by name and type, are taken to be unrelated. Move the struct to a header that both include.)",
    .wrong = R"(// spawn.comp
struct Mote { vec4 place; vec4 drift; float age; float mass; };
layout(std430, binding = 0) buffer Motes { Mote motes[]; };
// move.comp
struct Mote { vec4 place; vec4 drift; float mass; };
layout(std430, binding = 0) buffer Motes { Mote motes[]; };)",
    .right = R"(// spawn.comp
struct Mote { vec4 place; vec4 drift; float age; float mass; };
layout(std430, binding = 0) buffer Motes { Mote motes[]; };
// move.comp
struct Mote { vec4 place; vec4 drift; float age; float mass; };
layout(std430, binding = 0) buffer Motes { Mote motes[]; };)",
    .check = nullptr,
};

namespace {

bool isInOwnFile(const Unit& unit, TokenIndex token) {
    return unit.stream.locate(token).file == &unit.stream.root();
}

bool shareMostMembers(const Shape& a, const Shape& b) {
    const auto shared = std::ranges::count_if(
        pairByName(a, b), [](MemberPair p) { return p.first && p.second && p.first->typeName == p.second->typeName; });
    return 2 * static_cast<std::size_t>(shared) > std::max(a.members().size(), b.members().size());
}

/// A change that misses a copy adds a member or two. With more, such as a skinned vertex's, it is another struct.
bool isMuchLonger(const Shape& a, const Shape& b) {
    const auto countOf = [](const Shape& shape) {
        return std::ranges::count_if(shape.members(), [](const MemberShape& each) { return !isFillerName(each.name); });
    };
    return std::abs(countOf(a) - countOf(b)) > 2;
}

/// The members of two copies of a struct that a difference is about. Both are null if it is about anything else.
MemberPair membersAtFault(const Difference& difference) {
    const bool isStride = difference.is(DifferenceKind::ArrayStride);
    const std::size_t depth = isStride ? 1 : 2;
    if ((!isStride && !difference.is(DifferenceKind::Offset)) || difference.path.size() < depth ||
        difference.isInPadding())
        return {};
    const MemberPair holders = difference.path[difference.path.size() - depth];
    const Shape& ours = holders.first->innermost();
    const Shape& theirs = holders.second->innermost();
    if (ours.typeName != theirs.typeName || !shareMostMembers(ours, theirs) || (isStride && isMuchLonger(ours, theirs)))
        return {};
    return isStride ? MemberPair{&ours.members().back(), &theirs.members().back()} : difference.path.back();
}

std::optional<Finding> compare(const Unit& unit, const RecordLayout& ours, const Unit& peer,
                               const RecordLayout& theirs) {
    Shapes shapes;
    for (const Difference& difference : compareShapes(shapes.of(ours), shapes.of(theirs)).differences) {
        const auto [own, other] = membersAtFault(difference);
        if (!own || !isInOwnFile(unit, own->origin) || !isInOwnFile(peer, other->origin))
            continue;
        const Contrast contrast = contrastOf(difference);
        const std::string_view file = peer.stream.root().name();
        return Finding{
            .location = unit.stream.locate(own->origin),
            .message =
                format("`{}` {} here, but {} in {}, which has its own copy of the struct in `{}` at the same "
                       "binding; one of the two reads the wrong bytes",
                       difference.path.back().first->name, contrast.first, contrast.second, file, ours.record->name),
            .related = {{peer.stream.locate(other->origin), format("the copy in {}", file)}},
        };
    }
    return std::nullopt;
}

std::vector<Resource> boundBlocksOf(const Unit& unit) {
    std::vector<Resource> resources = reflect(unit).resources;
    std::erase_if(resources, [](const Resource& r) { return !r.symbol->asRecord() || !r.binding.value; });
    return resources;
}

} // namespace

void reportStructCopies(const Unit& unit, const ShadersDeclaring& shadersDeclaring, std::vector<Finding>& findings) {
    std::vector<std::string_view> structs;
    for (const Record* record : unit.globals.records) {
        if (record->is(RecordKind::Struct) && !unit.layouts.of(*record).empty() && isInOwnFile(unit, record->token))
            structs.push_back(record->name);
    }
    const std::vector<Resource> blocks = structs.empty() ? std::vector<Resource>() : boundBlocksOf(unit);
    if (blocks.empty())
        return;
    std::set<std::uint32_t> reported;
    for (const Unit* peer : shadersDeclaring(structs)) {
        for (const Resource& theirs : boundBlocksOf(*peer)) {
            const auto ours = std::ranges::find_if(blocks, [&](const Resource& block) {
                return block.symbol->name == theirs.symbol->name && block.binding.value == theirs.binding.value &&
                       block.set.value_or(0) == theirs.set.value_or(0);
            });
            if (ours == blocks.end())
                continue;
            std::optional<Finding> finding = compare(unit, *unit.layoutOf(*ours->symbol->asRecord()), *peer,
                                                     *peer->layoutOf(*theirs.symbol->asRecord()));
            if (finding && reported.insert(finding->location.span.begin).second)
                admit(unit, structCopiesDiffer, std::move(*finding), findings);
        }
    }
}

} // namespace glslayout

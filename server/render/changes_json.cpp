#include "protocol/json/json_writer.hpp"
#include "server/render/changes_text.hpp"
#include "server/render/layout_json.hpp"

#include <algorithm>

namespace glslayout {
namespace {

auto jsonOf(const ChangedFact::Value& value) {
    return [&value](JsonWriter& writer) {
        if (const auto* text = std::get_if<std::string>(&value))
            writer.value(*text);
        else if (const auto* number = std::get_if<std::uint64_t>(&value))
            writer.value(*number);
        else
            writer.value(nullptr);
    };
}

auto jsonOf(std::span<const ChangedFact> facts) {
    return [facts](JsonWriter& writer) {
        JsonWriter::Object object = writer.object();
        for (const ChangedFact& fact : facts) {
            std::string key(fact.what);
            std::ranges::replace(key, ' ', '_');
            object.field(key, [&](JsonWriter&) {
                writer.object().field("before", jsonOf(fact.before)).field("after", jsonOf(fact.after));
            });
        }
    };
}

void writeChange(JsonWriter& writer, const LayoutChange& change, std::span<const Twin* const> hosts,
                 const ChangeReport& report) {
    const auto writePlace = [&](const auto& place) {
        writer.object().field("file", place.first).field("line", place.second);
    };
    const auto writeReader = [&](const LayoutReader& reader) {
        writer.object()
            .field("file", report.nameOfFile(reader.path))
            .fieldIf(!reader.variant.empty(), "variant", reader.variant);
    };
    const auto writeMember = [&](const MemberChange& member) {
        writer.object()
            .field("change", nameOf(member.kind))
            .field("name", member.name)
            .field("type", member.type)
            .field("differences", jsonOf(std::span(member.facts)));
    };
    writer.object()
        .field("change", nameOf(change.kind))
        .field("name", change.layout().name())
        .field("kind", nameOf(change.layout().kind))
        .field("packings", packingsOf(change))
        .field("places", [&](JsonWriter&) { writer.array(placesOf(change, report), writePlace); })
        .field("shaders", [&](JsonWriter&) { writer.array(change.readers, writeReader); })
        .field("differences", jsonOf(std::span(change.facts)))
        .field("members", [&](JsonWriter&) { writer.array(change.members, writeMember); })
        .field("hosts", [&](JsonWriter&) { writeHosts(writer, hosts, report.nameOfFile); })
        .fieldIf(!change.causeBefore.empty(), "unknown_before", change.causeBefore)
        .fieldIf(!change.causeAfter.empty(), "unknown_after", change.causeAfter);
}

} // namespace

std::string changesJson(const ChangeReport& report) {
    JsonWriter writer;
    const auto writeEach = [&](const LayoutChange& change) {
        writeChange(writer, change, report.hosts[&change - report.changes.data()], report);
    };
    const auto writeGap = [&](const auto& gap) { writer.object().field("file", gap.first).field("cause", gap.second); };
    writer.object()
        .field("revision", report.revision)
        .field("commit", report.commit)
        .field("changes", [&](JsonWriter&) { writer.array(report.changes, writeEach); })
        .field("not_compared", [&](JsonWriter&) { writer.array(report.notCompared, writeGap); })
        .field("unchanged", report.unchanged)
        .field("unknown_but_not_edited", report.unknownButUnedited);
    return writer.take() + '\n';
}

} // namespace glslayout

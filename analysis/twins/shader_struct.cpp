#include "analysis/twins/shader_struct.hpp"

#include "analysis/host/strides.hpp"
#include "analysis/layout/differences.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "analysis/support/text.hpp"
#include "analysis/twins/file_digest.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout {
namespace {

/// The comment is on the line where the declaration starts, or among the comment lines right above it.
std::optional<HostChoice> choiceAbove(const Unit& unit, const Record& record) {
    const Location start = unit.stream.locate(record.declaration->range.begin);
    const SourceFile& file = *start.file;
    for (std::uint32_t line = lineOf(start);; --line) {
        std::string_view text = file.text(file.lines().span(line));
        const std::size_t comment = std::min(text.find("//"), text.find("/*"));
        if (line != lineOf(start) && (comment == std::string_view::npos || comment != text.find_first_not_of(" \t")))
            return std::nullopt;
        if (const std::size_t marker = text.find(hostCommentMarker, comment); marker != std::string_view::npos) {
            text.remove_prefix(marker + hostCommentMarker.size());
            return HostChoice::parse(text.substr(0, text.find("*/")));
        }
        if (line == 0)
            return std::nullopt;
    }
}

bool isKnown(const RecordLayout& layout) {
    return layout.cause.empty() && layout.record->isFinished() && layout.openedMembers <= limits::openedMembers;
}

class Collector {
public:
    Collector(const Unit& unit, std::string_view path, std::vector<ShaderStruct>& structs)
        : unit_(unit), file_(unit.stream.findFile(path)), structs_(structs) {}

    void addBlock(const RecordLayout& block) {
        if (isKnown(block) && !block.record->is(RecordKind::Shared) && !isDriverDefined(block.packing))
            add(block, {.kind = block.record->recordKind});
    }

private:
    /// `found` has what the way here says of the struct.
    void add(const RecordLayout& layout, ShaderStruct found) {
        const Record& record = *layout.record;
        found.names.emplace_back(record.name);
        if (record.instance)
            found.names.emplace_back(record.instance->name);
        if (std::optional<HostChoice> choice = choiceAbove(unit_, record))
            found.choice = std::move(choice);
        const bool wraps = &judgedLayoutOf(layout) != &layout;
        if (visited_.insert(&layout).second) {
            for (const MemberLayout& member : layout.members) {
                if (const RecordLayout* inner = member.innermost().record) {
                    ShaderStruct nested =
                        wraps ? found : ShaderStruct{.kind = found.kind, .holders = {shapes_.of(layout)}};
                    nested.stride = strideOfElements(member);
                    add(*inner, std::move(nested));
                }
            }
        }
        if (!wraps && unit_.stream.locate(record.token).file == file_)
            keep(layout, std::move(found));
    }

    static Bytes strideOfElements(const TypeLayout& array) {
        if (!array.element || array.element->element)
            return array.element ? strideOfElements(*array.element) : std::nullopt;
        return array.isRuntimeSized || array.size > array.stride ? array.stride : std::nullopt;
    }

    void keep(const RecordLayout& layout, ShaderStruct found) {
        found.shape = shapes_.of(layout);
        found.nameSpan = unit_.stream.locate(layout.record->token).span;
        const auto same = std::ranges::find_if(structs_, [&](const ShaderStruct& other) {
            return other.nameSpan == found.nameSpan && compareShapes(other.shape, found.shape).differences.empty();
        });
        if (same != structs_.end())
            return merge(std::move(found), *same);
        found.path = file_->path();
        found.packing = layout.packing;
        found.shaders = {unit_.stream.root().path()};
        noteSpans(layout, found.memberSpans);
        for (const MemberLayout& member : layout.members) {
            if (layout.record->is(RecordKind::PushConstant) && member.member->offset.isWritten())
                found.pieces.push_back(*member.offset);
        }
        structs_.push_back(std::move(found));
    }

    void merge(ShaderStruct from, ShaderStruct& into) const {
        for (std::string& name : from.names) {
            if (std::ranges::count(into.names, name) == 0)
                into.names.push_back(std::move(name));
        }
        for (Shape& holder : from.holders) {
            if (std::ranges::count(into.holders, holder.typeName, &Shape::typeName) == 0)
                into.holders.push_back(std::move(holder));
        }
        into.stride = into.stride ? into.stride : from.stride;
        into.choice = into.choice ? into.choice : from.choice;
        into.shaders.insert(unit_.stream.root().path());
    }

    void noteSpans(const RecordLayout& layout, std::map<std::uint32_t, Span>& spans) const {
        for (const MemberLayout& member : layout.members) {
            const Location name = unit_.stream.locate(member.member->token);
            if (name.file == file_ && spans.emplace(member.member->token, name.span).second &&
                member.innermost().record)
                noteSpans(*member.innermost().record, spans);
        }
    }

    const Unit& unit_;
    const SourceFile* file_;
    std::vector<ShaderStruct>& structs_;
    Shapes shapes_;
    std::set<const RecordLayout*> visited_;
};

} // namespace

HostChoice HostChoice::parse(std::string_view text) {
    std::vector<std::string> words;
    forEachPart(text.substr(0, text.find_last_not_of(" \t\r\n") + 1), ' ',
                [&](std::string_view word) { words.emplace_back(word); });
    words.resize(2);
    if (words[0] == "none")
        return {};
    return {words[0], words[1].find('.') == std::string::npos ? "" : words[1]};
}

Span ShaderStruct::spanOf(const MemberShape* member) const {
    const auto written = member ? memberSpans.find(member->origin) : memberSpans.end();
    return written == memberSpans.end() ? nameSpan : written->second;
}

const RecordLayout& judgedLayoutOf(const RecordLayout& layout) {
    const RecordLayout* inner = layout.record->is(RecordKind::Struct) ? nullptr : wrappedStruct(layout);
    return inner ? *inner : layout;
}

void addShaderStructs(const Unit& unit, std::string_view path, std::vector<ShaderStruct>& structs) {
    Collector collector(unit, path, structs);
    for (const RecordLayout* block : unit.blocks())
        collector.addBlock(*block);
}

std::set<std::string> membersUsedBy(const Unit& unit) {
    std::set<const Member*> members;
    for (const Function* function : unit.globals.functions) {
        const Body body = unit.bodyOf(*function);
        for (const Mention& mention : body.bindings.mentions) {
            if (const Member* member = mention.symbol->asMember(); member && mention.expr && member->owner->isGlobal)
                members.insert(member);
        }
    }
    std::set<std::string> used;
    for (const Member* member : members)
        used.insert(format("{}.{}", member->owner->name, member->name));
    for (const Location& region : unit.stream.inactiveRegions) {
        const std::span<const Token> tokens = region.file->tokensIn(region.span);
        for (std::size_t index = 1; index < tokens.size(); ++index) {
            if (tokens[index - 1].kind == TokenKind::Dot)
                used.insert(format(".{}", tokens[index].text()));
        }
    }
    return used;
}

} // namespace glslayout

#include "analysis/compilation/spirv_listing.hpp"

#include "analysis/compilation/spirv_assembly.hpp"
#include "analysis/compilation/verify.hpp"
#include "analysis/support/format.hpp"

#include <set>

namespace glslayout {
namespace {

/// The decorations that affect layout or binding.
constexpr std::string_view listedDecorations[] = {"Block",    "BufferBlock", "RowMajor",
                                                  "ColMajor", "ArrayStride", "MatrixStride",
                                                  "Offset",   "Binding",     "DescriptorSet"};

class Listing {
public:
    Listing(const SpirvTypes& types, const SpirvAssembly& assembly, const Record* only)
        : types_(types), assembly_(assembly), only_(only) {}

    /// Lists a struct or block, and then the structs in it.
    void visit(const RecordLayout& layout, const SpirvStruct& spirv, bool isWanted) {
        isWanted |= layout.record == only_;
        if (!(isWanted ? listed_ : searched_).insert(spirv.id).second || spirv.members.size() != layout.members.size())
            return;
        if (isWanted)
            list(layout, spirv);
        for (const MemberLayout& member : layout.members) {
            const std::optional<SpirvId>& nested = spirv.members[member.member->index].type.structId;
            if (nested && member.innermost().record)
                visit(*member.innermost().record, *types_.findStruct(*nested), isWanted);
        }
    }

    std::string text;

private:
    void list(const RecordLayout& layout, const SpirvStruct& spirv) {
        const Record& record = *layout.record;
        append(text, "{}; {} {} ({})\n", text.empty() ? "" : "\n", nameOf(record.recordKind), record.name,
               nameOf(layout.packing));
        source_.clear();
        addDeclaration(spirv.id, "");
        for (const Member& member : record.members) {
            const std::string source = spell(*member.type, member.name);
            addDecorations({spirv.id, member.index}, source);
            addArrays(spirv.members[member.index].type.id, source);
        }
        if (record.is(RecordKind::BufferReference))
            addReferencePointers(record, spirv);
        else if (!record.is(RecordKind::Struct))
            addVariables(record, spirv);
    }

    void addReferencePointers(const Record& block, const SpirvStruct& spirv) {
        for (const SpirvPointer& pointer : types_.pointers) {
            if (pointer.pointee == spirv.id)
                addDeclaration(pointer.id, block.name);
        }
    }

    void addVariables(const Record& block, const SpirvStruct& spirv) {
        const std::string source = block.instance ? spell(*block.instance->type, block.instance->name) : "";
        for (const SpirvVariable& variable : types_.variables) {
            if (!variable.type || variable.type->structId != spirv.id)
                continue;
            addArrays(variable.type->id, source);
            addDeclaration(variable.pointerId, source);
            addDeclaration(variable.id, source);
        }
    }

    void addArrays(std::string_view type, std::string_view source) {
        for (; assembly_.definitionOf(type).isArrayType(); type = assembly_.definitionOf(type)[0])
            addDeclaration(type, source);
    }

    void addDeclaration(std::string_view id, std::string_view source) {
        addLine(assembly_.definitionOf(id).line, source);
        addDecorations({id}, source);
    }

    void addDecorations(const SpirvAssembly::Subject& subject, std::string_view source) {
        for (const SpirvAssembly::Decoration& decoration : assembly_.decorationsOf(subject)) {
            if (std::ranges::count(listedDecorations, decoration.kind) > 0)
                addLine(decoration.line, source);
        }
    }

    /// The source goes above its instructions, where a narrow window still shows it.
    void addLine(std::string_view instruction, std::string_view source) {
        if (!source.empty() && source != source_)
            append(text, "; {}\n", source);
        source_ = source;
        append(text, "{}{}\n", source.empty() ? "" : "    ", instruction);
    }

    const SpirvTypes& types_;
    const SpirvAssembly& assembly_;
    const Record* only_;
    /// That of the last line.
    std::string source_;
    std::set<SpirvId> listed_;
    std::set<SpirvId> searched_;
};

} // namespace

std::string listSpirv(const Unit& unit, std::string_view spirv, const Record* only) {
    const SpirvAssembly assembly(spirv);
    const SpirvTypes types = readSpirvTypes(assembly);
    Listing listing(types, assembly, only);
    for (const RecordLayout* block : unit.blocks()) {
        if (const SpirvStruct* counterpart = findCounterpart(*block->record, types))
            listing.visit(*block, *counterpart, only == nullptr);
    }
    return std::move(listing.text);
}

} // namespace glslayout

#include "analysis/host/host_structs.hpp"

#include "analysis/host/names.hpp"
#include "analysis/host/numeric_types.hpp"
#include "analysis/host/strides.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"

#include <bit>
#include <tuple>

namespace glslayout {
namespace {

/// The exact size that a block's struct needs, if any: its runtime array's offset, its pointer stride, or what the API
/// rounds it up to.
Bytes requiredSize(const RecordLayout& block, TargetEnv env) {
    if (block.membersByOffset().back()->isRuntimeSized)
        return block.size;
    if (const Bytes rounded = uploadSize(block, env); rounded > block.size)
        return rounded;
    return block.pointerStride >= block.size ? block.pointerStride : std::nullopt;
}

std::string commentOn(const TypeLayout& layout) {
    std::string comment = spell(*layout.type);
    const TypeLayout& innermost = layout.innermost();
    if (!innermost.record && !storageNote(innermost).empty())
        append(comment, ", {}", storageNote(innermost));
    if (layout.element && layout.type->extent == Extent::Specialized)
        comment += ", unless specialization changes its length";
    if (layout.element && layout.type->extent == Extent::SpecializedExpression)
        comment += ", of which only the first element: specialization gives its length";
    return comment;
}

void padTo(HostStruct& host, std::uint64_t offset) {
    if (offset > host.size)
        host.fields.push_back(
            {.type = arrayOf(numberType(scalarNamed("uint8_t")), offset - host.size), .offset = host.size});
    host.size = offset;
}

void addField(HostStruct& host, HostField field) {
    padTo(host, field.offset);
    host.size += field.type.size;
    host.alignment = std::max(host.alignment, field.type.alignment);
    host.fields.push_back(std::move(field));
}

void close(HostStruct& host, std::uint64_t size) {
    padTo(host, size);
    host.isPacked = host.alignment > alignmentOf(size);
    host.alignment = std::min(host.alignment, alignmentOf(size));
}

/// Builds the host structs, named as in the shader. Packings that give the same layout share one struct.
class StructBuilder {
public:
    /// The host structs made from one GLSL name, each with the first layout that needed it.
    struct Family {
        std::vector<HostStruct*> structs;
        std::vector<StructVariant> variants;
    };

    explicit StructBuilder(HostFile& file) : file_(file) {}

    /// With no `size`, it ends where the host's compiler would end it.
    HostType structFor(const RecordLayout& layout, Bytes size, LibraryUse library) {
        library.alignmentLimit = std::min({library.alignmentLimit, *layout.alignment, alignmentOf(size.value_or(0))});
        const HostStruct*& known = built_[{&layout, size, library.alignmentLimit}];
        if (!known)
            known = build(layout, size, library);
        return typeOf(*known);
    }

    std::map<std::string, Family> families;

private:
    /// The member that a type is being made for.
    struct Site {
        const RecordLayout& owner;
        const Member& member;
        LibraryUse library;

        std::string nameOf(std::string_view part) const {
            return format("{}_{}_{}", stemOf(*owner.record), member.name, part);
        }
    };

    static HostType typeOf(const HostStruct& host) {
        return {.record = &host, .size = host.size, .alignment = host.alignment};
    }

    const HostStruct* build(const RecordLayout& layout, Bytes size, LibraryUse library) {
        const Record& record = *layout.record;
        HostStruct host{.name = std::string(stemOf(record)),
                        .comment = format("{} {}", nameOf(record.recordKind), record.name)};
        std::vector<const MemberLayout*> fields;
        for (const MemberLayout* member : layout.membersByOffset()) {
            if (member->isRuntimeSized || (!fields.empty() && fields.back()->end() > member->offset))
                host.detached.push_back(detach(*member, {layout, *member->member, {library.language}}));
            else
                fields.push_back(member);
        }
        for (std::size_t i = 0; i < fields.size(); ++i) {
            const MemberLayout& member = *fields[i];
            const Bytes next = i + 1 < fields.size() ? fields[i + 1]->offset : size;
            addMember(host, {std::string(member.member->name), {}, *member.offset, commentOn(member)}, member,
                      next.value_or(UINT64_MAX), {layout, *member.member, library});
        }
        close(host, size.value_or(roundUp(std::max(host.size, *layout.size), host.alignment)));
        const bool isUnpadded = record.is(RecordKind::Struct) && host.size % *layout.alignment != 0;
        if (isUnpadded)
            host.comment += ", without its tail padding";
        return keep(std::move(host), {&layout, isUnpadded});
    }

    /// Under scalar packing, what comes next may start in a member's tail padding. The member then gets a struct that
    /// has none; of an array, only the last element does, as a field of its own.
    void addMember(HostStruct& host, HostField field, const TypeLayout& layout, std::uint64_t next, const Site& site) {
        const bool fits = field.offset + paddedSize(layout) <= next;
        if (fits || layout.record) {
            field.type = fits ? typeFor(layout, site) : structFor(*layout.record, layout.size, site.library);
            addField(host, std::move(field));
            return;
        }
        if (const std::uint64_t whole = layout.strideCount() - 1; whole > 0) {
            addField(host, {field.name, arrayOf(elementFor(layout, site), whole), field.offset,
                            format("{}, all but the last element", field.comment)});
            field = {field.name + "_last", {}, host.size, commentOn(*layout.element)};
        }
        addMember(host, std::move(field), *layout.element, next, site);
    }

    DetachedMember detach(const MemberLayout& member, const Site& site) {
        const bool isOpen = member.isRuntimeSized;
        return {.typeName = site.nameOf(isOpen ? "element" : "type"),
                .offsetName = site.nameOf("offset"),
                .type = isOpen ? elementFor(member, site) : typeFor(member, site),
                .offset = *member.offset,
                .comment = format("{}.{}: {}{}", site.owner.record->name, site.member.name, commentOn(member),
                                  isOpen ? "" : ". It shares bytes with another member, so it is no field.")};
    }

    HostType typeFor(const TypeLayout& layout, const Site& site) {
        if (layout.element)
            return arrayOf(elementFor(layout, site), layout.strideCount());
        return layout.record ? structFor(*layout.record, paddedSize(layout), site.library)
                             : numericHostType(layout, site.library);
    }

    /// A type whose size is the array's stride.
    HostType elementFor(const TypeLayout& array, const Site& site) {
        HostType element = typeFor(*array.element, site);
        if (element.size == *array.stride)
            return element;
        HostStruct padded{.name = site.nameOf("padded"),
                          .comment = format("an element of {}.{}", site.owner.record->name, site.member.name)};
        addField(padded, {"value", std::move(element), 0, commentOn(*array.element)});
        close(padded, *array.stride);
        return typeOf(*keep(std::move(padded), {&site.owner}));
    }

    const HostStruct* keep(HostStruct host, StructVariant variant) {
        Family& family = families[host.name];
        const auto equal = std::ranges::find_if(family.structs, [&](const HostStruct* other) {
            return other->fields == host.fields && other->detached == host.detached;
        });
        const Packing packing = variant.layout->packing;
        if (equal == family.structs.end()) {
            host.packings = {packing};
            family.variants.push_back(variant);
            return family.structs.emplace_back(
                file_.structs.emplace_back(std::make_unique<HostStruct>(std::move(host))).get());
        }
        (*equal)->packings.insert(packing);
        return *equal;
    }

    HostFile& file_;
    std::map<std::tuple<const RecordLayout*, Bytes, std::uint64_t>, const HostStruct*> built_;
};

void nameTypes(const std::map<std::string, StructBuilder::Family>& families, const HostLanguage& language) {
    std::vector<std::string*> shaderNames;
    std::vector<std::string*> derivedNames;
    for (const auto& [stem, family] : families) {
        for (std::size_t i = 0; i < family.structs.size(); ++i) {
            HostStruct& host = *family.structs[i];
            host.name += suffixOf(family.variants[i], family.variants);
            (host.name == stemOf(*family.variants[i].layout->record) ? shaderNames : derivedNames)
                .push_back(&host.name);
            for (DetachedMember& member : host.detached)
                derivedNames.insert(derivedNames.end(), {&member.typeName, &member.offsetName});
        }
    }
    NameScope scope(language);
    forEachPart(language.usedTypeNames, ' ', [&](std::string_view name) { scope.reserve(name); });
    scope.claim(shaderNames);
    scope.claim(derivedNames);
}

void nameFields(HostStruct& host, const HostLanguage& language) {
    NameScope scope(language);
    std::vector<std::string*> members;
    std::vector<std::string*> padding;
    if (language.membersHideTypes)
        scope.reserve(host.name);
    for (HostField& field : host.fields) {
        if (field.isPadding())
            field.name = format("_pad{}", padding.size());
        (field.isPadding() ? padding : members).push_back(&field.name);
        if (language.membersHideTypes && field.type.record)
            scope.reserve(field.type.record->name);
    }
    scope.claim(members);
    scope.claim(padding);
}

void addAssertions(HostFile& file, const HostStruct& host) {
    for (const HostField& field : host.fields) {
        if (field.isPadding())
            continue;
        const std::string subject = format("{}.{}", host.name, field.name);
        file.assertOffset(host.name, field.name, subject, field.offset);
        file.assertSize(host.name, field.name, subject, field.type.size, field.type.size);
    }
    if (!host.fields.empty())
        file.assertSize(host.name, {}, host.name, host.size, host.size);
    for (const DetachedMember& member : host.detached)
        file.assertSize(member.typeName, {}, member.typeName, member.type.size, member.type.size);
}

} // namespace

std::uint64_t paddedSize(const TypeLayout& layout) {
    if (layout.element)
        return roundUp(*layout.size, *layout.stride);
    return layout.record ? roundUp(*layout.size, *layout.record->alignment) : *layout.size;
}

void addHostStructs(HostFile& file, std::span<const RecordLayout* const> layouts, TargetEnv env,
                    const ExportOptions& options) {
    const HostLanguage& language = *options.language;
    StructBuilder builder(file);
    for (const RecordLayout* layout : layouts) {
        const bool isStruct = layout->record->is(RecordKind::Struct);
        builder.structFor(*layout, isStruct ? roundUp(*layout->size, *layout->alignment) : requiredSize(*layout, env),
                          {options.usesLibrary ? &language : nullptr});
    }
    nameTypes(builder.families, language);
    for (const std::unique_ptr<HostStruct>& host : file.structs) {
        nameFields(*host, language);
        addAssertions(file, *host);
    }
}

} // namespace glslayout

#include "analysis/host/twin_assertions.hpp"

#include "analysis/host/host_structs.hpp"
#include "analysis/host/names.hpp"
#include "analysis/host/strides.hpp"
#include "analysis/semantics/filler.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// The offset that a member of the user's host struct must have, and the sizes that it may have.
struct ExpectedMember {
    std::string_view name;
    std::uint64_t offset = 0;
    std::uint64_t leastSize = 0;
    std::uint64_t mostSize = 0;
    /// Null for a struct, a reference, or a float that hosts keep in an integer.
    const Scalar* scalar = nullptr;

    bool operator==(const ExpectedMember&) const = default;
};

struct Twin {
    const RecordLayout* layout = nullptr;
    std::vector<ExpectedMember> members;
    Bytes stride;
};

/// The members that the host struct must have too, by offset.
std::vector<const MemberLayout*> sharedMembers(const RecordLayout& layout) {
    std::vector<const MemberLayout*> members = layout.membersByOffset();
    std::erase_if(members, [](const MemberLayout* m) { return m->isRuntimeSized || isFillerName(m->member->name); });
    return members;
}

/// A nested struct may omit its tail padding, unless it is an array element.
std::uint64_t leastSize(const TypeLayout& layout) {
    if (!layout.record)
        return *layout.size;
    const std::vector<const MemberLayout*> members = sharedMembers(*layout.record);
    return members.empty() ? 1 : *members.back()->offset + leastSize(*members.back());
}

/// A `vec3` may be stored as four components, as SIMD types do.
std::uint64_t mostSize(const TypeLayout& layout) {
    const Type& type = *layout.type;
    return type.is(TypeKind::Vector) && type.length == 3 ? *layout.size + type.scalar->size : paddedSize(layout);
}

std::vector<ExpectedMember> expectedMembers(const RecordLayout& layout) {
    std::vector<ExpectedMember> expected;
    const auto endPreviousAt = [&](std::uint64_t offset) {
        if (expected.empty())
            return;
        ExpectedMember& previous = expected.back();
        // Overlapping members are taken for a union, and keep their sizes.
        if (offset >= previous.offset + previous.leastSize)
            previous.mostSize = std::min(previous.mostSize, offset - previous.offset);
    };
    for (const MemberLayout* member : sharedMembers(layout)) {
        endPreviousAt(*member->offset);
        const Scalar* scalar = member->type->innermost().scalar;
        expected.push_back({member->member->name, *member->offset, leastSize(*member), mostSize(*member),
                            scalar && (!scalar->isFloat() || scalar->size > 2) ? scalar : nullptr});
    }
    if (const MemberLayout* array = layout.runtimeArray())
        endPreviousAt(*array->offset);
    return expected;
}

class TwinChecker {
public:
    TwinChecker(std::span<const Unit* const> units, const ExportOptions& options)
        : options_(options), env_(units.front()->target().env) {
        for (const Unit* unit : units) {
            strides_.merge(arrayStrides(*unit));
            strides_.merge(pointerStrides(*unit));
        }
    }

    /// Layouts of one struct that give the same assertions share one host struct.
    void add(const RecordLayout& layout) {
        if (!visited_.insert(&layout).second)
            return;
        addStructsIn(layout);
        const auto stride = strides_.find(&layout);
        Twin twin{&layout, expectedMembers(layout), stride == strides_.end() ? Bytes() : stride->second};
        const auto [entry, isFirst] = twins_.try_emplace(stemOf(*layout.record));
        if (isFirst)
            order_.push_back(entry->first);
        const auto same = std::ranges::find_if(entry->second, [&](const Twin& other) {
            return other.members == twin.members && (!other.stride || !twin.stride || other.stride == twin.stride);
        });
        if (same == entry->second.end())
            entry->second.push_back(std::move(twin));
        else if (twin.stride)
            same->stride = twin.stride;
    }

    void addStructsIn(const RecordLayout& layout) {
        for (const MemberLayout& member : layout.members) {
            if (member.innermost().record && !isFillerName(member.member->name))
                add(*member.innermost().record);
        }
    }

    void write(HostFile& file) {
        for (const std::string_view stem : order_) {
            std::vector<StructVariant> variants;
            for (const Twin& twin : twins_[stem])
                variants.push_back({twin.layout});
            for (const Twin& twin : twins_[stem])
                write(file, twin, format("{}{}", stem, suffixOf({twin.layout}, variants)));
        }
        for (const auto& [name, hostName] : options_.hostNames) {
            if (!asked_.contains(name))
                throw ExportRefusal(format("`{}` is not among what is checked{}", name, variantsOf(name)));
        }
    }

private:
    void write(HostFile& file, const Twin& twin, const std::string& name) {
        const std::string type = hostName(name, name);
        if (type.empty() || twin.members.empty())
            return;
        for (const ExpectedMember& member : twin.members) {
            const bool changesCase = options_.language->prefersSnakeCase && !options_.keepsCase;
            const std::string subject = format("{}.{}", name, member.name);
            const std::string field =
                hostName(subject, changesCase ? toSnakeCase(member.name) : std::string(member.name));
            if (field.empty())
                continue;
            file.assertOffset(type, field, subject, member.offset);
            file.assertSize(type, field, subject, member.leastSize, member.mostSize);
            if (const Scalar* scalar = member.scalar)
                file.scalarAssertions.push_back(
                    {type, field, scalar->isFloat() ? scalar->size : 0,
                     format("{} makes {} of {}", file.shader, subject, scalar->names.scalar)});
        }
        const RecordLayout& layout = *twin.layout;
        if (twin.stride)
            file.assertSize(type, {}, name, *twin.stride, twin.stride, ", its stride");
        else if (!layout.record->is(RecordKind::Struct) && !layout.runtimeArray())
            file.assertSize(type, {}, name, *uploadSize(layout, env_), std::nullopt, " at least");
    }

    std::string hostName(const std::string& shaderName, std::string_view usual) {
        asked_.insert(shaderName);
        const auto given = options_.hostNames.find(shaderName);
        return given == options_.hostNames.end() ? options_.language->identifier(usual) : given->second;
    }

    /// For an error message: the variants of a struct that needs a host struct for each layout.
    std::string variantsOf(const std::string& name) const {
        std::string names;
        for (const std::string& asked : asked_) {
            if (twins_.contains(name) && asked.starts_with(name + '_') && asked.find('.') == std::string::npos)
                append(names, "{}`{}`", names.empty() ? ": its layouts differ, and are named " : " and ", asked);
        }
        return names;
    }

    const ExportOptions& options_;
    TargetEnv env_;
    Strides strides_;
    std::set<const RecordLayout*> visited_;
    std::map<std::string_view, std::vector<Twin>> twins_;
    std::vector<std::string_view> order_;
    /// Every name that is valid as a key of `ExportOptions::hostNames`.
    std::set<std::string> asked_;
};

} // namespace

void addTwinAssertions(HostFile& file, std::span<const Unit* const> units, std::span<const RecordLayout* const> layouts,
                       const ExportOptions& options) {
    TwinChecker checker(units, options);
    for (const RecordLayout* layout : layouts) {
        if (options.names.empty() && layout->record->isMemoryBlock() && wrappedStruct(*layout))
            checker.addStructsIn(*layout);
        else
            checker.add(*layout);
    }
    checker.write(file);
    if (file.assertions.empty())
        throw ExportRefusal("there is nothing to assert: no block or struct here has a member of fixed size");
}

} // namespace glslayout

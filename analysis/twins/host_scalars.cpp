#include "analysis/twins/host_scalars.hpp"

#include "analysis/support/wording.hpp"
#include "analysis/twins/names.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// Hosts keep small floats in integers, and split or pack integers as they like.
bool isBits(const ScalarType& type) {
    return type.kind != ScalarClass::Float || type.size <= 2;
}

std::optional<HostScalar> scalarWithin(const Shape& type, std::uint64_t start, std::uint64_t offset,
                                       const ScalarType& wanted, const MemberShape* field) {
    if (offset < start || offset - start >= *type.size)
        return std::nullopt;
    if (type.element) {
        // A row of bytes is raw storage.
        if (type.stride == 1U && type.element->scalar && type.element->scalar->isInteger())
            return HostScalar{std::nullopt, start, *type.size, field};
        return scalarWithin(*type.element, offset - (offset - start) % *type.stride, offset, wanted, field);
    }
    if (!type.is(ShapeKind::Struct))
        return HostScalar{type.scalar, start, *type.size, field};
    std::optional<HostScalar> best;
    for (const MemberShape& inner : type.members()) {
        const std::optional<HostScalar> found =
            scalarWithin(inner, start + *inner.offset, offset, wanted, inner.origin != 0 || !field ? &inner : field);
        if (found && (inner.name.empty() || !isPaddingName(inner.name)) && (!best || suits(*found, offset, wanted)))
            best = found;
    }
    return best;
}

/// The last field that starts no later than `offset`.
std::uint32_t originNear(const Shape& host, std::uint64_t offset) {
    std::uint32_t origin = 0;
    for (const MemberShape& field : host.members())
        origin = field.offset <= offset && field.origin != 0 ? field.origin : origin;
    return origin;
}

class ScalarWalk {
public:
    ScalarWalk(const Shape& block, const Shape& host, const MemberShape* namesake, std::vector<Mismatch>& mismatches)
        : block_(block), host_(host), namesake_(namesake), mismatches_(mismatches) {}

    void walkMember(const MemberShape& member, std::uint64_t base) {
        if (isPaddingName(member.name) || !reported_.insert(&member).second)
            return;
        path_.push_back(&member);
        if (walk(member, base + *member.offset))
            reported_.erase(&member);
        path_.pop_back();
    }

private:
    /// Strides have been compared, so the first elements of an array stand for the rest.
    static constexpr std::uint64_t walkedElements = 16;
    static constexpr std::size_t mostScalars = 100'000;

    /// False once the last member of the path has been reported.
    bool walk(const Shape& type, std::uint64_t offset) {
        if (scalars_ > mostScalars)
            return true;
        if (type.is(ShapeKind::Struct)) {
            for (const MemberShape& member : type.members())
                walkMember(member, offset);
            return true;
        }
        if (!type.is(ShapeKind::Array) && !type.is(ShapeKind::Matrix))
            return !type.scalar || walkVector(*type.scalar, *type.length, offset, type.is(ShapeKind::Vector));
        const std::uint64_t count = type.isRowMajor ? *type.rows : type.length.value_or(1);
        for (std::uint64_t index = 0; index < std::min(count, walkedElements); ++index) {
            const std::uint64_t start = offset + index * *type.stride;
            if (type.element && isBehindShorterArray(start, index))
                break;
            if (!(type.element ? walk(*type.element, start)
                               : walkVector(*type.scalar, vectorBytesOf(type) / type.scalar->size, start, false)))
                return false;
        }
        return true;
    }

    /// The host may fill only the start of the block's last array.
    bool isBehindShorterArray(std::uint64_t start, std::uint64_t index) const {
        const std::uint64_t end = namesake_ ? *namesake_->offset + *namesake_->size : *host_.size;
        return path_.front() == &block_.members().back() && start >= end &&
               (index > 0 || path_.front()->isRuntimeSized);
    }

    /// A `vec4` is often a `vec3` to the host, with anything or nothing behind it.
    bool walkVector(const ScalarType& scalar, std::uint64_t count, std::uint64_t offset, bool mayLackFourth) {
        for (std::uint64_t index = 0; index < (mayLackFourth ? std::min<std::uint64_t>(count, 3) : count); ++index) {
            if (!meet(scalar, offset + index * scalar.size))
                return false;
        }
        return true;
    }

    bool meet(const ScalarType& wanted, std::uint64_t offset) {
        ++scalars_;
        for (std::uint64_t at = offset; at < offset + wanted.size;) {
            const std::optional<HostScalar> found = hostScalarAt(host_, at, wanted);
            const bool isNarrowBool =
                found && found->type && found->type->kind == ScalarClass::Bool && wanted.size > 1 &&
                (!namesake_ || namesake_->size < path_.front()->size || wanted.kind == ScalarClass::Bool);
            if (!found || !suits(*found, at, wanted) || isNarrowBool) {
                report(found ? found : hostScalarAt(host_, offset, wanted), at);
                return false;
            }
            at = found->start + found->size;
        }
        return true;
    }

    void report(const std::optional<HostScalar>& found, std::uint64_t offset) {
        const MemberShape& member = *path_.back();
        Mismatch mismatch{.kind = Mismatch::Kind::Scalar,
                          .path = path_,
                          .owner = path_.size() > 1 ? path_.end()[-2]->innermost().typeName : block_.typeName,
                          .hostOrigin = found ? found->field->origin : originNear(host_, offset)};
        const MemberShape* field = found ? found->field : path_.size() == 1 ? namesake_ : nullptr;
        if (field && memberKey(field->name) == memberKey(member.name))
            mismatch.contrast = {format("is `{}`", member.typeName), format("`{}`", field->typeName)};
        else if (field)
            mismatch.contrast = {format("is `{}` at byte {}", member.typeName, offset),
                                 format("that is `{} {}`", field->typeName, field->name)};
        else
            mismatch.contrast = {format("is `{}` at byte {}", member.typeName, offset),
                                 offset < host_.size ? "that is padding"
                                                     : format("there are only {} bytes", *host_.size)};
        if (field && field->size != member.size && field->size && member.size && mismatch.contrast.second[0] == '`') {
            append(mismatch.contrast.first, " ({})", bytesText(*member.size));
            append(mismatch.contrast.second, " ({})", bytesText(*field->size));
        }
        mismatches_.push_back(std::move(mismatch));
    }

    const Shape& block_;
    const Shape& host_;
    const MemberShape* namesake_;
    std::vector<Mismatch>& mismatches_;
    std::vector<const MemberShape*> path_;
    std::set<const MemberShape*> reported_;
    std::size_t scalars_ = 0;
};

} // namespace

bool suits(const HostScalar& found, std::uint64_t offset, const ScalarType& wanted) {
    if (!found.type)
        return true;
    if (isBits(wanted))
        return isBits(*found.type);
    return !isBits(*found.type) && found.start == offset && found.size == wanted.size;
}

std::optional<HostScalar> hostScalarAt(const Shape& host, std::uint64_t offset, const ScalarType& wanted) {
    return scalarWithin(host, 0, offset, wanted, nullptr);
}

void findUnmetScalars(const Shape& block, const MemberShape& member, const Shape& host, const MemberShape* namesake,
                      std::vector<Mismatch>& mismatches) {
    ScalarWalk(block, host, namesake, mismatches).walkMember(member, 0);
}

std::uint64_t vectorBytesOf(const Shape& matrix) {
    return *(matrix.isRowMajor ? matrix.length : matrix.rows) * matrix.scalar->size;
}

} // namespace glslayout

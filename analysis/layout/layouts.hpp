#pragma once

#include "analysis/layout/layout.hpp"

#include <unordered_map>

namespace glslayout {

/// What the layout of a unit depends on beyond its declarations.
struct LayoutContext {
    /// The OpenGL driver compiles the source, so follow the specification where glslang departs from it.
    bool isDriverCompiled = false;
    /// `GL_ARB_bindless_texture` makes a sampler a 64-bit handle.
    bool hasBindlessTextures = false;
    /// For members that `isImplicitlySized`: the highest constant index plus one, or nothing if an index is variable.
    std::unordered_map<const Member*, std::optional<std::uint32_t>> implicitLengths;
    /// Members whose numbers rest on a guess, and so are unknown. The cause reads on from "unknown: ".
    std::unordered_map<const Member*, std::string> guessedMembers;
    /// The same for every member.
    std::string doubt;
    /// The compiler is given `--hlsl-offsets`, so a vector may start wherever it crosses no 16-byte boundary.
    bool hasHlslOffsets = false;

    bool operator==(const LayoutContext&) const = default;
};

/// Whether a member is a `[]` whose length comes from the constant indices that the shader uses.
bool isImplicitlySized(const Member& member);

/// Implements the packing rules, and caches the layouts that it has computed.
/// To try a changed declaration, lay out an edited copy of its `Record` in a new `Layouts` with the same context.
class Layouts {
public:
    explicit Layouts(LayoutContext context = {}) : context_(std::move(context)) {}

    const RecordLayout& layOutBlock(const Record& block);
    const RecordLayout& layOutStruct(const Record& record, Packing packing, bool isRowMajor = false);
    /// The same, for a block of another shader, of which only the name is known.
    const RecordLayout& layOutStructFor(std::string_view block, const Record& record, Packing packing, bool isRowMajor);
    TypeLayout layOutType(const Type& type, Packing packing, bool isRowMajor = false);

    /// A block's one layout, or a struct's for each packing and matrix order that it has been laid out under.
    std::span<const RecordLayout* const> of(const Record& record) const;
    const LayoutContext& context() const { return context_; }

private:
    /// The next free offset, or the reason why it is unknown.
    struct Cursor {
        std::int64_t next = 0;
        std::string_view cause;
    };

    void place(MemberLayout& placed, Packing packing, Cursor& cursor) const;
    RecordLayout& layOutMembers(const Record& record, Packing packing, bool isRowMajor);
    TypeLayout layOutMemberType(const Member& member, Packing packing, bool isRowMajor);
    TypeLayout layOutArray(const Type& type, Packing packing, bool isRowMajor);
    std::int64_t advancePast(const MemberLayout& member, Packing packing) const;
    void addPointerFacts(RecordLayout& layout);
    Layouts withoutHlslOffsets() const;

    LayoutContext context_;
    std::unordered_map<const Record*, std::span<const RecordLayout* const>> byRecord_;
    const Record* currentBlock_ = nullptr;
    Arena arena_;
};

} // namespace glslayout

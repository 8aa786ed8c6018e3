#pragma once

// Symbols: variables, members, functions, structs and blocks. They live in the arena of their `Bindings`.

#include "analysis/semantics/constant.hpp"
#include "analysis/syntax/tree.hpp"

#include <array>

namespace glslayout {

struct Function;
struct Member;

enum class SymbolKind : std::uint8_t { Variable, Parameter, Member, Function, Record };

struct Symbol {
    SymbolKind kind = SymbolKind::Variable;
    bool isGlobal = false;
    /// Its name where it is declared: for a function or a reference type, in its definition if it has one.
    TokenIndex token = noToken;
    std::string_view name;
    /// For a function, what it returns; for a record, the type that its name stands for.
    const Type* type = &unknownType();
    const Declaration* declaration = nullptr;
    /// Null for a record and for a member that could not be read.
    const Declarator* declarator = nullptr;
    /// Set for a constant whose value is known.
    const Constant* value = nullptr;
    /// Why a constant has no value, or a member or record has no layout. A clause to follow "unknown: ".
    std::string_view cause;

    const Member* asMember() const;
    const Record* asRecord() const;
    const Function* asFunction() const;
};

/// A layout qualifier that takes a number, such as `offset = 16`.
struct QualifierValue {
    /// Null when it is not written.
    const LayoutQualifier* syntax = nullptr;
    /// Absent when it is not written, or is no constant.
    std::optional<std::uint32_t> value;

    bool isWritten() const { return syntax != nullptr; }
};

/// A syntax error inside a struct or block also becomes a member, with no name and an unknown type.
struct Member : Symbol {
    const Record* owner = nullptr;
    std::uint32_t index = 0;
    /// Its own `row_major` or `column_major`.
    std::optional<bool> isRowMajor;
    QualifierValue offset;
    QualifierValue align;

    bool isLast() const;
};

enum class RecordKind : std::uint8_t {
    Struct,
    Uniform,
    Buffer,
    PushConstant,
    BufferReference,
    ShaderRecord,
    Shared,
    Heap,
    /// An `in` or `out` block and the like, which has no memory layout.
    Interface,
};

enum class Packing : std::uint8_t { Std140, Std430, Scalar, Shared, Packed };

/// The packings whose offsets do not depend on the driver.
inline constexpr std::array fixedPackings{Packing::Std140, Packing::Std430, Packing::Scalar};

enum class PackingSource : std::uint8_t {
    /// No qualifier names a packing, so the default for the kind of block applies.
    KindOfBlock,
    /// A statement such as `layout(scalar) buffer;`.
    DefaultStatement,
    Written,
};

/// A struct or a block.
struct Record : Symbol {
    RecordKind recordKind = RecordKind::Struct;
    /// Null for a reference type that is only forward-declared.
    const RecordSyntax* syntax = nullptr;
    const Declaration* forwardDeclaration = nullptr;
    std::span<const Member> members;
    const Symbol* instance = nullptr;

    // Only blocks have these.
    Packing packing = Packing::Std430;
    PackingSource packingSource = PackingSource::KindOfBlock;
    /// The qualifier that names the packing, on the block or in a default statement.
    const LayoutQualifier* packingQualifier = nullptr;
    bool isRowMajor = false;
    QualifierValue align;
    QualifierValue referenceAlign;
    QualifierValue set;
    QualifierValue binding;

    /// There is a matrix in it at some depth, so `row_major` matters.
    bool hasMatrix = false;
    /// There is a texture, a sampler or a buffer in it at some depth, as only a heap allows.
    bool hasDescriptor = false;
    bool hasUnreadableMember = false;
    /// The nesting depth of structs, counting this one.
    std::uint32_t depth = 1;
    std::optional<std::uint32_t> componentCount;

    bool is(RecordKind other) const { return recordKind == other; }
    /// A block whose members have offsets.
    bool isMemoryBlock() const { return syntax && !is(RecordKind::Struct) && !is(RecordKind::Interface); }
    /// It is closed, and has no half-typed member or qualifier.
    bool isFinished() const { return cause.empty() && !hasUnreadableMember; }
    /// Its members are reached only through a `.`, so their names are no globals.
    bool hasOwnScope() const { return is(RecordKind::Struct) || is(RecordKind::BufferReference) || instance; }
    /// glslang applies `align` and checks `offset` only in a block for which this is true.
    bool fixesOffsetsEarly() const {
        return packingSource == PackingSource::Written || is(RecordKind::PushConstant) || is(RecordKind::ShaderRecord);
    }
    const Member* findMember(std::string_view memberName) const;
};

struct Function : Symbol {
    /// The parameters of its definition, if it has one.
    std::span<const Symbol* const> parameters;
    /// The overload that was declared before it.
    Function* previous = nullptr;

    bool hasBody() const { return !declaration->body.empty(); }
};

inline const Member* Symbol::asMember() const {
    return kind == SymbolKind::Member ? static_cast<const Member*>(this) : nullptr;
}

inline const Record* Symbol::asRecord() const {
    return kind == SymbolKind::Record ? static_cast<const Record*>(this) : nullptr;
}

inline const Function* Symbol::asFunction() const {
    return kind == SymbolKind::Function ? static_cast<const Function*>(this) : nullptr;
}

inline bool Member::isLast() const {
    return index + 1 == owner->members.size();
}

/// As a layout qualifier writes it: `std430`.
std::string_view nameOf(Packing packing);
/// As the JSON output writes it: `push_constant`.
std::string_view nameOf(RecordKind kind);

constexpr bool isDriverDefined(Packing packing) {
    return packing == Packing::Shared || packing == Packing::Packed;
}

} // namespace glslayout

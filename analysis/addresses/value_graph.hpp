#pragma once

#include "analysis/semantics/symbol.hpp"

#include <unordered_map>
#include <vector>

namespace glslayout {

/// An index into a `ValueGraph`.
using ValueId = std::uint32_t;
/// Stands for whatever cannot bear on an address, such as a float.
constexpr ValueId noValue = 0;

/// An index into the choices of `Paths`.
using ChoiceId = std::uint32_t;
constexpr ChoiceId unknownChoice = 0;

enum class Op : std::uint8_t {
    /// `number`
    Constant,

    // Inputs. Their operands and number only tell one from another.
    /// Data that the shader is given, which can be any number.
    Loaded,
    /// A built-in index, which takes consecutive values.
    Index,
    /// An invocation index. They are related, so a test of the local one also constrains the global one.
    /// `right` is how many values it takes, if that is known.
    LaneIndex,
    /// A number that the host picks, and is trusted to pick well, such as a specialization constant.
    Chosen,
    /// What the analysis does not follow. It may cancel the misalignment of any other part of an address.
    Unknown,

    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    And,
    Or,
    Xor,
    /// `left`, kept from the constant `right` up to `number`, as by `min`, `max` or `clamp`.
    Clamped,

    Equal,
    /// `<` and the like. `number` is the operator.
    Ordered,
    Not,
    Both,

    /// `left` as a reference. `number` is its place in `Trace::casts`.
    Cast,
    /// The halves of an address, and an address made of halves.
    Low,
    High,
    Pack,
    /// The struct, array or vector `left`, with `right` as its part `number`.
    With,

    /// `left` or `right`, by the path taken. `number` is the `ChoiceId` of what decides.
    Merge,
    /// A variable at the top of a loop: `left` in the first round, then the last round's `right`. `number` is the
    /// first value that the loop made.
    Loop,
    /// `left` once a loop has ended, after `right` rounds if that is known. `number` is the first value that the loop
    /// made.
    AfterLoop,
    /// The memory `left`, where `right` was stored. If an array is read at another index than it was written at,
    /// `number` is that index.
    Reloaded,
};

struct Value {
    Op op = Op::Unknown;
    ValueId left = noValue;
    ValueId right = noValue;
    std::uint64_t number = 0;
    /// Its reference type. Conversions to integers make no new value, so this outlasts them.
    const Record* reference = nullptr;

    bool isInput() const { return op >= Op::Loaded && op <= Op::Unknown; }
    bool operator==(const Value&) const = default;
};

/// All bits set, which is the usual way to say "no index" or "no address".
constexpr bool isNoneMarker(std::uint64_t number) {
    return (number & UINT32_MAX) == UINT32_MAX;
}

/// Whether a value of this type is an integer, a bool or a reference, or may hold one.
bool isFollowed(const Type& type);
/// Whether it has few enough scalars for each to be followed.
bool isSmall(const Type& type);
/// The members, elements or components of a type; 0 for any other type.
std::uint32_t partCount(const Type& type);
const Type& partType(const Type& type, std::uint32_t index);

/// How each value of a shader is computed. Equal computations share one id, so an unchanged address keeps its id.
class ValueGraph {
public:
    const Value& operator[](ValueId id) const { return values_[id]; }
    ValueId size() const { return static_cast<ValueId>(values_.size()); }

    /// The id of this computation.
    ValueId intern(const Value& value);
    /// An id that equals no other.
    ValueId add(const Value& value);
    ValueId constant(std::uint64_t number) { return intern({.op = Op::Constant, .number = number}); }
    /// `identity` as an input of this type, or `noValue` if the type is not followed.
    ValueId input(Value identity, const Type& type);
    ValueId freshInput(Op op, const Type& type);
    ValueId unknown(const Type& type) { return freshInput(Op::Unknown, type); }

    ValueId part(ValueId whole, std::uint32_t index, const Type& type);
    ValueId with(ValueId whole, std::uint32_t index, ValueId part) { return add({Op::With, whole, part, index}); }
    /// Between an address and a `uvec2`.
    ValueId pack(ValueId halves);
    ValueId unpack(ValueId address);

    ValueId merge(ValueId a, ValueId b, const Type& type, ChoiceId choice);
    ValueId reloaded(ValueId memory, ValueId stored, ValueId otherIndex, const Type& type);
    ValueId openLoop(ValueId first, const Type& type, ValueId firstOfLoop);
    void closeLoop(ValueId top, ValueId next, const Type& type);
    ValueId afterLoop(ValueId last, const Type& type, ValueId firstOfLoop, ValueId rounds);

    /// The same number, without the casts that it went through, and the loops that left it unchanged.
    ValueId origin(ValueId id) const;
    std::optional<std::uint64_t> constantOf(ValueId id) const;

private:
    struct Hash {
        std::size_t operator()(const Value& value) const;
    };

    template <typename MakePart>
    ValueId assemble(const Type& type, MakePart makePart);

    std::vector<Value> values_{Value{}};
    std::unordered_map<Value, ValueId, Hash> ids_;
};

} // namespace glslayout

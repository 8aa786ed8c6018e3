#pragma once

#include "analysis/semantics/symbol.hpp"

#include <unordered_map>
#include <vector>

namespace glslayout {

/// An index into a `ValueGraph`.
using ValueId = std::uint32_t;
/// Stands for whatever cannot bear on an address, such as a float.
constexpr ValueId noValue = 0;

enum class Op : std::uint8_t {
    /// `number`
    Constant,

    // Inputs. Their operands and number only tell one from another.
    /// Data that the shader is given, which can be any number.
    Loaded,
    /// A built-in index, which takes consecutive values.
    Index,
    /// The same, among the invocations of a workgroup. A test of one such index tells about the others.
    LaneIndex,
    /// A number that its author may have chosen to suit, such as a specialization constant.
    Chosen,
    /// What the analysis does not follow. It may make up for any other part of an address.
    Unknown,

    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    And,
    Or,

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

    /// `left` or `right`, by the path taken. `number` is the guard under which both can arrive.
    Merge,
    /// A variable at the top of a loop: `left` in the first round, then the last round's `right`.
    Loop,
    /// `left` once a loop has ended. `number` is the first value that the loop made.
    AfterLoop,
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

/// Whether a value of this type is an integer, a bool or a reference, or may hold one.
bool isFollowed(const Type& type);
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

    ValueId merge(ValueId a, ValueId b, const Type& type, std::uint32_t guard);
    ValueId openLoop(ValueId first, const Type& type);
    void closeLoop(ValueId top, ValueId next, const Type& type);
    ValueId afterLoop(ValueId last, const Type& type, ValueId firstOfLoop);

    /// The same number, without the casts and idle loops that it went through.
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

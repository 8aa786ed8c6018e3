#pragma once

// The content of an exported file, independent of its language. Its names are already legal identifiers.

#include "analysis/layout/layout.hpp"

#include <memory>
#include <set>
#include <string>

namespace glslayout {

struct HostStruct;

/// A number, a library type or a struct, or an array of one of them.
struct HostType {
    /// Exactly one of these three is set.
    const Scalar* number = nullptr;
    std::string libraryName;
    const HostStruct* record = nullptr;
    /// Outermost first.
    std::vector<std::uint64_t> dimensions;
    std::uint64_t size = 0;
    /// The strictest alignment that any host compiler gives it.
    std::uint64_t alignment = 1;

    bool operator==(const HostType&) const = default;
};

struct HostField {
    std::string name;
    HostType type;
    std::uint64_t offset = 0;
    /// The member's type in the shader, and whatever the host's type does not say. Padding has none.
    std::string comment;

    bool isPadding() const { return comment.empty(); }
    bool operator==(const HostField&) const = default;
};

/// A member that cannot be a field, and is given as a type and an offset: a runtime-sized array, or one that starts
/// within the bytes of another.
struct DetachedMember {
    std::string typeName;
    std::string offsetName;
    /// For a runtime-sized array, one element.
    HostType type;
    std::uint64_t offset = 0;
    std::string comment;

    bool operator==(const DetachedMember&) const = default;
};

struct HostStruct {
    std::string name;
    std::string comment;
    /// The packings under which the shader's struct has this layout.
    std::set<Packing> packings;
    /// With padding fields, they cover every byte in order, so the compiler adds no padding. There may be none.
    std::vector<HostField> fields;
    std::vector<DetachedMember> detached;
    std::uint64_t size = 0;
    std::uint64_t alignment = 1;
    /// It needs a lower alignment than its fields have, or the compiler would round `size` up.
    bool isPacked = false;
};

/// A static assertion on an offset or a size.
struct Assertion {
    enum class Subject : std::uint8_t { Offset, MemberSize, Size };

    Subject subject = Subject::Size;
    std::string type;
    std::string member;
    std::uint64_t least = 0;
    /// The upper bound, if there is one.
    Bytes most;
    /// It needs no escaping in a string of any host language.
    std::string message;
};

/// A check that a member holds the shader's kind of number. Where the host's type does not show one, it passes.
struct ScalarAssertion {
    std::string type;
    std::string member;
    /// The size of a float, or 0 for any integer.
    std::uint32_t floatSize = 0;
    /// As for `Assertion`.
    std::string message;
};

struct HostFile {
    /// The name of the shader's file, safe in a comment or a string.
    std::string shader;
    std::string cppNamespace;
    bool derivesBytemuck = false;
    /// In dependency order: each comes after the structs that it contains.
    std::vector<std::unique_ptr<HostStruct>> structs;
    std::vector<Assertion> assertions;
    std::vector<ScalarAssertion> scalarAssertions;

    /// `subject` is what the shader calls the type or its member.
    void assertOffset(std::string type, std::string member, std::string_view subject, std::uint64_t offset);
    /// Of the member if there is one, else of the type. `why` follows the number in the message.
    void assertSize(std::string type, std::string member, std::string_view subject, std::uint64_t least, Bytes most,
                    std::string_view why = {});
};

/// The comment that opens a file.
std::string headerComment(const HostFile& file);
/// What a struct is in the shader: `struct Light (std140, std430)`.
std::string describe(const HostStruct& host);
/// A line of code, with the field's offset and comment in a column beside it.
std::string annotate(std::string_view code, const HostField& field);
/// An expression that holds when `value` is as the assertion says. C, C++ and Rust write it alike.
std::string conditionOn(std::string_view value, const Assertion& assertion);

} // namespace glslayout

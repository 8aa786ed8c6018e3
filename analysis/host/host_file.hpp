#pragma once

// What an exported file holds, whatever its language. Every name in it is ready to be written.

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
    /// The most that a host compiler asks for.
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
    /// Those under which the shader gives it these bytes.
    std::set<Packing> packings;
    /// They cover every byte, in order, so a compiler has nothing to add. There may be none.
    std::vector<HostField> fields;
    std::vector<DetachedMember> detached;
    std::uint64_t size = 0;
    std::uint64_t alignment = 1;
    /// `alignment` is less than the fields ask for, or the compiler would round `size` up.
    bool isPacked = false;
};

/// A number that the host's compiler is to confirm.
struct Assertion {
    enum class Subject : std::uint8_t { Offset, MemberSize, Size };

    Subject subject = Subject::Size;
    std::string type;
    std::string member;
    std::uint64_t least = 0;
    /// Absent where any larger number will do.
    Bytes most;
    /// It needs no escaping in a string of any host language.
    std::string message;
};

struct HostFile {
    /// The name of the shader's file, safe in a comment or a string.
    std::string shader;
    std::string cppNamespace;
    /// Each comes after those that it holds.
    std::vector<std::unique_ptr<HostStruct>> structs;
    std::vector<Assertion> assertions;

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

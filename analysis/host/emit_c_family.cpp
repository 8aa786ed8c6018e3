// C11 and C++11, which differ in little more than spelling.

#include "analysis/host/names.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"

namespace glslayout {
namespace {

/// With the macros that compilers and the included headers define.
constexpr std::string_view cKeywords =
    "alignas alignof asm auto bool break case char const constexpr continue default do double else enum extern false "
    "float for goto if inline int long nullptr register restrict return short signed sizeof static static_assert "
    "struct switch thread_local true typedef typeof typeof_unqual union unsigned void volatile while _Alignas _Alignof "
    "_Atomic _BitInt _Bool _Complex _Generic _Imaginary _Noreturn _Pragma _Static_assert _Thread_local "
    "NULL i386 linux unix";

constexpr std::string_view cppKeywords =
    "and and_eq bitand bitor catch char8_t char16_t char32_t class co_await co_return co_yield compl concept "
    "const_cast consteval constinit contract_assert decltype delete dynamic_cast explicit export friend mutable "
    "namespace new noexcept not not_eq operator or or_eq private protected public reinterpret_cast requires "
    "static_cast template this throw try typeid typename using virtual wchar_t xor xor_eq";

constexpr std::string_view usedTypeNames = "std glm size_t ptrdiff_t max_align_t nullptr_t wchar_t intptr_t uintptr_t "
                                           "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t";

/// One of the limits in <stdint.h>, such as `UINT16_MAX`.
bool isLimitMacro(std::string_view name) {
    const std::size_t split = name.rfind('_');
    if (split == std::string_view::npos || !isListed(name.substr(split + 1), "MAX MIN WIDTH"))
        return false;
    const std::string_view type = name.substr(0, split).substr(name.starts_with('U') ? 1 : 0);
    return type.starts_with("INT_FAST") || type.starts_with("INT_LEAST") ||
           isListed(type, "INT8 INT16 INT32 INT64 INTMAX INTPTR PTRDIFF SIG_ATOMIC SIZE WCHAR WINT");
}

std::string cIdentifier(std::string_view name) {
    return format("{}{}", name, isListed(name, cKeywords) || isLimitMacro(name) ? "_" : "");
}

std::string cppIdentifier(std::string_view name) {
    return isListed(name, cppKeywords) ? format("{}_", name) : cIdentifier(name);
}

/// GLM names its types as GLSL does, and packs them tightly.
std::optional<LibraryType> glmType(const NumericShape& shape) {
    if (shape.slots > 4)
        return std::nullopt;
    const Type& type = shape.columns == 1 ? vectorType(shape.number, shape.slots)
                                          : matrixType(shape.number, shape.columns, shape.slots);
    return LibraryType{format("glm::{}", type.name), shape.number.size};
}

/// System headers define these, so they are set aside for as long as a file that has such a name lasts.
constexpr std::string_view platformMacros =
    "near far errno small pascal cdecl interface stdin stdout stderr "
    "NEAR FAR IN OUT OPTIONAL ERROR DELETE ABSOLUTE RELATIVE OPAQUE TRANSPARENT";

// `GLSLAYOUT_HOLDS(member, size)` fails for a member whose numbers are not floats of that size, or with 0, integers.
// Bytes pass, and so does a class that does not say what it holds.

constexpr std::string_view cScalarCheck = R"(
#ifndef GLSLAYOUT_HOLDS
#define GLSLAYOUT_AS(T, holds) T: holds, T*: holds, T(*)[2]: holds, T(*)[3]: holds, T(*)[4]: holds
#define GLSLAYOUT_HOLDS(member, size) _Generic(member, GLSLAYOUT_AS(float, size == 4), GLSLAYOUT_AS(double, size == 8), \
    GLSLAYOUT_AS(int16_t, !size), GLSLAYOUT_AS(int32_t, !size), GLSLAYOUT_AS(int64_t, !size), \
    GLSLAYOUT_AS(uint16_t, !size), GLSLAYOUT_AS(uint32_t, !size), GLSLAYOUT_AS(uint64_t, !size), default: 1)
#endif
)";

constexpr std::string_view cppScalarCheck = R"(
#ifndef GLSLAYOUT_HOLDS
#include <type_traits>
namespace glslayout_checks {
template <class T, class = void> struct scalar { typedef T type; };
template <class T, std::size_t N> struct scalar<T[N]> : scalar<T> {};
template <class T> struct scalar<T, decltype(void(sizeof(typename T::value_type)))> : scalar<typename T::value_type> {};
template <class Member, class T = typename scalar<Member>::type> constexpr bool holds(std::size_t size) {
    return std::is_floating_point<T>::value ? size == sizeof(T)
                                            : size == 0 || sizeof(T) == 1 || !std::is_scalar<T>::value;
}
} // namespace glslayout_checks
#define GLSLAYOUT_HOLDS(member, size) ::glslayout_checks::holds<decltype(member)>(size)
#endif
)";

/// What C and C++ spell differently.
struct Dialect {
    std::string_view headers;
    std::string_view standardPrefix;
    std::string_view scalarCheck;
    std::string (*openStruct)(std::string_view name);
    std::string (*closeStruct)(std::string_view name);
    std::string (*constant)(std::string_view name, std::uint64_t value);
    std::string (*member)(std::string_view type, std::string_view member);
};

constexpr Dialect c{
    .headers = "#include <assert.h>\n#include <stddef.h>\n#include <stdint.h>\n",
    .standardPrefix = "",
    .scalarCheck = cScalarCheck,
    .openStruct = [](std::string_view name) { return format("typedef struct {} {{\n", name); },
    .closeStruct = [](std::string_view name) { return format("}} {};\n", name); },
    .constant = [](std::string_view name, std::uint64_t value) { return format("enum {{ {} = {} }};\n", name, value); },
    .member = [](std::string_view type, std::string_view member) { return format("(({}*)0)->{}", type, member); },
};

constexpr Dialect cpp{
    .headers = "#include <cstddef>\n#include <cstdint>\n",
    .standardPrefix = "std::",
    .scalarCheck = cppScalarCheck,
    .openStruct = [](std::string_view name) { return format("struct {} {{\n", name); },
    .closeStruct = [](std::string_view) { return std::string("};\n"); },
    .constant = [](std::string_view name,
                   std::uint64_t value) { return format("enum : std::size_t {{ {} = {} }};\n", name, value); },
    .member = [](std::string_view type, std::string_view member) { return format("{}::{}", type, member); },
};

std::string declare(const Dialect& dialect, const HostType& type, std::string_view name) {
    std::string text = type.record ? type.record->name : type.libraryName;
    if (const Scalar* number = type.number; number && number->isFloat())
        text = number->names.scalar;
    else if (number)
        text = format("{}{}int{}_t", dialect.standardPrefix, number->kind == ScalarClass::Signed ? "" : "u",
                      number->size * 8);
    append(text, " {}", name);
    for (const std::uint64_t length : type.dimensions)
        append(text, "[{}]", length);
    return text + ';';
}

void writeStruct(std::string& text, const Dialect& dialect, const HostStruct& host) {
    append(text, "\n// {}\n", describe(host));
    if (host.isPacked)
        append(text, "#pragma pack(push, {})\n", host.alignment);
    text += dialect.openStruct(host.name);
    for (const HostField& field : host.fields)
        text += annotate(declare(dialect, field.type, field.name), field);
    text += dialect.closeStruct(host.name);
    if (host.isPacked)
        text += "#pragma pack(pop)\n";
}

std::string valueOf(const Dialect& dialect, const Assertion& assertion) {
    switch (assertion.subject) {
    case Assertion::Subject::Offset: return format("offsetof({}, {})", assertion.type, assertion.member);
    case Assertion::Subject::MemberSize: return format("sizeof({})", dialect.member(assertion.type, assertion.member));
    default: return format("sizeof({})", assertion.type);
    }
}

bool usesLibrary(const std::unique_ptr<HostStruct>& host) {
    const auto hasLibraryType = [](const auto& member) { return !member.type.libraryName.empty(); };
    return std::ranges::any_of(host->fields, hasLibraryType) || std::ranges::any_of(host->detached, hasLibraryType);
}

/// Every type and member has an assertion.
std::vector<std::string_view> platformMacrosIn(const HostFile& file) {
    std::vector<std::string_view> macros;
    forEachPart(platformMacros, ' ', [&](std::string_view macro) {
        if (std::ranges::any_of(file.assertions,
                                [&](const Assertion& each) { return each.member == macro || each.type == macro; }))
            macros.push_back(macro);
    });
    return macros;
}

std::string write(const Dialect& dialect, const HostFile& file) {
    std::string text = format("\n{}", dialect.headers);
    if (std::ranges::any_of(file.structs, usesLibrary))
        text += "\n#include <glm/glm.hpp>\n#include <glm/gtc/type_precision.hpp>\n";
    if (!file.scalarAssertions.empty())
        text += dialect.scalarCheck;
    const std::vector<std::string_view> macros = platformMacrosIn(file);
    for (const std::string_view macro : macros)
        append(text, "\n#pragma push_macro(\"{0}\")\n#undef {0}\n", macro);
    if (!file.cppNamespace.empty())
        append(text, "\nnamespace {} {{\n", file.cppNamespace);
    for (const std::unique_ptr<HostStruct>& host : file.structs) {
        if (!host->fields.empty())
            writeStruct(text, dialect, *host);
        for (const DetachedMember& member : host->detached)
            append(text, "\n// {}\ntypedef {}\n{}", member.comment, declare(dialect, member.type, member.typeName),
                   dialect.constant(member.offsetName, member.offset));
    }
    text += '\n';
    for (const Assertion& assertion : file.assertions)
        append(text, "static_assert({}, \"{}\");\n", conditionOn(valueOf(dialect, assertion), assertion),
               assertion.message);
    for (const ScalarAssertion& assertion : file.scalarAssertions)
        append(text, "static_assert(GLSLAYOUT_HOLDS({}, {}), \"{}\");\n",
               dialect.member(assertion.type, assertion.member), assertion.floatSize, assertion.message);
    if (!file.cppNamespace.empty())
        append(text, "\n}} // namespace {}\n", file.cppNamespace);
    for (const std::string_view macro : macros)
        append(text, "\n#pragma pop_macro(\"{}\")\n", macro);

    // Assertions need no include guard. The guard is a hash of the text, since one shader can give many headers.
    if (!file.structs.empty())
        text = format("#ifndef GLSLAYOUT_{0:08X}\n#define GLSLAYOUT_{0:08X}\n{1}\n#endif\n", Name::of(text).hash, text);
    return headerComment(file) + text;
}

} // namespace

const HostLanguage cLanguage{
    .name = "c",
    .title = "C",
    .identifier = cIdentifier,
    .usedTypeNames = usedTypeNames,
    .write = [](const HostFile& file) { return write(c, file); },
};

const HostLanguage cppLanguage{
    .name = "cpp",
    .title = "C++",
    .identifier = cppIdentifier,
    .usedTypeNames = usedTypeNames,
    .libraryType = glmType,
    .write = [](const HostFile& file) { return write(cpp, file); },
    .hasNamespaces = true,
    .membersHideTypes = true,
};

} // namespace glslayout

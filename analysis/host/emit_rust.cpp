// Rust 1.77, the first with `offset_of!`. The file has only items, so it serves as a module or under `include!`.

#include "analysis/host/names.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>

namespace glslayout {
namespace {

constexpr std::string_view keywords =
    "abstract as async await become box break const continue do dyn else enum extern false final fn for gen if impl in "
    "let loop macro match mod move mut override priv pub ref return static struct trait true try type typeof unsafe "
    "unsized use virtual where while yield";

constexpr std::string_view allowNames = "#[allow(dead_code, nonstandard_style)]\n";

std::string identifier(std::string_view name) {
    // These cannot be raw identifiers.
    if (isListed(name, "_ crate self Self super"))
        return format("{}_", name);
    return format("{}{}", isListed(name, keywords) ? "r#" : "", name);
}

std::string glamPrefix(const Scalar& number) {
    const bool isWord = number.size == 4;
    if (number.isFloat())
        return isWord ? "" : "D";
    return format("{}{}", number.kind == ScalarClass::Signed ? 'I' : 'U',
                  isWord ? "" : std::to_string(number.size * 8));
}

/// glam has square matrices only. Its `f32` types that fill whole SIMD registers align to 16.
std::optional<LibraryType> glamType(const NumericShape& shape) {
    const std::string prefix = glamPrefix(shape.number);
    const bool isSimd = prefix.empty() && (shape.slots == 4 || shape.columns == 2);
    const std::uint64_t alignment = isSimd ? 16 : shape.number.size;
    if (shape.columns == 1)
        return LibraryType{format("glam::{}Vec{}", prefix, shape.rows), alignment};
    if (shape.columns != shape.rows)
        return std::nullopt;
    if (shape.slots == shape.rows)
        return LibraryType{format("glam::{}Mat{}", prefix, shape.rows), alignment};
    return isSimd && shape.rows == 3 ? std::optional(LibraryType{"glam::Mat3A", alignment}) : std::nullopt;
}

/// Puts a type or a value in the brackets of each dimension.
std::string repeat(std::string text, const HostType& type) {
    for (std::size_t i = type.dimensions.size(); i > 0; --i)
        text = format("[{}; {}]", text, type.dimensions[i - 1]);
    return text;
}

std::string spell(const HostType& type) {
    if (const Scalar* number = type.number) {
        const char letter = number->isFloat() ? 'f' : number->kind == ScalarClass::Signed ? 'i' : 'u';
        return repeat(format("{}{}", letter, number->size * 8), type);
    }
    return repeat(type.record ? type.record->name : type.libraryName, type);
}

/// The standard library gives arrays a default only up to this length.
bool hasDefault(const HostField& field) {
    return std::ranges::all_of(field.type.dimensions, [](std::uint64_t length) { return length <= 32; });
}

void writeDefault(std::string& text, const HostStruct& host) {
    append(text, "\nimpl Default for {} {{\n    fn default() -> Self {{\n        Self {{\n", host.name);
    for (const HostField& field : host.fields)
        append(text, "            {}: {},\n", field.name, repeat("Default::default()", field.type));
    text += "        }\n    }\n}\n";
}

void writeStruct(std::string& text, const HostStruct& host, bool derivesBytemuck) {
    const bool derivesDefault = std::ranges::all_of(host.fields, hasDefault);
    append(text, "\n// {}\n#[repr(C{})]\n#[derive(Clone, Copy, Debug{}{})]\n{}pub struct {} {{\n", describe(host),
           host.isPacked ? format(", packed({})", host.alignment) : "", derivesDefault ? ", Default" : "",
           derivesBytemuck ? ", bytemuck::Pod, bytemuck::Zeroable" : "", allowNames, host.name);
    for (const HostField& field : host.fields)
        text += annotate(format("pub {}: {},", field.name, spell(field.type)), field);
    text += "}\n";
    if (!derivesDefault)
        writeDefault(text, host);
}

std::string valueOf(const Assertion& assertion) {
    switch (assertion.subject) {
    case Assertion::Subject::Offset: return format("offset_of!({}, {})", assertion.type, assertion.member);
    case Assertion::Subject::MemberSize:
        return format("size_of_field(|s: &{}| addr_of!(s.{}))", assertion.type, assertion.member);
    default: return format("size_of::<{}>()", assertion.type);
    }
}

/// A field's type cannot be named, but it can pick a method: its own where it is made of known numbers, and otherwise
/// the trait's, which passes. A wrong kind is then a type error on a line that holds the message.
void writeScalarAssertions(std::string& text, const HostFile& file) {
    text += R"(    struct GlslField<F>(::core::marker::PhantomData<F>);
    fn field<S, F>(_: fn(&S) -> *const F) -> GlslField<F> {
        GlslField(::core::marker::PhantomData)
    }
    trait GlslNumbers { type Kind; }
    macro_rules! kinds { ($($t:ty => $kind:ty),*) => { $(impl GlslNumbers for $t { type Kind = $kind; })* } }
    kinds!(f32 => f32, f64 => f64, i16 => u32, u16 => u32, i32 => u32, u32 => u32, i64 => u32, u64 => u32);
    impl<T: GlslNumbers, const N: usize> GlslNumbers for [T; N] { type Kind = T::Kind; }
    impl<F: GlslNumbers> GlslField<F> { fn holds(self, _: F::Kind, _: &str) {} }
    trait GlslOpaque: Sized { fn holds<K>(self, _: K, _: &str) {} }
    impl<F> GlslOpaque for GlslField<F> {}
    fn scalar_types() {
)";
    for (const auto& [type, member, floatSize, message] : file.scalarAssertions)
        append(text, "        field(|s: &{}| addr_of!(s.{})).holds(0{}, \"{}\");\n", type, member,
               floatSize == 0 ? "u32" : format("f{}", 8 * floatSize), message);
    text += "    }\n";
}

/// The outer constant keeps the helpers out of the user's module. Each inner one fails by itself, so all are reported.
void writeAssertions(std::string& text, const HostFile& file) {
    text += R"(
#[allow(dead_code, unused_imports)]
const _: () = {
    use ::core::mem::{offset_of, size_of};
    use ::core::ptr::addr_of;
    const fn size_of_field<S, F>(_: fn(&S) -> *const F) -> usize {
        size_of::<F>()
    }
)";
    for (const Assertion& assertion : file.assertions)
        append(text, "    const _: () = assert!({}, \"{}\");\n", conditionOn(valueOf(assertion), assertion),
               assertion.message);
    if (!file.scalarAssertions.empty())
        writeScalarAssertions(text, file);
    text += "};\n";
}

std::string write(const HostFile& file) {
    std::string text = headerComment(file);
    for (const std::unique_ptr<HostStruct>& host : file.structs) {
        if (!host->fields.empty())
            writeStruct(text, *host, file.derivesBytemuck);
        for (const DetachedMember& member : host->detached)
            append(text, "\n// {1}\n{0}pub type {2} = {3};\n{0}pub const {4}: usize = {5};\n", allowNames,
                   member.comment, member.typeName, spell(member.type), member.offsetName, member.offset);
    }
    writeAssertions(text, file);
    return text;
}

} // namespace

const HostLanguage rustLanguage{
    .name = "rust",
    .title = "Rust",
    .identifier = identifier,
    .usedTypeNames = "glam bytemuck Default usize f32 f64 i8 i16 i32 i64 u8 u16 u32 u64",
    .libraryType = glamType,
    .write = write,
    .prefersSnakeCase = true,
};

} // namespace glslayout

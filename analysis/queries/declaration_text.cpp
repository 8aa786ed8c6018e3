#include "analysis/queries/declaration_text.hpp"

#include "analysis/support/wording.hpp"

#include <cmath>
#include <limits>

namespace glslayout {
namespace {

constexpr std::size_t longestText = 600;
constexpr std::size_t mostComponents = 16;
constexpr std::size_t mostMembers = 32;

std::string withQualifiers(const TokenStream& stream, const Declaration& declaration, std::string_view rest) {
    const TokenRange range = declaration.qualifiers.range;
    std::string text = spellTokens(std::span(stream.tokens).subspan(range.begin, range.end - range.begin));
    appendItem(text, " ", rest);
    return text;
}

/// An `in` or `out` block with its members.
std::string spellInterface(const TokenStream& stream, const Record& block) {
    std::string text = format("{} {{\n", block.name);
    for (const Member& member : block.members.first(std::min(block.members.size(), mostMembers))) {
        if (member.declarator)
            append(text, "    {};\n", spellDeclaration(stream, member));
    }
    text += block.members.size() > mostMembers ? "    ...\n}" : "}";
    if (block.instance)
        text +=
            spell(*block.instance->type, block.instance->name).substr(block.instance->type->innermost().name.size());
    return withQualifiers(stream, *block.declaration, text);
}

std::string spellReal(const Number& number) {
    const bool isNarrow = number.scalar->size < 8;
    if (isNarrow && std::abs(number.real) > std::numeric_limits<float>::max())
        return number.real < 0 ? "-inf" : "inf";
    const std::string text = isNarrow ? format("{}", static_cast<float>(number.real)) : format("{}", number.real);
    return text.find_first_not_of("-0123456789") == std::string::npos ? text + ".0" : text;
}

std::string spellNumber(const Number& number) {
    switch (number.scalar->kind) {
    case ScalarClass::Bool: return number.isTrue() ? "true" : "false";
    case ScalarClass::Signed: return std::to_string(number.integer);
    case ScalarClass::Unsigned: return std::to_string(static_cast<std::uint64_t>(number.integer));
    default: return spellReal(number);
    }
}

/// Takes the value's components from the front of `components`.
std::string takeValue(const Type& type, std::span<const Number>& components) {
    std::string parts;
    if (type.is(TypeKind::Record)) {
        for (const Member& member : type.record->members)
            appendItem(parts, ", ", takeValue(*member.type, components));
    } else if (type.element) {
        for (std::uint32_t i = 0; i < type.length && !components.empty(); ++i)
            appendItem(parts, ", ", takeValue(*type.element, components));
    } else if (!components.empty()) {
        parts = spellNumber(components.front());
        components = components.subspan(1);
    }
    return type.is(TypeKind::Scalar) ? parts : format("{}({})", spell(type), parts);
}

} // namespace

std::string shortened(std::string_view text, std::size_t length) {
    if (text.size() <= length)
        return std::string(text);
    while (length > 0 && (text[length] & 0xC0) == 0x80)
        --length;
    return std::string(text.substr(0, length)) + "...";
}

std::string spellTokens(std::span<const Token> tokens) {
    std::string text;
    for (std::size_t i = 0; i < tokens.size() && text.size() <= longestText; ++i)
        appendItem(text, tokens[i].followsSpace || tokens[i].startsLine ? " " : "", tokens[i].text());
    return shortened(text, longestText);
}

std::string spellDeclaration(const TokenStream& stream, const Symbol& symbol) {
    const Record* record = symbol.type->innermost().record;
    if (record && record->is(RecordKind::Interface) && (record == &symbol || record->instance == &symbol))
        return spellInterface(stream, *record);
    if (const Function* function = symbol.asFunction()) {
        std::string parameters;
        for (const Symbol* parameter : function->parameters)
            appendItem(parameters, ", ", spellDeclaration(stream, *parameter));
        return format("{} {}({})", spell(*symbol.type), symbol.name, parameters);
    }
    return withQualifiers(stream, *symbol.declaration,
                          symbol.name.empty() ? spell(*symbol.type) : spell(*symbol.type, symbol.name));
}

std::string spellDefinition(const Macro& macro) {
    std::string parameters;
    for (const Token& parameter : macro.parameters)
        appendItem(parameters, ", ", parameter.text());
    return format("#define {}{}{}{}", macro.name, macro.isFunction ? format("({})", parameters) : "",
                  macro.body.empty() ? "" : " ", spellTokens(macro.body));
}

std::string spellValue(const Type& type, std::span<const Number> components) {
    return components.size() <= mostComponents ? takeValue(type, components) : "";
}

} // namespace glslayout

#include "analysis/reflection/declarations.hpp"

#include "analysis/support/text.hpp"

namespace glslayout {

QualifierValue qualifierNamed(const Unit& unit, const Declaration& declaration, std::string_view name) {
    const LayoutQualifier* last = nullptr;
    for (const LayoutQualifier& qualifier : declaration.qualifiers.layout) {
        if (equalsIgnoringCase(unit.stream[qualifier.name].text(), name))
            last = &qualifier;
    }
    return unit.globals.valueOf(last);
}

std::optional<std::uint32_t> valueOrZero(const Unit& unit, const Declaration& declaration, std::string_view name) {
    const QualifierValue found = qualifierNamed(unit, declaration, name);
    return found.isWritten() || declaration.qualifiers.unreadable != noToken ? found.value : 0;
}

std::string_view keywordAmong(const Unit& unit, const Declaration& declaration,
                              std::initializer_list<std::string_view> words) {
    for (TokenIndex token = declaration.qualifiers.range.begin; token < declaration.qualifiers.range.end; ++token) {
        if (isOneOf(unit.stream[token].text(), words))
            return unit.stream[token].text();
    }
    return {};
}

} // namespace glslayout

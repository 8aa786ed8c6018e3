#include "analysis/queries/misspelling.hpp"

#include "analysis/semantics/vocabulary.hpp"
#include "analysis/support/text.hpp"

#include <algorithm>
#include <unordered_set>

namespace glslayout {
namespace {

constexpr std::string_view wordCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
/// Trying each slip takes time that grows with the square of the length.
constexpr std::size_t longestName = 128;

/// Whether the character at `index` may be all that tells the members of a family apart: a digit, an axis, or part of
/// a very short word.
bool tellsFamilyApart(std::string_view name, std::size_t index) {
    const std::size_t begin = name.rfind('_', index) + 1;
    const std::size_t end = std::min(name.find('_', index), name.size());
    const bool isAxis = index + 1 == end && name[index] >= 'W' && name[index] <= 'Z';
    return isDigit(name[index]) || isAxis || (name[index] != '_' && end - begin < 4);
}

/// Short keywords are left out, since every short name is near one.
bool isKeywordOrType(std::string_view word) {
    return word.size() > 2 && isIdentifier(word) && word.find("__") == std::string_view::npos &&
           !word.starts_with("gl_") && isReservedWord(word);
}

bool startsNumericType(std::string_view name) {
    return std::ranges::any_of(scalars, [&](const Scalar& scalar) {
        return scalar.names.scalar.starts_with(name) || scalar.names.vector.starts_with(name) ||
               scalar.names.matrix.starts_with(name);
    });
}

bool anySlip(const std::string& name, const auto& isKnown) {
    const bool mayBeInFamily = std::ranges::none_of(name, [](char c) { return c >= 'a'; });
    const auto isSlipAt = [&](const std::string& longer, std::size_t index, const std::string& meant) {
        return !(mayBeInFamily && tellsFamilyApart(longer, index)) && meant != name && isKnown(meant);
    };
    for (std::size_t i = 0; i <= name.size(); ++i) {
        for (const char character : wordCharacters) {
            const std::string added = std::string(name).insert(i, 1, character);
            const std::string changed = std::string(name).replace(i, 1, 1, character);
            if (isSlipAt(added, i, added) || (i < name.size() && isSlipAt(name, i, changed)))
                return true;
        }
        if (i < name.size() && isSlipAt(name, i, std::string(name).erase(i, 1)))
            return true;
        if (std::string swapped = name; i + 1 < name.size()) {
            std::swap(swapped[i], swapped[i + 1]);
            if (isSlipAt(name, i, swapped))
                return true;
        }
    }
    return false;
}

} // namespace

bool isMisspelling(const Cursor& cursor) {
    const Unit& unit = cursor.unit();
    const std::string name(unit.stream[cursor.token()].text());
    std::unordered_set<std::string_view> names;
    for (const Macro* macro : unit.stream.macros)
        names.insert(macro->name);
    // Only a type can stand ahead of a name, and no local variable is one.
    const bool isType = isName(unit.stream[cursor.token() + 1].kind);
    if (isType && startsNumericType(name))
        return true;
    for (const LocalName& local : isType ? std::span<const LocalName>() : cursor.bindings().locals)
        names.insert(local.symbol->name);
    return name.size() <= longestName && anySlip(name, [&](const std::string& meant) {
               const Symbol* global = unit.globals.globals.find(Name::of(meant)).symbol;
               return names.contains(meant) || (global && (!isType || global->asRecord())) ||
                      (isType && isKeywordOrType(meant));
           });
}

} // namespace glslayout

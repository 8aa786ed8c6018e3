#include "analysis/queries/type_meanings.hpp"

#include "analysis/support/format.hpp"

namespace glslayout {
namespace {

/// The names that go with a scalar's name: its own, or those of an alias such as `int32_t`.
const ScalarNames& namesLike(const Scalar& scalar, std::string_view name) {
    const ScalarNames& aliases = scalar.aliases;
    const auto startsWith = [&](std::string_view prefix) { return !prefix.empty() && name.starts_with(prefix); };
    return startsWith(aliases.scalar) || startsWith(aliases.vector) || startsWith(aliases.matrix) ? aliases
                                                                                                  : scalar.names;
}

void addVectorsAndMatrices(std::vector<std::string>& all, const ScalarNames& names) {
    for (int size = 2; size <= 4; ++size)
        all.push_back(format("{}{}", names.vector, size));
    for (int columns = 2; columns <= 4 && !names.matrix.empty(); ++columns) {
        all.push_back(format("{}{}", names.matrix, columns));
        for (int rows = 2; rows <= 4; ++rows)
            all.push_back(format("{}{}x{}", names.matrix, columns, rows));
    }
}

std::vector<std::string> listTypeNames() {
    std::vector<std::string> all;
    for (const DescribedWord& word : wordsOfKind(WordKind::Type)) {
        all.emplace_back(word.name);
        if (const Type* type = findNumericType(Name::of(word.name)))
            addVectorsAndMatrices(all, namesLike(*type->scalar, word.name));
    }
    all.insert(all.end(), textureTypeNames().begin(), textureTypeNames().end());
    return all;
}

std::string describeTexture(std::string_view name) {
    const auto has = [&](std::string_view part) { return name.find(part) != std::string_view::npos; };
    if (has("subpassInput") || has("attachment"))
        return "An attachment that a fragment shader reads at its own position.";
    const std::string_view shape = has("1D")         ? "1D"
                                   : has("3D")       ? "3D"
                                   : has("Cube")     ? "cube"
                                   : has("Buffer")   ? "buffer"
                                   : has("Rect")     ? "rectangle"
                                   : has("External") ? "camera or video"
                                                     : "2D";
    const std::string_view texels = has("Shadow")                                         ? "depths"
                                    : name.starts_with('u')                               ? "unsigned integers"
                                    : name.starts_with('i') && !name.starts_with("image") ? "signed integers"
                                                                                          : "floats";
    const std::string_view use = has("Shadow")    ? "with a sampler that compares them with a reference"
                                 : has("sampler") ? "with its sampler"
                                 : has("image")   ? "which is read and written by texel"
                                                  : "without a sampler";
    return format("A {}{}{} {} of {}{}, {}.", has("MS") ? "multisampled " : "", shape, has("Array") ? " array" : "",
                  has("image") ? "image" : "texture", has("64") ? "64-bit " : "", texels, use);
}

} // namespace

std::span<const std::string> builtInTypeNames() {
    static const std::vector<std::string> names = listTypeNames();
    return names;
}

std::optional<TypeMeaning> meaningOfType(const Language& language, std::string_view name) {
    if (const DescribedWord* word = findWord(WordKind::Type, name))
        return TypeMeaning{std::string(word->meaning), language.supportOf(*word)};
    if (const Type* type = findNumericType(Name::of(name))) {
        const std::string_view scalar = namesLike(*type->scalar, name).scalar;
        return TypeMeaning{type->is(TypeKind::Matrix)
                               ? format("A matrix of {} columns, each a `{}`.", type->length, type->element->name)
                               : format("A vector of {} `{}` components.", type->length, scalar),
                           language.supportOf(*findWord(WordKind::Type, scalar))};
    }
    if (const Availability* availability = findTextureType(name))
        return TypeMeaning{describeTexture(name), language.supportOfTexture(name, *availability)};
    return std::nullopt;
}

} // namespace glslayout

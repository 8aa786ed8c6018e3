#include "server/project/stage_names.hpp"

#include "analysis/support/text.hpp"
#include "analysis/unit/inference.hpp"

namespace glslayout {

std::string StageName::with(std::string_view other) const {
    std::string cased(other);
    for (std::size_t i = 0; i < cased.size(); ++i) {
        if (isUpper(i == 0 ? word.front() : word.back()))
            cased[i] = static_cast<char>(cased[i] - 'a' + 'A');
    }
    return std::string(before).append(cased).append(after);
}

std::optional<StageName> splitAtStage(std::string_view name) {
    const auto cut = [&](std::size_t begin, std::size_t end) -> std::optional<StageName> {
        const std::string_view word = name.substr(begin, end - begin);
        std::string lowered(word);
        std::ranges::transform(lowered, lowered.begin(), toLower);
        const std::optional<Stage> stage = stageOfExtension(lowered);
        return stage ? std::optional(StageName{name.substr(0, begin), word, name.substr(end), *stage}) : std::nullopt;
    };
    constexpr std::string_view separators = "._-";
    const bool isGlsl = name.ends_with(".glsl");
    const std::string_view stem = isGlsl ? name.substr(0, name.rfind('.')) : name;
    if (!isGlsl)
        return name.find('.') == std::string_view::npos ? std::nullopt : cut(name.rfind('.') + 1, name.size());
    const std::size_t lastWord = stem.find_last_of(separators) + 1;
    for (std::size_t begin = lastWord; begin < stem.size(); ++begin) {
        const bool startsWord = begin == lastWord || (isUpper(stem[begin]) && !isUpper(stem[begin - 1]));
        if (const std::optional<StageName> split = startsWord ? cut(begin, stem.size()) : std::nullopt)
            return split;
    }
    // `mesh_utils.glsl` and `task_list.glsl` are about meshes and tasks.
    const std::optional<StageName> first = cut(0, std::min(stem.find_first_of(separators), stem.size()));
    return first && first->stage < Stage::Compute ? first : std::nullopt;
}

} // namespace glslayout

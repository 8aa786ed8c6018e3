#include "server/project/loaded_stages.hpp"

#include "analysis/dialects/embedded_shaders.hpp"
#include "analysis/support/text.hpp"
#include "analysis/unit/inference.hpp"
#include "server/project/paths.hpp"
#include "server/project/stage_names.hpp"

#include <set>

namespace glslayout {
namespace {

constexpr auto npos = std::string_view::npos;

/// How closely the code between two names ties them.
enum class Tie : std::uint8_t { OneList, OneStatement, NextStatement, None };

/// A string that names the file of a graphics stage.
struct Mention {
    std::string_view path;
    StageName name;
    /// To the mention before it.
    Tie tie = Tie::None;
    /// The array or object that its statement puts it in, if any.
    std::string holder;
    /// The function whose arguments were last opened since the mention before it, if any.
    std::string callee;
    bool isInPipeline = false;
};

std::optional<Mention> mentionIn(std::string_view path) {
    if (path.ends_with(".spv"))
        path.remove_suffix(std::string_view(".spv").size());
    const std::optional<StageName> name = splitAtStage(fileNameOf(path));
    return name && name->stage != Stage::Compute && !isRayTracing(name->stage) ? std::optional(Mention{path, *name})
                                                                               : std::nullopt;
}

/// Whether the code may run only one of its two ends.
bool branches(std::string code) {
    if (code.find_first_of("#?") != npos || code.find("=>") != npos)
        return true;
    std::ranges::replace_if(code, [](char character) { return !isWordCharacter(character); }, ' ');
    bool hasKeyword = false;
    forEachPart(code, ' ',
                [&](std::string_view word) { hasKeyword |= isOneOf(word, {"if", "else", "case", "return"}); });
    return hasKeyword;
}

Tie tieOf(const std::string& code) {
    constexpr std::ptrdiff_t mostLineBreaks = 4;
    const auto has = [&](std::string_view characters) { return code.find_first_of(characters) != npos; };
    if (std::ranges::count(code, '\n') > mostLineBreaks || std::ranges::count(code, ';') > 1 || branches(code))
        return Tie::None;
    if (has(";") || !has(","))
        return has("{}") ? Tie::None : Tie::NextStatement;
    // A brace that no comma follows ends a function rather than an element of a list.
    const std::size_t next = code.find_first_not_of("}]) \t\r\n", code.find('}'));
    return next != npos && code[next] != ',' ? Tie::None : has("}])") ? Tie::OneStatement : Tie::OneList;
}

/// `stages[]` for code that ends in `stages[1] = load(`, and `stages.add` for `stages.add(`. Empty for a plain
/// variable.
std::string holderOf(std::string_view code) {
    code.remove_prefix(code.find_last_of(";{}") + 1);
    std::string head(code.substr(0, code.find_first_of("=(")));
    std::erase_if(head, [](char character) { return character <= ' '; });
    const std::size_t bracket = head.find('[');
    if (bracket != npos)
        return head.substr(0, bracket) + "[]";
    return head.find('.') != npos || head.find("->") != npos ? head : "";
}

std::string calleeOf(std::string_view code) {
    code = code.substr(0, code.rfind('(') + 1);
    code = code.substr(0, code.find_last_not_of("( ") + 1);
    return {std::find_if_not(code.rbegin(), code.rend(), isWordCharacter).base(), code.end()};
}

/// Whether two neighbours go different ways, as in `{depth("a.vert"), blur("b.frag")}` or
/// `shadow.load("a.vert"); post.load("b.frag")`.
bool areUnrelated(const Mention& first, const Mention& second) {
    const auto objectOf = [](const Mention& m) { return m.holder.substr(0, m.holder.find_first_of(".-[")); };
    if (second.tie == Tie::OneStatement)
        return !second.callee.empty() && second.callee != first.callee;
    return second.tie == Tie::NextStatement && !first.holder.empty() && !second.holder.empty() &&
           objectOf(first) != objectOf(second);
}

/// How many conditionals are open after some code, from an `#if 0` inwards, given how many were before it.
int disabledDepthAfter(std::string_view code, int depth) {
    for (std::size_t hash = code.find('#'); hash != npos; hash = code.find('#', hash + 1)) {
        const std::string_view directive = code.substr(hash);
        if (directive.starts_with(depth > 0 ? "#if" : "#if 0"))
            ++depth;
        else if ((depth > 0 && directive.starts_with("#endif")) || (depth == 1 && directive.starts_with("#el")))
            --depth;
    }
    return depth;
}

std::vector<Mention> mentionsOf(std::string_view text, std::span<const HostString> strings) {
    std::vector<Mention> mentions;
    std::string between;
    int disabledDepth = 0;
    // Shaders that are stored under keys, as in `cache["blur"] = load("b.frag")`, may be combined in any way.
    bool hasKey = false;
    for (const HostString& string : strings) {
        between += string.before;
        disabledDepth = disabledDepthAfter(string.before, disabledDepth);
        const std::uint32_t begin = string.holes.empty() ? string.span.begin : string.holes.back().end;
        const std::string_view written = text.substr(begin, string.span.end - begin);
        std::optional<Mention> mention = disabledDepth > 0 ? std::nullopt : mentionIn(written);
        hasKey |= isIdentifier(written) && written != "main";
        if (!mention)
            continue;
        mention->tie = tieOf(between);
        mention->holder = holderOf(between);
        mention->callee = calleeOf(between);
        if ((hasKey && mention->tie != Tie::OneList) || (!mentions.empty() && areUnrelated(mentions.back(), *mention)))
            mention->tie = Tie::None;
        mentions.push_back(*mention);
        between.clear();
        hasKey = false;
    }
    return mentions;
}

bool isPipeline(std::span<const Mention> run, Tie tie) {
    std::set<Stage> stages;
    for (const Mention& mention : run) {
        if (mention.isInPipeline || !stages.insert(mention.name.stage).second)
            return false;
    }
    // A fragment shader ahead of a vertex shader may as well be the end of one pipeline and the start of the next.
    return stages.contains(Stage::Fragment) && stages.contains(Stage::Vertex) != stages.contains(Stage::Mesh) &&
           stages.contains(Stage::TessControl) == stages.contains(Stage::TessEvaluation) &&
           (tie == Tie::OneList || run.front().name.stage != Stage::Fragment);
}

/// Shaders that are loaded into variables of their own may be combined in any way.
bool hasOneHolder(std::span<const Mention> run) {
    return std::ranges::all_of(run, [&](const Mention& m) { return !m.holder.empty() && m.holder == run[0].holder; });
}

/// The closest ties count first, so that two statements which each load a pipeline stay apart.
std::vector<std::span<Mention>> pipelinesAmong(std::span<Mention> mentions) {
    std::vector<std::span<Mention>> pipelines;
    for (const Tie tie : {Tie::OneList, Tie::OneStatement, Tie::NextStatement}) {
        for (auto first = mentions.begin(); first != mentions.end();) {
            const std::span run(first,
                                std::find_if(first + 1, mentions.end(), [&](const Mention& m) { return m.tie > tie; }));
            first += std::ssize(run);
            if (!isPipeline(run, tie) ||
                (tie == Tie::NextStatement && run.size() < mentions.size() && !hasOneHolder(run)))
                continue;
            pipelines.push_back(run);
            for (Mention& mention : run)
                mention.isInPipeline = true;
        }
    }
    return pipelines;
}

} // namespace

bool mayNameStages(std::string_view text) {
    constexpr std::size_t longestEnd = 16;
    for (const char quote : {'"', '\'', '`'}) {
        for (std::size_t at = text.find(quote, longestEnd); at != npos; at = text.find(quote, at + 1)) {
            const std::string_view end = text.substr(at - longestEnd, longestEnd);
            const std::string_view extension = end.substr(end.rfind('.') + 1);
            if (extension.size() < end.size() &&
                (isOneOf(extension, {"spv", "glsl"}) || (isIdentifier(extension) && stageOfExtension(extension))))
                return true;
        }
    }
    return false;
}

std::vector<std::vector<std::string>> stagesLoadedTogether(std::string_view text, std::span<const HostString> strings) {
    std::vector<Mention> mentions = mentionsOf(text, strings);
    const std::vector<std::span<Mention>> runs = pipelinesAmong(mentions);

    // A middle stage that is loaded in some other way could stand within any of the pipelines.
    const auto isMiddle = [](const Mention& mention) { return isMiddleStage(mention.name.stage); };
    if (std::ranges::any_of(mentions, [&](const Mention& m) { return isMiddle(m) && !m.isInPipeline; }) ||
        (std::ranges::none_of(mentions, isMiddle) && speaksOfMiddleStage(text)))
        return {};

    // A stage whose namesake is loaded by itself may be meant for that one, and merely stand next to another.
    std::set<std::pair<std::string_view, std::string_view>> loneStems;
    for (const Mention& mention : mentions) {
        if (!mention.isInPipeline)
            loneStems.emplace(mention.name.before, mention.name.after);
    }
    const auto hasLoneNamesake = [&](const Mention& m) { return loneStems.contains({m.name.before, m.name.after}); };
    std::vector<std::vector<std::string>> pipelines;
    for (const std::span<Mention> run : runs) {
        if (run[1].tie != Tie::OneList && std::ranges::any_of(run, hasLoneNamesake))
            continue;
        std::vector<std::string>& paths = pipelines.emplace_back();
        for (const Mention& mention : run)
            paths.emplace_back(mention.path);
    }
    return pipelines;
}

} // namespace glslayout

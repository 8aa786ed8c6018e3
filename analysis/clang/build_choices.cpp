#include "analysis/clang/build_choices.hpp"

#include "analysis/support/text.hpp"

namespace glslayout::clang {
namespace {

/// Such as `__cplusplus` or `_WIN32`, which the compiler sets and not the build.
bool isCompilersMacro(std::string_view name) {
    return name.size() > 1 && name[0] == '_' && (name[1] == '_' || isUpper(name[1])) && name != "_DEBUG";
}

} // namespace

BuildChoices::BuildChoices(const ParsedFiles& parsed, const ClangJob& job, Point target)
    : parsed_(parsed), job_(job),
      knowsAllMacros_(job.headers == ClangHeaders::RealWithBuildFlags && parsed.missingIncludes.empty()) {
    if (const ParsedFile* file = parsed.find(target.file))
        target_ = file->includedAt;
    target_.push_back(target);
}

std::string_view BuildChoices::behind(CXFile file, std::uint32_t offset) {
    const ParsedFile* parsed = parsed_.find(file);
    if (!parsed)
        return {};
    for (const Point& include : parsed->includedAt) {
        if (const std::string_view macro = behindInFile(include.file, include.offset); !macro.empty())
            return macro;
    }
    return behindInFile(file, offset);
}

std::string_view BuildChoices::within(CXFile file, Span span) {
    for (const Conditional& conditional : parsed_.files.at(file).conditionals) {
        if (const std::string_view macro = span.contains(conditional.span.begin) ? of(conditional) : ""; !macro.empty())
            return macro;
    }
    return {};
}

std::string_view BuildChoices::ofMacro(std::string_view name) {
    const auto lines = parsed_.macros.find(name);
    if (lines == parsed_.macros.end() || knowsAllMacros_)
        return {};
    // A macro whose definition depends on itself has a default, which the build may override.
    if (const auto [known, isNew] = macros_.try_emplace(name, name); !isNew)
        return known->second;
    for (const MacroLine& line : lines->second) {
        for (const Conditional& conditional : parsed_.files.at(line.file).conditionals) {
            if (conditional.guard == name && conditional.span.contains(line.token->offset) &&
                conditional.branches.front().isTaken && !holdsTarget(line.file, conditional.branches.front()))
                return name;
        }
        std::string_view macro = behind(line.file, line.token->offset);
        for (const std::string_view word : Directive(*line.token).words()) {
            if (macro.empty() && line.defines && word != name)
                macro = ofMacro(word);
        }
        if (!macro.empty())
            return macros_[name] = macro;
    }
    return macros_[name] = {};
}

std::string_view BuildChoices::behindInFile(CXFile file, std::uint32_t offset) {
    const ParsedFile* parsed = parsed_.find(file);
    if (!parsed)
        return {};
    for (const Conditional& conditional : parsed->conditionals) {
        const auto branch = std::ranges::find_if(
            conditional.branches, [&](const Conditional::Branch& each) { return each.span.contains(offset); });
        if (branch == conditional.branches.end() || holdsTarget(file, *branch))
            continue;
        const bool isGuarded = !conditional.guard.empty() && branch->isTaken;
        if (const std::string_view macro = isGuarded ? "" : of(conditional); !macro.empty() || !branch->isTaken)
            return macro;
    }
    return {};
}

/// A branch that is taken on the strength of defined macros settles it. Otherwise every condition counts.
std::string_view BuildChoices::of(const Conditional& conditional) {
    const auto taken = std::ranges::find(conditional.branches, true, &Conditional::Branch::isTaken);
    const bool isChosen =
        taken != conditional.branches.end() && !taken->isElse && !std::ranges::all_of(taken->macros, isCompilersMacro);
    for (auto branch = isChosen ? taken : conditional.branches.begin(); branch != conditional.branches.end();
         ++branch) {
        for (const std::string_view tested : branch->macros) {
            if (const std::string_view macro = ofTest(tested); !macro.empty())
                return macro;
        }
        if (branch == taken)
            break;
    }
    return {};
}

std::string_view BuildChoices::ofTest(std::string_view macro) {
    const bool isFlag = std::ranges::any_of(job_.arguments, [&](std::string_view flag) {
        return (flag.starts_with("-D") || flag.starts_with("-U")) && flag.substr(2, flag.find('=') - 2) == macro;
    });
    if (knowsAllMacros_ || isFlag || isCompilersMacro(macro))
        return {};
    const auto lines = parsed_.macros.find(macro);
    const bool isDefined = lines != parsed_.macros.end() && std::ranges::any_of(lines->second, &MacroLine::defines);
    return isDefined ? ofMacro(macro) : macro;
}

bool BuildChoices::holdsTarget(CXFile file, const Conditional::Branch& branch) const {
    return std::ranges::any_of(
        target_, [&](const Point& point) { return point.file == file && branch.span.contains(point.offset); });
}

} // namespace glslayout::clang

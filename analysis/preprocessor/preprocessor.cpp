#include "analysis/preprocessor/preprocessor.hpp"

#include "analysis/preprocessor/condition.hpp"
#include "analysis/preprocessor/macro_expander.hpp"
#include "analysis/source/number.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "analysis/support/text.hpp"

#include <algorithm>
#include <set>

namespace glslayout {
namespace {

using Line = std::span<const Token>;

std::string_view wordAt(Line line, std::size_t index) {
    return index < line.size() ? line[index].text() : "";
}

/// The `#if` groups that are open in one file. Each is an index into `TokenStream::conditionals`.
struct OpenConditionals {
    std::vector<std::uint32_t> groups;
    /// Groups inside inactive text, which are only counted.
    std::size_t skippedDepth = 0;
    bool isActive = true;
};

class Preprocessor {
public:
    Preprocessor(TokenStream& stream, IncludeResolver& resolver, const std::optional<GlslVersion>& forced)
        : stream_(stream), resolver_(resolver), forced_(forced), macros_(stream) {}

    void run(SourcePtr shader) {
        // `#version` applies from the start, since the preamble may test `__VERSION__`.
        const std::span<const std::uint32_t> directives = shader->directives();
        if (!directives.empty() && wordAt(shader->directiveAt(directives[0]), 0) == "version")
            readVersion(shader->directiveAt(directives[0]));
        const SourceFile& root = *adopt(std::move(shader));
        stream_.origins.push_back({.file = &root});
        // With some room, so that a few more tokens need no second copy of all.
        constexpr std::size_t room = 1024;
        stream_.tokens.reserve(root.tokens().size() + room);
        readFile(*stream_.preamble);
        readFile(root);
        stream_.tokens.push_back(
            {.offset = static_cast<std::uint32_t>(root.code().size()), .startsLine = true, .atMargin = true});
    }

private:
    void readFile(const SourceFile& file) {
        OpenConditionals conditionals;
        std::size_t next = 0;
        for (const std::uint32_t hash : file.directives()) {
            readText(file, file.tokens().subspan(next, hash - next), conditionals.isActive);
            if (stream_.breach)
                return;
            const Line line = file.directiveAt(hash);
            next = hash + 1 + line.size();
            if (line.empty() || readConditional(file, line, conditionals))
                continue;
            if (conditionals.isActive)
                readDirective(file, line);
            else
                readText(file, line, false);
        }
        readText(file, file.tokens().subspan(next), conditionals.isActive);
    }

    void readText(const SourceFile& file, std::span<const Token> text, bool isActive) {
        if (text.empty() || stream_.breach)
            return;
        if (!isActive)
            stream_.inactiveRegions.push_back({&file, {text.front().offset, file.spanOf(text.back()).end}});
        else if (stream_.tokens.size() + text.size() <= limits::unitTokens)
            macros_.expandText(file, text);
        else
            stream_.breach = {{&file, file.spanOf(text.front())},
                              format("the shader has more than {} tokens", limits::unitTokens)};
    }

    /// Returns whether the line is a conditional directive.
    bool readConditional(const SourceFile& file, Line line, OpenConditionals& open) {
        const std::string_view name = line[0].text();
        const bool opens = isOneOf(name, {"if", "ifdef", "ifndef"});
        if (!opens && !isOneOf(name, {"elif", "else", "endif"}))
            return false;
        if (open.skippedDepth > 0 || (opens && !open.isActive)) {
            open.skippedDepth += opens ? 1 : 0;
            open.skippedDepth -= name == "endif" ? 1 : 0;
        } else if (opens) {
            open.groups.push_back(static_cast<std::uint32_t>(stream_.conditionals.size()));
            stream_.conditionals.push_back({{&file, {line[0].offset, static_cast<std::uint32_t>(file.text().size())}}});
            open.isActive = readBranch(file, line, open.groups.back());
        } else if (!open.groups.empty() && name == "endif") {
            stream_.conditionals[open.groups.back()].extent.span.end = line[0].offset;
            open.groups.pop_back();
            open.isActive = true;
        } else if (!open.groups.empty()) {
            open.isActive = readBranch(file, line, open.groups.back());
        }
        return true;
    }

    /// Returns whether this is the branch that is taken.
    bool readBranch(const SourceFile& file, Line line, std::uint32_t group) {
        Conditional& conditional = stream_.conditionals[group];
        ++conditional.branchCount;
        if (conditional.isTaken)
            return false;
        const std::size_t firstTest = stream_.undefinedTests.size();
        conditional.isTaken = holds(file, line[0].text(), line.subspan(1));
        for (UndefinedTest& test : std::span(stream_.undefinedTests).subspan(firstTest))
            test = {test.name, group, line[0].offset};
        return conditional.isTaken;
    }

    bool holds(const SourceFile& file, std::string_view directive, Line condition) {
        if (directive == "else")
            return true;
        if (directive == "ifdef" || directive == "ifndef")
            return !condition.empty() && macros_.isDefined(file, condition[0]) == (directive == "ifdef");
        const std::vector<Token> expanded = macros_.expandDirective(file, condition);
        for (const Token& token : expanded) {
            if (const SourceFile* written = isWord(token.kind) ? stream_.origins[token.origin].file : nullptr)
                stream_.undefinedTests.push_back({{written, written->spanOf(token)}});
        }
        Line rest = expanded;
        const std::optional<std::int32_t> value = evaluateCondition(rest);
        const auto countRead = [&](TokenKind kind) {
            return std::ranges::count(Line(expanded.data(), rest.data()), kind, &Token::kind);
        };
        if (!value && !condition.empty() &&
            countRead(TokenKind::LeftParen) - countRead(TokenKind::RightParen) > limits::nesting) {
            stream_.breach = {{&file, file.spanOf(condition[0])},
                              format("a condition is nested more than {} deep", limits::nesting)};
        }
        return value.value_or(0) != 0;
    }

    void readDirective(const SourceFile& file, Line line) {
        const std::string_view name = line[0].text();
        const bool namesMacro = line.size() > 1 && isWord(line[1].kind);
        if (name == "define" && namesMacro)
            macros_.define(file, line.subspan(1));
        else if (name == "undef" && namesMacro)
            macros_.undefine(file, line[1]);
        else if (const std::optional<IncludeName> included = includeNameOf(file, line))
            readInclude(file, *included);
        else if (name == "version")
            readVersion(line);
        else if (name == "extension")
            readExtension(file, line);
        else if (name == "line")
            readLine(file, line);
        else if (name == "pragma" && wordAt(line, 1) == "once")
            stream_.includedOnce.insert(&file);
        else if (name == "pragma" && wordAt(line, 1) == "shader_stage")
            stream_.pragmaStage = parseStage(wordAt(line, 3));
    }

    void readVersion(Line line) {
        const std::optional<IntegerLiteral> number = parseIntegerLiteral(wordAt(line, 1));
        if (stream_.hasVersion || !number)
            return;
        stream_.hasVersion = true;
        stream_.target.version = static_cast<int>(number->value);
        if (wordAt(line, 2) == "es" || number->value == 100)
            stream_.target.profile = Profile::Es;
        else
            stream_.target.profile = wordAt(line, 2) == "compatibility" ? Profile::Compatibility : Profile::Core;
        if (forced_) {
            stream_.target.version = forced_->number;
            stream_.target.profile = forced_->profile.value_or(stream_.target.profile);
        }
    }

    void readExtension(const SourceFile& file, Line line) {
        const std::string_view name = wordAt(line, 1);
        const std::string_view behaviour = wordAt(line, 3);
        std::erase_if(stream_.extensions, [&](std::string_view enabled) {
            return enabled == name || (name == "all" && behaviour == "disable");
        });
        if (name != "all" && isOneOf(behaviour, {"require", "enable", "warn"}))
            stream_.extensions.push_back(name);
        if (stream_.extensions.size() > limits::extensions)
            stream_.breach = {{&file, file.spanOf(line[0])},
                              format("more than {} extensions are enabled", limits::extensions)};
    }

    void readLine(const SourceFile& file, Line line) {
        const std::size_t testCount = stream_.undefinedTests.size();
        const std::vector<Token> expanded = macros_.expandDirective(file, line.subspan(1));
        // A `defined` here is a mistake, and belongs to no conditional.
        stream_.undefinedTests.resize(testCount);
        Line rest = expanded;
        const std::optional<std::int32_t> number = evaluateCondition(rest);
        if (!number)
            return;
        // Before version 330, the number is that of the directive's own line.
        const bool namesOwnLine = stream_.target.profile != Profile::Es && stream_.target.version < 330;
        const auto nextLine = static_cast<int>(std::int64_t{*number} + int{namesOwnLine});
        macros_.renumber(file, line.back(), nextLine, evaluateCondition(rest));
    }

    void readInclude(const SourceFile& includer, const IncludeName& name) {
        const Location location{&includer, name.span};
        if (depth_ == limits::includeDepth) {
            stream_.breach = {location, format("includes are nested more than {} deep", limits::includeDepth)};
            return;
        }
        if (stream_.includes.size() == limits::includeCount) {
            stream_.breach = {location, format("the shader has more than {} includes", limits::includeCount)};
            return;
        }
        FileLookup lookup = resolver_.resolve(includer, name.text, name.isAngled);
        const SourceFile* file = lookup.file ? adopt(std::move(lookup.file)) : nullptr;
        stream_.includes.push_back(
            {location, std::string(name.text), file, std::move(lookup.failure), std::move(lookup.rivals)});
        if (!file || stream_.includedOnce.contains(file))
            return;
        ++depth_;
        readFile(*file);
        --depth_;
    }

    /// A unit sees one version of each file, even if the file changes while it is read.
    const SourceFile* adopt(SourcePtr file) {
        // Different parts of one file are different files here.
        const auto isSame = [&](const SourcePtr& other) {
            return other->path() == file->path() && std::ranges::equal(other->parts(), file->parts());
        };
        if (const SourceFile* known = stream_.findFile(file->path()); known && file->parts().empty())
            return known;
        if (const auto known =
                file->parts().empty() ? stream_.files.end() : std::ranges::find_if(stream_.files, isSame);
            known != stream_.files.end())
            return known->get();
        if (file->hasContinuedComment() && !continuesComments(*file))
            file = std::make_shared<const SourceFile>(*file, LineComments::EndWithLine);
        stream_.filesByPath.emplace(file->path(), file.get());
        return stream_.files.emplace_back(std::move(file)).get();
    }

    /// In the old versions, a backslash at the end of a comment is only part of its text.
    bool continuesComments(const SourceFile& file) const {
        constexpr std::string_view extension = "GL_ARB_shading_language_420pack";
        const Target& target = stream_.target;
        return target.version >= (target.profile == Profile::Es ? 300 : 420) || stream_.hasExtension(extension) ||
               file.text().find(extension) != std::string::npos;
    }

    TokenStream& stream_;
    IncludeResolver& resolver_;
    std::optional<GlslVersion> forced_;
    MacroExpander macros_;
    std::size_t depth_ = 0;
};

} // namespace

TokenStream preprocess(SourcePtr root, SourcePtr preamble, const Target& target, IncludeResolver& resolver,
                       const std::optional<GlslVersion>& forced) {
    TokenStream stream{.preamble = std::move(preamble), .target = target};
    Preprocessor(stream, resolver, forced).run(std::move(root));
    return stream;
}

std::optional<IncludeName> includeNameOf(const SourceFile& file, std::span<const Token> directive) {
    if (directive.size() < 2 || directive[0].text() != "include")
        return std::nullopt;
    // The name is raw text: a backslash or `//` in it means nothing.
    const std::uint32_t begin = directive[1].offset;
    const std::uint32_t end = file.lines().span(file.lines().lineOf(begin)).end;
    const std::string_view rest = std::string_view(file.code()).substr(begin, end - begin);
    const bool hasAngles = rest.starts_with('<');
    const std::size_t close = rest.find(hasAngles ? '>' : '"', 1);
    if ((!hasAngles && !rest.starts_with('"')) || close == std::string_view::npos)
        return std::nullopt;
    return IncludeName{{begin, begin + static_cast<std::uint32_t>(close) + 1}, rest.substr(1, close - 1), hasAngles};
}

std::vector<std::pair<const SourceFile*, IncludeName>> inactiveIncludesOf(const TokenStream& stream) {
    std::set<std::pair<const SourceFile*, Span>> active;
    for (const Include& include : stream.includes)
        active.emplace(include.location.file, include.location.span);
    std::vector<std::pair<const SourceFile*, IncludeName>> inactive;
    for (const SourcePtr& file : stream.files) {
        for (const std::uint32_t hash : file->directives()) {
            const std::optional<IncludeName> name = includeNameOf(*file, file->directiveAt(hash));
            if (name && !active.contains({file.get(), name->span}))
                inactive.emplace_back(file.get(), *name);
        }
    }
    return inactive;
}

bool isAngled(const Include& include) {
    return include.location.file->text(include.location.span).starts_with('<');
}

} // namespace glslayout

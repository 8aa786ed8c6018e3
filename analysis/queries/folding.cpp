#include "analysis/queries/folding.hpp"

#include "analysis/queries/written_structure.hpp"
#include "analysis/support/text.hpp"

#include <map>
#include <set>

namespace glslayout {
namespace {

using enum TokenKind;

class FoldList {
public:
    /// Of those that start on one line, the longest stays.
    void add(const Fold& fold) {
        if (fold.lastLine <= fold.firstLine)
            return;
        Fold& known = byFirstLine_[fold.firstLine];
        if (fold.lastLine > known.lastLine)
            known = fold;
    }

    /// The closing line stays in view, since it may start the next fold, as `} else {` does.
    void addUpTo(std::uint32_t firstLine, std::uint32_t closingLine, Fold::Kind kind = Fold::Kind::Code) {
        if (closingLine > firstLine)
            add({firstLine, closingLine - 1, kind});
    }

    /// One that outlasts the fold around its start, like a brace that opens in a branch, starts again after that.
    std::vector<Fold> nested() {
        std::vector<Fold> folds;
        std::vector<std::uint32_t> openUntil;
        for (const auto& [line, fold] : byFirstLine_) {
            while (!openUntil.empty() && openUntil.back() < line)
                openUntil.pop_back();
            if (!openUntil.empty() && openUntil.back() < fold.lastLine) {
                add({openUntil.back() + 1, fold.lastLine, fold.kind});
            } else {
                folds.push_back(fold);
                openUntil.push_back(fold.lastLine);
            }
        }
        return folds;
    }

private:
    std::map<std::uint32_t, Fold> byFirstLine_;
};

/// Finds the folds in one view's text.
class FoldFinder {
public:
    FoldFinder(const SourceFile& file, FoldList& folds) : file_(file), tokens_(file.tokens()), folds_(folds) {}

    void addAll() {
        addBrackets();
        addDirectives();
        addComments();
        addRegions();
    }

private:
    std::uint32_t lineAt(std::uint32_t offset) const { return file_.lines().lineOf(offset); }

    void addBrackets() {
        const std::vector<std::uint32_t> enclosing = enclosingBrackets(file_);
        std::uint32_t lineStart = 0;
        for (std::uint32_t index = 0; index < tokens_.size(); ++index) {
            const Token& token = tokens_[index];
            lineStart = token.startsLine ? index : lineStart;
            const std::uint32_t open = enclosing[index];
            if (open < lineStart &&
                (token.kind == RightBrace || (token.kind == RightParen && tokens_[open].kind == LeftParen)))
                folds_.addUpTo(lineOfHead(open), lineAt(token.offset));
        }
    }

    /// A brace on a line of its own folds under the line before, which says what it is.
    std::uint32_t lineOfHead(std::uint32_t open) const {
        const std::uint32_t line = lineAt(tokens_[open].offset);
        if (open == 0 || !tokens_[open].startsLine || tokens_[open].kind != LeftBrace)
            return line;
        const Token& last = tokens_[open - 1];
        const bool isHead = last.kind == RightParen || last.kind == Equal || isWord(last.kind);
        const Token* first = &last;
        while (first != tokens_.data() && !first->startsLine)
            --first;
        return isHead && !startsDirective(*first) && lineAt(last.offset) + 1 == line ? line - 1 : line;
    }

    void addDirectives() {
        for (const Branch& branch : branchesOf(file_)) {
            if (branch.end < tokens_.size())
                folds_.addUpTo(lineAt(tokens_[branch.directive].offset), lineAt(tokens_[branch.end].offset));
        }
        Fold includes{.kind = Fold::Kind::Includes};
        const Token* afterInclude = nullptr;
        for (const std::uint32_t hash : file_.directives()) {
            const std::span<const Token> directive = file_.directiveAt(hash);
            if (directive.empty())
                continue;
            const Fold lines{lineAt(tokens_[hash].offset), lineAt(directive.back().offset)};
            if (directive[0].text() == "define") {
                folds_.add(lines);
            } else if (directive[0].text() == "include") {
                if (std::exchange(afterInclude, std::to_address(directive.end())) != &tokens_[hash])
                    includes.firstLine = lines.firstLine;
                includes.lastLine = lines.lastLine;
                folds_.add(includes);
            } else if (directive.size() > 1 && directive[0].text() == "pragma") {
                noteRegion(directive[1].text(), lines.firstLine);
            }
        }
    }

    void addComments() {
        std::optional<Fold> run;
        for (const Span comment : commentsIn(file_, {0, static_cast<std::uint32_t>(file_.code().size())})) {
            const Fold lines{lineAt(comment.begin), lineAt(comment.end - 1), Fold::Kind::Comment};
            const std::string_view text = std::string_view(file_.code()).substr(comment.begin, comment.size());
            if (text.starts_with("/*")) {
                folds_.add(lines);
            } else if (!noteRegion(markerIn(text), lines.firstLine) &&
                       file_.tokensIn({file_.lines().span(lines.firstLine).begin, comment.begin}).empty()) {
                if (!run || run->lastLine + 1 != lines.firstLine)
                    run = lines;
                run->lastLine = lines.lastLine;
                folds_.add(*run);
            }
        }
    }

    /// The word of a comment such as `// #region lights`.
    static std::string_view markerIn(std::string_view comment) {
        comment.remove_prefix(std::min(comment.find_first_not_of("/ \t"), comment.size()));
        return comment.starts_with('#') ? comment.substr(1, comment.find_first_of(" \t") - 1) : "";
    }

    /// Returns whether the word starts or ends a region.
    bool noteRegion(std::string_view word, std::uint32_t line) {
        const bool isMarker = isOneOf(word, {"region", "endregion"});
        if (isMarker)
            startsRegion_[line] = word == "region";
        return isMarker;
    }

    void addRegions() {
        std::vector<std::uint32_t> open;
        for (const auto& [line, starts] : startsRegion_) {
            if (starts) {
                open.push_back(line);
            } else if (!open.empty()) {
                folds_.add({open.back(), line, Fold::Kind::Region});
                open.pop_back();
            }
        }
    }

    const SourceFile& file_;
    std::span<const Token> tokens_;
    FoldList& folds_;
    /// By the line of each marker.
    std::map<std::uint32_t, bool> startsRegion_;
};

/// A section's own text starts at the end of its marker's line. What it shares with others is no part of its fold.
void addSections(const std::set<std::vector<Span>>& sections, const LineIndex& lines, FoldList& folds) {
    std::multiset<Span> allParts;
    for (const std::vector<Span>& parts : sections)
        allParts.insert(parts.begin(), parts.end());
    for (std::vector<Span> parts : sections) {
        std::erase_if(parts, [&](Span part) { return part.begin == 0 || allParts.count(part) > 1; });
        if (!parts.empty())
            folds.addUpTo(lines.lineOf(parts.front().begin), lines.lineOf(parts.back().end), Fold::Kind::Region);
    }
}

} // namespace

std::vector<Fold> foldsOf(std::span<const FileView> views) {
    FoldList folds;
    std::set<std::vector<Span>> sections;
    for (const FileView& view : views) {
        if (sections.emplace(view.file->parts().begin(), view.file->parts().end()).second)
            FoldFinder(*view.file, folds).addAll();
    }
    if (!views.empty())
        addSections(sections, views.front().file->lines(), folds);
    return folds.nested();
}

} // namespace glslayout

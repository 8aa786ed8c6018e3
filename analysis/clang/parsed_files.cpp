#include "analysis/clang/parsed_files.hpp"

#include "analysis/support/text.hpp"

namespace glslayout::clang {
namespace {

std::vector<Span> skippedSpans(CXTranslationUnit unit, CXFile file) {
    CXSourceRangeList* ranges = clang_getSkippedRanges(unit, file);
    std::vector<Span> spans;
    spans.reserve(ranges->count);
    for (unsigned index = 0; index < ranges->count; ++index)
        spans.push_back(spanOf(ranges->ranges[index]));
    clang_disposeSourceRangeList(ranges);
    return spans;
}

class DirectiveReader {
public:
    DirectiveReader(CXTranslationUnit unit, CXFile file, ParsedFiles& all)
        : file_(file), all_(all), parsed_(all.files.at(file)), skipped_(skippedSpans(unit, file)) {}

    void run() {
        for (std::size_t index = 0; index < parsed_.tokens.size(); ++index) {
            if (parsed_.tokens[index].kind == HostToken::Kind::Directive)
                read(parsed_.tokens[index]);
        }
    }

private:
    bool isRead(std::uint32_t offset) const {
        return std::ranges::none_of(skipped_, [&](Span span) { return span.contains(offset); });
    }

    void read(const HostToken& token) {
        const Directive directive(token);
        std::vector<std::string_view> words = directive.words();
        std::erase_if(words, [](std::string_view word) { return isOneOf(word, {"defined", "true", "false"}); });
        if (directive.opensConditional()) {
            open_.push_back(parsed_.conditionals.size());
            parsed_.conditionals.push_back({.span = {token.offset, UINT32_MAX}});
        } else if (isOneOf(directive.keyword, {"define", "undef"}) && !words.empty()) {
            all_.macros[words[0]].push_back({file_, &token, directive.keyword == "define" && isRead(token.offset)});
            noteGuard(words[0]);
        } else if (directive.keyword == "pragma" && !words.empty() && words[0] == "pack") {
            parsed_.packPragmas.push_back(token.offset);
        }
        const bool startsBranch = directive.opensConditional() || directive.continuesConditional();
        if (open_.empty() || (!startsBranch && directive.keyword != "endif"))
            return;
        Conditional& conditional = parsed_.conditionals[open_.back()];
        if (!conditional.branches.empty())
            conditional.branches.back().span.end = token.offset;
        if (startsBranch) {
            const std::uint32_t begin = token.span().end;
            conditional.branches.push_back(
                {{begin, UINT32_MAX}, std::move(words), directive.keyword == "else", isRead(begin)});
            conditional.guard = {};
        } else {
            conditional.span.end = token.span().end;
            open_.pop_back();
        }
    }

    void noteGuard(std::string_view macro) {
        for (const std::size_t index : open_) {
            Conditional& conditional = parsed_.conditionals[index];
            const Conditional::Branch& first = conditional.branches.front();
            if (conditional.branches.size() == 1 && first.macros.size() == 1 && first.macros[0] == macro)
                conditional.guard = macro;
        }
    }

    CXFile file_;
    ParsedFiles& all_;
    ParsedFile& parsed_;
    std::vector<Span> skipped_;
    std::vector<std::size_t> open_;
};

void readFiles(CXTranslationUnit unit, ParsedFiles& all) {
    std::map<CXFile, std::vector<Point>> stacks;
    const auto note = [](CXFile file, CXSourceLocation* stack, unsigned depth, CXClientData data) {
        static_cast<decltype(stacks)*>(data)->try_emplace(file, stack, stack + depth);
    };
    clang_getInclusions(unit, note, &stacks);
    for (auto& [file, stack] : stacks) {
        std::size_t size = 0;
        const char* text = clang_getFileContents(unit, file, &size);
        const auto last = static_cast<unsigned>(size == 0 ? 0 : size - 1);
        if (!text || clang_Location_isInSystemHeader(clang_getLocationForOffset(unit, file, last)))
            continue;
        all.files.emplace(file, ParsedFile{.tokens = {{text, size}, Dialect::C}, .includedAt = std::move(stack)});
        DirectiveReader(unit, file, all).run();
    }
}

void readDiagnostics(CXTranslationUnit unit, ParsedFiles& all) {
    CXDiagnosticSet diagnostics = clang_getDiagnosticSetFromTU(unit);
    for (unsigned index = 0, count = clang_getNumDiagnosticsInSet(diagnostics); index < count; ++index) {
        CXDiagnostic diagnostic = clang_getDiagnosticInSet(diagnostics, index);
        std::string message = take(clang_getDiagnosticSpelling(diagnostic));
        all.hasStrayPop |= message.starts_with("#pragma pack(pop");
        if (message.ends_with("file not found"))
            all.missingIncludes.push_back(message.substr(1, message.rfind('\'') - 1));
        const Point point(clang_getDiagnosticLocation(diagnostic));
        const auto file = all.files.find(point.file);
        if (clang_getDiagnosticSeverity(diagnostic) >= CXDiagnostic_Error && file != all.files.end())
            file->second.errors.push_back({point.offset, std::move(message)});
    }
}

} // namespace

ParsedFiles::ParsedFiles(CXTranslationUnit unit) {
    readFiles(unit, *this);
    readDiagnostics(unit, *this);
}

const ParsedFile* ParsedFiles::find(CXFile file) const {
    const auto found = files.find(file);
    return found == files.end() ? nullptr : &found->second;
}

} // namespace glslayout::clang

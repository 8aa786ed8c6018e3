#include "analysis/preprocessor/macro_expander.hpp"

#include "analysis/preprocessor/predefined.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"

#include <algorithm>

namespace glslayout {

using enum TokenKind;

namespace {

inline bool mayBeBuiltIn(const Token& word) {
    const char first = word.spelling[0];
    return (first == 'G' && word.spelling[1] == 'L') || (first == '_' && word.spelling[1] == '_') ||
           (first == 'V' && word.text() == "VULKAN");
}

void inheritSpacing(Token& token, const Token& from) {
    token.startsLine = from.startsLine;
    token.atMargin = from.atMargin;
    token.followsSpace = from.followsSpace;
}

std::string quoted(std::span<const Token> tokens) {
    std::string text = "\"";
    for (const Token& token : tokens) {
        if (token.followsSpace && text.size() > 1)
            text += ' ';
        for (const char character : token.text()) {
            if (character == '"' || character == '\\')
                text += '\\';
            text += character;
        }
    }
    return text + '"';
}

} // namespace

/// Tokens yet to be scanned: the expansions under way, innermost first, and then the rest of the text.
class MacroExpander::Input {
public:
    explicit Input(std::span<const Token> text) : rest(text) {}
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;
    ~Input() { finishExpansions(0); }

    bool isExpanding() const { return !pending_.empty(); }
    std::size_t size() const { return pending_.size() + rest.size(); }
    const Token& operator[](std::size_t ahead) const {
        return ahead < pending_.size() ? pending_[pending_.size() - 1 - ahead] : rest[ahead - pending_.size()];
    }
    bool nextIs(TokenKind kind) const { return size() > 0 && (*this)[0].kind == kind; }

    /// A macro stays disabled until the token after its expansion is read, so that its own last token cannot recurse.
    Token take() {
        finishExpansions(pending_.size());
        const Token token = (*this)[0];
        if (pending_.empty())
            rest = rest.subspan(1);
        else
            pending_.pop_back();
        return token;
    }

    void push(Definition& macro, const Tokens& expansion) {
        macro.isExpanding = true;
        open_.emplace_back(&macro, pending_.size());
        pending_.insert(pending_.end(), expansion.rbegin(), expansion.rend());
    }

    std::span<const Token> rest;

private:
    void finishExpansions(std::size_t pendingCount) {
        for (; !open_.empty() && open_.back().second >= pendingCount; open_.pop_back())
            open_.back().first->isExpanding = false;
    }

    Tokens pending_;
    /// Each macro being expanded, with the number of pending tokens that follow its expansion.
    std::vector<std::pair<Definition*, std::size_t>> open_;
};

void MacroExpander::define(const SourceFile& file, std::span<const Token> line) {
    Definition macro{{.name = line[0].text(), .definition = {&file, file.spanOf(line[0])}, .body = line.subspan(1)}};
    if (!macro.body.empty() && macro.body[0].kind == LeftParen && !macro.body[0].followsSpace) {
        const auto close = std::ranges::find(macro.body, RightParen, &Token::kind);
        if (close == macro.body.end())
            return;
        Tokens parameters;
        std::copy_if(macro.body.begin(), close, std::back_inserter(parameters),
                     [](const Token& token) { return isWord(token.kind); });
        macro.isFunction = true;
        macro.parameters = stream_.arena->copy<Token>(parameters);
        macro.body = {close + 1, macro.body.end()};
    }
    stream_.macros.push_back(macros_[line[0].name()] = stream_.arena->make(macro));
}

void MacroExpander::undefine(const SourceFile& file, const Token& name) {
    mention(file, name, std::exchange(macros_[name.name()], nullptr));
}

bool MacroExpander::isDefined(const SourceFile& file, const Token& name) {
    const Macro* macro = macros_.find(name.name());
    mention(file, name, macro);
    if (!macro)
        stream_.undefinedTests.push_back({{&file, file.spanOf(name)}});
    if (macro || !mayBeBuiltIn(name))
        return macro != nullptr;
    stream_.dependsOnTarget |= isTargetMacro(name.text());
    // glslang expands __VERSION__, but does not count it as defined.
    return name.spelling[0] != '_' && predefinedValue(name.text(), stream_.target).has_value();
}

void MacroExpander::expandText(const SourceFile& file, std::span<const Token> text) {
    enter(file);
    inDirective_ = false;
    stream_.passages.push_back({{&file, {text.front().offset, file.spanOf(text.back()).end}}, stream_.all().end});
    expand(text, stream_.tokens);
}

std::vector<Token> MacroExpander::expandDirective(const SourceFile& file, std::span<const Token> line) {
    enter(file);
    inDirective_ = true;
    Tokens output;
    expand(line, output);
    return output;
}

void MacroExpander::renumber(const SourceFile& file, const Token& directive, int nextLine,
                             std::optional<int> fileNumber) {
    renumberedFile_ = &file;
    lineShift_ = std::int64_t{nextLine} - (file.lines().lineOf(directive.offset) + 2);
    fileNumber_ = fileNumber.value_or(fileNumber_);
}

void MacroExpander::enter(const SourceFile& file) {
    if (std::exchange(file_, &file) != &file)
        sourceOrigin_ = addOrigin(Origin::Kind::Source, &file);
}

void MacroExpander::expand(std::span<const Token> text, Tokens& output) {
    const auto mayExpand = [&](const Token& token) {
        return isWord(token.kind) && (inDirective_ || mayBeBuiltIn(token) || macros_.find(token.name()));
    };
    Input input(text);
    while (input.size() > 0 && !stream_.breach) {
        if (depth_ == 0 && !input.isExpanding()) {
            // Most tokens are not macro names, so they take this short way.
            auto word = input.rest.begin();
            for (const std::uint32_t origin = sourceOrigin_; word != input.rest.end() && !mayExpand(*word); ++word)
                output.emplace_back(*word).origin = origin;
            input.rest = {word, input.rest.end()};
            if (input.rest.empty())
                return;
        }
        expandNext(input, output);
    }
}

void MacroExpander::expandNext(Input& input, Tokens& output) {
    Token name = input.take();
    const bool isOutermost = name.origin == 0;
    if (isOutermost)
        name.origin = sourceOrigin_;
    if (!isWord(name.kind) || name.isExpanded) {
        output.push_back(name);
        return;
    }
    if (inDirective_ && name.text() == "defined") {
        output.push_back(answerDefined(input));
        return;
    }

    Definition* macro = macros_.find(name.name());
    name.isExpanded = macro && macro->isExpanding;
    if (name.isExpanded || (macro ? macro->isFunction && !input.nextIs(LeftParen) : !mayBeBuiltIn(name))) {
        output.push_back(name);
        return;
    }
    if (isOutermost) {
        stream_.expansions.push_back({file_, file_->spanOf(name)});
        argumentOrigin_ = 0;
    }
    if (!macro) {
        const std::optional<int> value = builtInValue(name);
        output.push_back(value ? synthesize(std::to_string(*value)) : name);
        inheritSpacing(output.back(), name);
        return;
    }

    if (const Origin& origin = stream_.origins[name.origin]; origin.kind != Origin::Kind::Synthetic)
        mention(*origin.file, name, macro);
    std::vector<Tokens> arguments;
    if (macro->isFunction && !readArguments(input, *macro, arguments)) {
        output.push_back(name);
        return;
    }
    Tokens expansion = substitute(*macro, arguments);
    if (!expansion.empty())
        inheritSpacing(expansion.front(), name);
    input.push(*macro, expansion);
}

/// Takes nothing from the input when the call is half typed, so that what follows it is still read.
bool MacroExpander::readArguments(Input& input, const Macro& macro, std::vector<Tokens>& arguments) {
    const auto depthChange = [](const Token& token) {
        return int{token.kind == LeftParen} - int{token.kind == RightParen};
    };
    std::size_t length = 1;
    int depth = 1;
    for (; depth > 0 && length < input.size(); ++length)
        depth += depthChange(input[length]);
    if (!spend(length) || depth > 0)
        return false;

    arguments.emplace_back();
    int braces = 0;
    for (std::size_t i = 0; i < length; ++i) {
        Token token = input.take();
        if (token.origin == 0) {
            if (argumentOrigin_ == 0)
                argumentOrigin_ = addOrigin(Origin::Kind::MacroArgument, file_);
            token.origin = argumentOrigin_;
            stream_.expansions.back().span.end = file_->spanOf(token).end;
        }
        // Unlike C, glslang rescans an argument from scratch, even a macro name that was blocked from expanding.
        token.isExpanded = false;
        depth += depthChange(token);
        // Unlike C, glslang lets braces protect commas.
        braces = std::max(0, braces + int{token.kind == LeftBrace} - int{token.kind == RightBrace});
        if (token.kind == Comma && depth == 1 && braces == 0)
            arguments.emplace_back();
        else if (i > 0 && depth > 0)
            arguments.back().push_back(token);
    }
    arguments.resize(macro.parameters.size());
    return true;
}

MacroExpander::Tokens MacroExpander::substitute(const Macro& macro, const std::vector<Tokens>& arguments) {
    const auto argumentAt = [&](std::size_t index) -> const Tokens* {
        if (index >= macro.body.size() || !isWord(macro.body[index].kind))
            return nullptr;
        const auto found = std::ranges::find(macro.parameters, macro.body[index].name(), &Token::name);
        return found == macro.parameters.end() ? nullptr : &arguments[found - macro.parameters.begin()];
    };
    const auto isPaste = [&](std::size_t index) {
        return index < macro.body.size() && macro.body[index].kind == HashHash;
    };

    const std::uint32_t bodyOrigin = addOrigin(Origin::Kind::MacroBody, macro.definition.file);
    Tokens expansion;
    Tokens piece;
    // Where the left operand of a `##` starts. It is empty when an argument was.
    std::size_t operandStart = 0;
    for (std::size_t i = 0; i < macro.body.size() && spend(1); ++i) {
        if (isPaste(i))
            continue;
        const Token& token = macro.body[i];
        const bool followsPaste = i > 0 && isPaste(i - 1);
        piece.clear();
        if (token.kind == Hash && argumentAt(i + 1)) {
            piece.push_back(synthesize(quoted(*argumentAt(++i))));
        } else if (const Tokens* argument = argumentAt(i); !argument) {
            piece.emplace_back(token).origin = bodyOrigin;
        } else if (followsPaste || isPaste(i + 1)) {
            piece = *argument;
        } else if (depth_ < limits::nesting) {
            ++depth_;
            expand(*argument, piece);
            --depth_;
            // glslang does not rescan the result, except for a final macro name whose `(` may follow.
            for (Token& expanded : piece)
                expanded.isExpanded = true;
            if (const Macro* last = piece.empty() ? nullptr : macros_.find(piece.back().name());
                last && last->isFunction)
                piece.back().isExpanded = false;
        } else {
            breach(format("macro calls are nested more than {} deep", limits::nesting));
        }
        spend(piece.size());
        if (!piece.empty())
            inheritSpacing(piece.front(), token);
        if (followsPaste && expansion.size() > operandStart) {
            paste(expansion, piece);
        } else {
            operandStart = expansion.size();
            expansion.insert(expansion.end(), piece.begin(), piece.end());
        }
    }
    return expansion;
}

void MacroExpander::paste(Tokens& left, std::span<const Token> right) {
    if (right.empty())
        return;
    const std::string spelling = std::string(left.back().text()).append(right.front().text());
    Token joined = synthesize(spelling);
    if (joined.length == spelling.size()) {
        inheritSpacing(joined, left.back());
        left.back() = joined;
        right = right.subspan(1);
    }
    left.insert(left.end(), right.begin(), right.end());
}

/// Reads the operand of `defined`.
Token MacroExpander::answerDefined(Input& input) {
    const bool hasParentheses = input.nextIs(LeftParen);
    if (hasParentheses)
        input.take();
    if (input.size() == 0 || !isWord(input[0].kind))
        return {.kind = Invalid};
    const Token name = input.take();
    if (hasParentheses && input.nextIs(RightParen))
        input.take();
    const SourceFile* file = name.origin == 0 ? file_ : stream_.origins[name.origin].file;
    const bool answer = file ? isDefined(*file, name) : macros_.find(name.name()) != nullptr;
    Token token = lexToken(answer ? "1" : "0");
    token.origin = sourceOrigin_;
    return token;
}

std::optional<int> MacroExpander::builtInValue(const Token& name) {
    const bool isRenumbered = file_ == renumberedFile_;
    if (name.text() == "__FILE__")
        return isRenumbered ? fileNumber_ : 0;
    if (name.text() == "__LINE__") {
        const std::uint32_t line = file_->lines().lineOf(stream_.expansions.back().span.end) + 1;
        return static_cast<int>(line + (isRenumbered ? lineShift_ : 0));
    }
    stream_.dependsOnTarget |= isTargetMacro(name.text());
    return predefinedValue(name.text(), stream_.target);
}

Token MacroExpander::synthesize(std::string_view spelling) {
    spend(spelling.size() / sizeof(Token));
    const std::span<char> terminated = stream_.arena->makeArray<char>(spelling.size() + 1);
    std::ranges::copy(spelling, terminated.begin());
    Token token = lexToken(terminated.data());
    token.origin = addOrigin(Origin::Kind::Synthetic, nullptr);
    return token;
}

std::uint32_t MacroExpander::addOrigin(Origin::Kind kind, const SourceFile* file) {
    stream_.origins.push_back({kind, file, static_cast<std::uint32_t>(stream_.expansions.size() - 1)});
    return static_cast<std::uint32_t>(stream_.origins.size() - 1);
}

void MacroExpander::mention(const SourceFile& file, const Token& name, const Macro* macro) {
    if (macro)
        stream_.macroMentions.push_back({{&file, file.spanOf(name)}, macro});
}

bool MacroExpander::spend(std::size_t tokenCount) {
    spentTokens_ += tokenCount;
    if (spentTokens_ > limits::expandedTokens && !stream_.breach)
        breach(format("macros expand to more than {} tokens", limits::expandedTokens));
    return !stream_.breach;
}

void MacroExpander::breach(std::string message) {
    stream_.breach = {stream_.expansions.back(), std::move(message)};
}

} // namespace glslayout

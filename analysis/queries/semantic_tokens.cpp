#include "analysis/queries/semantic_tokens.hpp"

#include "analysis/queries/written_structure.hpp"
#include "analysis/queries/written_text.hpp"
#include "analysis/semantics/vocabulary.hpp"
#include "analysis/support/text.hpp"

namespace glslayout {
namespace {

using Kind = SemanticToken::Type;
/// Its span is filled in later.
using Meaning = std::optional<SemanticToken>;

bool isReadOnly(const TokenStream& stream, const Symbol& symbol) {
    const TokenRange qualifiers = symbol.declaration ? symbol.declaration->qualifiers.range : TokenRange();
    for (TokenIndex index = qualifiers.begin; index < qualifiers.end; ++index) {
        const Token& token = stream[index];
        if (token.kind == TokenKind::Const || token.kind == TokenKind::Uniform || token.text() == "readonly" ||
            (token.kind == TokenKind::In && symbol.kind != SymbolKind::Parameter))
            return true;
    }
    const Member* member = symbol.asMember();
    return member && !member->owner->is(RecordKind::Struct) && isReadOnly(stream, *member->owner);
}

SemanticToken meaningOf(const TokenStream& stream, const Symbol& symbol) {
    if (const Record* record = symbol.asRecord()) {
        const bool isBlock = !record->is(RecordKind::Struct) && !record->is(RecordKind::BufferReference);
        return {isBlock ? Kind::Interface : Kind::Struct};
    }
    if (symbol.asFunction())
        return {Kind::Function};
    const Kind kind = symbol.asMember()                      ? Kind::Property
                      : symbol.kind == SymbolKind::Parameter ? Kind::Parameter
                                                             : Kind::Variable;
    const bool isGlobal = symbol.isGlobal && !(symbol.asMember() && symbol.asMember()->owner->hasOwnScope());
    return {kind, (isReadOnly(stream, symbol) ? SemanticToken::readonly : 0) | (isGlobal ? SemanticToken::global : 0)};
}

Meaning meaningOfBuiltIn(std::string_view name, bool isCalled) {
    if (name.starts_with("gl_"))
        return {{Kind::Variable, SemanticToken::builtIn | SemanticToken::global}};
    if (isCalled && isBuiltInFunction(name))
        return {{Kind::Function, SemanticToken::builtIn}};
    if (isOpaqueTypeName(name) && !isOneOf(name, {"image", "texture"}))
        return {{Kind::Type, SemanticToken::builtIn}};
    return std::nullopt;
}

bool isWithin(std::span<const Span> sorted, std::uint32_t offset) {
    const auto found = std::ranges::upper_bound(sorted, offset, {}, &Span::end);
    return found != sorted.end() && found->contains(offset);
}

/// Finds the meanings of the tokens that are written in a range of one view.
class Classifier {
public:
    Classifier(const FileView& view, Span range, const SemanticTokenOptions& options)
        : unit_(*view.unit), file_(*view.file), range_(range), options_(options), written_(file_.tokensIn(range)),
          words_(written_.size()) {}

    void addTo(std::vector<SemanticToken>& tokens) {
        const std::vector<Span> inactive = inactiveTextOf({&unit_, &file_});
        for (const Span comment : options_.includesSyntax ? commentsIn(file_, range_) : std::vector<Span>()) {
            if (!isWithin(inactive, comment.begin))
                tokens.push_back({Kind::Comment, 0, comment});
        }
        if (written_.empty())
            return;
        bindWords();
        for (const Macro* macro : unit_.stream.macros)
            macros_[Name::of(macro->name)] = macro;

        std::span<const Token> directive = directiveAround(file_, written_.front());
        for (std::size_t index = 0; index < written_.size(); ++index) {
            const Token& token = written_[index];
            if (token.startsLine)
                directive = startsDirective(token) ? file_.directiveAt(indexOf(token)) : std::span<const Token>();
            const Word& word = words_[index];
            Meaning meaning =
                word.meaning || !isWord(token.kind) ? word.meaning : guess(token, directive, word.readAs != noToken);
            // An invalid token may be one byte of a character.
            if (!meaning && options_.includesSyntax && token.kind != TokenKind::Invalid)
                meaning = syntaxOf(token, directive);
            if (meaning && !isWithin(inactive, token.offset) && isAsWritten(file_, file_.spanOf(token)))
                tokens.push_back({meaning->type, meaning->modifiers, file_.spanOf(token)});
        }
    }

private:
    struct Word {
        /// The first token of the stream that it spells. A macro's body may spell many, all over the file.
        TokenIndex readAs = noToken;
        Meaning meaning;
    };

    std::uint32_t indexOf(const Token& written) const {
        return static_cast<std::uint32_t>(&written - file_.tokens().data());
    }

    /// Null unless a token of the stream is a word that is spelled in the range.
    Word* wordOf(TokenIndex index) {
        const Token& token = unit_.stream[index];
        if (!range_.contains(token.offset) || !isWord(token.kind) || unit_.stream.originOf(index).file != &file_)
            return nullptr;
        const auto found = std::ranges::lower_bound(written_, token.offset, {}, &Token::offset);
        return &words_[static_cast<std::size_t>(found - written_.begin())];
    }

    void bindWords() {
        std::vector<const Function*> functions;
        for (TokenIndex index = 0; index < unit_.stream.tokens.size(); ++index) {
            Word* word = wordOf(index);
            if (!word || word->readAs != noToken)
                continue;
            word->readAs = index;
            if (!functions.empty() && functions.back()->declaration->body.contains(index))
                continue;
            if (const Function* function = unit_.functionAround(index))
                functions.push_back(function);
        }
        readMentions(unit_.globals);
        for (const Function* function : functions) {
            if (options_.checkpoint)
                options_.checkpoint();
            readMentions(unit_.bodyOf(*function).bindings);
        }
    }

    void readMentions(const Bindings& bindings) {
        for (const Mention& mention : bindings.mentions) {
            if (Word* word = wordOf(mention.token); word && word->readAs == mention.token) {
                word->meaning = meaningOf(unit_.stream, *mention.symbol);
                word->meaning->modifiers |= mention.expr ? 0 : SemanticToken::declaration;
            }
        }
    }

    /// For a word that names no symbol of the unit, or is in code that is half typed or never expanded.
    Meaning guess(const Token& word, std::span<const Token> directive, bool isRead) const {
        if (&word == directive.data())
            return std::nullopt;
        if (isDefine(directive) && &word == &directive[1])
            return {{Kind::Macro, SemanticToken::declaration}};
        if (isDefine(directive) && isMacroParameter(directive, word))
            return {{Kind::Parameter}};
        if (!directive.empty() && !isDefine(directive)) {
            const bool namesMacros =
                conditionalPartOf(directive) != ConditionalPart::None || directive[0].text() == "undef";
            return namesMacros && word.text() != "defined" ? Meaning(SemanticToken{Kind::Macro}) : std::nullopt;
        }
        if (!isRead && macros_.find(word.name()))
            return {{Kind::Macro}};
        if (!isRead && (word.text().starts_with("GL_") || word.text().starts_with("__") || word.text() == "VULKAN"))
            return {{Kind::Macro, SemanticToken::builtIn}};
        return word.kind == TokenKind::Identifier ? guessName(word) : std::nullopt;
    }

    Meaning guessName(const Token& name) const {
        const std::span<const Token> tokens = file_.tokens();
        const std::uint32_t index = indexOf(name);
        const bool isCalled = index + 1 < tokens.size() && tokens[index + 1].kind == TokenKind::LeftParen;
        if (index > 0 && tokens[index - 1].kind == TokenKind::Dot) {
            const bool isBuiltIn = isCalled || name.text().starts_with("gl_");
            return {{isCalled ? Kind::Function : Kind::Property, isBuiltIn ? SemanticToken::builtIn : 0}};
        }
        if (findNumericType(name.name()))
            return {{Kind::Type, SemanticToken::builtIn}};
        if (const Symbol* global = unit_.globals.globals.find(name.name()).symbol)
            return isLayoutQualifierPlace(tokens, index) ? std::nullopt : Meaning(meaningOf(unit_.stream, *global));
        return meaningOfBuiltIn(name.text(), isCalled);
    }

    SemanticToken syntaxOf(const Token& token, std::span<const Token> directive) const {
        if (token.kind == TokenKind::Numeral)
            return {Kind::Number};
        const bool isPath = !directive.empty() && directive[0].text() == "include" && &token > directive.data();
        if (token.kind == TokenKind::String || isPath)
            return {Kind::String};
        if (!isWord(token.kind))
            return {startsDirective(token) ? Kind::Keyword : Kind::Operator};
        const bool isInDirective = !directive.empty() && (!isDefine(directive) || &token == directive.data());
        const bool isKeyword = token.kind != TokenKind::Identifier || isInDirective ||
                               isLayoutQualifierPlace(file_.tokens(), indexOf(token));
        return {isKeyword ? Kind::Keyword : Kind::Variable};
    }

    const Unit& unit_;
    const SourceFile& file_;
    Span range_;
    const SemanticTokenOptions& options_;
    std::span<const Token> written_;
    /// One for each of `written_`.
    std::vector<Word> words_;
    NameMap<const Macro*> macros_;
};

/// Adds a token for each line of `whole` that has any text.
void addByLine(const SourceFile& file, const SemanticToken& whole, std::vector<SemanticToken>& tokens) {
    const std::string_view text = std::string_view(file.text()).substr(0, whole.span.end);
    const auto isLineEnd = [](char character) { return character == '\n' || character == '\r'; };
    for (std::size_t begin = whole.span.begin; (begin = text.find_first_not_of(" \t\r\n", begin)) < text.size();) {
        const auto end = static_cast<std::size_t>(std::ranges::find_if(text.substr(begin), isLineEnd) - text.begin());
        tokens.push_back(
            {whole.type, whole.modifiers, {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)}});
        begin = end;
    }
}

} // namespace

std::vector<SemanticToken> semanticTokensIn(std::span<const FileView> views, Span range,
                                            const SemanticTokenOptions& options) {
    if (views.empty() || range.end <= range.begin)
        return {};
    const SourceFile& file = *views.front().file;
    const LineIndex& lines = file.lines();
    range = {lines.span(lines.lineOf(range.begin)).begin, lines.span(lines.lineOf(range.end - 1)).end};

    std::vector<SemanticToken> found;
    for (const Span inactive : options.marksInactiveText ? inactiveTextOf(views) : std::vector<Span>())
        found.push_back({Kind::Comment, SemanticToken::inactive, inactive});
    for (const FileView& view : views)
        Classifier(view, range, options).addTo(found);
    std::ranges::stable_sort(found, {}, [](const SemanticToken& token) { return token.span.begin; });

    std::vector<SemanticToken> tokens;
    std::uint32_t covered = range.begin;
    for (SemanticToken& token : found) {
        token.span = {std::max(token.span.begin, covered), std::min(token.span.end, range.end)};
        if (token.span.begin < token.span.end) {
            addByLine(file, token, tokens);
            covered = token.span.end;
        }
    }
    return tokens;
}

} // namespace glslayout

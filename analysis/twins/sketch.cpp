#include "analysis/twins/sketch.hpp"

#include "analysis/source/line_index.hpp"
#include "analysis/support/limits.hpp"
#include "analysis/support/text.hpp"
#include "analysis/twins/names.hpp"
#include "analysis/twins/rust_syntax.hpp"

#include <utility>

namespace glslayout {
namespace {

using Kind = HostToken::Kind;

/// Whether the parentheses behind this word belong to a type or an attribute rather than a function.
bool takesTypeArguments(const HostToken& word) {
    return isOneOf(word.text, {"alignas", "_Alignas", "__attribute__", "__declspec", "decltype", "layout"}) ||
           (word.isWord() && isMacroName(word.text));
}

bool isRecordKeyword(const HostToken& token) {
    return isOneOf(token.text, {"struct", "class", "union"});
}

/// Reads the fields between the braces of a C, C++ or GLSL struct.
class FieldReader {
public:
    FieldReader(const HostTokens& tokens, StructSketch& sketch) : tokens_(tokens), sketch_(sketch) {}

    void readBody(std::size_t open, std::uint32_t depth = 0) {
        const std::size_t end = tokens_[open].closer;
        for (std::size_t next = open + 1; next < end && depth < limits::nesting;) {
            if (tokens_[next].kind == Kind::Directive)
                ++next;
            else if (isOneOf(tokens_[next].text, {"public", "protected", "private"}))
                next += 2;
            else
                next = readStatement(next, end, depth);
        }
    }

private:
    struct Statement {
        std::vector<FieldSketch> fields;
        std::string_view type;
        int angles = 0;
        bool isFunction = false;
        bool isNoField = false;
        bool isInInitializer = false;
        bool isAtTypeBody = false;
    };

    /// Gives the index behind the statement.
    std::size_t readStatement(std::size_t start, std::size_t end, std::uint32_t depth) {
        Statement statement;
        std::size_t at = start;
        for (; at < end && tokens_[at] != ";"; at = tokens_.after(at)) {
            if (tokens_[at] != "{") {
                sketch_.isPolymorphic |= tokens_[at] == "virtual" || tokens_[at] == "override";
                note(at, start, statement);
                continue;
            }
            const HostToken& behind = tokens_[tokens_.after(at)];
            if (statement.isFunction && behind != "," && behind != "{")
                return tokens_.after(at);
            if (behind == ";" && isRecordKeyword(tokens_[at - 1]))
                readBody(at, depth + 1);
            if (std::exchange(statement.isAtTypeBody, false)) {
                statement.fields.clear();
                statement.type = behind.text;
            }
        }
        for (FieldSketch& field : statement.fields) {
            field.declaration = {tokens_[start].offset, tokens_[at].span().end};
            if (!statement.isNoField && !statement.isFunction)
                sketch_.fields.push_back(std::move(field));
        }
        return at + 1;
    }

    void note(std::size_t at, std::size_t start, Statement& statement) const {
        const HostToken& token = tokens_[at];
        if (statement.isInInitializer) {
            statement.isInInitializer = token != ",";
        } else if (token == "=" || (token == ":" && !statement.isAtTypeBody)) {
            statement.isInInitializer = !statement.isFunction;
        } else if (token == "<" || token == ">") {
            statement.angles += token == "<" ? 1 : -1;
        } else if (token == "operator" ||
                   (token == "(" && statement.angles == 0 && !takesTypeArguments(tokens_[at - 1]))) {
            statement.isFunction = true;
        } else if (isOneOf(token.text, {"static", "typedef", "using", "friend", "template", "static_assert"})) {
            statement.isNoField = true;
        } else if (isRecordKeyword(token) || token == "enum") {
            statement.isAtTypeBody = true;
        } else if (token.isWord() && statement.angles == 0) {
            const HostToken& next = tokens_[at + 1];
            const bool isName = at > start && isOneOf(next.text, {";", ",", "=", "{", "[", ":", "__attribute__"}) &&
                                !isRecordKeyword(tokens_[at - 1]) && tokens_[at - 1] != "enum";
            if (isName)
                statement.fields.push_back(
                    {std::string(token.text), std::string(next == "[" ? "" : statement.type), token.span()});
            else
                statement.type = token.text;
        }
    }

    const HostTokens& tokens_;
    StructSketch& sketch_;
};

class Sketcher {
public:
    Sketcher(const HostTokens& tokens, Dialect dialect) : tokens_(tokens), dialect_(dialect) {}

    FileSketch run() {
        for (std::size_t at = 0; at < tokens_.size(); ++at) {
            while (!scopes_.empty() && scopes_.back().end < at)
                scopes_.pop_back();
            const HostToken& token = tokens_[at];
            if (token.kind == Kind::Directive)
                noteDirective(Directive(token));
            else if (token.kind == Kind::String)
                noteString(at);
            else if (token == "{")
                enter(at);
            else if (token.isWord())
                noteWord(at);
        }
        for (StructSketch& each : sketch_.structs) {
            for (FieldSketch& field : each.fields)
                field.key = memberKey(field.name);
        }
        return std::move(sketch_);
    }

private:
    struct Scope {
        std::size_t end = 0;
        std::string name;
        Span function;
    };

    Span spanOfGroup(std::size_t open) const {
        return {tokens_[open].offset, tokens_[tokens_[open].closer].span().end};
    }
    Scope innermost() const { return scopes_.empty() ? Scope() : scopes_.back(); }

    /// A brace that no struct, namespace or the like has announced opens a function.
    void enter(std::size_t open) {
        if (scopes_.size() == limits::nesting || (!scopes_.empty() && scopes_.back().function.size() > 0))
            return;
        Scope scope = innermost();
        scope.end = tokens_[open].closer;
        if (open == announcedBrace_)
            scope.name += announcedName_.empty() ? "" : announcedName_ + "::";
        else if (tokens_[open - 2] != "extern")
            scope.function = spanOfGroup(open);
        scopes_.push_back(std::move(scope));
    }

    void announceScope(std::size_t keyword) {
        announcedName_.clear();
        std::size_t at = keyword + 1;
        for (; at < tokens_.size() && at < keyword + longestHead && tokens_[at] != "{" && tokens_[at] != ";"; ++at)
            announcedName_ += tokens_[at].text;
        announcedBrace_ = at;
    }

    void noteWord(std::size_t at) {
        const HostToken& word = tokens_[at];
        if (dialect_ == Dialect::Rust) {
            if (isRustItemKeyword(word.text) && tokens_[at + 1].isWord())
                sketch_.rustItems.emplace_back(tokens_[at + 1].text);
            if (word == "struct")
                readRustStruct(at);
            else if (word == "use" && (tokens_[at - 1] == "pub" || tokens_[at - 1] == ")"))
                noteReexports(at);
            else if (word == "mod" || word == "impl")
                announceScope(at);
        } else if (word == "namespace") {
            announceScope(at);
        } else if (isRecordKeyword(word) && tokens_[at - 1] != "enum") {
            readStruct(at);
        } else if ((word == "uniform" || word == "buffer") && tokens_[at + 1].isWord() && tokens_[at + 2] == "{") {
            readBlock(tokens_[at + 1], at + 2);
        } else if (tokens_[at + 1] == "(" && tokens_[tokens_.after(at + 1)] == "{" && isMacroName(word.text) &&
                   scopes_.empty()) {
            // Engines declare blocks as `STORAGE_BUFFER(Lights) { ... }`.
            readBlock(tokens_[tokens_[at + 1].closer - 1], tokens_.after(at + 1));
        }
    }

    void noteReexports(std::size_t use) {
        for (std::size_t at = use + 1; at < tokens_.size() && tokens_[at] != ";" && tokens_[at] != "use"; ++at) {
            if ((tokens_[at].isWord() || tokens_[at] == "*") && isOneOf(tokens_[at + 1].text, {",", "}", ";"}))
                sketch_.rustItems.emplace_back(tokens_[at].text);
        }
    }

    StructSketch& addStruct(const HostToken& name, std::size_t open) {
        const Scope around = innermost();
        return sketch_.structs.emplace_back(StructSketch{.name = std::string(name.text),
                                                         .scope = around.name,
                                                         .nameSpan = name.span(),
                                                         .body = spanOfGroup(open),
                                                         .function = around.function});
    }

    void readRustStruct(std::size_t keyword) {
        const std::size_t open = skipRustGenerics(tokens_, keyword + 2);
        if (tokens_[open] != "{")
            return;
        StructSketch& added = addStruct(tokens_[keyword + 1], open);
        for (const RustField& field : rustFields(tokens_, open)) {
            const HostToken& name = tokens_[field.name];
            const HostToken& last = tokens_[field.end - 1];
            std::size_t type = field.type;
            while (tokens_[type + 1] == "::")
                type += 2;
            added.fields.push_back({std::string(rustName(name)),
                                    std::string(tokens_[type].isWord() ? tokens_[type].text : ""),
                                    name.span(),
                                    {tokens_[field.start].offset, last.span().end}});
        }
    }

    void readBlock(const HostToken& name, std::size_t open) {
        StructSketch& block = addStruct(name, open);
        block.isBlock = true;
        FieldReader(tokens_, block).readBody(open);
    }

    void readStruct(std::size_t keyword) {
        const HostToken* name = nullptr;
        std::vector<std::string> bases;
        bool isInBases = false;
        std::size_t open = keyword + 1;
        for (; tokens_[open] != "{"; open = tokens_.after(open)) {
            const HostToken& token = tokens_[open];
            const HostToken& next = tokens_[open + 1];
            const bool fits = token.isWord() || isOneOf(token.text, {"::", ":", "["}) ||
                              (token == "(" && takesTypeArguments(tokens_[open - 1])) || (isInBases && token != ";");
            if (!fits || open >= tokens_.size() || open > keyword + longestHead)
                return;
            isInBases |= token == ":";
            if (token.isWord() && isInBases && (next == "," || next == "{"))
                bases.emplace_back(token.text);
            else if (token.isWord() && !isInBases && token != "final" && next != "(")
                name = &token;
        }
        const HostToken* alias = declaratorBehind(open);
        announcedBrace_ = open;
        announcedName_ = name ? name->text : "";
        if (!name && !alias)
            return;
        StructSketch& added = addStruct(name ? *name : *alias, open);
        added.alias = alias ? alias->text : "";
        added.bases = std::move(bases);
        FieldReader(tokens_, added).readBody(open);
    }

    const HostToken* declaratorBehind(std::size_t open) const {
        std::size_t at = tokens_.after(open);
        while (tokens_[at + 1] == "(" && takesTypeArguments(tokens_[at]))
            at = tokens_.after(at + 1);
        return tokens_[at].isWord() ? &tokens_[at] : nullptr;
    }

    void noteDirective(const Directive& directive) {
        if (const std::string_view name = directive.includedName(); !name.empty())
            sketch_.includes.emplace_back(name);
        sketch_.hasVersion |= directive.keyword == "version";
        sketch_.testsForCpp |= directive.rest.find("__cplusplus") != std::string_view::npos;
    }

    static std::string_view contentOf(const HostToken& string) {
        const std::string_view rest = string.text.substr(string.text.find('"') + 1);
        return rest.substr(0, rest.find('"'));
    }

    void noteString(std::size_t at) {
        std::string_view name = contentOf(tokens_[at]);
        if (name.ends_with(".spv"))
            name.remove_suffix(4);
        else if (name.find('.') == std::string_view::npos)
            return;
        if (name.empty() || !isWordCharacter(name.back()) || name.find_first_of(" \n%") != std::string_view::npos)
            return;
        std::string path(name);
        for (std::size_t before = at - 1; before < at && at - before < longestHead; --before) {
            const HostToken& token = tokens_[before];
            const std::string_view gap(token.text.end(), tokens_[before + 1].text.begin());
            if (gap.find('\n') != std::string_view::npos)
                break;
            if (token.kind == Kind::String && contentOf(token).find('.') == std::string_view::npos)
                path.insert(0, std::string(contentOf(token)) + '/');
        }
        std::ranges::replace(path, '\\', '/');
        sketch_.mentions.push_back({std::move(path), tokens_[at].offset});
    }

    /// Tokens that are searched for the `{` of a declaration.
    static constexpr std::size_t longestHead = 64;

    const HostTokens& tokens_;
    Dialect dialect_;
    FileSketch sketch_;
    std::vector<Scope> scopes_;
    std::size_t announcedBrace_ = 0;
    std::string announcedName_;
};

} // namespace

FileSketch sketchFile(std::string_view text, Dialect dialect) {
    const HostTokens tokens(text, dialect);
    FileSketch sketch = Sketcher(tokens, dialect).run();
    if (!sketch.structs.empty()) {
        const LineIndex lines(text);
        for (StructSketch& each : sketch.structs)
            each.line = lines.lineOf(each.nameSpan.begin);
    }
    return sketch;
}

} // namespace glslayout

#include "analysis/clang/doubts.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"
#include "analysis/twins/names.hpp"

namespace glslayout::clang {
namespace {

bool hasFields(CXCursor cursor) {
    return isRecord(cursor) || cursor.kind == CXCursor_ClassTemplate ||
           cursor.kind == CXCursor_ClassTemplatePartialSpecialization;
}

/// Whether a declaration within a struct takes no room in it. An unknown macro that declares fields looks like a
/// method.
bool takesNoRoom(CXCursor member) {
    switch (member.kind) {
    case CXCursor_CXXMethod: return !clang_isInvalidDeclaration(member) || !isMacroName(nameOf(member));
    case CXCursor_Constructor:
    case CXCursor_Destructor:
    case CXCursor_ConversionFunction:
    case CXCursor_FunctionTemplate:
    case CXCursor_VarDecl:
    case CXCursor_FriendDecl:
    case CXCursor_StaticAssert:
    case CXCursor_TypedefDecl:
    case CXCursor_TypeAliasDecl: return true;
    default: return false;
    }
}

bool suggestsPacking(std::string_view name) {
    return containsIgnoringCase(name, "pack") || containsIgnoringCase(name, "align");
}

/// Such as `pshpack1.h`, `pack_push.h` or `begin_code.h`, but not `packing.hpp`.
bool maySetPacking(std::string_view include) {
    std::string name(include.substr(include.rfind('/') + 1));
    std::ranges::replace(name, '.', '_');
    return std::ranges::any_of(wordsOf(name), [](std::string_view word) {
        word = word.substr(0, word.find_last_not_of("0123456789") + 1);
        return isOneOf(word, {"pack", "packed", "pshpack", "pushpack", "packon", "push", "begin"});
    });
}

std::string chosenBy(std::string_view macro) {
    return macro.empty() ? "" : format("it depends on whether the build defines `{}`", macro);
}

} // namespace

/// The text of a declaration that bears on its layout.
struct Doubts::Text {
    Text(CXCursor declaration, const ParsedFile& file) : tokens(file.tokens) {
        const Span extent = spanOf(declaration);
        first = tokens.indexAt(extent.begin);
        last = tokens.indexAt(extent.end);
        const std::size_t behind = last;
        // Attributes may stand on either side.
        while (first > 0 && !isOneOf(tokens[first - 1].text, {";", "{", "}", ":"}) &&
               tokens[first - 1].kind != HostToken::Kind::Directive)
            --first;
        while (last < tokens.size() && !isOneOf(tokens[last].text, {";", "}", "=", "{"}))
            ++last;
        if (!hasFields(declaration))
            return;
        if (tokens[behind].isWord() && isMacroName(tokens[behind].text) && suggestsPacking(tokens[behind].text))
            trailingAttribute = tokens[behind].text;
        for (const CXCursor member : childrenOf(declaration)) {
            if (takesNoRoom(member))
                ignoreMember(member);
            else if (member.kind == CXCursor_FieldDecl)
                ignoreInitializer(member);
        }
    }

    Span span() const { return {tokens[first].offset, tokens[last].span().end}; }
    bool counts(std::uint32_t offset) const {
        return span().contains(offset) &&
               std::ranges::none_of(ignored, [&](Span each) { return each.contains(offset); });
    }

    /// Clang's extent stops short of a body that it skipped, and of an initializer that has an error.
    void ignoreMember(CXCursor member) {
        const Span extent = spanOf(member);
        std::size_t end = tokens.indexAt(extent.end) - 1;
        while (end < last && tokens[end] != ";" && (tokens[end] != "}" || isOneOf(tokens[end + 1].text, {",", "{"})))
            end = std::max<std::size_t>(end + 1, tokens[end].closer);
        ignored.push_back({extent.begin, tokens[end].span().end});
    }

    void ignoreInitializer(CXCursor field) {
        std::size_t start = tokens.indexAt(Point(field).offset) + 1;
        while (tokens[start] == "[")
            start = tokens.after(start);
        if (tokens[start] != "=" && tokens[start] != "{")
            return;
        std::size_t end = start;
        while (end < last && tokens[end] != ";" && tokens[end] != ",")
            end = tokens.after(end);
        ignored.push_back({tokens[start].offset, tokens[end].offset});
    }

    const HostTokens& tokens;
    std::size_t first;
    std::size_t last;
    std::vector<Span> ignored;
    /// A word such as `PACKED` behind a struct.
    std::string_view trailingAttribute;
};

std::string Doubts::about(CXCursor declaration) {
    if (declaration.kind == CXCursor_EnumConstantDecl)
        declaration = clang_getCursorSemanticParent(declaration);
    if (const CXCursor definition = clang_getCursorDefinition(declaration); !clang_Cursor_isNull(definition))
        declaration = definition;
    if (!clang_isDeclaration(declaration.kind) || !seen_.insert(declaration).second)
        return {};
    std::string doubt;
    if (const CXCursor pattern = clang_getSpecializedCursorTemplate(declaration); !clang_Cursor_isNull(pattern)) {
        doubt = about(pattern);
        // An instance has no text of its own. An explicit specialization has.
        if (doubt.empty() && !childrenOf(declaration).empty())
            doubt = aboutDefinition(declaration);
    } else {
        doubt = aboutDefinition(declaration);
    }
    if (doubt.empty() && clang_isInvalidDeclaration(declaration))
        return format("`{}` does not compile", nameOf(declaration));
    return doubt;
}

std::string Doubts::aboutDefinition(CXCursor declaration) {
    const ParsedFile* file = parsed_.find(Point(declaration).file);
    if (!file)
        return {};
    const Text text(declaration, *file);
    const std::string doubt = aboutText(declaration, text);
    return doubt.empty() ? aboutReferences(declaration, text) : doubt;
}

std::string Doubts::aboutPacking() const {
    const auto include = std::ranges::find_if(parsed_.missingIncludes, maySetPacking);
    if (include != parsed_.missingIncludes.end())
        return format("`{}` was not found, and may set the packing", *include);
    return parsed_.hasStrayPop ? "a header that was not found sets the packing" : "";
}

std::string Doubts::aboutText(CXCursor declaration, const Text& text) {
    const Point point(declaration);
    for (const ParsedFile::Error& error : parsed_.files.at(point.file).errors) {
        if (text.counts(error.offset))
            return format("Clang reports \"{}\"", error.message);
    }
    if (!text.trailingAttribute.empty() && !parsed_.macros.contains(text.trailingAttribute))
        return format("the macro `{}` is not defined", text.trailingAttribute);
    std::string_view macro = choices_.behind(point.file, point.offset);
    if (macro.empty() && hasFields(declaration))
        macro = choiceOfPacking(point.file, point.offset);
    for (std::size_t index = text.first; index < text.last && macro.empty(); ++index) {
        const HostToken& token = text.tokens[index];
        if (token.isWord() && parsed_.macros.contains(token.text) && text.counts(token.offset))
            macro = choices_.ofMacro(token.text);
        else if (token.kind == HostToken::Kind::Directive && text.counts(token.offset))
            macro = choices_.within(point.file, token.span());
    }
    return chosenBy(macro);
}

std::string Doubts::aboutReferences(CXCursor parent, const Text& text) {
    std::string doubt;
    visitChildren(parent, [&](CXCursor child) {
        const bool isPointer = child.kind == CXCursor_FieldDecl && clang_getCursorType(child).kind == CXType_Pointer;
        if (isPointer || hasFields(child) || !text.counts(Point(child).offset))
            return CXChildVisit_Continue;
        const bool refers =
            child.kind == CXCursor_TypeRef || child.kind == CXCursor_TemplateRef || child.kind == CXCursor_DeclRefExpr;
        if (refers && !isQualifier(child, text))
            doubt = about(clang_getCursorReferenced(child));
        return doubt.empty() ? CXChildVisit_Recurse : CXChildVisit_Break;
    });
    return doubt;
}

/// Such as `Scene` in `Scene::maxLights`, whose own layout does not matter.
bool Doubts::isQualifier(CXCursor reference, const Text& text) {
    return isRecord(clang_getCursorReferenced(reference)) &&
           text.tokens[text.tokens.indexAt(Point(reference).offset) + 1] == "::";
}

std::string_view Doubts::choiceOfPacking(CXFile file, std::uint32_t offset) {
    for (const std::uint32_t pragma : parsed_.files.at(file).packPragmas) {
        if (const std::string_view macro = pragma < offset ? choices_.behind(file, pragma) : ""; !macro.empty())
            return macro;
    }
    return {};
}

} // namespace glslayout::clang

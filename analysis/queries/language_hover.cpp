// Hovers of GLSL's own names.

#include "analysis/preprocessor/predefined.hpp"
#include "analysis/queries/declaration_text.hpp"
#include "analysis/queries/name_hover.hpp"
#include "analysis/queries/signatures.hpp"
#include "analysis/queries/type_meanings.hpp"
#include "analysis/queries/typing.hpp"
#include "analysis/queries/written_text.hpp"
#include "analysis/support/text.hpp"
#include "analysis/support/wording.hpp"

namespace glslayout {
namespace {

using Result = std::optional<LanguageHover>;

constexpr std::size_t mostSignatures = 8;

Result wordHover(const Language& language, WordKind kind, std::string_view name) {
    const DescribedWord* word = findWord(kind, name);
    if (!word)
        return std::nullopt;
    std::string code = kind == WordKind::Layout      ? format("layout({})", name)
                       : kind == WordKind::Attribute ? format("[[{}]]", name)
                       : kind == WordKind::Directive ? format("#{}", name)
                                                     : std::string(name);
    return LanguageHover{
        .code = {std::move(code)}, .meaning = std::string(word->meaning), .support = language.supportOf(*word)};
}

/// `call` is the overload that is called, if that is known.
LanguageHover functionHover(const Language& language, const BuiltInFunction& function,
                            const std::optional<BuiltInCall>& call) {
    LanguageHover hover{.meaning = std::string(describeFunction(function.name).meaning),
                        .support = language.supportOf(function)};
    const std::vector<BuiltInCall> usable = usableOverloads(function, language);
    for (const BuiltInCall& shown : call ? std::span(&*call, 1) : std::span(usable)) {
        if (hover.code.size() < mostSignatures)
            hover.code.push_back(signatureOf(function, shown).label());
    }
    hover.otherOverloads = usable.size() - std::min(usable.size(), hover.code.size());
    return hover;
}

LanguageHover variableHover(const Unit& unit, const Language& language, const BuiltInVariable& variable) {
    const BuiltInDeclaration& best = *std::ranges::min_element(variable.declarations, {}, [&](const auto& declaration) {
        return language.supportOf(declaration.availability).state;
    });
    LanguageHover hover{.code = {format("{} {}", best.word, spell(best.type, variable.name))},
                        .meaning = std::string(describeVariable(variable.name).meaning),
                        .support = language.supportOf(variable)};
    if (!variable.members.empty()) {
        hover.code = {format("{} {}{{", best.word, best.type.name == "struct" ? "struct " : "")};
        for (const BuiltInDeclaration& member : variable.members) {
            if (language.supportOf(member.availability).isReady() && !member.word.ends_with("NV"))
                hover.code.push_back(format("    {};", spell(member.type, member.word)));
        }
        hover.code.push_back(format("}} {}{}", variable.name, best.type.brackets));
    }
    if (const Constant* size = unit.globals.workGroupSize;
        size && variable.name == "gl_WorkGroupSize" && unit.entryPoint())
        hover.value = spellValue(variable.type, size->components) +
                      (size->specialization == Specialization::None ? "" : " by default");
    return hover;
}

Result nameHover(const Unit& unit, const Language& language, const Token& word) {
    const std::string_view name = word.text();
    for (const WordKind kind : {WordKind::Statement, WordKind::Anywhere, WordKind::Declaration}) {
        if (Result hover = wordHover(language, kind, name))
            return hover;
    }
    if (const BuiltInVariable* variable = findBuiltInVariable(name))
        return variableHover(unit, language, *variable);
    if (std::optional<TypeMeaning> type = meaningOfType(language, name))
        return LanguageHover{.code = {std::string(name)}, .meaning = std::move(type->text), .support = type->support};
    return std::nullopt;
}

Result memberHover(const Cursor& cursor, const Expr& access) {
    const std::string_view name = cursor.unit().stream[access.token].text();
    const Type& object = *cursor.bindings()[access.left()].type;
    const Type& type = *cursor.bindings()[access].type;
    if (const BuiltInVariable* record = builtInRecordOf(cursor.unit().stream, access.left())) {
        const auto member = std::ranges::find(record->members, name, &BuiltInDeclaration::word);
        if (member != record->members.end())
            return LanguageHover{.code = {spell(member->type, name)},
                                 .meaning = std::string(describeVariable(name).meaning)};
    }
    if (name == "length")
        return LanguageHover{.code = {"int length()"}, .meaning = "How many elements, components or columns it has."};
    if (!object.scalar || !type.scalar)
        return std::nullopt;
    std::string positions;
    for (const char letter : name)
        appendItem(positions, ", ", std::to_string(std::string_view("xyzwrgbastpq").find(letter) % 4));
    return LanguageHover{.code = {spell(type, name)},
                         .meaning =
                             format("Component{} {} of the `{}`.", name.size() > 1 ? "s" : "", positions, object.name)};
}

std::optional<BuiltInCall> builtInCallAt(const Cursor& cursor, const BuiltInFunction& function) {
    const Expr* call = cursor.call();
    return call ? resolveBuiltInCall(function, argumentTypesOf(*call, cursor.bindings())) : std::nullopt;
}

/// Whether the arguments say all about the overload, and not only what it returns.
bool hasKnownArguments(const Cursor& cursor) {
    return std::ranges::none_of(argumentTypesOf(*cursor.call(), cursor.bindings()),
                                [](const Type* type) { return type->is(TypeKind::Unknown); });
}

/// For an extension that has no description, some of the names that it brings.
std::string namesFrom(std::string_view extension) {
    constexpr std::size_t mostNames = 6;
    std::vector<std::string_view> names;
    const auto consider = [&](std::string_view name, const Availability& availability) {
        for (const Provision& provision : availability) {
            forEachPart(provision.extensions, ' ', [&](std::string_view listed) {
                if (listed == extension && (names.empty() || names.back() != name))
                    names.push_back(name);
            });
        }
    };
    for (const std::string_view name : builtInVariableNames())
        consider(name, findBuiltInVariable(name)->declarations.front().availability);
    for (const std::string_view name : builtInFunctionNames())
        consider(name, findBuiltInFunction(name)->overloads.front().availability);
    std::string list;
    for (const std::string_view name : std::span(names).first(std::min(names.size(), mostNames)))
        appendItem(list, ", ", format("`{}`", name));
    if (names.size() > mostNames)
        append(list, " and {} more", names.size() - mostNames);
    return list;
}

LanguageHover extensionHover(std::string_view name) {
    LanguageHover hover{.code = {format("#extension {}", name)},
                        .meaning = std::string(describeExtension(name).meaning)};
    if (name == "all")
        hover.meaning = "Every extension. It can only be given `warn` or `disable`.";
    else if (std::ranges::count(extensionNames(), name) == 0)
        hover.meaning = "glslang does not know this extension. A driver may.";
    else if (const std::string names = hover.meaning.empty() ? namesFrom(name) : ""; !names.empty())
        hover.meaning = format("Adds {}.", names);
    return hover;
}

Result predefinedHover(const Unit& unit, const Language& language, std::string_view name) {
    const std::optional<int> value = predefinedValue(name, unit.target());
    Result hover = wordHover(language, WordKind::Preprocessor, name);
    if (!hover && value)
        hover = {.code = {std::string(name)},
                 .meaning = "The compiler defines it where it has this extension or stage."};
    if (hover && value)
        hover->value = std::to_string(*value);
    return hover;
}

} // namespace

bool callsBuiltIn(const Cursor& cursor) {
    const Symbol& symbol = *cursor.mention()->symbol;
    const BuiltInFunction* function = symbol.asFunction() && cursor.call() ? findBuiltInFunction(symbol.name) : nullptr;
    if (!function || !Language(cursor.unit()).supportOf(*function).isReady())
        return false;
    const std::optional<BuiltInCall> call = builtInCallAt(cursor, *function);
    const std::optional<int> ownCost =
        signatureOf(cursor.unit(), *symbol.asFunction(), argumentTypesOf(*cursor.call(), cursor.bindings())).cost;
    return call && (!cursor.bindings()[*cursor.call()].symbol || !ownCost || call->cost < *ownCost);
}

std::optional<LanguageHover> languageHoverAt(const Cursor& cursor) {
    const Unit& unit = cursor.unit();
    const TokenIndex token = cursor.token();
    if (token > 0 && unit.stream[token - 1].kind == TokenKind::Dot) {
        const auto access = std::ranges::find_if(cursor.tree().expressions, [&](const Expr* expr) {
            return expr->kind == ExprKind::Member && expr->token == token;
        });
        return access == cursor.tree().expressions.end() ? std::nullopt : memberHover(cursor, **access);
    }
    if (const BuiltInFunction* function = cursor.call() ? findBuiltInFunction(unit.stream[token].text()) : nullptr)
        return functionHover(Language(unit), *function,
                             hasKnownArguments(cursor) ? builtInCallAt(cursor, *function) : std::nullopt);
    return languageHoverAt(unit, unit.stream.tokens, token);
}

std::optional<LanguageHover> languageHoverAt(const Unit& unit, std::span<const Token> tokens, std::size_t index) {
    const Token& word = tokens[index];
    if (!isWord(word.kind))
        return std::nullopt;
    const Language language(unit);
    if (isLayoutQualifierPlace(tokens, index))
        return wordHover(language, WordKind::Layout, word.text());
    if (isAttributePlace(tokens, index))
        return wordHover(language, WordKind::Attribute, word.text());
    // `texture2D` is a type in Vulkan and a function in old OpenGL, and many a variable is called `distance`.
    const bool isCalled = index + 1 < tokens.size() && tokens[index + 1].kind == TokenKind::LeftParen;
    const bool mayBeAlias = index + 1 == tokens.size() || tokens[index + 1].startsLine;
    if (Result hover = isCalled && findBuiltInFunction(word.text()) ? std::nullopt : nameHover(unit, language, word))
        return hover;
    const BuiltInFunction* function = isCalled || mayBeAlias ? findBuiltInFunction(word.text()) : nullptr;
    return function ? Result(functionHover(language, *function, std::nullopt)) : std::nullopt;
}

std::optional<LanguageHover> directiveHoverAt(const Unit& unit, const SourceFile& file, const Token& word) {
    const std::span<const Token> directive = directiveAround(file, word);
    const std::string_view name = word.text();
    const bool mayBePredefined = name.starts_with("GL_") || name.starts_with("__") || name == "VULKAN";
    if (directive.empty() && !mayBePredefined)
        return std::nullopt;
    const Language language(unit);
    const std::string_view kind = directive.empty() ? "" : directive[0].text();
    if (&word == directive.data())
        return wordHover(language, WordKind::Directive, name);
    if (kind == "extension")
        return &word == &directive[1] ? extensionHover(name) : wordHover(language, WordKind::Behaviour, name);
    if (kind == "version")
        return wordHover(language, WordKind::Profile, name);
    if (kind == "pragma")
        return wordHover(language, WordKind::Pragma, name);
    return predefinedHover(unit, language, name);
}

} // namespace glslayout

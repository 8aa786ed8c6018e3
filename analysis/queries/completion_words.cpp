#include "analysis/queries/completion_words.hpp"

#include "analysis/queries/signatures.hpp"
#include "analysis/queries/type_meanings.hpp"

namespace glslayout {
namespace {

/// Leaves out what the shader cannot have at all.
void offer(CompletionList& list, const Support& support, Completion completion) {
    if (support.state == Support::State::NeedsExtension)
        completion.extension = support.extension;
    if (support.state != Support::State::Unavailable)
        list.add(std::move(completion));
}

void addVariable(CompletionList& list, const Language& language, const BuiltInVariable& variable) {
    offer(list, language.supportOf(variable),
          {std::string(variable.name), NameKind::Variable,
           variable.members.empty() ? spell(variable.declarations.front().type) : "",
           std::string(describeVariable(variable.name).meaning)});
}

void addFunction(CompletionList& list, const Language& language, const BuiltInFunction& function) {
    const Support support = language.supportOf(function);
    if (support.state == Support::State::Unavailable)
        return;
    Signature commonest = signatureOf(function, usableOverloads(function, language).front());
    offer(list, support,
          {std::string(function.name), NameKind::Function, commonest.label(), std::move(commonest.documentation)});
}

} // namespace

void addWords(CompletionList& list, const Language& language, WordKind kind) {
    for (const DescribedWord& word : wordsOfKind(kind)) {
        if (list.wants(word.name))
            offer(list, language.supportOf(word),
                  {std::string(word.name), NameKind::Keyword, word.takesValue ? "= value" : "",
                   std::string(word.meaning)});
    }
}

void addTypes(CompletionList& list, const Language& language) {
    for (const std::string& name : builtInTypeNames()) {
        if (std::optional<TypeMeaning> meaning = list.wants(name) ? meaningOfType(language, name) : std::nullopt)
            offer(list, meaning->support, {name, NameKind::Type, "", std::move(meaning->text)});
    }
}

void addBuiltIns(CompletionList& list, const Language& language) {
    for (const std::string_view name : builtInFunctionNames()) {
        if (list.wants(name))
            addFunction(list, language, *findBuiltInFunction(name));
    }
    for (const std::string_view name : builtInVariableNames()) {
        if (list.wants(name))
            addVariable(list, language, *findBuiltInVariable(name));
    }
}

void addBuiltInMembers(CompletionList& list, const Language& language, const BuiltInVariable& record) {
    for (const BuiltInDeclaration& member : record.members) {
        offer(list, language.supportOf(member.availability),
              {std::string(member.word), NameKind::Member, spell(member.type),
               std::string(describeVariable(member.word).meaning)});
    }
}

void addSwizzles(CompletionList& list, const Type& vector) {
    constexpr std::size_t longestSwizzle = 4;
    const auto add = [&](std::string_view letters) {
        list.add(letters, NameKind::Member,
                 vectorType(*vector.scalar, static_cast<std::uint32_t>(letters.size())).name);
    };
    const std::string_view typed = list.typed();
    for (const std::string_view names : {"xyzw", "rgba", "stpq"}) {
        const std::string_view letters = names.substr(0, vector.length);
        if (typed.size() > longestSwizzle || typed.find_first_not_of(letters) != std::string_view::npos)
            continue;
        if (!typed.empty())
            add(typed);
        for (const char letter : typed.size() < longestSwizzle ? letters : "")
            add(std::string(typed) + letter);
        for (std::size_t length = 2; length <= letters.size(); ++length)
            add(letters.substr(0, length));
    }
}

} // namespace glslayout

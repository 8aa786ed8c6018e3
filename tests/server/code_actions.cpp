#include "tests/server/code_actions.hpp"

#include "analysis/refactor/edit.hpp"
#include "analysis/support/format.hpp"

namespace glslayout::test {
namespace {

std::string edited(const std::string& text, const Json& changes) {
    const SourceFile file("", text);
    std::vector<Edit> edits;
    for (const Json& change : changes.elements())
        edits.push_back({{&file, ClientFiles().spanOf(file, change["range"].as<lsp::Range>())},
                         change["newText"].as<std::string>()});
    return applyEdits(file, edits);
}

} // namespace

std::vector<Action> actionsAt(Editor& editor, const Files& files, const std::string& name, const std::string& marked) {
    const std::string position = Json::parse(format("{{{}}}", editor.at(name, marked)))["position"].dump();
    const std::string params =
        format(R"({{{0}, "range": {{"start": {1}, "end": {1}}}, "context": {{}}}})", editor.document(name), position);
    std::vector<Action> actions;
    for (const Json& offered : editor.call("textDocument/codeAction", params)["result"].elements()) {
        Action& action = actions.emplace_back(
            Action{offered["title"].as<std::string>(),
                   offered["disabled"]["reason"].as<std::optional<std::string>>().value_or(""), files});
        for (auto& [file, text] : action.files) {
            if (const Json changes = offered["edit"]["changes"][editor.uri(file)]; changes.hasValue())
                text = edited(text, changes);
        }
    }
    return actions;
}

} // namespace glslayout::test

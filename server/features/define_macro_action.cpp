// The quick fixes of `undefined-macro`. They are the only ones that edit no shader.

#include "analysis/queries/written_text.hpp"
#include "analysis/refactor/edit.hpp"
#include "analysis/rules/undefined_macro.hpp"
#include "analysis/support/format.hpp"
#include "analysis/unit/build_switches.hpp"
#include "protocol/messages/window.hpp"
#include "server/features/code_actions.hpp"
#include "server/project/configuration_edit.hpp"
#include "server/project/paths.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// A header may have a branch for each of dozens of types, and no menu shows that many.
constexpr std::size_t mostSwitches = 8;

struct Definition {
    std::string title;
    std::string name;
    std::string value;
    /// The value is a guess, so it is shown to the user for editing.
    bool isGuess = false;
};

/// The macros whose `#if` has the shader's own files define `name`, each tried out.
std::vector<Definition> switchesDefining(CodeActionRequest& request, std::string_view name) {
    const TokenStream& stream = request.analysis.unit->stream;
    std::vector<Definition> found;
    std::set<std::string_view> tried;
    for (const SourcePtr& file : stream.files) {
        for (const std::uint32_t hash : file->directives()) {
            const std::span<const Token> words = file->directiveAt(hash);
            const bool definesName = isDefine(words) && words[1].text() == name && found.size() < mostSwitches;
            const std::optional<Location> test =
                definesName ? switchAround(stream, {file.get(), file->spanOf(words[1])}) : std::nullopt;
            if (!test || !tried.insert(test->file->text(test->span)).second)
                continue;
            ShaderId id = request.analysis.shader->id;
            const std::string& switchName = id.switches.emplace_back(test->file->text(test->span));
            const ShaderPtr switched = analyseShader(request.snapshot, id);
            const std::span<const Macro* const> macros =
                switched->unit ? switched->unit->stream.macros : std::span<const Macro* const>();
            if (const auto macro = std::ranges::find(macros, name, &Macro::name);
                macro != macros.end() && switchName != name) {
                const std::span<const Token> body = (*macro)->body;
                const SourceFile& home = *(*macro)->definition.file;
                const std::string_view meaning =
                    body.empty() ? "nothing" : home.text({body.front().offset, home.spanOf(body.back()).end});
                found.push_back({format("Define `{}` for {}, so that {} defines `{}` as {}", switchName,
                                        stream.root().name(), home.name(), name, meaning),
                                 switchName, "1"});
            }
        }
    }
    return found;
}

std::vector<Definition> definitionsFor(CodeActionRequest& request, std::string_view name) {
    std::vector<Definition> definitions = switchesDefining(request, name);
    if (definitions.empty()) {
        const bool isType = name.find("TYPE") != std::string_view::npos || name.front() >= 'a';
        definitions.push_back(
            {format("Define `{}` for {} in {}", name, request.analysis.unit->stream.root().name(), configurationName),
             std::string(name), isType ? "float" : "1", true});
    }
    return definitions;
}

/// The `glslayout.json` that governs the shader, or an empty one to create. Null if neither can be edited.
SourcePtr configurationToEdit(CodeActionRequest& request) {
    const Shader& shader = *request.analysis.shader;
    if (!shader.configuration.path.empty())
        return shader.configuration.fault ? nullptr : request.snapshot.read(shader.configuration.path).file;
    const std::string root = request.snapshot.rootOf(shader.id.path);
    return root.empty() || !request.client.createFiles
               ? nullptr
               : std::make_shared<const SourceFile>(joinPath(root, configurationName), "");
}

lsp::Command commandSelecting(const DefineEdit& change, const ClientFiles& files) {
    const auto& [location, text] = change.edit;
    const SourceFile edited(location.file->path(), applyEdits(*location.file, {change.edit}));
    const Span value{location.span.begin + change.value.begin, location.span.begin + change.value.end};
    const std::vector arguments{lsp::ShowDocumentParams{ClientLocations(files).locationOf({&edited, value})}};
    return {"Edit the value", selectCommand, toJson(arguments)};
}

void addActions(CodeActionRequest& request, const Finding& finding, std::string_view name) {
    const Shader& shader = *request.analysis.shader;
    const SourcePtr file = configurationToEdit(request);
    for (const Definition& definition : file ? definitionsFor(request, name) : std::vector<Definition>()) {
        const std::optional<DefineEdit> change =
            defineForShader(*file, *shader.configuration.good, shader.id.path, definition.name, definition.value);
        if (!change)
            continue;
        lsp::CodeAction& action = request.actions.emplace_back(lsp::CodeAction{
            definition.title, std::string(quickFixKind), {toDiagnostic(finding, request.converter, request.client)}});
        // Its own converter, since the file goes before the request does.
        ClientLocations(request.files).addEdit(action.edit, change->edit.location, change->edit.text);
        action.edit.documents.back().isNew = shader.configuration.path.empty();
        if (definition.isGuess && request.client.showDocument)
            action.command = commandSelecting(*change, request.files);
        else if (definition.isGuess)
            append(action.title, ", as {} for you to correct", definition.value);
    }
}

} // namespace

void addDefineMacroActions(CodeActionRequest& request) {
    for (const Finding& finding : request.compileFindings) {
        const std::optional<std::string_view> name = undefinedMacroOf(finding);
        if (!name)
            continue;
        Location shownAt = finding.location;
        for (const Include* include : IncludeGraph(request.analysis.unit->stream).includesLeadingTo(*shownAt.file))
            shownAt = include->location.file == request.analysis.file ? include->location : shownAt;
        if (shownAt.file == request.analysis.file && shownAt.span.touches(request.span))
            addActions(request, finding, *name);
    }
}

} // namespace glslayout

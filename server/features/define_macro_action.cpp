// The quick fix of `undefined-macro`. It is the only one that edits no shader.

#include "analysis/rules/undefined_macro.hpp"
#include "analysis/support/format.hpp"
#include "server/features/code_actions.hpp"
#include "server/project/paths.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// Adds a member at the start of the first object at or after `offset`.
std::optional<Edit> insertMember(const SourceFile& file, std::uint32_t offset, const std::string& member) {
    const std::span<const Token> rest(std::ranges::lower_bound(file.tokens(), offset, {}, &Token::offset),
                                      file.tokens().end());
    const auto open = std::ranges::find(rest, TokenKind::LeftBrace, &Token::kind);
    // Only a key and its colon may come first: `"defines": null` has no object.
    if (open == rest.end() || open - rest.begin() > 2)
        return std::nullopt;
    const Token& next = open[1];
    if (next.kind == TokenKind::RightBrace)
        return Edit{{&file, {open->offset + 1, open->offset + 1}}, member};
    const std::uint32_t previousLineEnd = file.lines().span(file.lines().lineOf(next.offset) - 1).end;
    const std::string_view gap = next.startsLine ? file.text({previousLineEnd, next.offset}) : " ";
    return Edit{{&file, {next.offset, next.offset}}, format("{},{}", member, gap)};
}

std::optional<Edit> addDefine(const SourceFile& file, const std::string& entry) {
    const std::string defines = format(R"("defines": {{{}}})", entry);
    if (file.tokens().empty())
        return Edit{{&file, {0, 0}}, format("{{\n  {}\n}}\n", defines)};
    const Span key = locateJsonKey(file, {"defines"});
    return file.text(key) == R"("defines")" ? insertMember(file, key.begin, entry) : insertMember(file, 0, defines);
}

} // namespace

void addDefineMacroActions(CodeActionRequest& request) {
    LanguageServer& server = request.server;
    const LoadedConfiguration& configuration = request.analysis.shader->configuration;
    Snapshot snapshot = server.documents.snapshot();
    for (const Finding& finding : server.diagnostics.compileFindingsOf(request.analysis)) {
        const std::optional<std::string_view> name = undefinedMacroOf(finding);
        Location shownAt = finding.location;
        for (const Include* include : IncludeGraph(request.analysis.unit->stream).includesLeadingTo(*shownAt.file))
            shownAt = include->location.file == request.analysis.file ? include->location : shownAt;
        if (!name || shownAt.file != request.analysis.file || !shownAt.span.touches(request.span) ||
            configuration.fault)
            continue;

        const std::string root = snapshot.rootOf(request.analysis.unit->stream.root().path());
        const bool isNew = configuration.path.empty();
        if (isNew && (root.empty() || !server.client.createFiles))
            continue;
        const SourcePtr file = isNew ? std::make_shared<const SourceFile>(joinPath(root, configurationName), "")
                                     : snapshot.read(configuration.path).file;
        const std::string_view value = name->find("TYPE") == std::string_view::npos ? "1" : "float";
        const std::optional<Edit> edit = file ? addDefine(*file, format(R"("{}": "{}")", *name, value)) : std::nullopt;
        if (!edit)
            continue;
        lsp::CodeAction& action = request.actions.emplace_back(
            lsp::CodeAction{format("Define `{}` as {} in {}", *name, value, configurationName),
                            std::string(quickFixKind),
                            {toDiagnostic(finding, request.converter, server.client)}});
        // Its own `ClientLocations`, since the file goes before the request does.
        ClientLocations(server.documents).addEdit(action.edit, edit->location, edit->text);
        action.edit.documents.back().isNew = isNew;
    }
}

} // namespace glslayout

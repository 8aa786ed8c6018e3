#include "server/features/code_actions.hpp"

#include "analysis/refactor/refactorings.hpp"
#include "analysis/rules/fix_all.hpp"
#include "server/features/features.hpp"

#include <algorithm>

namespace glslayout {
namespace {

constexpr std::string_view rewriteKind = "refactor.rewrite";
constexpr std::string_view fixAllKind = "source.fixAll.glslayout";
/// A selection of the whole file could hold hundreds, and no menu shows that many.
constexpr std::size_t mostFindings = 32;

lsp::CodeAction& addAction(CodeActionRequest& request, std::string_view kind, const Fix& fix) {
    lsp::CodeAction& action = request.actions.emplace_back(lsp::CodeAction{fix.title, std::string(kind)});
    for (const Edit& edit : fix.edits)
        request.converter.addEdit(action.edit, edit.location, edit.text);
    return action;
}

/// Hints come last, so that they crowd out no error.
void addQuickFixes(CodeActionRequest& request) {
    std::shared_ptr<const ShaderFindings> results = request.server.diagnostics.ruleFindingsOf(request.analysis);
    if (Snapshot snapshot = request.server.documents.snapshot(); !results)
        results = std::make_shared<const ShaderFindings>(runRules(snapshot, request.analysis.shader));
    std::vector<const Finding*> findings;
    for (const Finding& finding : results->findings) {
        if (finding.fixes && finding.location.file == request.analysis.file &&
            finding.location.span.touches(request.span))
            findings.push_back(&finding);
    }
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    findings.resize(std::min(findings.size(), mostFindings));
    for (const Finding* finding : findings) {
        const std::vector<Fix> fixes = finding->fixes();
        for (const Fix& fix : fixes) {
            lsp::CodeAction& action = addAction(request, quickFixKind, fix);
            action.diagnostics = {toDiagnostic(*finding, request.converter, request.server.client)};
            action.isPreferred = &fix == &fixes.front();
        }
    }
}

void addRefactorings(CodeActionRequest& request) {
    for (const Fix& fix : refactoringsAt(*request.analysis.unit, *request.analysis.file, request.span.begin)) {
        if (std::ranges::count(request.actions, fix.title, &lsp::CodeAction::title) == 0)
            addAction(request, rewriteKind, fix);
    }
}

/// One edit over the lines from the first that differs to the last.
Edit differenceOf(const SourceFile& file, std::string_view text) {
    const std::string_view old = file.text();
    const LineIndex& lines = file.lines();
    const auto head = static_cast<std::uint32_t>(std::ranges::mismatch(old, text).in1 - old.begin());
    const auto oldEnd = std::mismatch(old.rbegin(), old.rend() - head, text.rbegin(), text.rend() - head).first;
    const std::uint32_t line = lines.lineOf(static_cast<std::uint32_t>(old.rend() - oldEnd));
    const Span span{lines.span(lines.lineOf(head)).begin, lines.span(line + 1).begin};
    return {{&file, span}, std::string(text.substr(span.begin, span.size() + text.size() - old.size()))};
}

void addFixAll(CodeActionRequest& request) {
    const SourceFile& file = *request.analysis.file;
    const auto isThisFile = [&](const std::string& path) { return path == file.path(); };
    for (const auto& [path, text] : fixAll(request.analysis.unit, isThisFile))
        addAction(request, fixAllKind,
                  {"Apply all fixes that keep every layout", Safety::KeepsLayout, {differenceOf(file, text)}});
}

} // namespace

std::vector<lsp::CodeAction> codeActions(LanguageServer& server, const lsp::CodeActionParams& params) {
    const AnalysisPtr analysis = server.documents.analysisOf(params.uri);
    if (!analysis)
        return {};
    CodeActionRequest request{server, params, *analysis, server.documents.spanOf(*analysis->file, params.range)};
    if (params.wants(quickFixKind)) {
        addQuickFixes(request);
        addDefineMacroActions(request);
    }
    if (params.wants(rewriteKind))
        addRefactorings(request);
    if (params.wants(hostCodeKind))
        addHostCodeActions(request);
    // It analyses the file again, which is too much for each move of the cursor.
    if (!params.only.empty() && params.wants(fixAllKind))
        addFixAll(request);
    for (lsp::CodeAction& action : request.actions)
        fitToClient(action, server.client);
    return std::move(request.actions);
}

void addCodeActions(LanguageServer& server) {
    server.offers.emplace_back([&server](lsp::InitializeResult& result) {
        const std::vector kinds{quickFixKind, rewriteKind, hostCodeKind, fixAllKind};
        result.providersWithOptions["codeActionProvider"] =
            server.client.codeActionLiterals ? toJson(objectWith("codeActionKinds", kinds)) : "true";
    });
    server.connection.router.deferredRequest<lsp::CodeActionParams>(
        "textDocument/codeAction", [&server](const lsp::CodeActionParams& params, const lsp::Reply& reply) {
            if (server.client.codeActionLiterals)
                reply.send(codeActions(server, params));
            else
                reply.send(commandsFor(server, params));
        });
}

} // namespace glslayout

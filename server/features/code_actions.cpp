#include "server/features/code_actions.hpp"

#include "analysis/proof/fix_all.hpp"
#include "analysis/proof/prover.hpp"
#include "analysis/refactor/refactorings.hpp"
#include "server/features/features.hpp"
#include "server/features/twins.hpp"
#include "server/project/project_codebase.hpp"

#include <algorithm>
#include <utility>

namespace glslayout {
namespace {

constexpr std::string_view rewriteKind = "refactor.rewrite";
constexpr std::string_view fixAllKind = "source.fixAll.glslayout";
/// A selection of the whole file could hold hundreds, and no menu shows that many.
constexpr std::size_t mostFindings = 32;

/// Returns null unless the fix can be applied. A client that can show why not is told.
lsp::CodeAction* addAction(CodeActionRequest& request, std::string_view kind, const Proof& proof) {
    if (proof.obstacle && !request.client.disabledCodeActions)
        return nullptr;
    lsp::CodeAction& action = request.actions.emplace_back(lsp::CodeAction{proof.fix.title, std::string(kind)});
    if (proof.obstacle) {
        action.disabledReason = format("Not safe, because {}.", *proof.obstacle);
        return nullptr;
    }
    for (const Edit& edit : proof.fix.edits)
        request.converter.addEdit(action.edit, edit.location, edit.text);
    return &action;
}

/// Hints come last, so that they crowd out no error.
void addQuickFixes(CodeActionRequest& request, const ShaderFindings& found, Prover& prover) {
    std::vector<const Finding*> findings;
    const std::vector<Finding> shared = sharedStructFindingsAt(request.twins, request.analysis, request.span);
    findings.reserve(shared.size());
    for (const Finding& finding : shared)
        findings.push_back(&finding);
    for (const Finding& finding : found.findings) {
        if (finding.fixes && finding.location.file == request.analysis.file &&
            finding.location.span.touches(request.span))
            findings.push_back(&finding);
    }
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    findings.resize(std::min(findings.size(), mostFindings));
    for (const Finding* finding : findings) {
        bool isFirst = true;
        for (Fix& fix : finding->fixes()) {
            if (lsp::CodeAction* action = addAction(request, quickFixKind, prover.prove(std::move(fix)))) {
                action->diagnostics = {toDiagnostic(*finding, request.converter, request.client)};
                action->isPreferred = std::exchange(isFirst, false);
            }
        }
    }
}

void addRefactorings(CodeActionRequest& request, Prover& prover) {
    for (Fix& fix : refactoringsAt(*request.analysis.unit, *request.analysis.file, request.span.begin)) {
        if (std::ranges::count(request.actions, fix.title, &lsp::CodeAction::title) == 0)
            addAction(request, rewriteKind, prover.prove(std::move(fix)));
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

void addFixAll(CodeActionRequest& request, Codebase& codebase) {
    const SourceFile& file = *request.analysis.file;
    const auto isThisFile = [&](const std::string& path) { return path == file.path(); };
    for (const auto& [path, fixed] : fixAll(request.analysis.unit, file.path(), codebase, isThisFile).files.byPath)
        addAction(
            request, fixAllKind,
            {{"Apply all fixes that keep every layout", Safety::KeepsLayout, {differenceOf(file, fixed->text())}}});
}

/// `found` is null if the rules have not yet finished with this text.
void addActions(CodeActionRequest& request, std::shared_ptr<const ShaderFindings> found, Codebase& codebase) {
    const lsp::CodeActionParams& params = request.params;
    Prover prover(request.analysis.unit, codebase);
    if (params.wants(quickFixKind)) {
        if (!found)
            found = std::make_shared<const ShaderFindings>(runRules(request.snapshot, request.analysis.shader));
        request.actions = hostStructActions(request.twins, params, request.snapshot, request.files, request.client);
        addQuickFixes(request, *found, prover);
        addDefineMacroActions(request);
    }
    if (params.wants(rewriteKind))
        addRefactorings(request, prover);
    if (params.wants(hostCodeKind))
        addHostCodeActions(request);
    // It analyses the file again, which is too much for each move of the cursor.
    if (!params.only.empty() && params.wants(fixAllKind))
        addFixAll(request, codebase);
    for (lsp::CodeAction& action : request.actions)
        fitToClient(action, request.client);
}

} // namespace

ActionFinder prepareCodeActions(LanguageServer& server, const lsp::CodeActionParams& params) {
    // Fixing all takes in every section, wherever the cursor is.
    const bool fixesAll = !params.only.empty() && params.wants(fixAllKind);
    const AnalysisPtr analysis =
        server.documents.analysisAt(params.uri, fixesAll ? std::nullopt : std::optional(params.range.start));
    const std::shared_ptr<const TwinReport> twins = server.hostChecks.report();
    // Host code is offered the fixes of its structs, and nothing else.
    if (!analysis) {
        return [twins, params, client = server.client](Snapshot& snapshot, const ClientFiles& files) {
            std::vector<lsp::CodeAction> actions = hostStructActions(*twins, params, snapshot, files, client);
            for (lsp::CodeAction& action : actions)
                fitToClient(action, client);
            return actions;
        };
    }
    return
        [&requests = server.projectRequests, params, client = server.client, twins,
         hasClientCommands = server.hasClientCommands, analysis, found = server.diagnostics.ruleFindingsOf(*analysis),
         compileFindings = server.diagnostics.compileFindingsOf(*analysis)](Snapshot& snapshot,
                                                                            const ClientFiles& files) {
            ProjectCodebase codebase(snapshot, analysis->shader,
                                     [&](const CompileJob& job) { return requests.compile(job, snapshot); });
            CodeActionRequest request{params, client,    hasClientCommands, snapshot,
                                      files,  *analysis, compileFindings,   *twins};
            addActions(request, found, codebase);
            return std::move(request.actions);
        };
}

void addCodeActions(LanguageServer& server) {
    server.offers.emplace_back([&server](lsp::InitializeResult& result) {
        const std::vector kinds{quickFixKind, rewriteKind, hostCodeKind, fixAllKind};
        result.providersWithOptions["codeActionProvider"] =
            server.client.codeActionLiterals ? toJson(objectWith("codeActionKinds", kinds)) : "true";
    });
    server.projectRequests.handle<lsp::CodeActionParams>(
        "textDocument/codeAction", codeActionRequest, [&server](const lsp::CodeActionParams& params) {
            return [params, client = server.client,
                    find = prepareCodeActions(server, params)](Snapshot& snapshot, const ClientFiles& files) {
                const std::vector<lsp::CodeAction> actions = find(snapshot, files);
                return client.codeActionLiterals ? toJson(actions)
                                                 : toJson(commandsFor(actions, params, files, client));
            };
        });
}

} // namespace glslayout

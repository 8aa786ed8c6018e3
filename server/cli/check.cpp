#include "server/cli/check.hpp"

#include "analysis/compilation/compile_findings.hpp"
#include "analysis/compilation/make_job.hpp"
#include "analysis/compilation/unreached_header.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/wording.hpp"
#include "server/children/compiler_process.hpp"
#include "server/cli/fix.hpp"
#include "server/platform/standard_streams.hpp"
#include "server/project/rule_results.hpp"
#include "server/render/diagnostic.hpp"

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <set>

namespace glslayout {
namespace {

/// Checks files on every core, and gathers what they find.
class Checker {
public:
    explicit Checker(Inputs& inputs) : inputs_(inputs) {}

    void run() {
        // Starting glslang costs as much as some tens of shaders do, so a few files are not worth a second one.
        constexpr std::size_t filesPerThread = 4;
        const std::size_t cores = std::max(std::thread::hardware_concurrency(), 1U);
        std::vector<std::jthread> helpers;
        while (helpers.size() + 1 < std::min(cores, inputs_.files.size() / filesPerThread))
            helpers.emplace_back([this] { work(); });
        work();
        helpers.clear();
        if (showsProgress_)
            std::fputs("\r\x1b[K", stderr);
    }

    std::vector<Diagnostic> diagnostics;
    /// A line for each file that could not be read.
    std::set<std::string> failures;

private:
    void work() {
        CompilerProcess compiler;
        // Kept until the next is read, so that the headers that they share are lexed once.
        Analysis analysis;
        for (std::size_t index = next_++; index < inputs_.files.size(); index = next_++) {
            const Inputs::File& file = inputs_.files[index];
            UserChoice selection = inputs_.selection;
            analysis = inputs_.workspace.analyse(file.path, selection);
            check(file, analysis, compiler);
            for (const std::string& variant : analysis.variants) {
                selection.variant = variant;
                if (variant != analysis.variant && inputs_.selection.variant.empty())
                    check(file, inputs_.workspace.analyse(file.path, selection), compiler);
            }
            if (showsProgress_)
                std::fputs(format("\rchecking {} of {}", ++done_, inputs_.files.size()).c_str(), stderr);
        }
    }

    void check(const Inputs::File& file, const Analysis& analysis, CompilerProcess& compiler) {
        if (!analysis.unit && analysis.failure.empty())
            return;
        if (const std::string failure = inputs_.whyUnusable(file, analysis); !failure.empty()) {
            const std::scoped_lock lock(mutex_);
            failures.insert(failure);
            return;
        }
        PositionConverter positions(lsp::PositionEncoding::Utf16);
        // Without its settings, whatever was said of the shader could be wrong.
        if (const std::optional<ConfigurationFault>& fault = analysis.configuration.fault) {
            add({.location = {fault->file.get(), fault->span},
                 .message = fault->message,
                 .severity = Severity::Error,
                 .rule = configurationRule},
                positions, {});
            return;
        }
        const Unit& unit = *analysis.unit;
        // The includer's own check reports all that is in its headers.
        if (analysis.isThroughIncluder() && analysis.assumedSwitches.empty() &&
            paths_.contains(unit.stream.root().path()))
            return;

        RuleResults results = runRules(inputs_.workspace, analysis);
        if (const std::optional<CompileJob> job = hasGlslang() ? makeDiagnosticJob(unit) : std::nullopt) {
            const CompileOutcome outcome = compiler.compile(*job);
            if (const auto* result = std::get_if<CompileResult>(&outcome))
                std::ranges::move(compileFindings(unit, *result, results.findings),
                                  std::back_inserter(results.findings));
            else
                results.findings.push_back(notCompiled(*analysis.file, std::get<CompileFailure>(outcome).message));
        }
        for (const Finding& finding : results.findings) {
            if (analysis.covers(*finding.location.file) || !analysis.isThroughIncluder() ||
                hidesErrorsOf(*analysis.file, finding, unit))
                add(finding, positions, analysis.variants.size() > 1 ? analysis.variant : "");
        }
    }

    void add(const Finding& finding, PositionConverter& positions, const std::string& variant) {
        Diagnostic diagnostic =
            toDiagnostic(finding, positions, [&](const std::string& path) { return inputs_.nameOf(path); });
        if (!variant.empty())
            diagnostic.related.emplace_back(diagnostic.place, format("in the variant `{}`", variant));
        const std::scoped_lock lock(mutex_);
        diagnostics.push_back(std::move(diagnostic));
    }

    std::set<std::string> pathsOfInputs() const {
        std::set<std::string> paths;
        for (const Inputs::File& file : inputs_.files)
            paths.insert(file.path);
        return paths;
    }

    Inputs& inputs_;
    std::set<std::string> paths_ = pathsOfInputs();
    bool showsProgress_ = inputs_.files.size() > 1 && isTerminal(StandardStream::Error);
    std::atomic<std::size_t> next_ = 0;
    std::atomic<std::size_t> done_ = 0;
    std::mutex mutex_;
};

/// A fault in a header is found once for each shader and variant that includes it.
void sortAndDropRepeats(std::vector<Diagnostic>& diagnostics) {
    std::ranges::sort(diagnostics, {},
                      [](const Diagnostic& d) { return std::tie(d.place, d.rule, d.message, d.severity, d.related); });
    const auto repeats =
        std::ranges::unique(diagnostics, {}, [](const Diagnostic& d) { return std::tie(d.place, d.rule, d.message); });
    diagnostics.erase(repeats.begin(), repeats.end());
}

std::string textOf(std::span<const Diagnostic> diagnostics, std::size_t fileCount, bool showsAll) {
    const bool isColoured = isOutputColoured();
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (showsAll || diagnostic.severity <= Severity::Warning)
            text += diagnosticText(diagnostic, isColoured);
    }
    const auto countOf = [&](Severity severity) {
        return static_cast<std::size_t>(std::ranges::count(diagnostics, severity, &Diagnostic::severity));
    };
    append(text, "{}: {}, {}", counted(fileCount, "file"), counted(countOf(Severity::Error), "error"),
           counted(countOf(Severity::Warning), "warning"));
    if (const std::size_t rest = countOf(Severity::Information) + countOf(Severity::Hint); rest > 0)
        append(text, ", {}{}", counted(rest, "remark"), showsAll ? "" : " (--all shows them)");
    return text + '\n';
}

} // namespace

ExitStatus runCheck(const CheckArguments& arguments) {
    Inputs inputs(arguments);
    const bool hasFailedToFix = arguments.fixes && !fixFiles(inputs);
    Checker checker(inputs);
    checker.run();
    for (const std::string& failure : checker.failures)
        printProblem(failure);
    if (!inputs.files.empty() && checker.failures.size() == inputs.files.size())
        return ExitStatus::Failure;
    if (!hasGlslang())
        printProblem(noGlslangNotice);

    std::vector<Diagnostic>& diagnostics = checker.diagnostics;
    sortAndDropRepeats(diagnostics);
    if (arguments.format == "text")
        printOutput(textOf(diagnostics, inputs.files.size() - checker.failures.size(), arguments.showsAll));
    else
        printOutput(arguments.format == "json" ? diagnosticsJson(diagnostics) : diagnosticsSarif(diagnostics));
    if (!checker.failures.empty() || hasFailedToFix)
        return ExitStatus::Failure;
    const bool hasFaults =
        std::ranges::any_of(diagnostics, [](const Diagnostic& d) { return d.severity <= Severity::Warning; });
    return hasFaults ? ExitStatus::Findings : ExitStatus::Fine;
}

} // namespace glslayout

#include "server/cli/check.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/wording.hpp"
#include "server/children/compiler_process.hpp"
#include "server/cli/checker.hpp"
#include "server/cli/fix.hpp"
#include "server/cli/host_check.hpp"

#include <algorithm>
#include <future>

namespace glslayout {
namespace {

std::string textOf(const CheckResult& result, std::size_t fileCount, bool showsHints) {
    const bool isColoured = isOutputColoured();
    std::string text;
    for (const Diagnostic& diagnostic : result.diagnostics) {
        if (showsHints || diagnostic.severity != Severity::Hint)
            text += diagnosticText(diagnostic, isColoured);
    }
    const auto countOf = [&](Severity severity) {
        return static_cast<std::size_t>(std::ranges::count(result.diagnostics, severity, &Diagnostic::severity));
    };
    append(text, "{}: {}, {}", counted(fileCount, "file"), counted(countOf(Severity::Error), "error"),
           counted(countOf(Severity::Warning), "warning"));
    if (const std::size_t remarks = countOf(Severity::Information); remarks > 0)
        append(text, ", {}", counted(remarks, "remark"));
    if (const std::size_t hints = countOf(Severity::Hint); hints > 0)
        append(text, ", {}{}", counted(hints, "hint"), showsHints ? "" : " (--all shows hints)");
    if (!result.notCompiled.empty())
        append(text, ", {} not compiled", result.notCompiled.size());
    return text + '\n';
}

CheckResult checkShadersAndHosts(const CheckArguments& arguments, Inputs& inputs,
                                 const std::vector<std::string>& hostSources) {
    auto running = std::async(std::launch::async, checkHosts, std::ref(inputs), hostSources);
    CheckResult result = checkFiles(inputs);
    HostCheckResult hosts = running.get();
    if (inputs.files.empty() && hostSources.empty() && hosts.pairedFiles.empty())
        Inputs::refuseEmpty(arguments);
    result.hasLibclangFailed = hosts.hasFailed;
    std::ranges::move(hosts.diagnostics, std::back_inserter(result.diagnostics));
    std::ranges::stable_sort(result.diagnostics, {}, &Diagnostic::place);
    result.withoutShader.insert(result.withoutShader.end(), hostSources.begin(), hostSources.end());
    for (const std::string& path : result.withoutShader) {
        if (!hosts.pairedFiles.contains(path))
            result.failures.insert(format(
                "{}: not checked, since no shader includes it or is paired with a struct in it", inputs.nameOf(path)));
    }
    return result;
}

} // namespace

ExitStatus runCheck(const CheckArguments& arguments) {
    Inputs inputs(arguments, Inputs::Need::Nothing);
    const std::vector<std::string> hostSources = takeHostSources(inputs);
    const bool hasFailedToFix = arguments.fixes && !fixFiles(inputs);
    const CheckResult result = checkShadersAndHosts(arguments, inputs, hostSources);
    for (const std::string& failure : result.failures)
        printProblem(failure);
    const std::size_t fileCount = inputs.files.size() + hostSources.size();
    if (fileCount > 0 && result.failures.size() == fileCount)
        return ExitStatus::Failure;
    if (!hasGlslang())
        printProblem(noGlslangNotice);

    const std::vector<Diagnostic>& diagnostics = result.diagnostics;
    if (arguments.format == "text")
        printOutput(textOf(result, fileCount - result.failures.size(), arguments.showsAll));
    else
        printOutput(arguments.format == "json"
                        ? diagnosticsJson(diagnostics, {result.notCompiled.begin(), result.notCompiled.end()})
                        : diagnosticsSarif(diagnostics));
    if (!result.failures.empty() || result.hasLibclangFailed || hasFailedToFix)
        return ExitStatus::Failure;
    const bool hasFaults =
        std::ranges::any_of(diagnostics, [](const Diagnostic& d) { return d.severity <= Severity::Warning; });
    return hasFaults || result.isIncomplete ? ExitStatus::Findings : ExitStatus::Fine;
}

} // namespace glslayout

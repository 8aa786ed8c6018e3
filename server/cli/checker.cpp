#include "server/cli/checker.hpp"

#include "analysis/preprocessor/include_graph.hpp"
#include "analysis/support/format.hpp"
#include "server/platform/standard_streams.hpp"
#include "server/project/findings.hpp"
#include "server/project/readers.hpp"
#include "server/project/shader_summary.hpp"

#include <algorithm>
#include <deque>
#include <thread>

namespace glslayout {
namespace {

/// Tells which findings of a shader are reported: all that lie in the given files or what they include, and elsewhere
/// those that need attention. So a header's check fails if the header breaks a shader, but lists none of its hints.
class Scope {
public:
    Scope(const Shader& shader, std::span<const Inputs::File* const> given)
        : isWhole_(std::ranges::count(given, shader.id.path, &Inputs::File::path) > 0) {
        if (isWhole_)
            return;
        const IncludeGraph graph(shader.unit->stream);
        for (const Inputs::File* file : given) {
            if (const SourceFile* header = shader.unit->stream.findFile(file->path); header && !files_.contains(header))
                files_.merge(graph.filesReachedFrom(*header));
        }
    }

    bool holds(const Finding& finding) const {
        return isWhole_ || finding.needsAttention() || files_.contains(finding.location.file);
    }

private:
    bool isWhole_;
    std::unordered_set<const SourceFile*> files_;
};

/// A syntax error stops glslang too, but that is a verdict on the shader rather than the lack of one.
bool leavesShaderUncompiled(const Finding& finding) {
    return finding.rule == configurationRule || finding.unchecked == Unchecked::Everything ||
           (finding.unchecked == Unchecked::WhatFollows && finding.severity != Severity::Error);
}

class Checker {
public:
    explicit Checker(Inputs& inputs) : inputs_(inputs), snapshot_(inputs.project) {}

    /// The shaders go first. What that learns of their includes then spares most of the search for the headers'
    /// readers.
    CheckResult run() {
        std::vector<const Inputs::File*> includable;
        forEach(inputs_.files, [&](const Inputs::File& file, Snapshot& snapshot, CompilerProcess& compiler) {
            const FileLookup text = snapshot.read(file.path);
            const std::shared_ptr<const ShaderFile> kind = shaderFileAt(snapshot, file.path);
            const bool isShader =
                kind->standsAlone || !text.file || (kind->isShader && inputs_.choice.includer.empty());
            for (const ShaderId& id : isShader ? chosenAmong(kind->shaders) : std::vector<ShaderId>())
                check(id, std::array{&file}, snapshot, compiler);
            const std::scoped_lock lock(mutex_);
            if (text.file && !kind->standsAlone)
                includable.push_back(&file);
        });

        std::map<ShaderId, std::vector<const Inputs::File*>> readers;
        forEach(includable, [&](const Inputs::File* file, Snapshot& snapshot, CompilerProcess&) {
            const std::vector<ShaderId> shaders = chosenAmong(readersOf(*file, snapshot));
            const std::string_view language = shaderFileAt(snapshot, file->path)->otherLanguage;
            const std::scoped_lock lock(mutex_);
            if (shaders.empty() && !language.empty())
                result_.failures.insert(
                    format("{}: not checked, since it is {}", inputs_.nameOf(file->path), language));
            else if (shaders.empty() && inputs_.choice.includer.empty())
                result_.withoutShader.push_back(file->path);
            else if (shaders.empty())
                result_.failures.insert(format("{}: not checked, since {} does not include it",
                                               inputs_.nameOf(file->path), inputs_.nameOf(inputs_.choice.includer)));
            for (const ShaderId& id : shaders) {
                if (!checked_.contains(id))
                    readers[id].push_back(file);
            }
        });

        forEach(std::vector<std::pair<ShaderId, std::vector<const Inputs::File*>>>(readers.begin(), readers.end()),
                [&](const auto& reader, Snapshot& snapshot, CompilerProcess& compiler) {
                    check(reader.first, reader.second, snapshot, compiler);
                });
        const std::string& variant = inputs_.choice.variant;
        if (!variant.empty() && result_.failures.empty() &&
            std::ranges::count(checked_, variant, &ShaderId::variant) == 0)
            throw CommandError(format("no shader has a variant `{}`", variant));
        sortAndDropRepeats(result_.diagnostics);
        return std::move(result_);
    }

private:
    /// Calls `work(item, snapshot, compiler)` for each item, on as many threads as are worth it.
    template <typename Items, typename Work>
    void forEach(const Items& items, const Work& work) {
        // Starting glslang costs as much as some tens of shaders do, so a few files are not worth a second one.
        constexpr std::size_t itemsPerThread = 4;
        const std::size_t threadCount = std::clamp<std::size_t>(items.size() / itemsPerThread, 1,
                                                                std::max(std::thread::hardware_concurrency(), 1U));
        while (compilers_.size() < threadCount)
            compilers_.emplace_back();
        const bool showsProgress = items.size() > 1 && isTerminal(StandardStream::Error);
        std::atomic<std::size_t> next = 0;
        const auto takeTurns = [&](std::size_t thread) {
            for (std::size_t index = next++; index < items.size(); index = next++) {
                if (showsProgress)
                    std::fputs(format("\rchecking {} of {}", index + 1, items.size()).c_str(), stderr);
                Snapshot snapshot = snapshot_.fork();
                work(items[index], snapshot, compilers_[thread]);
            }
        };
        std::vector<std::jthread> helpers;
        while (helpers.size() + 1 < threadCount)
            helpers.emplace_back(takeTurns, helpers.size() + 1);
        takeTurns(0);
        helpers.clear();
        if (showsProgress)
            std::fputs("\r\x1b[K", stderr);
    }

    std::vector<ShaderId> readersOf(const Inputs::File& file, Snapshot& snapshot) const {
        const std::string& includer = inputs_.choice.includer;
        if (includer.empty())
            return shadersToCheck(snapshot, file.path);
        const std::optional<ShaderId> reader = readerAmongVariants(snapshot, includer, file.path, {});
        if (!reader)
            return file.isFromFolder || shaderFileAt(snapshot, file.path)->isShader
                       ? shadersToCheck(snapshot, file.path)
                       : std::vector<ShaderId>();
        return reader->switches.empty() ? shaderFileAt(snapshot, includer)->shaders : std::vector{*reader};
    }

    /// With `--variant`, each file keeps its shader of that name, or else its first.
    std::vector<ShaderId> chosenAmong(const std::vector<ShaderId>& shaders) const {
        if (inputs_.choice.variant.empty())
            return shaders;
        std::vector<ShaderId> chosen;
        for (const ShaderId& id : shaders) {
            if (chosen.empty() || chosen.back().path != id.path || chosen.back().section != id.section)
                chosen.push_back(id);
            else if (id.variant == inputs_.choice.variant)
                chosen.back() = id;
        }
        return chosen;
    }

    /// `given` are the files for whose sake the shader is checked.
    void check(const ShaderId& id, std::span<const Inputs::File* const> given, Snapshot& snapshot,
               CompilerProcess& compiler) {
        const ShaderPtr shader = analyseShader(snapshot, id);
        if (inputs_.files.size() > 1)
            summaryOf(snapshot, id);
        const std::string failure =
            id.path == given.front()->path || !shader->unit ? inputs_.whyUnusable(*given.front(), *shader) : "";
        const ShaderFindings found = failure.empty() ? find(shader, snapshot, compiler) : ShaderFindings();
        const std::vector<Diagnostic> diagnostics =
            failure.empty() ? diagnosticsOf(found, Scope(*shader, given)) : std::vector<Diagnostic>();

        const std::scoped_lock lock(mutex_);
        checked_.insert(id);
        if (!failure.empty())
            result_.failures.insert(failure);
        if (std::ranges::any_of(found.findings, leavesShaderUncompiled)) {
            result_.notCompiled.insert(inputs_.nameOf(id.path));
            result_.isIncomplete |= id.leftOutAt.empty() || !given.front()->isFromFolder;
        }
        result_.diagnostics.insert(result_.diagnostics.end(), diagnostics.begin(), diagnostics.end());
    }

    static ShaderFindings find(const ShaderPtr& shader, Snapshot& snapshot, CompilerProcess& compiler) {
        ShaderFindings found = runRules(snapshot, shader);
        if (const std::optional<CompileJob> job = compileJobOf(*shader))
            std::ranges::move(compilerFindings(found, compiler.compile(*job)), std::back_inserter(found.findings));
        return found;
    }

    std::vector<Diagnostic> diagnosticsOf(const ShaderFindings& found, const Scope& scope) const {
        PositionConverter converter(lsp::PositionEncoding::Utf16);
        std::vector<Diagnostic> diagnostics;
        for (const Finding& finding : found.findings) {
            if (scope.holds(finding))
                diagnostics.push_back(
                    toDiagnostic(finding, converter, [&](const std::string& path) { return inputs_.nameOf(path); }));
        }
        return diagnostics;
    }

    /// A fault in a header is found once for each shader and variant that includes it.
    static void sortAndDropRepeats(std::vector<Diagnostic>& diagnostics) {
        std::ranges::sort(diagnostics, {}, [](const Diagnostic& d) {
            return std::tie(d.place, d.rule, d.message, d.severity, d.related);
        });
        const auto repeats = std::ranges::unique(
            diagnostics, {}, [](const Diagnostic& d) { return std::tie(d.place, d.rule, d.message); });
        diagnostics.erase(repeats.begin(), repeats.end());
    }

    Inputs& inputs_;
    const Snapshot snapshot_;
    /// One for each thread.
    std::deque<CompilerProcess> compilers_;
    std::mutex mutex_;
    std::set<ShaderId> checked_;
    CheckResult result_;
};

} // namespace

CheckResult checkFiles(Inputs& inputs) {
    return Checker(inputs).run();
}

} // namespace glslayout

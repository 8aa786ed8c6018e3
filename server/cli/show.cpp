#include "server/cli/show.hpp"

#include "analysis/compilation/verify.hpp"
#include "analysis/dialects/dialect.hpp"
#include "analysis/queries/record_layouts.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "server/children/spirv_view.hpp"
#include "server/cli/host_check.hpp"
#include "server/cli/show_page.hpp"
#include "server/escape_controls.hpp"
#include "server/project/pipelines.hpp"
#include "server/render/byte_at_text.hpp"
#include "server/render/layout_json.hpp"
#include "server/render/layout_text.hpp"
#include "server/render/page.hpp"
#include "server/render/reflection_text.hpp"
#include "server/render/twin_text.hpp"

#include <algorithm>

namespace glslayout {
namespace {

struct Shown : NamedLayouts {
    std::shared_ptr<const TwinReport> twins;
    /// Absent for a header, and where one type was asked for.
    std::optional<Reflection> reflection;
    std::vector<ShaderPtr> otherStages;
    /// Its own stage and the others, in the order in which they run. Empty if it has no others.
    std::vector<Reflection> pipeline;
    /// The offsets of `--at`.
    std::span<const std::uint64_t> askedBytes;
};

void addInterface(Snapshot& snapshot, Shown& shown) {
    shown.reflection = reflect(*shown.analysis.unit);
    shown.otherStages = otherStagesOf(snapshot, *shown.analysis.shader);
    if (shown.otherStages.empty())
        return;
    shown.pipeline = reflect(unitsOf(shown.otherStages));
    shown.pipeline.push_back(*shown.reflection);
    std::ranges::stable_sort(shown.pipeline, {}, [](const Reflection& reflection) {
        return std::pair(reflection.stage() < Stage::Task, reflection.stage());
    });
}

Shown select(Snapshot& snapshot, const Inputs& inputs, Analysis analysis, const ShowArguments& arguments) {
    Shown shown{layoutsNamed(inputs, std::move(analysis), arguments.type)};
    shown.askedBytes = arguments.bytes;
    if (arguments.type.empty() && !shown.analysis.isThroughIncluder())
        addInterface(snapshot, shown);
    return shown;
}

/// Says what was inferred, and why.
std::string headingOf(const Shown& shown, const Inputs& inputs) {
    const Analysis& analysis = shown.analysis;
    const Unit& unit = *analysis.unit;
    std::string text = format("{}\n", escapeControls(shown.name));
    const auto addLine = [&](const std::string& line) { append(text, "  {}\n", escapeControls(line)); };
    if (analysis.isThroughIncluder())
        addLine(format("read through {}, which includes it", inputs.nameOf(unit.stream.root().path())));
    const Section& section = analysis.shader->section();
    if (!section.name.empty())
        addLine(format("section {}", section.name));
    if (section.dialect)
        addLine(format("dialect {}, because {}", section.dialect->name, section.dialectReason));
    addLine(format("stage {}, because {}", nameOf(unit.target().stage), unit.stageReason));
    addLine(format("target {}, because {}", nameOf(unit.target().env), unit.envReason));
    if (!unit.stream.hasVersion)
        addLine(format("version {}, because it has no `#version`", unit.target().version));
    for (const std::string& name : unit.inferredDefines)
        addLine(format("{} defined, because a shared header shows its C side without it", name));
    for (const std::string& name : analysis.shader->id.switches)
        addLine(format("{} defined, because the file is not included without it", name));
    for (const std::string& folder : analysis.shader->inferredIncludeDirectories)
        addLine(
            format("include folder {}, because it has the nearest file of an included name", inputs.nameOf(folder)));
    if (!analysis.shader->configuration.path.empty())
        addLine(format("settings from {}", inputs.nameOf(analysis.shader->configuration.path)));
    if (!analysis.shader->id.variant.empty())
        addLine(format("variant {}", analysis.shader->id.variant));
    return text;
}

std::string textOf(const Shown& shown, const Inputs& inputs) {
    std::string text = headingOf(shown, inputs);
    for (const RecordLayout* layout : shown.layouts) {
        Page page;
        page.line(format("{}{}{}{}{}", describeKindAndName(*layout->record), factSeparator, packingOrigin(*layout),
                         factSeparator, recordFacts(*layout)));
        page.line(whyNoPacking(*shown.analysis.unit, *layout->record));
        page.line(layout->cause.empty() ? "" : format("unknown: {}", layout->cause));
        for (const Twin* twin : shown.twins->twinsOf(*shown.analysis.unit, *layout))
            page.line(sentenceAboutHost(*twin));
        page.table(layoutTable(*layout, {.depth = limits::nesting}));
        append(text, "\n{}\n", page.plainText());
    }
    return shown.reflection ? text + reflectionText(*shown.reflection) + pipelineText(shown.pipeline) : text;
}

/// Without the heading and the table, which would bury the answer.
std::string textOfBytes(const Shown& shown) {
    Page page;
    for (const RecordLayout* layout : shown.layouts) {
        page.line(format("{}: {}{}{}", shown.name, describeKindAndName(*layout->record), factSeparator,
                         packingOrigin(*layout)));
        for (const std::uint64_t offset : shown.askedBytes)
            page.line("  " + describeByte(*layout, byteAt(*layout, offset)));
    }
    page.line(whyNoPacking(*shown.analysis.unit, *shown.layouts.front()->record));
    return page.plainText() + '\n';
}

void writeInterface(JsonWriter::Object& object, const Shown& shown, const Inputs& inputs) {
    if (shown.reflection)
        writeReflection(object, *shown.reflection);
    std::vector<std::string> files;
    for (const Reflection& stage : shown.pipeline) {
        if (std::string name = inputs.nameOf(stage.unit->stream.root().path()); std::ranges::count(files, name) == 0)
            files.push_back(std::move(name));
    }
    object.fieldIf(!files.empty(), "pipeline",
                   [&](JsonWriter& writer) { writePipeline(writer, shown.pipeline, files); });
}

void writeShown(JsonWriter& writer, const Shown& shown, const Inputs& inputs) {
    const Analysis& analysis = shown.analysis;
    const Unit& unit = *analysis.unit;
    std::vector<std::string> folders;
    std::ranges::transform(analysis.shader->inferredIncludeDirectories, std::back_inserter(folders),
                           [&](const std::string& path) { return inputs.nameOf(path); });
    const Section& section = analysis.shader->section();
    JsonWriter::Object object = writer.object();
    object.field("file", shown.name)
        .field("stage", nameOf(unit.target().stage))
        .field("stage_reason", unit.stageReason)
        .field("target", nameOf(unit.target().env))
        .field("target_reason", unit.envReason)
        .field("version", unit.target().version)
        .field("inferred_include_directories", folders)
        .field("inferred_defines", analysis.shader->inferredDefines())
        .fieldIf(analysis.isThroughIncluder(), "includer", inputs.nameOf(unit.stream.root().path()))
        .fieldIf(!analysis.shader->id.variant.empty(), "variant", analysis.shader->id.variant)
        .fieldIf(!section.name.empty(), "section", section.name)
        .fieldIf(section.dialect != nullptr, "dialect", section.dialect ? section.dialect->name : "")
        .field("layouts",
               [&](JsonWriter&) {
                   writer.array(shown.layouts, [&](const RecordLayout* layout) {
                       writeLayout(writer, *layout, shown.twins->twinsOf(unit, *layout),
                                   [&](const std::string& path) { return inputs.nameOf(path); });
                   });
               })
        .fieldIf(!shown.askedBytes.empty(), "at", [&](JsonWriter&) {
            writer.array(shown.layouts, [&](const RecordLayout* layout) {
                for (const std::uint64_t offset : shown.askedBytes)
                    writeByte(writer, *layout, byteAt(*layout, offset));
            });
        });
    writeInterface(object, shown, inputs);
}

std::string jsonOf(const Shown& shown, const Inputs& inputs) {
    return toJson([&](JsonWriter& writer) { writeShown(writer, shown, inputs); });
}

/// Each comes after a comma.
std::string jsonOfOtherVariants(Snapshot& snapshot, const Shown& first, const Inputs& inputs,
                                const ShowArguments& arguments) {
    std::string json;
    const Shader& shader = *first.analysis.shader;
    for (const std::string& variant :
         first.analysis.isThroughIncluder() ? std::vector<std::string>() : shader.variants) {
        if (variant == shader.id.variant)
            continue;
        for (const Analysis& section :
             shadersOf(snapshot, analyseAlone(snapshot, shader.id.path, {.variant = variant}))) {
            if (section.shader->id.section != shader.id.section)
                continue;
            Shown other = select(snapshot, inputs, section, arguments);
            other.twins = first.twins;
            append(json, ",{}", jsonOf(other, inputs));
        }
    }
    return json;
}

std::string spirvOf(const Shown& shown, bool isOneType, CompilerProcess& compiler) {
    const SpirvView view =
        viewSpirv(compiler, *shown.analysis.unit, isOneType ? shown.layouts.front()->record : nullptr);
    if (!view.failure.empty())
        throw CommandError(format("{}: {}", shown.name, view.failure));
    return format("; {}\n\n{}", escapeControls(shown.name), view.text);
}

/// Reports on standard error. Returns whether glslang's SPIR-V agrees.
bool verifyShown(const Shown& shown, CompilerProcess& compiler) {
    const Unit& unit = *shown.analysis.unit;
    const CompileOutcome outcome = compiler.compile(makeVerifyJob(unit));
    const auto* result = std::get_if<CompileResult>(&outcome);
    const std::optional<SpirvTypes> types = result ? readSpirvTypes(result->spirv) : std::nullopt;
    if (!types) {
        printProblem(format("{}: not verified: {}", shown.name,
                            result ? "glslang makes no SPIR-V of it; `glslayout check` says why"
                                   : std::get<CompileFailure>(outcome).message));
        return false;
    }
    const Verification verification = verify(unit, *types);
    for (const std::string& difference : verification.differences)
        printProblem(format("{}: {}", shown.name, difference));
    printProblem(format("{}: {} numbers agree with glslang's SPIR-V, {} differ, {} are unknown", shown.name,
                        verification.agreed, verification.differences.size(), verification.unknown));
    return verification.differences.empty();
}

} // namespace

ExitStatus runShow(const ShowArguments& arguments) {
    const bool isJson = arguments.format == "json";
    const bool isHtml = arguments.format == "html";
    const bool isText = arguments.format == "text";
    if (!arguments.bytes.empty() && !isText && !isJson)
        throw CommandError("`--at` answers as text or JSON");
    Inputs inputs(arguments);
    CompilerProcess compiler;
    TwinFinder twinFinder;
    ShowPage page;
    bool hasShown = false;
    std::string output;
    bool isVerified = true;
    Snapshot snapshot(inputs.project);
    const auto show = [&](const Inputs::File& file, Shown shown) {
        if (shown.layouts.empty() && (!arguments.type.empty() || (file.isFromFolder && !isJson)))
            return;
        hasShown = true;
        if (isJson || (isText && arguments.bytes.empty()))
            shown.twins = std::make_shared<const TwinReport>(twinFinder.find(snapshot, {&file.path, 1}));
        output += output.empty() ? "" : isJson ? "," : "\n";
        if (arguments.format == "spirv")
            output += spirvOf(shown, !arguments.type.empty(), compiler);
        else if (isHtml)
            page.add(shown, inputs);
        else if (isJson)
            output += jsonOf(shown, inputs);
        else
            output += arguments.bytes.empty() ? textOf(shown, inputs) : textOfBytes(shown);
        if (isJson && inputs.choice.variant.empty())
            output += jsonOfOtherVariants(snapshot, shown, inputs, arguments);
        if (arguments.verifies)
            isVerified &= verifyShown(shown, compiler);
    };
    for (const Inputs::File& file : inputs.files) {
        // Reading every shader is worth it for one struct, but not for all that a shader includes and does not use.
        for (const Analysis& section : shadersOf(snapshot, inputs.require(snapshot, file, !arguments.type.empty())))
            show(file, select(snapshot, inputs, section, arguments));
    }
    if (!hasShown && !arguments.type.empty())
        refuseMissingType(arguments.type);
    printOutput(isJson ? format("{{\"files\":[{}]}}\n", output) : isHtml ? page.html() : output);
    return isVerified ? ExitStatus::Fine : ExitStatus::Findings;
}

} // namespace glslayout

#include "server/render/reflection_text.hpp"

#include "analysis/queries/reflection_labels.hpp"
#include "analysis/reflection/pipeline.hpp"
#include "analysis/support/wording.hpp"
#include "server/escape_controls.hpp"

#include <algorithm>
#include <utility>

namespace glslayout {
namespace {

/// Rows whose columns line up.
class Table {
public:
    void add(std::vector<std::string> cells) { rows_.push_back(std::move(cells)); }

    std::string text(std::string_view title) const {
        std::vector<std::size_t> widths;
        for (const std::vector<std::string>& row : rows_) {
            widths.resize(std::max(widths.size(), row.size()));
            for (std::size_t i = 0; i + 1 < row.size(); ++i)
                widths[i] = std::max(widths[i], row[i].size());
        }
        std::string text = rows_.empty() ? "" : format("\n{}\n", escapeControls(title));
        for (const std::vector<std::string>& row : rows_) {
            for (std::size_t i = 0; i < row.size(); ++i)
                append(text, "  {:{}}", row[i], i + 1 < row.size() ? std::max<std::size_t>(widths[i], 1) : 1);
            text += '\n';
        }
        return text;
    }

private:
    std::vector<std::vector<std::string>> rows_;
};

std::string numberCell(std::optional<std::uint64_t> number) {
    return number ? std::to_string(*number) : "?";
}

std::vector<std::string> cellsOf(const Resource& resource) {
    std::string place = resource.binding.isWritten() ? "binding " + numberCell(resource.binding.value) : "no binding";
    if (resource.set)
        place = format("set {}, {}", *resource.set, place);
    const std::string count = resource.isRuntimeSized ? "[]"
                              : resource.count == 1U  ? ""
                                                      : format("[{}]", numberCell(resource.count));
    return {place, format("{} {}{}", nameOf(resource.kind), resource.symbol->name, count)};
}

void addPushConstants(Table& table, const Reflection& stage, bool namesStage) {
    if (!stage.pushConstants)
        return;
    const std::optional<ByteRange> range = stage.pushConstantRange();
    std::vector<std::string> cells{"push constants", format("{}: offset {}, size {}", stage.pushConstants->record->name,
                                                            range ? numberCell(range->offset) : "?",
                                                            range ? numberCell(range->size) : "?")};
    if (namesStage)
        cells.emplace_back(nameOf(stage.stage()));
    table.add(std::move(cells));
}

void addVaryings(Table& table, std::string_view direction, const std::vector<Varying>& varyings) {
    for (const Varying& varying : varyings) {
        const std::string place = varying.location ? varying.place() : varying.isPlaced ? "location ?" : "no location";
        table.add({place, format("{} {}", direction, spell(*varying.type, varying.fullName()))});
    }
}

void addConstants(Table& table, const Reflection& stage, bool namesStage) {
    for (const SpecializationConstant& constant : stage.specializationConstants) {
        const std::string value = describeDefault(constant);
        std::vector<std::string> cells{
            "constant_id " + numberCell(constant.id),
            format("{} = {}", spell(*constant.symbol->type, constant.symbol->name), value.empty() ? "?" : value)};
        if (namesStage)
            cells.emplace_back(nameOf(stage.stage()));
        table.add(std::move(cells));
    }
}

/// What the host feeds a pipeline, and what it gets: the inputs or outputs of one stage.
const std::vector<Varying>& varyingsAt(std::span<const Reflection> stages, Stage end) {
    static const std::vector<Varying> none;
    const auto found = std::ranges::find(stages, end, &Reflection::stage);
    return found == stages.end() ? none : end == Stage::Vertex ? found->inputs : found->outputs;
}

/// A writer of the list whose objects `fill` gives their keys.
template <typename Items, typename Fill>
auto objects(const Items& items, Fill fill) {
    return [&items, fill](JsonWriter& writer) {
        writer.array(items, [&](const auto& item) {
            JsonWriter::Object object = writer.object();
            fill(object, item);
        });
    };
}

void fillResource(JsonWriter::Object& object, const Resource& resource) {
    object.field("set", resource.set)
        .field("binding", resource.binding.value)
        .field("name", resource.symbol->name)
        .field("kind", nameOf(resource.kind))
        .field("count", resource.count);
}

void fillVarying(JsonWriter::Object& object, const Varying& varying) {
    object.field("location", varying.location)
        .field("component", varying.component)
        .field("locations", varying.slots.empty() ? std::nullopt : std::optional(varying.slots.size()))
        .field("name", varying.name)
        .field("type", spell(*varying.type))
        .fieldIf(varying.block != nullptr, "block", varying.block ? varying.block->name : "");
}

void fillConstant(JsonWriter::Object& object, const SpecializationConstant& constant) {
    const std::string value = describeDefault(constant);
    object.field("id", constant.id)
        .field("name", constant.symbol->name)
        .field("type", spell(*constant.symbol->type))
        .field("default", [&](JsonWriter& writer) { writer.raw(value.empty() ? "null" : value); });
}

void fillRange(JsonWriter::Object& object, const Reflection& stage) {
    const std::optional<ByteRange> range = stage.pushConstantRange();
    object.field("name", stage.pushConstants->record->name)
        .field("offset", range ? Bytes(range->offset) : std::nullopt)
        .field("size", range ? Bytes(range->size) : std::nullopt);
}

} // namespace

std::string reflectionText(const Reflection& reflection) {
    Table table;
    for (const Resource& resource : reflection.resources)
        table.add(cellsOf(resource));
    addPushConstants(table, reflection, false);
    addVaryings(table, "in", reflection.inputs);
    addVaryings(table, "out", reflection.outputs);
    addConstants(table, reflection, false);
    if (reflection.workgroupDeclaration)
        table.add({"workgroup", reflection.workgroupSize ? describeWorkgroup(reflection) : "?"});
    if (!reflection.shared.empty())
        table.add({"shared", reflection.sharedBytes() ? describeSharedTotal(reflection) : "?"});
    return table.text("interface");
}

std::string pipelineText(std::span<const Reflection> stages) {
    Table table;
    for (const auto& [resource, users] : mergeResources(stages)) {
        std::vector<std::string> cells = cellsOf(*resource);
        cells.emplace_back();
        for (const Stage user : users)
            appendItem(cells.back(), ", ", nameOf(user));
        table.add(std::move(cells));
    }
    std::string files;
    std::string_view lastFile;
    for (const Reflection& stage : stages) {
        if (std::exchange(lastFile, stage.fileName()) != stage.fileName())
            appendItem(files, ", ", stage.fileName());
        addPushConstants(table, stage, true);
    }
    addVaryings(table, "in", varyingsAt(stages, Stage::Vertex));
    addVaryings(table, "out", varyingsAt(stages, Stage::Fragment));
    for (const Reflection& stage : stages)
        addConstants(table, stage, true);
    return table.text("pipeline of " + files);
}

void writeReflection(JsonWriter::Object& object, const Reflection& reflection) {
    object.field("resources", objects(reflection.resources, fillResource))
        .field("push_constants",
               [&](JsonWriter& writer) {
                   if (!reflection.pushConstants)
                       return writer.value(nullptr);
                   JsonWriter::Object range = writer.object();
                   fillRange(range, reflection);
               })
        .field("inputs", objects(reflection.inputs, fillVarying))
        .field("outputs", objects(reflection.outputs, fillVarying))
        .field("specialization_constants", objects(reflection.specializationConstants, fillConstant))
        .field("workgroup_size",
               [&](JsonWriter& writer) {
                   if (!reflection.workgroupSize)
                       return writer.value(nullptr);
                   writer.array(*reflection.workgroupSize, [&](std::uint32_t length) { writer.value(length); });
               })
        .field("shared_bytes", reflection.sharedBytes());
}

void writePipeline(JsonWriter& writer, std::span<const Reflection> stages, const std::vector<std::string>& files) {
    std::vector<const Reflection*> pushers;
    std::vector<std::pair<Stage, const SpecializationConstant*>> constants;
    for (const Reflection& stage : stages) {
        if (stage.pushConstants)
            pushers.push_back(&stage);
        for (const SpecializationConstant& constant : stage.specializationConstants)
            constants.emplace_back(stage.stage(), &constant);
    }
    const std::vector<PipelineResource> resources = mergeResources(stages);
    writer.object()
        .field("files", files)
        .field("resources", objects(resources,
                                    [](JsonWriter::Object& object, const PipelineResource& merged) {
                                        fillResource(object, *merged.resource);
                                        object.field("stages", [&](JsonWriter& list) {
                                            list.array(merged.stages, [&](Stage user) { list.value(nameOf(user)); });
                                        });
                                    }))
        .field("push_constants", objects(pushers,
                                         [](JsonWriter::Object& object, const Reflection* stage) {
                                             fillRange(object.field("stage", nameOf(stage->stage())), *stage);
                                         }))
        .field("inputs", objects(varyingsAt(stages, Stage::Vertex), fillVarying))
        .field("outputs", objects(varyingsAt(stages, Stage::Fragment), fillVarying))
        .field("specialization_constants", objects(constants, [](JsonWriter::Object& object, const auto& entry) {
                   fillConstant(object.field("stage", nameOf(entry.first)), *entry.second);
               }));
}

} // namespace glslayout

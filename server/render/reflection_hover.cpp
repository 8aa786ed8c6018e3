#include "analysis/queries/reflection_labels.hpp"
#include "analysis/reflection/device_features.hpp"
#include "analysis/reflection/links.hpp"
#include "analysis/support/wording.hpp"
#include "server/render/reflection_text.hpp"

#include <algorithm>

namespace glslayout {
namespace {

std::string describePartner(const Varying& partner, const Reflection& stage) {
    return format("`{}` in {}", spell(*partner.type, partner.fullName()),
                  fileAndLine(stage.unit->stream.locate(partner.symbol->token)));
}

void addPlace(Page& page, std::string_view direction, const Varying& varying) {
    page.code(format("{} {}", direction, spell(*varying.type, varying.fullName())));
    std::string facts = varying.place();
    if (!varying.slots.empty())
        appendItem(facts, " · ", "takes " + counted(varying.slots.size(), "location"));
    page.line(facts);
}

void addSources(Page& page, const Varying& input, const Reflection& own, std::span<const Reflection> others) {
    for (const Reflection* producer : stagesBefore(own, others)) {
        if (const Varying* source = sourceOf(input, *producer))
            page.line(format("Written as {}.", describePartner(*source, *producer)));
    }
}

void addReaders(Page& page, const Varying& output, const Reflection& own, std::span<const Reflection> others) {
    for (const Reflection* consumer : stagesAfter(own, others)) {
        for (const Varying& input : consumer->inputs) {
            if (sourceOf(input, own) == &output)
                page.line(format("Read as {}.", describePartner(input, *consumer)));
        }
    }
}

void addShared(Page& page, const SharedVariable& variable, const Reflection& own) {
    if (page.empty()) {
        page.code("shared " + spell(*variable.symbol->type, variable.symbol->name));
        page.line(variable.size ? format("Takes at most {}{}, as under std430.", bytesText(*variable.size),
                                         variable.isSpecialized ? " by default" : "")
                                : format("Unknown: {}.", variable.cause));
    } else if (variable.size && !variable.symbol->asRecord()) {
        page.line(format("`{}` takes at most {} of shared memory{}.", variable.symbol->name, bytesText(*variable.size),
                         variable.isSpecialized ? " by default" : ""));
    }
    if (const std::string total = describeSharedTotal(own); !total.empty())
        page.line(format("All `shared` variables together take {}.", total));
}

void addDeviceFeatures(Page& page, const Unit& unit, const RecordLayout& block) {
    const std::vector<std::string_view> features = deviceFeaturesOf(unit, block);
    std::string names;
    for (const std::string_view feature : features)
        appendItem(names, ", ", format("`{}`", feature));
    if (!features.empty())
        page.line(format("Needs the device feature{} {}.", features.size() > 1 ? "s" : "", names));
}

} // namespace

void addReflectionFacts(Page& page, const Cursor& cursor,
                        const std::function<std::vector<const Unit*>()>& otherStages) {
    const Mention* mention = cursor.mention();
    if (!mention || !mention->symbol->isGlobal || mention->symbol->asFunction())
        return;
    const Unit& unit = cursor.unit();
    const Symbol* symbol = mention->symbol;
    const Member* member = symbol->asMember();
    if (member && !member->owner->is(RecordKind::Interface))
        return;
    const Record* record = symbol->type->innermost().record;
    const RecordLayout* block =
        record && (record == symbol || record->instance == symbol) ? unit.layoutOf(*record) : nullptr;
    if (block)
        addDeviceFeatures(page, unit, *block);
    const TokenKind storage = symbol->declaration->qualifiers.storage;
    if (!member && (storage == TokenKind::Uniform || storage == TokenKind::Buffer || storage == TokenKind::Const))
        return;

    const Reflection own = reflect(unit);
    if (const auto input = std::ranges::find(own.inputs, symbol, &Varying::symbol); input != own.inputs.end()) {
        addPlace(page, "in", *input);
        addSources(page, *input, own, reflect(otherStages()));
    }
    if (const auto output = std::ranges::find(own.outputs, symbol, &Varying::symbol); output != own.outputs.end()) {
        addPlace(page, "out", *output);
        addReaders(page, *output, own, reflect(otherStages()));
    }
    const Symbol* declared = block ? record : symbol;
    if (const auto shared = std::ranges::find(own.shared, declared, &SharedVariable::symbol);
        shared != own.shared.end())
        addShared(page, *shared, own);
}

} // namespace glslayout

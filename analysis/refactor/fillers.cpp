#include "analysis/refactor/fillers.hpp"

#include "analysis/refactor/edit.hpp"
#include "analysis/refactor/reach.hpp"
#include "analysis/semantics/filler.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>

namespace glslayout {
namespace {

constexpr std::size_t mostFillers = 32;

std::string_view stemOf(std::string_view name) {
    return name.substr(0, name.find_last_not_of("0123456789") + 1);
}

const Member* firstFillerOf(const Record& record) {
    const auto found = std::ranges::find_if(record.members, isFillerName, &Member::name);
    return found == record.members.end() ? nullptr : &*found;
}

const Member* firstFillerIn(const Unit& unit, const SourceFile* file) {
    for (const Record* record : unit.globals.records) {
        if (const Member* filler = firstFillerOf(*record); filler && unit.stream.locate(filler->token).file == file)
            return filler;
    }
    return nullptr;
}

/// A scalar of this size that the record holds already is enabled, and asks nothing more of the device.
const Scalar* heldScalar(const Record& record, std::uint32_t size) {
    for (const Record* held : recordsWithin(record)) {
        for (const Member& member : held->members) {
            if (const Scalar* scalar = member.type->innermost().scalar; scalar && scalar->size == size)
                return scalar;
        }
    }
    return nullptr;
}

const Scalar* enabledInteger(const TokenStream& stream, std::uint32_t size) {
    const bool isEnabled = stream.hasExtension("GL_EXT_shader_explicit_arithmetic_types") ||
                           stream.hasExtension(format("GL_EXT_shader_explicit_arithmetic_types_int{}", 8 * size)) ||
                           stream.hasExtension(format("GL_EXT_shader_{}bit_storage", 8 * size));
    if (!isEnabled)
        return nullptr;
    return size == 1 ? &scalarNamed("uint8_t") : &scalarNamed("uint16_t");
}

/// `float` and `int` mean the same in C++. Under ES only `int` is sure to have a precision.
const Scalar& wordScalar(const Unit& unit, const Member* model) {
    if (unit.target().profile == Profile::Es)
        return scalarNamed("int");
    const Type* type = model ? &model->type->innermost() : nullptr;
    const bool suits = type && type->isIntegerScalar() && type->scalar->size == 4 &&
                       unit.stream.spell(model->declaration->type.range) == type->name;
    return suits ? *type->scalar : scalarNamed("float");
}

const Scalar* narrowScalar(const Unit& unit, const Record& record, bool fitsTwoBytes) {
    const Scalar* scalar = fitsTwoBytes ? heldScalar(record, 2) : nullptr;
    scalar = scalar ? scalar : heldScalar(record, 1);
    scalar = scalar || !fitsTwoBytes ? scalar : enabledInteger(unit.stream, 2);
    return scalar ? scalar : enabledInteger(unit.stream, 1);
}

} // namespace

bool canPadWith(const Unit& unit, const Record& record, const Scalar& scalar) {
    if (scalar.size == 4)
        return unit.target().profile != Profile::Es || &scalar == &wordScalar(unit, nullptr);
    return heldScalar(record, scalar.size) == &scalar || enabledInteger(unit.stream, scalar.size) == &scalar;
}

std::optional<std::vector<FillerType>> Fillers::typesFor(const RecordLayout& layout, std::uint64_t begin,
                                                         std::uint64_t end) {
    const Record& record = *layout.record;
    const Scalar& word = wordScalar(*unit_, modelFor(record));
    // Only scalars take the same room under every packing, and a struct may come to be used under any.
    const bool isBlock = !record.is(RecordKind::Struct);
    std::vector<FillerType> fillers;
    for (std::uint64_t at = begin; at < end;) {
        const auto fits = [&](std::uint64_t size) { return at % size == 0 && at + size <= end; };
        const Scalar* scalar = fits(4) ? &word : narrowScalar(*unit_, record, fits(2));
        if (!scalar || fillers.size() == mostFillers)
            return std::nullopt;
        FillerType filler{&vectorType(*scalar)};
        if (isBlock && layout.packing != Packing::Std140 && fits(4)) {
            filler.count = static_cast<std::uint32_t>((end - at) / 4);
        } else if (isBlock && fits(16)) {
            const auto rows = static_cast<std::uint32_t>((end - at) / 16);
            filler = {&vectorType(word, 4), rows > 4 ? rows : 1};
        }
        at += std::uint64_t{scalar->size} * filler.element->length * filler.count;
        fillers.push_back(filler);
    }
    return fillers;
}

std::string Fillers::nextName(const Record& owner) {
    const bool isGlobal = !owner.hasOwnScope();
    const Member* model = modelFor(owner);
    std::string stem(model && model->name.find("__") == std::string_view::npos ? stemOf(model->name) : "_pad");
    // The name becomes a global of every shader that includes the file, and we see only one of them.
    if (isGlobal && isInHeader(*unit_, owner))
        stem = format("{}{}{}", owner.name, stem.starts_with('_') || owner.name.ends_with('_') ? "" : "_", stem);
    const auto [entry, isNew] = series_.try_emplace({isGlobal ? nullptr : &owner, stem});
    Series& series = entry->second;
    if (isNew)
        series = startSeries(isGlobal ? nullptr : &owner, stem);
    while (true) {
        std::string name = format("{}{}", stem, series.number++);
        if (!series.taken.contains(name))
            return name;
    }
}

/// A padding member whose name and type new ones follow: the record's own, or else one in the same file. It may be
/// null.
const Member* Fillers::modelFor(const Record& owner) {
    const auto [entry, isNew] = models_.try_emplace(&owner);
    if (isNew) {
        const Member* own = firstFillerOf(owner);
        entry->second = own ? own : firstFillerIn(*unit_, unit_->stream.locate(owner.token).file);
    }
    return entry->second;
}

/// Inactive text counts too, since another setting of the macros brings it in.
Fillers::Series Fillers::startSeries(const Record* scope, std::string_view stem) const {
    const TokenStream& stream = unit_->stream;
    Series series;
    const auto take = [&](std::string_view name) {
        if (name.size() > stem.size() && name.front() == stem.front() && name.starts_with(stem))
            series.taken.insert(name);
    };
    const auto takeAll = [&](std::span<const Token> tokens) {
        for (const Token& token : tokens)
            take(token.text());
    };
    for (const Macro* macro : stream.macros)
        take(macro->name);
    if (scope) {
        const Location braces = stream.locate(scope->syntax->braces);
        takeAll(braces.file->tokensIn(braces.span));
        for (const Member& member : scope->members)
            take(member.name);
    } else {
        for (const SourcePtr& file : stream.files)
            takeAll(file->tokens());
        for (const Mention& mention : unit_->globals.mentions)
            take(mention.symbol->name);
    }
    // A file that counts from 1 goes on from there.
    series.number = series.taken.contains(format("{}1", stem)) ? 1 : 0;
    return series;
}

} // namespace glslayout

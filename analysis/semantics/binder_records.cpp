#include "analysis/semantics/binder.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"

#include <bit>

namespace glslayout {
namespace {

Packing packingOfKind(RecordKind kind, TargetEnv env) {
    if (kind == RecordKind::Heap)
        return Packing::Scalar;
    if (env == TargetEnv::OpenGl && (kind == RecordKind::Uniform || kind == RecordKind::Buffer))
        return Packing::Shared;
    return kind == RecordKind::Uniform ? Packing::Std140 : Packing::Std430;
}

std::size_t countMembers(const RecordSyntax& syntax) {
    std::size_t count = syntax.isClosed ? 0 : 1;
    for (const Declaration* declaration : syntax.members)
        count += declaration->declarators.size() + (declaration->isBroken ? 1 : 0);
    return count;
}

void summarize(Record& record) {
    record.componentCount = 0;
    for (const Member& member : record.members) {
        const Type& inner = member.type->innermost();
        const Record* nested = inner.is(TypeKind::Record) ? inner.record : nullptr;
        record.hasMatrix |= inner.is(TypeKind::Matrix) || (nested && nested->hasMatrix);
        record.hasDescriptor |=
            nested ? nested->hasDescriptor || !nested->is(RecordKind::Struct) : inner.is(TypeKind::Opaque);
        record.depth = std::max(record.depth, nested ? nested->depth + 1 : 1);
        const std::optional<std::uint32_t> count = componentCount(*member.type);
        if (count && record.componentCount && *record.componentCount + *count <= limits::constantComponents)
            *record.componentCount += *count;
        else
            record.componentCount.reset();
    }
}

} // namespace

/// Gives the type of the declaration's variables or members.
const Type& Binder::bindRecord(const Declaration& declaration) {
    const RecordSyntax& syntax = *declaration.type.record;
    Record& record =
        recordFor(declaration, syntax.isBlock ? kindOfBlock(declaration.qualifiers) : RecordKind::Struct, syntax.name);
    record.syntax = &syntax;
    bindings_.records.push_back(&record);
    if (record.isMemoryBlock())
        bindBlockQualifiers(record);

    // A buffer reference may point to its own type, but a struct cannot contain itself.
    const bool hasName = syntax.name != noToken;
    const bool isReference = record.is(RecordKind::BufferReference);
    if (hasName && isReference)
        addName(record, syntax.name);
    const std::span<Member> members = bindMembers(record);
    summarize(record);
    if (!hasName)
        return *record.type;
    const bool isBufferType = findLayoutQualifier(stream_, declaration.qualifiers, LayoutId::BufferType) != nullptr;
    if (!syntax.isBlock || isBufferType)
        addName(record, syntax.braces.end);
    if (!syntax.isBlock)
        return *record.type;

    if (!declaration.declarators.empty()) {
        Symbol& instance = *bindings_.arena.make<Symbol>();
        const Type* type = bindings_.arena.make(Type{.kind = TypeKind::Record, .record = &record, .name = record.name});
        initialize(instance, SymbolKind::Variable, declaration, declaration.declarators[0], *type);
        addName(instance, instance.token);
        record.instance = &instance;
    } else if (!isReference && !isBufferType) {
        for (Member& member : members) {
            if (member.declarator)
                addName(member, member.token);
        }
    }
    return *record.type;
}

void Binder::declareForward(const Declaration& declaration) {
    const TokenIndex name = declaration.type.name->token;
    if (const Symbol* known = lookUp(name)) {
        bindings_.mentions.push_back({name, known});
        return;
    }
    Record& record = recordFor(declaration, RecordKind::BufferReference, name);
    record.forwardDeclaration = &declaration;
    addGlobal(record);
}

/// A new record, or the forward-declared one that this declaration completes.
Record& Binder::recordFor(const Declaration& declaration, RecordKind kind, TokenIndex name) {
    const bool isReference = kind == RecordKind::BufferReference;
    Symbol* known = isReference && name != noToken ? bindings_.globals.find(stream_[name].name()).symbol : nullptr;
    const bool completes = known && known->asRecord() && !known->asRecord()->syntax;
    Record& record = completes ? static_cast<Record&>(*known) : *bindings_.arena.make<Record>();
    record.kind = SymbolKind::Record;
    record.recordKind = kind;
    record.isGlobal = !globals_;
    record.declaration = &declaration;
    record.token = name == noToken ? declaration.type.range.begin : name;
    record.name = name == noToken ? "(unnamed)" : textOf(name);
    record.type = bindings_.arena.make(
        Type{.kind = isReference ? TypeKind::Reference : TypeKind::Record, .record = &record, .name = record.name});
    if (name != noToken)
        bindings_.mentions.push_back({name, &record});
    return record;
}

RecordKind Binder::kindOfBlock(const Qualifiers& qualifiers) const {
    const auto has = [&](LayoutId id) { return findLayoutQualifier(stream_, qualifiers, id) != nullptr; };
    switch (qualifiers.storage) {
    case TokenKind::Uniform: return has(LayoutId::PushConstant) ? RecordKind::PushConstant : RecordKind::Uniform;
    case TokenKind::Buffer:
        if (has(LayoutId::BufferReference))
            return RecordKind::BufferReference;
        return has(LayoutId::ShaderRecord) ? RecordKind::ShaderRecord : RecordKind::Buffer;
    case TokenKind::Shared: return RecordKind::Shared;
    case TokenKind::Heap: return RecordKind::Heap;
    default: return RecordKind::Interface;
    }
}

Binder::BlockDefaults* Binder::defaultsFor(TokenKind storage) {
    switch (storage) {
    case TokenKind::Uniform: return &uniformDefaults_;
    case TokenKind::Buffer: return &bufferDefaults_;
    case TokenKind::Shared: return &sharedDefaults_;
    default: return nullptr;
    }
}

void Binder::applyQualifiers(const Qualifiers& qualifiers, BlockDefaults& settings) {
    for (const LayoutQualifier& qualifier : qualifiers.layout) {
        const LayoutId id = layoutIdOf(stream_, qualifier);
        if (packingOf(id))
            settings.packing = &qualifier;
        else if (id == LayoutId::RowMajor || id == LayoutId::ColumnMajor)
            settings.isRowMajor = id == LayoutId::RowMajor;
    }
    if (const std::string_view cause = whyUnreadable(qualifiers); !cause.empty())
        settings.cause = cause;
}

void Binder::bindBlockQualifiers(Record& block) {
    const Qualifiers& qualifiers = block.declaration->qualifiers;
    const BlockDefaults* defaults = defaultsFor(qualifiers.storage);
    BlockDefaults settings = defaults ? *defaults : BlockDefaults{};
    if (block.is(RecordKind::PushConstant) || block.is(RecordKind::ShaderRecord))
        settings.packing = nullptr;
    const LayoutQualifier* inherited = settings.packing;
    applyQualifiers(qualifiers, settings);

    block.packing = packingOfKind(block.recordKind, stream_.target.env);
    if (settings.packing && !block.is(RecordKind::Heap)) {
        block.packing = *packingOf(layoutIdOf(stream_, *settings.packing));
        block.packingQualifier = settings.packing;
        block.packingSource = settings.packing == inherited ? PackingSource::DefaultStatement : PackingSource::Written;
    }
    block.isRowMajor = settings.isRowMajor;
    block.cause = settings.cause;
    block.align = requireValue(qualifiers, LayoutId::Align, block.cause);
    block.referenceAlign = bindings_.valueOf(findLayoutQualifier(stream_, qualifiers, LayoutId::BufferReferenceAlign));
    block.set = bindings_.valueOf(findLayoutQualifier(stream_, qualifiers, LayoutId::Set));
    block.binding = bindings_.valueOf(findLayoutQualifier(stream_, qualifiers, LayoutId::Binding));
}

std::span<Member> Binder::bindMembers(Record& record) {
    const std::span<Member> members = bindings_.arena.makeArray<Member>(countMembers(*record.syntax));
    std::uint32_t count = 0;
    const auto addMember = [&]() -> Member& {
        Member& member = members[count];
        member.kind = SymbolKind::Member;
        member.isGlobal = record.isGlobal;
        member.owner = &record;
        member.index = count++;
        return member;
    };
    const auto addUnreadable = [&](const Declaration& declaration, TokenIndex token, const std::string& cause) {
        Member& member = addMember();
        member.token = token;
        member.declaration = &declaration;
        member.type = &unknownBecause("?", cause);
        record.hasUnreadableMember = true;
    };

    for (const Declaration* declaration : record.syntax->members) {
        bindLayoutValues(declaration->qualifiers);
        const Type* base = &bindType(*declaration);
        if (const Type& inner = base->innermost(); inner.is(TypeKind::Record) && inner.record->depth > limits::nesting)
            base = &unknownBecause(inner.name, format("structs are nested more than {} deep", limits::nesting));
        for (const Declarator& declarator : declaration->declarators) {
            Member& member = addMember();
            initialize(member, SymbolKind::Member, *declaration, declarator, *base);
            if (!declaration->qualifiers.range.empty())
                bindMemberQualifiers(member);
        }
        if (declaration->isBroken) {
            const Location where = stream_.locate(declaration->range.begin);
            addUnreadable(*declaration, declaration->range.begin,
                          format("the member on line {} is unfinished", lineOf(where) + 1));
        }
    }
    if (!record.syntax->isClosed)
        addUnreadable(*record.declaration, record.syntax->braces.end - 1,
                      format("`{}` has no closing brace", record.name));
    record.members = members;
    return members;
}

void Binder::bindMemberQualifiers(Member& member) {
    // If the member declares a block inline, the qualifiers belong to that block.
    if (member.declaration->type.record)
        return;
    const Qualifiers& qualifiers = member.declaration->qualifiers;
    // A bindless image has a format qualifier, such as `rgba8`, which is not in our table.
    if (!member.type->innermost().is(TypeKind::Opaque))
        member.cause = whyUnreadable(qualifiers);
    if (member.owner->is(RecordKind::Struct))
        return;
    for (const LayoutQualifier& qualifier : qualifiers.layout) {
        const LayoutId id = layoutIdOf(stream_, qualifier);
        if (id == LayoutId::RowMajor || id == LayoutId::ColumnMajor)
            member.isRowMajor = id == LayoutId::RowMajor;
    }
    member.offset = requireValue(qualifiers, LayoutId::Offset, member.cause);
    member.align = requireValue(qualifiers, LayoutId::Align, member.cause);
}

/// A qualifier that is half typed, or a macro that nothing defines, could stand for any packing.
std::string_view Binder::whyUnreadable(const Qualifiers& qualifiers) {
    if (qualifiers.unreadable != noToken) {
        const std::string_view word = textOf(qualifiers.unreadable);
        return bindings_.arena.copyText(stream_[qualifiers.unreadable].kind == TokenKind::Identifier
                                            ? format("needs `{}`, which is not defined", word)
                                            : format("the qualifiers that start at `{}` are unfinished", word));
    }
    for (const LayoutQualifier& qualifier : qualifiers.layout) {
        if (layoutIdOf(stream_, qualifier) == LayoutId::Unknown)
            return bindings_.arena.copyText(format("`{}` is no layout qualifier of a block", textOf(qualifier.name)));
    }
    return {};
}

/// Reads an `offset` or `align`. One that is written and cannot be used sets `cause`.
QualifierValue Binder::requireValue(const Qualifiers& qualifiers, LayoutId id, std::string_view& cause) {
    const QualifierValue found = bindings_.valueOf(findLayoutQualifier(stream_, qualifiers, id));
    if (!found.isWritten() || (found.value && (id == LayoutId::Offset || std::has_single_bit(*found.value))))
        return found;
    const Expr* value = found.syntax->value;
    cause = value && !bindings_[*value].value
                ? whyNotConstant(*value)
                : bindings_.arena.copyText(format("`{}` is not valid", stream_.spell(found.syntax->range)));
    return found;
}

} // namespace glslayout

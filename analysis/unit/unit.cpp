#include "analysis/unit/unit.hpp"

#include "analysis/syntax/parse.hpp"
#include "analysis/unit/draft.hpp"
#include "analysis/unit/rival_includes.hpp"

#include <algorithm>
#include <utility>

namespace glslayout {
namespace {

void noteImplicitLengths(const SyntaxTree& tree, const Bindings& bindings, LayoutContext& context) {
    for (const Expr* expr : tree.expressions) {
        const Symbol* symbol =
            expr->kind == ExprKind::Index && expr->operands.size() == 2 ? bindings[expr->left()].symbol : nullptr;
        if (!symbol || !symbol->asMember() || !isImplicitlySized(*symbol->asMember()))
            continue;
        std::optional<std::uint32_t>& length = context.implicitLengths.try_emplace(symbol->asMember(), 1).first->second;
        const std::optional<std::int64_t> index = bindings[expr->right()].integer();
        if (length && index && *index >= 0 && *index < INT32_MAX)
            length = std::max(*length, static_cast<std::uint32_t>(*index + 1));
        else
            length.reset();
    }
}

/// `layouts` may still be empty: a reference's stride is then unknown in the body.
Body bodyIn(const TokenStream& stream, const Bindings& globals, const Layouts& layouts, const Function& function) {
    Body body{&function, parseBody(stream, function.declaration->body)};
    body.bindings = bindBody(stream, globals, function, body.tree, [&](const Record& block) {
        const std::span<const RecordLayout* const> known = layouts.of(block);
        return known.empty() ? std::nullopt : known.front()->pointerStride;
    });
    return body;
}

LayoutContext layoutContextOf(const Draft& draft, const Declarations& declarations) {
    const TokenStream& stream = draft.stream;
    const bool hasNoSpirv = isDriverCompiled(stream.target.env);
    LayoutContext context{.isDriverCompiled = hasNoSpirv,
                          .hasBindlessTextures = stream.hasExtension("GL_ARB_bindless_texture"),
                          .doubt = draft.options.layoutDoubt,
                          .hasHlslOffsets = draft.options.flags.has(Flag::HlslOffsets) && !hasNoSpirv};
    if (declarations.hasImplicitLengths) {
        noteImplicitLengths(declarations.tree, declarations.globals, context);
        for (const Function* function : declarations.globals.functions) {
            const Body body = bodyIn(stream, declarations.globals, Layouts(), *function);
            noteImplicitLengths(body.tree, body.bindings, context);
        }
    }
    return context;
}

void layOutBlocks(Declarations& declarations, LayoutContext context) {
    declarations.layouts = Layouts(std::move(context));
    for (const Record* record : declarations.globals.records) {
        if (record->isMemoryBlock())
            declarations.layouts.layOutBlock(*record);
    }
}

bool canShareDeclarations(const Draft& draft) {
    return draft.model && draft.model->target == draft.stream.target && !draft.stream.ambiguousInclude() &&
           draft.model->layouts.context() == layoutContextOf(draft, *draft.model);
}

std::shared_ptr<Declarations> analyseDeclarations(Draft& draft) {
    const TokenStream& stream = draft.stream;
    auto declarations = std::make_shared<Declarations>();
    declarations->tree = std::exchange(draft.model, nullptr) ? parseDeclarations(stream) : std::move(draft.parsed);
    declarations->globals = bindDeclarations(
        stream, declarations->tree, [](const Record& block) { return Layouts().layOutBlock(block).pointerStride; });
    declarations->hasImplicitLengths = std::ranges::any_of(declarations->globals.records, [](const Record* record) {
        return record->isMemoryBlock() && std::ranges::any_of(record->members, isImplicitlySized);
    });
    layOutBlocks(*declarations, layoutContextOf(draft, *declarations));
    declarations->skeleton = skeletonOf(stream, declarations->tree);
    declarations->target = stream.target;
    declarations->mayNeedSecondReading = !draft.inferredDefines.empty() || stream.dependsOnTarget || !stream.hasVersion;
    declarations->texts = {stream.preamble, stream.arena};
    declarations->texts.insert(declarations->texts.end(), stream.files.begin(), stream.files.end());
    return declarations;
}

std::shared_ptr<Unit> makeUnit(Draft& draft, DeclarationsPtr declarations) {
    auto unit = std::make_shared<Unit>(std::move(declarations));
    unit->options = std::move(draft.options);
    unit->stream = std::move(draft.stream);
    unit->stageReason = std::move(draft.stage.reason);
    unit->envReason = std::move(draft.env.reason);
    unit->isEnvAssumed = draft.env.isAssumed;
    unit->inferredDefines = std::move(draft.inferredDefines);
    return unit;
}

/// Makes a unit with declarations of its own. What an include's rivals would lay out otherwise is unknown in it.
std::shared_ptr<Unit> analyseAfresh(Draft& draft, const SourcePtr& file, IncludeResolver& resolver) {
    const std::shared_ptr<Declarations> declarations = analyseDeclarations(draft);
    std::shared_ptr<Unit> unit = makeUnit(draft, declarations);
    if (unit->stream.ambiguousInclude()) {
        LayoutContext context = unit->layouts.context();
        context.guessedMembers = guessedMembersOf(*unit, resolver, [&](IncludeResolver& rival) {
            Draft other = readAndInfer(file, unit->options, rival, nullptr);
            return makeUnit(other, analyseDeclarations(other));
        });
        layOutBlocks(*declarations, std::move(context));
    }
    return unit;
}

} // namespace

UnitPtr analyse(const SourcePtr& file, UnitOptions options, IncludeResolver& resolver, const OtherReaders& others,
                DeclarationsPtr earlier) {
    Draft draft = readAndInfer(file, std::move(options), resolver, std::move(earlier));
    const std::shared_ptr<Unit> unit =
        canShareDeclarations(draft) ? makeUnit(draft, draft.model) : analyseAfresh(draft, file, resolver);
    borrowPackings(*unit, others);
    return unit;
}

const RecordLayout* Unit::layoutOf(const Record& block) const {
    const std::span<const RecordLayout* const> known = layouts.of(block);
    return block.isMemoryBlock() && !known.empty() ? known.front() : nullptr;
}

std::span<const RecordLayout* const> Unit::packingsOf(const Record& record) const {
    const auto found = allPackings.find(&record);
    return found == allPackings.end() ? layouts.of(record) : found->second;
}

bool Unit::mayBeHeldElsewhere(const Record& record) const {
    // An entry with no layouts is for a struct that other shaders hold with other members.
    return (!knowsAllReaders || allPackings.contains(&record)) && record.is(RecordKind::Struct) &&
           stream.locate(record.token).file != &stream.root();
}

std::vector<const RecordLayout*> Unit::blocks() const {
    std::vector<const RecordLayout*> found;
    for (const Record* record : globals.records) {
        if (const RecordLayout* layout = layoutOf(*record))
            found.push_back(layout);
    }
    return found;
}

const Function* Unit::entryPoint() const {
    const Symbol* symbol = globals.globals.find(Name::of("main")).symbol;
    const Function* function = symbol ? symbol->asFunction() : nullptr;
    return function && function->hasBody() ? function : nullptr;
}

Body Unit::bodyOf(const Function& function) const {
    return bodyIn(stream, globals, layouts, function);
}

const Function* Unit::functionAround(TokenIndex token) const {
    const auto next = std::ranges::upper_bound(
        globals.functions, token, {}, [](const Function* function) { return function->declaration->body.end; });
    return next != globals.functions.end() && (*next)->declaration->body.contains(token) ? *next : nullptr;
}

} // namespace glslayout

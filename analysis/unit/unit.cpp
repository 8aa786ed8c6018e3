#include "analysis/unit/unit.hpp"

#include "analysis/preprocessor/preprocessor.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "analysis/syntax/parse.hpp"
#include "analysis/unit/build_switches.hpp"
#include "analysis/unit/inference.hpp"
#include "analysis/unit/rival_includes.hpp"

#include <algorithm>

namespace glslayout {
namespace {

SourcePtr makePreamble(const UnitOptions& options) {
    std::string text = options.prelude;
    for (const auto& [name, body] : options.defines) {
        if (options.prelude.find(format("#define {} ", name)) != std::string::npos)
            append(text, "#undef {}\n", name);
        append(text, "#define {} {}\n", name, body);
    }
    if (!options.preamble.empty())
        append(text, "{}\n", options.preamble);
    return std::make_shared<const SourceFile>("<preamble>", std::move(text));
}

/// The version is the one that a shader without `#version` has.
Target targetOf(Stage stage, TargetEnv env, const UnitOptions& options) {
    const int usual = options.flags.compiler == Compiler::Glslc           ? 110
                      : options.flags.compiler || env == TargetEnv::WebGl ? 100
                                                                          : 460;
    const GlslVersion version = options.flags.version.value_or(options.defaultVersion.value_or(GlslVersion{usual}));
    return {stage, env, version.number, profileOf(version)};
}

/// A shader that is preprocessed and parsed, with its target.
struct Draft {
    UnitOptions options;
    TokenStream stream;
    /// Earlier declarations whose tree describes `stream` too. Without them, the tree is `parsed`.
    DeclarationsPtr model;
    SyntaxTree parsed;
    Inferred<Stage> stage;
    Inferred<TargetEnv> env;
    std::vector<std::string> inferredDefines;

    const SyntaxTree& tree() const { return model ? model->tree : parsed; }
};

/// The target decides some macros, and the macros decide the code that the target is inferred from.
/// So the shader is read under a guess, and once more in the rare case that a wrong guess made a difference.
Draft readAndInfer(const SourcePtr& file, UnitOptions given, IncludeResolver& resolver, DeclarationsPtr earlier) {
    Draft draft{std::move(given)};
    UnitOptions& options = draft.options;
    TokenStream& stream = draft.stream;

    const auto read = [&](const Target& target) {
        stream = preprocess(file, makePreamble(options), target, resolver, options.flags.version);
        draft.model = earlier && fitToSkeleton(stream, earlier->skeleton) ? earlier : nullptr;
        // What does not fit goes at once, and the new declarations get its memory.
        if (earlier && !earlier->mayNeedSecondReading)
            earlier.reset();
        if (!draft.model)
            draft.parsed = parseDeclarations(stream);
    };
    const Target guess = targetOf(options.stage.value_or(stageOfFileName(file->name()).value_or(Target().stage)),
                                  options.env.value_or(Target().env), options);
    read(guess);
    while (draft.inferredDefines.size() < limits::inferredDefines) {
        const std::optional<Location> name = switchHidingHostCode(stream, draft.tree());
        if (!name)
            break;
        options.defines[draft.inferredDefines.emplace_back(name->file->text(name->span))] = "1";
        read(guess);
    }

    const auto configured = [](const std::string& reason) { return reason.empty() ? "the options say so" : reason; };
    draft.stage = options.stage ? Inferred<Stage>{*options.stage, configured(options.stageReason)}
                                : inferStage(stream, draft.tree());
    draft.env = options.env ? Inferred<TargetEnv>{*options.env, configured(options.envReason)}
                            : inferEnv(stream, draft.tree(), draft.stage.value);
    const Target inferred = targetOf(draft.stage.value, draft.env.value, options);
    if (inferred != guess && (stream.dependsOnTarget || inferred.version != guess.version))
        read(inferred);
    stream.target.stage = inferred.stage;
    stream.target.env = inferred.env;
    return draft;
}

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

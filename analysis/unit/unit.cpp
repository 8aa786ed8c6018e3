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

/// The target decides some macros, and the macros decide the code that the target is inferred from.
/// So the shader is read under a guess, and once more in the rare case that a wrong guess made a difference.
void readAndInfer(Unit& unit, const SourcePtr& file, IncludeResolver& resolver) {
    UnitOptions& options = unit.options;

    const auto read = [&](const Target& target) {
        unit.stream = preprocess(file, makePreamble(options), target, resolver, options.flags.version);
        unit.tree = parseDeclarations(unit.stream);
    };
    const Target guess = targetOf(options.stage.value_or(stageOfFileName(file->name()).value_or(Target().stage)),
                                  options.env.value_or(Target().env), options);
    read(guess);
    while (unit.inferredDefines.size() < limits::inferredDefines) {
        const std::optional<Location> name = switchHidingHostCode(unit.stream, unit.tree);
        if (!name)
            break;
        options.defines[unit.inferredDefines.emplace_back(name->file->text(name->span))] = "1";
        read(guess);
    }

    const auto configured = [](const std::string& reason) { return reason.empty() ? "the options say so" : reason; };
    Inferred<Stage> stage = options.stage ? Inferred<Stage>{*options.stage, configured(options.stageReason)}
                                          : inferStage(unit.stream, unit.tree);
    Inferred<TargetEnv> env = options.env ? Inferred<TargetEnv>{*options.env, configured(options.envReason)}
                                          : inferEnv(unit.stream, unit.tree, stage.value);
    const Target inferred = targetOf(stage.value, env.value, options);
    if (inferred != guess && (unit.stream.dependsOnTarget || inferred.version != guess.version))
        read(inferred);
    unit.stream.target.stage = inferred.stage;
    unit.stream.target.env = inferred.env;
    unit.isEnvAssumed = env.isAssumed;
    unit.stageReason = std::move(stage.reason);
    unit.envReason = std::move(env.reason);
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

LayoutContext layoutContextOf(const Unit& unit) {
    LayoutContext context{.isDriverCompiled = isDriverCompiled(unit.target().env),
                          .hasBindlessTextures = unit.stream.hasExtension("GL_ARB_bindless_texture"),
                          .doubt = unit.options.layoutDoubt,
                          .hasHlslOffsets =
                              unit.options.flags.has(Flag::HlslOffsets) && !isDriverCompiled(unit.target().env)};
    const auto hasImplicitLength = [](const Record* record) {
        return std::ranges::any_of(record->members, isImplicitlySized);
    };
    // The only way in which a function's body bears on a layout.
    if (std::ranges::any_of(unit.globals.records, hasImplicitLength)) {
        noteImplicitLengths(unit.tree, unit.globals, context);
        for (const Function* function : unit.globals.functions) {
            const Body body = unit.bodyOf(*function);
            noteImplicitLengths(body.tree, body.bindings, context);
        }
    }
    return context;
}

void layOutBlocks(Unit& unit, LayoutContext context) {
    unit.layouts = Layouts(std::move(context));
    for (const Record* record : unit.globals.records) {
        if (record->isMemoryBlock())
            unit.layouts.layOutBlock(*record);
    }
}

std::shared_ptr<Unit> analyseAsResolved(const SourcePtr& file, UnitOptions options, IncludeResolver& resolver) {
    auto unit = std::make_shared<Unit>();
    unit->options = std::move(options);
    readAndInfer(*unit, file, resolver);
    unit->globals = bindDeclarations(unit->stream, unit->tree,
                                     [](const Record& block) { return Layouts().layOutBlock(block).pointerStride; });
    layOutBlocks(*unit, layoutContextOf(*unit));
    return unit;
}

} // namespace

UnitPtr analyse(const SourcePtr& file, UnitOptions options, IncludeResolver& resolver, const OtherReaders& others) {
    const std::shared_ptr<Unit> unit = analyseAsResolved(file, std::move(options), resolver);
    if (unit->stream.ambiguousInclude()) {
        LayoutContext context = unit->layouts.context();
        context.guessedMembers = guessedMembersOf(
            *unit, resolver, [&](IncludeResolver& rival) { return analyseAsResolved(file, unit->options, rival); });
        layOutBlocks(*unit, std::move(context));
    }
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
    Body body{&function, parseBody(stream, function.declaration->body)};
    body.bindings = bindBody(stream, globals, function, body.tree, [this](const Record& block) {
        const RecordLayout* layout = layoutOf(block);
        return layout ? layout->pointerStride : std::nullopt;
    });
    return body;
}

const Function* Unit::functionAround(TokenIndex token) const {
    const auto next = std::ranges::upper_bound(
        globals.functions, token, {}, [](const Function* function) { return function->declaration->body.end; });
    return next != globals.functions.end() && (*next)->declaration->body.contains(token) ? *next : nullptr;
}

} // namespace glslayout

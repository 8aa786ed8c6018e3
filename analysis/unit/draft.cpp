#include "analysis/unit/draft.hpp"

#include "analysis/preprocessor/preprocessor.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "analysis/syntax/parse.hpp"
#include "analysis/unit/build_switches.hpp"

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

} // namespace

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

} // namespace glslayout

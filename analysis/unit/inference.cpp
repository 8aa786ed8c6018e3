#include "analysis/unit/inference.hpp"

#include "analysis/semantics/layout_qualifiers.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"

namespace glslayout {
namespace {

struct StageWords {
    Stage stage;
    std::string_view words;
};

constexpr auto stageNameParts = std::to_array<StageWords>({
    {Stage::Vertex, "vs vsh vshader vert vertex vertexshader"},
    {Stage::TessControl, "tcs tsc tesc"},
    {Stage::TessEvaluation, "tes tse tese"},
    {Stage::Geometry, "gs gsh gshader geom geometry"},
    {Stage::Fragment, "fs fsh fshader ps frag fragment fragmentshader"},
    {Stage::Compute, "cs csh comp compute"},
});

/// Words that name a stage, but are no extension.
constexpr auto stageWords = std::to_array<StageWords>({
    {Stage::TessControl, "tessctrl tesscontrol tessellationcontrol tesselationcontrol hull"},
    {Stage::TessEvaluation, "tesseval tessevaluation tessellationevaluation tesselationevaluation"},
    {Stage::Fragment, "pixel"},
    {Stage::RayGeneration, "raygen raygeneration rgen"},
    {Stage::Intersection, "intersection rint"},
    {Stage::AnyHit, "anyhit rahit ahit"},
    {Stage::ClosestHit, "closesthit rchit chit"},
    {Stage::Miss, "miss rmiss"},
    {Stage::Callable, "callable rcall"},
});

/// The first row that has a word in the code decides, so words that several stages share come after those they do not.
constexpr auto stageEvidence = std::to_array<StageWords>({
    {Stage::Mesh, "SetMeshOutputsEXT gl_MeshVerticesEXT gl_MeshVerticesNV gl_PrimitiveCountNV max_primitives"},
    {Stage::Task, "EmitMeshTasksEXT gl_TaskCountNV taskPayloadSharedEXT"},
    {Stage::Intersection, "reportIntersectionEXT reportIntersectionNV"},
    {Stage::AnyHit, "ignoreIntersectionEXT terminateRayEXT ignoreIntersectionNV terminateRayNV"},
    {Stage::ClosestHit, "hitAttributeEXT hitAttributeNV gl_HitTEXT gl_HitKindEXT gl_InstanceCustomIndexEXT "
                        "gl_ObjectToWorldEXT gl_WorldToObjectEXT gl_GeometryIndexEXT"},
    {Stage::Miss, "rayPayloadInEXT rayPayloadInNV gl_WorldRayDirectionEXT gl_WorldRayOriginEXT"},
    {Stage::Callable, "callableDataInEXT callableDataInNV"},
    {Stage::RayGeneration, "rayPayloadEXT rayPayloadNV traceRayEXT traceNV gl_LaunchIDEXT gl_LaunchIDNV "
                           "gl_LaunchSizeEXT shaderRecordEXT callableDataEXT"},
    {Stage::Geometry, "EmitVertex EndPrimitive EmitStreamVertex gl_PrimitiveIDIn"},
    {Stage::TessEvaluation, "gl_TessCoord"},
    {Stage::TessControl, "gl_out gl_TessLevelOuter gl_TessLevelInner"},
    {Stage::Compute, "local_size_x local_size_y local_size_z local_size_x_id gl_GlobalInvocationID "
                     "gl_LocalInvocationID gl_LocalInvocationIndex gl_WorkGroupID gl_WorkGroupSize gl_NumWorkGroups "
                     "gl_SubgroupID gl_NumSubgroups barrier memoryBarrierShared groupMemoryBarrier"},
    {Stage::Vertex, "gl_Position gl_VertexIndex gl_InstanceIndex gl_VertexID gl_InstanceID gl_PointSize gl_DrawID "
                    "gl_DrawIDARB gl_BaseVertex gl_BaseInstance attribute"},
    {Stage::Fragment, "gl_FragCoord gl_FragColor gl_FragData gl_FragDepth gl_FrontFacing gl_PointCoord gl_SampleID "
                      "discard dFdx dFdy fwidth subpassLoad"},
});

std::optional<Stage> stageOfNamePart(std::string_view part, std::span<const StageWords> rows = stageNameParts) {
    std::optional<Stage> found;
    for (const StageWords& row : rows)
        forEachPart(row.words, ' ',
                    [&](std::string_view word) { found = equalsIgnoringCase(word, part) ? row.stage : found; });
    return found;
}

/// Splits at punctuation, at digits, and where a capital follows a small letter.
std::vector<std::string> wordsOf(std::string_view name) {
    std::vector<std::string> words(1);
    for (std::size_t i = 0; i < name.size(); ++i) {
        const bool isLetter = toLower(name[i]) >= 'a' && toLower(name[i]) <= 'z';
        if (!words.back().empty() && (!isLetter || (isUpper(name[i]) && !isUpper(name[i - 1]))))
            words.emplace_back();
        if (isLetter)
            words.back() += name[i];
    }
    return words;
}

/// A `precision` statement beside `varying` and the like, which only ES 100 has both of.
bool isEs100(const TokenStream& stream) {
    const auto has = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(stream.tokens, [&](const Token& token) { return isOneOf(token.text(), words); });
    };
    return has({"precision"}) && has({"varying", "attribute", "gl_FragColor", "gl_FragData"}) && !has({"layout"});
}

/// Something that only Vulkan has, and something that only OpenGL has, as far as each is found.
struct EnvEvidence {
    std::string_view vulkan;
    std::string_view openGl;
    /// Specialization, which needs SPIR-V under either.
    std::string_view spirv;
    /// Those declared so far.
    NameMap<bool> structs;
};

void noteDeclaration(const TokenStream& stream, const Declaration& declaration, EnvEvidence& evidence) {
    for (const LayoutQualifier& qualifier : declaration.qualifiers.layout) {
        const std::string_view name = stream[qualifier.name].text();
        switch (layoutIdOf(stream, qualifier)) {
        case LayoutId::Set:
        case LayoutId::PushConstant:
        case LayoutId::BufferReference:
        case LayoutId::Scalar:
        case LayoutId::ShaderRecord: evidence.vulkan = name; break;
        case LayoutId::ConstantId: evidence.spirv = name; break;
        case LayoutId::Shared:
        case LayoutId::Packed: evidence.openGl = name; break;
        default:
            evidence.vulkan = isOneOf(name, {"input_attachment_index", "descriptor_heap"}) ? name : evidence.vulkan;
            evidence.spirv = name.starts_with("local_size_") && name.ends_with("_id") ? name : evidence.spirv;
        }
    }
    if (declaration.qualifiers.storage == TokenKind::OtherStorage) {
        const std::string_view storage = stream[declaration.qualifiers.storageToken].text();
        evidence.openGl = isOneOf(storage, {"attribute", "varying"}) ? storage : evidence.openGl;
    }
    if (const RecordSyntax* record = declaration.type.record; record && record->name != noToken)
        evidence.structs[stream[record->name].name()] = !record->isBlock;
    const bool isBlock = declaration.type.record && declaration.type.record->isBlock;
    if (declaration.qualifiers.storage != TokenKind::Uniform || isBlock || declaration.declarators.empty() ||
        declaration.isBroken)
        return;
    const std::string_view type = stream[declaration.type.range.begin].text();
    const bool isSeparate = isTextureTypeName(type) && (type.find("texture") != std::string_view::npos ||
                                                        isOneOf(type, {"sampler", "samplerShadow"}));
    // A name that is no type may be half of `sampler2D`, and shows nothing.
    const bool isData =
        declaration.type.record || findNumericType(Name::of(type)) || evidence.structs.find(Name::of(type));
    if (isSeparate || type.starts_with("accelerationStructure"))
        evidence.vulkan = type;
    else if (isData || type == "atomic_uint")
        evidence.openGl = "uniform";
}

/// Whether it declares something like `sampler2D sampler`, with a name that is a type under Vulkan.
bool takesVulkanKeyword(const TokenStream& stream, const Declaration& declaration) {
    const auto isKeyword = [&](const Declarator& declarator) {
        return isOneOf(stream[declarator.name].text(), {"sampler", "texture2D", "texture3D", "textureCube"}) &&
               isTextureTypeName(stream[declarator.name - 1].text());
    };
    return std::ranges::any_of(declaration.declarators, isKeyword) ||
           std::ranges::any_of(declaration.parameters,
                               [&](const Declaration* parameter) { return takesVulkanKeyword(stream, *parameter); });
}

void noteBuiltIns(const TokenStream& stream, EnvEvidence& evidence) {
    for (const Token& token : stream.tokens) {
        if (token.kind != TokenKind::Identifier || !token.text().starts_with("gl_"))
            continue;
        if (isOneOf(token.text(), {"gl_VertexIndex", "gl_InstanceIndex", "gl_ViewIndex"}))
            evidence.vulkan = token.text();
        else if (isOneOf(token.text(), {"gl_VertexID", "gl_InstanceID", "gl_FragColor", "gl_FragData", "gl_DepthRange",
                                        "gl_NumSamples", "gl_Vertex"}))
            evidence.openGl = token.text();
    }
}

void noteExtensions(const TokenStream& stream, EnvEvidence& evidence) {
    for (const std::string_view name : stream.extensions) {
        if (name.starts_with("GL_EXT_ray_") || name.starts_with("GL_EXT_buffer_reference") ||
            isOneOf(name, {"GL_KHR_vulkan_glsl", "GL_EXT_scalar_block_layout", "GL_EXT_debug_printf",
                           "GL_EXT_samplerless_texture_functions", "GL_KHR_cooperative_matrix", "GL_EXT_multiview"}))
            evidence.vulkan = name;
        else if (isOneOf(name, {"GL_ARB_bindless_texture", "GL_ARB_shader_subroutine"}))
            evidence.openGl = name;
    }
}

Inferred<Stage> stageOfNameAndCode(std::string_view name, std::span<const Token> tokens, bool hasSharedVariables) {
    if (const std::optional<Stage> stage = stageOfFileName(name))
        return {*stage, "the file's name says so"};
    const std::optional<Stage> suggested = stageOfWords(name.substr(0, name.find('.')));
    // A stem such as `blur_vs` is weaker evidence than the code: `vertex.glsl` is often a header. But the ray-tracing
    // stages share most of their built-ins, and all but one may have no others.
    if (std::optional<Inferred<Stage>> inferred = stageOfTokens(tokens);
        inferred && !(suggested && isRayTracing(*suggested) && isRayTracing(inferred->value)))
        return std::move(*inferred);
    if (hasSharedVariables)
        return {Stage::Compute, "it has `shared` variables"};
    // `intersection.glsl` is as often a library of geometry, which no ray-tracing built-in would betray.
    if (suggested && (!isRayTracing(*suggested) || stageOfTokens(tokens)))
        return {*suggested, "the file's name suggests it"};
    return {Stage::Fragment, "nothing in it belongs to another stage"};
}

} // namespace

std::optional<Stage> stageOfExtension(std::string_view part) {
    const std::optional<Stage> stage = parseStage(part);
    return stage ? stage : stageOfNamePart(part);
}

std::optional<Stage> stageOfFileName(std::string_view name) {
    std::optional<Stage> found;
    const std::size_t firstDot = std::min(name.find('.'), name.size());
    forEachPart(name.substr(firstDot), '.', [&](std::string_view part) {
        if (const std::optional<Stage> stage = stageOfExtension(part))
            found = stage;
    });
    return found;
}

std::span<const std::string_view> stageExtensions() {
    static const std::vector<std::string_view> extensions = [] {
        std::vector<std::string_view> all = parsedStageNames();
        for (const StageWords& row : stageNameParts)
            forEachPart(row.words, ' ', [&](std::string_view word) { all.push_back(word); });
        std::ranges::sort(all);
        all.erase(std::ranges::unique(all).begin(), all.end());
        return all;
    }();
    return extensions;
}

std::optional<Stage> stageOfWords(std::string_view name) {
    std::optional<Stage> found;
    std::string previous;
    for (const std::string& word : wordsOf(name)) {
        for (const std::optional<Stage> stage :
             {stageOfNamePart(word), stageOfNamePart(word, stageWords), stageOfNamePart(previous + word, stageWords)})
            found = stage ? stage : found;
        previous = word;
    }
    return found;
}

std::optional<Inferred<Stage>> stageOfTokens(std::span<const Token> tokens) {
    static const NameMap<const StageWords*> rows = [] {
        NameMap<const StageWords*> map;
        for (const StageWords& row : stageEvidence)
            forEachPart(row.words, ' ', [&](std::string_view word) { map[Name::of(word)] = &row; });
        return map;
    }();
    const StageWords* best = nullptr;
    std::string_view word;
    for (const Token& token : tokens) {
        const StageWords* row = isWord(token.kind) ? rows.find(token.name()) : nullptr;
        if (row && (!best || row < best)) {
            best = row;
            word = token.text();
        }
    }
    return best ? std::optional(Inferred<Stage>{best->stage, format("it uses `{}`", word)}) : std::nullopt;
}

Inferred<Stage> inferStage(const TokenStream& stream, const SyntaxTree& tree) {
    if (stream.pragmaStage)
        return {*stream.pragmaStage, "`#pragma shader_stage` says so"};
    const auto isShared = [](const Declaration* d) { return d->qualifiers.storage == TokenKind::Shared; };
    return stageOfNameAndCode(stream.root().name(), stream.tokens, std::ranges::any_of(tree.declarations, isShared));
}

Inferred<Stage> inferStageOfText(const SourceFile& file) {
    return stageOfNameAndCode(file.name(), file.tokens(), false);
}

Inferred<TargetEnv> inferEnv(const TokenStream& stream, const SyntaxTree& tree, Stage stage) {
    if (isRayTracing(stage))
        return {TargetEnv::Vulkan13, "only Vulkan has ray tracing"};
    EnvEvidence evidence;
    noteExtensions(stream, evidence);
    for (std::size_t i = 0; i < tree.declarations.size() && evidence.vulkan.empty(); ++i)
        noteDeclaration(stream, *tree.declarations[i], evidence);
    if (evidence.vulkan.empty())
        noteBuiltIns(stream, evidence);

    const Target& target = stream.target;
    if (!evidence.vulkan.empty())
        return {TargetEnv::Vulkan13, format("it uses `{}`", evidence.vulkan)};
    if (!stream.hasVersion && isEs100(stream))
        return {TargetEnv::WebGl, "it has a `precision` statement, the names of ES 100 and no `#version`"};
    const TargetEnv openGl = evidence.spirv.empty() ? TargetEnv::OpenGl : TargetEnv::OpenGlSpirv;
    if (evidence.openGl == "uniform")
        return {openGl, "it has a uniform outside any block"};
    if (!evidence.openGl.empty())
        return {openGl, format("it uses `{}`", evidence.openGl)};
    if (std::ranges::any_of(tree.declarations, [&](const Declaration* d) { return takesVulkanKeyword(stream, *d); }))
        return {openGl, "it gives a sampler a name that is a keyword under Vulkan"};
    if (!evidence.spirv.empty())
        return {TargetEnv::Vulkan13, format("it uses `{}`", evidence.spirv)};
    if (target.version < (target.profile == Profile::Es ? 310 : 450))
        return {TargetEnv::OpenGl, format("its version is {}", target.version)};
    if (target.profile == Profile::Compatibility)
        return {TargetEnv::OpenGl, "it asks for the compatibility profile"};
    return {TargetEnv::Vulkan13, "nothing in it belongs to OpenGL alone", true};
}

} // namespace glslayout

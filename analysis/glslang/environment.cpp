#include "analysis/glslang/environment.hpp"

#include "analysis/support/format.hpp"

#include <glslang/Public/ResourceLimits.h>

#include <sstream>

namespace glslayout {
namespace {

// Templates, so that they can ask whether this glslang has an enumerator.

template <typename Messages = EShMessages>
constexpr int columnOption() {
    if constexpr (requires { Messages::EShMsgDisplayErrorColumn; })
        return Messages::EShMsgDisplayErrorColumn;
    else
        return 0;
}

template <typename Messages = EShMessages>
constexpr int relaxedBindingLimitsOption() {
    if constexpr (requires { Messages::EShMsgRelaxSetBindingLimits; })
        return Messages::EShMsgRelaxSetBindingLimits;
    else
        return 0;
}

template <typename Version = glslang::EShTargetClientVersion>
constexpr Version vulkan14OrNewest() {
    if constexpr (requires { Version::EShTargetVulkan_1_4; })
        return Version::EShTargetVulkan_1_4;
    else
        return Version::EShTargetVulkan_1_3;
}

struct Versions {
    glslang::EShTargetClientVersion client;
    glslang::EShTargetLanguageVersion spirv;
};

Versions versionsOf(TargetEnv env) {
    using namespace glslang;
    switch (env) {
    case TargetEnv::Vulkan10: return {EShTargetVulkan_1_0, EShTargetSpv_1_0};
    case TargetEnv::Vulkan11: return {EShTargetVulkan_1_1, EShTargetSpv_1_3};
    case TargetEnv::Vulkan12: return {EShTargetVulkan_1_2, EShTargetSpv_1_5};
    case TargetEnv::Vulkan13: return {EShTargetVulkan_1_3, EShTargetSpv_1_6};
    case TargetEnv::Vulkan14: return {vulkan14OrNewest(), EShTargetSpv_1_6};
    case TargetEnv::WebGl:
    case TargetEnv::OpenGl:
    case TargetEnv::OpenGlSpirv: break;
    }
    return {EShTargetOpenGL_450, EShTargetSpv_1_0};
}

/// Raises each limit that glslang enforces. `maxPatchVertices` and `maxMeshViewCountNV` stay, because arrays that
/// spell out their usual values would no longer match.
TBuiltInResource raised(TBuiltInResource limits) {
    using Limits = TBuiltInResource;
    for (const auto limit : {
             &Limits::maxComputeWorkGroupSizeX,
             &Limits::maxComputeWorkGroupSizeY,
             &Limits::maxComputeWorkGroupSizeZ,
             &Limits::maxMeshWorkGroupSizeX_EXT,
             &Limits::maxMeshWorkGroupSizeY_EXT,
             &Limits::maxMeshWorkGroupSizeZ_EXT,
             &Limits::maxTaskWorkGroupSizeX_EXT,
             &Limits::maxTaskWorkGroupSizeY_EXT,
             &Limits::maxTaskWorkGroupSizeZ_EXT,
             &Limits::maxMeshWorkGroupSizeX_NV,
             &Limits::maxMeshWorkGroupSizeY_NV,
             &Limits::maxMeshWorkGroupSizeZ_NV,
             &Limits::maxTaskWorkGroupSizeX_NV,
             &Limits::maxTaskWorkGroupSizeY_NV,
             &Limits::maxTaskWorkGroupSizeZ_NV,
             &Limits::maxMeshOutputVerticesEXT,
             &Limits::maxMeshOutputPrimitivesEXT,
             &Limits::maxMeshOutputVerticesNV,
             &Limits::maxMeshOutputPrimitivesNV,
             &Limits::maxGeometryOutputVertices,
             &Limits::maxCombinedTextureImageUnits,
             &Limits::maxAtomicCounterBindings,
             &Limits::maxTransformFeedbackInterleavedComponents,
         })
        limits.*limit = 1 << 16;
    for (const auto limit :
         {&Limits::maxClipDistances, &Limits::maxCullDistances, &Limits::maxCombinedClipAndCullDistances,
          &Limits::maxSamples, &Limits::maxTransformFeedbackBuffers, &Limits::maxDualSourceDrawBuffersEXT,
          &Limits::maxProgramTexelOffset})
        limits.*limit = 64;
    limits.minProgramTexelOffset = -64;
    return limits;
}

/// Where `glslc --show-limits` differs from `glslang -c`.
constexpr std::string_view glslcLimits =
    "MaxAtomicCounterBufferSize 32 MaxComputeUniformComponents 512 MaxDrawBuffers 8 MaxFragmentAtomicCounterBuffers 0 "
    "MaxFragmentUniformComponents 1024 MaxFragmentUniformVectors 256 MaxGeometryUniformComponents 512 "
    "MaxGeometryVaryingComponents 60 MaxLights 8 MaxTextureCoords 8 MaxTextureImageUnits 16 MaxTextureUnits 2 "
    "MaxVaryingFloats 60 MaxVaryingVectors 15 MaxVertexAttribs 16 MaxVertexTextureImageUnits 16 "
    "MaxVertexUniformVectors 256";

/// glslang prints its complaints about a name or a value, so it is given only those that it takes.
void setLimits(TBuiltInResource& limits, std::string_view text) {
    static const std::string known = '\n' + GetDefaultTBuiltInResourceString();
    std::istringstream words{std::string(text)};
    std::string name;
    for (int value = 0; words >> name >> value;) {
        if (known.find(format("\n{} ", name)) != std::string::npos)
            DecodeResourceLimits(&limits, format("{} {}", name, value).data());
    }
}

} // namespace

EShLanguage languageOf(Stage stage) {
    switch (stage) {
    case Stage::Vertex: return EShLangVertex;
    case Stage::TessControl: return EShLangTessControl;
    case Stage::TessEvaluation: return EShLangTessEvaluation;
    case Stage::Geometry: return EShLangGeometry;
    case Stage::Compute: return EShLangCompute;
    case Stage::RayGeneration: return EShLangRayGen;
    case Stage::Intersection: return EShLangIntersect;
    case Stage::AnyHit: return EShLangAnyHit;
    case Stage::ClosestHit: return EShLangClosestHit;
    case Stage::Miss: return EShLangMiss;
    case Stage::Callable: return EShLangCallable;
    case Stage::Task: return EShLangTask;
    case Stage::Mesh: return EShLangMesh;
    case Stage::Fragment: break;
    }
    return EShLangFragment;
}

EProfile profileOf(const Target& target) {
    constexpr int firstWithProfiles = 150;
    if (target.profile == Profile::Es && target.version != 100)
        return EEsProfile;
    if (target.version < firstWithProfiles)
        return ENoProfile;
    return target.profile == Profile::Core ? ECoreProfile : ECompatibilityProfile;
}

EShMessages messageOptionsFor(TargetEnv env, const CompilerFlags& flags) {
    int options = EShMsgCascadingErrors | columnOption();
    if (!isDriverCompiled(env))
        options |= EShMsgSpvRules;
    if (isVulkan(env))
        options |= EShMsgVulkanRules;
    for (const auto& [flag, option] : std::initializer_list<std::pair<Flag, int>>{
             {Flag::HlslOffsets, EShMsgHlslOffsets},
             {Flag::RelaxedErrors, EShMsgRelaxedErrors},
             {Flag::RelaxedBindingLimits, relaxedBindingLimitsOption()},
             {Flag::SuppressWarnings, EShMsgSuppressWarnings},
             {Flag::KeepUncalled, EShMsgKeepUncalled},
         })
        options |= flags.has(flag) ? option : 0;
    return static_cast<EShMessages>(options);
}

void setEnvironment(glslang::TShader& shader, TargetEnv env, const CompilerFlags& flags) {
    shader.setAutoMapLocations(flags.has(Flag::AutoMapLocations));
    shader.setAutoMapBindings(flags.has(Flag::AutoMapBindings));
    if (isDriverCompiled(env))
        return;

    constexpr int dialectVersion = 100; // The value of the VULKAN and GL_SPIRV macros.
    const glslang::EShClient client = isVulkan(env) ? glslang::EShClientVulkan : glslang::EShClientOpenGL;
    const Versions versions = versionsOf(env);
    shader.setEnvInput(glslang::EShSourceGlsl, shader.getStage(), client, dialectVersion);
    shader.setEnvClient(client, versions.client);
    const auto spirv =
        static_cast<glslang::EShTargetLanguageVersion>(glslang::EShTargetSpv_1_0 | flags.spirvMinor.value_or(0) << 8);
    shader.setEnvTarget(glslang::EShTargetSpv, flags.spirvMinor ? spirv : versions.spirv);
    if (flags.has(Flag::RelaxedVulkanRules) && isVulkan(env))
        shader.setEnvInputVulkanRulesRelaxed();
}

TBuiltInResource limitsFor(const CompilerFlags& flags) {
    TBuiltInResource limits = flags.compiler ? *GetDefaultResources() : raised(*GetDefaultResources());
    if (flags.compiler == Compiler::Glslc)
        setLimits(limits, glslcLimits);
    if (!flags.limits.empty())
        setLimits(limits, flags.limits);
    return limits;
}

} // namespace glslayout

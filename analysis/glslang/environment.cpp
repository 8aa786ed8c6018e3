#include "analysis/glslang/environment.hpp"

#include <glslang/Public/ResourceLimits.h>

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

EShMessages messageOptionsFor(TargetEnv env) {
    int options = EShMsgCascadingErrors | columnOption();
    if (env != TargetEnv::OpenGl)
        options |= EShMsgSpvRules;
    if (isVulkan(env))
        options |= EShMsgVulkanRules;
    return static_cast<EShMessages>(options);
}

void setEnvironment(glslang::TShader& shader, TargetEnv env) {
    shader.setAutoMapLocations(true);
    shader.setAutoMapBindings(true);
    if (env == TargetEnv::OpenGl)
        return;

    constexpr int dialectVersion = 100; // The value of the VULKAN and GL_SPIRV macros.
    const glslang::EShClient client = isVulkan(env) ? glslang::EShClientVulkan : glslang::EShClientOpenGL;
    const Versions versions = versionsOf(env);
    shader.setEnvInput(glslang::EShSourceGlsl, shader.getStage(), client, dialectVersion);
    shader.setEnvClient(client, versions.client);
    shader.setEnvTarget(glslang::EShTargetSpv, versions.spirv);
}

const TBuiltInResource& generousLimits() {
    static const TBuiltInResource limits = raised(*GetDefaultResources());
    return limits;
}

} // namespace glslayout

#include "analysis/semantics/vocabulary.hpp"

#include "analysis/semantics/type.hpp"
#include "analysis/source/lexer.hpp"
#include "analysis/support/text.hpp"

namespace glslayout {
namespace {

constexpr std::string_view keptForTheFuture =
    "active asm cast class common defined enum extern external filter fixed fvec2 fvec3 fvec4 goto half hvec2 hvec3 "
    "hvec4 input interface long namespace output partition public resource short sizeof static superp template this "
    "typedef union unsigned using VULKAN";

constexpr std::string_view functions =
    "abs acos acosh all any asin asinh atan atanh atomicAdd atomicAnd atomicCompSwap atomicCounter atomicExchange "
    "atomicLoad atomicMax atomicMin atomicOr atomicStore atomicXor barrier bitCount bitfieldExtract bitfieldInsert "
    "bitfieldReverse ceil clamp controlBarrier cos cosh cross dFdx dFdxCoarse dFdxFine dFdy dFdyCoarse dFdyFine "
    "degrees "
    "determinant distance dot EmitStreamVertex EmitVertex EndPrimitive EndStreamPrimitive equal exp exp2 faceforward "
    "findLSB findMSB floatBitsToInt floatBitsToUint floor fma fract frexp fwidth fwidthCoarse fwidthFine greaterThan "
    "greaterThanEqual groupMemoryBarrier imageLoad imageSamples imageSize imageStore imulExtended intBitsToFloat "
    "interpolateAtCentroid interpolateAtOffset interpolateAtSample inverse inversesqrt isinf isnan ldexp length "
    "lessThan lessThanEqual log log2 matrixCompMult max memoryBarrier memoryBarrierBuffer memoryBarrierImage "
    "memoryBarrierShared min mix mod modf normalize not notEqual outerProduct pack16 pack32 pack64 packDouble2x32 "
    "packFloat2x16 packHalf2x16 packInt2x32 packSnorm2x16 packSnorm4x8 packUint2x32 packUnorm2x16 packUnorm4x8 pow "
    "radians reflect refract round roundEven sign sin sinh smoothstep sqrt step subpassLoad tan tanh texelFetch "
    "texelFetchOffset texture textureGather textureGatherOffset textureGatherOffsets textureGrad textureGradOffset "
    "textureLod textureLodOffset textureOffset textureProj textureProjGrad textureProjLod textureProjOffset "
    "textureQueryLevels textureQueryLod textureSamples textureSize transpose trunc uaddCarry uintBitsToFloat "
    "umulExtended unpack8 unpack16 unpack32 unpackDouble2x32 unpackFloat2x16 unpackHalf2x16 unpackInt2x32 "
    "unpackSnorm2x16 unpackSnorm4x8 unpackUint2x32 unpackUnorm2x16 unpackUnorm4x8 usubBorrow";

std::vector<std::string_view> wordsOf(std::string_view text) {
    std::vector<std::string_view> words;
    forEachPart(text, ' ', [&](std::string_view word) { words.push_back(word); });
    return words;
}

bool startsWithOneOf(std::string_view word, std::initializer_list<std::string_view> prefixes) {
    return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return word.starts_with(prefix); });
}

} // namespace

bool isReservedWord(std::string_view word) {
    static const std::vector<std::string_view> future = wordsOf(keptForTheFuture);
    // A bare `image` or `texture` is no type.
    const bool isType =
        findNumericType(Name::of(word)) || (isOpaqueTypeName(word) && !isOneOf(word, {"image", "texture"}));
    return isType || lexToken(std::string(word).c_str()).kind != TokenKind::Identifier ||
           startsWithOneOf(word, {"gl_", "GL_"}) || word.find("__") != std::string_view::npos ||
           std::ranges::find(future, word) != future.end();
}

const std::vector<std::string_view>& builtInFunctionNames() {
    static const std::vector<std::string_view> names = wordsOf(functions);
    return names;
}

bool isBuiltInFunction(std::string_view name) {
    return std::ranges::find(builtInFunctionNames(), name) != builtInFunctionNames().end() ||
           startsWithOneOf(name, {"subgroupAdd",       "subgroupAll",
                                  "subgroupAnd",       "subgroupAny",
                                  "subgroupBallot",    "subgroupBarrier",
                                  "subgroupClustered", "subgroupElect",
                                  "subgroupExclusive", "subgroupInclusive",
                                  "subgroupMax",       "subgroupMemoryBarrier",
                                  "subgroupMin",       "subgroupMul",
                                  "subgroupOr",        "subgroupQuad",
                                  "subgroupShuffle",   "subgroupXor",
                                  "subgroupBroadcast", "imageAtomic",
                                  "rayQueryGet",       "coopMat"});
}

} // namespace glslayout

#include "analysis/dialects/dialect.hpp"

#include "analysis/dialects/preludes.hpp"

#include <algorithm>

namespace glslayout {

std::span<const EngineDialect> dialects() {
    using enum Marker::Role;
    static const std::vector<EngineDialect> table{
        {
            .name = "godot",
            .signs = {.projectFiles = "project.godot", .ownText = "res://"},
            .markers = {{"#[versions]", Versions},
                        {"#[modes]", End},
                        {"#[specializations]", End},
                        {"#[", Section},
                        {"#VERSION_DEFINES"},
                        {"#GLOBALS", Supplied},
                        {"#MATERIAL_UNIFORMS", Supplied},
                        {"#CODE", Supplied}},
            .sharesOuterText = false,
            .rootPrefix = "res://",
            .env = TargetEnv::Vulkan13,
        },
        {
            .name = "sokol",
            .markers = {{"@vs", Section, Stage::Vertex},
                        {"@fs", Section, Stage::Fragment},
                        {"@cs", Section, Stage::Compute},
                        {"@block", Block},
                        {"@end", End},
                        {"@include_block", UseBlock},
                        {"@include", Include},
                        {"@program", Program},
                        {"@"}},
            .markerPrefix = "#pragma sokol",
            .sharesOuterText = false,
            .isOnePipeline = false,
            .env = TargetEnv::Vulkan10,
            .version = GlslVersion{450},
            .assignsBindingsAndLocations = true,
            .prelude = preludes::sokol,
        },
        {
            .name = "retroarch-glsl",
            .signs = {.names = "MVPMatrix", .hasStageMacros = true},
            .env = TargetEnv::OpenGl,
            .prelude = preludes::retroarchGlsl,
        },
        {
            .name = "retroarch",
            .signs = {.extensions = "slang"},
            .markers = {{"#pragma stage", Section}, {"#pragma include_optional", OptionalInclude}},
            .hasSectionsInIncludes = true,
            .env = TargetEnv::Vulkan10,
        },
        {
            .name = "stage-markers",
            .markers = {{"#type", Section}, {"#shader", Section}, {"#stage", Section}},
        },
        {
            .name = "minecraft",
            .signs = {.projectFiles = "shaders.properties block.properties",
                      .extensions = "vsh fsh gsh csh tcs tes glsl"},
            .rootPrefix = "/",
            .env = TargetEnv::OpenGl,
            .leastVersion = GlslVersion{330, Profile::Compatibility},
            .needsVersion = true,
            .prelude = preludes::minecraft,
            .standIns = preludes::minecraftStandIns,
            .switchSuffix = ".enabled",
            .programs = {{"dh_", "DISTANT_HORIZONS"},
                         {"voxy_", "VOXY", "Voxy adds declarations of its own"},
                         {"clrwl_", "", "Colorwheel adds declarations of its own"},
                         {"_voxels", "", "Photonics adds declarations of its own"}},
        },
        {
            .name = "stage-macros",
            .signs = {.hasStageMacros = true},
        },
        {
            .name = "shadertoy",
            .signs = {.names = "mainImage mainSound mainCubemap", .versions = "0", .lacksMain = true},
            .env = TargetEnv::WebGl,
            .stage = Stage::Fragment,
            .version = GlslVersion{300},
            .prelude = preludes::shadertoy,
            .mainFiles = "Image.glsl image.glsl Image.frag image.frag",
            .commonFiles = "Common.glsl common.glsl Common.frag common.frag",
            .suppliesMore = "Shadertoy adds the Common tab, and chooses each channel's type",
        },
        {
            .name = "three",
            .signs = {.projectFiles = "package.json index.html",
                      .projectText = "\"three\"",
                      .reservedSampler = "texture",
                      .hostTexts = "THREE. 'three' \"three\"",
                      .versions = "0"},
            .markers = {{"#include <", Supplied}, {"#include", Include}, {"#pragma glslify", Supplied}},
            .env = TargetEnv::WebGl,
            .version = GlslVersion{300},
            .prelude = preludes::three,
            .vertexPrelude = preludes::threeVertex,
            .fragmentPrelude = preludes::threeFragment,
        },
        {
            .name = "glslify",
            .signs = {.ownText = "pragma glslify"},
            .markers = {{"#pragma glslify", Supplied}},
        },
        {
            .name = "webgl",
            .signs = {.projectFiles = "package.json index.html",
                      .rivalFiles = "CMakeLists.txt meson.build Makefile Cargo.toml build.gradle",
                      .versions = "100 300"},
            .markers = {{"#include", Include}},
            .env = TargetEnv::WebGl,
        },
        {
            .name = "ncnn",
            .signs = {.names = "sfp sfpvec4 afp afpvec4 psc buffer_ld1 buffer_ld4 buffer_cp1 buffer_cp4 "
                               "sint8 sint8vec4",
                      .versions = "450"},
            .env = TargetEnv::Vulkan13,
            .standIns = preludes::ncnnStandIns,
            .suppliesMore = "ncnn generates types and macros for each device",
        },
        {
            .name = "bare-includes",
            .signs = {.hasBareIncludes = true},
            .markers = {{"#include", Include}},
        },
    };
    return table;
}

const EngineDialect* findDialect(std::string_view name) {
    const auto found = std::ranges::find(dialects(), name, &EngineDialect::name);
    return found == dialects().end() ? nullptr : &*found;
}

} // namespace glslayout

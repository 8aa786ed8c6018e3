#include "analysis/queries/completion_words.hpp"

#include "analysis/semantics/built_ins.hpp"
#include "analysis/semantics/layout_qualifiers.hpp"
#include "analysis/semantics/vocabulary.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"

namespace glslayout {
namespace {

constexpr std::string_view otherLayoutQualifiers =
    "local_size_x local_size_y local_size_z local_size_x_id local_size_y_id local_size_z_id component index "
    "input_attachment_index early_fragment_tests depth_any depth_greater depth_less depth_unchanged origin_upper_left "
    "pixel_center_integer points lines lines_adjacency line_strip triangles triangles_adjacency triangle_strip quads "
    "isolines vertices invocations max_vertices max_primitives equal_spacing fractional_even_spacing "
    "fractional_odd_spacing cw ccw point_mode stream xfb_buffer xfb_offset xfb_stride r11f_g11f_b10f rgb10_a2 "
    "rgb10_a2ui";

constexpr std::string_view globalKeywords =
    "layout uniform buffer shared in out inout const struct readonly writeonly coherent volatile restrict flat smooth "
    "noperspective centroid sample patch invariant precise precision highp mediump lowp true false";

constexpr std::string_view functionKeywords =
    "if else for while do switch case default break continue return discard const struct precise highp mediump lowp "
    "true false nonuniformEXT";

constexpr std::string_view opaqueTypes =
    "void sampler sampler1D sampler2D sampler3D samplerCube sampler2DArray sampler2DShadow sampler2DMS samplerBuffer "
    "isampler2D usampler2D texture2D texture3D textureCube texture2DArray image1D image2D image3D imageCube "
    "image2DArray imageBuffer iimage2D uimage2D subpassInput atomic_uint accelerationStructureEXT rayQueryEXT";

constexpr std::string_view builtInVariables =
    "gl_GlobalInvocationID gl_LocalInvocationID gl_LocalInvocationIndex gl_WorkGroupID gl_WorkGroupSize "
    "gl_NumWorkGroups gl_SubgroupID gl_SubgroupInvocationID gl_SubgroupSize gl_NumSubgroups gl_Position gl_PointSize "
    "gl_VertexIndex gl_InstanceIndex gl_DrawID gl_BaseVertex gl_BaseInstance gl_PrimitiveID gl_InvocationID "
    "gl_ViewIndex gl_Layer gl_FragCoord gl_FragDepth gl_FrontFacing gl_PointCoord gl_SampleID gl_LaunchIDEXT "
    "gl_LaunchSizeEXT";

void addNumericTypes(CompletionList& list, const Scalar& scalar) {
    list.add(scalar.names.scalar, NameKind::Type);
    for (std::uint32_t rows = 2; rows <= 4; ++rows) {
        list.add(vectorType(scalar, rows).name, NameKind::Type);
        for (std::uint32_t columns = 2; columns <= 4 && !scalar.names.matrix.empty(); ++columns)
            list.add(matrixType(scalar, columns, rows).name, NameKind::Type);
    }
}

} // namespace

void addLayoutQualifiers(CompletionList& list) {
    for (const LayoutIdName& qualifier : blockLayoutIds())
        list.add(qualifier.name, NameKind::Keyword, qualifier.takesValue ? "= value" : "");
    list.addEach(otherLayoutQualifiers, NameKind::Keyword);
    for (const std::string_view channels : {"r", "rg", "rgba"}) {
        forEachPart("8 8_snorm 8i 8ui 16 16_snorm 16f 16i 16ui 32f 32i 32ui", ' ', [&](std::string_view component) {
            list.add(format("{}{}", channels, component), NameKind::Keyword, "image format");
        });
    }
}

void addLanguageWords(CompletionList& list, bool isInFunction) {
    list.addEach(isInFunction ? functionKeywords : globalKeywords, NameKind::Keyword);
    for (const Scalar& scalar : scalars)
        addNumericTypes(list, scalar);
    list.addEach(opaqueTypes, NameKind::Type);
    if (!isInFunction)
        return;
    for (const std::string_view function : builtInFunctionNames())
        list.add(function, NameKind::Function, "built in");
    forEachPart(builtInVariables, ' ', [&](std::string_view name) {
        const Type* type = builtInVariableType(name);
        list.add(name, NameKind::Variable, type ? type->name : "built in");
    });
}

void addSwizzles(CompletionList& list, const Type& vector) {
    constexpr std::size_t longestSwizzle = 4;
    const auto add = [&](std::string_view letters) {
        list.add(letters, NameKind::Member,
                 vectorType(*vector.scalar, static_cast<std::uint32_t>(letters.size())).name);
    };
    const std::string_view typed = list.typed();
    for (const std::string_view names : {"xyzw", "rgba", "stpq"}) {
        const std::string_view letters = names.substr(0, vector.length);
        if (typed.size() > longestSwizzle || typed.find_first_not_of(letters) != std::string_view::npos)
            continue;
        if (!typed.empty())
            add(typed);
        for (const char letter : typed.size() < longestSwizzle ? letters : "")
            add(std::string(typed) + letter);
        for (std::size_t length = 2; length <= letters.size(); ++length)
            add(letters.substr(0, length));
    }
}

} // namespace glslayout

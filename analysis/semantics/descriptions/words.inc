// names | conditions | what it means
//
// A line in brackets gives the kind of the rows below it. A name that ends in `=` takes a value. The conditions are any
// of: the stages that have the word; `vulkan`, `opengl` or `desktop`; and last the extensions, of which one must be
// enabled. A number ahead of those is the version that needs none of them.
R"table(
[statement]
if | | Runs a statement if a condition is true.
else | | Runs a statement if the condition of the `if` before it is false.
for | | A loop with a setup, a condition and a step.
while | | Repeats a statement as long as a condition is true.
do | | A loop that tests its condition after each round.
switch | | Jumps to the `case` that has an integer's value.
case | | A place that a `switch` jumps to. Without a `break`, the code runs on into the next.
default | | Where a `switch` jumps if no `case` fits.
break | | Leaves the innermost loop or `switch`.
continue | | Starts the next round of the innermost loop.
return | | Leaves the function, with its result if it has one.
discard | frag | Drops the fragment, so that it writes no outputs.
demote | frag GL_EXT_demote_to_helper_invocation | Drops the fragment, which runs on so that its neighbours have derivatives.
terminateInvocation | frag GL_EXT_terminate_invocation | Drops the fragment, and ends the invocation.
ignoreIntersectionEXT | rahit GL_EXT_ray_tracing | Rejects this hit, and ends the shader.
terminateRayEXT | rahit GL_EXT_ray_tracing | Accepts this hit, and stops looking for a closer one.

[anywhere]
const | | The value cannot change. With a constant initializer, it can size an array.
struct | | Declares a type made of named members.
precise | | The compiler may not reorder or fuse the arithmetic that gives this value.
highp | | Full precision: 32 bits.
mediump | | Allows reduced precision, which is 16 bits on many mobile devices.
lowp | | Allows the lowest precision, which is enough for an 8-bit colour.
true false | | A value of `bool`.
nonuniformEXT | vulkan GL_EXT_nonuniform_qualifier | Marks an index into an array of resources that may differ between invocations.

[declaration]
layout | | Gives a declaration its location, binding, packing, format and the like.
uniform | | The host sets it, and every invocation of a draw or dispatch reads the same value.
buffer | | A storage block: memory that shaders can write as well as read.
shared | comp task mesh | One copy for all invocations of a workgroup. It starts with no defined value.
in | | An input of the stage, or a parameter that is copied in.
out | | An output of the stage, or a parameter that is copied out when the function returns.
inout | | A parameter that is copied in, and copied out when the function returns.
attribute | vert opengl | A vertex input, in versions before 1.30 and ES 3.00.
varying | vert frag opengl | Passed from the vertex to the fragment stage, in versions before 1.30 and ES 3.00.
readonly | | The shader only reads this memory.
writeonly | | The shader only writes this memory.
coherent | | Writes can be seen by other invocations, once a barrier orders them.
volatile | | The memory may change at any time, so each read fetches it again.
restrict | | A promise that no other variable reaches the same memory.
flat | | Not interpolated: every fragment gets the value of one vertex.
smooth | | Interpolated with correction for perspective, which is the default.
noperspective | | Interpolated linearly in screen space.
centroid | | Interpolated at a point that is inside both the pixel and the primitive.
sample | | Interpolated for each sample, which makes the fragment shader run for each.
patch | tesc tese | One value for the whole patch, rather than one for each vertex.
invariant | | The same expression gives exactly the same output in different shaders.
precision | | Sets the default precision of a type.
subroutine | opengl desktop | A function that the host chooses at run time.
devicecoherent queuefamilycoherent workgroupcoherent subgroupcoherent shadercallcoherent | GL_KHR_memory_scope_semantics | `coherent`, among the invocations of one scope.
nonprivate | GL_KHR_memory_scope_semantics | Barriers and atomics order the accesses to this memory between invocations.
nontemporal | GL_EXT_nontemporal_keyword | A hint that this memory is not worth caching.
rayPayloadEXT | rgen rchit rmiss GL_EXT_ray_tracing | The data that a ray carries to its shaders and back.
rayPayloadInEXT | rahit rchit rmiss GL_EXT_ray_tracing | The payload of the ray that started this shader.
hitAttributeEXT | rint rahit rchit GL_EXT_ray_tracing | What the intersection says of a hit. For a triangle, two barycentric weights.
callableDataEXT | rgen rchit rmiss rcall GL_EXT_ray_tracing | The data that is passed to a callable shader and back.
callableDataInEXT | rcall GL_EXT_ray_tracing | The data that this callable shader was given.
rayPayloadNV rayPayloadInNV hitAttributeNV callableDataNV callableDataInNV | rgen rint rahit rchit rmiss rcall GL_NV_ray_tracing | Data that ray tracing stages pass to each other.
hitObjectAttributeEXT | rgen rchit rmiss GL_EXT_shader_invocation_reorder | The attributes of a hit object.
hitObjectAttributeNV | rgen rchit rmiss GL_NV_shader_invocation_reorder | The attributes of a hit object.
taskPayloadSharedEXT | task mesh GL_EXT_mesh_shader | What a task workgroup passes to the mesh workgroups that it launches.
perprimitiveEXT | mesh frag GL_EXT_mesh_shader | One value for each primitive, rather than for each vertex.
perprimitiveNV perviewNV taskNV | task mesh frag GL_NV_mesh_shader | One value for each primitive, view or task, rather than for each vertex.
pervertexEXT | frag GL_EXT_fragment_shader_barycentric | An array of the three vertices' values, not interpolated.
pervertexNV | frag GL_NV_fragment_shader_barycentric | An array of the three vertices' values, not interpolated.
__explicitInterpAMD | frag GL_AMD_shader_explicit_vertex_parameter | An input that the shader interpolates itself.
tileImageEXT | frag GL_EXT_shader_tile_image | A colour attachment that the fragment can read.
resourceheap samplerheap | vulkan GL_EXT_descriptor_heap | A block that lies in a descriptor heap.
spirv_instruction spirv_execution_mode spirv_execution_mode_id spirv_decorate spirv_decorate_id spirv_decorate_string spirv_storage_class spirv_by_reference spirv_literal spirv_type | GL_EXT_spirv_intrinsics | Says which SPIR-V the declaration becomes.
gl_PerVertex | vert tesc tese geom | The block of built-in outputs. Declaring it again lists those that the shader uses.
gl_MeshPerVertexEXT gl_MeshPerPrimitiveEXT | mesh GL_EXT_mesh_shader | A block of built-in outputs. Declaring it again lists those that the shader uses.

[type]
void | | No value.
float | | A 32-bit floating-point number.
int | | A 32-bit signed integer.
uint | | A 32-bit unsigned integer.
bool | | True or false. In a block it takes 4 bytes.
double | desktop 400 GL_ARB_gpu_shader_fp64 | A 64-bit floating-point number.
float16_t | GL_EXT_shader_explicit_arithmetic_types_float16 GL_EXT_shader_16bit_storage GL_AMD_gpu_shader_half_float GL_NV_gpu_shader5 | A 16-bit floating-point number.
float32_t | GL_EXT_shader_explicit_arithmetic_types_float32 GL_NV_gpu_shader5 | Another name for `float`.
float64_t | desktop GL_EXT_shader_explicit_arithmetic_types_float64 GL_NV_gpu_shader5 | Another name for `double`.
int8_t uint8_t | GL_EXT_shader_explicit_arithmetic_types_int8 GL_EXT_shader_8bit_storage GL_NV_gpu_shader5 | An 8-bit integer.
int16_t uint16_t | GL_EXT_shader_explicit_arithmetic_types_int16 GL_EXT_shader_16bit_storage GL_AMD_gpu_shader_int16 GL_NV_gpu_shader5 | A 16-bit integer.
int32_t uint32_t | GL_EXT_shader_explicit_arithmetic_types_int32 GL_NV_gpu_shader5 | Another name for `int` or `uint`.
int64_t uint64_t | GL_EXT_shader_explicit_arithmetic_types_int64 GL_ARB_gpu_shader_int64 GL_NV_gpu_shader5 | A 64-bit integer.
bfloat16_t | desktop GL_EXT_bfloat16 | A 16-bit floating-point number with the range of a `float`.
floate5m2_t | desktop GL_EXT_float_e5m2 | An 8-bit floating-point number with 5 bits of exponent.
floate4m3_t | desktop GL_EXT_float_e4m3 | An 8-bit floating-point number with 4 bits of exponent.
floatue8m0_t | desktop GL_EXT_float_ue8m0 | An 8-bit power of two, which scales a group of small numbers.
floatmxint8_t | desktop GL_EXT_float_mxint8 | An 8-bit fixed-point number.
sampler | vulkan | How to filter and wrap, with no texture. `sampler2D(t, s)` joins it to one.
samplerShadow | vulkan | A sampler that compares depths, with no texture.
atomic_uint | opengl | A counter that invocations change atomically.
accelerationStructureEXT | vulkan GL_EXT_ray_query GL_EXT_ray_tracing | The scene that rays are traced through.
accelerationStructureNV | vulkan GL_NV_ray_tracing | The scene that rays are traced through.
rayQueryEXT | vulkan GL_EXT_ray_query | The state of a ray that the shader traces itself.
hitObjectEXT | rgen rchit rmiss GL_EXT_shader_invocation_reorder | A hit or a miss whose shader has not run yet.
hitObjectNV | rgen rchit rmiss GL_NV_shader_invocation_reorder | A hit or a miss whose shader has not run yet.
coopmat | vulkan GL_KHR_cooperative_matrix | A matrix that several invocations hold together: `coopmat<type, scope, rows, columns, use>`.
fcoopmatNV icoopmatNV ucoopmatNV | vulkan GL_NV_cooperative_matrix GL_NV_integer_cooperative_matrix | A matrix that several invocations hold together.
coopvecNV | vulkan GL_NV_cooperative_vector | A long vector for products with matrices: `coopvecNV<type, length>`.
tensorLayoutNV tensorViewNV | vulkan GL_NV_cooperative_matrix2 | How a cooperative matrix maps to memory.
tensorARM | vulkan GL_ARM_tensors | A resource with any number of dimensions: `tensorARM<type, rank>`.
vector | GL_EXT_long_vector | A vector of any length: `vector<type, length>`.

[layout]
location= | | The slot by which an input, output, uniform or ray payload is matched with its other end.
binding= | | The slot that the host binds this resource to.
set= | vulkan | The descriptor set that holds this resource. It is 0 where none is written.
std140 | | A `vec3` aligns like a `vec4`, and every array element, matrix column and struct rounds up to 16 bytes.
std430 | | A `vec3` aligns like a `vec4`. Arrays, matrices and structs keep the alignment of what they hold.
scalar | GL_EXT_scalar_block_layout | Everything aligns to its widest scalar. Unlike in C, a struct has no padding at its end.
shared packed | opengl | The driver decides the offsets, and the program must ask it for them.
push_constant | vulkan | The bytes come from the command buffer. They are std430 unless the block names another packing.
buffer_reference | vulkan GL_EXT_buffer_reference | The block's name is a type: an 8-byte address of these bytes.
buffer_reference_align= | vulkan GL_EXT_buffer_reference | A promise that every such address is a multiple of this. Nothing checks it, and `ref + 1` steps by the size rounded up to it.
offset= | | The member starts at this byte, and those after it follow on from there.
align= | | A member starts at a multiple of this, if that is more than its type needs. Strides stay as they are.
row_major | | Matrices are stored row by row, in nested structs too.
column_major | | Matrices are stored column by column, in nested structs too.
constant_id= | | Makes a specialization constant, which the host can set by this number when it builds the pipeline.
component= | | The first of the location's four components that the variable takes.
index= | frag | Which of the two sources of dual-source blending this output is.
input_attachment_index= | frag vulkan | Which input attachment of the subpass this reads.
local_size_x= local_size_y= local_size_z= | comp task mesh | How many invocations a workgroup has in this dimension. It is 1 where none is written.
local_size_x_id= local_size_y_id= local_size_z_id= | comp task mesh | The specialization constant that sets the workgroup's size in this dimension.
shaderRecordEXT | rgen rint rahit rchit rmiss rcall GL_EXT_ray_tracing | The bytes follow the handle in the shader binding table. They are std430 unless the block names another packing.
shaderRecordNV | rgen rint rahit rchit rmiss rcall GL_NV_ray_tracing | The bytes follow the handle in the shader binding table. They are std430 unless the block names another packing.
hitObjectShaderRecordEXT hitObjectShaderRecordNV | rgen rchit rmiss GL_EXT_shader_invocation_reorder GL_NV_shader_invocation_reorder | The bytes of a hit object's record in the shader binding table.
primitive_culling | GL_EXT_ray_flags_primitive_culling | Allows the ray flags that skip all triangles or all boxes.
early_fragment_tests | frag | The depth and stencil tests run before the shader, whatever it writes or discards.
post_depth_coverage | frag GL_ARB_post_depth_coverage GL_EXT_post_depth_coverage | `gl_SampleMaskIn` shows only the samples that passed the early tests.
depth_any depth_greater depth_less depth_unchanged | frag | A promise of how `gl_FragDepth` compares with the depth that it replaces.
origin_upper_left | frag | `gl_FragCoord` counts from the top left, as it always does in Vulkan.
pixel_center_integer | frag opengl | `gl_FragCoord` has whole numbers at the centres of pixels.
pixel_interlock_ordered pixel_interlock_unordered sample_interlock_ordered sample_interlock_unordered | frag GL_ARB_fragment_shader_interlock | Which fragments exclude each other, and whether they keep their order.
quad_derivatives full_quads | frag GL_EXT_shader_quad_control | Makes whole 2 by 2 quads run, for derivatives and quad operations.
derivative_group_quadsNV derivative_group_linearNV | comp task mesh GL_NV_compute_shader_derivatives | Which four invocations form a quad for derivatives.
points lines triangles | tese geom mesh | The kind of primitive that the stage takes or makes.
lines_adjacency triangles_adjacency | geom | The stage takes primitives with their neighbouring vertices.
line_strip triangle_strip | geom | The kind of strip that the stage makes.
quads isolines | tese | The shape that the tessellator divides.
vertices= | tesc | How many vertices the output patch has, and so how many invocations run.
equal_spacing fractional_even_spacing fractional_odd_spacing | tese | How an edge is divided when its level is no whole number.
cw ccw | tese | The winding of the triangles that the tessellator makes.
point_mode | tese | The tessellator makes a point for each vertex.
invocations= | geom | How many times the shader runs for each primitive.
max_vertices= | geom mesh | The most vertices that the shader outputs.
max_primitives= | mesh | The most primitives that a workgroup outputs.
stream= | geom | The vertex stream that the output belongs to.
xfb_buffer= xfb_offset= xfb_stride= | vert tese geom | Where transform feedback records the output: the buffer, and the offset and stride in bytes.
num_views= | vert GL_OVR_multiview GL_OVR_multiview2 | How many views are drawn at once.
bindless_sampler bindless_image bound_sampler bound_image | opengl GL_ARB_bindless_texture | Whether the host sets it by a 64-bit handle or by a unit.
descriptor_heap descriptor_stride= descriptor_size= heap_offset= buffer_type | vulkan GL_EXT_descriptor_heap | Says how descriptors lie in a heap.
bank= member_offset= | vulkan GL_NV_push_constant_bank | The bank that holds these push constants, or their offset in it.
rgba32f rgba16f rg32f rg16f r32f r16f r11f_g11f_b10f | | An image format of floating-point channels.
rgba16 rgba8 rg16 rg8 r16 r8 rgb10_a2 | | An image format whose channels read as 0 to 1.
rgba16_snorm rgba8_snorm rg16_snorm rg8_snorm r16_snorm r8_snorm | | An image format whose channels read as -1 to 1.
rgba32i rgba16i rgba8i rg32i rg16i rg8i r32i r16i r8i | | An image format of signed integers.
rgba32ui rgba16ui rgba8ui rg32ui rg16ui rg8ui r32ui r16ui r8ui rgb10_a2ui | | An image format of unsigned integers.
r64i r64ui | GL_EXT_shader_image_int64 | An image format of one 64-bit integer.

[attribute]
unroll | GL_EXT_control_flow_attributes | Asks for the loop to be unrolled.
dont_unroll loop | GL_EXT_control_flow_attributes | Asks for the loop to stay a loop.
flatten | GL_EXT_control_flow_attributes | Asks for both sides to run, with no branch.
dont_flatten branch | GL_EXT_control_flow_attributes | Asks for a real branch.
dependency_infinite dependency_length | GL_EXT_control_flow_attributes | A promise of how many rounds apart the loop's dependencies are.
min_iterations max_iterations iteration_multiple peel_count partial_count | GL_EXT_control_flow_attributes2 | A hint on how often the loop runs, or how to unroll it.
subgroup_uniform_control_flow | GL_EXT_subgroup_uniform_control_flow | A subgroup that enters a branch together leaves it together.
maximally_reconverges | GL_EXT_maximal_reconvergence | Diverged invocations run together again as soon as they can.

[directive]
define | | Defines a macro.
undef | | Removes a macro.
include | | Reads another file in this place.
if | | Keeps the text below only if a constant integer expression is not 0.
ifdef | | Keeps the text below only if a macro is defined.
ifndef | | Keeps the text below only if a macro is not defined.
elif | | Another branch of a conditional, with a condition of its own.
else | | The branch of a conditional that is kept if no other is.
endif | | Ends a conditional.
extension | | Turns an extension of the language on or off.
version | | The version of GLSL that the shader is written in. It comes before all else.
pragma | | An instruction to the compiler, which ignores one that it does not know.
error | | Stops compilation with a message.
line | | Sets the line number that messages give for the text below.

[behaviour]
require | | Turns the extension on. It is an error if the compiler lacks it.
enable | | Turns the extension on. It is only a warning if the compiler lacks it.
warn | | Turns the extension on, with a warning at each use.
disable | | Turns the extension off.

[profile]
core | | Desktop GLSL without the fixed-function pipeline. It is the default.
compatibility | | Desktop GLSL with the variables and functions of the fixed-function pipeline.
es | | GLSL for OpenGL ES and WebGL.

[pragma]
once | | This file is read only the first time that a shader includes it.
shader_stage | | Tells glslc which stage the shader is, as in `shader_stage(fragment)`.
optimize debug | | Turns the compiler's optimization or debug information `on` or `off`.
STDGL | | Starts a pragma of the standard, such as `invariant(all)`.
use_vulkan_memory_model use_storage_buffer use_variable_pointers | | Makes glslang use this feature of SPIR-V.

[preprocessor]
defined | | 1 if a macro is defined, and otherwise 0.
__LINE__ | | The number of this line.
__FILE__ | | The number of this source string.
__VERSION__ | | The version of GLSL, as `#version` gives it.
VULKAN | | Defined when the shader is compiled for Vulkan.
GL_SPIRV | | Defined when the shader is compiled to SPIR-V for OpenGL.
GL_ES | | Defined in GLSL for OpenGL ES and WebGL.
GL_core_profile GL_compatibility_profile | | Defined if the shader may use this profile.
GL_FRAGMENT_PRECISION_HIGH | | Defined if fragment shaders have `highp`.
)table"

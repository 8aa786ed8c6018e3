// names | the extensions that it enables too | what it adds
//
// A name may hold one `*`, and the first row that fits is taken.
R"table(
GL_GOOGLE_include_directive | GL_GOOGLE_cpp_style_line_directive | Allows `#include`. glslc turns it on by itself.
GL_ARB_shading_language_include | | Allows `#include`.
GL_GOOGLE_cpp_style_line_directive | | Allows a file name in `#line`.
GL_EXT_scalar_block_layout | | Adds the `scalar` packing, and allows `std430` on uniform blocks.
GL_EXT_buffer_reference | | Adds `buffer_reference` blocks, whose names are types of 64-bit addresses.
GL_EXT_buffer_reference2 | GL_EXT_buffer_reference | Adds indexing and arithmetic on buffer references.
GL_EXT_buffer_reference_uvec2 | GL_EXT_buffer_reference | Converts buffer references to and from `uvec2`, with no need for 64-bit integers.
GL_EXT_shader_16bit_storage | | Allows 16-bit types in blocks, inputs and outputs, but no arithmetic on them.
GL_EXT_shader_8bit_storage | | Allows 8-bit types in blocks, but no arithmetic on them.
GL_EXT_shader_explicit_arithmetic_types | GL_EXT_shader_explicit_arithmetic_types_* | Adds all the scalar and vector types with a size in their name, with arithmetic.
GL_EXT_shader_explicit_arithmetic_types_* | | Adds the scalar and vector types of this size, with arithmetic.
GL_ARB_gpu_shader_int64 | | Adds `int64_t`, `uint64_t` and their vectors.
GL_ARB_gpu_shader_fp64 | | Adds `double` and its vectors and matrices, which GLSL 4.00 has.
GL_AMD_gpu_shader_half_float | | Adds `float16_t` and its vectors and matrices.
GL_AMD_gpu_shader_int16 | | Adds `int16_t`, `uint16_t` and their vectors.
GL_EXT_bfloat16 | | Adds `bfloat16_t`, a 16-bit float with the range of a `float`.
GL_EXT_float_* | | Adds a number format of 8 bits or fewer.
GL_EXT_long_vector | | Adds `vector<T, N>`, with more than four components.
GL_EXT_nonuniform_qualifier | | Adds `nonuniformEXT` and runtime-sized arrays of resources, for bindless code.
GL_EXT_descriptor_heap GL_EXT_structured_descriptor_heap | | Reads descriptors from heaps, in place of sets and bindings.
GL_ARB_bindless_texture | | Makes samplers and images 64-bit handles, which blocks can hold.
GL_EXT_samplerless_texture_functions | | Lets `texelFetch`, `textureSize` and other queries take a texture with no sampler.
GL_EXT_shader_image_load_formatted | | Allows reading an image that declares no format.
GL_EXT_shader_image_int64 | | Adds images of 64-bit integers, with atomics.
GL_EXT_shader_atomic_int64 GL_NV_shader_atomic_int64 | | Adds atomics on 64-bit integers.
GL_EXT_shader_atomic_float | | Adds atomic addition, exchange, loads and stores on floats.
GL_EXT_shader_atomic_float2 | | Adds atomic minimum and maximum on floats, and atomics on 16-bit floats.
GL_EXT_shared_memory_block | | Allows `shared` blocks, which have a layout and overlap each other.
GL_EXT_null_initializer | | Allows `= {}`, which sets a variable to zero, a `shared` one too.
GL_EXT_uniform_buffer_unsized_array | | Allows a runtime-sized array at the end of a uniform block.
GL_EXT_shader_64bit_indexing | | Allows 64-bit indices, for buffers past 4 GiB.
GL_KHR_memory_scope_semantics | | Adds scopes and memory orders to atomics and barriers.
GL_KHR_shader_subgroup_basic | | Adds a subgroup's size and indices, `subgroupElect` and subgroup barriers.
GL_KHR_shader_subgroup_vote | GL_KHR_shader_subgroup_basic | Tests a condition across a subgroup.
GL_KHR_shader_subgroup_arithmetic | GL_KHR_shader_subgroup_basic | Adds sums, minima and other reductions and scans across a subgroup.
GL_KHR_shader_subgroup_ballot | GL_KHR_shader_subgroup_basic | Adds ballots and broadcasts across a subgroup.
GL_KHR_shader_subgroup_shuffle* GL_KHR_shader_subgroup_rotate | GL_KHR_shader_subgroup_basic | Reads a value from another invocation of the subgroup.
GL_KHR_shader_subgroup_clustered | GL_KHR_shader_subgroup_basic | Adds reductions over parts of a subgroup.
GL_KHR_shader_subgroup_quad | GL_KHR_shader_subgroup_basic | Exchanges values within a 2 by 2 quad.
GL_NV_shader_subgroup_partitioned | GL_KHR_shader_subgroup_basic | Adds reductions over any partition of a subgroup.
GL_EXT_shader_subgroup_extended_types_* | | Lets subgroup functions take this type.
GL_EXT_subgroup_uniform_control_flow GL_EXT_maximal_reconvergence | | Adds an attribute that says when diverged invocations run together again.
GL_EXT_shader_quad_control | | Adds votes within a quad, and control over how quads are formed.
GL_ARB_shader_ballot GL_ARB_shader_group_vote | | OpenGL's older functions across a subgroup.
GL_KHR_cooperative_matrix GL_NV_cooperative_matrix | | Adds matrices that a subgroup holds and multiplies together.
GL_NV_cooperative_matrix2 | | Adds tensor layouts, reductions and workgroup scope to cooperative matrices.
GL_NV_cooperative_vector | | Adds long vectors and their products with matrices, for small neural networks.
GL_EXT_integer_dot_product | | Adds dot products of integer vectors and of packed bytes.
GL_EXT_ray_tracing GL_NV_ray_tracing | | Adds the ray tracing stages, acceleration structures and ray payloads.
GL_EXT_ray_query | | Traces rays from within any stage.
GL_EXT_ray_tracing_position_fetch | | Reads the corners of the triangle that a ray hit.
GL_EXT_ray_flags_primitive_culling | | Adds ray flags that skip all triangles or all boxes.
GL_EXT_ray_cull_mask | | Adds `gl_CullMaskEXT`.
GL_EXT_opacity_micromap | | Adds a ray flag for opacity micromaps.
GL_*_shader_invocation_reorder | | Adds hit objects, and regrouping of invocations between tracing and shading.
GL_EXT_mesh_shader GL_NV_mesh_shader | | Adds the task and mesh stages.
GL_EXT_multiview GL_OVR_multiview* | | Tells a shader which view of a multiview pass it draws.
GL_EXT_device_group | | Adds `gl_DeviceIndex`.
GL_*_fragment_shader_barycentric | | Gives a fragment its barycentric weights, and the inputs of each vertex.
GL_EXT_fragment_shading_rate GL_NV_shading_rate_image | | Lets one fragment cover several pixels.
GL_EXT_demote_to_helper_invocation | | Adds `demote`, a `discard` that keeps derivatives working.
GL_EXT_terminate_invocation | | Adds `terminateInvocation`, a `discard` that surely ends the invocation.
GL_ARB_fragment_shader_interlock | | Lets overlapping fragments run a piece of code one at a time.
GL_*_post_depth_coverage | | Makes `gl_SampleMaskIn` show only the samples that passed the early tests.
GL_*_conservative_depth | | Promises which way the shader moves `gl_FragDepth`, so that early depth tests can stay on.
GL_ARB_shader_stencil_export | | Lets a fragment shader write the stencil reference value.
GL_ARB_shader_viewport_layer_array GL_NV_viewport_array2 | | Lets vertex and tessellation shaders write `gl_Layer` and `gl_ViewportIndex`.
GL_*_compute_shader_derivatives | | Allows derivatives in compute shaders.
GL_ARB_shader_draw_parameters | | Adds the draw's index, base vertex and base instance, which GLSL 4.60 has.
GL_ARB_sparse_texture2 | | Adds texture reads that say whether the texels were in memory.
GL_ARB_sparse_texture_clamp | | Adds texture reads with a lower limit on the level of detail.
GL_EXT_texture_shadow_lod | | Adds a bias or a level of detail to more kinds of shadow sampler.
GL_EXT_debug_printf | | Adds `debugPrintfEXT`.
GL_ARB_shader_clock GL_EXT_shader_realtime_clock | | Reads a clock, for timing code.
GL_EXT_control_flow_attributes | | Adds `[[unroll]]`, `[[branch]]` and other hints on loops and branches.
GL_EXT_control_flow_attributes2 | | Adds hints on how often a loop runs.
GL_EXT_expect_assume | | Tells the compiler what is likely, or sure, to hold.
GL_EXT_spirv_intrinsics | | Declares SPIR-V instructions, types and decorations in GLSL.
GL_AMD_shader_trinary_minmax | | Adds `min3`, `max3` and `mid3`.
GL_ARB_separate_shader_objects | | Allows `location` on the inputs and outputs of all stages, as GLSL 4.10 does.
GL_ARB_shading_language_420pack | | Adds `binding`, initializers in braces and other syntax of GLSL 4.20.
GL_ARB_explicit_attrib_location | | Allows `location` on vertex inputs and fragment outputs, as GLSL 3.30 does.
GL_ARB_explicit_uniform_location | | Allows `location` on uniforms, as GLSL 4.30 does.
GL_ARB_enhanced_layouts | | Adds `offset`, `align`, `component` and transform feedback qualifiers, which GLSL 4.40 has.
GL_ARB_uniform_buffer_object | | Adds uniform blocks, which GLSL 1.40 has.
GL_ARB_shader_storage_buffer_object | | Adds `buffer` blocks, which GLSL 4.30 has.
GL_ARB_compute_shader | | Adds the compute stage, which GLSL 4.30 has.
GL_ARB_shader_image_load_store | | Adds storage images, which GLSL 4.20 has.
GL_*_gpu_shader5 | | Adds `precise`, `fma`, more kinds of `textureGather` and dynamic indexing of samplers.
GL_*_tessellation_shader | | Adds the tessellation stages.
GL_*_geometry_shader | | Adds the geometry stage.
GL_*_shader_io_blocks | | Allows `in` and `out` blocks in OpenGL ES.
GL_OES_standard_derivatives | | Adds `dFdx`, `dFdy` and `fwidth` to GLSL ES 1.00.
GL_*_shader_texture_lod | | Lets a fragment shader sample at a given level of detail or with given derivatives.
GL_EXT_frag_depth | | Adds `gl_FragDepthEXT` to GLSL ES 1.00.
GL_OES_EGL_image_external* | | Adds `samplerExternalOES`, for camera and video frames.
)table"

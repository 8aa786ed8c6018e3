// names | | what it holds
//
// A name may hold one `*`, and the first row that fits is taken.
R"table(
gl_Position | | The vertex's position in clip space.
gl_PointSize | | The size of a point, in pixels.
gl_ClipDistance | | The vertex's distance to each clip plane. What interpolates to below 0 is clipped.
gl_CullDistance | | The vertex's distance to each cull plane. A primitive that is all below 0 for one plane is dropped.
gl_VertexIndex | | The index of this vertex, with the draw's first vertex or vertex offset added.
gl_VertexID | | The index of this vertex, with the draw's base vertex added. Vulkan has `gl_VertexIndex`.
gl_InstanceIndex | | The index of this instance, with the draw's first instance added.
gl_InstanceID | | In a draw, the index of this instance, from 0 whatever the base instance. For a ray, the instance that it hit.
gl_DrawID* | | The index of this draw within a multi-draw command.
gl_BaseVertex* | | The draw's first vertex, or its vertex offset if it is indexed.
gl_BaseInstance* | | The draw's first instance.
gl_ViewIndex gl_ViewID_OVR | | The view that is being drawn, in a multiview pass.
gl_DeviceIndex | | The index of this device in its group.
gl_in | | The built-in outputs of the stage before, for each vertex of the patch or primitive.
gl_out | | The built-in outputs for each vertex of the patch. An invocation writes only its own.
gl_InvocationID | | The index of this invocation within its patch or primitive.
gl_PatchVerticesIn | | How many vertices the input patch has.
gl_PrimitiveID gl_PrimitiveIDIn | | The index of the primitive within its draw, or for a ray within its geometry.
gl_TessLevelOuter | | Into how many segments each outer edge of the patch is divided.
gl_TessLevelInner | | How finely the inside of the patch is divided.
gl_TessCoord | | Where this vertex lies in the patch: barycentric for triangles, and (u, v, 0) otherwise.
gl_BoundingBox* | | The corners of a box around the patch, in clip space.
gl_Layer | | The layer of the framebuffer that the primitive is drawn to.
gl_ViewportIndex | | The viewport that the primitive is drawn to.
gl_FragCoord | | The fragment's position in pixels, with centres at halves. `z` is its depth, and `w` is 1 over the clip-space w.
gl_FrontFacing | | Whether the fragment is on the front of its primitive.
gl_PointCoord | | Where the fragment lies within its point, from 0 to 1.
gl_FragDepth* | | Replaces the fragment's depth. Writing it usually turns early depth tests off.
gl_FragColor | | The fragment's colour, in versions that declare no outputs.
gl_FragData | | The fragment's colour for each draw buffer, in versions that declare no outputs.
gl_FragStencilRefARB | | The stencil reference value for this fragment.
gl_HelperInvocation | | Whether this invocation runs only so that its neighbours have derivatives.
gl_SampleID | | The index of this sample. Using it makes the shader run for each sample.
gl_SamplePosition | | Where this sample lies in its pixel, from 0 to 1. Using it makes the shader run for each sample.
gl_SampleMaskIn | | A bit for each sample that this invocation covers.
gl_SampleMask | | A bit for each sample that the fragment may write.
gl_NumSamples | | How many samples each pixel of the framebuffer has.
gl_BaryCoordNoPersp* | | The fragment's barycentric weights, linear in screen space.
gl_BaryCoordEXT gl_BaryCoordNV | | The fragment's barycentric weights, corrected for perspective.
gl_ShadingRateEXT | | How many pixels this fragment covers, as `gl_ShadingRateFlag` bits.
gl_PrimitiveShadingRateEXT | | The shading rate that the primitive asks for, as `gl_ShadingRateFlag` bits.
gl_ShadingRateFlag* | | A bit of a shading rate: the fragment's width or height in pixels.
gl_FragSizeEXT gl_FragmentSizeNV | | The size of this fragment, in pixels.
gl_DepthRange | | The near and far values of the viewport's depth range, and their difference.
gl_NumWorkGroups | | How many workgroups were dispatched in each dimension.
gl_WorkGroupSize | | The size of a workgroup, from `local_size_x`, `local_size_y` and `local_size_z`.
gl_WorkGroupID | | The position of this workgroup in the dispatch.
gl_LocalInvocationID | | The position of this invocation in its workgroup.
gl_GlobalInvocationID | | The position of this invocation in the dispatch: `gl_WorkGroupID * gl_WorkGroupSize + gl_LocalInvocationID`.
gl_LocalInvocationIndex | | `gl_LocalInvocationID` as one number, in which x changes fastest.
gl_NumSubgroups | | How many subgroups the workgroup has.
gl_SubgroupID | | The index of this subgroup in its workgroup.
gl_SubgroupSize gl_SubGroupSizeARB | | How many invocations a subgroup has, active or not.
gl_SubgroupInvocationID gl_SubGroupInvocationARB | | The index of this invocation in its subgroup.
gl_SubgroupEqMask gl_SubGroupEqMaskARB | | A ballot with only this invocation's bit.
gl_SubgroupGeMask gl_SubGroupGeMaskARB | | A ballot of this invocation and those above it.
gl_SubgroupGtMask gl_SubGroupGtMaskARB | | A ballot of the invocations above this one.
gl_SubgroupLeMask gl_SubGroupLeMaskARB | | A ballot of this invocation and those below it.
gl_SubgroupLtMask gl_SubGroupLtMaskARB | | A ballot of the invocations below this one.
gl_MeshVertices* | | The built-in outputs for each vertex of the mesh.
gl_MeshPrimitives* | | The built-in outputs for each primitive of the mesh.
gl_Primitive*IndicesEXT gl_PrimitiveIndicesNV | | The vertices of each primitive, as indices into the mesh's own.
gl_CullPrimitiveEXT | | True drops the primitive.
gl_PrimitiveCountNV | | How many primitives the workgroup outputs.
gl_TaskCountNV | | How many mesh workgroups the task launches.
gl_LaunchID* | | The position of this ray-generation invocation in the launch.
gl_LaunchSize* | | The width, height and depth of the launch.
gl_InstanceCustomIndex* | | The 24-bit number that the host gave the instance that was hit.
gl_GeometryIndexEXT | | The index of the geometry within the instance that was hit.
gl_WorldRayOrigin* | | Where the ray starts, in world space.
gl_WorldRayDirection* | | The ray's direction in world space, as it was given.
gl_ObjectRayOrigin* | | Where the ray starts, in the instance's space.
gl_ObjectRayDirection* | | The ray's direction in the instance's space.
gl_RayTmin* | | The distance at which the ray starts.
gl_RayTmax* | | The distance to the hit in a hit shader, and otherwise to the closest hit so far or the ray's end.
gl_HitTEXT gl_HitTNV | | Another name for `gl_RayTmaxEXT`: in a hit shader, the distance to the hit.
gl_HitKindEXT gl_HitKindNV | | Which side of a triangle was hit, or the number that an intersection shader reported.
gl_HitKind* | | A value of `gl_HitKindEXT`.
gl_HitTriangleVertexPositionsEXT | | The corners of the triangle that was hit, in object space.
gl_IncomingRayFlags* | | The flags that the ray was traced with.
gl_CullMaskEXT | | The cull mask that the ray was traced with.
gl_ObjectToWorld3x4EXT gl_WorldToObject3x4EXT | | The transpose of the instance's transform or of its inverse.
gl_ObjectToWorld* | | The transform of the instance that was hit.
gl_WorldToObject* | | The inverse transform of the instance that was hit.
gl_RayFlagsNone* | | No ray flag.
gl_RayFlagsOpaque* | | A ray flag: all geometry is opaque, so no any-hit shader runs.
gl_RayFlagsNoOpaque* | | A ray flag: no geometry is opaque.
gl_RayFlagsTerminateOnFirstHit* | | A ray flag: stop at the first hit that is accepted, which need not be the closest.
gl_RayFlagsSkipClosestHitShader* | | A ray flag: run no closest-hit shader.
gl_RayFlagsCull* gl_RayFlagsSkip* | | A ray flag: pass through this kind of geometry.
gl_RayQueryCommittedIntersection* | | A value of `rayQueryGetIntersectionTypeEXT` for the committed hit.
gl_RayQueryCandidateIntersection* | | A value of `rayQueryGetIntersectionTypeEXT` for the candidate.
gl_Scope* | | A scope: the invocations that an atomic, a barrier or a cooperative matrix spans.
gl_Semantics* | | How an atomic or a barrier orders the memory accesses around it.
gl_StorageSemantics* | | A kind of memory that an atomic or a barrier orders.
gl_MatrixOperandsSaturatingAccumulation | | Makes `coopMatMulAdd` saturate instead of overflowing.
gl_MatrixUse* | | Which operand of `coopMatMulAdd` a cooperative matrix is.
gl_CooperativeMatrixLayout* | | The order of a cooperative matrix's elements in memory.
gl_Max* gl_Min* | | A limit of the implementation.
gl_Vertex gl_Normal gl_Color gl_SecondaryColor gl_MultiTexCoord* gl_FogCoord | | An attribute of the fixed-function pipeline.
gl_TexCoord gl_Front*Color gl_Back*Color gl_FogFragCoord gl_ClipVertex | | A varying of the fixed-function pipeline.
gl_ModelView* gl_Projection* gl_TextureMatrix* gl_NormalMatrix | | A matrix of the fixed-function pipeline.
gl_Light* gl_Front* gl_Back* gl_Fog gl_Point gl_ClipPlane gl_EyePlane* gl_ObjectPlane* | | State of the fixed-function pipeline.
)table"

// Written by generate.py from glslang 16.6. See LICENSE.glslang.
R"table(
gl_BackColor gl_BackSecondaryColor gl_FrontColor gl_FrontSecondaryColor
 out float:4|114
gl_BackLightModelProduct gl_FrontLightModelProduct
 uniform struct|115
 .sceneColor float:4|115
gl_BackLightProduct gl_FrontLightProduct
 uniform struct[]|115
 .ambient float:4|115
 .diffuse float:4|115
 .specular float:4|115
gl_BackMaterial gl_FrontMaterial
 uniform struct|115
 .emission float:4|115
 .ambient float:4|115
 .diffuse float:4|115
 .specular float:4|115
 .shininess float|115
gl_BaryCoordEXT gl_BaryCoordNoPerspEXT
 in float:3|116 GL_EXT_fragment_shader_barycentric
gl_BaryCoordNV gl_BaryCoordNoPerspNV
 in float:3|116 GL_NV_fragment_shader_barycentric
gl_BaryCoordNoPerspAMD gl_BaryCoordNoPerspCentroidAMD gl_BaryCoordNoPerspSampleAMD gl_BaryCoordSmoothAMD gl_BaryCoordSmoothCentroidAMD gl_BaryCoordSmoothSampleAMD
 in float:2|70 GL_AMD_shader_explicit_vertex_parameter
gl_BaryCoordPullModelAMD
 in float:3|70 GL_AMD_shader_explicit_vertex_parameter
gl_BaseInstance gl_BaseVertex
 in int|117
gl_BaseInstanceARB gl_BaseVertexARB
 in int|118 GL_ARB_shader_draw_parameters
gl_BoundingBox
 out float:4[2]|119
gl_BoundingBoxEXT
 out float:4[2]|120 GL_EXT_primitive_bounding_box
gl_BoundingBoxOES
 out float:4[2]|120 GL_OES_primitive_bounding_box
gl_ClipDistance
 out float[]|121
 in float[]|122
gl_ClipPlane gl_EyePlaneQ gl_EyePlaneR gl_EyePlaneS gl_EyePlaneT gl_ObjectPlaneQ gl_ObjectPlaneR gl_ObjectPlaneS gl_ObjectPlaneT gl_TextureEnvColor
 uniform float:4[]|115
gl_ClipVertex
 out float:4|123
gl_ClusterIDNV
 in int|124 GL_NV_cluster_acceleration_structure
gl_ClusterIDNoneNV
 const int|16
gl_Color gl_SecondaryColor
 in float:4|125
gl_ComponentTypeFloat16NV gl_ComponentTypeFloat32NV gl_ComponentTypeFloat64NV gl_ComponentTypeFloatE4M3NV gl_ComponentTypeFloatE5M2NV gl_ComponentTypeSignedInt16NV gl_ComponentTypeSignedInt32NV gl_ComponentTypeSignedInt64NV gl_ComponentTypeSignedInt8NV gl_ComponentTypeSignedInt8PackedNV gl_ComponentTypeUnsignedInt16NV gl_ComponentTypeUnsignedInt32NV gl_ComponentTypeUnsignedInt64NV gl_ComponentTypeUnsignedInt8NV gl_ComponentTypeUnsignedInt8PackedNV gl_CooperativeMatrixClampModeClampToEdgeNV gl_CooperativeMatrixClampModeConstantNV gl_CooperativeMatrixClampModeMirrorRepeatNV gl_CooperativeMatrixClampModeRepeatNV gl_CooperativeMatrixClampModeUndefinedNV gl_CooperativeMatrixLayoutColumnBlockedInterleavedARM gl_CooperativeMatrixLayoutColumnMajor gl_CooperativeMatrixLayoutRowBlockedInterleavedARM gl_CooperativeMatrixLayoutRowMajor gl_CooperativeMatrixReduce2x2EXT gl_CooperativeMatrixReduce2x2NV gl_CooperativeMatrixReduceColumnEXT gl_CooperativeMatrixReduceColumnNV gl_CooperativeMatrixReduceRowAndColumnEXT gl_CooperativeMatrixReduceRowAndColumnNV gl_CooperativeMatrixReduceRowEXT gl_CooperativeMatrixReduceRowNV gl_CooperativeVectorMatrixLayoutColumnMajorNV gl_CooperativeVectorMatrixLayoutInferencingOptimalNV gl_CooperativeVectorMatrixLayoutRowMajorNV gl_CooperativeVectorMatrixLayoutTrainingOptimalNV gl_MatrixOperandsSaturatingAccumulation gl_MatrixUseA gl_MatrixUseAccumulator gl_MatrixUseB gl_MaxCombinedClipAndCullDistances gl_MaxCullDistances
 const int|15
gl_CoreCountARM gl_CoreIDARM gl_CoreMaxIDARM gl_WarpIDARM gl_WarpMaxIDARM
 in uint|19 GL_ARM_shader_core_builtins
gl_CullDistance
 out float[]|126
 in float[]|70
gl_CullMaskEXT
 in uint|127 GL_EXT_ray_cull_mask
gl_CurrentRayTimeNV
 in float|127 GL_NV_ray_tracing_motion_blur
gl_DepthRange
 uniform struct|128
 .near float|128
 .far float|128
 .diff float|128
gl_DeviceIndex
 in int|129 GL_EXT_device_group
gl_DrawID
 in int|130
gl_DrawIDARB
 in int|131 GL_ARB_shader_draw_parameters
gl_EnableOpacityMicromapEXT
 const bool|16 GL_EXT_opacity_micromap_ray_query_mode
gl_Fog
 uniform struct|115
 .color float:4|115
 .density float|115
 .start float|115
 .end float|115
 .scale float|115
gl_FogCoord
 in float|56
gl_FogFragCoord
 out float|114
 in float|132
gl_FragColor
 out float:4|133
gl_FragCoord
 in float:4|31
gl_FragData
 out float:4[]|133
gl_FragDepth
 out float|134
gl_FragDepthEXT
 out float|135 GL_EXT_frag_depth
gl_FragFullyCoveredNV
 in bool|136 GL_NV_conservative_raster_underestimation
gl_FragInvocationCountEXT
 in int|137 GL_EXT_fragment_invocation_density
gl_FragSizeEXT
 in int:2|137 GL_EXT_fragment_invocation_density
gl_FragStencilRefARB
 in int|138 GL_ARB_shader_stencil_export
gl_FragmentSizeNV
 in int:2|116 GL_NV_shading_rate_image
gl_FrontFacing
 in bool|31
gl_GeometryIndexEXT gl_InstanceCustomIndexEXT
 in int|139 GL_EXT_ray_tracing
gl_GlobalInvocationID gl_LocalInvocationID gl_WorkGroupID
 in uint:3|57;28 GL_ARB_compute_shader;29 GL_EXT_mesh_shader GL_NV_mesh_shader;30 GL_NV_mesh_shader
gl_HelperInvocation
 in bool|137
gl_HitIsLSSNV gl_HitIsSphereNV
 in bool|124
gl_HitKindBackFacingMicroTriangleNV gl_HitKindFrontFacingMicroTriangleNV
 in uint|16
gl_HitKindBackFacingTriangleEXT gl_HitKindFrontFacingTriangleEXT gl_RayFlagsCullBackFacingTrianglesEXT gl_RayFlagsCullBackFacingTrianglesNV gl_RayFlagsCullFrontFacingTrianglesEXT gl_RayFlagsCullFrontFacingTrianglesNV gl_RayFlagsCullNoOpaqueEXT gl_RayFlagsCullNoOpaqueNV gl_RayFlagsCullOpaqueEXT gl_RayFlagsCullOpaqueNV gl_RayFlagsNoOpaqueEXT gl_RayFlagsNoOpaqueNV gl_RayFlagsNoneEXT gl_RayFlagsNoneNV gl_RayFlagsOpaqueEXT gl_RayFlagsOpaqueNV gl_RayFlagsSkipBuiltinPrimitivesNV gl_RayFlagsSkipClosestHitShaderEXT gl_RayFlagsSkipClosestHitShaderNV gl_RayFlagsTerminateOnFirstHitEXT gl_RayFlagsTerminateOnFirstHitNV gl_RayQueryCandidateIntersectionAABBEXT gl_RayQueryCandidateIntersectionEXT gl_RayQueryCandidateIntersectionTriangleEXT gl_RayQueryCommittedIntersectionEXT gl_RayQueryCommittedIntersectionGeneratedEXT gl_RayQueryCommittedIntersectionNoneEXT gl_RayQueryCommittedIntersectionTriangleEXT
 const uint|16
gl_HitKindEXT
 in uint|124 GL_EXT_ray_tracing
gl_HitKindNV
 in uint|124 GL_NV_ray_tracing
gl_HitLSSPositionsNV
 in float:3[2]|124
gl_HitLSSRadiiNV
 in float[2]|124 GL_NV_linear_swept_spheres
gl_HitMicroTriangleVertexBarycentricsNV
 in float:2[3]|124 GL_NV_displacement_micromap
gl_HitMicroTriangleVertexPositionsNV
 in float:3[3]|124 GL_NV_displacement_micromap
gl_HitSpherePositionNV
 in float:3|124 GL_NV_linear_swept_spheres
gl_HitSphereRadiusNV
 in float|124 GL_NV_linear_swept_spheres
gl_HitTEXT gl_RayTmaxEXT gl_RayTminEXT
 in float|127 GL_EXT_ray_tracing
gl_HitTNV gl_RayTmaxNV gl_RayTminNV
 in float|127 GL_NV_ray_tracing
gl_HitTriangleVertexPositionsEXT
 in float:3[3]|124 GL_EXT_ray_tracing_position_fetch
gl_IncomingRayFlagsEXT
 in uint|127 GL_EXT_ray_tracing
gl_IncomingRayFlagsNV
 in uint|127 GL_NV_ray_tracing
gl_InstanceCustomIndexNV
 in int|139 GL_NV_ray_tracing
gl_InstanceID
 in int|140;141 GL_EXT_draw_instanced;139 GL_EXT_ray_tracing GL_NV_ray_tracing
gl_InstanceIndex gl_VertexIndex
 in int|142
gl_InvocationID
 in int|143;3 GL_ARB_gpu_shader5 GL_NV_gpu_shader5
gl_InvocationsPerPixelNV
 in int|116 GL_NV_shading_rate_image
gl_LaunchIDEXT gl_LaunchSizeEXT
 in uint:3|144 GL_EXT_ray_tracing
gl_LaunchIDNV gl_LaunchSizeNV
 in uint:3|144 GL_NV_ray_tracing
gl_Layer
 out int|4;145 GL_ARB_shader_viewport_layer_array GL_NV_viewport_array2
 in int|146;73 GL_EXT_geometry_shader GL_OES_geometry_shader
gl_LightModel
 uniform struct|115
 .ambient float:4|115
gl_LightSource
 uniform struct[]|115
 .ambient float:4|115
 .diffuse float:4|115
 .specular float:4|115
 .position float:4|115
 .halfVector float:4|115
 .spotDirection float:3|115
 .spotExponent float|115
 .spotCutoff float|115
 .spotCosCutoff float|115
 .constantAttenuation float|115
 .linearAttenuation float|115
 .quadraticAttenuation float|115
gl_LocalInvocationIndex
 in uint|57;28 GL_ARB_compute_shader;29 GL_EXT_mesh_shader GL_NV_mesh_shader;30 GL_NV_mesh_shader
gl_MaxAtomicCounterBindings gl_MaxAtomicCounterBufferSize gl_MaxCombinedAtomicCounterBuffers gl_MaxCombinedAtomicCounters gl_MaxComputeAtomicCounterBuffers gl_MaxComputeAtomicCounters gl_MaxComputeImageUniforms gl_MaxComputeTextureImageUnits gl_MaxComputeUniformComponents gl_MaxFragmentAtomicCounterBuffers gl_MaxFragmentAtomicCounters gl_MaxGeometryAtomicCounterBuffers gl_MaxGeometryAtomicCounters gl_MaxVertexAtomicCounterBuffers gl_MaxVertexAtomicCounters gl_ScopeQueueFamily gl_ScopeShaderCallEXT
 const int|68
gl_MaxClipDistances gl_MaxCombinedImageUnitsAndFragmentOutputs gl_MaxImageSamples gl_MaxVaryingComponents
 const int|61
gl_MaxClipPlanes gl_MaxFragmentUniformComponents gl_MaxLights gl_MaxTextureCoords gl_MaxTextureUnits gl_MaxVertexUniformComponents
 const int|147
gl_MaxCombinedImageUniforms gl_MaxCombinedShaderOutputResources gl_MaxFragmentImageUniforms gl_MaxGeometryImageUniforms gl_MaxImageUnits gl_MaxVertexImageUniforms
 const int|67
gl_MaxCombinedTextureImageUnits gl_MaxDrawBuffers gl_MaxTextureImageUnits gl_MaxVertexAttribs gl_MaxVertexTextureImageUnits
 const int|10
gl_MaxComputeWorkGroupCount gl_MaxComputeWorkGroupSize
 const int:3|68
gl_MaxDualSourceDrawBuffersEXT
 const int|148;135 GL_EXT_blend_func_extended
gl_MaxFragmentInputComponents gl_MaxGeometryVaryingComponents gl_MaxVertexOutputComponents
 const int|18
gl_MaxFragmentInputVectors gl_MaxVertexOutputVectors
 const int|149
gl_MaxFragmentUniformVectors gl_MaxVertexUniformVectors
 const int|150
gl_MaxGeometryInputComponents gl_MaxGeometryOutputComponents gl_MaxGeometryOutputVertices gl_MaxGeometryTextureImageUnits gl_MaxGeometryTotalOutputComponents gl_MaxGeometryUniformComponents gl_MaxPatchVertices gl_MaxTessControlInputComponents gl_MaxTessControlOutputComponents gl_MaxTessControlTextureImageUnits gl_MaxTessControlTotalOutputComponents gl_MaxTessControlUniformComponents gl_MaxTessEvaluationInputComponents gl_MaxTessEvaluationOutputComponents gl_MaxTessEvaluationTextureImageUnits gl_MaxTessEvaluationUniformComponents gl_MaxTessGenLevel gl_MaxTessPatchComponents
 const int|9
gl_MaxMeshOutputPrimitivesNV gl_MaxMeshOutputVerticesNV gl_MaxMeshViewCountNV
 const int|54
gl_MaxMeshWorkGroupSizeNV gl_MaxTaskWorkGroupSizeNV
 const int:3|54
gl_MaxProgramTexelOffset gl_MinProgramTexelOffset
 const int|81;75 GL_ARB_shading_language_420pack
gl_MaxSamples
 const int|11
gl_MaxTessControlAtomicCounterBuffers gl_MaxTessControlAtomicCounters gl_MaxTessEvaluationAtomicCounterBuffers gl_MaxTessEvaluationAtomicCounters
 const int|66
gl_MaxTessControlImageUniforms gl_MaxTessEvaluationImageUniforms
 const int|62
gl_MaxTransformFeedbackBuffers gl_MaxTransformFeedbackInterleavedComponents
 const int|20;151 GL_ARB_enhanced_layouts
gl_MaxVaryingFloats
 const int|152
gl_MaxVaryingVectors
 const int|153
gl_MaxViewports
 const int|154;155 GL_ARB_viewport_array
gl_MeshPrimitivesEXT
 out block[]|113
 .gl_PrimitiveID int|113
 .gl_Layer int|113
 .gl_ViewportIndex int|113
 .gl_CullPrimitiveEXT bool|113
 .gl_PrimitiveShadingRateEXT int|113
gl_MeshPrimitivesNV
 out block[]|113
 .gl_PrimitiveID int|113
 .gl_Layer int|113
 .gl_ViewportIndex int|113
 .gl_ViewportMask int[]|113
 .gl_LayerPerViewNV int[4]|113
 .gl_ViewportMaskPerViewNV int[4]|113
gl_MeshVerticesEXT
 out block[]|113
 .gl_Position float:4|113
 .gl_PointSize float|113
 .gl_ClipDistance float[]|113
 .gl_CullDistance float[]|113
gl_MeshVerticesNV
 out block[]|113
 .gl_Position float:4|113
 .gl_PointSize float|113
 .gl_ClipDistance float[]|113
 .gl_CullDistance float[]|113
 .gl_PositionPerViewNV float:4[4]|113
 .gl_ClipDistancePerViewNV float[4]|113
 .gl_CullDistancePerViewNV float[4]|113
gl_MeshViewCountNV
 in uint|156 GL_NV_mesh_shader
gl_MeshViewIndicesNV
 in uint[4]|156 GL_NV_mesh_shader
gl_ModelViewMatrix gl_ModelViewMatrixInverse gl_ModelViewMatrixInverseTranspose gl_ModelViewMatrixTranspose gl_ModelViewProjectionMatrix gl_ModelViewProjectionMatrixInverse gl_ModelViewProjectionMatrixInverseTranspose gl_ModelViewProjectionMatrixTranspose gl_ProjectionMatrix gl_ProjectionMatrixInverse gl_ProjectionMatrixInverseTranspose gl_ProjectionMatrixTranspose
 uniform float:4x4|115
gl_MultiTexCoord0 gl_MultiTexCoord1 gl_MultiTexCoord2 gl_MultiTexCoord3 gl_MultiTexCoord4 gl_MultiTexCoord5 gl_MultiTexCoord6 gl_MultiTexCoord7 gl_Vertex
 in float:4|56
gl_Normal
 in float:3|56
gl_NormalMatrix
 uniform float:3x3|115
gl_NormalScale
 uniform float|115
gl_NumSamples
 uniform int|157;158 GL_ARB_sample_shading;159 GL_OES_sample_variables
gl_NumSubgroups gl_SubgroupID
 in uint|94 GL_KHR_shader_subgroup_basic
gl_NumWorkGroups
 in uint:3|160;28 GL_ARB_compute_shader;29 GL_EXT_mesh_shader
gl_ObjectRayDirectionEXT gl_ObjectRayOriginEXT
 in float:3|139 GL_EXT_ray_tracing
gl_ObjectRayDirectionNV gl_ObjectRayOriginNV gl_WorldRayDirectionNV gl_WorldRayOriginNV
 in float:3|127 GL_NV_ray_tracing
gl_ObjectToWorld3x4EXT gl_WorldToObject3x4EXT
 in float:3x4|139 GL_EXT_ray_tracing
gl_ObjectToWorldEXT gl_WorldToObjectEXT
 in float:4x3|139 GL_EXT_ray_tracing
gl_ObjectToWorldNV gl_WorldToObjectNV
 in float:4x3|139 GL_NV_ray_tracing
gl_PatchVerticesIn
 in int|161
gl_Point
 uniform struct|115
 .size float|115
 .sizeMin float|115
 .sizeMax float|115
 .fadeThresholdSize float|115
 .distanceConstantAttenuation float|115
 .distanceLinearAttenuation float|115
 .distanceQuadraticAttenuation float|115
gl_PointCoord
 in float:2|162
gl_PointSize
 out float|163
gl_Position
 out float:4|163
gl_PositionPerViewNV
 out float:4[]|126 GL_NVX_multiview_per_view_attributes
gl_PrimitiveCountNV
 out uint|113 GL_NV_mesh_shader
gl_PrimitiveID
 in int|164;73 GL_EXT_geometry_shader GL_OES_geometry_shader;139 GL_EXT_ray_tracing GL_NV_ray_tracing
 out int|4
gl_PrimitiveIDIn
 in int|4
gl_PrimitiveIndicesNV
 out uint[]|113 GL_NV_mesh_shader
gl_PrimitiveLineIndicesEXT
 out uint:2[]|5;6 GL_EXT_mesh_shader
gl_PrimitivePointIndicesEXT
 out uint[]|5;6 GL_EXT_mesh_shader
gl_PrimitiveShadingRateEXT
 out int|165 GL_EXT_fragment_shading_rate
gl_PrimitiveTriangleIndicesEXT
 out uint:3[]|5;6 GL_EXT_mesh_shader
gl_RayFlagsForceOpacityMicromap2StateEXT
 const uint|16 GL_EXT_opacity_micromap
gl_RayFlagsSkipAABBEXT gl_RayFlagsSkipTrianglesEXT
 const uint|16 GL_EXT_ray_flags_primitive_culling
gl_SIMDGroupSizeAMD
 in int|20 GL_AMD_gcn_shader
gl_SMCountNV gl_SMIDNV gl_WarpIDNV gl_WarpsPerSMNV
 in uint|19 GL_NV_shader_sm_builtins
gl_SampleID
 in int|71;166 GL_ARB_sample_shading;73 GL_OES_sample_variables
gl_SampleMask
 out int[]|71;166 GL_ARB_sample_shading;73 GL_OES_sample_variables
gl_SampleMaskIn
 in int[]|71;72 GL_ARB_gpu_shader5 GL_NV_gpu_shader5;73 GL_OES_sample_variables
gl_SamplePosition
 in float:2|71;166 GL_ARB_sample_shading;73 GL_OES_sample_variables
gl_ScopeDevice gl_ScopeInvocation gl_ScopeSubgroup gl_ScopeWorkgroup gl_SemanticsAcquire gl_SemanticsAcquireRelease gl_SemanticsMakeAvailable gl_SemanticsMakeVisible gl_SemanticsRelaxed gl_SemanticsRelease gl_SemanticsVolatile gl_StorageSemanticsBuffer gl_StorageSemanticsImage gl_StorageSemanticsNone gl_StorageSemanticsOutput gl_StorageSemanticsShared
 const int|167;168 GL_KHR_memory_scope_semantics
gl_SecondaryFragColorEXT
 out float:4|135 GL_EXT_blend_func_extended
gl_SecondaryFragDataEXT
 out float:4[]|135 GL_EXT_blend_func_extended
gl_SecondaryPositionNV
 out float:4|126 GL_NV_stereo_view_rendering
gl_SecondaryViewportMaskNV
 out int[]|126 GL_NV_stereo_view_rendering
gl_ShadingRateEXT
 in int|137 GL_EXT_fragment_shading_rate
gl_ShadingRateFlag2HorizontalPixelsEXT gl_ShadingRateFlag2VerticalPixelsEXT gl_ShadingRateFlag4HorizontalPixelsEXT gl_ShadingRateFlag4VerticalPixelsEXT
 const int|169;170 GL_EXT_fragment_shading_rate
gl_SubGroupEqMaskARB gl_SubGroupGeMaskARB gl_SubGroupGtMaskARB gl_SubGroupLeMaskARB gl_SubGroupLtMaskARB
 in uint64_t|171;172 GL_ARB_shader_ballot
gl_SubGroupInvocationARB
 in uint|171;172 GL_ARB_shader_ballot
gl_SubGroupSizeARB
 uniform uint|173;174 GL_ARB_shader_ballot
 in uint|175;176 GL_ARB_shader_ballot
gl_SubgroupEqMask gl_SubgroupGeMask gl_SubgroupGtMask gl_SubgroupLeMask gl_SubgroupLtMask
 in uint:4|19 GL_KHR_shader_subgroup_ballot
gl_SubgroupInvocationID gl_SubgroupSize
 in uint|19 GL_KHR_shader_subgroup_basic
gl_TaskCountNV
 out uint|177 GL_NV_mesh_shader
gl_TensorOperandsNonTemporalARM gl_TensorOperandsOutOfBoundsValueARM
 const uint|68
gl_TessCoord
 in float:3|178
gl_TessLevelInner
 out float[2]|179
 in float[2]|178
gl_TessLevelOuter
 out float[4]|179
 in float[4]|178
gl_TexCoord
 out float:4[]|114
 in float:4[]|132
gl_TextureMatrix gl_TextureMatrixInverse gl_TextureMatrixInverseTranspose gl_TextureMatrixTranspose
 uniform float:4x4[]|115
gl_TileApronSizeQCOM gl_TileOffsetQCOM
 in uint:2|180 GL_QCOM_tile_shading
gl_TileDimensionQCOM
 in uint:3|180 GL_QCOM_tile_shading
gl_VertexID
 in int|181
gl_ViewID_OVR
 in uint|182 GL_OVR_multiview GL_OVR_multiview2
gl_ViewIndex
 in int|183 GL_EXT_multiview
gl_ViewportIndex
 out int|184;145 GL_ARB_shader_viewport_layer_array GL_NV_viewport_array2;185 GL_ARB_viewport_array
 in int|136
gl_ViewportMask
 out int[]|186 GL_NV_viewport_array2
gl_ViewportMaskPerViewNV
 out int[]|126 GL_NVX_multiview_per_view_attributes
gl_WorkGroupSize
 const uint:3|57;28 GL_ARB_compute_shader;29 GL_EXT_mesh_shader GL_NV_mesh_shader;30 GL_NV_mesh_shader
gl_WorldRayDirectionEXT gl_WorldRayOriginEXT
 in float:3|127 GL_EXT_ray_tracing
gl_in
 in block[]|187
 .gl_Position float:4|187
 .gl_PointSize float|187
 .gl_ClipDistance float[]|188
 .gl_CullDistance float[]|171
 .gl_SecondaryPositionNV float:4|189
 .gl_PositionPerViewNV float:4[]|189
 .gl_ClipVertex float:4|190
 .gl_FrontColor float:4|190
 .gl_BackColor float:4|190
 .gl_FrontSecondaryColor float:4|190
 .gl_BackSecondaryColor float:4|190
 .gl_TexCoord float:4[]|190
 .gl_FogFragCoord float|190
gl_out
 out block[]|179
 .gl_Position float:4|179
 .gl_PointSize float|179
 .gl_ClipDistance float[]|191
 .gl_ViewportMask int[]|192
 .gl_CullDistance float[]|193
 .gl_SecondaryPositionNV float:4|193
 .gl_SecondaryViewportMaskNV int[]|193
 .gl_PositionPerViewNV float:4[]|193
 .gl_ViewportMaskPerViewNV int[]|193
 .gl_ClipVertex float:4|194
 .gl_FrontColor float:4|194
 .gl_BackColor float:4|194
 .gl_FrontSecondaryColor float:4|194
 .gl_BackSecondaryColor float:4|194
 .gl_TexCoord float:4[]|194
 .gl_FogFragCoord float|194
)table"

// Written by generate.py from glslang 16.6. See LICENSE.glslang.
R"table(
fragmentFetchAMD
 T:4(Tsampler2DMS,int:2,uint)|float int uint|15 GL_AMD_shader_fragment_mask
 T:4(Tsampler2DMSArray,int:3,uint)|float int uint|15 GL_AMD_shader_fragment_mask
 T:4(TsubpassInputMS,uint)|float int uint|55 GL_AMD_shader_fragment_mask
fragmentMaskFetchAMD
 uint(Tsampler2DMS,int:2)|float int uint|15 GL_AMD_shader_fragment_mask
 uint(Tsampler2DMSArray,int:3)|float int uint|15 GL_AMD_shader_fragment_mask
 uint(TsubpassInputMS)|float int uint|55 GL_AMD_shader_fragment_mask
shadow1D
 float:4(sampler1DShadow,float:3)||85
 float:4(sampler1DShadow,float:3,float)||86
shadow1DArray
 float:4(sampler1DArrayShadow,float:3)||85 GL_EXT_texture_array
 float:4(sampler1DArrayShadow,float:3,float)||85 GL_EXT_texture_array
shadow1DArrayLod
 float:4(sampler1DArrayShadow,float:3,float)||85 GL_EXT_texture_array
shadow1DGradARB
 float:4(sampler1DShadow,float:3,float,float)||85 GL_ARB_shader_texture_lod
shadow1DLod
 float:4(sampler1DShadow,float:3,float)||87;88 GL_ARB_shader_texture_lod
shadow1DProj
 float:4(sampler1DShadow,float:4)||85
 float:4(sampler1DShadow,float:4,float)||86
shadow1DProjGradARB
 float:4(sampler1DShadow,float:4,float,float)||85 GL_ARB_shader_texture_lod
shadow1DProjLod
 float:4(sampler1DShadow,float:4,float)||87;88 GL_ARB_shader_texture_lod
shadow2D
 float:4(sampler2DShadow,float:3)||85
 float:4(sampler2DShadow,float:3,float)||86
shadow2DArray
 float:4(sampler2DArrayShadow,float:4)||85 GL_EXT_texture_array
shadow2DEXT
 float(sampler2DShadow,float:3)||89 GL_EXT_shadow_samplers
shadow2DGradARB
 float:4(sampler2DShadow,float:3,float:2,float:2)||85 GL_ARB_shader_texture_lod
shadow2DLod
 float:4(sampler2DShadow,float:3,float)||87;88 GL_ARB_shader_texture_lod
shadow2DProj
 float:4(sampler2DShadow,float:4)||85
 float:4(sampler2DShadow,float:4,float)||86
shadow2DProjEXT
 float(sampler2DShadow,float:4)||89 GL_EXT_shadow_samplers
shadow2DProjGradARB
 float:4(sampler2DShadow,float:4,float:2,float:2)||85 GL_ARB_shader_texture_lod
shadow2DProjLod
 float:4(sampler2DShadow,float:4,float)||87;88 GL_ARB_shader_texture_lod
shadow2DRect
 float:4(sampler2DRectShadow,float:3)||85
shadow2DRectGradARB
 float:4(sampler2DRectShadow,float:3,float:2,float:2)||85 GL_ARB_shader_texture_lod
shadow2DRectProj
 float:4(sampler2DRectShadow,float:4)||85
shadow2DRectProjGradARB
 float:4(sampler2DRectShadow,float:4,float:2,float:2)||85 GL_ARB_shader_texture_lod
sparseTexelFetchARB
 int(Tsampler2D,int:2,int,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2DArray,int:3,int,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2DMS,int:2,int,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2DMSArray,int:3,int,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2DRect,int:2,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler3D,int:3,int,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Ttexture2D,int:2,int,out T:4)|float int uint|90 GL_ARB_sparse_texture2
 int(Ttexture2DArray,int:3,int,out T:4)|float int uint|90 GL_ARB_sparse_texture2
 int(Ttexture2DMS,int:2,int,out T:4)|float int uint|90 GL_ARB_sparse_texture2
 int(Ttexture2DMSArray,int:3,int,out T:4)|float int uint|90 GL_ARB_sparse_texture2
 int(Ttexture2DRect,int:2,out T:4)|float int uint|90 GL_ARB_sparse_texture2
 int(Ttexture3D,int:3,int,out T:4)|float int uint|90 GL_ARB_sparse_texture2
sparseTexelFetchOffsetARB
 int(Tsampler2D,int:2,int,int:2,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2DArray,int:3,int,int:2,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2DRect,int:2,int:2,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler3D,int:3,int,int:3,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Ttexture2D,int:2,int,int:2,out T:4)|float int uint|90 GL_ARB_sparse_texture2
 int(Ttexture2DArray,int:3,int,int:2,out T:4)|float int uint|90 GL_ARB_sparse_texture2
 int(Ttexture2DRect,int:2,int:2,out T:4)|float int uint|90 GL_ARB_sparse_texture2
 int(Ttexture3D,int:3,int,int:3,out T:4)|float int uint|90 GL_ARB_sparse_texture2
sparseTextureARB
 int(Tsampler2D,float:2,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2D,float:2,out T:4,float)|float int uint|91 GL_ARB_sparse_texture2
 int(Tsampler2DArray,float:3,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2DArray,float:3,out T:4,float)|float int uint|91 GL_ARB_sparse_texture2
 int(Tsampler2DRect,float:2,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler3D,float:3,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler3D,float:3,out T:4,float)|float int uint|91 GL_ARB_sparse_texture2
 int(TsamplerCube,float:3,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(TsamplerCube,float:3,out T:4,float)|float int uint|91 GL_ARB_sparse_texture2
 int(TsamplerCubeArray,float:4,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(TsamplerCubeArray,float:4,out T:4,float)|float int uint|91 GL_ARB_sparse_texture2
 int(sampler2DArrayShadow,float:4,out float)||15 GL_ARB_sparse_texture2
 int(sampler2DRectShadow,float:3,out float)||15 GL_ARB_sparse_texture2
 int(sampler2DShadow,float:3,out float)||15 GL_ARB_sparse_texture2
 int(sampler2DShadow,float:3,out float,float)||91 GL_ARB_sparse_texture2
 int(samplerCubeArrayShadow,float:4,float,out float)||15 GL_ARB_sparse_texture2
 int(samplerCubeShadow,float:4,out float)||15 GL_ARB_sparse_texture2
 int(samplerCubeShadow,float:4,out float,float)||91 GL_ARB_sparse_texture2
sparseTextureClampARB
 int(Tsampler2D,float:2,float,out T:4)|float int uint|91 GL_ARB_sparse_texture_clamp
 int(Tsampler2D,float:2,float,out T:4,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 int(Tsampler2DArray,float:3,float,out T:4)|float int uint|91 GL_ARB_sparse_texture_clamp
 int(Tsampler2DArray,float:3,float,out T:4,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 int(Tsampler2DRect,float:2,float,out T:4)|float int uint|91 GL_ARB_sparse_texture_clamp
 int(Tsampler3D,float:3,float,out T:4)|float int uint|91 GL_ARB_sparse_texture_clamp
 int(Tsampler3D,float:3,float,out T:4,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 int(TsamplerCube,float:3,float,out T:4)|float int uint|91 GL_ARB_sparse_texture_clamp
 int(TsamplerCube,float:3,float,out T:4,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 int(TsamplerCubeArray,float:4,float,out T:4)|float int uint|91 GL_ARB_sparse_texture_clamp
 int(TsamplerCubeArray,float:4,float,out T:4,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 int(sampler2DArrayShadow,float:4,float,out float)||91 GL_ARB_sparse_texture_clamp
 int(sampler2DRectShadow,float:3,float,out float)||91 GL_ARB_sparse_texture_clamp
 int(sampler2DShadow,float:3,float,out float)||91 GL_ARB_sparse_texture_clamp
 int(sampler2DShadow,float:3,float,out float,float)||91 GL_ARB_sparse_texture_clamp
 int(samplerCubeArrayShadow,float:4,float,float,out float)||91 GL_ARB_sparse_texture_clamp
 int(samplerCubeShadow,float:4,float,out float)||91 GL_ARB_sparse_texture_clamp
 int(samplerCubeShadow,float:4,float,out float,float)||91 GL_ARB_sparse_texture_clamp
sparseTextureGatherARB
 int(Tsampler2D,float:2,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2D,float:2,out T:4,int)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2D,float:2,out T:4,int,float)|float int uint|92 GL_ARB_sparse_texture2
 int(Tsampler2DArray,float:3,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2DArray,float:3,out T:4,int)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2DArray,float:3,out T:4,int,float)|float int uint|92 GL_ARB_sparse_texture2
 int(Tsampler2DRect,float:2,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2DRect,float:2,out T:4,int)|float int uint|15 GL_ARB_sparse_texture2
 int(TsamplerCube,float:3,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(TsamplerCube,float:3,out T:4,int)|float int uint|15 GL_ARB_sparse_texture2
 int(TsamplerCube,float:3,out T:4,int,float)|float int uint|92 GL_ARB_sparse_texture2
 int(TsamplerCubeArray,float:4,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(TsamplerCubeArray,float:4,out T:4,int)|float int uint|15 GL_ARB_sparse_texture2
 int(TsamplerCubeArray,float:4,out T:4,int,float)|float int uint|92 GL_ARB_sparse_texture2
 int(sampler2DArrayShadow,float:3,float,out float:4)||15 GL_ARB_sparse_texture2
 int(sampler2DRectShadow,float:2,float,out float:4)||15 GL_ARB_sparse_texture2
 int(sampler2DShadow,float:2,float,out float:4)||15 GL_ARB_sparse_texture2
 int(samplerCubeArrayShadow,float:4,float,out float:4)||15 GL_ARB_sparse_texture2
 int(samplerCubeShadow,float:3,float,out float:4)||15 GL_ARB_sparse_texture2
sparseTextureGatherLodAMD
 int(Tsampler2D,float:2,float,out T:4)|float int uint|15 GL_AMD_texture_gather_bias_lod
 int(Tsampler2D,float:2,float,out T:4,int)|float int uint|15 GL_AMD_texture_gather_bias_lod
 int(Tsampler2DArray,float:3,float,out T:4)|float int uint|15 GL_AMD_texture_gather_bias_lod
 int(Tsampler2DArray,float:3,float,out T:4,int)|float int uint|15 GL_AMD_texture_gather_bias_lod
 int(TsamplerCube,float:3,float,out T:4)|float int uint|15 GL_AMD_texture_gather_bias_lod
 int(TsamplerCube,float:3,float,out T:4,int)|float int uint|15 GL_AMD_texture_gather_bias_lod
 int(TsamplerCubeArray,float:4,float,out T:4)|float int uint|15 GL_AMD_texture_gather_bias_lod
 int(TsamplerCubeArray,float:4,float,out T:4,int)|float int uint|15 GL_AMD_texture_gather_bias_lod
sparseTextureGatherLodOffsetAMD
 int(Tsampler2D,float:2,float,int:2,out T:4)|float int uint|15 GL_AMD_texture_gather_bias_lod
 int(Tsampler2D,float:2,float,int:2,out T:4,int)|float int uint|15 GL_AMD_texture_gather_bias_lod
 int(Tsampler2DArray,float:3,float,int:2,out T:4)|float int uint|15 GL_AMD_texture_gather_bias_lod
 int(Tsampler2DArray,float:3,float,int:2,out T:4,int)|float int uint|15 GL_AMD_texture_gather_bias_lod
sparseTextureGatherLodOffsetsAMD
 int(Tsampler2D,float:2,float,int:2[4],out T:4)|float int uint|15 GL_AMD_texture_gather_bias_lod
 int(Tsampler2D,float:2,float,int:2[4],out T:4,int)|float int uint|15 GL_AMD_texture_gather_bias_lod
 int(Tsampler2DArray,float:3,float,int:2[4],out T:4)|float int uint|15 GL_AMD_texture_gather_bias_lod
 int(Tsampler2DArray,float:3,float,int:2[4],out T:4,int)|float int uint|15 GL_AMD_texture_gather_bias_lod
sparseTextureGatherOffsetARB
 int(Tsampler2D,float:2,int:2,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2D,float:2,int:2,out T:4,int)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2D,float:2,int:2,out T:4,int,float)|float int uint|92 GL_ARB_sparse_texture2
 int(Tsampler2DArray,float:3,int:2,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2DArray,float:3,int:2,out T:4,int)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2DArray,float:3,int:2,out T:4,int,float)|float int uint|92 GL_ARB_sparse_texture2
 int(Tsampler2DRect,float:2,int:2,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2DRect,float:2,int:2,out T:4,int)|float int uint|15 GL_ARB_sparse_texture2
 int(sampler2DArrayShadow,float:3,float,int:2,out float:4)||15 GL_ARB_sparse_texture2
 int(sampler2DRectShadow,float:2,float,int:2,out float:4)||15 GL_ARB_sparse_texture2
 int(sampler2DShadow,float:2,float,int:2,out float:4)||15 GL_ARB_sparse_texture2
sparseTextureGatherOffsetsARB
 int(Tsampler2D,float:2,int:2[4],out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2D,float:2,int:2[4],out T:4,int)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2D,float:2,int:2[4],out T:4,int,float)|float int uint|92 GL_ARB_sparse_texture2
 int(Tsampler2DArray,float:3,int:2[4],out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2DArray,float:3,int:2[4],out T:4,int)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2DArray,float:3,int:2[4],out T:4,int,float)|float int uint|92 GL_ARB_sparse_texture2
 int(Tsampler2DRect,float:2,int:2[4],out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2DRect,float:2,int:2[4],out T:4,int)|float int uint|15 GL_ARB_sparse_texture2
 int(sampler2DArrayShadow,float:3,float,int:2[4],out float:4)||15 GL_ARB_sparse_texture2
 int(sampler2DRectShadow,float:2,float,int:2[4],out float:4)||15 GL_ARB_sparse_texture2
 int(sampler2DShadow,float:2,float,int:2[4],out float:4)||15 GL_ARB_sparse_texture2
sparseTextureGradARB
 int(Tsampler2D,float:2,float:2,float:2,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2DArray,float:3,float:2,float:2,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2DRect,float:2,float:2,float:2,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler3D,float:3,float:3,float:3,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(TsamplerCube,float:3,float:3,float:3,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(TsamplerCubeArray,float:4,float:3,float:3,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(sampler2DArrayShadow,float:4,float:2,float:2,out float)||15 GL_ARB_sparse_texture2
 int(sampler2DRectShadow,float:3,float:2,float:2,out float)||15 GL_ARB_sparse_texture2
 int(sampler2DShadow,float:3,float:2,float:2,out float)||15 GL_ARB_sparse_texture2
 int(samplerCubeArrayShadow,float:4,float,float:3,float:3,out float)||15 GL_ARB_sparse_texture2
 int(samplerCubeShadow,float:4,float:3,float:3,out float)||15 GL_ARB_sparse_texture2
sparseTextureGradClampARB
 int(Tsampler2D,float:2,float:2,float:2,float,out T:4)|float int uint|15 GL_ARB_sparse_texture_clamp
 int(Tsampler2DArray,float:3,float:2,float:2,float,out T:4)|float int uint|15 GL_ARB_sparse_texture_clamp
 int(Tsampler2DRect,float:2,float:2,float:2,float,out T:4)|float int uint|15 GL_ARB_sparse_texture_clamp
 int(Tsampler3D,float:3,float:3,float:3,float,out T:4)|float int uint|15 GL_ARB_sparse_texture_clamp
 int(TsamplerCube,float:3,float:3,float:3,float,out T:4)|float int uint|15 GL_ARB_sparse_texture_clamp
 int(TsamplerCubeArray,float:4,float:3,float:3,float,out T:4)|float int uint|15 GL_ARB_sparse_texture_clamp
 int(sampler2DArrayShadow,float:4,float:2,float:2,float,out float)||15 GL_ARB_sparse_texture_clamp
 int(sampler2DRectShadow,float:3,float:2,float:2,float,out float)||15 GL_ARB_sparse_texture_clamp
 int(sampler2DShadow,float:3,float:2,float:2,float,out float)||15 GL_ARB_sparse_texture_clamp
 int(samplerCubeArrayShadow,float:4,float,float:3,float:3,float,out float)||15 GL_ARB_sparse_texture_clamp
 int(samplerCubeShadow,float:4,float:3,float:3,float,out float)||15 GL_ARB_sparse_texture_clamp
sparseTextureGradOffsetARB
 int(Tsampler2D,float:2,float:2,float:2,int:2,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2DArray,float:3,float:2,float:2,int:2,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2DRect,float:2,float:2,float:2,int:2,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler3D,float:3,float:3,float:3,int:3,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(sampler2DArrayShadow,float:4,float:2,float:2,int:2,out float)||15 GL_ARB_sparse_texture2
 int(sampler2DRectShadow,float:3,float:2,float:2,int:2,out float)||15 GL_ARB_sparse_texture2
 int(sampler2DShadow,float:3,float:2,float:2,int:2,out float)||15 GL_ARB_sparse_texture2
sparseTextureGradOffsetClampARB
 int(Tsampler2D,float:2,float:2,float:2,int:2,float,out T:4)|float int uint|15 GL_ARB_sparse_texture_clamp
 int(Tsampler2DArray,float:3,float:2,float:2,int:2,float,out T:4)|float int uint|15 GL_ARB_sparse_texture_clamp
 int(Tsampler2DRect,float:2,float:2,float:2,int:2,float,out T:4)|float int uint|15 GL_ARB_sparse_texture_clamp
 int(Tsampler3D,float:3,float:3,float:3,int:3,float,out T:4)|float int uint|15 GL_ARB_sparse_texture_clamp
 int(sampler2DArrayShadow,float:4,float:2,float:2,int:2,float,out float)||15 GL_ARB_sparse_texture_clamp
 int(sampler2DRectShadow,float:3,float:2,float:2,int:2,float,out float)||15 GL_ARB_sparse_texture_clamp
 int(sampler2DShadow,float:3,float:2,float:2,int:2,float,out float)||15 GL_ARB_sparse_texture_clamp
sparseTextureLodARB
 int(Tsampler2D,float:2,float,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2DArray,float:3,float,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler3D,float:3,float,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(TsamplerCube,float:3,float,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(TsamplerCubeArray,float:4,float,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(sampler2DShadow,float:3,float,out float)||15 GL_ARB_sparse_texture2
sparseTextureLodOffsetARB
 int(Tsampler2D,float:2,float,int:2,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2DArray,float:3,float,int:2,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler3D,float:3,float,int:3,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(sampler2DShadow,float:3,float,int:2,out float)||15 GL_ARB_sparse_texture2
sparseTextureOffsetARB
 int(Tsampler2D,float:2,int:2,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2D,float:2,int:2,out T:4,float)|float int uint|91 GL_ARB_sparse_texture2
 int(Tsampler2DArray,float:3,int:2,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler2DArray,float:3,int:2,out T:4,float)|float int uint|91 GL_ARB_sparse_texture2
 int(Tsampler2DRect,float:2,int:2,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler3D,float:3,int:3,out T:4)|float int uint|15 GL_ARB_sparse_texture2
 int(Tsampler3D,float:3,int:3,out T:4,float)|float int uint|91 GL_ARB_sparse_texture2
 int(sampler2DArrayShadow,float:4,int:2,out float)||15 GL_ARB_sparse_texture2
 int(sampler2DRectShadow,float:3,int:2,out float)||15 GL_ARB_sparse_texture2
 int(sampler2DShadow,float:3,int:2,out float)||15 GL_ARB_sparse_texture2
 int(sampler2DShadow,float:3,int:2,out float,float)||91 GL_ARB_sparse_texture2
sparseTextureOffsetClampARB
 int(Tsampler2D,float:2,int:2,float,out T:4)|float int uint|91 GL_ARB_sparse_texture_clamp
 int(Tsampler2D,float:2,int:2,float,out T:4,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 int(Tsampler2DArray,float:3,int:2,float,out T:4)|float int uint|91 GL_ARB_sparse_texture_clamp
 int(Tsampler2DArray,float:3,int:2,float,out T:4,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 int(Tsampler2DRect,float:2,int:2,float,out T:4)|float int uint|91 GL_ARB_sparse_texture_clamp
 int(Tsampler3D,float:3,int:3,float,out T:4)|float int uint|91 GL_ARB_sparse_texture_clamp
 int(Tsampler3D,float:3,int:3,float,out T:4,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 int(sampler2DArrayShadow,float:4,int:2,float,out float)||91 GL_ARB_sparse_texture_clamp
 int(sampler2DRectShadow,float:3,int:2,float,out float)||91 GL_ARB_sparse_texture_clamp
 int(sampler2DShadow,float:3,int:2,float,out float)||91 GL_ARB_sparse_texture_clamp
 int(sampler2DShadow,float:3,int:2,float,out float,float)||91 GL_ARB_sparse_texture_clamp
texelFetch
 T:4(Tsampler1D,int,int)|float int uint|61
 T:4(Tsampler1DArray,int:2,int)|float int uint|61
 T:4(Tsampler2D,int:2,int)|float int uint|12
 T:4(Tsampler2DArray,int:3,int)|float int uint|12
 T:4(Tsampler2DMS,int:2,int)|float int uint|19
 T:4(Tsampler2DMSArray,int:3,int)|float int uint|19
 T:4(Tsampler2DRect,int:2)|int uint|63
 T:4(Tsampler3D,int:3,int)|float int uint|12
 T:4(TsamplerBuffer,int)|float int uint|19
 T:4(Ttexture1D,int,int)|float int uint|96
 T:4(Ttexture1DArray,int:2,int)|float int uint|96
 T:4(Ttexture2D,int:2,int)|float int uint|97
 T:4(Ttexture2DArray,int:3,int)|float int uint|97
 T:4(Ttexture2DMS,int:2,int)|float int uint|97
 T:4(Ttexture2DMSArray,int:3,int)|float int uint|97
 T:4(Ttexture2DRect,int:2)|float int uint|96
 T:4(Ttexture3D,int:3,int)|float int uint|97
 T:4(TtextureBuffer,int)|float int uint|97
 float:4(sampler2DRect,int:2)||61
 float:4(samplerExternalOES,int:2,int)||95
texelFetchOffset
 T:4(Tsampler1D,int,int,int)|float int uint|61
 T:4(Tsampler1DArray,int:2,int,int)|float int uint|61
 T:4(Tsampler2D,int:2,int,int:2)|float int uint|12
 T:4(Tsampler2DArray,int:3,int,int:2)|float int uint|12
 T:4(Tsampler2DRect,int:2,int:2)|int uint|63
 T:4(Tsampler3D,int:3,int,int:3)|float int uint|12
 T:4(Ttexture1D,int,int,int)|float int uint|96
 T:4(Ttexture1DArray,int:2,int,int)|float int uint|96
 T:4(Ttexture2D,int:2,int,int:2)|float int uint|97
 T:4(Ttexture2DArray,int:3,int,int:2)|float int uint|97
 T:4(Ttexture2DRect,int:2,int:2)|float int uint|96
 T:4(Ttexture3D,int:3,int,int:3)|float int uint|97
 float:4(sampler2DRect,int:2,int:2)||61
texture
 T:4(Tsampler1D,float)|float int uint|61
 T:4(Tsampler1D,float,float)|float int uint|98
 T:4(Tsampler1DArray,float:2)|float int uint|61
 T:4(Tsampler1DArray,float:2,float)|float int uint|98
 T:4(Tsampler2D,float:2)|float int uint|12
 T:4(Tsampler2D,float:2,float)|float int uint|99
 T:4(Tsampler2DArray,float:3)|float int uint|12
 T:4(Tsampler2DArray,float:3,float)|float int uint|99
 T:4(Tsampler2DRect,float:2)|int uint|63
 T:4(Tsampler3D,float:3)|float int uint|12
 T:4(Tsampler3D,float:3,float)|float int uint|99
 T:4(TsamplerCube,float:3)|float int uint|12
 T:4(TsamplerCube,float:3,float)|float int uint|99
 T:4(TsamplerCubeArray,float:4)|float int uint|67
 T:4(TsamplerCubeArray,float:4,float)|float int uint|100
 float(sampler1DArrayShadow,float:3)||61
 float(sampler1DArrayShadow,float:3,float)||98
 float(sampler1DShadow,float:3)||61
 float(sampler1DShadow,float:3,float)||98
 float(sampler2DArrayShadow,float:4)||12
 float(sampler2DArrayShadow,float:4,float)||12
 float(sampler2DRectShadow,float:3)||61
 float(sampler2DShadow,float:3)||12
 float(sampler2DShadow,float:3,float)||99
 float(samplerCubeArrayShadow,float:4,float)||67
 float(samplerCubeArrayShadow,float:4,float,float)||12
 float(samplerCubeShadow,float:4)||12
 float(samplerCubeShadow,float:4,float)||99
 float:4(sampler2DRect,float:2)||61
 float:4(samplerExternalOES,float:2)||95
 float:4(samplerExternalOES,float:2,float)||95
texture1D
 float:4(sampler1D,float)||85
 float:4(sampler1D,float,float)||86
texture1DArray
 float:4(sampler1DArray,float:2)||85 GL_EXT_texture_array
 float:4(sampler1DArray,float:2,float)||85 GL_EXT_texture_array
texture1DArrayLod
 float:4(sampler1DArray,float:2,float)||85 GL_EXT_texture_array
texture1DGradARB
 float:4(sampler1D,float,float,float)||85 GL_ARB_shader_texture_lod
texture1DLod
 float:4(sampler1D,float,float)||87;88 GL_ARB_shader_texture_lod
texture1DProj
 float:4(sampler1D,float:2)||85
 float:4(sampler1D,float:2,float)||86
 float:4(sampler1D,float:4)||85
 float:4(sampler1D,float:4,float)||86
texture1DProjGradARB
 float:4(sampler1D,float:2,float,float)||85 GL_ARB_shader_texture_lod
 float:4(sampler1D,float:4,float,float)||85 GL_ARB_shader_texture_lod
texture1DProjLod
 float:4(sampler1D,float:2,float)||87;88 GL_ARB_shader_texture_lod
 float:4(sampler1D,float:4,float)||87;88 GL_ARB_shader_texture_lod
texture2D
 float:4(sampler2D,float:2)||101
 float:4(sampler2D,float:2,float)||102
 float:4(samplerExternalOES,float:2)||103
texture2DArray
 float:4(sampler2DArray,float:3)||85 GL_EXT_texture_array
 float:4(sampler2DArray,float:3,float)||85 GL_EXT_texture_array
texture2DArrayLod
 float:4(sampler2DArray,float:3,float)||85 GL_EXT_texture_array
texture2DGradARB
 float:4(sampler2D,float:2,float:2,float:2)||85 GL_ARB_shader_texture_lod
texture2DGradEXT
 float:4(sampler2D,float:2,float:2,float:2)||89 GL_EXT_shader_texture_lod
texture2DLod
 float:4(sampler2D,float:2,float)||104;88 GL_ARB_shader_texture_lod
texture2DLodEXT
 float:4(sampler2D,float:2,float)||105 GL_EXT_shader_texture_lod
texture2DProj
 float:4(sampler2D,float:3)||101
 float:4(sampler2D,float:3,float)||102
 float:4(sampler2D,float:4)||101
 float:4(sampler2D,float:4,float)||102
 float:4(samplerExternalOES,float:3)||103
 float:4(samplerExternalOES,float:4)||103
texture2DProjGradARB
 float:4(sampler2D,float:3,float:2,float:2)||85 GL_ARB_shader_texture_lod
 float:4(sampler2D,float:4,float:2,float:2)||85 GL_ARB_shader_texture_lod
texture2DProjGradEXT
 float:4(sampler2D,float:3,float:2,float:2)||89 GL_EXT_shader_texture_lod
 float:4(sampler2D,float:4,float:2,float:2)||89 GL_EXT_shader_texture_lod
texture2DProjLod
 float:4(sampler2D,float:3,float)||104;88 GL_ARB_shader_texture_lod
 float:4(sampler2D,float:4,float)||104;88 GL_ARB_shader_texture_lod
texture2DProjLodEXT
 float:4(sampler2D,float:3,float)||105 GL_EXT_shader_texture_lod
 float:4(sampler2D,float:4,float)||105 GL_EXT_shader_texture_lod
texture2DRect
 float:4(sampler2DRect,float:2)||85
texture2DRectGradARB
 float:4(sampler2DRect,float:2,float:2,float:2)||85 GL_ARB_shader_texture_lod
texture2DRectProj
 float:4(sampler2DRect,float:3)||85
 float:4(sampler2DRect,float:4)||85
texture2DRectProjGradARB
 float:4(sampler2DRect,float:3,float:2,float:2)||85 GL_ARB_shader_texture_lod
 float:4(sampler2DRect,float:4,float:2,float:2)||85 GL_ARB_shader_texture_lod
texture3D
 float:4(sampler3D,float:3)||101
 float:4(sampler3D,float:3,float)||102
texture3DGradARB
 float:4(sampler3D,float:3,float:3,float:3)||85 GL_ARB_shader_texture_lod
texture3DLod
 float:4(sampler3D,float:3,float)||104;88 GL_ARB_shader_texture_lod
texture3DProj
 float:4(sampler3D,float:4)||101
 float:4(sampler3D,float:4,float)||102
texture3DProjGradARB
 float:4(sampler3D,float:4,float:3,float:3)||85 GL_ARB_shader_texture_lod
texture3DProjLod
 float:4(sampler3D,float:4,float)||104;88 GL_ARB_shader_texture_lod
textureBlockMatchGatherSADQCOM textureBlockMatchGatherSSDQCOM textureBlockMatchWindowSADQCOM textureBlockMatchWindowSSDQCOM
 float:4(sampler2D,uint:2,sampler2D,uint:2,uint:2)||19 GL_QCOM_image_processing2
textureBlockMatchSADQCOM textureBlockMatchSSDQCOM
 float:4(sampler2D,uint:2,sampler2D,uint:2,uint:2)||19 GL_QCOM_image_processing
textureBoxFilterQCOM
 float:4(sampler2D,float:2,float:2)||19 GL_QCOM_image_processing
textureClampARB
 T:4(Tsampler1D,float,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 T:4(Tsampler1D,float,float,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 T:4(Tsampler1DArray,float:2,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 T:4(Tsampler1DArray,float:2,float,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 T:4(Tsampler2D,float:2,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 T:4(Tsampler2D,float:2,float,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 T:4(Tsampler2DArray,float:3,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 T:4(Tsampler2DArray,float:3,float,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 T:4(Tsampler2DRect,float:2,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 T:4(Tsampler3D,float:3,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 T:4(Tsampler3D,float:3,float,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 T:4(TsamplerCube,float:3,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 T:4(TsamplerCube,float:3,float,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 T:4(TsamplerCubeArray,float:4,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 T:4(TsamplerCubeArray,float:4,float,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 float(sampler1DArrayShadow,float:3,float)||91 GL_ARB_sparse_texture_clamp
 float(sampler1DArrayShadow,float:3,float,float)||91 GL_ARB_sparse_texture_clamp
 float(sampler1DShadow,float:3,float)||91 GL_ARB_sparse_texture_clamp
 float(sampler1DShadow,float:3,float,float)||91 GL_ARB_sparse_texture_clamp
 float(sampler2DArrayShadow,float:4,float)||91 GL_ARB_sparse_texture_clamp
 float(sampler2DRectShadow,float:3,float)||91 GL_ARB_sparse_texture_clamp
 float(sampler2DShadow,float:3,float)||91 GL_ARB_sparse_texture_clamp
 float(sampler2DShadow,float:3,float,float)||91 GL_ARB_sparse_texture_clamp
 float(samplerCubeArrayShadow,float:4,float,float)||91 GL_ARB_sparse_texture_clamp
 float(samplerCubeShadow,float:4,float)||91 GL_ARB_sparse_texture_clamp
 float(samplerCubeShadow,float:4,float,float)||91 GL_ARB_sparse_texture_clamp
textureCube
 float:4(samplerCube,float:3)||101
 float:4(samplerCube,float:3,float)||102
textureCubeGradARB
 float:4(samplerCube,float:3,float:3,float:3)||85 GL_ARB_shader_texture_lod
textureCubeGradEXT
 float:4(samplerCube,float:3,float:3,float:3)||89 GL_EXT_shader_texture_lod
textureCubeLod
 float:4(samplerCube,float:3,float)||104;88 GL_ARB_shader_texture_lod
textureCubeLodEXT
 float:4(samplerCube,float:3,float)||105 GL_EXT_shader_texture_lod
textureFootprintClampNV
 bool(sampler2D,float:2,float,int,bool,out gl_TextureFootprint2DNV)||106;107 GL_NV_shader_texture_footprint
 bool(sampler2D,float:2,float,int,bool,out gl_TextureFootprint2DNV,float)||106;107 GL_NV_shader_texture_footprint
 bool(sampler3D,float:3,float,int,bool,out gl_TextureFootprint3DNV)||106;107 GL_NV_shader_texture_footprint
 bool(sampler3D,float:3,float,int,bool,out gl_TextureFootprint3DNV,float)||106;107 GL_NV_shader_texture_footprint
textureFootprintGradClampNV
 bool(sampler2D,float:2,float:2,float:2,float,int,bool,out gl_TextureFootprint2DNV)||106;107 GL_NV_shader_texture_footprint
textureFootprintGradNV
 bool(sampler2D,float:2,float:2,float:2,int,bool,out gl_TextureFootprint2DNV)||106;107 GL_NV_shader_texture_footprint
textureFootprintLodNV
 bool(sampler2D,float:2,float,int,bool,out gl_TextureFootprint2DNV)||106;107 GL_NV_shader_texture_footprint
 bool(sampler3D,float:3,float,int,bool,out gl_TextureFootprint3DNV)||106;107 GL_NV_shader_texture_footprint
textureFootprintNV
 bool(sampler2D,float:2,int,bool,out gl_TextureFootprint2DNV)||106;107 GL_NV_shader_texture_footprint
 bool(sampler2D,float:2,int,bool,out gl_TextureFootprint2DNV,float)||106;107 GL_NV_shader_texture_footprint
 bool(sampler3D,float:3,int,bool,out gl_TextureFootprint3DNV)||106;107 GL_NV_shader_texture_footprint
 bool(sampler3D,float:3,int,bool,out gl_TextureFootprint3DNV,float)||106;107 GL_NV_shader_texture_footprint
textureGather
 T:4(Tsampler2D,float:2)|float int uint|12
 T:4(Tsampler2D,float:2,int)|float int uint|12
 T:4(Tsampler2D,float:2,int,float)|float int uint|92
 T:4(Tsampler2DArray,float:3)|float int uint|12
 T:4(Tsampler2DArray,float:3,int)|float int uint|12
 T:4(Tsampler2DArray,float:3,int,float)|float int uint|92
 T:4(Tsampler2DRect,float:2)|int uint|63
 T:4(Tsampler2DRect,float:2,int)|int uint|63
 T:4(TsamplerCube,float:3)|float int uint|12
 T:4(TsamplerCube,float:3,int)|float int uint|12
 T:4(TsamplerCube,float:3,int,float)|float int uint|92
 T:4(TsamplerCubeArray,float:4)|float int uint|67
 T:4(TsamplerCubeArray,float:4,int)|float int uint|67
 T:4(TsamplerCubeArray,float:4,int,float)|float int uint|92
 float:4(sampler2DArrayShadow,float:3,float)||12
 float:4(sampler2DRect,float:2)||61
 float:4(sampler2DRect,float:2,int)||61
 float:4(sampler2DRectShadow,float:2,float)||61
 float:4(sampler2DShadow,float:2,float)||12
 float:4(samplerCubeArrayShadow,float:4,float)||67
 float:4(samplerCubeShadow,float:3,float)||12
textureGather4x1OffsetQCOM textureGatherDOffsetQCOM textureGatherH2OffsetQCOM textureGatherV2OffsetQCOM
 T:4(Tsampler2D,float:2,int:2)|float int uint|67 GL_QCOM_image_processing3
 T:4(Tsampler2D,float:2,int:2,int)|float int uint|67 GL_QCOM_image_processing3
 T:4(Tsampler2DArray,float:3,int:2)|float int uint|67 GL_QCOM_image_processing3
 T:4(Tsampler2DArray,float:3,int:2,int)|float int uint|67 GL_QCOM_image_processing3
textureGather4x1QCOM textureGatherDQCOM textureGatherH2QCOM textureGatherV2QCOM
 T:4(Tsampler2D,float:2)|float int uint|67 GL_QCOM_image_processing3
 T:4(Tsampler2D,float:2,int)|float int uint|67 GL_QCOM_image_processing3
 T:4(Tsampler2DArray,float:3)|float int uint|67 GL_QCOM_image_processing3
 T:4(Tsampler2DArray,float:3,int)|float int uint|67 GL_QCOM_image_processing3
textureGatherLodAMD
 T:4(Tsampler2D,float:2,float)|float int uint|15 GL_AMD_texture_gather_bias_lod
 T:4(Tsampler2D,float:2,float,int)|float int uint|15 GL_AMD_texture_gather_bias_lod
 T:4(Tsampler2DArray,float:3,float)|float int uint|15 GL_AMD_texture_gather_bias_lod
 T:4(Tsampler2DArray,float:3,float,int)|float int uint|15 GL_AMD_texture_gather_bias_lod
 T:4(TsamplerCube,float:3,float)|float int uint|15 GL_AMD_texture_gather_bias_lod
 T:4(TsamplerCube,float:3,float,int)|float int uint|15 GL_AMD_texture_gather_bias_lod
 T:4(TsamplerCubeArray,float:4,float)|float int uint|15 GL_AMD_texture_gather_bias_lod
 T:4(TsamplerCubeArray,float:4,float,int)|float int uint|15 GL_AMD_texture_gather_bias_lod
textureGatherLodOffsetAMD
 T:4(Tsampler2D,float:2,float,int:2)|float int uint|15 GL_AMD_texture_gather_bias_lod
 T:4(Tsampler2D,float:2,float,int:2,int)|float int uint|15 GL_AMD_texture_gather_bias_lod
 T:4(Tsampler2DArray,float:3,float,int:2)|float int uint|15 GL_AMD_texture_gather_bias_lod
 T:4(Tsampler2DArray,float:3,float,int:2,int)|float int uint|15 GL_AMD_texture_gather_bias_lod
textureGatherLodOffsetsAMD
 T:4(Tsampler2D,float:2,float,int:2[4])|float int uint|15 GL_AMD_texture_gather_bias_lod
 T:4(Tsampler2D,float:2,float,int:2[4],int)|float int uint|15 GL_AMD_texture_gather_bias_lod
 T:4(Tsampler2DArray,float:3,float,int:2[4])|float int uint|15 GL_AMD_texture_gather_bias_lod
 T:4(Tsampler2DArray,float:3,float,int:2[4],int)|float int uint|15 GL_AMD_texture_gather_bias_lod
textureGatherOffset
 T:4(Tsampler2D,float:2,int:2)|float int uint|12
 T:4(Tsampler2D,float:2,int:2,int)|float int uint|12
 T:4(Tsampler2D,float:2,int:2,int,float)|float int uint|92
 T:4(Tsampler2DArray,float:3,int:2)|float int uint|12
 T:4(Tsampler2DArray,float:3,int:2,int)|float int uint|12
 T:4(Tsampler2DArray,float:3,int:2,int,float)|float int uint|92
 T:4(Tsampler2DRect,float:2,int:2)|int uint|63
 T:4(Tsampler2DRect,float:2,int:2,int)|int uint|63
 float:4(sampler2DArrayShadow,float:3,float,int:2)||12
 float:4(sampler2DRect,float:2,int:2)||61
 float:4(sampler2DRect,float:2,int:2,int)||61
 float:4(sampler2DRectShadow,float:2,float,int:2)||61
 float:4(sampler2DShadow,float:2,float,int:2)||12
textureGatherOffsets
 T:4(Tsampler2D,float:2,int:2[4])|float int uint|108;109 GL_EXT_gpu_shader5 GL_OES_gpu_shader5
 T:4(Tsampler2D,float:2,int:2[4],int)|float int uint|108;109 GL_EXT_gpu_shader5 GL_OES_gpu_shader5
 T:4(Tsampler2D,float:2,int:2[4],int,float)|float int uint|92
 T:4(Tsampler2DArray,float:3,int:2[4])|float int uint|108;109 GL_EXT_gpu_shader5 GL_OES_gpu_shader5
 T:4(Tsampler2DArray,float:3,int:2[4],int)|float int uint|108;109 GL_EXT_gpu_shader5 GL_OES_gpu_shader5
 T:4(Tsampler2DArray,float:3,int:2[4],int,float)|float int uint|92
 T:4(Tsampler2DRect,float:2,int:2[4])|int uint|63
 T:4(Tsampler2DRect,float:2,int:2[4],int)|int uint|63
 float:4(sampler2DArrayShadow,float:3,float,int:2[4])||108;109 GL_EXT_gpu_shader5 GL_OES_gpu_shader5
 float:4(sampler2DRect,float:2,int:2[4])||61
 float:4(sampler2DRect,float:2,int:2[4],int)||61
 float:4(sampler2DRectShadow,float:2,float,int:2[4])||61
 float:4(sampler2DShadow,float:2,float,int:2[4])||108;109 GL_EXT_gpu_shader5 GL_OES_gpu_shader5
textureGrad
 T:4(Tsampler1D,float,float,float)|float int uint|61
 T:4(Tsampler1DArray,float:2,float,float)|float int uint|61
 T:4(Tsampler2D,float:2,float:2,float:2)|float int uint|12
 T:4(Tsampler2DArray,float:3,float:2,float:2)|float int uint|12
 T:4(Tsampler2DRect,float:2,float:2,float:2)|int uint|63
 T:4(Tsampler3D,float:3,float:3,float:3)|float int uint|12
 T:4(TsamplerCube,float:3,float:3,float:3)|float int uint|12
 T:4(TsamplerCubeArray,float:4,float:3,float:3)|float int uint|67
 float(sampler1DArrayShadow,float:3,float,float)||61
 float(sampler1DShadow,float:3,float,float)||61
 float(sampler2DArrayShadow,float:4,float:2,float:2)||12
 float(sampler2DRectShadow,float:3,float:2,float:2)||61
 float(sampler2DShadow,float:3,float:2,float:2)||12
 float(samplerCubeArrayShadow,float:4,float,float:3,float:3)||67
 float(samplerCubeShadow,float:4,float:3,float:3)||12
 float:4(sampler2DRect,float:2,float:2,float:2)||61
textureGradClampARB
 T:4(Tsampler1D,float,float,float,float)|float int uint|15 GL_ARB_sparse_texture_clamp
 T:4(Tsampler1DArray,float:2,float,float,float)|float int uint|15 GL_ARB_sparse_texture_clamp
 T:4(Tsampler2D,float:2,float:2,float:2,float)|float int uint|15 GL_ARB_sparse_texture_clamp
 T:4(Tsampler2DArray,float:3,float:2,float:2,float)|float int uint|15 GL_ARB_sparse_texture_clamp
 T:4(Tsampler2DRect,float:2,float:2,float:2,float)|float int uint|15 GL_ARB_sparse_texture_clamp
 T:4(Tsampler3D,float:3,float:3,float:3,float)|float int uint|15 GL_ARB_sparse_texture_clamp
 T:4(TsamplerCube,float:3,float:3,float:3,float)|float int uint|15 GL_ARB_sparse_texture_clamp
 T:4(TsamplerCubeArray,float:4,float:3,float:3,float)|float int uint|15 GL_ARB_sparse_texture_clamp
 float(sampler1DArrayShadow,float:3,float,float,float)||15 GL_ARB_sparse_texture_clamp
 float(sampler1DShadow,float:3,float,float,float)||15 GL_ARB_sparse_texture_clamp
 float(sampler2DArrayShadow,float:4,float:2,float:2,float)||15 GL_ARB_sparse_texture_clamp
 float(sampler2DRectShadow,float:3,float:2,float:2,float)||15 GL_ARB_sparse_texture_clamp
 float(sampler2DShadow,float:3,float:2,float:2,float)||15 GL_ARB_sparse_texture_clamp
 float(samplerCubeArrayShadow,float:4,float,float:3,float:3,float)||15 GL_ARB_sparse_texture_clamp
 float(samplerCubeShadow,float:4,float:3,float:3,float)||15 GL_ARB_sparse_texture_clamp
textureGradOffset
 T:4(Tsampler1D,float,float,float,int)|float int uint|61
 T:4(Tsampler1DArray,float:2,float,float,int)|float int uint|61
 T:4(Tsampler2D,float:2,float:2,float:2,int:2)|float int uint|12
 T:4(Tsampler2DArray,float:3,float:2,float:2,int:2)|float int uint|12
 T:4(Tsampler2DRect,float:2,float:2,float:2,int:2)|int uint|63
 T:4(Tsampler3D,float:3,float:3,float:3,int:3)|float int uint|12
 float(sampler1DArrayShadow,float:3,float,float,int)||61
 float(sampler1DShadow,float:3,float,float,int)||61
 float(sampler2DArrayShadow,float:4,float:2,float:2,int:2)||12
 float(sampler2DRectShadow,float:3,float:2,float:2,int:2)||61
 float(sampler2DShadow,float:3,float:2,float:2,int:2)||12
 float:4(sampler2DRect,float:2,float:2,float:2,int:2)||61
textureGradOffsetClampARB
 T:4(Tsampler1D,float,float,float,int,float)|float int uint|15 GL_ARB_sparse_texture_clamp
 T:4(Tsampler1DArray,float:2,float,float,int,float)|float int uint|15 GL_ARB_sparse_texture_clamp
 T:4(Tsampler2D,float:2,float:2,float:2,int:2,float)|float int uint|15 GL_ARB_sparse_texture_clamp
 T:4(Tsampler2DArray,float:3,float:2,float:2,int:2,float)|float int uint|15 GL_ARB_sparse_texture_clamp
 T:4(Tsampler2DRect,float:2,float:2,float:2,int:2,float)|float int uint|15 GL_ARB_sparse_texture_clamp
 T:4(Tsampler3D,float:3,float:3,float:3,int:3,float)|float int uint|15 GL_ARB_sparse_texture_clamp
 float(sampler1DArrayShadow,float:3,float,float,int,float)||15 GL_ARB_sparse_texture_clamp
 float(sampler1DShadow,float:3,float,float,int,float)||15 GL_ARB_sparse_texture_clamp
 float(sampler2DArrayShadow,float:4,float:2,float:2,int:2,float)||15 GL_ARB_sparse_texture_clamp
 float(sampler2DRectShadow,float:3,float:2,float:2,int:2,float)||15 GL_ARB_sparse_texture_clamp
 float(sampler2DShadow,float:3,float:2,float:2,int:2,float)||15 GL_ARB_sparse_texture_clamp
textureLod
 T:4(Tsampler1D,float,float)|float int uint|61
 T:4(Tsampler1DArray,float:2,float)|float int uint|61
 T:4(Tsampler2D,float:2,float)|float int uint|12
 T:4(Tsampler2DArray,float:3,float)|float int uint|12
 T:4(Tsampler3D,float:3,float)|float int uint|12
 T:4(TsamplerCube,float:3,float)|float int uint|12
 T:4(TsamplerCubeArray,float:4,float)|float int uint|67
 float(sampler1DArrayShadow,float:3,float)||61
 float(sampler1DShadow,float:3,float)||61
 float(sampler2DArrayShadow,float:4,float)||12
 float(sampler2DShadow,float:3,float)||12
 float(samplerCubeArrayShadow,float:4,float,float)||12
 float(samplerCubeShadow,float:4,float)||12
textureLodOffset
 T:4(Tsampler1D,float,float,int)|float int uint|61
 T:4(Tsampler1DArray,float:2,float,int)|float int uint|61
 T:4(Tsampler2D,float:2,float,int:2)|float int uint|12
 T:4(Tsampler2DArray,float:3,float,int:2)|float int uint|12
 T:4(Tsampler3D,float:3,float,int:3)|float int uint|12
 float(sampler1DArrayShadow,float:3,float,int)||61
 float(sampler1DShadow,float:3,float,int)||61
 float(sampler2DArrayShadow,float:4,float,int:2)||12
 float(sampler2DShadow,float:3,float,int:2)||12
textureOffset
 T:4(Tsampler1D,float,int)|float int uint|61
 T:4(Tsampler1D,float,int,float)|float int uint|98
 T:4(Tsampler1DArray,float:2,int)|float int uint|61
 T:4(Tsampler1DArray,float:2,int,float)|float int uint|98
 T:4(Tsampler2D,float:2,int:2)|float int uint|12
 T:4(Tsampler2D,float:2,int:2,float)|float int uint|99
 T:4(Tsampler2DArray,float:3,int:2)|float int uint|12
 T:4(Tsampler2DArray,float:3,int:2,float)|float int uint|99
 T:4(Tsampler2DRect,float:2,int:2)|int uint|63
 T:4(Tsampler3D,float:3,int:3)|float int uint|12
 T:4(Tsampler3D,float:3,int:3,float)|float int uint|99
 float(sampler1DArrayShadow,float:3,int)||61
 float(sampler1DArrayShadow,float:3,int,float)||98
 float(sampler1DShadow,float:3,int)||61
 float(sampler1DShadow,float:3,int,float)||98
 float(sampler2DArrayShadow,float:4,int:2)||12
 float(sampler2DArrayShadow,float:4,int:2,float)||12
 float(sampler2DRectShadow,float:3,int:2)||61
 float(sampler2DShadow,float:3,int:2)||12
 float(sampler2DShadow,float:3,int:2,float)||99
 float:4(sampler2DRect,float:2,int:2)||61
textureOffsetClampARB
 T:4(Tsampler1D,float,int,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 T:4(Tsampler1D,float,int,float,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 T:4(Tsampler1DArray,float:2,int,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 T:4(Tsampler1DArray,float:2,int,float,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 T:4(Tsampler2D,float:2,int:2,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 T:4(Tsampler2D,float:2,int:2,float,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 T:4(Tsampler2DArray,float:3,int:2,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 T:4(Tsampler2DArray,float:3,int:2,float,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 T:4(Tsampler2DRect,float:2,int:2,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 T:4(Tsampler3D,float:3,int:3,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 T:4(Tsampler3D,float:3,int:3,float,float)|float int uint|91 GL_ARB_sparse_texture_clamp
 float(sampler1DArrayShadow,float:3,int,float)||91 GL_ARB_sparse_texture_clamp
 float(sampler1DArrayShadow,float:3,int,float,float)||91 GL_ARB_sparse_texture_clamp
 float(sampler1DShadow,float:3,int,float)||91 GL_ARB_sparse_texture_clamp
 float(sampler1DShadow,float:3,int,float,float)||91 GL_ARB_sparse_texture_clamp
 float(sampler2DArrayShadow,float:4,int:2,float)||91 GL_ARB_sparse_texture_clamp
 float(sampler2DRectShadow,float:3,int:2,float)||91 GL_ARB_sparse_texture_clamp
 float(sampler2DShadow,float:3,int:2,float)||91 GL_ARB_sparse_texture_clamp
 float(sampler2DShadow,float:3,int:2,float,float)||91 GL_ARB_sparse_texture_clamp
textureProj
 T:4(Tsampler1D,float:2)|float int uint|61
 T:4(Tsampler1D,float:2,float)|float int uint|98
 T:4(Tsampler1D,float:4)|float int uint|61
 T:4(Tsampler1D,float:4,float)|float int uint|98
 T:4(Tsampler2D,float:3)|float int uint|12
 T:4(Tsampler2D,float:3,float)|float int uint|99
 T:4(Tsampler2D,float:4)|float int uint|12
 T:4(Tsampler2D,float:4,float)|float int uint|99
 T:4(Tsampler2DRect,float:3)|int uint|63
 T:4(Tsampler2DRect,float:4)|int uint|63
 T:4(Tsampler3D,float:4)|float int uint|12
 T:4(Tsampler3D,float:4,float)|float int uint|99
 float(sampler1DShadow,float:4)||61
 float(sampler1DShadow,float:4,float)||98
 float(sampler2DRectShadow,float:4)||61
 float(sampler2DShadow,float:4)||12
 float(sampler2DShadow,float:4,float)||99
 float:4(sampler2DRect,float:3)||61
 float:4(sampler2DRect,float:4)||61
 float:4(samplerExternalOES,float:3)||95
 float:4(samplerExternalOES,float:3,float)||95
 float:4(samplerExternalOES,float:4)||95
 float:4(samplerExternalOES,float:4,float)||95
textureProjGrad
 T:4(Tsampler1D,float:2,float,float)|float int uint|61
 T:4(Tsampler1D,float:4,float,float)|float int uint|61
 T:4(Tsampler2D,float:3,float:2,float:2)|float int uint|12
 T:4(Tsampler2D,float:4,float:2,float:2)|float int uint|12
 T:4(Tsampler2DRect,float:3,float:2,float:2)|int uint|63
 T:4(Tsampler2DRect,float:4,float:2,float:2)|int uint|63
 T:4(Tsampler3D,float:4,float:3,float:3)|float int uint|12
 float(sampler1DShadow,float:4,float,float)||61
 float(sampler2DRectShadow,float:4,float:2,float:2)||61
 float(sampler2DShadow,float:4,float:2,float:2)||12
 float:4(sampler2DRect,float:3,float:2,float:2)||61
 float:4(sampler2DRect,float:4,float:2,float:2)||61
textureProjGradOffset
 T:4(Tsampler1D,float:2,float,float,int)|float int uint|61
 T:4(Tsampler1D,float:4,float,float,int)|float int uint|61
 T:4(Tsampler2D,float:3,float:2,float:2,int:2)|float int uint|12
 T:4(Tsampler2D,float:4,float:2,float:2,int:2)|float int uint|12
 T:4(Tsampler2DRect,float:3,float:2,float:2,int:2)|int uint|63
 T:4(Tsampler2DRect,float:4,float:2,float:2,int:2)|int uint|63
 T:4(Tsampler3D,float:4,float:3,float:3,int:3)|float int uint|12
 float(sampler1DShadow,float:4,float,float,int)||61
 float(sampler2DRectShadow,float:4,float:2,float:2,int:2)||61
 float(sampler2DShadow,float:4,float:2,float:2,int:2)||12
 float:4(sampler2DRect,float:3,float:2,float:2,int:2)||61
 float:4(sampler2DRect,float:4,float:2,float:2,int:2)||61
textureProjLod
 T:4(Tsampler1D,float:2,float)|float int uint|61
 T:4(Tsampler1D,float:4,float)|float int uint|61
 T:4(Tsampler2D,float:3,float)|float int uint|12
 T:4(Tsampler2D,float:4,float)|float int uint|12
 T:4(Tsampler3D,float:4,float)|float int uint|12
 float(sampler1DShadow,float:4,float)||61
 float(sampler2DShadow,float:4,float)||12
textureProjLodOffset
 T:4(Tsampler1D,float:2,float,int)|float int uint|61
 T:4(Tsampler1D,float:4,float,int)|float int uint|61
 T:4(Tsampler2D,float:3,float,int:2)|float int uint|12
 T:4(Tsampler2D,float:4,float,int:2)|float int uint|12
 T:4(Tsampler3D,float:4,float,int:3)|float int uint|12
 float(sampler1DShadow,float:4,float,int)||61
 float(sampler2DShadow,float:4,float,int:2)||12
textureProjOffset
 T:4(Tsampler1D,float:2,int)|float int uint|61
 T:4(Tsampler1D,float:2,int,float)|float int uint|98
 T:4(Tsampler1D,float:4,int)|float int uint|61
 T:4(Tsampler1D,float:4,int,float)|float int uint|98
 T:4(Tsampler2D,float:3,int:2)|float int uint|12
 T:4(Tsampler2D,float:3,int:2,float)|float int uint|99
 T:4(Tsampler2D,float:4,int:2)|float int uint|12
 T:4(Tsampler2D,float:4,int:2,float)|float int uint|99
 T:4(Tsampler2DRect,float:3,int:2)|int uint|63
 T:4(Tsampler2DRect,float:4,int:2)|int uint|63
 T:4(Tsampler3D,float:4,int:3)|float int uint|12
 T:4(Tsampler3D,float:4,int:3,float)|float int uint|99
 float(sampler1DShadow,float:4,int)||61
 float(sampler1DShadow,float:4,int,float)||98
 float(sampler2DRectShadow,float:4,int:2)||61
 float(sampler2DShadow,float:4,int:2)||12
 float(sampler2DShadow,float:4,int:2,float)||99
 float:4(sampler2DRect,float:3,int:2)||61
 float:4(sampler2DRect,float:4,int:2)||61
textureQueryLOD
 float:2(Tsampler1D,float)|float int uint|110;72 GL_ARB_texture_query_lod
 float:2(Tsampler1DArray,float)|float int uint|110;72 GL_ARB_texture_query_lod
 float:2(Tsampler2D,float:2)|float int uint|110;72 GL_ARB_texture_query_lod
 float:2(Tsampler2DArray,float:2)|float int uint|110;72 GL_ARB_texture_query_lod
 float:2(Tsampler3D,float:3)|float int uint|110;72 GL_ARB_texture_query_lod
 float:2(TsamplerCube,float:3)|float int uint|110;72 GL_ARB_texture_query_lod
 float:2(TsamplerCubeArray,float:3)|float int uint|110;72 GL_ARB_texture_query_lod
 float:2(sampler1DArrayShadow,float)||110;72 GL_ARB_texture_query_lod
 float:2(sampler1DShadow,float)||110;72 GL_ARB_texture_query_lod
 float:2(sampler2DArrayShadow,float:2)||110;72 GL_ARB_texture_query_lod
 float:2(sampler2DShadow,float:2)||110;72 GL_ARB_texture_query_lod
 float:2(samplerCubeArrayShadow,float:3)||110;72 GL_ARB_texture_query_lod
 float:2(samplerCubeShadow,float:3)||110;72 GL_ARB_texture_query_lod
textureQueryLevels
 int(Tsampler1D)|float int uint|17
 int(Tsampler1DArray)|float int uint|17
 int(Tsampler2D)|float int uint|17
 int(Tsampler2DArray)|float int uint|17
 int(Tsampler3D)|float int uint|17
 int(TsamplerCube)|float int uint|17
 int(TsamplerCubeArray)|float int uint|17
 int(Ttexture1D)|float int uint|111
 int(Ttexture1DArray)|float int uint|111
 int(Ttexture2D)|float int uint|111
 int(Ttexture2DArray)|float int uint|111
 int(Ttexture3D)|float int uint|111
 int(TtextureCube)|float int uint|111
 int(TtextureCubeArray)|float int uint|111
 int(sampler1DArrayShadow)||17
 int(sampler1DShadow)||17
 int(sampler2DArrayShadow)||17
 int(sampler2DShadow)||17
 int(samplerCubeArrayShadow)||17
 int(samplerCubeShadow)||17
textureQueryLod
 float:2(Tsampler1D,float)|float int uint|112
 float:2(Tsampler1DArray,float)|float int uint|112
 float:2(Tsampler2D,float:2)|float int uint|112
 float:2(Tsampler2DArray,float:2)|float int uint|112
 float:2(Tsampler3D,float:3)|float int uint|112
 float:2(TsamplerCube,float:3)|float int uint|112
 float:2(TsamplerCubeArray,float:3)|float int uint|112
 float:2(sampler1DArrayShadow,float)||112
 float:2(sampler1DShadow,float)||112
 float:2(sampler2DArrayShadow,float:2)||112
 float:2(sampler2DShadow,float:2)||112
 float:2(samplerCubeArrayShadow,float:3)||112
 float:2(samplerCubeShadow,float:3)||112
textureSamples
 int(Tsampler2DMS)|float int uint|17
 int(Tsampler2DMSArray)|float int uint|17
 int(Ttexture2DMS)|float int uint|111
 int(Ttexture2DMSArray)|float int uint|111
textureSize
 int(Tsampler1D,int)|float int uint|61
 int(TsamplerBuffer)|float int uint|19
 int(Ttexture1D,int)|float int uint|96
 int(TtextureBuffer)|float int uint|97
 int(sampler1DShadow,int)||61
 int:2(Tsampler1DArray,int)|float int uint|61
 int:2(Tsampler2D,int)|float int uint|12
 int:2(Tsampler2DMS)|float int uint|19
 int:2(Tsampler2DRect)|int uint|63
 int:2(TsamplerCube,int)|float int uint|12
 int:2(Ttexture1DArray,int)|float int uint|96
 int:2(Ttexture2D,int)|float int uint|97
 int:2(Ttexture2DMS)|float int uint|97
 int:2(Ttexture2DRect)|float int uint|96
 int:2(TtextureCube,int)|float int uint|97
 int:2(sampler1DArrayShadow,int)||61
 int:2(sampler2DRect)||61
 int:2(sampler2DRectShadow)||61
 int:2(sampler2DShadow,int)||12
 int:2(samplerCubeShadow,int)||12
 int:2(samplerExternalOES,int)||95
 int:3(Tsampler2DArray,int)|float int uint|12
 int:3(Tsampler2DMSArray)|float int uint|19
 int:3(Tsampler3D,int)|float int uint|12
 int:3(TsamplerCubeArray,int)|float int uint|67
 int:3(Ttexture2DArray,int)|float int uint|97
 int:3(Ttexture2DMSArray)|float int uint|97
 int:3(Ttexture3D,int)|float int uint|97
 int:3(TtextureCubeArray,int)|float int uint|97
 int:3(sampler2DArrayShadow,int)||12
 int:3(samplerCubeArrayShadow,int)||67
textureWeightedQCOM
 float:4(sampler2D,float:2,sampler1DArray)||19 GL_QCOM_image_processing
 float:4(sampler2D,float:2,sampler2DArray)||19 GL_QCOM_image_processing
)table"

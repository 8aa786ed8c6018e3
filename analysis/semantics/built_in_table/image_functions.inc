// Written by generate.py from glslang 16.6. See LICENSE.glslang.
R"table(
colorAttachmentReadEXT
 T:4(TattachmentEXT)|float int uint|36 GL_EXT_shader_tile_image
 T:4(TattachmentEXT,int)|float int uint|36 GL_EXT_shader_tile_image
depthAttachmentReadEXT
 float()||36 GL_EXT_shader_tile_image
 float(int)||36 GL_EXT_shader_tile_image
imageAtomicAdd imageAtomicMax imageAtomicMin
 T(Timage1D,int,T)|int uint|61
 T(Timage1D,int,T)|int64_t uint64_t|65
 T(Timage1D,int,T,int,int,int)|int uint|61
 T(Timage1D,int,T,int,int,int)|int64_t uint64_t|65
 T(Timage1DArray,int:2,T)|int uint|61
 T(Timage1DArray,int:2,T)|int64_t uint64_t|65
 T(Timage1DArray,int:2,T,int,int,int)|int uint|61
 T(Timage1DArray,int:2,T,int,int,int)|int64_t uint64_t|65
 T(Timage2D,int:2,T)|int uint|62;53 GL_OES_shader_image_atomic
 T(Timage2D,int:2,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2D,int:2,T,int,int,int)|int uint|62;53 GL_OES_shader_image_atomic
 T(Timage2D,int:2,T,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DArray,int:3,T)|int uint|62;53 GL_OES_shader_image_atomic
 T(Timage2DArray,int:3,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DArray,int:3,T,int,int,int)|int uint|62;53 GL_OES_shader_image_atomic
 T(Timage2DArray,int:3,T,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DMS,int:2,int,T)|int uint|63
 T(Timage2DMS,int:2,int,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DMS,int:2,int,T,int,int,int)|int uint|63
 T(Timage2DMS,int:2,int,T,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DMSArray,int:3,int,T)|int uint|63
 T(Timage2DMSArray,int:3,int,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DMSArray,int:3,int,T,int,int,int)|int uint|63
 T(Timage2DMSArray,int:3,int,T,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DRect,int:2,T)|int uint|63
 T(Timage2DRect,int:2,T)|int64_t uint64_t|65
 T(Timage2DRect,int:2,T,int,int,int)|int uint|63
 T(Timage2DRect,int:2,T,int,int,int)|int64_t uint64_t|65
 T(Timage3D,int:3,T)|int uint|62;53 GL_OES_shader_image_atomic
 T(Timage3D,int:3,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage3D,int:3,T,int,int,int)|int uint|62;53 GL_OES_shader_image_atomic
 T(Timage3D,int:3,T,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(TimageBuffer,int,T)|int uint|64;53 GL_OES_shader_image_atomic
 T(TimageBuffer,int,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(TimageBuffer,int,T,int,int,int)|int uint|64;53 GL_OES_shader_image_atomic
 T(TimageBuffer,int,T,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(TimageCube,int:3,T)|int uint|62;53 GL_OES_shader_image_atomic
 T(TimageCube,int:3,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(TimageCube,int:3,T,int,int,int)|int uint|62;53 GL_OES_shader_image_atomic
 T(TimageCube,int:3,T,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(TimageCubeArray,int:3,T)|int uint|62;53 GL_OES_shader_image_atomic
 T(TimageCubeArray,int:3,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(TimageCubeArray,int:3,T,int,int,int)|int uint|62;53 GL_OES_shader_image_atomic
 T(TimageCubeArray,int:3,T,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 float(image1D,int,float)||15
 float(image1D,int,float,int,int,int)||15
 float(image1DArray,int:2,float)||15
 float(image1DArray,int:2,float,int,int,int)||15
 float(image2D,int:2,float)||15
 float(image2D,int:2,float,int,int,int)||15
 float(image2DArray,int:3,float)||15
 float(image2DArray,int:3,float,int,int,int)||15
 float(image2DMS,int:2,int,float)||15
 float(image2DMS,int:2,int,float,int,int,int)||15
 float(image2DMSArray,int:3,int,float)||15
 float(image2DMSArray,int:3,int,float,int,int,int)||15
 float(image2DRect,int:2,float)||15
 float(image2DRect,int:2,float,int,int,int)||15
 float(image3D,int:3,float)||15
 float(image3D,int:3,float,int,int,int)||15
 float(imageBuffer,int,float)||15
 float(imageBuffer,int,float,int,int,int)||15
 float(imageCube,int:3,float)||15
 float(imageCube,int:3,float,int,int,int)||15
 float(imageCubeArray,int:3,float)||15
 float(imageCubeArray,int:3,float,int,int,int)||15
imageAtomicAnd imageAtomicOr imageAtomicXor
 T(Timage1D,int,T)|int uint|61
 T(Timage1D,int,T)|int64_t uint64_t|65
 T(Timage1D,int,T,int,int,int)|int uint|61
 T(Timage1D,int,T,int,int,int)|int64_t uint64_t|65
 T(Timage1DArray,int:2,T)|int uint|61
 T(Timage1DArray,int:2,T)|int64_t uint64_t|65
 T(Timage1DArray,int:2,T,int,int,int)|int uint|61
 T(Timage1DArray,int:2,T,int,int,int)|int64_t uint64_t|65
 T(Timage2D,int:2,T)|int uint|62;53 GL_OES_shader_image_atomic
 T(Timage2D,int:2,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2D,int:2,T,int,int,int)|int uint|62;53 GL_OES_shader_image_atomic
 T(Timage2D,int:2,T,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DArray,int:3,T)|int uint|62;53 GL_OES_shader_image_atomic
 T(Timage2DArray,int:3,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DArray,int:3,T,int,int,int)|int uint|62;53 GL_OES_shader_image_atomic
 T(Timage2DArray,int:3,T,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DMS,int:2,int,T)|int uint|63
 T(Timage2DMS,int:2,int,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DMS,int:2,int,T,int,int,int)|int uint|63
 T(Timage2DMS,int:2,int,T,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DMSArray,int:3,int,T)|int uint|63
 T(Timage2DMSArray,int:3,int,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DMSArray,int:3,int,T,int,int,int)|int uint|63
 T(Timage2DMSArray,int:3,int,T,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DRect,int:2,T)|int uint|63
 T(Timage2DRect,int:2,T)|int64_t uint64_t|65
 T(Timage2DRect,int:2,T,int,int,int)|int uint|63
 T(Timage2DRect,int:2,T,int,int,int)|int64_t uint64_t|65
 T(Timage3D,int:3,T)|int uint|62;53 GL_OES_shader_image_atomic
 T(Timage3D,int:3,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage3D,int:3,T,int,int,int)|int uint|62;53 GL_OES_shader_image_atomic
 T(Timage3D,int:3,T,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(TimageBuffer,int,T)|int uint|64;53 GL_OES_shader_image_atomic
 T(TimageBuffer,int,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(TimageBuffer,int,T,int,int,int)|int uint|64;53 GL_OES_shader_image_atomic
 T(TimageBuffer,int,T,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(TimageCube,int:3,T)|int uint|62;53 GL_OES_shader_image_atomic
 T(TimageCube,int:3,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(TimageCube,int:3,T,int,int,int)|int uint|62;53 GL_OES_shader_image_atomic
 T(TimageCube,int:3,T,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(TimageCubeArray,int:3,T)|int uint|62;53 GL_OES_shader_image_atomic
 T(TimageCubeArray,int:3,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(TimageCubeArray,int:3,T,int,int,int)|int uint|62;53 GL_OES_shader_image_atomic
 T(TimageCubeArray,int:3,T,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
imageAtomicCompSwap
 T(Timage1D,int,T,T)|int uint|61
 T(Timage1D,int,T,T)|int64_t uint64_t|65
 T(Timage1D,int,T,T,int,int,int,int,int)|int uint|61
 T(Timage1D,int,T,T,int,int,int,int,int)|int64_t uint64_t|65
 T(Timage1DArray,int:2,T,T)|int uint|61
 T(Timage1DArray,int:2,T,T)|int64_t uint64_t|65
 T(Timage1DArray,int:2,T,T,int,int,int,int,int)|int uint|61
 T(Timage1DArray,int:2,T,T,int,int,int,int,int)|int64_t uint64_t|65
 T(Timage2D,int:2,T,T)|int uint|62;53 GL_OES_shader_image_atomic
 T(Timage2D,int:2,T,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2D,int:2,T,T,int,int,int,int,int)|int uint|62;53 GL_OES_shader_image_atomic
 T(Timage2D,int:2,T,T,int,int,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DArray,int:3,T,T)|int uint|62;53 GL_OES_shader_image_atomic
 T(Timage2DArray,int:3,T,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DArray,int:3,T,T,int,int,int,int,int)|int uint|62;53 GL_OES_shader_image_atomic
 T(Timage2DArray,int:3,T,T,int,int,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DMS,int:2,int,T,T)|int uint|63
 T(Timage2DMS,int:2,int,T,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DMS,int:2,int,T,T,int,int,int,int,int)|int uint|63
 T(Timage2DMS,int:2,int,T,T,int,int,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DMSArray,int:3,int,T,T)|int uint|63
 T(Timage2DMSArray,int:3,int,T,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DMSArray,int:3,int,T,T,int,int,int,int,int)|int uint|63
 T(Timage2DMSArray,int:3,int,T,T,int,int,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DRect,int:2,T,T)|int uint|63
 T(Timage2DRect,int:2,T,T)|int64_t uint64_t|65
 T(Timage2DRect,int:2,T,T,int,int,int,int,int)|int uint|63
 T(Timage2DRect,int:2,T,T,int,int,int,int,int)|int64_t uint64_t|65
 T(Timage3D,int:3,T,T)|int uint|62;53 GL_OES_shader_image_atomic
 T(Timage3D,int:3,T,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage3D,int:3,T,T,int,int,int,int,int)|int uint|62;53 GL_OES_shader_image_atomic
 T(Timage3D,int:3,T,T,int,int,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(TimageBuffer,int,T,T)|int uint|64;53 GL_OES_shader_image_atomic
 T(TimageBuffer,int,T,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(TimageBuffer,int,T,T,int,int,int,int,int)|int uint|64;53 GL_OES_shader_image_atomic
 T(TimageBuffer,int,T,T,int,int,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(TimageCube,int:3,T,T)|int uint|62;53 GL_OES_shader_image_atomic
 T(TimageCube,int:3,T,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(TimageCube,int:3,T,T,int,int,int,int,int)|int uint|62;53 GL_OES_shader_image_atomic
 T(TimageCube,int:3,T,T,int,int,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(TimageCubeArray,int:3,T,T)|int uint|62;53 GL_OES_shader_image_atomic
 T(TimageCubeArray,int:3,T,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(TimageCubeArray,int:3,T,T,int,int,int,int,int)|int uint|62;53 GL_OES_shader_image_atomic
 T(TimageCubeArray,int:3,T,T,int,int,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
imageAtomicExchange
 T(Timage1D,int,T)|int uint|61
 T(Timage1D,int,T)|int64_t uint64_t|65
 T(Timage1D,int,T,int,int,int)|int uint|61
 T(Timage1D,int,T,int,int,int)|int64_t uint64_t|65
 T(Timage1DArray,int:2,T)|int uint|61
 T(Timage1DArray,int:2,T)|int64_t uint64_t|65
 T(Timage1DArray,int:2,T,int,int,int)|int uint|61
 T(Timage1DArray,int:2,T,int,int,int)|int64_t uint64_t|65
 T(Timage2D,int:2,T)|int uint|62;53 GL_OES_shader_image_atomic
 T(Timage2D,int:2,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2D,int:2,T,int,int,int)|int uint|62;53 GL_OES_shader_image_atomic
 T(Timage2D,int:2,T,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DArray,int:3,T)|int uint|62;53 GL_OES_shader_image_atomic
 T(Timage2DArray,int:3,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DArray,int:3,T,int,int,int)|int uint|62;53 GL_OES_shader_image_atomic
 T(Timage2DArray,int:3,T,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DMS,int:2,int,T)|int uint|63
 T(Timage2DMS,int:2,int,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DMS,int:2,int,T,int,int,int)|int uint|63
 T(Timage2DMS,int:2,int,T,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DMSArray,int:3,int,T)|int uint|63
 T(Timage2DMSArray,int:3,int,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DMSArray,int:3,int,T,int,int,int)|int uint|63
 T(Timage2DMSArray,int:3,int,T,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage2DRect,int:2,T)|int uint|63
 T(Timage2DRect,int:2,T)|int64_t uint64_t|65
 T(Timage2DRect,int:2,T,int,int,int)|int uint|63
 T(Timage2DRect,int:2,T,int,int,int)|int64_t uint64_t|65
 T(Timage3D,int:3,T)|int uint|62;53 GL_OES_shader_image_atomic
 T(Timage3D,int:3,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(Timage3D,int:3,T,int,int,int)|int uint|62;53 GL_OES_shader_image_atomic
 T(Timage3D,int:3,T,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(TimageBuffer,int,T)|int uint|64;53 GL_OES_shader_image_atomic
 T(TimageBuffer,int,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(TimageBuffer,int,T,int,int,int)|int uint|64;53 GL_OES_shader_image_atomic
 T(TimageBuffer,int,T,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(TimageCube,int:3,T)|int uint|62;53 GL_OES_shader_image_atomic
 T(TimageCube,int:3,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(TimageCube,int:3,T,int,int,int)|int uint|62;53 GL_OES_shader_image_atomic
 T(TimageCube,int:3,T,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(TimageCubeArray,int:3,T)|int uint|62;53 GL_OES_shader_image_atomic
 T(TimageCubeArray,int:3,T)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 T(TimageCubeArray,int:3,T,int,int,int)|int uint|62;53 GL_OES_shader_image_atomic
 T(TimageCubeArray,int:3,T,int,int,int)|int64_t uint64_t|66;53 GL_OES_shader_image_atomic
 float(image1D,int,float)||15
 float(image1D,int,float,int,int,int)||15
 float(image1DArray,int:2,float)||15
 float(image1DArray,int:2,float,int,int,int)||15
 float(image2D,int:2,float)||54;53 GL_OES_shader_image_atomic
 float(image2D,int:2,float,int,int,int)||15
 float(image2DArray,int:3,float)||54;53 GL_OES_shader_image_atomic
 float(image2DArray,int:3,float,int,int,int)||15
 float(image2DMS,int:2,int,float)||15
 float(image2DMS,int:2,int,float,int,int,int)||15
 float(image2DMSArray,int:3,int,float)||15
 float(image2DMSArray,int:3,int,float,int,int,int)||15
 float(image2DRect,int:2,float)||15
 float(image2DRect,int:2,float,int,int,int)||15
 float(image3D,int:3,float)||54;53 GL_OES_shader_image_atomic
 float(image3D,int:3,float,int,int,int)||15
 float(imageBuffer,int,float)||54;53 GL_OES_shader_image_atomic
 float(imageBuffer,int,float,int,int,int)||15
 float(imageCube,int:3,float)||54;53 GL_OES_shader_image_atomic
 float(imageCube,int:3,float,int,int,int)||15
 float(imageCubeArray,int:3,float)||54;53 GL_OES_shader_image_atomic
 float(imageCubeArray,int:3,float,int,int,int)||15
imageAtomicLoad
 T(Timage1D,int,int,int,int)|int uint|61
 T(Timage1D,int,int,int,int)|int64_t uint64_t|65
 T(Timage1DArray,int:2,int,int,int)|int uint|61
 T(Timage1DArray,int:2,int,int,int)|int64_t uint64_t|65
 T(Timage2D,int:2,int,int,int)|int uint|67
 T(Timage2D,int:2,int,int,int)|int64_t uint64_t|68
 T(Timage2DArray,int:3,int,int,int)|int uint|67
 T(Timage2DArray,int:3,int,int,int)|int64_t uint64_t|68
 T(Timage2DMS,int:2,int,int,int,int)|int uint|63
 T(Timage2DMS,int:2,int,int,int,int)|int64_t uint64_t|68
 T(Timage2DMSArray,int:3,int,int,int,int)|int uint|63
 T(Timage2DMSArray,int:3,int,int,int,int)|int64_t uint64_t|68
 T(Timage2DRect,int:2,int,int,int)|int uint|63
 T(Timage2DRect,int:2,int,int,int)|int64_t uint64_t|65
 T(Timage3D,int:3,int,int,int)|int uint|67
 T(Timage3D,int:3,int,int,int)|int64_t uint64_t|68
 T(TimageBuffer,int,int,int,int)|int uint|19
 T(TimageBuffer,int,int,int,int)|int64_t uint64_t|68
 T(TimageCube,int:3,int,int,int)|int uint|67
 T(TimageCube,int:3,int,int,int)|int64_t uint64_t|68
 T(TimageCubeArray,int:3,int,int,int)|int uint|67
 T(TimageCubeArray,int:3,int,int,int)|int64_t uint64_t|68
 float(image1D,int,int,int,int)||15
 float(image1DArray,int:2,int,int,int)||15
 float(image2D,int:2,int,int,int)||15
 float(image2DArray,int:3,int,int,int)||15
 float(image2DMS,int:2,int,int,int,int)||15
 float(image2DMSArray,int:3,int,int,int,int)||15
 float(image2DRect,int:2,int,int,int)||15
 float(image3D,int:3,int,int,int)||15
 float(imageBuffer,int,int,int,int)||15
 float(imageCube,int:3,int,int,int)||15
 float(imageCubeArray,int:3,int,int,int)||15
imageAtomicStore
 void(Timage1D,int,T,int,int,int)|int uint|61
 void(Timage1D,int,T,int,int,int)|int64_t uint64_t|65
 void(Timage1DArray,int:2,T,int,int,int)|int uint|61
 void(Timage1DArray,int:2,T,int,int,int)|int64_t uint64_t|65
 void(Timage2D,int:2,T,int,int,int)|int uint|67
 void(Timage2D,int:2,T,int,int,int)|int64_t uint64_t|68
 void(Timage2DArray,int:3,T,int,int,int)|int uint|67
 void(Timage2DArray,int:3,T,int,int,int)|int64_t uint64_t|68
 void(Timage2DMS,int:2,int,T,int,int,int)|int uint|63
 void(Timage2DMS,int:2,int,T,int,int,int)|int64_t uint64_t|68
 void(Timage2DMSArray,int:3,int,T,int,int,int)|int uint|63
 void(Timage2DMSArray,int:3,int,T,int,int,int)|int64_t uint64_t|68
 void(Timage2DRect,int:2,T,int,int,int)|int uint|63
 void(Timage2DRect,int:2,T,int,int,int)|int64_t uint64_t|65
 void(Timage3D,int:3,T,int,int,int)|int uint|67
 void(Timage3D,int:3,T,int,int,int)|int64_t uint64_t|68
 void(TimageBuffer,int,T,int,int,int)|int uint|19
 void(TimageBuffer,int,T,int,int,int)|int64_t uint64_t|68
 void(TimageCube,int:3,T,int,int,int)|int uint|67
 void(TimageCube,int:3,T,int,int,int)|int64_t uint64_t|68
 void(TimageCubeArray,int:3,T,int,int,int)|int uint|67
 void(TimageCubeArray,int:3,T,int,int,int)|int64_t uint64_t|68
 void(image1D,int,float,int,int,int)||15
 void(image1DArray,int:2,float,int,int,int)||15
 void(image2D,int:2,float,int,int,int)||15
 void(image2DArray,int:3,float,int,int,int)||15
 void(image2DMS,int:2,int,float,int,int,int)||15
 void(image2DMSArray,int:3,int,float,int,int,int)||15
 void(image2DRect,int:2,float,int,int,int)||15
 void(image3D,int:3,float,int,int,int)||15
 void(imageBuffer,int,float,int,int,int)||15
 void(imageCube,int:3,float,int,int,int)||15
 void(imageCubeArray,int:3,float,int,int,int)||15
imageLoad
 T:4(Timage1D,int)|float int uint|61
 T:4(Timage1D,int)|int64_t uint64_t|65
 T:4(Timage1DArray,int:2)|float int uint|61
 T:4(Timage1DArray,int:2)|int64_t uint64_t|65
 T:4(Timage2D,int:2)|float int uint|12
 T:4(Timage2D,int:2)|int64_t uint64_t|68
 T:4(Timage2DArray,int:3)|float int uint|12
 T:4(Timage2DArray,int:3)|int64_t uint64_t|68
 T:4(Timage2DMS,int:2,int)|float int uint|63
 T:4(Timage2DMS,int:2,int)|int64_t uint64_t|68
 T:4(Timage2DMSArray,int:3,int)|float int uint|63
 T:4(Timage2DMSArray,int:3,int)|int64_t uint64_t|68
 T:4(Timage2DRect,int:2)|int uint|63
 T:4(Timage2DRect,int:2)|int64_t uint64_t|65
 T:4(Timage3D,int:3)|float int uint|12
 T:4(Timage3D,int:3)|int64_t uint64_t|68
 T:4(TimageBuffer,int)|float int uint|19
 T:4(TimageBuffer,int)|int64_t uint64_t|68
 T:4(TimageCube,int:3)|float int uint|12
 T:4(TimageCube,int:3)|int64_t uint64_t|68
 T:4(TimageCubeArray,int:3)|float int uint|67
 T:4(TimageCubeArray,int:3)|int64_t uint64_t|68
 float:4(image2DRect,int:2)||61
imageLoadLodAMD
 T:4(Timage1D,int,int)|float int int64_t uint uint64_t|15 GL_AMD_shader_image_load_store_lod
 T:4(Timage1DArray,int:2,int)|float int int64_t uint uint64_t|15 GL_AMD_shader_image_load_store_lod
 T:4(Timage2D,int:2,int)|float int int64_t uint uint64_t|15 GL_AMD_shader_image_load_store_lod
 T:4(Timage2DArray,int:3,int)|float int int64_t uint uint64_t|15 GL_AMD_shader_image_load_store_lod
 T:4(Timage3D,int:3,int)|float int int64_t uint uint64_t|15 GL_AMD_shader_image_load_store_lod
 T:4(TimageCube,int:3,int)|float int int64_t uint uint64_t|15 GL_AMD_shader_image_load_store_lod
 T:4(TimageCubeArray,int:3,int)|float int int64_t uint uint64_t|15 GL_AMD_shader_image_load_store_lod
imageSamples
 int(Timage2DMS)|float int int64_t uint uint64_t|17
 int(Timage2DMSArray)|float int int64_t uint uint64_t|17
imageSize
 int(Timage1D)|float int int64_t uint uint64_t|17;69 GL_ARB_shader_image_size
 int(TimageBuffer)|float int int64_t uint uint64_t|21;69 GL_ARB_shader_image_size
 int:2(Timage1DArray)|float int int64_t uint uint64_t|17;69 GL_ARB_shader_image_size
 int:2(Timage2D)|float int int64_t uint uint64_t|21;69 GL_ARB_shader_image_size
 int:2(Timage2DMS)|float int uint|17;69 GL_ARB_shader_image_size
 int:2(Timage2DMS)|int64_t uint64_t|21;69 GL_ARB_shader_image_size
 int:2(Timage2DRect)|float int int64_t uint uint64_t|17;69 GL_ARB_shader_image_size
 int:2(TimageCube)|float int int64_t uint uint64_t|21;69 GL_ARB_shader_image_size
 int:3(Timage2DArray)|float int int64_t uint uint64_t|21;69 GL_ARB_shader_image_size
 int:3(Timage2DMSArray)|float int uint|17;69 GL_ARB_shader_image_size
 int:3(Timage2DMSArray)|int64_t uint64_t|21;69 GL_ARB_shader_image_size
 int:3(Timage3D)|float int int64_t uint uint64_t|21;69 GL_ARB_shader_image_size
 int:3(TimageCubeArray)|float int int64_t uint uint64_t|21;69 GL_ARB_shader_image_size
imageStore
 void(Timage1D,int,T:4)|float int uint|61
 void(Timage1D,int,T:4)|int64_t uint64_t|65
 void(Timage1DArray,int:2,T:4)|float int uint|61
 void(Timage1DArray,int:2,T:4)|int64_t uint64_t|65
 void(Timage2D,int:2,T:4)|float int uint|12
 void(Timage2D,int:2,T:4)|int64_t uint64_t|68
 void(Timage2DArray,int:3,T:4)|float int uint|12
 void(Timage2DArray,int:3,T:4)|int64_t uint64_t|68
 void(Timage2DMS,int:2,int,T:4)|float int uint|63
 void(Timage2DMS,int:2,int,T:4)|int64_t uint64_t|68
 void(Timage2DMSArray,int:3,int,T:4)|float int uint|63
 void(Timage2DMSArray,int:3,int,T:4)|int64_t uint64_t|68
 void(Timage2DRect,int:2,T:4)|int uint|63
 void(Timage2DRect,int:2,T:4)|int64_t uint64_t|65
 void(Timage3D,int:3,T:4)|float int uint|12
 void(Timage3D,int:3,T:4)|int64_t uint64_t|68
 void(TimageBuffer,int,T:4)|float int uint|19
 void(TimageBuffer,int,T:4)|int64_t uint64_t|68
 void(TimageCube,int:3,T:4)|float int uint|12
 void(TimageCube,int:3,T:4)|int64_t uint64_t|68
 void(TimageCubeArray,int:3,T:4)|float int uint|67
 void(TimageCubeArray,int:3,T:4)|int64_t uint64_t|68
 void(image2DRect,int:2,float:4)||61
imageStoreLodAMD
 void(Timage1D,int,int,T:4)|float int int64_t uint uint64_t|15 GL_AMD_shader_image_load_store_lod
 void(Timage1DArray,int:2,int,T:4)|float int int64_t uint uint64_t|15 GL_AMD_shader_image_load_store_lod
 void(Timage2D,int:2,int,T:4)|float int int64_t uint uint64_t|15 GL_AMD_shader_image_load_store_lod
 void(Timage2DArray,int:3,int,T:4)|float int int64_t uint uint64_t|15 GL_AMD_shader_image_load_store_lod
 void(Timage3D,int:3,int,T:4)|float int int64_t uint uint64_t|15 GL_AMD_shader_image_load_store_lod
 void(TimageCube,int:3,int,T:4)|float int int64_t uint uint64_t|15 GL_AMD_shader_image_load_store_lod
 void(TimageCubeArray,int:3,int,T:4)|float int int64_t uint uint64_t|15 GL_AMD_shader_image_load_store_lod
memoryBarrier
 void()||68;75 GL_ARB_shader_image_load_store
 void(int,int,int)||76;77 GL_ARB_shader_image_load_store
sparseImageLoadARB
 int(Timage2D,int:2,out T:4)|float int int64_t uint uint64_t|15 GL_ARB_sparse_texture2
 int(Timage2DArray,int:3,out T:4)|float int int64_t uint uint64_t|15 GL_ARB_sparse_texture2
 int(Timage2DMS,int:2,int,out T:4)|float int int64_t uint uint64_t|15 GL_ARB_sparse_texture2
 int(Timage2DMSArray,int:3,int,out T:4)|float int int64_t uint uint64_t|15 GL_ARB_sparse_texture2
 int(Timage2DRect,int:2,out T:4)|float int int64_t uint uint64_t|15 GL_ARB_sparse_texture2
 int(Timage3D,int:3,out T:4)|float int int64_t uint uint64_t|15 GL_ARB_sparse_texture2
 int(TimageCube,int:3,out T:4)|float int int64_t uint uint64_t|15 GL_ARB_sparse_texture2
 int(TimageCubeArray,int:3,out T:4)|float int int64_t uint uint64_t|15 GL_ARB_sparse_texture2
sparseImageLoadLodAMD
 int(Timage2D,int:2,int,out T:4)|float int int64_t uint uint64_t|15 GL_AMD_shader_image_load_store_lod
 int(Timage2DArray,int:3,int,out T:4)|float int int64_t uint uint64_t|15 GL_AMD_shader_image_load_store_lod
 int(Timage3D,int:3,int,out T:4)|float int int64_t uint uint64_t|15 GL_AMD_shader_image_load_store_lod
 int(TimageCube,int:3,int,out T:4)|float int int64_t uint uint64_t|15 GL_AMD_shader_image_load_store_lod
 int(TimageCubeArray,int:3,int,out T:4)|float int int64_t uint uint64_t|15 GL_AMD_shader_image_load_store_lod
stencilAttachmentReadEXT
 uint()||36 GL_EXT_shader_tile_image
 uint(int)||36 GL_EXT_shader_tile_image
)table"

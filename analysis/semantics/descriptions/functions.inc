// names | parameters | what it does
//
// A name may hold one `*`, and the first row that fits is taken. A parameter `a@MS` is there only if the first
// parameter's type has `MS` in its name, and `a@!MS` only if it has not. `...` stands for any further arguments.
R"table(
radians | degrees | Converts degrees to radians.
degrees | radians | Converts radians to degrees.
sin | angle | The sine of an angle in radians.
cos | angle | The cosine of an angle in radians.
tan | angle | The tangent of an angle in radians.
asin | x | The angle from -pi/2 to pi/2 whose sine is `x`. Undefined outside -1 to 1.
acos | x | The angle from 0 to pi whose cosine is `x`. Undefined outside -1 to 1.
atan | y x | The angle whose tangent is `y`. With `x` too, the angle of the point (x, y), from -pi to pi.
sinh | x | The hyperbolic sine.
cosh | x | The hyperbolic cosine.
tanh | x | The hyperbolic tangent.
asinh | x | The inverse of `sinh`.
acosh | x | The inverse of `cosh`. Undefined below 1.
atanh | x | The inverse of `tanh`. Undefined unless `x` lies strictly between -1 and 1.
pow | base exponent | Raises `base` to a power. Undefined for a negative base, and for 0 to a power of 0 or less.
exp | x | e to the power of `x`.
exp2 | x | 2 to the power of `x`.
log | x | The natural logarithm. Undefined for 0 or less.
log2 | x | The logarithm to base 2. Undefined for 0 or less.
sqrt | x | The square root. Undefined for a negative number.
inversesqrt | x | 1 over the square root. Undefined for 0 or less.
abs | x | `x` without its sign.
sign | x | -1, 0 or 1, as `x` is negative, zero or positive.
floor | x | Rounds down to a whole number.
ceil | x | Rounds up to a whole number.
trunc | x | Rounds towards zero.
round | x | Rounds to the nearest whole number. The driver decides which way a half goes.
roundEven | x | Rounds to the nearest whole number, and a half to the even one.
fract | x | `x - floor(x)`, so `fract(-0.25)` is 0.75.
mod | x y | `x - y * floor(x / y)`: a remainder with the sign of `y`.
modf | x whole | Returns the fraction of `x` and writes its whole part, both with the sign of `x`.
min | x y | The smaller of two values.
max | x y | The larger of two values.
min3 | x y z | The smallest of three values.
max3 | x y z | The largest of three values.
mid3 | x y z | The middle one of three values.
clamp | x low high | Keeps `x` from `low` to `high`. Undefined if `low` is above `high`.
mix | x y a | Blends from `x` at 0 to `y` at 1. A boolean `a` picks `y` where it is true.
step | edge x | 0 where `x` is below `edge`, and otherwise 1.
smoothstep | edge0 edge1 x | Rises along an S-curve from 0 at `edge0` to 1 at `edge1`. Undefined unless `edge0` is below `edge1`.
isnan | x | Whether `x` is not a number.
isinf | x | Whether `x` is infinite, with either sign.
fma | a b c | `a * b + c`, which `precise` code counts as one operation.
frexp | x exponent | Splits `x` into a fraction of magnitude 0.5 up to 1, which it returns, and a power of two.
ldexp | x exponent | `x` times 2 to the power of `exponent`.
*BitsToInt *BitsToInt16 *BitsToInt64 *BitsToIntEXT | value | Reads the bits of a floating-point value as a signed integer.
*BitsToUint *BitsToUint16 *BitsToUint64 *BitsToUintEXT | value | Reads the bits of a floating-point value as an unsigned integer.
intBitsTo* uintBitsTo* int16BitsTo* uint16BitsTo* int64BitsTo* uint64BitsTo* | bits | Reads the bits of an integer as a floating-point value.
packUnorm* | v | Clamps each component to 0 to 1 and packs them as fixed point, the first in the lowest bits.
packSnorm* | v | Clamps each component to -1 to 1 and packs them as fixed point, the first in the lowest bits.
unpackUnorm* | bits | Unpacks fixed-point values from 0 to 1, the first from the lowest bits.
unpackSnorm* | bits | Unpacks fixed-point values from -1 to 1, the first from the lowest bits.
packHalf2x16 | v | Converts two floats to 16 bits each and packs them, the first in the low half.
unpackHalf2x16 | bits | Unpacks two 16-bit floats, the first from the low half.
pack* | v | Joins the bits of the components, the first in the lowest bits.
unpack* | bits | Splits the bits into components, the first from the lowest bits.
length | v | The length of a vector.
distance | a b | The distance between two points.
dot dotEXT | a b | The dot product: the sum of the products of the components.
dotAccSatEXT | a b sum | Adds the dot product to `sum`, and saturates instead of overflowing.
dotPacked4x8EXT | a b | The dot product of two vectors of four bytes, each packed in an integer.
dotPacked4x8AccSatEXT | a b sum | Adds the dot product of four packed bytes to `sum`, and saturates instead of overflowing.
cross | a b | The cross product, which is at right angles to both vectors.
normalize | v | The vector of length 1 in the direction of `v`, which must not be zero.
faceforward | normal incident reference | `normal` if `dot(reference, incident)` is negative, and otherwise `-normal`.
reflect | incident normal | The direction in which `incident` bounces off a surface. `normal` must have length 1.
refract | incident normal ratio | Bends a unit vector by the ratio of the refractive indices. Zero on total internal reflection.
ftransform | | The vertex's position as the fixed-function pipeline would transform it.
matrixCompMult | a b | Multiplies two matrices component by component.
outerProduct | column row | The matrix that is a column vector times a row vector.
transpose | m | The matrix with its rows as columns.
determinant | m | The determinant of a square matrix.
inverse | m | The inverse of a square matrix. Undefined if it is singular or nearly so.
lessThan | x y | `x < y` for each component.
lessThanEqual | x y | `x <= y` for each component.
greaterThan | x y | `x > y` for each component.
greaterThanEqual | x y | `x >= y` for each component.
equal | x y | `x == y` for each component.
notEqual | x y | `x != y` for each component.
any | v | Whether any component is true.
all | v | Whether every component is true.
not | v | Negates each component.
uaddCarry | x y carry | Adds, and writes 1 to `carry` if the sum wrapped, and otherwise 0.
usubBorrow | x y borrow | Subtracts, and writes 1 to `borrow` if `y` is larger than `x`, and otherwise 0.
umulExtended imulExtended | x y high low | Multiplies to 64 bits, and writes the two halves.
bitfieldExtract | value offset bits | Moves a run of bits down to bit 0. A signed value is sign-extended.
bitfieldInsert | base insert offset bits | `base`, with a run of its bits replaced by the lowest bits of `insert`.
bitfieldReverse | value | The bits in the opposite order.
bitCount | value | How many bits are 1.
findLSB | value | The position of the lowest 1 bit, or -1 for 0.
findMSB | value | The position of the highest 1 bit, or of the highest 0 bit in a negative value. -1 if there is none.
noise1 noise2 noise3 noise4 | x | Deprecated. From GLSL 4.40 it returns 0.

textureSize | sampler lod | The size of a mip level in texels. For an array, the last component counts the layers.
textureQueryLod textureQueryLOD | sampler coord | The mip level that `texture` would read, and the level of detail that it computes.
textureQueryLevels | sampler | How many mip levels can be read.
textureSamples | sampler | How many samples each texel has.
texture | sampler coord reference@CubeArrayShadow bias | Samples a texture. In a fragment shader, the derivatives of `coord` choose the mip level.
textureProj | sampler coord bias | Samples a texture at `coord` divided by its last component.
textureLod | sampler coord reference@CubeArrayShadow lod | Samples a texture at a given level of detail.
textureOffset | sampler coord offset bias | Samples a texture a constant number of texels away from `coord`.
textureProjOffset | sampler coord offset bias | `textureProj`, moved by a constant number of texels.
textureLodOffset | sampler coord lod offset | `textureLod`, moved by a constant number of texels.
textureProjLod | sampler coord lod | `textureProj` at a given level of detail.
textureProjLodOffset | sampler coord lod offset | `textureProj` at a given level of detail, moved by a constant number of texels.
textureGrad | sampler coord reference@CubeArrayShadow dx dy | Samples a texture with given derivatives of `coord`, so it is safe in divergent code.
textureGradOffset | sampler coord dx dy offset | `textureGrad`, moved by a constant number of texels.
textureProjGrad | sampler coord dx dy | `textureProj` with given derivatives.
textureProjGradOffset | sampler coord dx dy offset | `textureProj` with given derivatives, moved by a constant number of texels.
texelFetch | sampler texel sample@MS lod | Reads one texel by its integer position, with no filtering or wrapping.
texelFetchOffset | sampler texel sample@MS lod@!Rect offset | `texelFetch`, moved by a constant number of texels.
textureGather | sampler coord reference@Shadow component bias | One component of each of the four texels that bilinear filtering would blend.
textureGatherOffset | sampler coord reference@Shadow offset component bias | `textureGather`, moved by a number of texels.
textureGatherOffsets | sampler coord reference@Shadow offsets component bias | `textureGather` with a constant offset for each of the four texels.
textureClampARB | sampler coord reference@CubeArrayShadow minLod bias | `texture`, with no finer level of detail than `minLod`.
textureOffsetClampARB | sampler coord offset minLod bias | `textureOffset`, with no finer level of detail than `minLod`.
textureGradClampARB | sampler coord dx dy minLod | `textureGrad`, with no finer level of detail than `minLod`.
textureGradOffsetClampARB | sampler coord dx dy offset minLod | `textureGradOffset`, with no finer level of detail than `minLod`.
sparseTexelsResidentARB | code | Whether all the texels that a sparse read wanted were in memory.
sparseTextureARB | sampler coord reference@CubeArrayShadow texel bias | `texture`, returning a code for `sparseTexelsResidentARB`.
sparseTextureLodARB | sampler coord lod texel | `textureLod`, returning a code for `sparseTexelsResidentARB`.
sparseTextureClampARB | sampler coord reference@CubeArrayShadow minLod texel bias | `textureClampARB`, returning a code for `sparseTexelsResidentARB`.
sparse* | sampler coord | Reads a sparse texture, and returns a code for `sparseTexelsResidentARB`.
texture*GradARB texture*GradEXT shadow*GradARB | sampler coord dx dy | The older name of `textureGrad` or `textureProjGrad`, for one kind of sampler.
texture*Lod texture*LodEXT shadow*Lod | sampler coord lod | The older name of `textureLod` or `textureProjLod`, for one kind of sampler.
texture*Proj shadow*Proj shadow2DProjEXT | sampler coord bias | The older name of `textureProj`, for one kind of sampler.
texture1D* texture2D* texture3D textureCube shadow* | sampler coord bias | The older name of `texture`, for one kind of sampler.
subpassLoad | attachment sample | Reads an input attachment at this fragment's own position.
colorAttachmentReadEXT | attachment sample | Reads a colour attachment at this fragment's own position.
depthAttachmentReadEXT stencilAttachmentReadEXT | sample | Reads the attachment at this fragment's own position.

imageSize | image | The size in texels. For an array, the last component counts the layers.
imageSamples | image | How many samples each texel has.
imageLoad | image texel sample | Reads one texel of a storage image.
imageStore | image texel sample@MS value | Writes one texel of a storage image.
imageAtomicLoad | image texel sample@MS scope storage semantics | Reads a texel atomically.
imageAtomicStore | image texel sample@MS value scope storage semantics | Writes a texel atomically.
imageAtomicExchange | image texel sample@MS value scope storage semantics | Replaces a texel atomically, and returns what it held.
imageAtomicCompSwap | image texel sample@MS expected value scope storageIfEqual semanticsIfEqual storageOtherwise semanticsOtherwise | Replaces a texel atomically if it holds `expected`, and returns what it held.
imageAtomic* | image texel sample@MS value scope storage semantics | Combines a texel with `value` atomically, and returns what it held.
atomicCounter | counter | The value of an atomic counter.
atomicCounterIncrement | counter | Adds 1 to a counter, and returns the value before.
atomicCounterDecrement | counter | Takes 1 from a counter, and returns the value after.
atomicCounterCompSwap* | counter expected value | Replaces a counter's value if it is `expected`, and returns the value before.
atomicCounter* | counter value | Changes a counter atomically, and returns the value before.
atomicAdd | memory value scope storage semantics | Adds to a buffer or `shared` variable atomically, and returns what it held.
atomicMin | memory value scope storage semantics | Keeps the smaller value atomically, and returns what the variable held.
atomicMax | memory value scope storage semantics | Keeps the larger value atomically, and returns what the variable held.
atomicAnd atomicOr atomicXor | memory value scope storage semantics | Combines the bits atomically, and returns what the variable held.
atomicExchange | memory value scope storage semantics | Replaces a buffer or `shared` variable atomically, and returns what it held.
atomicCompSwap | memory expected value scope storageIfEqual semanticsIfEqual storageOtherwise semanticsOtherwise | Replaces a variable atomically if it holds `expected`, and returns what it held.
atomicLoad | memory scope storage semantics | Reads a variable atomically.
atomicStore | memory value scope storage semantics | Writes a variable atomically.

dFdx | value | How much `value` changes to the next fragment in x. Undefined in divergent code.
dFdy | value | How much `value` changes to the next fragment in y. Undefined in divergent code.
dFdxFine dFdyFine | value | The derivative within this fragment's own row or column of its 2 by 2 quad.
dFdxCoarse dFdyCoarse | value | The derivative, which the whole 2 by 2 quad may share.
fwidth* | value | The sum of the magnitudes of the two derivatives: about how much `value` changes over a pixel.
interpolateAtCentroid | input | An input's value at a point that is inside both the pixel and the primitive.
interpolateAtSample | input sample | An input's value at the position of a sample.
interpolateAtOffset | input offset | An input's value at an offset, in pixels, from the pixel's centre.
helperInvocationEXT | | Whether this invocation is now only a helper for derivatives, as after `demote`.
beginInvocationInterlockARB | | Starts code that overlapping fragments run one at a time.
endInvocationInterlockARB | | Ends the code that overlapping fragments run one at a time.
EmitVertex | | Adds a vertex with the outputs' present values, which are undefined afterwards.
EndPrimitive | | Ends the strip, so that the next vertex starts another.
EmitStreamVertex | stream | `EmitVertex` for one vertex stream.
EndStreamPrimitive | stream | `EndPrimitive` for one vertex stream.
EmitMeshTasksEXT | x y z | Launches this many mesh workgroups, and ends the task shader.
SetMeshOutputsEXT | vertexCount primitiveCount | Says how much the workgroup outputs. Call it once, before writing any output.
writePackedPrimitiveIndices4x8NV | offset indices | Writes four 8-bit indices to `gl_PrimitiveIndicesNV`.

barrier | | Waits until every invocation of the workgroup or patch is here. A workgroup's `shared` writes are then visible.
controlBarrier | executionScope memoryScope storage semantics | Waits for the invocations of a scope, and orders their memory accesses.
memoryBarrier | scope storage semantics | Orders this invocation's memory accesses as others see them. It waits for no other invocation.
memoryBarrier* | | `memoryBarrier` for one kind of memory.
groupMemoryBarrier | | `memoryBarrier`, as far as the workgroup sees.
anyInvocation* | value | Whether `value` is true in any active invocation of the subgroup.
allInvocationsEqual* | value | Whether `value` is the same in all active invocations of the subgroup.
allInvocations* | value | Whether `value` is true in all active invocations of the subgroup.
ballotARB | value | A bit for each active invocation of the subgroup in which `value` is true.
readInvocationARB | value lane | `value` as one invocation of the subgroup has it.
readFirstInvocationARB | value | `value` as the first active invocation of the subgroup has it.
subgroupBarrier | | Waits for the subgroup's active invocations, and orders their memory accesses.
subgroupMemoryBarrier* | | Orders this invocation's memory accesses, as far as the subgroup sees.
subgroupElect | | True in just one active invocation of the subgroup: the lowest.
subgroupAll | value | Whether `value` is true in all active invocations.
subgroupAny | value | Whether `value` is true in any active invocation.
subgroupAllEqual | value | Whether `value` is the same in all active invocations.
subgroupBroadcast | value lane | `value` as one invocation has it. All must name the same `lane`.
subgroupBroadcastFirst | value | `value` as the lowest active invocation has it.
subgroupBallot | value | A bit for each active invocation in which `value` is true.
subgroupInverseBallot | ballot | Whether this invocation's bit is set. All must pass the same `ballot`.
subgroupBallotBitExtract | ballot lane | Whether one invocation's bit is set.
subgroupBallotBitCount | ballot | How many invocations have their bit set.
subgroupBallotInclusiveBitCount | ballot | How many invocations up to and including this one have their bit set.
subgroupBallotExclusiveBitCount | ballot | How many invocations below this one have their bit set.
subgroupBallotFindLSB | ballot | The lowest invocation whose bit is set.
subgroupBallotFindMSB | ballot | The highest invocation whose bit is set.
subgroupShuffle | value lane | `value` as another invocation has it. Each may name its own `lane`.
subgroupShuffleXor | value mask | `value` from the invocation whose index is this one's xor `mask`.
subgroupShuffleUp | value delta | `value` from the invocation `delta` below this one.
subgroupShuffleDown | value delta | `value` from the invocation `delta` above this one.
subgroupRotate subgroupClusteredRotate | value delta clusterSize | `value` from the invocation `delta` above this one, wrapping round.
subgroupAdd | value | The sum of `value` over the active invocations.
subgroupMul | value | The product of `value` over the active invocations.
subgroupMin | value | The smallest `value` of the active invocations.
subgroupMax | value | The largest `value` of the active invocations.
subgroupAnd subgroupOr subgroupXor | value | Combines the bits of `value` over the active invocations.
subgroupInclusive* | value | A scan: combines `value` over the active invocations up to and including this one.
subgroupExclusive* | value | A scan: combines `value` over the active invocations below this one.
subgroupClustered* | value clusterSize | Combines `value` within each run of `clusterSize` invocations, a constant power of two.
subgroupQuadBroadcast | value lane | `value` as one of the quad's four invocations has it.
subgroupQuadSwap* | value | `value` from the opposite invocation of the 2 by 2 quad.
subgroupQuadAll | value | Whether `value` is true in the whole quad.
subgroupQuadAny | value | Whether `value` is true anywhere in the quad.
subgroupPartitionNV | value | A ballot of the invocations that have the same `value` as this one.
subgroupPartitioned* | value ballot | Combines `value` over the invocations of this one's partition.

traceRayEXT traceNV | scene rayFlags cullMask recordOffset recordStride missIndex origin tMin direction tMax payload | Traces a ray and runs its hit or miss shaders. `payload` is the location of a ray payload.
traceRayMotionNV | scene rayFlags cullMask recordOffset recordStride missIndex origin tMin direction tMax time payload | `traceRayEXT` at a moment in a moving scene.
reportIntersection* | t hitKind | Reports a hit at distance `t`, and returns whether it was accepted.
executeCallable* | recordIndex data | Runs a callable shader. `data` is the location of its callable data.
ignoreIntersectionNV | | Rejects this hit, and ends the shader.
terminateRayNV | | Accepts this hit, and stops looking for a closer one.
rayQueryInitializeEXT | query scene rayFlags cullMask origin tMin direction tMax | Sets up a ray. `rayQueryProceedEXT` then traces it.
rayQueryProceedEXT | query | Traces on. True means that it stopped at a candidate for the shader to judge.
rayQueryTerminateEXT | query | Ends the search.
rayQueryConfirmIntersectionEXT | query | Commits the candidate triangle as a hit.
rayQueryGenerateIntersectionEXT | query t | Commits a hit at distance `t` in the candidate box.
rayQueryGetIntersectionTypeEXT | query committed | What kind of hit this is. For the committed one, it may be none.
rayQueryGetIntersectionTEXT | query committed | How far along the ray the hit is.
rayQueryGetIntersectionInstanceCustomIndexEXT | query committed | The 24-bit number that the host gave the instance that was hit.
rayQueryGetIntersectionInstanceIdEXT | query committed | The index of the instance that was hit.
rayQueryGetIntersectionGeometryIndexEXT | query committed | The index of the geometry within the instance that was hit.
rayQueryGetIntersectionPrimitiveIndexEXT | query committed | The index of the triangle or box within its geometry.
rayQueryGetIntersectionBarycentricsEXT | query committed | The weights of the triangle's second and third vertices at the hit.
rayQueryGetIntersectionFrontFaceEXT | query committed | Whether the ray hit the triangle's front.
rayQueryGetIntersectionCandidateAABBOpaqueEXT | query | Whether the candidate box is opaque.
rayQueryGetIntersectionObjectRay* | query committed | The ray in the space of the instance that was hit.
rayQueryGetIntersectionObjectToWorldEXT | query committed | The transform of the instance that was hit.
rayQueryGetIntersectionWorldToObjectEXT | query committed | The inverse transform of the instance that was hit.
rayQueryGetIntersectionTriangleVertexPositionsEXT | query committed positions | Writes the corners of the triangle, in object space.
rayQueryGetIntersection* rayQueryIs* | query committed | Reads the committed hit if `committed` is true, and otherwise the candidate.
rayQueryGet* | query | Reads back what the ray was set up with.
hitObjectTraceRayEXT hitObjectTraceRayNV | hit scene rayFlags cullMask recordOffset recordStride missIndex origin tMin direction tMax payload | Traces a ray into a hit object, and runs no closest-hit or miss shader yet.
hitObjectExecuteShader* | hit payload | Runs the closest-hit or miss shader of a hit object.
hitObjectRecord* | hit | Fills a hit object without tracing a ray.
hitObjectGet* hitObjectIs* | hit | Reads what a hit object holds.
reorderThread* | | Lets the device regroup invocations by their hit object or a hint, so that they run more coherently.

coopMatLoad coopMatLoadNV | matrix buffer element stride order | Loads a cooperative matrix from an array. `element` and `stride` count the array's elements.
coopMatStore coopMatStoreNV | matrix buffer element stride order | Stores a cooperative matrix in an array. `element` and `stride` count the array's elements.
coopMatMulAdd* | a b c operands | `a * b + c`, computed by the invocations together.
coopMatLoadTensorNV | matrix buffer element tensorLayout | Loads a cooperative matrix through a tensor layout.
coopMatStoreTensorNV | matrix buffer element tensorLayout | Stores a cooperative matrix through a tensor layout.
coopMatPerElement* | result matrix function ... | Calls a function on each element of a cooperative matrix.
coopMatReduce* | result matrix directions function | Combines the elements of rows or columns with a function.
coopMatTranspose* | result matrix | Transposes a cooperative matrix.
debugPrintfEXT | format ... | Prints through the validation layers or a debugger, as `printf` does. `%v3f` prints a `vec3`.
abortEXT | format ... | Stops the device's work with a message.
clockARB clock2x32ARB | | A counter that rises with time, and compares only within one invocation or subgroup.
clockRealtime* | | A clock that all invocations on the device share.
assumeEXT | condition | Promises the compiler that a condition holds.
expectEXT | value expected | Returns `value`, and tells the compiler what it is likely to be.
)table"

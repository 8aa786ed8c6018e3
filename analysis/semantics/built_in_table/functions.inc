// Written by generate.py from glslang 16.6. See LICENSE.glslang.
R"table(
EmitMeshTasksEXT
 void(uint,uint,uint)||0;1 GL_EXT_mesh_shader
EmitStreamVertex EndStreamPrimitive
 void(int)||2;3 GL_ARB_gpu_shader5 GL_NV_gpu_shader5
EmitVertex EndPrimitive
 void()||4
SetMeshOutputsEXT
 void(uint,uint)||5;6 GL_EXT_mesh_shader
abortEXT
 void()||7;8 GL_EXT_abort
abs sign
 T:N(T:N)|float16_t int16_t int64_t int8_t|11
 double:N(double:N)||9
 float:N(float:N)||10
 int:N(int:N)||12
absoluteDifference
 T:N(T:N,T:N)|uint uint16_t uint64_t|13;14 GL_INTEL_shader_integer_functions2
 uint16_t:N(int16_t:N,int16_t:N)||13;14 GL_INTEL_shader_integer_functions2
 uint64_t:N(int64_t:N,int64_t:N)||13;14 GL_INTEL_shader_integer_functions2
 uint:N(int:N,int:N)||13;14 GL_INTEL_shader_integer_functions2
acos asin cos degrees exp2 log2 radians sin tan
 float16_t:N(float16_t:N)||11
 float:N(float:N)||10
acosh asinh atanh cosh sinh
 float16_t:N(float16_t:N)||11
 float:N(float:N)||12
addInvocationsAMD addInvocationsExclusiveScanAMD addInvocationsExclusiveScanNonUniformAMD addInvocationsInclusiveScanAMD addInvocationsInclusiveScanNonUniformAMD addInvocationsNonUniformAMD maxInvocationsAMD maxInvocationsExclusiveScanAMD maxInvocationsExclusiveScanNonUniformAMD maxInvocationsInclusiveScanAMD maxInvocationsInclusiveScanNonUniformAMD maxInvocationsNonUniformAMD minInvocationsAMD minInvocationsExclusiveScanAMD minInvocationsExclusiveScanNonUniformAMD minInvocationsInclusiveScanAMD minInvocationsInclusiveScanNonUniformAMD minInvocationsNonUniformAMD
 T:N(T:N)|double float float16_t int int16_t int64_t uint uint16_t uint64_t|15 GL_AMD_shader_ballot
addSaturate average averageRounded subtractSaturate
 T:N(T:N,T:N)|int int16_t int64_t uint uint16_t uint64_t|13;14 GL_INTEL_shader_integer_functions2
all any
 bool(bool:V)||10
allInvocations allInvocationsEqual anyInvocation
 bool(bool)||16
allInvocationsARB allInvocationsEqualARB anyInvocationARB
 bool(bool)||17 GL_ARB_shader_group_vote
allThreadsEqualNV allThreadsNV anyThreadNV
 bool(bool)||18 GL_NV_gpu_shader5
assumeEXT
 void(bool)||19 GL_EXT_expect_assume
atan
 coopvecNV(coopvecNV)||15
 float16_t:N(float16_t:N)||11
 float16_t:N(float16_t:N,float16_t:N)||11
 float:N(float:N)||10
 float:N(float:N,float:N)||10
atomicAdd atomicExchange atomicMax atomicMin
 T(inout T,T)|double float float16_t int64_t uint64_t|20
 T(inout T,T)|int uint|21;22 GL_ARB_shader_storage_buffer_object
 T(inout T,T,int,int,int)|double float float16_t int64_t uint64_t|20
 T(inout T,T,int,int,int)|int uint|21
 float16_t:2(inout float16_t:2,float16_t:2)||17
 float16_t:4(inout float16_t:4,float16_t:4)||17
atomicAnd atomicOr atomicXor
 T(inout T,T)|int uint|21;22 GL_ARB_shader_storage_buffer_object
 T(inout T,T)|int64_t uint64_t|20
 T(inout T,T,int,int,int)|int uint|21
 T(inout T,T,int,int,int)|int64_t uint64_t|20
atomicCompSwap
 T(inout T,T,T)|int uint|21;22 GL_ARB_shader_storage_buffer_object
 T(inout T,T,T)|int64_t uint64_t|20
 T(inout T,T,T,int,int,int,int,int)|int uint|21
 T(inout T,T,T,int,int,int,int,int)|int64_t uint64_t|20
atomicCounter atomicCounterDecrement atomicCounterIncrement
 uint(atomic_uint)||23;24 GL_ARB_shader_atomic_counters
atomicCounterAdd atomicCounterAnd atomicCounterExchange atomicCounterMax atomicCounterMin atomicCounterOr atomicCounterSubtract atomicCounterXor
 uint(atomic_uint,uint)||25
atomicCounterAddARB atomicCounterAndARB atomicCounterExchangeARB atomicCounterMaxARB atomicCounterMinARB atomicCounterOrARB atomicCounterSubtractARB atomicCounterXorARB
 uint(atomic_uint,uint)||26 GL_ARB_shader_atomic_counter_ops
atomicCounterCompSwap
 uint(atomic_uint,uint,uint)||25
atomicCounterCompSwapARB
 uint(atomic_uint,uint,uint)||26 GL_ARB_shader_atomic_counter_ops
atomicLoad
 T(T,int,int,int)|double float float16_t int64_t uint64_t|20
 T(T,int,int,int)|int uint|21
atomicStore
 void(out T,T,int,int,int)|double float float16_t int64_t uint64_t|20
 void(out T,T,int,int,int)|int uint|21
ballotARB
 uint64_t(bool)||15 GL_ARB_shader_ballot
barrier
 void()||27;28 GL_ARB_compute_shader;29 GL_EXT_mesh_shader GL_NV_mesh_shader;30 GL_NV_mesh_shader
beginInvocationInterlockARB endInvocationInterlockARB
 void()||31 GL_ARB_fragment_shader_interlock
bfloat16BitsToIntEXT
 int16_t:N(bfloat16_t:N)||32;33 GL_EXT_bfloat16
bfloat16BitsToUintEXT
 uint16_t:N(bfloat16_t:N)||32;33 GL_EXT_bfloat16
bitCount findLSB findMSB
 T:N(T:N)|int16_t int64_t int8_t|11
 int16_t:N(uint16_t:N)||11
 int64_t:N(uint64_t:N)||11
 int8_t:N(uint8_t:N)||11
 int:N(T:N)|int uint|34;35 GL_ARB_gpu_shader5 GL_NV_gpu_shader5
bitcastExtractfe2m1EXT
 floate2m1_t:N(uint8_t:N,uint)||32;33 GL_EXT_float_e2m1
bitcastExtractfe2m3EXT
 floate2m3_t:N(uint8_t:N,uint)||32;33 GL_EXT_float_e2m3
bitcastExtractfe3m2EXT
 floate3m2_t:N(uint8_t:N,uint)||32;33 GL_EXT_float_e3m2
bitcastQCOM
 void(T[],T[])|float float16_t int uint|15 GL_QCOM_cooperative_matrix_conversion
 void(T[],float16_t[])|int uint|15 GL_QCOM_cooperative_matrix_conversion
 void(T[],float[])|float16_t int uint|15 GL_QCOM_cooperative_matrix_conversion
 void(T[],int[])|float16_t uint|15 GL_QCOM_cooperative_matrix_conversion
 void(T[],uint[])|float16_t int|15 GL_QCOM_cooperative_matrix_conversion
 void(float[],T[])|float16_t int uint|15 GL_QCOM_cooperative_matrix_conversion
bitfieldExtract
 T:N(T:N,T,T)|int16_t int8_t|11
 T:N(T:N,int,int)|int uint|34;35 GL_ARB_gpu_shader5 GL_NV_gpu_shader5
 uint16_t:N(uint16_t:N,int16_t,int16_t)||11
 uint8_t:N(uint8_t:N,int8_t,int8_t)||11
bitfieldInsert
 T:N(T:N,T:N,T,T)|int16_t int8_t|11
 T:N(T:N,T:N,int,int)|int uint|34;35 GL_ARB_gpu_shader5 GL_NV_gpu_shader5
 uint16_t:N(uint16_t:N,uint16_t:N,int16_t,int16_t)||11
 uint8_t:N(uint8_t:N,uint8_t:N,int8_t,int8_t)||11
bitfieldReverse
 T:N(T:N)|int uint|34;35 GL_ARB_gpu_shader5 GL_NV_gpu_shader5
 T:N(T:N)|int16_t int8_t uint16_t uint8_t|11
ceil floor fract inversesqrt normalize sqrt
 double:N(double:N)||9
 float16_t:N(float16_t:N)||11
 float:N(float:N)||10
clamp
 T:N(T:N,T,T)|float16_t int16_t int64_t int8_t uint16_t uint64_t uint8_t|11
 T:N(T:N,T,T)|int uint|12
 T:N(T:N,T:N,T:N)|float16_t int16_t int64_t int8_t uint16_t uint64_t uint8_t|11
 T:N(T:N,T:N,T:N)|int uint|12
 coopvecNV(coopvecNV,coopvecNV,coopvecNV)||15
 double:N(double:N,double,double)||9
 double:N(double:N,double:N,double:N)||9
 float:N(float:N,float,float)||10
 float:N(float:N,float:N,float:N)||10
clock2x32ARB
 uint:2()||15 GL_ARB_shader_clock
clockARB
 uint64_t()||15 GL_ARB_shader_clock
clockRealtime2x32EXT
 uint:2()||15 GL_EXT_shader_realtime_clock
clockRealtimeEXT
 uint64_t()||15 GL_EXT_shader_realtime_clock
controlBarrier
 void(int,int,int,int)||7;8 GL_KHR_memory_scope_semantics
controlBarrierArrive controlBarrierWait
 void()||37 GL_EXT_split_barrier
 void(int,int,int,int)||7;8 GL_EXT_split_barrier
coopMatGetCoordinateEXT
 uint:2(coopmat,uint)||15 GL_EXT_cooperative_matrix_maintenance1
coopMatLoad
 void(out coopmat,T:2[],uint,uint,int)|bfloat16_t double float float16_t floate4m3_t floate5m2_t int int16_t int64_t int8_t uint uint16_t uint8_t|15 GL_KHR_cooperative_matrix
 void(out coopmat,T:2[],uint64_t,uint,int)|bfloat16_t double float float16_t floate4m3_t floate5m2_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_EXT_shader_64bit_indexing
 void(out coopmat,T:4[],uint,uint,int)|bfloat16_t double float float16_t floate4m3_t floate5m2_t int int16_t int64_t int8_t uint uint16_t uint8_t|15 GL_KHR_cooperative_matrix
 void(out coopmat,T:4[],uint64_t,uint,int)|bfloat16_t double float float16_t floate4m3_t floate5m2_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_EXT_shader_64bit_indexing
 void(out coopmat,T[],uint,uint,int)|bfloat16_t double float float16_t floate4m3_t floate5m2_t int int16_t int64_t int8_t uint uint16_t uint8_t|15 GL_KHR_cooperative_matrix
 void(out coopmat,T[],uint64_t,uint,int)|bfloat16_t double float float16_t floate4m3_t floate5m2_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_EXT_shader_64bit_indexing
 void(out coopmat,uint64_t:2[],uint,uint,int)||15 GL_EXT_shader_64bit_indexing
 void(out coopmat,uint64_t:4[],uint,uint,int)||15 GL_EXT_shader_64bit_indexing
 void(out coopmat,uint64_t[],uint,uint,int)||15 GL_EXT_shader_64bit_indexing
coopMatLoadNV
 void(out T,int:2[],uint,uint,bool)|int uint|38 GL_NV_cooperative_matrix GL_NV_integer_cooperative_matrix
 void(out T,int:4[],uint,uint,bool)|int uint|38 GL_NV_cooperative_matrix GL_NV_integer_cooperative_matrix
 void(out T,uint:2[],uint,uint,bool)|float int uint|38 GL_NV_cooperative_matrix GL_NV_integer_cooperative_matrix
 void(out T,uint:4[],uint,uint,bool)|float int uint|38 GL_NV_cooperative_matrix GL_NV_integer_cooperative_matrix
 void(out float,T[],uint,uint,bool)|float float16_t uint uint16_t uint64_t uint8_t|38 GL_NV_cooperative_matrix GL_NV_integer_cooperative_matrix
 void(out int,T[],uint,uint,bool)|int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|38 GL_NV_cooperative_matrix GL_NV_integer_cooperative_matrix
 void(out uint,T[],uint,uint,bool)|int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|38 GL_NV_cooperative_matrix GL_NV_integer_cooperative_matrix
coopMatLoadTensorNV
 void(inout coopmat,uint8_t[],uint,tensorLayoutNV)||15 GL_NV_cooperative_matrix2
 void(inout coopmat,uint8_t[],uint,tensorLayoutNV,function)||15 GL_NV_cooperative_matrix2
 void(inout coopmat,uint8_t[],uint,tensorLayoutNV,function,function)||15 GL_NV_cooperative_matrix2
 void(inout coopmat,uint8_t[],uint,tensorLayoutNV,tensorViewNV)||15 GL_NV_cooperative_matrix2
 void(inout coopmat,uint8_t[],uint,tensorLayoutNV,tensorViewNV,function)||15 GL_NV_cooperative_matrix2
 void(inout coopmat,uint8_t[],uint,tensorLayoutNV,tensorViewNV,function,function)||15 GL_NV_cooperative_matrix2
 void(inout coopmat,uint8_t[],uint64_t,tensorLayoutNV)||15 GL_EXT_shader_64bit_indexing
 void(inout coopmat,uint8_t[],uint64_t,tensorLayoutNV,function)||15 GL_EXT_shader_64bit_indexing
 void(inout coopmat,uint8_t[],uint64_t,tensorLayoutNV,function,function)||15 GL_EXT_shader_64bit_indexing
 void(inout coopmat,uint8_t[],uint64_t,tensorLayoutNV,tensorViewNV)||15 GL_EXT_shader_64bit_indexing
 void(inout coopmat,uint8_t[],uint64_t,tensorLayoutNV,tensorViewNV,function)||15 GL_EXT_shader_64bit_indexing
 void(inout coopmat,uint8_t[],uint64_t,tensorLayoutNV,tensorViewNV,function,function)||15 GL_EXT_shader_64bit_indexing
coopMatMulAdd
 coopmat(coopmat,coopmat,coopmat)||15 GL_KHR_cooperative_matrix
 coopmat(coopmat,coopmat,coopmat,int)||15 GL_KHR_cooperative_matrix
coopMatMulAddNV
 T(T,T,T)|float int uint|38 GL_NV_cooperative_matrix GL_NV_integer_cooperative_matrix
coopMatPerElementEXT
 void()||15 GL_EXT_cooperative_matrix_maintenance1
coopMatPerElementNV
 void()||15 GL_NV_cooperative_matrix2
coopMatReduceEXT
 void(out coopmat,coopmat,int,function)||15 GL_EXT_cooperative_matrix_maintenance1
coopMatReduceNV
 void(out coopmat,coopmat,int,function)||15 GL_NV_cooperative_matrix2
coopMatStore
 void(coopmat,T:2[],uint,uint,int)|bfloat16_t double float float16_t floate4m3_t floate5m2_t int int16_t int64_t int8_t uint uint16_t uint8_t|15 GL_KHR_cooperative_matrix
 void(coopmat,T:2[],uint64_t,uint,int)|bfloat16_t double float float16_t floate4m3_t floate5m2_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_EXT_shader_64bit_indexing
 void(coopmat,T:4[],uint,uint,int)|bfloat16_t double float float16_t floate4m3_t floate5m2_t int int16_t int64_t int8_t uint uint16_t uint8_t|15 GL_KHR_cooperative_matrix
 void(coopmat,T:4[],uint64_t,uint,int)|bfloat16_t double float float16_t floate4m3_t floate5m2_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_EXT_shader_64bit_indexing
 void(coopmat,T[],uint,uint,int)|bfloat16_t double float float16_t floate4m3_t floate5m2_t int int16_t int64_t int8_t uint uint16_t uint8_t|15 GL_KHR_cooperative_matrix
 void(coopmat,T[],uint64_t,uint,int)|bfloat16_t double float float16_t floate4m3_t floate5m2_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_EXT_shader_64bit_indexing
 void(coopmat,uint64_t:2[],uint,uint,int)||15 GL_EXT_shader_64bit_indexing
 void(coopmat,uint64_t:4[],uint,uint,int)||15 GL_EXT_shader_64bit_indexing
 void(coopmat,uint64_t[],uint,uint,int)||15 GL_EXT_shader_64bit_indexing
coopMatStoreNV
 void(T,int:2[],uint,uint,bool)|int uint|38 GL_NV_cooperative_matrix GL_NV_integer_cooperative_matrix
 void(T,int:4[],uint,uint,bool)|int uint|38 GL_NV_cooperative_matrix GL_NV_integer_cooperative_matrix
 void(T,uint:2[],uint,uint,bool)|float int uint|38 GL_NV_cooperative_matrix GL_NV_integer_cooperative_matrix
 void(T,uint:4[],uint,uint,bool)|float int uint|38 GL_NV_cooperative_matrix GL_NV_integer_cooperative_matrix
 void(float,T[],uint,uint,bool)|double float float16_t uint uint16_t uint64_t uint8_t|38 GL_NV_cooperative_matrix GL_NV_integer_cooperative_matrix
 void(int,T[],uint,uint,bool)|int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|38 GL_NV_cooperative_matrix GL_NV_integer_cooperative_matrix
 void(uint,T[],uint,uint,bool)|int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|38 GL_NV_cooperative_matrix GL_NV_integer_cooperative_matrix
coopMatStoreTensorNV
 void(coopmat,uint8_t[],uint,tensorLayoutNV)||15 GL_NV_cooperative_matrix2
 void(coopmat,uint8_t[],uint,tensorLayoutNV,tensorViewNV)||15 GL_NV_cooperative_matrix2
 void(coopmat,uint8_t[],uint64_t,tensorLayoutNV)||15 GL_EXT_shader_64bit_indexing
 void(coopmat,uint8_t[],uint64_t,tensorLayoutNV,tensorViewNV)||15 GL_EXT_shader_64bit_indexing
coopMatTransposeEXT
 void(out coopmat,coopmat)||15 GL_EXT_cooperative_matrix_maintenance1
coopMatTransposeNV
 void(out coopmat,coopmat)||15 GL_NV_cooperative_matrix2
coopVecLoadNV
 void(out coopvecNV,T:N[],uint)|double float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_NV_cooperative_vector
 void(out coopvecNV,T:N[],uint64_t)|double float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_EXT_shader_64bit_indexing
coopVecMatMulAddNV
 void(out coopvecNV,coopvecNV,int,T[],uint,int,T[],uint,int,uint,uint,int,bool,uint)|double float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_NV_cooperative_vector
 void(out coopvecNV,coopvecNV,int,T[],uint,int,double[],uint,int,uint,uint,int,bool,uint)|float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_NV_cooperative_vector
 void(out coopvecNV,coopvecNV,int,T[],uint,int,float16_t[],uint,int,uint,uint,int,bool,uint)|float int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_NV_cooperative_vector
 void(out coopvecNV,coopvecNV,int,T[],uint,int,float[],uint,int,uint,uint,int,bool,uint)|float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_NV_cooperative_vector
 void(out coopvecNV,coopvecNV,int,T[],uint,int,int16_t[],uint,int,uint,uint,int,bool,uint)|float float16_t int int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_NV_cooperative_vector
 void(out coopvecNV,coopvecNV,int,T[],uint,int,int64_t[],uint,int,uint,uint,int,bool,uint)|float float16_t int int16_t int8_t uint uint16_t uint64_t uint8_t|15 GL_NV_cooperative_vector
 void(out coopvecNV,coopvecNV,int,T[],uint,int,int8_t[],uint,int,uint,uint,int,bool,uint)|float float16_t int int16_t int64_t uint uint16_t uint64_t uint8_t|15 GL_NV_cooperative_vector
 void(out coopvecNV,coopvecNV,int,T[],uint,int,int[],uint,int,uint,uint,int,bool,uint)|float float16_t int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_NV_cooperative_vector
 void(out coopvecNV,coopvecNV,int,T[],uint,int,uint16_t[],uint,int,uint,uint,int,bool,uint)|float float16_t int int16_t int64_t int8_t uint uint64_t uint8_t|15 GL_NV_cooperative_vector
 void(out coopvecNV,coopvecNV,int,T[],uint,int,uint64_t[],uint,int,uint,uint,int,bool,uint)|float float16_t int int16_t int64_t int8_t uint uint16_t uint8_t|15 GL_NV_cooperative_vector
 void(out coopvecNV,coopvecNV,int,T[],uint,int,uint8_t[],uint,int,uint,uint,int,bool,uint)|float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t|15 GL_NV_cooperative_vector
 void(out coopvecNV,coopvecNV,int,T[],uint,int,uint[],uint,int,uint,uint,int,bool,uint)|float float16_t int int16_t int64_t int8_t uint16_t uint64_t uint8_t|15 GL_NV_cooperative_vector
 void(out coopvecNV,coopvecNV,int,T[],uint64_t,int,T[],uint64_t,int,uint,uint,int,bool,uint)|double float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_EXT_shader_64bit_indexing
 void(out coopvecNV,coopvecNV,int,T[],uint64_t,int,double[],uint64_t,int,uint,uint,int,bool,uint)|float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_EXT_shader_64bit_indexing
 void(out coopvecNV,coopvecNV,int,T[],uint64_t,int,float16_t[],uint64_t,int,uint,uint,int,bool,uint)|float int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_EXT_shader_64bit_indexing
 void(out coopvecNV,coopvecNV,int,T[],uint64_t,int,float[],uint64_t,int,uint,uint,int,bool,uint)|float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_EXT_shader_64bit_indexing
 void(out coopvecNV,coopvecNV,int,T[],uint64_t,int,int16_t[],uint64_t,int,uint,uint,int,bool,uint)|float float16_t int int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_EXT_shader_64bit_indexing
 void(out coopvecNV,coopvecNV,int,T[],uint64_t,int,int64_t[],uint64_t,int,uint,uint,int,bool,uint)|float float16_t int int16_t int8_t uint uint16_t uint64_t uint8_t|15 GL_EXT_shader_64bit_indexing
 void(out coopvecNV,coopvecNV,int,T[],uint64_t,int,int8_t[],uint64_t,int,uint,uint,int,bool,uint)|float float16_t int int16_t int64_t uint uint16_t uint64_t uint8_t|15 GL_EXT_shader_64bit_indexing
 void(out coopvecNV,coopvecNV,int,T[],uint64_t,int,int[],uint64_t,int,uint,uint,int,bool,uint)|float float16_t int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_EXT_shader_64bit_indexing
 void(out coopvecNV,coopvecNV,int,T[],uint64_t,int,uint16_t[],uint64_t,int,uint,uint,int,bool,uint)|float float16_t int int16_t int64_t int8_t uint uint64_t uint8_t|15 GL_EXT_shader_64bit_indexing
 void(out coopvecNV,coopvecNV,int,T[],uint64_t,int,uint64_t[],uint64_t,int,uint,uint,int,bool,uint)|float float16_t int int16_t int64_t int8_t uint uint16_t uint8_t|15 GL_EXT_shader_64bit_indexing
 void(out coopvecNV,coopvecNV,int,T[],uint64_t,int,uint8_t[],uint64_t,int,uint,uint,int,bool,uint)|float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t|15 GL_EXT_shader_64bit_indexing
 void(out coopvecNV,coopvecNV,int,T[],uint64_t,int,uint[],uint64_t,int,uint,uint,int,bool,uint)|float float16_t int int16_t int64_t int8_t uint16_t uint64_t uint8_t|15 GL_EXT_shader_64bit_indexing
 void(out coopvecNV,coopvecNV,int,double[],uint,int,T[],uint,int,uint,uint,int,bool,uint)|float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_NV_cooperative_vector
 void(out coopvecNV,coopvecNV,int,double[],uint64_t,int,T[],uint64_t,int,uint,uint,int,bool,uint)|float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_EXT_shader_64bit_indexing
coopVecMatMulNV
 void(out coopvecNV,coopvecNV,int,T[],uint,int,uint,uint,int,bool,uint)|double float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_NV_cooperative_vector
 void(out coopvecNV,coopvecNV,int,T[],uint64_t,int,uint,uint,int,bool,uint)|double float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_EXT_shader_64bit_indexing
coopVecOuterProductAccumulateNV
 void(coopvecNV,coopvecNV,T[],uint,uint,int,int)|double float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_NV_cooperative_vector
 void(coopvecNV,coopvecNV,T[],uint64_t,uint,int,int)|double float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_EXT_shader_64bit_indexing
coopVecReduceSumAccumulateNV
 void(coopvecNV,T[],uint)|double float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_NV_cooperative_vector
 void(coopvecNV,T[],uint64_t)|double float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_EXT_shader_64bit_indexing
coopVecStoreNV
 void(coopvecNV,T:N[],uint)|double float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_NV_cooperative_vector
 void(coopvecNV,T:N[],uint64_t)|double float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_EXT_shader_64bit_indexing
coopmatToVectorQCOM
 void(coopmat,T[])|float float16_t int int8_t uint uint8_t|15 GL_QCOM_cooperative_matrix_conversion
countLeadingZeros countTrailingZeros
 uint:N(uint:N)||13;14 GL_INTEL_shader_integer_functions2
createTensorLayoutNV
 tensorLayoutNV(uint)||15 GL_NV_cooperative_matrix2
 tensorLayoutNV(uint,uint)||15 GL_NV_cooperative_matrix2
createTensorViewNV
 tensorViewNV(uint)||15 GL_NV_cooperative_matrix2
 tensorViewNV(uint,bool)||15 GL_NV_cooperative_matrix2
 tensorViewNV(uint,bool,uint)||15 GL_NV_cooperative_matrix2
 tensorViewNV(uint,bool,uint,uint)||15 GL_NV_cooperative_matrix2
 tensorViewNV(uint,bool,uint,uint,uint)||15 GL_NV_cooperative_matrix2
 tensorViewNV(uint,bool,uint,uint,uint,uint)||15 GL_NV_cooperative_matrix2
 tensorViewNV(uint,bool,uint,uint,uint,uint,uint)||15 GL_NV_cooperative_matrix2
cross
 double:3(double:3,double:3)||9
 float16_t:3(float16_t:3,float16_t:3)||11
 float:3(float:3,float:3)||10
cubeFaceCoordAMD
 float:2(float:3)||20 GL_AMD_gcn_shader
cubeFaceIndexAMD
 float(float:3)||20 GL_AMD_gcn_shader
dFdx dFdy fwidth
 T:N(T:N)|double float16_t|39;38 GL_KHR_compute_shader_derivatives GL_NV_compute_shader_derivatives
 float:N(float:N)||40;41 GL_KHR_compute_shader_derivatives GL_NV_compute_shader_derivatives;42 GL_OES_standard_derivatives
dFdxCoarse dFdxFine dFdyCoarse dFdyFine fwidthCoarse fwidthFine
 T:N(T:N)|double float16_t|39;38 GL_KHR_compute_shader_derivatives GL_NV_compute_shader_derivatives
 float:N(float:N)||39;43 GL_ARB_derivative_control;41 GL_KHR_compute_shader_derivatives GL_NV_compute_shader_derivatives
debugPrintfEXT
 void()||7;8 GL_EXT_debug_printf
determinant
 double(double:2x2)||9
 double(double:3x3)||9
 double(double:4x4)||9
 float(float:2x2)||44
 float(float:3x3)||44
 float(float:4x4)||44
 float16_t(float16_t:2x2)||11
 float16_t(float16_t:3x3)||11
 float16_t(float16_t:4x4)||11
distance
 double(double:N,double:N)||9
 float(float:N,float:N)||10
 float16_t(float16_t:N,float16_t:N)||11
dot
 T(T:N,T:N)|bfloat16_t float16_t|11
 double(double:N,double:N)||9
 float(float:N,float:N)||10
dotAccSatEXT
 T(T:V,T:V,T)|int int64_t uint uint64_t|45;33 GL_EXT_integer_dot_product
 int(T:V,T:V,int)|int16_t int8_t|45;33 GL_EXT_integer_dot_product
 int(int16_t:V,uint16_t:V,int)||45;33 GL_EXT_integer_dot_product
 int(int8_t:V,uint8_t:V,int)||45;33 GL_EXT_integer_dot_product
 int(int:V,uint:V,int)||45;33 GL_EXT_integer_dot_product
 int(uint16_t:V,int16_t:V,int)||45;33 GL_EXT_integer_dot_product
 int(uint8_t:V,int8_t:V,int)||45;33 GL_EXT_integer_dot_product
 int(uint:V,int:V,int)||45;33 GL_EXT_integer_dot_product
 int64_t(int64_t:V,uint64_t:V,int64_t)||45;33 GL_EXT_integer_dot_product
 int64_t(uint64_t:V,int64_t:V,int64_t)||45;33 GL_EXT_integer_dot_product
 uint(T:V,T:V,uint)|uint16_t uint8_t|45;33 GL_EXT_integer_dot_product
dotEXT
 T(T:V,T:V)|int int64_t uint uint64_t|45;33 GL_EXT_integer_dot_product
 int(T:V,T:V)|int16_t int8_t|45;33 GL_EXT_integer_dot_product
 int(int16_t:V,uint16_t:V)||45;33 GL_EXT_integer_dot_product
 int(int8_t:V,uint8_t:V)||45;33 GL_EXT_integer_dot_product
 int(int:V,uint:V)||45;33 GL_EXT_integer_dot_product
 int(uint16_t:V,int16_t:V)||45;33 GL_EXT_integer_dot_product
 int(uint8_t:V,int8_t:V)||45;33 GL_EXT_integer_dot_product
 int(uint:V,int:V)||45;33 GL_EXT_integer_dot_product
 int64_t(int64_t:V,uint64_t:V)||45;33 GL_EXT_integer_dot_product
 int64_t(uint64_t:V,int64_t:V)||45;33 GL_EXT_integer_dot_product
 uint(T:V,T:V)|uint16_t uint8_t|45;33 GL_EXT_integer_dot_product
dotPacked4x8AccSatEXT
 T(T,T,T)|int uint|45;33 GL_EXT_integer_dot_product
 int(int,uint,int)||45;33 GL_EXT_integer_dot_product
 int(uint,int,int)||45;33 GL_EXT_integer_dot_product
dotPacked4x8EXT
 T(T,T)|int uint|45;33 GL_EXT_integer_dot_product
 int(int,uint)||45;33 GL_EXT_integer_dot_product
 int(uint,int)||45;33 GL_EXT_integer_dot_product
doubleBitsToInt64
 int64_t:N(double:N)||11;46 GL_NV_gpu_shader5
doubleBitsToUint64
 uint64_t:N(double:N)||11;46 GL_NV_gpu_shader5
equal notEqual
 bool:V(T:V,T:V)|bool float int|10
 bool:V(T:V,T:V)|float16_t int64_t uint64_t|9
 bool:V(T:V,T:V)|int16_t int8_t uint16_t uint8_t|11
 bool:V(double:V,double:V)||18
 bool:V(uint:V,uint:V)||12
executeCallableEXT
 void(uint,int)||47 GL_EXT_ray_tracing
executeCallableNV
 void(uint,int)||47 GL_NV_ray_tracing
exp log
 coopvecNV(coopvecNV)||15
 float16_t:N(float16_t:N)||11
 float:N(float:N)||10
expectEXT
 T:N(T:N,T:N)|bool int uint|19 GL_EXT_expect_assume
 T:N(T:N,T:N)|int16_t int64_t int8_t uint16_t uint64_t uint8_t|11 GL_EXT_expect_assume
extractSubArrayQCOM
 void(T[],uint,T[])|float float16_t int uint|15 GL_QCOM_cooperative_matrix_conversion
faceforward
 double:N(double:N,double:N,double:N)||9
 float16_t:N(float16_t:N,float16_t:N,float16_t:N)||11
 float:N(float:N,float:N,float:N)||10
fetchMicroTriangleVertexBarycentricNV
 float:2(accelerationStructureNV,int,int,int,int:2)||48;49 GL_NV_displacement_micromap
fetchMicroTriangleVertexPositionNV
 float:3(accelerationStructureNV,int,int,int,int:2)||48;49 GL_NV_displacement_micromap
float16BitsToInt16
 int16_t:N(float16_t:N)||11
float16BitsToUint16 halfBitsToUint16
 uint16_t:N(float16_t:N)||11
floatBitsToInt
 int:N(float:N)||50;51 GL_ARB_gpu_shader5 GL_ARB_shader_bit_encoding GL_NV_gpu_shader5
floatBitsToUint
 uint:N(float:N)||50;51 GL_ARB_gpu_shader5 GL_ARB_shader_bit_encoding GL_NV_gpu_shader5
floate4m3BitsToIntEXT
 int8_t:N(floate4m3_t:N)||32;33 GL_EXT_float_e4m3
floate4m3BitsToUintEXT
 uint8_t:N(floate4m3_t:N)||32;33 GL_EXT_float_e4m3
floate5m2BitsToIntEXT
 int8_t:N(floate5m2_t:N)||32;33 GL_EXT_float_e5m2
floate5m2BitsToUintEXT
 uint8_t:N(floate5m2_t:N)||32;33 GL_EXT_float_e5m2
floatmxint8BitsToIntEXT
 int8_t:N(floatmxint8_t:N)||32;33 GL_EXT_float_mxint8
floatmxint8BitsToUintEXT
 uint8_t:N(floatmxint8_t:N)||32;33 GL_EXT_float_mxint8
floatue8m0BitsToIntEXT
 int8_t:N(floatue8m0_t:N)||32;33 GL_EXT_float_ue8m0
floatue8m0BitsToUintEXT
 uint8_t:N(floatue8m0_t:N)||32;33 GL_EXT_float_ue8m0
fma
 T:N(T:N,T:N,T:N)|double float|52;53 GL_EXT_gpu_shader5 GL_OES_gpu_shader5
 coopvecNV(coopvecNV,coopvecNV,coopvecNV)||15
 float16_t:N(float16_t:N,float16_t:N,float16_t:N)||54;53 GL_EXT_gpu_shader5 GL_OES_gpu_shader5
frexp
 T:N(T:N,out int:N)|double float|9
 float16_t:N(float16_t:N,out T:N)|int int16_t|11
ftransform
 float:4()||56
greaterThan greaterThanEqual lessThan lessThanEqual
 bool:V(T:V,T:V)|float int|10
 bool:V(T:V,T:V)|float16_t int64_t uint64_t|9
 bool:V(T:V,T:V)|int16_t int8_t uint16_t uint8_t|11
 bool:V(double:V,double:V)||18
 bool:V(uint:V,uint:V)||12
groupMemoryBarrier memoryBarrierShared
 void()||57;28 GL_ARB_compute_shader;29 GL_EXT_mesh_shader GL_NV_mesh_shader;30 GL_NV_mesh_shader
halfBitsToInt16
 int16_t(float16_t)||11
 int16_t:2(float16_t:2)||11
 int16_t:4(float16_t:4)||11
helperInvocationEXT
 bool()||31 GL_EXT_demote_to_helper_invocation
hitObjectExecuteShaderEXT hitObjectGetAttributesEXT
 void(hitObjectEXT,int)||58 GL_EXT_shader_invocation_reorder
hitObjectExecuteShaderNV hitObjectGetAttributesNV
 void(hitObjectNV,int)||58 GL_NV_shader_invocation_reorder
hitObjectGetClusterIdNV
 int(hitObjectNV)||58 GL_NV_cluster_acceleration_structure
hitObjectGetCurrentTimeEXT hitObjectGetRayTMaxEXT hitObjectGetRayTMinEXT
 float(hitObjectEXT)||58 GL_EXT_shader_invocation_reorder
hitObjectGetCurrentTimeNV hitObjectGetRayTMaxNV hitObjectGetRayTMinNV
 float(hitObjectNV)||58 GL_NV_shader_invocation_reorder
hitObjectGetGeometryIndexEXT hitObjectGetInstanceCustomIndexEXT hitObjectGetInstanceIdEXT hitObjectGetPrimitiveIndexEXT
 int(hitObjectEXT)||58 GL_EXT_shader_invocation_reorder
hitObjectGetGeometryIndexNV hitObjectGetInstanceCustomIndexNV hitObjectGetInstanceIdNV hitObjectGetPrimitiveIndexNV
 int(hitObjectNV)||58 GL_NV_shader_invocation_reorder
hitObjectGetHitKindEXT hitObjectGetRayFlagsEXT hitObjectGetShaderBindingTableRecordIndexEXT
 uint(hitObjectEXT)||58 GL_EXT_shader_invocation_reorder
hitObjectGetHitKindNV hitObjectGetShaderBindingTableRecordIndexNV
 uint(hitObjectNV)||58 GL_NV_shader_invocation_reorder
hitObjectGetIntersectionTriangleVertexPositionsEXT
 void(hitObjectEXT,out float:3[3])||58 GL_EXT_shader_invocation_reorder
hitObjectGetLSSPositionsNV
 void(hitObjectNV,out float:3[2])||58 GL_NV_linear_swept_spheres
hitObjectGetLSSRadiiNV
 void(hitObjectNV,out float[2])||58 GL_NV_linear_swept_spheres
hitObjectGetObjectRayDirectionEXT hitObjectGetObjectRayOriginEXT hitObjectGetWorldRayDirectionEXT hitObjectGetWorldRayOriginEXT
 float:3(hitObjectEXT)||58 GL_EXT_shader_invocation_reorder
hitObjectGetObjectRayDirectionNV hitObjectGetObjectRayOriginNV hitObjectGetWorldRayDirectionNV hitObjectGetWorldRayOriginNV
 float:3(hitObjectNV)||58 GL_NV_shader_invocation_reorder
hitObjectGetObjectToWorldEXT hitObjectGetWorldToObjectEXT
 float:4x3(hitObjectEXT)||58 GL_EXT_shader_invocation_reorder
hitObjectGetObjectToWorldNV
 float:4x3(hitObjectNV)||58
hitObjectGetShaderRecordBufferHandleEXT
 uint:2(hitObjectEXT)||58 GL_EXT_shader_invocation_reorder
hitObjectGetShaderRecordBufferHandleNV
 uint:2(hitObjectNV)||58 GL_NV_shader_invocation_reorder
hitObjectGetSpherePositionNV
 float:3(hitObjectNV)||58 GL_NV_linear_swept_spheres
hitObjectGetSphereRadiusNV
 float(hitObjectNV)||58 GL_NV_linear_swept_spheres
hitObjectGetWorldToObjectNV
 float:4x3(hitObjectNV)||58 GL_NV_shader_invocation_reorder
hitObjectIsEmptyEXT hitObjectIsHitEXT hitObjectIsMissEXT
 bool(hitObjectEXT)||58 GL_EXT_shader_invocation_reorder
hitObjectIsEmptyNV hitObjectIsHitNV hitObjectIsMissNV
 bool(hitObjectNV)||58 GL_NV_shader_invocation_reorder
hitObjectIsLSSHitNV hitObjectIsSphereHitNV
 bool(hitObjectNV)||58 GL_NV_linear_swept_spheres
hitObjectRecordEmptyEXT
 void(hitObjectEXT)||58 GL_EXT_shader_invocation_reorder
hitObjectRecordEmptyNV
 void(hitObjectNV)||58 GL_NV_shader_invocation_reorder
hitObjectRecordFromQueryEXT
 void(hitObjectEXT,rayQueryEXT,uint,int)||58 GL_EXT_shader_invocation_reorder
 void(hitObjectEXT,rayQueryEXT,uint,int,uint)||58 GL_EXT_shader_invocation_reorder
hitObjectRecordHitMotionNV
 void(hitObjectNV,accelerationStructureNV,int,int,int,uint,uint,uint,float:3,float,float:3,float,float,int)||58 GL_NV_shader_invocation_reorder
hitObjectRecordHitNV
 void(hitObjectNV,accelerationStructureNV,int,int,int,uint,uint,uint,float:3,float,float:3,float,int)||58 GL_NV_shader_invocation_reorder
hitObjectRecordHitWithIndexMotionNV
 void(hitObjectNV,accelerationStructureNV,int,int,int,uint,uint,float:3,float,float:3,float,float,int)||58 GL_NV_shader_invocation_reorder
hitObjectRecordHitWithIndexNV
 void(hitObjectNV,accelerationStructureNV,int,int,int,uint,uint,float:3,float,float:3,float,int)||58 GL_NV_shader_invocation_reorder
hitObjectRecordMissEXT
 void(hitObjectEXT,uint,uint,float:3,float,float:3,float)||58 GL_EXT_shader_invocation_reorder
hitObjectRecordMissMotionEXT
 void(hitObjectEXT,uint,uint,float:3,float,float:3,float,float)||58 GL_EXT_shader_invocation_reorder
hitObjectRecordMissMotionNV
 void(hitObjectNV,uint,float:3,float,float:3,float,float)||58 GL_NV_shader_invocation_reorder
hitObjectRecordMissNV
 void(hitObjectNV,uint,float:3,float,float:3,float)||58 GL_NV_shader_invocation_reorder
hitObjectReorderExecuteEXT
 void(hitObjectEXT,int)||59 GL_EXT_shader_invocation_reorder
 void(hitObjectEXT,uint,uint,int)||59 GL_EXT_shader_invocation_reorder
hitObjectSetShaderBindingTableRecordIndexEXT
 void(hitObjectEXT,uint)||58 GL_EXT_shader_invocation_reorder
hitObjectTraceMotionReorderExecuteEXT
 void(hitObjectEXT,accelerationStructureEXT,uint,uint,uint,uint,uint,float:3,float,float:3,float,float,int)||59 GL_EXT_shader_invocation_reorder
 void(hitObjectEXT,accelerationStructureEXT,uint,uint,uint,uint,uint,float:3,float,float:3,float,float,uint,uint,int)||59 GL_EXT_shader_invocation_reorder
hitObjectTraceRayEXT
 void(hitObjectEXT,accelerationStructureEXT,uint,uint,uint,uint,uint,float:3,float,float:3,float,int)||58 GL_EXT_shader_invocation_reorder
hitObjectTraceRayMotionEXT
 void(hitObjectEXT,accelerationStructureEXT,uint,uint,uint,uint,uint,float:3,float,float:3,float,float,int)||58 GL_EXT_shader_invocation_reorder
hitObjectTraceRayMotionNV
 void(hitObjectNV,accelerationStructureNV,uint,uint,uint,uint,uint,float:3,float,float:3,float,float,int)||58 GL_NV_shader_invocation_reorder
hitObjectTraceRayNV
 void(hitObjectNV,accelerationStructureNV,uint,uint,uint,uint,uint,float:3,float,float:3,float,int)||58 GL_NV_shader_invocation_reorder
hitObjectTraceReorderExecuteEXT
 void(hitObjectEXT,accelerationStructureEXT,uint,uint,uint,uint,uint,float:3,float,float:3,float,int)||59 GL_EXT_shader_invocation_reorder
 void(hitObjectEXT,accelerationStructureEXT,uint,uint,uint,uint,uint,float:3,float,float:3,float,uint,uint,int)||59 GL_EXT_shader_invocation_reorder
ignoreIntersectionNV terminateRayNV
 void()||60 GL_NV_ray_tracing
imulExtended
 void(int:N,int:N,out int:N,out int:N)||34;35 GL_ARB_gpu_shader5 GL_NV_gpu_shader5
int16BitsToFloat16 int16BitsToHalf
 float16_t:N(int16_t:N)||11
int64BitsToDouble
 double:N(int64_t:N)||11;46 GL_NV_gpu_shader5
intBitsToBFloat16EXT
 bfloat16_t:N(int16_t:N)||32;33 GL_EXT_bfloat16
intBitsToFloat
 float:N(int:N)||50;51 GL_ARB_gpu_shader5 GL_ARB_shader_bit_encoding GL_NV_gpu_shader5
intBitsToFloate4m3EXT
 floate4m3_t:N(int8_t:N)||32;33 GL_EXT_float_e4m3
intBitsToFloate5m2EXT
 floate5m2_t:N(int8_t:N)||32;33 GL_EXT_float_e5m2
intBitsToFloatmxint8EXT
 floatmxint8_t:N(int8_t:N)||32;33 GL_EXT_float_mxint8
intBitsToFloatue8m0EXT
 floatue8m0_t:N(int8_t:N)||32;33 GL_EXT_float_ue8m0
interpolateAtCentroid
 T:N(T:N)|double float16_t|70
 float:N(float:N)||71;72 GL_ARB_gpu_shader5 GL_NV_gpu_shader5;73 GL_OES_shader_multisample_interpolation
interpolateAtOffset
 T:N(T:N,T:2)|double float16_t|70
 float:N(float:N,float:2)||71;72 GL_ARB_gpu_shader5 GL_NV_gpu_shader5;73 GL_OES_shader_multisample_interpolation
interpolateAtSample
 T:N(T:N,int)|double float16_t|70
 float:N(float:N,int)||71;72 GL_ARB_gpu_shader5 GL_NV_gpu_shader5;73 GL_OES_shader_multisample_interpolation
interpolateAtVertexAMD
 T:N(T:N,uint)|float float16_t int uint|70 GL_AMD_shader_explicit_vertex_parameter
inverse
 double:2x2(double:2x2)||9
 double:3x3(double:3x3)||9
 double:4x4(double:4x4)||9
 float16_t:2x2(float16_t:2x2)||11
 float16_t:3x3(float16_t:3x3)||11
 float16_t:4x4(float16_t:4x4)||11
 float:2x2(float:2x2)||44
 float:3x3(float:3x3)||44
 float:4x4(float:4x4)||44
isinf isnan
 bool:N(double:N)||18
 bool:N(float16_t:N)||11
 bool:N(float:N)||12
ldexp
 T:N(T:N,int:N)|double float|9
 float16_t:N(float16_t:N,T:N)|int int16_t|11
length
 double(double:N)||9
 float(float:N)||10
 float16_t(float16_t:N)||11
matrixCompMult
 double:2x2(double:2x2,double:2x2)||9
 double:2x3(double:2x3,double:2x3)||9
 double:2x4(double:2x4,double:2x4)||9
 double:3x2(double:3x2,double:3x2)||9
 double:3x3(double:3x3,double:3x3)||9
 double:3x4(double:3x4,double:3x4)||9
 double:4x2(double:4x2,double:4x2)||9
 double:4x3(double:4x3,double:4x3)||9
 double:4x4(double:4x4,double:4x4)||9
 float16_t:2x2(float16_t:2x2,float16_t:2x2)||11
 float16_t:2x3(float16_t:2x3,float16_t:2x3)||11
 float16_t:2x4(float16_t:2x4,float16_t:2x4)||11
 float16_t:3x2(float16_t:3x2,float16_t:3x2)||11
 float16_t:3x3(float16_t:3x3,float16_t:3x3)||11
 float16_t:3x4(float16_t:3x4,float16_t:3x4)||11
 float16_t:4x2(float16_t:4x2,float16_t:4x2)||11
 float16_t:4x3(float16_t:4x3,float16_t:4x3)||11
 float16_t:4x4(float16_t:4x4,float16_t:4x4)||11
 float:2x2(float:2x2,float:2x2)||10
 float:2x3(float:2x3,float:2x3)||74
 float:2x4(float:2x4,float:2x4)||74
 float:3x2(float:3x2,float:3x2)||74
 float:3x3(float:3x3,float:3x3)||10
 float:3x4(float:3x4,float:3x4)||74
 float:4x2(float:4x2,float:4x2)||74
 float:4x3(float:4x3,float:4x3)||74
 float:4x4(float:4x4,float:4x4)||10
max min
 T:N(T:N,T)|float16_t int16_t int64_t int8_t uint16_t uint64_t uint8_t|11
 T:N(T:N,T)|int uint|12
 T:N(T:N,T:N)|float16_t int16_t int64_t int8_t uint16_t uint64_t uint8_t|11
 T:N(T:N,T:N)|int uint|12
 coopvecNV(coopvecNV,coopvecNV)||15
 double:N(double:N,double)||9
 double:N(double:N,double:N)||9
 float:N(float:N,float)||10
 float:N(float:N,float:N)||10
max3 mid3 min3
 T:N(T:N,T:N,T:N)|float float16_t int int16_t uint uint16_t|17 GL_AMD_shader_trinary_minmax
mbcntAMD
 uint(uint64_t)||15 GL_AMD_shader_ballot
memoryBarrierAtomicCounter
 void()||78;79 GL_ARB_compute_shader
memoryBarrierBuffer memoryBarrierImage
 void()||21;69 GL_ARB_compute_shader
mix
 T:N(T:N,T:N,bool:N)|bool int uint|44
 T:N(T:N,T:N,bool:N)|float16_t int16_t int64_t int8_t uint16_t uint64_t uint8_t|11
 double:N(double:N,double:N,T:N)|bool double|9
 double:N(double:N,double:N,double)||9
 float16_t:N(float16_t:N,float16_t:N,float16_t)||11
 float16_t:N(float16_t:N,float16_t:N,float16_t:N)||11
 float:N(float:N,float:N,bool:N)||12
 float:N(float:N,float:N,float)||10
 float:N(float:N,float:N,float:N)||10
mod
 double:N(double:N,double)||9
 double:N(double:N,double:N)||9
 float16_t:N(float16_t:N,float16_t)||11
 float16_t:N(float16_t:N,float16_t:N)||11
 float:N(float:N,float)||10
 float:N(float:N,float:N)||10
modf
 double:N(double:N,out double:N)||9
 float16_t:N(float16_t:N,out float16_t:N)||11
 float:N(float:N,out float:N)||12
multiply32x16
 T:N(T:N,T:N)|int uint|13;14 GL_INTEL_shader_integer_functions2
noise1
 float(float:N)||80
noise2
 float:2(float:N)||80
noise3
 float:3(float:N)||80
noise4
 float:4(float:N)||80
not
 bool:V(bool:V)||10
outerProduct
 double:2x2(double:2,double:2)||9
 double:2x3(double:3,double:2)||9
 double:2x4(double:4,double:2)||9
 double:3x2(double:2,double:3)||9
 double:3x3(double:3,double:3)||9
 double:3x4(double:4,double:3)||9
 double:4x2(double:2,double:4)||9
 double:4x3(double:3,double:4)||9
 double:4x4(double:4,double:4)||9
 float16_t:2x2(float16_t:2,float16_t:2)||11
 float16_t:2x3(float16_t:3,float16_t:2)||11
 float16_t:2x4(float16_t:4,float16_t:2)||11
 float16_t:3x2(float16_t:2,float16_t:3)||11
 float16_t:3x3(float16_t:3,float16_t:3)||11
 float16_t:3x4(float16_t:4,float16_t:3)||11
 float16_t:4x2(float16_t:2,float16_t:4)||11
 float16_t:4x3(float16_t:3,float16_t:4)||11
 float16_t:4x4(float16_t:4,float16_t:4)||11
 float:2x2(float:2,float:2)||74
 float:2x3(float:3,float:2)||74
 float:2x4(float:4,float:2)||74
 float:3x2(float:2,float:3)||74
 float:3x3(float:3,float:3)||74
 float:3x4(float:4,float:3)||74
 float:4x2(float:2,float:4)||74
 float:4x3(float:3,float:4)||74
 float:4x4(float:4,float:4)||74
pack16
 int16_t(int8_t:2)||11
 uint16_t(uint8_t:2)||11
pack32
 int(int16_t:2)||11
 int(int8_t:4)||11
 uint(uint16_t:2)||11
 uint(uint8_t:4)||11
pack64
 int64_t(int16_t:4)||11
 int64_t(int:2)||11
 uint64_t(uint16_t:4)||11
 uint64_t(uint:2)||11
packDouble2x32
 double(uint:2)||18
packFloat16xfe2m1EXT
 uint:2(floate2m1_t:16)||32;33 GL_EXT_float_e2m1
packFloat16xfe2m3EXT
 uint:3(floate2m3_t:16)||32;33 GL_EXT_float_e2m3
packFloat16xfe3m2EXT
 uint:3(floate3m2_t:16)||32;33 GL_EXT_float_e3m2
packFloat2x16
 uint(float16_t:2)||11;46 GL_NV_gpu_shader5
packFloat2xfe2m1EXT
 uint8_t(floate2m1_t:2)||32;33 GL_EXT_float_e2m1
packFloat4xfe2m1EXT
 uint16_t(floate2m1_t:4)||32;33 GL_EXT_float_e2m1
packFloat4xfe2m3EXT
 uint8_t:3(floate2m3_t:4)||32;33 GL_EXT_float_e2m3
packFloat4xfe3m2EXT
 uint8_t:3(floate3m2_t:4)||32;33 GL_EXT_float_e3m2
packFloat8xfe2m1EXT
 uint(floate2m1_t:8)||32;33 GL_EXT_float_e2m1
packFloat8xfe2m3EXT
 uint16_t:3(floate2m3_t:8)||32;33 GL_EXT_float_e2m3
packFloat8xfe3m2EXT
 uint16_t:3(floate3m2_t:8)||32;33 GL_EXT_float_e3m2
packHalf2x16 packSnorm2x16
 uint(float:2)||81;82 GL_ARB_shading_language_packing
packInt2x16
 int(int16_t:2)||11
packInt2x32
 int64_t(int:2)||11;46 GL_NV_gpu_shader5
packInt4x16
 int64_t(int16_t:4)||11
packSnorm4x8 packUnorm4x8
 uint(float:4)||34;35 GL_ARB_gpu_shader5 GL_ARB_shading_language_packing GL_NV_gpu_shader5
packUint2x16
 uint(uint16_t:2)||11
packUint2x32
 uint64_t(uint:2)||11;46 GL_NV_gpu_shader5
packUint4x16
 uint64_t(uint16_t:4)||11
packUnorm2x16
 uint(float:2)||83;35 GL_ARB_gpu_shader5 GL_ARB_shading_language_packing GL_NV_gpu_shader5
pow
 float16_t:N(float16_t:N,float16_t:N)||11
 float:N(float:N,float:N)||10
rayQueryConfirmIntersectionEXT rayQueryTerminateEXT
 void(rayQueryEXT)||16 GL_EXT_ray_query
rayQueryGenerateIntersectionEXT
 void(rayQueryEXT,float)||16 GL_EXT_ray_query
rayQueryGetIntersectionBarycentricsEXT
 float:2(rayQueryEXT,bool)||16 GL_EXT_ray_query
rayQueryGetIntersectionCandidateAABBOpaqueEXT rayQueryProceedEXT
 bool(rayQueryEXT)||16 GL_EXT_ray_query
rayQueryGetIntersectionClusterIdNV
 int(rayQueryEXT,bool)||16 GL_NV_cluster_acceleration_structure
rayQueryGetIntersectionFrontFaceEXT
 bool(rayQueryEXT,bool)||16 GL_EXT_ray_query
rayQueryGetIntersectionGeometryIndexEXT rayQueryGetIntersectionInstanceCustomIndexEXT rayQueryGetIntersectionInstanceIdEXT rayQueryGetIntersectionPrimitiveIndexEXT
 int(rayQueryEXT,bool)||16 GL_EXT_ray_query
rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT rayQueryGetIntersectionTypeEXT
 uint(rayQueryEXT,bool)||16 GL_EXT_ray_query
rayQueryGetIntersectionLSSHitValueNV rayQueryGetIntersectionSphereRadiusNV
 float(rayQueryEXT,bool)||16 GL_NV_linear_swept_spheres
rayQueryGetIntersectionLSSPositionsNV
 void(rayQueryEXT,bool,out float:3[2])||16 GL_NV_linear_swept_spheres
rayQueryGetIntersectionLSSRadiiNV
 void(rayQueryEXT,bool,out float[2])||16 GL_NV_linear_swept_spheres
rayQueryGetIntersectionObjectRayDirectionEXT rayQueryGetIntersectionObjectRayOriginEXT
 float:3(rayQueryEXT,bool)||16 GL_EXT_ray_query
rayQueryGetIntersectionObjectToWorldEXT rayQueryGetIntersectionWorldToObjectEXT
 float:4x3(rayQueryEXT,bool)||16 GL_EXT_ray_query
rayQueryGetIntersectionSpherePositionNV
 float:3(rayQueryEXT,bool)||16 GL_NV_linear_swept_spheres
rayQueryGetIntersectionTEXT
 float(rayQueryEXT,bool)||16 GL_EXT_ray_query
rayQueryGetIntersectionTriangleVertexPositionsEXT
 void(rayQueryEXT,bool,out float:3[3])||16 GL_EXT_ray_tracing_position_fetch
rayQueryGetRayFlagsEXT
 uint(rayQueryEXT)||16 GL_EXT_ray_query
rayQueryGetRayTMinEXT
 float(rayQueryEXT)||16 GL_EXT_ray_query
rayQueryGetWorldRayDirectionEXT rayQueryGetWorldRayOriginEXT
 float:3(rayQueryEXT)||16 GL_EXT_ray_query
rayQueryInitializeEXT
 void(rayQueryEXT,accelerationStructureEXT,uint,uint,float:3,float,float:3,float)||16 GL_EXT_ray_query
rayQueryIsLSSHitNV rayQueryIsSphereHitNV
 bool(rayQueryEXT,bool)||16 GL_NV_linear_swept_spheres
readFirstInvocationARB
 T:N(T:N)|float int uint|15 GL_ARB_shader_ballot
readInvocationARB
 T:N(T:N,uint)|float int uint|15 GL_ARB_shader_ballot
reflect
 double:N(double:N,double:N)||9
 float16_t:N(float16_t:N,float16_t:N)||11
 float:N(float:N,float:N)||10
refract
 double:N(double:N,double:N,double)||9
 float16_t:N(float16_t:N,float16_t:N,float16_t)||11
 float:N(float:N,float:N,float)||10
reorderThreadEXT
 void(function)||59 GL_EXT_shader_invocation_reorder
 void(function,uint,uint)||59 GL_EXT_shader_invocation_reorder
 void(uint,uint)||59 GL_EXT_shader_invocation_reorder
reorderThreadNV
 void(function)||59 GL_NV_shader_invocation_reorder
 void(function,uint,uint)||59 GL_NV_shader_invocation_reorder
 void(uint,uint)||59 GL_NV_shader_invocation_reorder
reportIntersectionEXT
 bool(float,uint)||84 GL_EXT_ray_tracing
reportIntersectionNV
 bool(float,uint)||84 GL_NV_ray_tracing
round roundEven trunc
 double:N(double:N)||9
 float16_t:N(float16_t:N)||11
 float:N(float:N)||12
saturatedConvertEXT
 void()||32;33 GL_EXT_float_e4m3 GL_EXT_float_e5m2
setTensorLayoutBlockSizeNV setTensorLayoutDimensionNV setTensorLayoutStrideNV
 tensorLayoutNV(tensorLayoutNV,uint)||15 GL_NV_cooperative_matrix2
 tensorLayoutNV(tensorLayoutNV,uint,uint)||15 GL_NV_cooperative_matrix2
 tensorLayoutNV(tensorLayoutNV,uint,uint,uint)||15 GL_NV_cooperative_matrix2
 tensorLayoutNV(tensorLayoutNV,uint,uint,uint,uint)||15 GL_NV_cooperative_matrix2
 tensorLayoutNV(tensorLayoutNV,uint,uint,uint,uint,uint)||15 GL_NV_cooperative_matrix2
setTensorLayoutClampValueNV
 tensorLayoutNV(tensorLayoutNV,uint)||15 GL_NV_cooperative_matrix2
setTensorViewClipNV
 tensorViewNV(tensorViewNV,uint,uint,uint,uint)||15 GL_NV_cooperative_matrix2
setTensorViewDimensionsNV setTensorViewStrideNV
 tensorViewNV(tensorViewNV,uint)||15 GL_NV_cooperative_matrix2
 tensorViewNV(tensorViewNV,uint,uint)||15 GL_NV_cooperative_matrix2
 tensorViewNV(tensorViewNV,uint,uint,uint)||15 GL_NV_cooperative_matrix2
 tensorViewNV(tensorViewNV,uint,uint,uint,uint)||15 GL_NV_cooperative_matrix2
 tensorViewNV(tensorViewNV,uint,uint,uint,uint,uint)||15 GL_NV_cooperative_matrix2
sliceTensorLayoutNV
 tensorLayoutNV(tensorLayoutNV,uint,uint)||15 GL_NV_cooperative_matrix2
 tensorLayoutNV(tensorLayoutNV,uint,uint,uint,uint)||15 GL_NV_cooperative_matrix2
 tensorLayoutNV(tensorLayoutNV,uint,uint,uint,uint,uint,uint)||15 GL_NV_cooperative_matrix2
 tensorLayoutNV(tensorLayoutNV,uint,uint,uint,uint,uint,uint,uint,uint)||15 GL_NV_cooperative_matrix2
 tensorLayoutNV(tensorLayoutNV,uint,uint,uint,uint,uint,uint,uint,uint,uint,uint)||15 GL_NV_cooperative_matrix2
smoothstep
 double:N(double,double,double:N)||9
 double:N(double:N,double:N,double:N)||9
 float16_t:N(float16_t,float16_t,float16_t:N)||11
 float16_t:N(float16_t:N,float16_t:N,float16_t:N)||11
 float:N(float,float,float:N)||10
 float:N(float:N,float:N,float:N)||10
sparseTexelsResidentARB
 bool(int)||15 GL_ARB_sparse_texture2
step
 coopvecNV(coopvecNV,coopvecNV)||15
 double:N(double,double:N)||9
 double:N(double:N,double:N)||9
 float16_t:N(float16_t,float16_t:N)||11
 float16_t:N(float16_t:N,float16_t:N)||11
 float:N(float,float:N)||10
 float:N(float:N,float:N)||10
subgroupAdd subgroupExclusiveAdd subgroupExclusiveMax subgroupExclusiveMin subgroupExclusiveMul subgroupInclusiveAdd subgroupInclusiveMax subgroupInclusiveMin subgroupInclusiveMul subgroupMax subgroupMin subgroupMul
 T:N(T:N)|float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|19 GL_KHR_shader_subgroup_arithmetic
 double:N(double:N)||93 GL_KHR_shader_subgroup_arithmetic
subgroupAll subgroupAny subgroupQuadAll subgroupQuadAny
 bool(bool)||19 GL_KHR_shader_subgroup_vote
subgroupAllEqual
 bool(T:N)|bool float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|19 GL_KHR_shader_subgroup_vote
 bool(double:N)||93 GL_KHR_shader_subgroup_vote
subgroupAnd subgroupExclusiveAnd subgroupExclusiveOr subgroupExclusiveXor subgroupInclusiveAnd subgroupInclusiveOr subgroupInclusiveXor subgroupOr subgroupXor
 T:N(T:N)|bool int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|19 GL_KHR_shader_subgroup_arithmetic
subgroupBallot
 uint:4(bool)||19 GL_KHR_shader_subgroup_ballot
subgroupBallotBitCount subgroupBallotExclusiveBitCount subgroupBallotFindLSB subgroupBallotFindMSB subgroupBallotInclusiveBitCount
 uint(uint:4)||19 GL_KHR_shader_subgroup_ballot
subgroupBallotBitExtract
 bool(uint:4,uint)||19 GL_KHR_shader_subgroup_ballot
subgroupBarrier subgroupMemoryBarrier subgroupMemoryBarrierBuffer subgroupMemoryBarrierImage
 void()||19 GL_KHR_shader_subgroup_basic
subgroupBroadcast
 T:N(T:N,uint)|bool float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|19 GL_KHR_shader_subgroup_ballot
 double:N(double:N,uint)||93 GL_KHR_shader_subgroup_ballot
subgroupBroadcastFirst
 T:N(T:N)|bool float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|19 GL_KHR_shader_subgroup_ballot
 double:N(double:N)||93 GL_KHR_shader_subgroup_ballot
subgroupClusteredAdd subgroupClusteredMax subgroupClusteredMin subgroupClusteredMul
 T:N(T:N,uint)|float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|19 GL_KHR_shader_subgroup_clustered
 double:N(double:N,uint)||93 GL_KHR_shader_subgroup_clustered
subgroupClusteredAnd subgroupClusteredOr subgroupClusteredXor
 T:N(T:N,uint)|bool int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|19 GL_KHR_shader_subgroup_clustered
subgroupClusteredRotate
 T:N(T:N,uint,uint)|bool float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|19 GL_KHR_shader_subgroup_rotate
 double:N(double:N,uint,uint)||93 GL_KHR_shader_subgroup_rotate
subgroupElect
 bool()||19 GL_KHR_shader_subgroup_basic
subgroupInverseBallot
 bool(uint:4)||19 GL_KHR_shader_subgroup_ballot
subgroupMemoryBarrierShared
 void()||94 GL_KHR_shader_subgroup_basic
subgroupPartitionNV
 uint:4(T:N)|bool float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|19 GL_NV_shader_subgroup_partitioned
 uint:4(double:N)||93 GL_NV_shader_subgroup_partitioned
subgroupPartitionedAddNV subgroupPartitionedExclusiveAddNV subgroupPartitionedExclusiveMaxNV subgroupPartitionedExclusiveMinNV subgroupPartitionedExclusiveMulNV subgroupPartitionedInclusiveAddNV subgroupPartitionedInclusiveMaxNV subgroupPartitionedInclusiveMinNV subgroupPartitionedInclusiveMulNV subgroupPartitionedMaxNV subgroupPartitionedMinNV subgroupPartitionedMulNV
 T:N(T:N,uint:4)|float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|19 GL_NV_shader_subgroup_partitioned
 double:N(double:N,uint:4)||93 GL_NV_shader_subgroup_partitioned
subgroupPartitionedAndNV subgroupPartitionedExclusiveAndNV subgroupPartitionedExclusiveOrNV subgroupPartitionedExclusiveXorNV subgroupPartitionedInclusiveAndNV subgroupPartitionedInclusiveOrNV subgroupPartitionedInclusiveXorNV subgroupPartitionedOrNV subgroupPartitionedXorNV
 T:N(T:N,uint:4)|bool int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|19 GL_NV_shader_subgroup_partitioned
subgroupQuadBroadcast
 T:N(T:N,uint)|bool float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|19 GL_KHR_shader_subgroup_quad
 double:N(double:N,uint)||93 GL_KHR_shader_subgroup_quad
subgroupQuadSwapDiagonal subgroupQuadSwapHorizontal subgroupQuadSwapVertical
 T:N(T:N)|bool float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|19 GL_KHR_shader_subgroup_quad
 double:N(double:N)||93 GL_KHR_shader_subgroup_quad
subgroupRotate
 T:N(T:N,uint)|bool float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|19 GL_KHR_shader_subgroup_rotate
 double:N(double:N,uint)||93 GL_KHR_shader_subgroup_rotate
subgroupShuffle subgroupShuffleXor
 T:N(T:N,uint)|bool float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|19 GL_KHR_shader_subgroup_shuffle
 double:N(double:N,uint)||93 GL_KHR_shader_subgroup_shuffle
subgroupShuffleDown subgroupShuffleUp
 T:N(T:N,uint)|bool float float16_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|19 GL_KHR_shader_subgroup_shuffle_relative
 double:N(double:N,uint)||93 GL_KHR_shader_subgroup_shuffle_relative
subpassLoad
 T:4(TsubpassInput)|float int uint|36
 T:4(TsubpassInputMS,int)|float int uint|36
swizzleInvocationsAMD
 T:N(T:N,uint:4)|float int uint|15 GL_AMD_shader_ballot
swizzleInvocationsMaskedAMD
 T:N(T:N,uint:3)|float int uint|15 GL_AMD_shader_ballot
tanh
 coopvecNV(coopvecNV)||15
 float16_t:N(float16_t:N)||11
 float:N(float:N)||12
tensorReadARM
 void(tensorARM,uint[],T[],uint)|bfloat16_t bool double float float16_t floate4m3_t floate5m2_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_ARM_tensors
 void(tensorARM,uint[],out T,uint)|bfloat16_t bool double float float16_t floate4m3_t floate5m2_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_ARM_tensors
tensorSizeARM
 uint(tensorARM,uint)||15 GL_ARM_tensors
tensorWriteARM
 void(tensorARM,uint[],T,uint)|bfloat16_t bool double float float16_t floate4m3_t floate5m2_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_ARM_tensors
 void(tensorARM,uint[],T[],uint)|bfloat16_t bool double float float16_t floate4m3_t floate5m2_t int int16_t int64_t int8_t uint uint16_t uint64_t uint8_t|15 GL_ARM_tensors
timeAMD
 uint64_t()||20 GL_AMD_gcn_shader
traceNV
 void(accelerationStructureNV,uint,uint,uint,uint,uint,float:3,float,float:3,float,int)||58 GL_NV_ray_tracing
traceRayEXT
 void(accelerationStructureEXT,uint,uint,uint,uint,uint,float:3,float,float:3,float,int)||58 GL_EXT_ray_tracing
traceRayMotionNV
 void(accelerationStructureNV,uint,uint,uint,uint,uint,float:3,float,float:3,float,float,int)||58 GL_NV_ray_tracing_motion_blur
transpose
 double:2x2(double:2x2)||9
 double:2x3(double:3x2)||9
 double:2x4(double:4x2)||9
 double:3x2(double:2x3)||9
 double:3x3(double:3x3)||9
 double:3x4(double:4x3)||9
 double:4x2(double:2x4)||9
 double:4x3(double:3x4)||9
 double:4x4(double:4x4)||9
 float16_t:2x2(float16_t:2x2)||11
 float16_t:2x3(float16_t:3x2)||11
 float16_t:2x4(float16_t:4x2)||11
 float16_t:3x2(float16_t:2x3)||11
 float16_t:3x3(float16_t:3x3)||11
 float16_t:3x4(float16_t:4x3)||11
 float16_t:4x2(float16_t:2x4)||11
 float16_t:4x3(float16_t:3x4)||11
 float16_t:4x4(float16_t:4x4)||11
 float:2x2(float:2x2)||74
 float:2x3(float:3x2)||74
 float:2x4(float:4x2)||74
 float:3x2(float:2x3)||74
 float:3x3(float:3x3)||74
 float:3x4(float:4x3)||74
 float:4x2(float:2x4)||74
 float:4x3(float:3x4)||74
 float:4x4(float:4x4)||74
uaddCarry usubBorrow
 uint:N(uint:N,uint:N,out uint:N)||34;35 GL_ARB_gpu_shader5 GL_NV_gpu_shader5
uint16BitsToFloat16 uint16BitsToHalf
 float16_t:N(uint16_t:N)||11
uint64BitsToDouble
 double:N(uint64_t:N)||11;46 GL_NV_gpu_shader5
uintBitsToBFloat16EXT
 bfloat16_t:N(uint16_t:N)||32;33 GL_EXT_bfloat16
uintBitsToFloat
 float:N(uint:N)||50;51 GL_ARB_gpu_shader5 GL_ARB_shader_bit_encoding GL_NV_gpu_shader5
uintBitsToFloate4m3EXT
 floate4m3_t:N(uint8_t:N)||32;33 GL_EXT_float_e4m3
uintBitsToFloate5m2EXT
 floate5m2_t:N(uint8_t:N)||32;33 GL_EXT_float_e5m2
uintBitsToFloatmxint8EXT
 floatmxint8_t:N(uint8_t:N)||32;33 GL_EXT_float_mxint8
uintBitsToFloatue8m0EXT
 floatue8m0_t:N(uint8_t:N)||32;33 GL_EXT_float_ue8m0
umulExtended
 void(uint:N,uint:N,out uint:N,out uint:N)||34;35 GL_ARB_gpu_shader5 GL_NV_gpu_shader5
unpack16
 int16_t:2(int)||11
 int16_t:4(int64_t)||11
 uint16_t:2(uint)||11
 uint16_t:4(uint64_t)||11
unpack32
 int:2(int64_t)||11
 uint:2(uint64_t)||11
unpack8
 int8_t:2(int16_t)||11
 int8_t:4(int)||11
 uint8_t:2(uint16_t)||11
 uint8_t:4(uint)||11
unpackDouble2x32
 uint:2(double)||18
unpackFloat16xfe2m1EXT
 floate2m1_t:16(uint:2)||32;33 GL_EXT_float_e2m1
unpackFloat16xfe2m3EXT
 floate2m3_t:16(uint:3)||32;33 GL_EXT_float_e2m3
unpackFloat16xfe3m2EXT
 floate3m2_t:16(uint:3)||32;33 GL_EXT_float_e3m2
unpackFloat2x16
 float16_t:2(uint)||11;46 GL_NV_gpu_shader5
unpackFloat2xfe2m1EXT
 floate2m1_t:2(uint8_t)||32;33 GL_EXT_float_e2m1
unpackFloat4xfe2m1EXT
 floate2m1_t:4(uint16_t)||32;33 GL_EXT_float_e2m1
unpackFloat4xfe2m3EXT
 floate2m3_t:4(uint8_t:3)||32;33 GL_EXT_float_e2m3
unpackFloat4xfe3m2EXT
 floate3m2_t:4(uint8_t:3)||32;33 GL_EXT_float_e3m2
unpackFloat8xfe2m1EXT
 floate2m1_t:8(uint)||32;33 GL_EXT_float_e2m1
unpackFloat8xfe2m3EXT
 floate2m3_t:8(uint16_t:3)||32;33 GL_EXT_float_e2m3
unpackFloat8xfe3m2EXT
 floate3m2_t:8(uint16_t:3)||32;33 GL_EXT_float_e3m2
unpackHalf2x16 unpackSnorm2x16
 float:2(uint)||81;82 GL_ARB_shading_language_packing
unpackInt2x16
 int16_t:2(int)||11
unpackInt2x32
 int:2(int64_t)||11;46 GL_NV_gpu_shader5
unpackInt4x16
 int16_t:4(int64_t)||11
unpackSnorm4x8 unpackUnorm4x8
 float:4(uint)||34;35 GL_ARB_gpu_shader5 GL_ARB_shading_language_packing GL_NV_gpu_shader5
unpackUint2x16
 uint16_t:2(uint)||11
unpackUint2x32
 uint:2(uint64_t)||11;46 GL_NV_gpu_shader5
unpackUint4x16
 uint16_t:4(uint64_t)||11
unpackUnorm2x16
 float:2(uint)||83;35 GL_ARB_gpu_shader5 GL_ARB_shading_language_packing GL_NV_gpu_shader5
vectorToCoopmatQCOM
 void(T[],coopmat)|float float16_t int int8_t uint uint8_t|15 GL_QCOM_cooperative_matrix_conversion
writeInvocationAMD
 T:N(T:N,T:N,uint)|float int uint|15 GL_AMD_shader_ballot
writePackedPrimitiveIndices4x8NV
 void(uint,uint)||113 GL_NV_mesh_shader
)table"

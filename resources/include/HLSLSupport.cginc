// The macros that hide differences between graphics APIs, answered for desktop OpenGL. Every CGPROGRAM includes it.
#ifndef HLSL_SUPPORT_INCLUDED
#define HLSL_SUPPORT_INCLUDED

// The platform. UNITY_REVERSED_Z and UNITY_UV_STARTS_AT_TOP stay undefined.
#define UNITY_COMPILER_HLSL
#define UNITY_COMPILER_HLSLCC
#define UNITY_CAN_COMPILE_TESSELLATION 1
#define UNITY_NEAR_CLIP_VALUE (-1.0)
#define UNITY_ATTEN_CHANNEL r
#define UNITY_ALPHA_CHANNEL a
#define UNITY_ALLOWED_MRT_COUNT 8
#define UNITY_VPOS_TYPE float4
#define SHADOWS_NATIVE
#define SHADOWS_CUBE_IN_DEPTH_TEX
#define UNITY_SEPARATE_TEXTURE_SAMPLER
#define UNITY_SUPPORT_DEPTH_FETCH 1
#define UNITY_FIXED_IS_HALF 1
#define UNITY_SM40_PLUS_PLATFORM (SHADER_TARGET >= 30)
#if SHADER_TARGET >= 30
#define UNITY_FAST_COHERENT_DYNAMIC_BRANCHING 1
#endif
#define SAMPLER_UNIFORM
#define UNITY_REQUIRE_ADVANCED_BLEND(mode)
#define FOGC FOG

// A phone's screen may be turned by quarters. A desktop's is not.
#define UNITY_DISPLAY_ORIENTATION_PRETRANSFORM_0 0
#define UNITY_DISPLAY_ORIENTATION_PRETRANSFORM_90 1
#define UNITY_DISPLAY_ORIENTATION_PRETRANSFORM_180 2
#define UNITY_DISPLAY_ORIENTATION_PRETRANSFORM_270 3
#define UNITY_DISPLAY_ORIENTATION_PRETRANSFORM 0

// Older shaders test for the absence of a feature.
#if !defined(DIRLIGHTMAP_COMBINED) && !defined(DIRLIGHTMAP_OFF)
#define DIRLIGHTMAP_OFF 1
#endif
#if !defined(DYNAMICLIGHTMAP_ON) && !defined(DYNAMICLIGHTMAP_OFF)
#define DYNAMICLIGHTMAP_OFF 1
#endif
#if defined(UNITY_COLORSPACE_GAMMA) && !defined(UNITY_NO_LINEAR_COLORSPACE)
#define UNITY_NO_LINEAR_COLORSPACE 1
#endif
#ifdef UNITY_HDR_ON
#define HDR_LIGHT_PREPASS_ON 1
#endif

// Sets every member of a struct to zero.
#define UNITY_INITIALIZE_OUTPUT(type, name) name = (type)0;
// Declares the clip-space position that a fragment function receives.
#define UNITY_POSITION(name) float4 name : SV_POSITION
// Opens a group of uniforms, which CBUFFER_END closes.
#define CBUFFER_START(name)
#define CBUFFER_END
#define GLOBAL_CBUFFER_START(name)
#define GLOBAL_CBUFFER_END
#define CBUFFER_START_WITH_BINDING(name, set, binding)
#define DECL_WITH_BINDING(type, name, set, binding) type name

// Surface shaders get the real ones. These let a plain pass share a CGINCLUDE block with one.
#ifndef INTERNAL_DATA
#define INTERNAL_DATA
#define WorldNormalVector(input, normal) normal
#define WorldReflectionVector(input, normal) input.worldRefl
#endif

#define UNITY_BRANCH [branch]
#define UNITY_FLATTEN [flatten]
#define UNITY_UNROLL [unroll]
#define UNITY_LOOP [loop]
#define UNITY_FASTOPT [fastopt]
#define UNITY_domain domain
#define UNITY_partitioning partitioning
#define UNITY_outputtopology outputtopology
#define UNITY_patchconstantfunc patchconstantfunc
#define UNITY_outputcontrolpoints outputcontrolpoints

// Textures with separate samplers. DECLARE makes a global, ARGS a parameter, and PASS the matching argument.
// A phone reads them at half precision, but for the FLOAT ones.
#define UNITY_DECLARE_TEX2D(name) Texture2D name; SamplerState sampler##name
#define UNITY_DECLARE_TEX2D_HALF(name) UNITY_DECLARE_TEX2D(name)
#define UNITY_DECLARE_TEX2D_FLOAT(name) Texture2D_float name; SamplerState sampler##name
#define UNITY_DECLARE_TEX2D_NOSAMPLER(name) Texture2D name
#define UNITY_DECLARE_TEX2D_NOSAMPLER_HALF(name) Texture2D name
#define UNITY_DECLARE_TEX2D_NOSAMPLER_FLOAT(name) Texture2D_float name
#define UNITY_DECLARE_TEX2D_NOSAMPLER_INT(name) Texture2D<int4> name
#define UNITY_DECLARE_TEX2D_NOSAMPLER_UINT(name) Texture2D<uint4> name
#define UNITY_SAMPLE_TEX2D(name, uv) name.Sample(sampler##name, uv)
#define UNITY_SAMPLE_TEX2D_LOD(name, uv, level) name.SampleLevel(sampler##name, uv, level)
#define UNITY_SAMPLE_TEX2D_SAMPLER(name, owner, uv) name.Sample(sampler##owner, uv)
#define UNITY_SAMPLE_TEX2D_SAMPLER_LOD(name, owner, uv, level) name.SampleLevel(sampler##owner, uv, level)

#define UNITY_DECLARE_TEX3D(name) Texture3D name; SamplerState sampler##name
#define UNITY_DECLARE_TEX3D_HALF(name) UNITY_DECLARE_TEX3D(name)
#define UNITY_DECLARE_TEX3D_FLOAT(name) Texture3D_float name; SamplerState sampler##name
#define UNITY_DECLARE_TEX3D_NOSAMPLER(name) Texture3D name
#define UNITY_SAMPLE_TEX3D UNITY_SAMPLE_TEX2D
#define UNITY_SAMPLE_TEX3D_LOD UNITY_SAMPLE_TEX2D_LOD
#define UNITY_SAMPLE_TEX3D_SAMPLER UNITY_SAMPLE_TEX2D_SAMPLER
#define UNITY_SAMPLE_TEX3D_SAMPLER_LOD UNITY_SAMPLE_TEX2D_SAMPLER_LOD

#define UNITY_DECLARE_TEXCUBE(name) TextureCube name; SamplerState sampler##name
#define UNITY_DECLARE_TEXCUBE_NOSAMPLER(name) TextureCube name
#define UNITY_ARGS_TEXCUBE(name) TextureCube name, SamplerState sampler##name
#define UNITY_PASS_TEXCUBE(name) name, sampler##name
#define UNITY_PASS_TEXCUBE_SAMPLER(name, owner) name, sampler##owner
#define UNITY_PASS_TEXCUBE_SAMPLER_LOD(name, owner, level) name, sampler##owner, level
#define UNITY_ARGS_TEXCUBE_NOSAMPLER(name) TextureCube name
#define UNITY_PASS_TEXCUBE_NOSAMPLER(name) name
#define SampleCubeReflection UNITY_SAMPLE_TEX2D_LOD
#define UNITY_SAMPLE_TEXCUBE UNITY_SAMPLE_TEX2D
#define UNITY_SAMPLE_TEXCUBE_LOD UNITY_SAMPLE_TEX2D_LOD
#define UNITY_SAMPLE_TEXCUBE_SAMPLER UNITY_SAMPLE_TEX2D_SAMPLER
#define UNITY_SAMPLE_TEXCUBE_SAMPLER_LOD UNITY_SAMPLE_TEX2D_SAMPLER_LOD

#define UNITY_DECLARE_TEX2DARRAY(name) Texture2DArray name; SamplerState sampler##name
#define UNITY_DECLARE_TEX2DARRAY_NOSAMPLER(name) Texture2DArray name
#define UNITY_ARGS_TEX2DARRAY(name) Texture2DArray name, SamplerState sampler##name
#define UNITY_PASS_TEX2DARRAY UNITY_PASS_TEXCUBE
#define UNITY_ARGS_TEX2DARRAY_NOSAMPLER(name) Texture2DArray name
#define UNITY_PASS_TEX2DARRAY_NOSAMPLER(name) name
#define UNITY_DECLARE_TEX2DARRAY_MS(name) Texture2DMSArray<float> name; SamplerState sampler##name
#define UNITY_DECLARE_TEX2DARRAY_MS_NOSAMPLER(name) Texture2DArray<float> name
#define UNITY_SAMPLE_TEX2DARRAY UNITY_SAMPLE_TEX2D
#define UNITY_SAMPLE_TEX2DARRAY_LOD UNITY_SAMPLE_TEX2D_LOD
#define UNITY_SAMPLE_TEX2DARRAY_SAMPLER UNITY_SAMPLE_TEX2D_SAMPLER
#define UNITY_SAMPLE_TEX2DARRAY_SAMPLER_LOD UNITY_SAMPLE_TEX2D_SAMPLER_LOD

#define UNITY_DECLARE_TEXCUBEARRAY(name) TextureCubeArray name; SamplerState sampler##name
#define UNITY_DECLARE_TEXCUBEARRAY_NOSAMPLER(name) TextureCubeArray name
#define UNITY_ARGS_TEXCUBEARRAY(name) TextureCubeArray name, SamplerState sampler##name
#define UNITY_PASS_TEXCUBEARRAY UNITY_PASS_TEXCUBE
#define UNITY_ARGS_TEXCUBEARRAY_NOSAMPLER(name) TextureCubeArray name
#define UNITY_PASS_TEXCUBEARRAY_NOSAMPLER(name) name
#define UNITY_SAMPLE_TEXCUBEARRAY UNITY_SAMPLE_TEX2D
#define UNITY_SAMPLE_TEXCUBEARRAY_LOD UNITY_SAMPLE_TEX2D_LOD
#define UNITY_SAMPLE_TEXCUBEARRAY_SAMPLER UNITY_SAMPLE_TEX2D_SAMPLER
#define UNITY_SAMPLE_TEXCUBEARRAY_SAMPLER_LOD UNITY_SAMPLE_TEX2D_SAMPLER_LOD

// Shadow maps are compared, not read: the last coordinate is the receiver's depth, and 1 means lit.
#define UNITY_DECLARE_SHADOWMAP(name) Texture2D name; SamplerComparisonState sampler##name
#define UNITY_DECLARE_TEXCUBE_SHADOWMAP(name) TextureCube name; SamplerComparisonState sampler##name
#define UNITY_SAMPLE_SHADOW(name, at) name.SampleCmpLevelZero(sampler##name, (at).xy, (at).z)
#define UNITY_SAMPLE_SHADOW_PROJ(name, at) name.SampleCmpLevelZero(sampler##name, (at).xy / (at).w, (at).z / (at).w)
#define UNITY_SAMPLE_TEXCUBE_SHADOW(name, at) name.SampleCmpLevelZero(sampler##name, (at).xyz, (at).w)

// Textures that cover the screen. There is one eye, so these are plain 2D textures.
#define UNITY_DECLARE_SCREENSPACE_TEXTURE(name) sampler2D name;
#define UNITY_DECLARE_SCREENSPACE_SHADOWMAP(name) sampler2D name
#define UNITY_DECLARE_DEPTH_TEXTURE(name) sampler2D_float name
#define UNITY_DECLARE_DEPTH_TEXTURE_MS(name) Texture2DMS<float> name;
#define UNITY_SAMPLE_SCREENSPACE_TEXTURE(name, uv) tex2D(name, uv)
#define UNITY_SAMPLE_SCREEN_SHADOW(name, at) tex2Dproj(name, at).r
#define SAMPLE_RAW_DEPTH_TEXTURE(name, uv) tex2D(name, uv)
#define SAMPLE_RAW_DEPTH_TEXTURE_PROJ(name, at) tex2Dproj(name, at)
#define SAMPLE_RAW_DEPTH_TEXTURE_LOD(name, at) tex2Dlod(name, at)
// The raw, non-linear depth at a screen UV. Give it to LinearEyeDepth or Linear01Depth.
#define SAMPLE_DEPTH_TEXTURE(name, uv) (tex2D(name, uv).r)
// The raw depth at a position from ComputeScreenPos.
#define SAMPLE_DEPTH_TEXTURE_PROJ(name, at) (tex2Dproj(name, at).r)
#define SAMPLE_DEPTH_TEXTURE_LOD(name, at) (tex2Dlod(name, at).r)
#define SAMPLE_DEPTH_CUBE_TEXTURE(name, direction) (texCUBE(name, direction).r)
// The channel of a depth texture's texel that holds the depth.
#define UNITY_SAMPLE_DEPTH(texel) (texel).r
#define UNITY_SAMPLE_1CHANNEL(name, uv) tex2D(name, uv).a
// The coordinate to give tex2Dproj.
#define UNITY_PROJ_COORD(at) at

// What an earlier subpass drew, which OpenGL reads as a texture.
#define SHEEN_FRAMEBUFFER_INPUT(type, index) type _UnityFBInput##index; float4 _UnityFBInput##index##_TexelSize;
#define UNITY_DECLARE_FRAMEBUFFER_INPUT_FLOAT(index) SHEEN_FRAMEBUFFER_INPUT(Texture2D<float4>, index)
#define UNITY_DECLARE_FRAMEBUFFER_INPUT_HALF(index) SHEEN_FRAMEBUFFER_INPUT(Texture2D<half4>, index)
#define UNITY_DECLARE_FRAMEBUFFER_INPUT_INT(index) SHEEN_FRAMEBUFFER_INPUT(Texture2D<int4>, index)
#define UNITY_DECLARE_FRAMEBUFFER_INPUT_UINT(index) SHEEN_FRAMEBUFFER_INPUT(Texture2D<uint4>, index)
#define UNITY_DECLARE_FRAMEBUFFER_INPUT_FLOAT_MS(index) SHEEN_FRAMEBUFFER_INPUT(Texture2DMS<float4>, index)
#define UNITY_DECLARE_FRAMEBUFFER_INPUT_HALF_MS(index) SHEEN_FRAMEBUFFER_INPUT(Texture2DMS<half4>, index)
#define UNITY_DECLARE_FRAMEBUFFER_INPUT_INT_MS(index) SHEEN_FRAMEBUFFER_INPUT(Texture2DMS<int4>, index)
#define UNITY_DECLARE_FRAMEBUFFER_INPUT_UINT_MS(index) SHEEN_FRAMEBUFFER_INPUT(Texture2DMS<uint4>, index)
#define UNITY_READ_FRAMEBUFFER_INPUT(index, pixel) _UnityFBInput##index.Load(int3((pixel).xy, 0))
#define UNITY_READ_FRAMEBUFFER_INPUT_MS(index, which, pixel) _UnityFBInput##index.Load(int2((pixel).xy), which)

#endif

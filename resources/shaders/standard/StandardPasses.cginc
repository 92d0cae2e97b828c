// The programs of the two Standard shaders. SPECULAR_WORKFLOW chooses between them.
#include "UnityCG.cginc"
#include "UnityPBSLighting.cginc"
#include "AutoLight.cginc"

sampler2D _MainTex, _MetallicGlossMap, _SpecGlossMap, _BumpMap, _ParallaxMap, _OcclusionMap, _EmissionMap;
sampler2D _DetailMask, _DetailAlbedoMap, _DetailNormalMap;
float4 _MainTex_ST, _DetailAlbedoMap_ST;
half4 _Color, _EmissionColor;
half _Cutoff, _Glossiness, _GlossMapScale, _Metallic, _BumpScale, _Parallax, _OcclusionStrength;
half _DetailNormalMapScale, _UVSec;

#ifdef SPECULAR_WORKFLOW
#define Surface SurfaceOutputStandardSpecular
#define gatherLight LightingStandardSpecular_GI
#define shadeForward LightingStandardSpecular
#define shadeDeferred LightingStandardSpecular_Deferred
#else
#define Surface SurfaceOutputStandard
#define gatherLight LightingStandard_GI
#define shadeForward LightingStandard
#define shadeDeferred LightingStandard_Deferred
#endif

#if defined(_ALPHABLEND_ON) || defined(_ALPHAPREMULTIPLY_ON)
#define BLENDED
#endif

struct Varyings {
    float4 pos : SV_POSITION;
    float4 uv : TEXCOORD0; // Main, then detail.
    float3 worldPos : TEXCOORD1;
    float3 normal : TEXCOORD2;
    float3 tangent : TEXCOORD3;
    float3 bitangent : TEXCOORD4;
    half3 ambient : TEXCOORD5;
    UNITY_SHADOW_COORDS(6)
    UNITY_FOG_COORDS(7)
};

Varyings litVertex(appdata_full v) {
    Varyings o = (Varyings)0;
    o.pos = UnityObjectToClipPos(v.vertex);
    float2 detailUV = _UVSec == 0 ? v.texcoord.xy : v.texcoord1.xy;
    o.uv = float4(TRANSFORM_TEX(v.texcoord, _MainTex), TRANSFORM_TEX(detailUV, _DetailAlbedoMap));
    o.worldPos = mul(unity_ObjectToWorld, v.vertex).xyz;
    o.normal = UnityObjectToWorldNormal(v.normal);
    o.tangent = UnityObjectToWorldDir(v.tangent.xyz);
    o.bitangent = CreateTangentToWorldPerVertex(o.normal, o.tangent, v.tangent.w)[1];
#if UNITY_SHOULD_SAMPLE_SH
#ifdef VERTEXLIGHT_ON
    o.ambient = Shade4PointLights(unity_4LightPosX0, unity_4LightPosY0, unity_4LightPosZ0, unity_LightColor[0].rgb,
                                  unity_LightColor[1].rgb, unity_LightColor[2].rgb, unity_LightColor[3].rgb,
                                  unity_4LightAtten0, o.worldPos, o.normal);
#endif
    o.ambient = ShadeSHPerVertex(o.normal, o.ambient);
#endif
    UNITY_TRANSFER_SHADOW(o, v.texcoord1.xy);
    UNITY_TRANSFER_FOG(o, o.pos);
    return o;
}

half coverageOf(half4 mainTexel) {
#ifdef _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
    return _Color.a;
#else
    return _Color.a * mainTexel.a;
#endif
}

// The specular colour, or the metalness in red; the smoothness is in alpha.
half4 finishAt(float2 uv, half4 mainTexel) {
#if defined(SPECULAR_WORKFLOW) && defined(_SPECGLOSSMAP)
    half4 finish = tex2D(_SpecGlossMap, uv) * half4(1, 1, 1, _GlossMapScale);
#elif defined(SPECULAR_WORKFLOW)
    half4 finish = half4(_SpecColor.rgb, _Glossiness);
#elif defined(_METALLICGLOSSMAP)
    half4 finish = tex2D(_MetallicGlossMap, uv) * half4(1, 1, 1, _GlossMapScale);
#else
    half4 finish = half4(_Metallic, 0, 0, _Glossiness);
#endif
#ifdef _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
    finish.a = mainTexel.a * _GlossMapScale;
#endif
    return finish;
}

Surface readSurface(Varyings i, float3 viewDir) {
    float3x3 tangentFrame = float3x3(i.tangent, i.bitangent, i.normal);
    float4 uv = i.uv;
#ifdef _PARALLAXMAP
    uv += ParallaxOffset1Step(tex2D(_ParallaxMap, uv.xy).g, _Parallax, mul(tangentFrame, viewDir)).xyxy;
#endif
    half4 mainTexel = tex2D(_MainTex, uv.xy);
    Surface s = (Surface)0;
    s.Alpha = coverageOf(mainTexel);
#ifdef _ALPHATEST_ON
    clip(s.Alpha - _Cutoff);
#endif

    s.Albedo = _Color.rgb * mainTexel.rgb;
    s.Normal = i.normal;
#ifdef _DETAIL_MULX2
    half detail = tex2D(_DetailMask, uv.xy).a;
    s.Albedo *= LerpWhiteTo(unity_ColorSpaceDouble.rgb * tex2D(_DetailAlbedoMap, uv.zw).rgb, detail);
#endif
#ifdef _NORMALMAP
    half3 bump = UnpackScaleNormal(tex2D(_BumpMap, uv.xy), _BumpScale);
#ifdef _DETAIL_MULX2
    half3 fineBump = UnpackScaleNormal(tex2D(_DetailNormalMap, uv.zw), _DetailNormalMapScale);
    bump = lerp(bump, BlendNormals(bump, fineBump), detail);
#endif
    s.Normal = mul(bump, tangentFrame);
#endif
    s.Normal = normalize(s.Normal);

    half4 finish = finishAt(uv.xy, mainTexel);
#ifdef SPECULAR_WORKFLOW
    s.Specular = finish.rgb;
#else
    s.Metallic = finish.r;
#endif
    s.Smoothness = finish.a;
    s.Occlusion = LerpOneTo(tex2D(_OcclusionMap, uv.xy).g, _OcclusionStrength);
#ifdef _EMISSION
    s.Emission = _EmissionColor.rgb * tex2D(_EmissionMap, uv.xy).rgb;
#endif
    return s;
}

UnityGI lightAround(Surface s, Varyings i, float3 viewDir) {
    UnityGIInput around = (UnityGIInput)0;
    around.light.dir = half3(0, 1, 0);
    around.worldPos = i.worldPos;
    around.worldViewDir = viewDir;
    around.ambient = i.ambient;
    around.probeHDR[0] = unity_SpecCube0_HDR;
#ifdef UNITY_SPECCUBE_BOX_PROJECTION
    around.boxMin[0] = unity_SpecCube0_BoxMin;
    around.boxMax[0] = unity_SpecCube0_BoxMax;
    around.probePosition[0] = unity_SpecCube0_ProbePosition;
#endif
    UnityGI gi = (UnityGI)0;
    gatherLight(s, around, gi);
    return gi;
}

half4 forwardFragment(Varyings i) : SV_Target {
    float3 viewDir = normalize(UnityWorldSpaceViewDir(i.worldPos));
    Surface s = readSurface(i, viewDir);
#ifdef UNITY_PASS_FORWARDADD
    UnityGI gi = (UnityGI)0;
    s.Emission = 0;
#else
    UnityGI gi = lightAround(s, i, viewDir);
#endif
    UNITY_LIGHT_ATTENUATION(attenuation, i, i.worldPos);
    gi.light.color = attenuation * _LightColor0.rgb;
    gi.light.dir = UnityWorldSpaceLightDir(i.worldPos);
#ifndef USING_DIRECTIONAL_LIGHT
    gi.light.dir = normalize(gi.light.dir);
#endif

    half4 color = shadeForward(s, viewDir, gi);
    color.rgb += s.Emission;
    UNITY_APPLY_FOG(i.fogCoord, color);
#ifndef BLENDED
    color.a = 1;
#endif
    return color;
}

void deferredFragment(Varyings i, out half4 diffuse : SV_Target0, out half4 specular : SV_Target1,
                      out half4 normal : SV_Target2, out half4 light : SV_Target3) {
    float3 viewDir = normalize(UnityWorldSpaceViewDir(i.worldPos));
    Surface s = readSurface(i, viewDir);
    light = shadeDeferred(s, viewDir, lightAround(s, i, viewDir), diffuse, specular, normal);
#ifndef UNITY_HDR_ON
    light.rgb = exp2(-light.rgb);
#endif
}

struct CasterVaryings {
    V2F_SHADOW_CASTER;
    float2 uv : TEXCOORD1;
};

CasterVaryings casterVertex(appdata_base v) {
    CasterVaryings o;
    TRANSFER_SHADOW_CASTER_NORMALOFFSET(o)
    o.uv = TRANSFORM_TEX(v.texcoord, _MainTex);
    return o;
}

// A threshold in 0..1 from the 4 by 4 Bayer matrix.
half ditherThreshold(uint2 pixel) {
    uint2 bits = uint2(pixel.x ^ pixel.y, pixel.y);
    return (dot(bits & 1, uint2(8, 4)) + dot(bits >> 1 & 1, uint2(2, 1)) + 0.5) / 16;
}

half4 casterFragment(CasterVaryings i) : SV_Target {
#if defined(_ALPHATEST_ON)
    clip(coverageOf(tex2D(_MainTex, i.uv)) - _Cutoff);
#elif defined(BLENDED)
    // A partly clear surface fills part of the shadow map, which filtering turns into a paler shadow.
    clip(coverageOf(tex2D(_MainTex, i.uv)) - ditherThreshold(uint2(i.pos.xy)));
#endif
    SHADOW_CASTER_FRAGMENT(i)
}

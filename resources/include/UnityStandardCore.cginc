// The Standard shader's forward and deferred programs, for shaders that are edited copies of it.
#ifndef UNITY_STANDARD_CORE_INCLUDED
#define UNITY_STANDARD_CORE_INCLUDED

#include "UnityStandardInput.cginc"
#include "AutoLight.cginc"
#include "SheenStandardSurface.cginc"

// The three passes hand on the same values under different names. eyeVec.w is the fog's coordinate.
#define SHEEN_STANDARD_VARYINGS(frame) \
    float4 pos : SV_POSITION; \
    float4 tex : TEXCOORD0; \
    float4 eyeVec : TEXCOORD1; \
    float3 posWorld : TEXCOORD2; \
    float4 frame[3] : TEXCOORD3;

#define SHEEN_STANDARD_VERTEX(o, frame) \
    o.pos = UnityObjectToClipPos(v.vertex); \
    o.tex = TexCoords(v); \
    o.posWorld = mul(unity_ObjectToWorld, v.vertex).xyz; \
    o.eyeVec.xyz = o.posWorld - _WorldSpaceCameraPos; \
    SheenWorldFrame(v, o.frame); \
    UNITY_TRANSFER_FOG_COMBINED_WITH_EYE_VEC(o, o.pos)

void SheenWorldFrame(VertexInput v, out float4 frame[3]) {
    half3x3 rows = CreateTangentToWorldPerVertex(UnityObjectToWorldNormal(v.normal),
                                                 UnityObjectToWorldDir(v.tangent.xyz), v.tangent.w);
    for (int row = 0; row < 3; ++row)
        frame[row] = float4(rows[row], 0);
}

#define IN_WORLDPOS(i) i.posWorld
#define IN_WORLDPOS_FWDADD(i) i.posWorld
#define IN_LIGHTDIR_FWDADD(i) UnityWorldSpaceLightDir(i.posWorld)
#define SHEEN_TANGENT_VIEW(i, frame) mul(ExtractTangentToWorldPerPixel(i.frame), -i.eyeVec.xyz)
#define IN_VIEWDIR4PARALLAX(i) SHEEN_TANGENT_VIEW(i, tangentToWorldAndPackedData)
#define IN_VIEWDIR4PARALLAX_FWDADD(i) SHEEN_TANGENT_VIEW(i, tangentToWorldAndLightDir)
// Declares a FragmentCommonData from the base or deferred pass's input, which must be named i.
#define FRAGMENT_SETUP(name) FragmentCommonData name = \
    FragmentSetup(i.tex, i.eyeVec.xyz, IN_VIEWDIR4PARALLAX(i), i.tangentToWorldAndPackedData, i.posWorld);
// Declares a FragmentCommonData from the additive pass's input, which must be named i.
#define FRAGMENT_SETUP_FWDADD(name) FragmentCommonData name = \
    FragmentSetup(i.tex, i.eyeVec.xyz, IN_VIEWDIR4PARALLAX_FWDADD(i), i.tangentToWorldAndLightDir, i.posWorld);

// ---- ForwardBase

struct VertexOutputForwardBase {
    SHEEN_STANDARD_VARYINGS(tangentToWorldAndPackedData)
    half4 ambientOrLightmapUV : TEXCOORD6;
    UNITY_SHADOW_COORDS(7)
};

VertexOutputForwardBase vertForwardBase(VertexInput v) {
    VertexOutputForwardBase o = (VertexOutputForwardBase)0;
    SHEEN_STANDARD_VERTEX(o, tangentToWorldAndPackedData)
    o.ambientOrLightmapUV = VertexGIForward(v, o.posWorld, o.tangentToWorldAndPackedData[2].xyz);
    UNITY_TRANSFER_SHADOW(o, v.uv1)
    return o;
}

half4 fragForwardBaseInternal(VertexOutputForwardBase i) {
    FRAGMENT_SETUP(s)
    UNITY_LIGHT_ATTENUATION(atten, i, s.posWorld)
    UnityGI gi = FragmentGI(s, Occlusion(i.tex.xy), i.ambientOrLightmapUV, atten, MainLight());
    half4 color = OutputForward(half4(SheenShadeFragment(s, gi.light, gi.indirect) + Emission(i.tex.xy), 1), s.alpha);
    UNITY_APPLY_FOG(i.eyeVec.w, color);
    return color;
}

half4 fragForwardBase(VertexOutputForwardBase i) : SV_Target {
    return fragForwardBaseInternal(i);
}

// ---- ForwardAdd

struct VertexOutputForwardAdd {
    SHEEN_STANDARD_VARYINGS(tangentToWorldAndLightDir)
    UNITY_SHADOW_COORDS(6)
};

VertexOutputForwardAdd vertForwardAdd(VertexInput v) {
    VertexOutputForwardAdd o = (VertexOutputForwardAdd)0;
    SHEEN_STANDARD_VERTEX(o, tangentToWorldAndLightDir)
    UNITY_TRANSFER_SHADOW(o, v.uv1)
    return o;
}

half4 fragForwardAddInternal(VertexOutputForwardAdd i) {
    FRAGMENT_SETUP_FWDADD(s)
    UNITY_LIGHT_ATTENUATION(atten, i, s.posWorld)
    half3 lit = SheenShadeFragment(s, AdditiveLight(IN_LIGHTDIR_FWDADD(i), atten), ZeroIndirect());
    half4 color = OutputForward(half4(lit, 1), s.alpha);
    UNITY_APPLY_FOG_COLOR(i.eyeVec.w, color, half4(0, 0, 0, 0));
    return color;
}

half4 fragForwardAdd(VertexOutputForwardAdd i) : SV_Target {
    return fragForwardAddInternal(i);
}

// ---- Deferred

struct VertexOutputDeferred {
    SHEEN_STANDARD_VARYINGS(tangentToWorldAndPackedData)
    half4 ambientOrLightmapUV : TEXCOORD6;
};

VertexOutputDeferred vertDeferred(VertexInput v) {
    VertexOutputDeferred o = (VertexOutputDeferred)0;
    SHEEN_STANDARD_VERTEX(o, tangentToWorldAndPackedData)
    o.ambientOrLightmapUV = VertexGIForward(v, o.posWorld, o.tangentToWorldAndPackedData[2].xyz);
    return o;
}

void fragDeferred(VertexOutputDeferred i, out half4 diffuse : SV_Target0, out half4 specular : SV_Target1,
                  out half4 normal : SV_Target2, out half4 light : SV_Target3) {
    FRAGMENT_SETUP(s)
    UnityStandardData surface = {s.diffColor, Occlusion(i.tex.xy), s.specColor, s.smoothness, s.normalWorld};
    UnityStandardDataToGbuffer(surface, diffuse, specular, normal);
    UnityGI gi = FragmentGI(s, surface.occlusion, i.ambientOrLightmapUV, 1, DummyLight(), SHEEN_PASS_REFLECTS);
    light = half4(SheenShadeFragment(s, gi.light, gi.indirect) + Emission(i.tex.xy), 1);
#ifndef UNITY_HDR_ON
    light.rgb = exp2(-light.rgb);
#endif
}

#endif

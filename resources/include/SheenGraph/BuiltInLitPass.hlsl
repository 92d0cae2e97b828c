// Lights the surface as the Standard shader does, in a ForwardBase, ForwardAdd or Deferred pass.
#include "AutoLight.cginc"
#include "UnityPBSLighting.cginc"

#define GRAPH_PASS_VARYINGS half4 lightAndFog : TEXCOORD9; UNITY_SHADOW_COORDS(10)
#include_with_pragmas "Varyings.hlsl"

GraphVaryings vert(GraphAttributes a) {
    GraphVaryings o = GraphRunVertex(a);
#if UNITY_SHOULD_SAMPLE_SH && !defined(LIGHTMAP_ON)
#ifdef VERTEXLIGHT_ON
    o.lightAndFog.rgb = Shade4PointLights(unity_4LightPosX0, unity_4LightPosY0, unity_4LightPosZ0,
                                          unity_LightColor[0].rgb, unity_LightColor[1].rgb, unity_LightColor[2].rgb,
                                          unity_LightColor[3].rgb, unity_4LightAtten0, o.positionWS, o.normalWS);
#endif
    o.lightAndFog.rgb = ShadeSHPerVertex(o.normalWS, o.lightAndFog.rgb);
#endif
    o.lightAndFog.w = o.pos.z;

    // Unity's macro reads v.vertex.
    appdata_base v = (appdata_base)0;
    v.vertex = float4(TransformWorldToObject(o.positionWS), 1);
    UNITY_TRANSFER_SHADOW(o, a.uv1.xy);
    return o;
}

SurfaceOutputStandard GraphStandardSurface(GraphSurface o) {
    SurfaceOutputStandard s = (SurfaceOutputStandard)0;
    s.Albedo = o.baseColor;
    s.Normal = o.normalWS;
    s.Emission = o.emission;
    s.Metallic = saturate(o.metallic);
    s.Smoothness = saturate(o.smoothness);
    s.Occlusion = o.occlusion;
    s.Alpha = saturate(o.alpha);
    return s;
}

// Adds ambient or baked light, and reflections, to a pass's own light.
UnityGI GraphSurroundings(GraphVaryings v, SurfaceOutputStandard s, float3 toCamera, UnityLight light) {
    UnityGIInput place = (UnityGIInput)0;
    place.light = light;
    place.atten = 1;
    place.worldPos = v.positionWS;
    place.worldViewDir = toCamera;
    place.ambient = v.lightAndFog.rgb;
#ifdef LIGHTMAP_ON
    place.lightmapUV.xy = v.lightmapUV;
#endif
    place.probeHDR[0] = unity_SpecCube0_HDR;
    place.probeHDR[1] = unity_SpecCube1_HDR;
#if defined(UNITY_SPECCUBE_BLENDING) || defined(UNITY_SPECCUBE_BOX_PROJECTION)
    place.boxMin[0] = unity_SpecCube0_BoxMin;
#endif
#ifdef UNITY_SPECCUBE_BOX_PROJECTION
    place.boxMax[0] = unity_SpecCube0_BoxMax;
    place.probePosition[0] = unity_SpecCube0_ProbePosition;
    place.boxMin[1] = unity_SpecCube1_BoxMin;
    place.boxMax[1] = unity_SpecCube1_BoxMax;
    place.probePosition[1] = unity_SpecCube1_ProbePosition;
#endif
    UnityGI gi = (UnityGI)0;
    LightingStandard_GI(s, place, gi);
    return gi;
}

#ifdef UNITY_PASS_DEFERRED

void frag(GRAPH_PIXEL_PARAM(v), out half4 diffuse : SV_Target0, out half4 specular : SV_Target1,
          out half4 normal : SV_Target2, out half4 glow : SV_Target3) {
    SurfaceOutputStandard s = GraphStandardSurface(GraphRunSurface(GRAPH_PIXEL_ARGS(v)));
    float3 toCamera = normalize(UnityWorldSpaceViewDir(v.positionWS));
    UnityLight none = (UnityLight)0;
    none.dir.y = 1;
    glow = LightingStandard_Deferred(s, toCamera, GraphSurroundings(v, s, toCamera, none), diffuse, specular, normal);
#ifndef UNITY_HDR_ON
    glow.rgb = exp2(-glow.rgb);
#endif
}

#else

half4 frag(GRAPH_PIXEL_PARAM(v)) : SV_Target {
    SurfaceOutputStandard s = GraphStandardSurface(GraphRunSurface(GRAPH_PIXEL_ARGS(v)));
    float3 toCamera = normalize(UnityWorldSpaceViewDir(v.positionWS));
    UNITY_LIGHT_ATTENUATION(share, v, v.positionWS)
    UnityGI gi = (UnityGI)0;
    gi.light.color = _LightColor0.rgb * share;
    gi.light.dir = SafeNormalize(UnityWorldSpaceLightDir(v.positionWS));
#ifdef UNITY_PASS_FORWARDADD
    half4 color = LightingStandard(s, toCamera, gi);
#ifndef _ALPHAPREMULTIPLY_ON
    color.rgb *= s.Alpha;
#endif
#else
    half4 color = LightingStandard(s, toCamera, GraphSurroundings(v, s, toCamera, gi.light));
    color.rgb += s.Emission;
#endif
    UNITY_APPLY_FOG(v.lightAndFog.w, color);
    return color;
}

#endif

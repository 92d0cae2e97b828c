// Lights the surface as URP's Lit shader does: every light, with shadows, baked light, reflections and fog.
#pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE _MAIN_LIGHT_SHADOWS_SCREEN
#pragma multi_compile _ _ADDITIONAL_LIGHTS_VERTEX _ADDITIONAL_LIGHTS
#pragma multi_compile _ _FORWARD_PLUS _CLUSTER_LIGHT_LOOP
#pragma multi_compile_fragment _ _ADDITIONAL_LIGHT_SHADOWS
#pragma multi_compile_fragment _ _SHADOWS_SOFT
#pragma multi_compile_fragment _ _LIGHT_COOKIES
#pragma multi_compile_fragment _ _SCREEN_SPACE_OCCLUSION
#pragma multi_compile_fragment _ _REFLECTION_PROBE_BOX_PROJECTION
#pragma multi_compile _ LIGHTMAP_ON
#pragma multi_compile _ DIRLIGHTMAP_COMBINED
#pragma multi_compile_fog

#define GRAPH_PASS_VARYINGS half4 lightAndFog : TEXCOORD9;
#include_with_pragmas "Varyings.hlsl"

GraphVaryings vert(GraphAttributes a) {
    GraphVaryings v = GraphRunVertex(a);
    v.lightAndFog = half4(VertexLighting(v.positionWS, v.normalWS), ComputeFogFactor(v.pos.z));
    return v;
}

half4 frag(GRAPH_PIXEL_PARAM(v)) : SV_Target {
    GraphSurface o = GraphRunSurface(GRAPH_PIXEL_ARGS(v));

    SurfaceData material = (SurfaceData)0;
    material.albedo = o.baseColor;
    material.alpha = saturate(o.alpha);
    material.metallic = saturate(o.metallic);
    material.specular = o.specular;
    material.smoothness = saturate(o.smoothness);
    material.normalTS = o.normalTS;
    material.occlusion = o.occlusion;
    material.emission = o.emission;
    material.clearCoatMask = saturate(o.coatMask);
    material.clearCoatSmoothness = saturate(o.coatSmoothness);
#ifdef _ALPHAMODULATE_ON
    material.albedo = lerp(1, material.albedo, material.alpha);
#endif

    InputData place = (InputData)0;
    place.positionWS = v.positionWS;
    place.normalWS = o.normalWS;
    place.viewDirectionWS = GetWorldSpaceNormalizeViewDir(v.positionWS);
    place.normalizedScreenSpaceUV = GetNormalizedScreenSpaceUV(v.pos);
#if defined(_MAIN_LIGHT_SHADOWS_SCREEN) && !defined(_SURFACE_TYPE_TRANSPARENT)
    place.shadowCoord = ComputeScreenPos(TransformWorldToHClip(v.positionWS));
#else
    place.shadowCoord = TransformWorldToShadowCoord(v.positionWS);
#endif
    place.shadowMask = 1;
    place.vertexLighting = v.lightAndFog.rgb;
#ifdef LIGHTMAP_ON
    place.bakedGI = SampleLightmap(v.lightmapUV, o.normalWS);
#else
    place.bakedGI = SampleSH(o.normalWS);
#endif

    half4 color = UniversalFragmentPBR(place, material);
    return half4(MixFog(color.rgb, InitializeInputDataFog(float4(v.positionWS, 1), v.lightAndFog.w)), color.a);
}

// The Standard shader's Meta pass.
#ifndef UNITY_STANDARD_META_INCLUDED
#define UNITY_STANDARD_META_INCLUDED

#include "UnityMetaPass.cginc"
#include "UnityStandardCore.cginc"

struct v2f_meta {
    float4 pos : SV_POSITION;
    float4 uv : TEXCOORD0;
#ifdef EDITOR_VISUALIZATION
    float2 vizUV : TEXCOORD1;
    float4 lightCoord : TEXCOORD2;
#endif
};

v2f_meta vert_meta(VertexInput v) {
    v2f_meta o = (v2f_meta)0;
    o.pos = UnityMetaVertexPosition(v.vertex, v.uv1, v.uv2, unity_LightmapST, unity_DynamicLightmapST);
    o.uv = TexCoords(v);
    return o;
}

// The colour that light takes on when it bounces. A rough metal scatters some of its reflection.
half3 UnityLightmappingAlbedo(half3 diffuse, half3 specular, half smoothness) {
    return diffuse + 0.5 * SmoothnessToRoughness(smoothness) * specular;
}

float4 frag_meta(v2f_meta i) : SV_Target {
    FragmentCommonData s = UNITY_SETUP_BRDF_INPUT(i.uv);
    UnityMetaInput surface = (UnityMetaInput)0;
    surface.Albedo = UnityLightmappingAlbedo(s.diffColor, s.specColor, s.smoothness);
    surface.SpecularColor = s.specColor;
    surface.Emission = Emission(i.uv.xy);
    return UnityMetaFragment(surface);
}

#endif

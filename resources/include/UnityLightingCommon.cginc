// The light's colour, and the structs in which light travels to a lighting function.
#ifndef UNITY_LIGHTING_COMMON_INCLUDED
#define UNITY_LIGHTING_COMMON_INCLUDED

// The colour of the pass's pixel light, times its intensity.
fixed4 _LightColor0;
// The material's highlight colour, which BlinnPhong reads.
fixed4 _SpecColor;

// One light as a surface sees it.
struct UnityLight {
    half3 color; // Already attenuated.
    half3 dir;   // Towards the light, in world space.
    half ndotl;  // No longer filled in.
};

// Light that arrives from everywhere.
struct UnityIndirect {
    half3 diffuse;
    half3 specular;
};

// All the light that a lighting function is given.
struct UnityGI {
    UnityLight light;
    UnityIndirect indirect;
};

// What a _GI function works a UnityGI out from.
struct UnityGIInput {
    UnityLight light; // Not yet attenuated.
    float3 worldPos;
    half3 worldViewDir;
    half atten;
    half3 ambient; // From the vertex stage.
    float4 lightmapUV;
    float4 boxMin[2];
    float4 boxMax[2];
    float4 probePosition[2];
    float4 probeHDR[2];
};

#endif

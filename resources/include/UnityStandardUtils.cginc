// Helpers around the Standard model: material conversions, normal maps, parallax and split ambient light.
#ifndef UNITY_STANDARD_UTILS_INCLUDED
#define UNITY_STANDARD_UTILS_INCLUDED

#include "UnityCG.cginc"
#include "UnityStandardConfig.cginc"

// ---- From a material's values to diffuse and specular colours

// The reflectivity of a specular colour, which is its strongest channel.
half SpecularStrength(half3 specular) {
    return max(specular.r, max(specular.g, specular.b));
}

// The share of light that is left for the diffuse term.
half OneMinusReflectivityFromMetallic(half metallic) {
    return unity_ColorSpaceDielectricSpec.a * (1 - metallic);
}

// The metallic workflow: returns the diffuse colour, and gives the specular colour and the share left for diffuse.
half3 DiffuseAndSpecularFromMetallic(half3 albedo, half metallic, out half3 specular, out half diffuseShare) {
    diffuseShare = OneMinusReflectivityFromMetallic(metallic);
    specular = lerp(unity_ColorSpaceDielectricSpec.rgb, albedo, metallic);
    return diffuseShare * albedo;
}

// The specular workflow: returns the albedo less what is reflected, and gives the share left for diffuse.
half3 EnergyConservationBetweenDiffuseAndSpecular(half3 albedo, half3 specular, out half diffuseShare) {
    diffuseShare = 1 - SpecularStrength(specular);
#if !UNITY_CONSERVE_ENERGY
    return albedo;
#elif UNITY_CONSERVE_ENERGY_MONOCHROME
    return diffuseShare * albedo;
#else
    return (1 - specular) * albedo;
#endif
}

// Under _ALPHAPREMULTIPLY_ON, fades the diffuse colour but not the reflection, as glass does.
half3 PreMultiplyAlpha(half3 diffuse, half alpha, half diffuseShare, out half coverage) {
    coverage = alpha;
#ifdef _ALPHAPREMULTIPLY_ON
    diffuse *= alpha;
#if SHADER_TARGET >= 30
    coverage = 1 - diffuseShare * (1 - alpha);
#endif
#endif
    return diffuse;
}

// 1 at amount 0, and `value` at amount 1.
half LerpOneTo(half value, half amount) {
    return lerp(1, value, amount);
}

// White at amount 0, and `color` at amount 1.
half3 LerpWhiteTo(half3 color, half amount) {
    return lerp(1, color, amount);
}

// ---- Normals

// Decodes a normal map's texel, and multiplies its slope by `scale`. Below target 3.0 the scale is ignored.
half3 UnpackScaleNormal(half4 texel, half scale) {
    return UnpackNormalWithScale(texel, SHADER_TARGET >= 30 ? scale : 1);
}

half3 UnpackScaleNormalRGorAG(half4 texel, half scale) {
    return UnpackScaleNormal(texel, scale);
}

half3 UnpackScaleNormalDXT5nm(half4 texel, half scale) {
    return UnpackScaleNormal(half4(1, texel.gba), scale);
}

// Lays one tangent-space normal over another, by the "whiteout" blend.
half3 BlendNormals(half3 base, half3 detail) {
    return normalize(half3(base.xy + detail.xy, base.z * detail.z));
}

// The rows tangent, bitangent and normal. `handedness` is the mesh tangent's w.
half3x3 CreateTangentToWorldPerVertex(half3 normal, half3 tangent, half handedness) {
    return half3x3(tangent, handedness * unity_WorldTransformParams.w * cross(normal, tangent), normal);
}

// The UV shift that fakes a height in 0..1, seen along a tangent-space view direction.
half2 ParallaxOffset1Step(half height, half depth, half3 viewDir) {
    return ParallaxOffset(height, depth, viewDir);
}

// Mikkelsen's gradient of a height over a surface, from how the position and the height change across the screen.
// Products of such small changes are zero as halves.
half3 CalculateSurfaceGradient(half3 normal, float3 acrossX, float3 acrossY, float riseX, float riseY) {
    return cross(normal, riseY * acrossX - riseX * acrossY) / dot(normal, cross(acrossX, acrossY));
}

// Tilts a normal by that gradient, which needs no tangents.
half3 PerturbNormal(half3 normal, float3 acrossX, float3 acrossY, float riseX, float riseY) {
    return normalize(normal - CalculateSurfaceGradient(normal, acrossX, acrossY, riseX, riseY));
}

// Tilts a normal by a height's slope along U and V.
half3 CalculateSurfaceNormal(float3 position, half3 normal, half2 slope, float2 uv) {
    return PerturbNormal(normal, ddx(position), ddy(position), dot(slope, ddx(uv)), dot(slope, ddy(uv)));
}

// ---- Ambient light. From target 3.0 on, its constant and linear bands wait for the fragment stage.

// The vertex stage's part of ambient light, added to `ambient`. Hand the result to ShadeSHPerPixel.
half3 ShadeSHPerVertex(half3 normal, half3 ambient) {
#if UNITY_SAMPLE_FULL_SH_PER_PIXEL
    return ambient;
#elif SHADER_TARGET < 30 || UNITY_STANDARD_SIMPLE
    return ambient + max(0, ShadeSH9(half4(normal, 1)));
#else
    return (IsGammaSpace() ? GammaToLinearSpace(ambient) : ambient) + SHEvalLinearL2(half4(normal, 1));
#endif
}

// Completes what ShadeSHPerVertex began.
half3 ShadeSHPerPixel(half3 normal, half3 ambient, float3 worldPos) {
#if UNITY_SAMPLE_FULL_SH_PER_PIXEL
    ambient += max(0, SHEvalLinearL0L1(half4(normal, 1)) + SHEvalLinearL2(half4(normal, 1)));
#elif SHADER_TARGET < 30 || UNITY_STANDARD_SIMPLE
    return ambient;
#else
    ambient = max(0, ambient + SHEvalLinearL0L1(half4(normal, 1)));
#endif
#ifdef UNITY_COLORSPACE_GAMMA
    ambient = LinearToGammaSpace(ambient);
#endif
    return ambient;
}

// Bends a reflection as if the probe's cubemap were painted on its box. A probe whose w is 0 has no box.
float3 BoxProjectedCubemapDirection(float3 direction, float3 worldPos, float4 probe, float4 boxMin, float4 boxMax) {
    if (probe.w <= 0)
        return direction;
    float3 ray = normalize(direction);
    float3 toWalls = ((ray > 0 ? boxMax.xyz : boxMin.xyz) - worldPos) / ray;
    return worldPos + min(toWalls.x, min(toWalls.y, toWalls.z)) * ray - probe.xyz;
}

#endif

// The Standard BRDF and its terms: Burley's diffuse, GGX highlights, Smith's visibility and Schlick's Fresnel.
#ifndef UNITY_STANDARD_BRDF_INCLUDED
#define UNITY_STANDARD_BRDF_INCLUDED

#include "UnityCG.cginc"
#include "UnityStandardConfig.cginc"
#include "UnityLightingCommon.cginc"

#define UNITY_HANDLE_CORRECTLY_NEGATIVE_NDOTV 0

half Pow4(half x) { x *= x; return x * x; }
half2 Pow4(half2 x) { x *= x; return x * x; }
half3 Pow4(half3 x) { x *= x; return x * x; }
half4 Pow4(half4 x) { x *= x; return x * x; }
half Pow5(half x) { return x * Pow4(x); }
half2 Pow5(half2 x) { return x * Pow4(x); }
half3 Pow5(half3 x) { return x * Pow4(x); }
half4 Pow5(half4 x) { return x * Pow4(x); }

// Normalizes a vector that may be zero.
float3 Unity_SafeNormalize(float3 value) {
    return value * rsqrt(max(dot(value, value), 0.001));
}

float SmoothnessToPerceptualRoughness(float smoothness) { return 1 - smoothness; }
float PerceptualRoughnessToRoughness(float perceptual) { return perceptual * perceptual; }
half RoughnessToPerceptualRoughness(half roughness) { return sqrt(roughness); }
half SmoothnessToRoughness(half smoothness) { return PerceptualRoughnessToRoughness(1 - smoothness); }

// The Blinn-Phong exponent whose highlight is as wide as this roughness gives.
half PerceptualRoughnessToSpecPower(half perceptual) {
    return max(2 / max(Pow4(perceptual), 1e-4) - 2, 1e-4);
}

// Schlick's Fresnel, from `facing` when the cosine is 1 to `grazing` when it is 0.
half3 FresnelLerp(half3 facing, half3 grazing, half cosine) {
    return lerp(facing, grazing, Pow5(1 - cosine));
}

// As FresnelLerp, with the fourth power.
half3 FresnelLerpFast(half3 facing, half3 grazing, half cosine) {
    return lerp(facing, grazing, Pow4(1 - cosine));
}

// Schlick's Fresnel: every surface is a mirror at a grazing angle.
half3 FresnelTerm(half3 facing, half cosine) {
    return FresnelLerp(facing, 1, cosine);
}

// Burley's diffuse factor, without the division by pi.
half DisneyDiffuse(half nv, half nl, half lh, half perceptualRoughness) {
    half retroreflection = 2 * perceptualRoughness * lh * lh - 0.5;
    return (1 + retroreflection * Pow5(1 - nl)) * (1 + retroreflection * Pow5(1 - nv));
}

// The GGX distribution of microfacet normals.
float GGXTerm(float nh, float roughness) {
    float squared = roughness * roughness;
    float spread = 1 + nh * nh * (squared - 1);
    return squared / (UNITY_PI * (spread * spread + 1e-7));
}

// The normalized Blinn-Phong distribution of microfacet normals.
half NDFBlinnPhongNormalizedTerm(float nh, half exponent) {
    return (exponent + 2) / UNITY_TWO_PI * pow(nh, exponent);
}

// Height-correlated Smith visibility for GGX, with its square roots replaced by lines.
float SmithJointGGXVisibilityTerm(float nl, float nv, float roughness) {
    return 0.5 / (nl * lerp(nv, 1, roughness) + nv * lerp(nl, 1, roughness) + 1e-5);
}

// Schlick's form of Smith visibility.
float SmithVisibilityTerm(float nl, float nv, float k) {
    return 1 / (lerp(nl, 1, k) * lerp(nv, 1, k) + 1e-5);
}

float SmithBeckmannVisibilityTerm(half nl, half nv, half roughness) {
    return 0.25 * SmithVisibilityTerm(nl, nv, roughness * sqrt(2 / UNITY_PI));
}

// The Standard BRDF: a surface's colour under one light and its surroundings.
half4 BRDF1_Unity_PBS(half3 diffuse, half3 specular, half diffuseShare, half smoothness, float3 normal, float3 viewDir,
                      UnityLight light, UnityIndirect around) {
    float3 halfDir = Unity_SafeNormalize(light.dir + viewDir);
    float nl = saturate(dot(normal, light.dir));
    float nh = saturate(dot(normal, halfDir));
    float lh = saturate(dot(light.dir, halfDir));
    float nv = abs(dot(normal, viewDir)); // A mapped normal may face away from the camera.
    float perceptual = 1 - smoothness;
    float roughness = max(perceptual * perceptual, 0.002);

#if UNITY_BRDF_GGX
    float lobe = UNITY_PI * GGXTerm(nh, roughness) * SmithJointGGXVisibilityTerm(nl, nv, roughness);
#else
    float lobe = UNITY_PI * NDFBlinnPhongNormalizedTerm(nh, PerceptualRoughnessToSpecPower(perceptual))
               * SmithBeckmannVisibilityTerm(nl, nv, roughness);
#endif
#ifdef UNITY_COLORSPACE_GAMMA
    lobe = sqrt(max(lobe, 1e-4));
    float reflectedShare = 1 - 0.28 * roughness * perceptual;
#else
    float reflectedShare = 1 / (1 + roughness * roughness);
#endif

    // At a grazing angle this is beyond a half, until nl scales it down.
    float3 direct = diffuse * DisneyDiffuse(nv, nl, lh, perceptual);
#ifndef _SPECULARHIGHLIGHTS_OFF
    direct += any(specular) * lobe * FresnelTerm(specular, lh);
#endif
    half3 mirror = reflectedShare * FresnelLerp(specular, saturate(1 + smoothness - diffuseShare), nv);
    return half4(nl * light.color * direct + around.diffuse * diffuse + around.specular * mirror, 1);
}

// The middle tier of the Standard BRDF: Lambert, and a GGX highlight whose visibility and Fresnel are one cheap term.
half4 BRDF2_Unity_PBS(half3 diffuse, half3 specular, half diffuseShare, half smoothness, float3 normal, float3 viewDir,
                      UnityLight light, UnityIndirect around) {
    float3 halfDir = Unity_SafeNormalize(light.dir + viewDir);
    float nh = saturate(dot(normal, halfDir));
    float lh = saturate(dot(light.dir, halfDir));
    float perceptual = 1 - smoothness;
    float roughness = perceptual * perceptual;
    float spread = lerp(1, roughness * roughness, nh * nh) + 1e-5;
#ifdef UNITY_COLORSPACE_GAMMA
    float lobe = roughness / spread / (max(lh, 0.32) * (roughness + 1.5));
    float dimming = 0.28;
#else
    float lobe = pow(roughness / spread, 2) / (max(lh * lh, 0.1) * (4 * roughness + 2));
    float dimming = 0.6 - 0.08 * perceptual;
#endif

    float3 direct = diffuse;
#ifndef _SPECULARHIGHLIGHTS_OFF
    direct += lobe * specular;
#endif
    half3 mirror = (1 - dimming * roughness * perceptual)
                 * FresnelLerpFast(specular, saturate(1 + smoothness - diffuseShare), saturate(dot(normal, viewDir)));
    direct *= saturate(dot(normal, light.dir)) * light.color;
    return half4(direct + around.diffuse * diffuse + around.specular * mirror, 1);
}

// A sixteenth of the normalized Blinn-Phong highlight, by (R.L to the fourth, 1 - smoothness).
sampler2D unity_NHxRoughness;

// The cheap BRDF's colour under a light, from R.L to the fourth.
half3 BRDF3_Direct(half3 diffuse, half3 specular, half alignment, half smoothness) {
#ifndef _SPECULARHIGHLIGHTS_OFF
    diffuse += 16 * tex2D(unity_NHxRoughness, half2(alignment, 1 - smoothness)).r * specular;
#endif
    return diffuse;
}

// The cheap BRDF's colour from its surroundings.
half3 BRDF3_Indirect(half3 diffuse, half3 specular, UnityIndirect around, half grazing, half fresnel) {
    return around.diffuse * diffuse + around.specular * lerp(specular, grazing, fresnel);
}

// The cheap BRDF that shaders below target 3.0 get: Lambert, and a highlight from a table.
half4 BRDF3_Unity_PBS(half3 diffuse, half3 specular, half diffuseShare, half smoothness, float3 normal, float3 viewDir,
                      UnityLight light, UnityIndirect around) {
    half3 direct = BRDF3_Direct(diffuse, specular, Pow4(dot(reflect(viewDir, normal), light.dir)), smoothness);
    half3 indirect = BRDF3_Indirect(diffuse, specular, around, saturate(1 + smoothness - diffuseShare),
                                    Pow4(1 - saturate(dot(normal, viewDir))));
    return half4(saturate(dot(normal, light.dir)) * light.color * direct + indirect, 1);
}

#define INCLUDE_UNITY_STANDARD_BRDF_DEPRECATED
#include "UnityDeprecated.cginc"
#undef INCLUDE_UNITY_STANDARD_BRDF_DEPRECATED

#endif

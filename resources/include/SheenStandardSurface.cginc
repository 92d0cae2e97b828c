// Part of UnityStandardCore.cginc: from the Standard shader's maps to one pixel's surface, and the light on it.

#define NormalizePerVertexNormal normalize
#define NormalizePerPixelNormal normalize

// One pixel of a Standard surface, in world space.
struct FragmentCommonData {
    half3 diffColor, specColor;
    half oneMinusReflectivity, smoothness;
    float3 normalWorld;
    float3 eyeVec; // From the camera to the surface.
    half alpha;
    float3 posWorld;
};

// ---- Workflows. Define UNITY_SETUP_BRDF_INPUT as one of these, or as a function of your own.

#ifndef UNITY_SETUP_BRDF_INPUT
#define UNITY_SETUP_BRDF_INPUT SpecularSetup
#endif

FragmentCommonData SpecularSetup(float4 uvs) {
    half4 finish = SpecularGloss(uvs.xy);
    FragmentCommonData s = (FragmentCommonData)0;
    s.specColor = finish.rgb;
    s.smoothness = finish.a;
    s.diffColor = EnergyConservationBetweenDiffuseAndSpecular(Albedo(uvs), finish.rgb, s.oneMinusReflectivity);
    return s;
}

FragmentCommonData SheenMetalSurface(half3 albedo, half2 finish) {
    FragmentCommonData s = (FragmentCommonData)0;
    s.smoothness = finish.y;
    s.diffColor = DiffuseAndSpecularFromMetallic(albedo, finish.x, s.specColor, s.oneMinusReflectivity);
    return s;
}

FragmentCommonData MetallicSetup(float4 uvs) {
    return SheenMetalSurface(Albedo(uvs), MetallicGloss(uvs.xy));
}

FragmentCommonData RoughnessSetup(float4 uvs) {
    return SheenMetalSurface(Albedo(uvs), MetallicRough(uvs.xy));
}

// ---- The surface. A frame is the world-space tangent, bitangent and normal, each with a spare w.

half3x3 ExtractTangentToWorldPerPixel(float4 frame[3]) {
    return half3x3(frame[0].xyz, frame[1].xyz, frame[2].xyz);
}

float3 PerPixelWorldNormal(float4 uvs, float4 frame[3]) {
#ifdef _NORMALMAP
    return normalize(mul(NormalInTangentSpace(uvs), ExtractTangentToWorldPerPixel(frame)));
#else
    return normalize(frame[2].xyz);
#endif
}

// Reads every map, and discards a pixel that is cut out. `uvs` comes back shifted by the height map.
FragmentCommonData FragmentSetup(inout float4 uvs, float3 eyeVec, half3 tangentViewDir, float4 frame[3],
                                 float3 worldPos) {
    uvs = Parallax(uvs, tangentViewDir);
    half opacity = Alpha(uvs.xy);
#ifdef _ALPHATEST_ON
    clip(opacity - _Cutoff);
#endif
    FragmentCommonData s = UNITY_SETUP_BRDF_INPUT(uvs);
    s.diffColor = PreMultiplyAlpha(s.diffColor, opacity, s.oneMinusReflectivity, s.alpha);
    s.posWorld = worldPos;
    s.eyeVec = normalize(eyeVec);
    s.normalWorld = PerPixelWorldNormal(uvs, frame);
    return s;
}

// A forward pass's colour with its alpha, which is 1 unless the material blends.
half4 OutputForward(half4 color, half alpha) {
#if defined(_ALPHABLEND_ON) || defined(_ALPHAPREMULTIPLY_ON)
    return half4(color.rgb, alpha);
#else
    return half4(color.rgb, 1);
#endif
}

// ---- Light

UnityLight SheenLightFrom(half3 direction, half3 color) {
    UnityLight light = {color, direction, 0};
    return light;
}

// ForwardBase's directional light, before its shadow.
UnityLight MainLight() {
    return SheenLightFrom(_WorldSpaceLightPos0.xyz, _LightColor0.rgb);
}

// ForwardAdd's light, from the vector towards it.
UnityLight AdditiveLight(half3 toLight, half atten) {
    return SheenLightFrom(Unity_SafeNormalize(toLight), atten * _LightColor0.rgb);
}

// No light at all, for the deferred pass.
UnityLight DummyLight() {
    return SheenLightFrom(half3(0, 1, 0), 0);
}

UnityIndirect ZeroIndirect() {
    return (UnityIndirect)0;
}

// The vertex stage's share of the light: vertex lights and part of the ambient light.
half4 VertexGIForward(VertexInput v, float3 worldPos, half3 worldNormal) {
    half3 ambient = 0;
#if UNITY_SHOULD_SAMPLE_SH
#ifdef VERTEXLIGHT_ON
    ambient = Shade4PointLights(unity_4LightPosX0, unity_4LightPosY0, unity_4LightPosZ0, unity_LightColor[0].rgb,
                                unity_LightColor[1].rgb, unity_LightColor[2].rgb, unity_LightColor[3].rgb,
                                unity_4LightAtten0, worldPos, worldNormal);
#endif
    ambient = ShadeSHPerVertex(worldNormal, ambient);
#endif
    return half4(ambient, 0);
}

// All the light on a surface, given what VertexGIForward returned.
UnityGI FragmentGI(FragmentCommonData s, half occlusion, half4 ambient, half atten, UnityLight light,
                   bool reflects = true) {
    UnityGIInput around = {light, s.posWorld, -s.eyeVec, atten, ambient.rgb, float4(0, 0, 0, 0),
                           unity_SpecCube0_BoxMin, unity_SpecCube1_BoxMin,
                           unity_SpecCube0_BoxMax, unity_SpecCube1_BoxMax,
                           unity_SpecCube0_ProbePosition, unity_SpecCube1_ProbePosition,
                           unity_SpecCube0_HDR, unity_SpecCube1_HDR};
    return UnityGlobalIllumination(around, occlusion, s.smoothness, s.normalWorld, reflects);
}

half3 SheenShadeFragment(FragmentCommonData s, UnityLight light, UnityIndirect around) {
    return UNITY_BRDF_PBS(s.diffColor, s.specColor, s.oneMinusReflectivity, s.smoothness, s.normalWorld, -s.eyeVec,
                          light, around).rgb;
}

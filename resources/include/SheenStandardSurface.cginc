// Part of UnityStandardCore.cginc: from the Standard shader's maps to one pixel's surface, and the light on it.

// A direction as the vertex stage should hand it on. Its length is kept, so that it interpolates exactly.
float3 NormalizePerVertexNormal(float3 direction) {
    return direction;
}

// Completes what NormalizePerVertexNormal began.
float3 NormalizePerPixelNormal(float3 direction) {
    return normalize(direction);
}

// One pixel of a Standard surface, in world space.
struct FragmentCommonData {
    half3 diffColor, specColor;
    half oneMinusReflectivity, smoothness;
    float3 normalWorld;
    float3 eyeVec; // From the camera to the surface.
    half alpha;
    float3 posWorld;
#if UNITY_STANDARD_SIMPLE
    half3 reflUVW, tangentSpaceNormal;
#endif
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

half3 WorldNormal(float4 frame[3]) {
    return normalize(frame[2].xyz);
}

half3x3 ExtractTangentToWorldPerPixel(float4 frame[3]) {
#if UNITY_TANGENT_ORTHONORMALIZE
    half3 normal = WorldNormal(frame);
    half3 side = normalize(cross(normal, frame[0].xyz));
    return half3x3(cross(side, normal), sign(dot(side, frame[1].xyz)) * side, normal);
#else
    return half3x3(frame[0].xyz, frame[1].xyz, frame[2].xyz);
#endif
}

float3 PerPixelWorldNormal(float4 uvs, float4 frame[3]) {
#ifdef _NORMALMAP
    return normalize(mul(NormalInTangentSpace(uvs), ExtractTangentToWorldPerPixel(frame)));
#else
    return WorldNormal(frame);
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

// The vertex stage's share of the light: vertex lights and part of the ambient light, or the lightmap's UV.
half4 VertexGIForward(VertexInput v, float3 worldPos, half3 worldNormal) {
    half3 ambient = 0;
#ifdef LIGHTMAP_ON
    ambient.xy = v.uv1 * unity_LightmapST.xy + unity_LightmapST.zw;
#elif UNITY_SHOULD_SAMPLE_SH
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
    UnityGIInput around = (UnityGIInput)0;
    around.light = light;
    around.atten = atten;
#ifdef LIGHTMAP_ON
    around.lightmapUV = ambient;
#else
    around.ambient = ambient.rgb;
#endif
    around.worldPos = s.posWorld;
    around.worldViewDir = -s.eyeVec;
    around.probeHDR[0] = unity_SpecCube0_HDR;
#ifdef UNITY_SPECCUBE_BOX_PROJECTION
    around.boxMin[0] = unity_SpecCube0_BoxMin;
    around.boxMax[0] = unity_SpecCube0_BoxMax;
    around.probePosition[0] = unity_SpecCube0_ProbePosition;
#endif
    return UnityGlobalIllumination(around, occlusion, s.smoothness, s.normalWorld, reflects);
}

// The same, as Unity 5 spelled it.
UnityGI FragmentGI(float3 worldPos, half occlusion, half4 ambient, half atten, half smoothness, half3 worldNormal,
                   half3 eyeVec, UnityLight light, bool reflects = true) {
    FragmentCommonData s = (FragmentCommonData)0;
    s.posWorld = worldPos;
    s.eyeVec = eyeVec;
    s.normalWorld = worldNormal;
    s.smoothness = smoothness;
    return FragmentGI(s, occlusion, ambient, atten, light, reflects);
}

half3 SheenShadeFragment(FragmentCommonData s, UnityLight light, UnityIndirect around) {
    return UNITY_BRDF_PBS(s.diffColor, s.specColor, s.oneMinusReflectivity, s.smoothness, s.normalWorld, -s.eyeVec,
                          light, around).rgb;
}

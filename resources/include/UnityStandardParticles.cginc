// The programs of the standard particle shaders: a surface function for lit ones, and two stages for unlit ones.
#ifndef UNITY_STANDARD_PARTICLES_INCLUDED
#define UNITY_STANDARD_PARTICLES_INCLUDED

#include "UnityPBSLighting.cginc"
#include "SheenParticleFrames.cginc"

#ifdef EFFECT_BUMP
#define _DISTORTION_ON 1
#endif

sampler2D _BumpMap, _EmissionMap, _MetallicGlossMap, _GrabTexture;
sampler2D_float _CameraDepthTexture;
half4 _Color;
half3 _EmissionColor;
half _BumpScale, _Metallic, _Glossiness, _DistortionStrengthScaled, _DistortionBlend;
int _DstBlend;
// (1 to add the vertex colour or -1 to subtract it, 1 to drop the result's sign).
half4 _ColorAddSubDiff;
// Each is (the distance at which a particle starts to show, 1 / the distance over which it does).
float4 _SoftParticleFadeParams, _CameraFadeParams;
#define SOFT_PARTICLE_NEAR_FADE _SoftParticleFadeParams.x
#define SOFT_PARTICLE_INV_FADE_DISTANCE _SoftParticleFadeParams.y
#define CAMERA_NEAR_FADE _CameraFadeParams.x
#define CAMERA_INV_FADE_DISTANCE _CameraFadeParams.y

struct appdata_particles {
    float4 vertex : POSITION;
    float3 normal : NORMAL;
    fixed4 color : COLOR;
    SHEEN_VERTEX_FRAMES
    float4 tangent : TANGENT;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

struct Input {
    float4 color : COLOR;
    float2 texcoord;
#ifdef _FLIPBOOK_BLENDING
    float3 texcoord2AndBlend;
#endif
#if defined(SOFTPARTICLES_ON) || defined(_FADING_ON)
    float4 projectedPosition; // From ComputeScreenPos, with the depth in z.
#endif
#ifdef _DISTORTION_ON
    float4 grabPassPosition;
#endif
};

struct VertexOutput {
    float4 vertex : SV_POSITION;
    UNITY_FOG_COORDS(0)
    float4 color : COLOR;
    float2 texcoord : TEXCOORD1;
#ifdef _FLIPBOOK_BLENDING
    float3 texcoord2AndBlend : TEXCOORD2;
#endif
#if defined(SOFTPARTICLES_ON) || defined(_FADING_ON)
    float4 projectedPosition : TEXCOORD3; // From ComputeScreenPos, with the depth in z.
#endif
#ifdef _DISTORTION_ON
    float4 grabPassPosition : TEXCOORD4;
#endif
};

// A map's texel, faded between two frames of a flipbook.
fixed4 readTexture(sampler2D map, Input i) { return SHEEN_READ_FRAMES(map, i); }
fixed4 readTexture(sampler2D map, VertexOutput i) { return SHEEN_READ_FRAMES(map, i); }

half3 SampleGrabPassTexture(float4 at) {
    return tex2Dproj(_GrabTexture, at).rgb;
}

// ---- Colour

// Hue, saturation and value, each in 0..1.
half3 RGBtoHSV(half3 color) {
    half value = max(color.r, max(color.g, color.b));
    half chroma = value - min(color.r, min(color.g, color.b));
    half3 sixths = (color.gbr - color.brg) / (chroma + 1e-10) + half3(0, 2, 4);
    half hue = value == color.r ? sixths.x : value == color.g ? sixths.y : sixths.z;
    return half3(frac(hue / 6), chroma / (value + 1e-10), value);
}

half3 HSVtoRGB(half3 hsv) {
    half3 turnsAway = abs(frac(hsv.x - half3(0, 1, 2) / 3 + 0.5) - 0.5);
    return hsv.z * (1 - hsv.y * saturate(6 * turnsAway - 1));
}

// Combines a texel with the vertex colour in the material's colour mode.
half4 SheenTintParticle(half4 base, half4 tint) {
    half4 color = base * tint;
#if defined(_COLOROVERLAY_ON)
    color.rgb = base.rgb <= 0.5 ? 2 * color.rgb : 2 * (base.rgb + tint.rgb - color.rgb) - 1;
#elif defined(_COLORCOLOR_ON)
    color.rgb = HSVtoRGB(half3(RGBtoHSV(tint.rgb).xy, RGBtoHSV(base.rgb).z));
#elif defined(_COLORADDSUBDIFF_ON)
    half3 sum = base.rgb + _ColorAddSubDiff.x * tint.rgb;
    color.rgb = lerp(sum, abs(sum), _ColorAddSubDiff.y);
#endif
    return color;
}

// How much of a particle shows, as it nears the surface behind it.
float SheenSoftParticleFade(float4 at) {
    float gap = LinearEyeDepth(SAMPLE_DEPTH_TEXTURE_PROJ(_CameraDepthTexture, at)) - at.z;
    bool isSoft = any(_SoftParticleFadeParams.xy > 0);
    return isSoft ? saturate(SOFT_PARTICLE_INV_FADE_DISTANCE * (gap - SOFT_PARTICLE_NEAR_FADE)) : 1;
}

// ---- The steps, for shaders that put them together themselves. They use the locals v, clipPosition, albedo and normal.

#define vertColor(color)
#define vertTexcoord(v, o) SHEEN_TRANSFER_FRAMES(v, o)
#define fragColorMode(i) albedo = SheenTintParticle(albedo, i.color);
#ifdef _ALPHAPREMULTIPLY_ON
#define ALBEDO_MUL albedo
#else
#define ALBEDO_MUL albedo.a
#endif

#if defined(SOFTPARTICLES_ON) || defined(_FADING_ON)
#define vertFading(o) o.projectedPosition = ComputeScreenPos(clipPosition); COMPUTE_EYEDEPTH(o.projectedPosition.z);
#else
#define vertFading(o)
#endif
#if defined(SOFTPARTICLES_ON) && defined(_FADING_ON)
#define fragSoftParticles(i) \
    float softParticlesFade = SheenSoftParticleFade(i.projectedPosition); ALBEDO_MUL *= softParticlesFade;
#else
#define fragSoftParticles(i) float softParticlesFade = 1;
#endif
#ifdef _FADING_ON
#define fragCameraFading(i) \
    float cameraFade = saturate(CAMERA_INV_FADE_DISTANCE * (i.projectedPosition.z - CAMERA_NEAR_FADE)); \
    ALBEDO_MUL *= cameraFade;
#else
#define fragCameraFading(i) float cameraFade = 1;
#endif

#ifdef _DISTORTION_ON
// Shows the picture behind the particle, shifted by its normal.
half3 SheenDistort(half4 color, float3 normal, float4 at) {
    at.xy += _DistortionStrengthScaled * color.a * normal.xy;
    return lerp(SampleGrabPassTexture(at), color.rgb, saturate(color.a - _DistortionBlend));
}

#define vertDistortion(o) o.grabPassPosition = ComputeGrabScreenPos(clipPosition);
#define fragDistortion(i) albedo.rgb = SheenDistort(albedo, normal, i.grabPassPosition);
#else
#define vertDistortion(o)
#define fragDistortion(i)
#endif

// ---- The programs

// A pixel's colour, normal and glow. It is discarded if it is cut out.
half4 SheenPaintParticle(Input i, out float3 normal, out half3 glow) {
    half4 albedo = _Color * readTexture(_MainTex, i);
    fragColorMode(i)
    fragSoftParticles(i)
    fragCameraFading(i)
    normal = float3(0, 0, 1);
    glow = 0;
#ifdef _NORMALMAP
    normal = normalize(UnpackScaleNormal(readTexture(_BumpMap, i), _BumpScale));
#endif
#ifdef _EMISSION
    glow = softParticlesFade * cameraFade * _EmissionColor * readTexture(_EmissionMap, i).rgb;
#endif
    fragDistortion(i)
#if defined(_ALPHATEST_ON)
    clip(albedo.a + 0.0001 - _Cutoff);
#elif defined(_ALPHAMODULATE_ON)
    albedo.rgb = lerp(1, albedo.rgb, albedo.a);
#endif
#if !(defined(_ALPHABLEND_ON) || defined(_ALPHAPREMULTIPLY_ON) || defined(_ALPHAOVERLAY_ON))
    albedo.a = 1;
#endif
    return albedo;
}

void vert(inout appdata_particles v, out Input o) {
    float4 clipPosition = UnityObjectToClipPos(v.vertex);
    o.color = v.color;
    vertTexcoord(v, o)
    vertFading(o)
    vertDistortion(o)
}

void surf(Input IN, inout SurfaceOutputStandard o) {
    float3 normal;
    half4 color = SheenPaintParticle(IN, normal, o.Emission);
    o.Albedo = color.rgb;
    o.Alpha = color.a;
#ifdef _NORMALMAP
    o.Normal = normal;
#endif
#ifdef _METALLICGLOSSMAP
    half2 finish = readTexture(_MetallicGlossMap, IN).ra;
#else
    half2 finish = half2(_Metallic, 1);
#endif
    o.Metallic = finish.x;
    o.Smoothness = finish.y * _Glossiness;
}

void vertParticleUnlit(appdata_particles v, out VertexOutput o) {
    float4 clipPosition = UnityObjectToClipPos(v.vertex);
    o.vertex = clipPosition;
    o.color = v.color;
    vertTexcoord(v, o)
    vertFading(o)
    vertDistortion(o)
    UNITY_TRANSFER_FOG(o, clipPosition);
}

half4 fragParticleUnlit(VertexOutput IN) : SV_Target {
    Input i = {
        IN.color, IN.texcoord,
#ifdef _FLIPBOOK_BLENDING
        IN.texcoord2AndBlend,
#endif
#if defined(SOFTPARTICLES_ON) || defined(_FADING_ON)
        IN.projectedPosition,
#endif
#ifdef _DISTORTION_ON
        IN.grabPassPosition,
#endif
    };
    float3 normal;
    half3 glow;
    half4 color = SheenPaintParticle(i, normal, glow);
    color.rgb += glow;
    // Fog fades a particle to whatever leaves the picture alone under its blend mode.
#ifdef _ALPHAMODULATE_ON
    half4 fog = 1;
#else
    half4 fog = _DstBlend == 1 ? 0 : unity_FogColor;
#endif
    UNITY_APPLY_FOG_COLOR(IN.fogCoord, color, fog);
    return color;
}

#endif

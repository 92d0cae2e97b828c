// Wind and billboards for terrain grass and trees. With no terrain the air is still, unless the scene sets these globals.
#ifndef TERRAIN_ENGINE_INCLUDED
#define TERRAIN_ENGINE_INCLUDED

#include "UnityCG.cginc"

// (time, wave size, wind amount, squared distance at which grass ends).
float4 _WaveAndDistance;
// The colour of grass at the crest of a wave. Mid grey changes nothing.
fixed4 _WavingTint;
// (camera position, 1 / the squared distance over which grass fades).
float4 _CameraPosition;
float3 _CameraRight, _CameraUp;
// (steady push, strength of gusts).
float4 _Wind;
fixed4 _TreeInstanceColor;
float4 _TreeInstanceScale;

// ---- Waves

void FastSinCos(float4 turns, out float4 sine, out float4 cosine) {
    sincos(UNITY_TWO_PI * turns - UNITY_PI, sine, cosine);
}

// Eases 0..1 in and out.
float4 SmoothCurve(float4 x) {
    return x * x * (3 - 2 * x);
}

// Rises from 0 to 1 and falls back, once for each unit of x.
float4 TriangleWave(float4 x) {
    return 2 * abs(x - round(x));
}

// A cheap stand-in for a sine wave in 0..1.
float4 SmoothTriangleWave(float4 x) {
    return SmoothCurve(TriangleWave(x));
}

// ---- Grass

// Sways a vertex by `looseness`, which is 0 at the root. Returns its colour, tinted by the wave.
fixed4 TerrainWaveGrass(inout float4 position, float looseness, fixed4 color) {
    float2 phase = _WaveAndDistance.y * 0.05 * position.xz + _WaveAndDistance.x * float2(1, 0.7);
    float2 gust = SmoothTriangleWave(phase.xyxy).xy;
    position.xz -= 0.1 * _WaveAndDistance.z * looseness * gust;
    float3 away = position.xyz - _CameraPosition.xyz;
    half fade = _CameraPosition.w > 0 ? saturate((_WaveAndDistance.w - dot(away, away)) * _CameraPosition.w) : 1;
    return fixed4(color.rgb * lerp(1, 2 * _WavingTint.rgb, 0.5 * gust.x * gust.y), fade);
}

// Spreads a grass quad's corner to face the camera.
void TerrainBillboardGrass(inout float4 position, float2 corner) {
    position.xyz += corner.x * _CameraRight + corner.y * _CameraUp;
}

// A vertex function for grass meshes, whose vertex alpha says how loose each vertex is.
void WavingGrassVert(inout appdata_full v) {
    v.color = TerrainWaveGrass(v.vertex, v.color.a, v.color);
}

// A vertex function for grass quads, whose corner offsets are in their tangents.
void WavingGrassBillboardVert(inout appdata_full v) {
    TerrainBillboardGrass(v.vertex, v.tangent.xy);
    v.color = TerrainWaveGrass(v.vertex, v.tangent.y, v.color);
}

// ---- Trees

struct appdata_tree {
    float4 vertex : POSITION;
    float4 tangent : TANGENT;
    float3 normal : NORMAL;
    fixed4 color : COLOR;
    float4 texcoord : TEXCOORD0;
};

// Trees never flatten into billboards here.
float4 Squash(float4 position) {
    return position;
}

// Bends a vertex in the wind. `weights` is (branch phase, leaf flutter, trunk bend, branch bend).
float4 AnimateVertex(float4 position, float3 normal, float4 weights) {
    float phase = _Time.y + weights.x + dot(unity_ObjectToWorld._m03_m13_m23, 1);
    float2 waves = SmoothTriangleWave(phase * float4(0.4, 2, 0, 0) + float4(0, dot(position.xyz, 1), 0, 0)).xy;
    float3 flutter = 0.1 * weights.y * waves.y * float3(normal.x, 0, normal.z);
    float3 sway = weights.w * waves.x * (_Wind.xyz + float3(0, 0.3, 0));
    return float4(position.xyz + weights.z * _Wind.xyz + _Wind.w * (flutter + sway), position.w);
}

// A vertex function for trees, with wind weights in the vertex colour and the second UV set.
void TreeVertBark(inout appdata_full v) {
    v.vertex = AnimateVertex(v.vertex, v.normal, float4(v.color.xy, v.texcoord1.xy));
    v.color.rgb = 1;
}

#define TreeVertLeaf TreeVertBark

#endif

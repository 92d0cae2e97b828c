// Part of UnityCG.cginc: the cheap lights, which are spherical harmonics and per-vertex lights.

#include "SheenProbeVolume.cginc"

// For #if: whether this pass adds ambient light.
#define UNITY_SHOULD_SAMPLE_SH (defined(LIGHTPROBE_SH) && !(defined(UNITY_PASS_FORWARDADD) \
    || defined(UNITY_PASS_PREPASSBASE) || defined(UNITY_PASS_SHADOWCASTER) || defined(UNITY_PASS_META)))

// The constant and linear bands of the spherical harmonics, in linear colour. The normal's w must be 1.
half3 SHEvalLinearL0L1(half4 normal) {
    return half3(dot(normal, unity_SHAr), dot(normal, unity_SHAg), dot(normal, unity_SHAb));
}

// As SHEvalLinearL0L1, from the object's volume of light probes.
half3 SHEvalLinearL0L1_SampleProbeVolume(half4 normal, float3 worldPos) {
    return mul(half3x4(SheenProbeVolumeBlock(worldPos, 0), SheenProbeVolumeBlock(worldPos, 1),
                       SheenProbeVolumeBlock(worldPos, 2)), normal);
}

// The quadratic band of the spherical harmonics, in linear colour.
half3 SHEvalLinearL2(half4 n) {
    half4 products = half4(n.x * n.y, n.y * n.z, n.z * n.z, n.x * n.z);
    return half3(dot(products, unity_SHBr), dot(products, unity_SHBg), dot(products, unity_SHBb))
         + (n.x * n.x - n.y * n.y) * unity_SHC.rgb;
}

// Takes linear light to the scene's colour space.
half3 SheenFromLinear(half3 light) {
#ifdef UNITY_COLORSPACE_GAMMA
    return LinearToGammaSpace(light);
#else
    return light;
#endif
}

// The ambient and distant light that falls on a surface. Pass half4(worldNormal, 1).
half3 ShadeSH9(half4 normal) {
    return SheenFromLinear(SHEvalLinearL0L1(normal) + SHEvalLinearL2(normal));
}

half3 ShadeSH12Order(half4 normal) {
    return SheenFromLinear(SHEvalLinearL0L1(normal));
}

half3 ShadeSH3Order(half4 normal) {
    return SheenFromLinear(SHEvalLinearL2(normal));
}

// The Lambert term times the falloff, for a light that lies `toLight` away.
float SheenVertexLightAmount(float3 toLight, float3 normal, float quadraticFalloff) {
    float distanceSquared = max(dot(toLight, toLight), 1e-6);
    return max(0, dot(normal, toLight) * rsqrt(distanceSquared)) / (1 + quadraticFalloff * distanceSquared);
}

// The diffuse light of ForwardBase's four vertex lights, at a world position with a world normal.
float3 Shade4PointLights(float4 xs, float4 ys, float4 zs, float3 color0, float3 color1, float3 color2, float3 color3,
                         float4 falloffs, float3 position, float3 normal) {
    return color0 * SheenVertexLightAmount(float3(xs.x, ys.x, zs.x) - position, normal, falloffs.x)
         + color1 * SheenVertexLightAmount(float3(xs.y, ys.y, zs.y) - position, normal, falloffs.y)
         + color2 * SheenVertexLightAmount(float3(xs.z, ys.z, zs.z) - position, normal, falloffs.z)
         + color3 * SheenVertexLightAmount(float3(xs.w, ys.w, zs.w) - position, normal, falloffs.w);
}

// In a Vertex pass: ambient plus the diffuse light of up to eight lights, for an object-space position and normal.
float3 ShadeVertexLightsFull(float4 position, float3 normal, int lightCount, bool withCones) {
    float3 viewPosition = UnityObjectToViewPos(position);
    float3 viewNormal = normalize(mul((float3x3)UNITY_MATRIX_IT_MV, normal));
    float3 sum = UNITY_LIGHTMODEL_AMBIENT.rgb;
    for (int light = 0; light < min(lightCount, 8); ++light) {
        float4 shape = unity_LightAtten[light];
        float3 toLight = unity_LightPosition[light].xyz - unity_LightPosition[light].w * viewPosition;
        float amount = SheenVertexLightAmount(toLight, viewNormal, shape.z);
        if (withCones && amount > 0)
            amount *= saturate(shape.y * (max(0, dot(normalize(toLight), unity_SpotDirection[light].xyz)) - shape.x));
        sum += amount * unity_LightColor[light].rgb;
    }
    return sum;
}

// In a Vertex pass: ambient plus the diffuse light of four lights. Spot lights shine in every direction.
float3 ShadeVertexLights(float4 position, float3 normal) {
    return ShadeVertexLightsFull(position, normal, 4, false);
}

struct v2f_vertex_lit {
    float2 uv : TEXCOORD0;
    fixed4 diff : COLOR0;
    fixed4 spec : COLOR1;
};

// Textures a fragment that was lit per vertex. The texture's alpha is its gloss.
fixed4 VertexLight(v2f_vertex_lit lit, sampler2D mainTexture) {
    fixed4 texel = tex2D(mainTexture, lit.uv);
    return texel * lit.diff + fixed4(texel.a * lit.spec.rgb, 0);
}

// Part of UnityCG.cginc: colour spaces, luminance and high-range encodings.

#ifdef UNITY_COLORSPACE_GAMMA
#define unity_ColorSpaceGrey fixed4(0.5, 0.5, 0.5, 0.5)
#define unity_ColorSpaceDouble half4(2, 2, 2, 2)
#define unity_ColorSpaceDielectricSpec half4(0.220916301, 0.220916301, 0.220916301, 0.779083699)
#define unity_ColorSpaceLuminance half4(0.22, 0.707, 0.071, 0)
#else
#define unity_ColorSpaceGrey fixed4(0.214041144, 0.214041144, 0.214041144, 0.5)
#define unity_ColorSpaceDouble half4(4.5947938, 4.5947938, 4.5947938, 2)
#define unity_ColorSpaceDielectricSpec half4(0.04, 0.04, 0.04, 0.96)
#define unity_ColorSpaceLuminance half4(0.0396819152, 0.45802179, 0.00609653955, 1)
#endif

// Marks a colour as opaque.
#define UNITY_OPAQUE_ALPHA(alpha) alpha = 1.0

// Whether the scene is lit in gamma space.
bool IsGammaSpace() {
#ifdef UNITY_COLORSPACE_GAMMA
    return true;
#else
    return false;
#endif
}

// Decodes one sRGB channel. Above 1 the curve is a plain power.
float GammaToLinearSpaceExact(float encoded) {
    if (encoded >= 1)
        return pow(encoded, 2.2);
    return encoded > 0.04045 ? pow((encoded + 0.055) / 1.055, 2.4) : encoded / 12.92;
}

// Encodes one channel as sRGB. Above 1 the curve is a plain power.
float LinearToGammaSpaceExact(float light) {
    if (light >= 1)
        return pow(light, 1 / 2.2);
    return light > 0.0031308 ? 1.055 * pow(light, 1 / 2.4) - 0.055 : 12.92 * max(light, 0);
}

// Decodes an sRGB colour, by Ian Taylor's cubic approximation.
half3 GammaToLinearSpace(half3 encoded) {
    return ((0.305306011 * encoded + 0.682171111) * encoded + 0.012522878) * encoded;
}

// Encodes a colour as sRGB, without the curve's straight toe.
half3 LinearToGammaSpace(half3 light) {
    return max(0, 1.055 * pow(max(0, light), 1 / 2.4) - 0.055);
}

// How bright a colour looks, with weights that depend on the colour space.
half Luminance(half3 color) {
    return dot(unity_ColorSpaceLuminance.rgb, color);
}

// The Rec. 709 luminance of a linear colour.
half LinearRgbToLuminance(half3 color) {
    return dot(half3(0.2126729, 0.7151522, 0.072175), color);
}

// Decodes a texel of a high-range texture for a colour space of your choice.
half3 DecodeHDR(half4 texel, half4 encoding, int isGamma) {
    half scale = lerp(1, texel.a, encoding.w);
    return encoding.x * (isGamma ? scale : pow(scale, encoding.y)) * texel.rgb;
}

// Decodes a texel of a high-range texture. The second argument is the texture's NAME_HDR uniform.
half3 DecodeHDR(half4 texel, half4 encoding) {
    half scale = lerp(1, texel.a, encoding.w);
#ifndef UNITY_COLORSPACE_GAMMA
    scale = pow(scale, encoding.y);
#endif
    return encoding.x * scale * texel.rgb;
}

// Stores a colour of up to `range` as a colour in 0..1 and a multiplier in alpha.
half4 UnityEncodeRGBM(half3 color, float range) {
    half3 scaled = color / range;
    half multiplier = ceil(255 * max(max(scaled.r, scaled.g), max(scaled.b, 0.02))) / 255;
    return half4(scaled / multiplier, multiplier);
}

// ---- Lightmaps

#define LIGHTMAP_RGBM_SCALE 5.0
#define EMISSIVE_RGBM_SCALE 97.0

half4 unity_Lightmap_HDR, unity_DynamicLightmap_HDR;

half3 DecodeLightmapRGBM(half4 texel, half4 encoding) {
    return DecodeHDR(texel, half4(encoding.xyz, 1));
}

half3 DecodeLightmapDoubleLDR(fixed4 texel, half4 encoding) {
    return encoding.x * texel.rgb;
}

// The light in a lightmap's texel. Desktop lightmaps hold it as it is.
half3 DecodeLightmap(half4 texel, half4 encoding = 0) {
    return texel.rgb;
}

half3 DecodeRealtimeLightmap(fixed4 texel) {
    return pow(unity_DynamicLightmap_HDR.x * texel.a * texel.rgb, unity_DynamicLightmap_HDR.y);
}

// Shades baked light by its dominant direction, with half Lambert.
half3 DecodeDirectionalLightmap(half3 light, fixed4 direction, half3 worldNormal) {
    return light * (0.5 + dot(direction.xyz - 0.5, worldNormal)) / max(direction.w, 1e-4);
}

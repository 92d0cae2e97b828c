// Helpers for user-interface shaders.
#ifndef UNITY_UI_INCLUDED
#define UNITY_UI_INCLUDED

// 1 inside a rectangle given as (left, bottom, right, top), else 0.
float UnityGet2DClipping(float2 position, float4 rectangle) {
    return all(position >= rectangle.xy) && all(position <= rectangle.zw);
}

// A texel whose alpha is kept in the red of a second texture.
fixed4 UnityGetUIDiffuseColor(float2 uv, sampler2D mainTexture, sampler2D alphaTexture, fixed4 sampleAdd) {
    return fixed4(tex2D(mainTexture, uv).rgb + sampleAdd.rgb, tex2D(alphaTexture, uv).r + sampleAdd.a);
}

#endif

// For the engine's passes that cover the screen, and find the surface behind each pixel from the depth texture.
#ifndef SHEEN_SCREEN_INCLUDED
#define SHEEN_SCREEN_INCLUDED

#include "UnityCG.cginc"

Texture2D _CameraDepthTexture;

// The engine's quad runs from 0 to 1.
float4 CoverScreen(float4 corner : POSITION) : SV_POSITION {
    return float4(2 * corner.xy - 1, 0, 1);
}

float4 TexelAt(Texture2D screen, float4 pixel) {
    return screen.Load(int3(pixel.xy, 0));
}

// In view space, which looks down -Z.
float3 ViewPositionAt(float4 pixel) {
    float3 window = float3(pixel.xy / _ScreenParams.xy, TexelAt(_CameraDepthTexture, pixel).r);
    float4 view = mul(unity_CameraInvProjection, float4(2 * window - 1, 1));
    return view.xyz / view.w;
}

float3 WorldPositionOf(float3 view) {
    return mul(unity_CameraToWorld, float4(view.xy, -view.z, 1)).xyz;
}

bool IsBackground(float4 pixel) {
    return TexelAt(_CameraDepthTexture, pixel).r == 1;
}

#endif

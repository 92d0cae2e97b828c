// For shaders that paint a Custom Render Texture. Here they paint the mesh instead, by its UVs.
#ifndef UNITY_CUSTOM_TEXTURE_INCLUDED
#define UNITY_CUSTOM_TEXTURE_INCLUDED

#include "UnityCG.cginc"

// The texture as the last update left it. Nothing is kept here, so these hold their defaults.
sampler2D _SelfTexture2D;
sampler3D _SelfTexture3D;
samplerCUBE _SelfTextureCube;

#define _CustomRenderTextureWidth _ScreenParams.x
#define _CustomRenderTextureHeight _ScreenParams.y
#define _CustomRenderTextureDepth 1.0
#define _CustomRenderTextureCubeFace 0.0
#define _CustomRenderTexture3DSlice 0.0

#define appdata_customrendertexture appdata_base
#define appdata_init_customrendertexture appdata_base

// What an update shader's fragment function receives.
struct v2f_customrendertexture {
    float4 vertex : SV_POSITION;
    float3 localTexcoord : TEXCOORD0;  // Within the update zone.
    float3 globalTexcoord : TEXCOORD1; // Within the texture.
    uint primitiveID : TEXCOORD2;      // The update zone's index.
    float3 direction : TEXCOORD3;      // For a cubemap.
};

// What an initialization shader's fragment function receives.
struct v2f_init_customrendertexture {
    float4 vertex : SV_POSITION;
    float3 texcoord : TEXCOORD0;
    float3 direction : TEXCOORD1;
};

v2f_customrendertexture CustomRenderTextureVertexShader(appdata_base v) {
    float3 uv = float3(v.texcoord.xy, 0);
    v2f_customrendertexture o = {UnityObjectToClipPos(v.vertex), uv, uv, 0, v.normal};
    return o;
}

v2f_init_customrendertexture InitCustomRenderTextureVertexShader(appdata_base v) {
    v2f_init_customrendertexture o = {UnityObjectToClipPos(v.vertex), float3(v.texcoord.xy, 0), v.normal};
    return o;
}

#endif

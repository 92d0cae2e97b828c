// What the picture skies share: rotation, tint and exposure.
#include "UnityCG.cginc"

half4 _Tint;
half _Exposure;
float _Rotation;

struct Varyings {
    float4 pos : SV_POSITION;
    float3 direction : TEXCOORD0;
    float2 uv : TEXCOORD1;
};

Varyings vert(appdata_base v) {
    float2 turn = float2(cos(radians(_Rotation)), sin(radians(_Rotation)));
    float3 turned = v.vertex.xyz;
    turned.xz = turn * v.vertex.x + float2(-turn.y, turn.x) * v.vertex.z;
    Varyings o = {UnityObjectToClipPos(turned), v.vertex.xyz, v.texcoord.xy};
    return o;
}

half4 expose(half4 texel, half4 encoding) {
    return half4(_Exposure * unity_ColorSpaceDouble.rgb * _Tint.rgb * DecodeHDR(texel, encoding), 1);
}

// The programs of the unlit and particle shaders. Before including this, a shader declares
//     fixed4 paint(fixed4 texel, fixed4 vertexColor)
// and may define FOG_COLOR as the colour that leaves the picture alone under its blend mode. A soft particle fades
// by the vertex alpha, or by the whole vertex colour if it defines FADES_COLOR. VERTEX_COLOR(v) replaces that colour.
#include "UnityCG.cginc"

#ifndef VERTEX_COLOR
#define VERTEX_COLOR(v) v.color
#endif

sampler2D _MainTex;
float4 _MainTex_ST;
#ifdef SOFTPARTICLES_ON
sampler2D_float _CameraDepthTexture;
float _InvFade;
#endif

struct Varyings {
    float4 pos : SV_POSITION;
    fixed4 color : COLOR;
    float2 uv : TEXCOORD0;
    UNITY_FOG_COORDS(1)
#ifdef SOFTPARTICLES_ON
    float4 screenPos : TEXCOORD2; // With the depth in z.
#endif
};

Varyings vert(appdata_full v) {
    Varyings o;
    o.pos = UnityObjectToClipPos(v.vertex);
    o.color = VERTEX_COLOR(v);
    o.uv = TRANSFORM_TEX(v.texcoord, _MainTex);
    UNITY_TRANSFER_FOG(o, o.pos);
#ifdef SOFTPARTICLES_ON
    o.screenPos = ComputeScreenPos(o.pos);
    COMPUTE_EYEDEPTH(o.screenPos.z);
#endif
    return o;
}

fixed4 frag(Varyings i) : SV_Target {
#ifdef SOFTPARTICLES_ON
    float gap = LinearEyeDepth(SAMPLE_DEPTH_TEXTURE_PROJ(_CameraDepthTexture, i.screenPos)) - i.screenPos.z;
#ifdef FADES_COLOR
    i.color *= saturate(_InvFade * gap);
#else
    i.color.a *= saturate(_InvFade * gap);
#endif
#endif
    fixed4 color = paint(tex2D(_MainTex, i.uv), i.color);
#ifdef FOG_COLOR
    UNITY_APPLY_FOG_COLOR(i.fogCoord, color, FOG_COLOR);
#else
    UNITY_APPLY_FOG(i.fogCoord, color);
#endif
    return color;
}

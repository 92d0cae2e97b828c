// The programs of the unlit and particle shaders. Before including this, a shader declares
//     fixed4 paint(fixed4 texel, fixed4 vertexColor)
// and may define FOG_COLOR as the colour that leaves the picture alone under its blend mode, and GLOW(uv) as
// light to add.
#include "UnityCG.cginc"

sampler2D _MainTex;
float4 _MainTex_ST;

struct Varyings {
    float4 pos : SV_POSITION;
    fixed4 color : COLOR;
    float2 uv : TEXCOORD0;
    UNITY_FOG_COORDS(1)
};

Varyings vert(appdata_full v) {
    Varyings o;
    o.pos = UnityObjectToClipPos(v.vertex);
    o.color = v.color;
    o.uv = TRANSFORM_TEX(v.texcoord, _MainTex);
    UNITY_TRANSFER_FOG(o, o.pos);
    return o;
}

fixed4 frag(Varyings i) : SV_Target {
    fixed4 color = paint(tex2D(_MainTex, i.uv), i.color);
#ifdef GLOW
    color.rgb += GLOW(i.uv);
#endif
#ifdef FOG_COLOR
    UNITY_APPLY_FOG_COLOR(i.fogCoord, color, FOG_COLOR);
#else
    UNITY_APPLY_FOG(i.fogCoord, color);
#endif
    return color;
}

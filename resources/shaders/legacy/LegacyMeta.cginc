// A Meta pass for shaders that are a tinted texture. GLOWS adds what the mask _Illum lets shine.
#include "UnityCG.cginc"
#include "UnityMetaPass.cginc"

sampler2D _MainTex, _Illum;
float4 _MainTex_ST, _Illum_ST;
fixed4 _Color;
half _Emission;

struct Varyings {
    float4 pos : SV_POSITION;
    float4 uv : TEXCOORD0;
};

Varyings vert(appdata_full v) {
    Varyings o;
    o.pos = UnityMetaVertexPosition(v.vertex, v.texcoord1.xy, 0, unity_LightmapST, unity_DynamicLightmapST);
    o.uv = float4(TRANSFORM_TEX(v.texcoord, _MainTex), TRANSFORM_TEX(v.texcoord, _Illum));
    return o;
}

half4 frag(Varyings i) : SV_Target {
    UnityMetaInput surface = (UnityMetaInput)0;
    surface.Albedo = tex2D(_MainTex, i.uv.xy).rgb * _Color.rgb;
#ifdef GLOWS
    surface.Emission = surface.Albedo * tex2D(_Illum, i.uv.zw).a * _Emission;
#endif
    return UnityMetaFragment(surface);
}

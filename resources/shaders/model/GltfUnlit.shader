// glTF's unlit material, which VRM's toon materials also fall back to.
Shader "Sheen/glTF Unlit" {
    Properties {
        _Color ("Base Color", Color) = (1, 1, 1, 1)
        _MainTex ("Base Color Map", 2D) = "white" {}
        _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0
        [Enum(UnityEngine.Rendering.CullMode)] _Cull ("Cull", Float) = 2
        [HideInInspector] _SrcBlend ("Source Blend", Float) = 1
        [HideInInspector] _DstBlend ("Destination Blend", Float) = 0
        [HideInInspector] _ZWrite ("Write Depth", Float) = 1
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        Pass {
            Blend [_SrcBlend] [_DstBlend]
            ZWrite [_ZWrite]
            Cull [_Cull]

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            float4 _MainTex_ST;
            half4 _Color;
            half _Cutoff, _ZWrite;

            v2f_img vert(appdata_img v) {
                v2f_img o = vert_img(v);
                o.uv = TRANSFORM_TEX(v.texcoord, _MainTex);
                return o;
            }

            half4 frag(v2f_img i) : SV_Target {
                half4 color = tex2D(_MainTex, i.uv) * _Color;
                clip(color.a - _Cutoff);
                return half4(color.rgb, _ZWrite > 0 ? 1 : color.a);
            }
            ENDCG
        }
    }
    Fallback "Legacy Shaders/Transparent/Cutout/VertexLit"
}

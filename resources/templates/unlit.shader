// A vertex function places the mesh on the screen, and a
// fragment function colours each pixel. No light is
// involved.
Shader "Custom/New Unlit" {
    Properties {
        _Color ("Color", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            float4 _MainTex_ST;
            fixed4 _Color;

            struct v2f {
                float4 pos : SV_POSITION;
                float2 uv : TEXCOORD0;
                float3 normal : TEXCOORD1;
            };

            v2f vert(appdata_base v) {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.uv =
                    TRANSFORM_TEX(v.texcoord, _MainTex);
                o.normal =
                    UnityObjectToWorldNormal(v.normal);
                return o;
            }

            fixed4 frag(v2f i) : SV_Target {
                // The normal as a colour.
                fixed3 direction =
                    normalize(i.normal) * 0.5 + 0.5;
                return tex2D(_MainTex, i.uv) * _Color
                       * fixed4(direction, 1);
            }
            ENDCG
        }
    }
}

// Lit per vertex, plus a cubemap masked by the texture's alpha.
Shader "Legacy Shaders/Reflective/VertexLit" {
    Properties {
        _Color ("Main Color", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _ReflectColor ("Reflection Color", Color) = (1, 1, 1, 0.5)
        [NoScaleOffset] _Cube ("Reflection", Cube) = "" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        LOD 150
        Pass {
            Name "BASE"
            Tags { "LightMode" = "Vertex" }
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fog
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            samplerCUBE _Cube;
            float4 _MainTex_ST;
            fixed4 _Color, _ReflectColor;

            struct Varyings {
                float4 pos : SV_POSITION;
                float2 uv : TEXCOORD0;
                float3 reflected : TEXCOORD1;
                float3 light : TEXCOORD2;
                UNITY_FOG_COORDS(3)
            };

            Varyings vert(appdata_base v) {
                Varyings o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.uv = TRANSFORM_TEX(v.texcoord, _MainTex);
                o.reflected = reflect(-WorldSpaceViewDir(v.vertex), UnityObjectToWorldNormal(v.normal));
                o.light = _Color.rgb * ShadeVertexLightsFull(v.vertex, v.normal, 4, true);
                UNITY_TRANSFER_FOG(o, o.pos);
                return o;
            }

            fixed4 frag(Varyings i) : SV_Target {
                fixed4 texel = tex2D(_MainTex, i.uv);
                fixed3 mirror = texel.a * _ReflectColor.rgb * texCUBE(_Cube, i.reflected).rgb;
                fixed4 color = fixed4(i.light * texel.rgb + mirror, 1);
                UNITY_APPLY_FOG(i.fogCoord, color);
                return color;
            }
            ENDCG
        }
    }
    Fallback "Legacy Shaders/VertexLit"
}

// Shows the light of an object's lightmap or light probes, as if the object were white.
Shader "Hidden/Sheen/BakedLight" {
    SubShader {
        Pass {
            Name "BakedLight"

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile _ LIGHTMAP_ON
            #include "UnityCG.cginc"

            struct Fragment {
                float4 pos : SV_POSITION;
                float2 uv : TEXCOORD0;
                float3 normal : TEXCOORD1;
            };

            Fragment vert(appdata_full v) {
                Fragment result;
                result.pos = UnityObjectToClipPos(v.vertex);
                result.uv = v.texcoord1.xy * unity_LightmapST.xy + unity_LightmapST.zw;
                result.normal = UnityObjectToWorldNormal(v.normal);
                return result;
            }

            float4 frag(Fragment input) : SV_Target {
            #ifdef LIGHTMAP_ON
                return float4(DecodeLightmap(UNITY_SAMPLE_TEX2D(unity_Lightmap, input.uv)), 1);
            #else
                return float4(ShadeSH9(float4(normalize(input.normal), 1)), 1);
            #endif
            }
            ENDCG
        }
    }
}

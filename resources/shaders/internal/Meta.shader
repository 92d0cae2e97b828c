// Tells the bake about a surface, from its material's main texture and colour.
Shader "Hidden/Sheen/Meta" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _Cutoff ("Alpha cutoff", Range(0, 1)) = 0.5
    }

    CGINCLUDE
    #include "../legacy/LegacyMeta.cginc"
    ENDCG

    SubShader {
        // Stands in for a Meta pass that a shader lacks.
        Pass {
            Name "PlainMeta"

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            ENDCG
        }

        // Red is how much light it stops, and green whether it has two sides.
        Pass {
            Name "Coverage"

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment fragCoverage

            float _Cutoff;
            float3 _SheenCoverage; // Whether it is cut out, blended, and two-sided.

            float4 fragCoverage(Varyings input) : SV_Target {
                float alpha = saturate(tex2D(_MainTex, input.uv.xy).a * _Color.a);
                float opacity = _SheenCoverage.x ? step(_Cutoff, alpha) : _SheenCoverage.y ? alpha : 1;
                return float4(opacity, _SheenCoverage.z, 0, 1);
            }
            ENDCG
        }
    }
}

// Drawn in place of a shader that is missing or does not compile.
Shader "Hidden/InternalErrorShader" {
    SubShader {
        Pass {
            Name "Error"
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            float4 vert(float4 position : POSITION) : SV_POSITION {
                return mul(unity_MatrixVP, mul(unity_ObjectToWorld, position));
            }

            fixed4 frag() : SV_Target {
                return fixed4(1, 0, 1, 1);
            }
            ENDCG
        }
    }
}

// An image effect runs over the finished picture, which
// arrives as _MainTex. This one darkens the corners.
Shader "Hidden/New Image Effect" {
    Properties {
        [HideInInspector]
        _MainTex ("Picture", 2D) = "white" {}
        _Amount ("Amount", Range(0, 1)) = 0.8
    }
    SubShader {
        Cull Off
        ZWrite Off
        ZTest Always

        Pass {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            half _Amount;

            half4 frag(v2f_img i) : SV_Target {
                half4 color = tex2D(_MainTex, i.uv);
                color.rgb *=
                    1
                    - _Amount
                          * smoothstep(0.25, 0.75,
                                       distance(i.uv,
                                                0.5));
                return color;
            }
            ENDCG
        }
    }
}

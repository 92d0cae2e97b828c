// A sky from a picture in latitude and longitude.
Shader "Skybox/Panoramic" {
    Properties {
        _Tint ("Tint", Color) = (0.5, 0.5, 0.5, 0.5)
        [Gamma] _Exposure ("Exposure", Range(0, 8)) = 1
        _Rotation ("Rotation", Range(0, 360)) = 0
        [NoScaleOffset] _MainTex ("Panorama", 2D) = "grey" {}
    }
    SubShader {
        Tags { "Queue" = "Background" "RenderType" = "Background" "PreviewType" = "Skybox" }
        Cull Off
        ZWrite Off
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "Sky.cginc"

            sampler2D _MainTex;
            half4 _MainTex_HDR;

            half4 frag(Varyings i) : SV_Target {
                float3 d = normalize(i.direction);
                float2 uv = 0.5 + float2(-atan2(d.z, d.x) / UNITY_TWO_PI, asin(d.y) / UNITY_PI);
                // Level 0, because the jump in longitude would pick the smallest level and leave a seam.
                return expose(tex2Dlod(_MainTex, float4(uv, 0, 0)), _MainTex_HDR);
            }
            ENDCG
        }
    }
}

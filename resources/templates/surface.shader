// A surface shader describes a material, and the engine
// writes the passes that light it.
Shader "Custom/New Surface" {
    Properties {
        _Color ("Color", Color) = (0.9, 0.45, 0.2, 1)
        _MainTex ("Albedo", 2D) = "white" {}
        _Smoothness ("Smoothness", Range(0, 1)) = 0.6
        _Metallic ("Metallic", Range(0, 1)) = 0
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        CGPROGRAM
        #pragma surface surf Standard fullforwardshadows
        #pragma target 3.0

        sampler2D _MainTex;
        fixed4 _Color;
        half _Smoothness, _Metallic;

        struct Input {
            float2 uv_MainTex;
        };

        void surf(Input IN,
                  inout SurfaceOutputStandard o) {
            o.Albedo = tex2D(_MainTex, IN.uv_MainTex).rgb
                       * _Color.rgb;
            o.Smoothness = _Smoothness;
            o.Metallic = _Metallic;
        }
        ENDCG
    }
    Fallback "Diffuse"
}

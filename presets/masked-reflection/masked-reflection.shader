// Few things are mirrors all over. A mask says where
// this one is: white for bare metal, and black for rust.
// Where the reflection shows, the diffuse colour gives
// way, so that the two never add up to more than the
// light.
Shader "Sheen/Masked Reflection" {
  Properties {
    _MainTex ("Texture", 2D) = "white" {}
    _Mask ("Reflection Mask (R)", 2D) = "white" {}
    [NoScaleOffset] _Cube ("Surroundings", Cube) = "" {}
    _ReflectColor ("Reflection Color", Color) =
        (0.95, 0.95, 0.95, 1)
    _Reflectivity ("Reflectivity", Range(0, 1)) = 1
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    CGPROGRAM
    #pragma surface surf Lambert

    sampler2D _MainTex, _Mask;
    samplerCUBE _Cube;
    fixed4 _ReflectColor;
    half _Reflectivity;

    struct Input {
      float2 uv_MainTex;
      float2 uv_Mask;
      float3 worldRefl;
    };

    void surf(Input IN, inout SurfaceOutput o) {
      half mirror =
          tex2D(_Mask, IN.uv_Mask).r * _Reflectivity;
      o.Albedo = tex2D(_MainTex, IN.uv_MainTex).rgb
                 * (1 - mirror);
      o.Emission = texCUBE(_Cube, IN.worldRefl).rgb
                   * _ReflectColor.rgb * mirror;
    }
    ENDCG
  }
  Fallback "Diffuse"
}

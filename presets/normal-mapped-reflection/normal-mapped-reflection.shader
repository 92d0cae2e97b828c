// Hammered brass. Once a shader writes its own normal,
// the ready-made worldRefl no longer fits it, and
// WorldReflectionVector bounces the view ray again for
// each pixel. INTERNAL_DATA carries the tangent frame
// for that.
Shader "Sheen/Normal-Mapped Reflection" {
  Properties {
    _Color ("Metal Color", Color) = (1, 0.76, 0.38, 1)
    [Normal] _BumpMap ("Normal Map", 2D) = "bump" {}
    _Strength ("Bump Strength", Range(-3, 3)) = 1
    [NoScaleOffset] _Cube ("Surroundings", Cube) = "" {}
    _Reflectivity ("Reflectivity", Range(0, 1)) = 0.8
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    CGPROGRAM
    #pragma surface surf Lambert
    #pragma target 3.0

    sampler2D _BumpMap;
    samplerCUBE _Cube;
    fixed4 _Color;
    half _Strength, _Reflectivity;

    struct Input {
      float2 uv_BumpMap;
      float3 worldRefl;
      INTERNAL_DATA
    };

    void surf(Input IN, inout SurfaceOutput o) {
      half3 normal =
          UnpackNormal(tex2D(_BumpMap, IN.uv_BumpMap));
      o.Normal = normalize(
          half3(normal.xy * _Strength, normal.z));
      o.Albedo = _Color.rgb * (1 - _Reflectivity);
      o.Emission =
          texCUBE(_Cube,
                  WorldReflectionVector(IN, o.Normal))
              .rgb
          * _Color.rgb * _Reflectivity;
    }
    ENDCG
  }
  Fallback "Diffuse"
}

// A normal map stores, for each texel, which way the
// surface leans. The mesh stays smooth, but light falls
// as if it were carved. Strength scales the lean, and
// below zero the bumps become dents, as on the right.
Shader "Sheen/Normal Map" {
  Properties {
    _Color ("Color", Color) = (0.82, 0.62, 0.45, 1)
    [Normal] _BumpMap ("Normal Map", 2D) = "bump" {}
    _Strength ("Strength", Range(-3, 3)) = 1
    _SpecColor ("Highlight Color", Color) =
        (0.35, 0.33, 0.3, 1)
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    CGPROGRAM
    #pragma surface surf BlinnPhong
    #pragma target 3.0

    sampler2D _BumpMap;
    fixed4 _Color;
    half _Strength;

    struct Input {
      float2 uv_BumpMap;
    };

    void surf(Input IN, inout SurfaceOutput o) {
      // In tangent space: X runs along U, Y along V, and
      // Z out of the surface.
      half3 normal =
          UnpackNormal(tex2D(_BumpMap, IN.uv_BumpMap));
      o.Normal = normalize(
          half3(normal.xy * _Strength, normal.z));
      o.Albedo = _Color.rgb;
      o.Specular = 0.3;
      o.Gloss = 1;
    }
    ENDCG
  }
  Fallback "Specular"
}

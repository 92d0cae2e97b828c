// A soft metal, after Cook and Torrance. A texture gives
// the highlight's profile, so its shape is painted
// rather than computed. Facets shadow each other at low
// angles, and Fresnel's term brightens the reflection
// towards the edge.
Shader "Sheen/Metallic Soft" {
  Properties {
    _Color ("Diffuse Color", Color) =
        (0.4, 0.19, 0.11, 1)
    _MetalColor ("Metal Color", Color) =
        (1, 0.62, 0.42, 1)
    [NoScaleOffset]
    _RoughnessTex ("Profile (across: N.H, up: roughness)", 2D) = "black" {}
    _Roughness ("Roughness", Range(0, 1)) = 0.55
    _Strength ("Highlight Strength", Range(0, 4)) = 1.2
    _Fresnel ("Reflectance Head On", Range(0, 1)) = 0.8
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    CGPROGRAM
    #pragma surface surf SoftMetal
    #pragma target 3.0

    sampler2D _RoughnessTex;
    fixed4 _Color, _MetalColor;
    half _Roughness, _Strength, _Fresnel;

    struct Input {
      float2 unused; // A struct may not be empty.
    };

    void surf(Input IN, inout SurfaceOutput o) {
      o.Albedo = _Color.rgb;
    }

    half4 LightingSoftMetal(SurfaceOutput s,
                            half3 lightDir,
                            half3 viewDir, half atten) {
      half3 normal = normalize(s.Normal);
      half3 halfDir = normalize(lightDir + viewDir);
      half nl = saturate(dot(normal, lightDir));
      half nv = saturate(dot(normal, viewDir));
      half nh = saturate(dot(normal, halfDir));
      half vh = max(dot(viewDir, halfDir), 0.001);

      // How many of them face along halfDir.
      half facets =
          tex2D(_RoughnessTex, half2(nh, _Roughness)).r;
      half unshadowed =
          min(1, 2 * nh * min(nl, nv) / vh);
      half fresnel =
          lerp(_Fresnel, 1, pow(1 - saturate(vh), 5));

      half3 highlight =
          _MetalColor.rgb
          * (facets * unshadowed * fresnel * _Strength);
      return half4((s.Albedo * nl + highlight)
                       * _LightColor0.rgb * atten,
                   1);
    }
    ENDCG
  }
  Fallback "Diffuse"
}

// The physically based Standard model, in the metallic
// workflow: a map says what is metal, and the albedo
// colours its reflection. The small balls show the other
// rendering modes: cutout, fade and transparent.
Shader "Sheen/Standard" {
  Properties {
    _Color ("Color", Color) = (1, 1, 1, 1)
    _MainTex ("Albedo", 2D) = "white" {}
    [Header(Finish)]
    [NoScaleOffset]
    _MetallicGlossMap ("Metallic (R), Smoothness (A)",
        2D) = "white" {}
    _Metallic ("Metallic", Range(0, 1)) = 1
    _Smoothness ("Smoothness", Range(0, 1)) = 1
    [Header(Relief)]
    [Normal] [NoScaleOffset]
    _BumpMap ("Normal Map", 2D) = "bump" {}
    _BumpScale ("Normal Scale", Range(-2, 2)) = 1
    [NoScaleOffset]
    _HeightMap ("Height (G)", 2D) = "gray" {}
    _Height ("Height Scale", Range(0, 0.08)) = 0.01
    [NoScaleOffset]
    _OcclusionMap ("Occlusion (G)", 2D) = "white" {}
    _Occlusion ("Occlusion Strength", Range(0, 1)) = 1
    [Header(Emission)]
    [NoScaleOffset] _EmissionMap ("Map", 2D) = "white" {}
    [HDR] _EmissionColor ("Color", Color) = (0, 0, 0, 1)
    [Header(Detail)]
    [NoScaleOffset]
    _DetailMask ("Mask (A)", 2D) = "white" {}
    _DetailMap ("Albedo x2", 2D) = "gray" {}
    [Normal] [NoScaleOffset]
    _DetailBumpMap ("Normal Map", 2D) = "bump" {}
    _DetailBumpScale ("Normal Scale", Range(-2, 2)) = 1
    [Header(Rendering)]
    [KeywordEnum(Opaque, Cutout, Fade, Transparent)]
    _Mode ("Mode", Float) = 0
    _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
    // Fade and Transparent also want the background
    // blended, no depth, and the Transparent queue.
    [Enum(Replace, 0, Blend, 10)]
    _DstBlend ("Background", Float) = 0
    [Enum(Off, 0, On, 1)]
    _ZWrite ("Write Depth", Float) = 1
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }
    Blend One [_DstBlend]
    ZWrite [_ZWrite]

    CGPROGRAM
    #pragma surface surf Standard finalcolor:finish keepalpha addshadow fullforwardshadows
    #pragma shader_feature_local _MODE_OPAQUE _MODE_CUTOUT _MODE_FADE _MODE_TRANSPARENT
    #pragma multi_compile_fog
    #pragma target 3.5

    sampler2D _MainTex, _MetallicGlossMap, _BumpMap,
        _HeightMap, _OcclusionMap, _EmissionMap;
    sampler2D _DetailMask, _DetailMap, _DetailBumpMap;
    half4 _Color, _EmissionColor;
    half _Metallic, _Smoothness, _BumpScale, _Height,
        _Occlusion, _DetailBumpScale, _Cutoff;

    struct Input {
      float2 uv_MainTex;
      float2 uv_DetailMap;
      // In tangent space, because surf writes the
      // normal.
      float3 viewDir;
      float4 screenPos;
    };

    void surf(Input IN, inout SurfaceOutputStandard o) {
      // Parallax: high ground slides towards the eye,
      // and seems to stand out.
      float2 shift = ParallaxOffset(
          tex2D(_HeightMap, IN.uv_MainTex).g, _Height,
          IN.viewDir);
      float2 uv = IN.uv_MainTex + shift;
      half4 albedo = tex2D(_MainTex, uv) * _Color;
      half4 surface = tex2D(_MetallicGlossMap, uv);
      half3 normal = UnpackScaleNormal(
          tex2D(_BumpMap, uv), _BumpScale);

      // The secondary maps tile more finely. Mid grey
      // leaves the albedo as it is.
      half detail = tex2D(_DetailMask, uv).a;
      half3 detailAlbedo =
          tex2D(_DetailMap, IN.uv_DetailMap + shift).rgb
          * unity_ColorSpaceDouble.rgb;
      half3 detailNormal = UnpackScaleNormal(
          tex2D(_DetailBumpMap, IN.uv_DetailMap + shift),
          _DetailBumpScale);

      o.Albedo =
          albedo.rgb * lerp(1, detailAlbedo, detail);
      o.Normal = lerp(normal,
                      BlendNormals(normal, detailNormal),
                      detail);
      o.Metallic = surface.r * _Metallic;
      o.Smoothness = surface.a * _Smoothness;
      o.Occlusion = lerp(1, tex2D(_OcclusionMap, uv).g,
                         _Occlusion);
      o.Emission = tex2D(_EmissionMap, uv).rgb
                   * _EmissionColor.rgb;
      o.Alpha = 1;

    #if defined(_MODE_CUTOUT)
      clip(albedo.a - _Cutoff);
    #elif defined(_MODE_FADE)
      o.Alpha = albedo.a;
    #elif defined(_MODE_TRANSPARENT)
      // Glass: the diffuse colour thins out, but the
      // reflections stay.
      o.Alpha = lerp(albedo.a, 1, o.Metallic);
      o.Albedo *= o.Alpha;
    #endif
    }

    void finish(Input IN, SurfaceOutputStandard o,
                inout fixed4 color) {
      // A finalcolor function takes over the fog.
      UNITY_APPLY_FOG(IN.screenPos.z, color);
    #if defined(_MODE_FADE)
      // A ghost: everything thins out, reflections too.
      color.rgb *= o.Alpha;
    #endif
    }
    ENDCG
  }
  Fallback "Diffuse"
}

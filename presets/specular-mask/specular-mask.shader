// A texture decides where a surface shines, and in what
// colour: gold inlay in matte lacquer. SurfaceOutput has
// no member for a highlight's colour, so this shader
// declares an output struct of its own to carry it to
// the light.
Shader "Sheen/Specular Mask" {
  Properties {
    _Color ("Color", Color) = (1, 1, 1, 1)
    _MainTex ("Texture", 2D) = "white" {}
    [NoScaleOffset]
    _Mask ("Mask (R: strength, RGB: color)", 2D) =
        "white" {}
    [PowerSlider(3)]
    _Power ("Highlight Power", Range(1, 200)) = 10
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    CGPROGRAM
    #pragma surface surf Masked

    sampler2D _MainTex, _Mask;
    fixed4 _Color;
    half _Power;

    struct Input {
      float2 uv_MainTex;
    };

    struct MaskedOutput {
      fixed3 Albedo;
      fixed3 Normal;
      fixed3 Emission;
      half Specular;
      fixed Alpha;
      // Ours. The generated code needs the others.
      fixed3 HighlightColor;
    };

    void surf(Input IN, inout MaskedOutput o) {
      fixed3 mask = tex2D(_Mask, IN.uv_MainTex).rgb;
      o.Albedo = tex2D(_MainTex, IN.uv_MainTex).rgb
                 * _Color.rgb;
      o.Specular = mask.r;
      o.HighlightColor = mask;
    }

    half4 LightingMasked(MaskedOutput s, half3 lightDir,
                         half3 viewDir, half atten) {
      half3 normal = normalize(s.Normal);
      half diffuse = max(0, dot(normal, lightDir));
      half highlight =
          pow(max(0, dot(normal,
                         normalize(lightDir + viewDir))),
              _Power);
      highlight *= s.Specular * saturate(diffuse * 8);
      return half4((s.Albedo * diffuse
                    + s.HighlightColor * highlight)
                       * _LightColor0.rgb * atten,
                   1);
    }
    ENDCG
  }
  Fallback "Diffuse"
}

// Half Lambert squeezes the cosine from -1..1 into 0..1,
// so light wraps all the way round and the dark side
// keeps its shape. It is not physical, but it is soft
// and easy to read. The left ball has Wrap at 0, which
// is plain Lambert.
Shader "Sheen/Half Lambert" {
  Properties {
    _Color ("Color", Color) = (0.45, 0.8, 0.72, 1)
    _Wrap ("Wrap", Range(0, 1)) = 1
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    CGPROGRAM
    #pragma surface surf HalfLambert

    fixed4 _Color;
    half _Wrap;

    struct Input {
      float2 unused; // A struct may not be empty.
    };

    void surf(Input IN, inout SurfaceOutput o) {
      o.Albedo = _Color.rgb;
    }

    half4 LightingHalfLambert(SurfaceOutput s,
                              half3 lightDir,
                              half atten) {
      half cosine = dot(normalize(s.Normal), lightDir);
      half diffuse = lerp(max(0, cosine),
                          cosine * 0.5 + 0.5, _Wrap);
      return half4(s.Albedo * _LightColor0.rgb * diffuse
                       * atten,
                   1);
    }
    ENDCG
  }
  Fallback "Diffuse"
}

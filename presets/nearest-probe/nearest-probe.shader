// A cubemap is only right near the point where it was
// baked. So bake several, and give a moving object the
// nearest. The scene's two probes fill Surroundings, as
// a script would in Unity. Press play, and watch it
// change halfway.
Shader "Sheen/Nearest Probe" {
  Properties {
    [NoScaleOffset] _Cube ("Surroundings", Cube) = "" {}
    _Color ("Tint", Color) = (0.95, 0.95, 0.95, 1)
    _Blur ("Blur", Range(0, 6)) = 0
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    CGPROGRAM
    #pragma surface surf Lambert
    #pragma target 3.0

    samplerCUBE _Cube;
    fixed4 _Color;
    half _Blur;

    struct Input {
      float3 worldRefl;
    };

    void surf(Input IN, inout SurfaceOutput o) {
      // The fourth number picks a mipmap level, and each
      // is blurrier than the last.
      o.Emission =
          texCUBElod(_Cube, float4(IN.worldRefl, _Blur))
              .rgb
          * _Color.rgb;
    }
    ENDCG
  }
  Fallback "Diffuse"
}

// A cubemap is a picture of everything around a point,
// looked up by direction. Bounce the view ray off the
// surface, look that way, and you have a mirror. Naming
// worldRefl in Input is all it takes to get the bounced
// ray.
Shader "Sheen/Cubemap Reflection" {
  Properties {
    _Color ("Diffuse Color", Color) = (0.6, 0.6, 0.65, 1)
    [NoScaleOffset] _Cube ("Surroundings", Cube) = "" {}
    _Reflectivity ("Reflectivity", Range(0, 1)) = 0.88
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    CGPROGRAM
    #pragma surface surf Lambert

    samplerCUBE _Cube;
    fixed4 _Color;
    half _Reflectivity;

    struct Input {
      float3 worldRefl;
    };

    void surf(Input IN, inout SurfaceOutput o) {
      o.Albedo = _Color.rgb * (1 - _Reflectivity);
      // A reflection is light already, so it goes in
      // Emission, where lamps and shadows leave it
      // alone.
      o.Emission = texCUBE(_Cube, IN.worldRefl).rgb
                   * _Reflectivity;
    }
    ENDCG
  }
  Fallback "Diffuse"
}

// An area light is never drawn: it is baked, with all
// its bounces, into the lightmaps of static objects.
// The bake asks each shader's Meta pass for its albedo
// and emission, and a surface shader writes that pass
// itself. So this paint tints the floor, and its glow
// lights the room. The small ball is not static, and
// takes its light from probes: drag it along a wall.
Shader "Sheen/Area Light Room" {
  Properties {
    _Color ("Paint", Color) = (0.9, 0.9, 0.9, 1)
    _Glow ("Glow", Range(0, 2)) = 0
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    CGPROGRAM
    #pragma surface surf Lambert

    fixed4 _Color;
    half _Glow;

    struct Input {
      float3 worldPos;
    };

    void surf(Input IN, inout SurfaceOutput o) {
      o.Albedo = _Color.rgb;
      o.Emission = _Color.rgb * _Glow;
    }
    ENDCG
  }
  Fallback "Diffuse"
}

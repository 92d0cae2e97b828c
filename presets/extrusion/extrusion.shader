// A vertex function runs before everything else, and may
// move the mesh. Pushing each vertex along its normal
// inflates the shape, and a negative amount shrinks it.
// The three copies here are one mesh with three amounts.
Shader "Sheen/Extrusion" {
  Properties {
    _Color ("Color", Color) = (0.95, 0.62, 0.2, 1)
    _Amount ("Amount", Range(-0.15, 0.2)) = 0.12
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    CGPROGRAM
    // Without addshadow, the shadow would keep the shape
    // of the unmoved mesh.
    #pragma surface surf Standard vertex:extrude addshadow
    #pragma target 3.0

    fixed4 _Color;
    float _Amount;

    struct Input {
      float2 unused; // A struct may not be empty.
    };

    void extrude(inout appdata_full v) {
      // In object space.
      v.vertex.xyz += v.normal * _Amount;
    }

    void surf(Input IN, inout SurfaceOutputStandard o) {
      o.Albedo = _Color.rgb;
      o.Smoothness = 0.6;
    }
    ENDCG
  }
  Fallback "Diffuse"
}
